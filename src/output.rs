//! Writing to standard output.

use afterglow_history::name::is_direction_override;
use std::io::{self, Write};

/// Standard output, where a reader that has read enough, such as `head`, is no failure.
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        forgive_closed_pipe(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        forgive_closed_pipe(io::stdout().flush(), ())
    }
}

fn forgive_closed_pipe<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    result.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) },
    )
}

/// Writes direction overrides as JSON's escapes, so that a name can't turn a terminal's line
/// around. Each write must be whole characters.
pub struct WithoutOverrides<W>(pub W);

impl<W: Write> Write for WithoutOverrides<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match str::from_utf8(bytes) {
            Ok(text) if text.contains(is_direction_override) => {
                for c in text.chars() {
                    if is_direction_override(c) {
                        write!(self.0, "\\u{:04x}", u32::from(c))?;
                    } else {
                        write!(self.0, "{c}")?;
                    }
                }
            }
            _ => self.0.write_all(bytes)?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
