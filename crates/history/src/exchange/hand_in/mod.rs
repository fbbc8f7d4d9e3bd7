//! A result as a piece of text, which is handed in through a chat, a form or an email.
//! `docs/formats.md` describes it.

mod admit;
mod fault;
mod find;
mod pack;
mod scores;

pub use admit::{Admission, ResultCounts};
pub use fault::{Fault, MAX_INPUTS, MAX_RESULTS, MAX_TEXT_BYTES, Refused, TextFault};
pub use find::{Found, Search, find, has_result};
pub use scores::SHARE_HEADING;

use crate::text::bytes::{MARKER, encode};
use crate::{Record, Separator, name};

/// A game as text; `None` if it has more than [`MAX_INPUTS`].
pub fn text_of(record: &Record) -> Option<String> {
    if record.inputs.len() > MAX_INPUTS {
        return None;
    }
    Some(format!("{MARKER}{}", encode(&pack::pack(record))))
}

/// These phrases as the line that stands above a result, for a person to read. Whatever a title or
/// a name holds, the line is not taken for a shared score, a result or a spreadsheet's formula.
pub fn readable_line(phrases: &[String]) -> String {
    let line = Vec::from_iter(phrases.iter().map(|phrase| name::shown(phrase))).join(" · ");
    let line = line.replace(SHARE_HEADING, &SHARE_HEADING.replace('·', "–"));
    // A reader skips the wide digit, and so finds no marker.
    let line = if has_result(&line) { line.replace('1', "１") } else { line };
    Separator::Comma.without_formulas(&line)
}
