//! Reads an export in UTF-8, one verified line at a time.

use super::objects::{Objects, Piece};
use crate::exchange::backup;
use crate::store::line::Line;
use crate::{Cause, Change, LineFault};
use std::io::BufRead;

/// Every CSV that Afterglow writes has more separators than this in a row.
const FEWEST_CSV_SEPARATORS: usize = 5;

/// Yields the games, players and facts of an export. The first fault ends it.
pub struct Reader<R> {
    objects: Objects<R>,
    failed: bool,
}

impl<R: BufRead> Reader<R> {
    /// Reads from the start of `input`.
    pub fn new(input: R) -> Self {
        Self { objects: Objects::new(input), failed: false }
    }

    /// How many of the file's bytes have been read, for showing progress.
    pub fn bytes_read(&self) -> u64 {
        self.objects.text.bytes_read()
    }

    fn next_line(&mut self) -> Result<Option<Change>, Cause> {
        let Some(Piece { line, text }) = self.objects.next_piece()? else { return Ok(None) };
        change_in(text.trim_end()).map(Some).map_err(|fault| Cause::Line(line, fault))
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Change, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let next = self.next_line().transpose();
        self.failed = matches!(next, Some(Err(_)));
        next
    }
}

fn change_in(text: &str) -> Result<Change, LineFault> {
    if !text.starts_with('{') {
        if text.contains('\0') {
            return Err(LineFault::Encoding);
        }
        let separators = text.matches([',', ';', '\t']).count();
        if separators >= FEWEST_CSV_SEPARATORS && !text.ends_with(['}', ']']) {
            return Err(LineFault::Csv);
        }
    }
    match Line::parse(text) {
        Ok(line) => Ok(Change::Game(Box::new(line.verify()?))),
        Err(fault) => backup::read(text).unwrap_or(Err(fault)),
    }
}
