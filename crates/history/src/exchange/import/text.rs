//! A text in UTF-8 that is too long to hold, with the number of the line that has been reached.

use crate::Cause;
use std::io::Read;

/// How many bytes are read at a time.
const CHUNK: u64 = 1 << 16;

/// Gives bytes a few at a time, and counts the lines that were passed.
pub struct Text<R> {
    input: R,
    buffer: Vec<u8>,
    /// How much of `buffer` was consumed.
    place: usize,
    bytes_read: u64,
    line: u64,
    after_carriage_return: bool,
}

impl<R: Read> Text<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            buffer: Vec::new(),
            place: 0,
            bytes_read: 0,
            line: 1,
            after_carriage_return: false,
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// The line of the next byte, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What comes next: at least one whole character, and nothing only at the end.
    pub fn ahead(&mut self) -> Result<&[u8], Cause> {
        if self.buffer.len() - self.place < char::MAX_LEN_UTF8 {
            self.buffer.drain(..self.place);
            self.place = 0;
            self.bytes_read +=
                self.input.by_ref().take(CHUNK).read_to_end(&mut self.buffer)? as u64;
        }
        Ok(&self.buffer[self.place..])
    }

    /// Passes so many bytes, among which is no end of a line.
    pub fn pass(&mut self, count: usize) {
        self.place += count;
        self.after_carriage_return &= count == 0;
    }

    /// Passes one `\r` or `\n`.
    pub fn pass_line_end(&mut self) {
        let byte = self.buffer[self.place];
        self.place += 1;
        if !(byte == b'\n' && self.after_carriage_return) {
            self.line += 1;
        }
        self.after_carriage_return = byte == b'\r';
    }
}
