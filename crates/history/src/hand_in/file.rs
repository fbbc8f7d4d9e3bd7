//! Tells a text with results from a history file.

use super::{MAX_TEXT_BYTES, has_result};
use crate::import::Reader;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The text of a file that has results and is no history; of one that is too large, enough to be
/// refused for that. Anything else is left to the import, which names what is wrong with it.
pub fn text_in(path: &Path) -> Option<String> {
    // A pipe can't be read twice.
    if !path.is_file() {
        return None;
    }
    let mut bytes = Vec::new();
    // UTF-16 takes two bytes for a letter.
    let most = 2 * (MAX_TEXT_BYTES as u64 + 2);
    File::open(path).ok()?.take(most).read_to_end(&mut bytes).ok()?;
    if Reader::new(&bytes[..]).next()?.is_ok() {
        return None;
    }
    let utf16 = |unit_of: fn([u8; 2]) -> u16| {
        let units = Vec::from_iter(bytes.as_chunks().0.iter().map(|&pair| unit_of(pair)));
        String::from_utf16_lossy(&units)
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    };
    has_result(&text).then_some(text)
}
