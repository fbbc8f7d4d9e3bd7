//! Reads an export as people really save it, one verified game at a time.

use crate::line::Line;
use crate::{Cause, Entry, LineFault};
use std::io::{self, BufRead};

/// The largest file, in megabytes: some 600,000 games.
pub const MAX_FILE_MB: u64 = 1000;
/// The longest line: a game whose sequences grew to 250 steps fits.
pub const MAX_LINE_BYTES: usize = 2_000_000;

/// How an import went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games that the history lacked.
    pub new: u64,
    /// Games that it had.
    pub known: u64,
}

/// The games of an export. The first fault ends it.
pub struct Reader<R> {
    input: R,
    encoding: Option<Encoding>,
    line_number: u64,
    bytes_read: u64,
    after_carriage_return: bool,
    failed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16(Endian),
}

#[derive(Clone, Copy, PartialEq)]
enum Endian {
    Little,
    Big,
}

impl<R: BufRead> Reader<R> {
    /// Reads from the start of `input`.
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            line_number: 0,
            bytes_read: 0,
            after_carriage_return: false,
            failed: false,
        }
    }

    /// How far it has come, for showing progress.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    fn next_game(&mut self) -> Result<Option<Entry>, Cause> {
        while let Some(text) = self.next_line()? {
            // Exports that were joined have a byte order mark wherever one of them began.
            let text = text
                .trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'));
            if !text.is_empty() {
                let is_csv =
                    !text.starts_with(['{', '[']) && text.matches([',', ';', '\t']).count() >= 5;
                let line = if is_csv && !text.ends_with('}') {
                    Err(LineFault::Csv)
                } else {
                    Line::parse(text)
                };
                return line
                    .and_then(|line| line.verify())
                    .map(Some)
                    .map_err(|fault| self.fault(fault));
            }
        }
        Ok(None)
    }

    fn fault(&self, fault: LineFault) -> Cause {
        Cause::Line(self.line_number, fault)
    }

    fn next_line(&mut self) -> Result<Option<String>, Cause> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => *self.encoding.insert(detect(self.input.fill_buf()?)),
        };
        self.line_number += 1;
        let (text, end) = match encoding {
            Encoding::Utf8 => self.utf8_line()?,
            Encoding::Utf16(endian) => self.utf16_line(endian)?,
        };
        if self.bytes_read > MAX_FILE_MB * 1_000_000 {
            return Err(Cause::TooLarge(MAX_FILE_MB));
        }
        if self.after_carriage_return && text.is_empty() && end == Some(b'\n') {
            self.line_number -= 1;
        }
        self.after_carriage_return = end == Some(b'\r');
        Ok((end.is_some() || !text.is_empty()).then_some(text))
    }

    /// A line, and the character that ended it.
    fn utf8_line(&mut self) -> Result<(String, Option<u8>), Cause> {
        let mut bytes = Vec::new();
        let end = loop {
            let buffer = self.input.fill_buf()?;
            let length = buffer
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r'))
                .unwrap_or(buffer.len());
            let end = buffer.get(length).copied();
            bytes.extend(&buffer[..length]);
            let used = length + usize::from(end.is_some());
            self.input.consume(used);
            self.bytes_read += used as u64;
            if bytes.len() > MAX_LINE_BYTES {
                return Err(self.fault(LineFault::TooLong));
            } else if end.is_some() || used == 0 {
                break end;
            }
        };
        match String::from_utf8(bytes) {
            Ok(text) => Ok((text, end)),
            Err(error) if error.utf8_error().error_len().is_none() => {
                Err(self.fault(LineFault::CutOff))
            }
            Err(_) => Err(self.fault(LineFault::Encoding)),
        }
    }

    fn utf16_line(&mut self, endian: Endian) -> Result<(String, Option<u8>), Cause> {
        let mut units = Vec::new();
        let end = loop {
            let mut pair = [0; 2];
            match self.input.read_exact(&mut pair) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => break None,
                other => other?,
            }
            self.bytes_read += 2;
            match if endian == Endian::Big {
                u16::from_be_bytes(pair)
            } else {
                u16::from_le_bytes(pair)
            } {
                end @ (0x0a | 0x0d) => break Some(end as u8),
                _ if units.len() == MAX_LINE_BYTES => return Err(self.fault(LineFault::TooLong)),
                unit => units.push(unit),
            }
        };
        Ok((String::from_utf16(&units).map_err(|_| self.fault(LineFault::Encoding))?, end))
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let next = self.next_game().transpose();
        self.failed = matches!(next, Some(Err(_)));
        next
    }
}

/// An export begins with an ASCII character, so UTF-16 shows even without its byte order mark.
fn detect(start: &[u8]) -> Encoding {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Encoding::Utf16(Endian::Little),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Encoding::Utf16(Endian::Big),
        _ => Encoding::Utf8,
    }
}
