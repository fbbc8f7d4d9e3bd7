//! Reads an export as people really save it, one verified game at a time.

mod objects;
mod text;

use crate::line::Line;
use crate::{Cause, Entry, Id, LineFault, Merge};
use objects::{Objects, Piece};
use std::io::BufRead;

/// The largest file, in megabytes: some 600,000 games.
pub const MAX_FILE_MB: u64 = 1000;
/// The longest game: one whose sequences grew to 250 steps fits.
pub const MAX_LINE_BYTES: usize = 2_000_000;
/// Every CSV that Afterglow writes has more separators than this in a row.
const FEWEST_CSV_SEPARATORS: usize = 5;

/// How an import went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games that the history lacked.
    pub new: u64,
    /// Games that it had.
    pub known: u64,
    /// Games that it had, but damaged.
    pub mended: u64,
    /// Games that were left out, since the history has another under the same id.
    pub different: u64,
    /// The id of the first of those.
    pub first_different: Option<Id>,
}

/// The games of an export. The first fault ends it.
pub struct Reader<R> {
    objects: Objects<R>,
    failed: bool,
}

impl Imported {
    /// Counts one game.
    pub fn count(&mut self, game: Id, merge: Merge) {
        match merge {
            Merge::New => self.new += 1,
            Merge::Continues | Merge::Known => self.known += 1,
            Merge::Mends => self.mended += 1,
            Merge::Differs => {
                self.different += 1;
                self.first_different.get_or_insert(game);
            }
        }
    }
}

impl<R: BufRead> Reader<R> {
    /// Reads from the start of `input`.
    pub fn new(input: R) -> Self {
        Self { objects: Objects::new(input), failed: false }
    }

    /// How far it has come, for showing progress.
    pub fn bytes_read(&self) -> u64 {
        self.objects.text.bytes_read()
    }

    fn next_game(&mut self) -> Result<Option<Entry>, Cause> {
        let Some(Piece { line, text }) = self.objects.next_piece()? else { return Ok(None) };
        game_in(text.trim_end()).map(Some).map_err(|fault| Cause::Line(line, fault))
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

fn game_in(text: &str) -> Result<Entry, LineFault> {
    if !text.starts_with('{') {
        if text.contains('\0') {
            return Err(LineFault::Encoding);
        }
        let separators = text.matches([',', ';', '\t']).count();
        if separators >= FEWEST_CSV_SEPARATORS && !text.ends_with(['}', ']']) {
            return Err(LineFault::Csv);
        }
    }
    let mut entry = Line::parse(text)?.verify()?;
    entry.summary.is_handed_in = entry.summary.challenge.is_some();
    Ok(entry)
}
