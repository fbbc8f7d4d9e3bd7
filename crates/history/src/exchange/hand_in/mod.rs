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

use crate::Record;
use crate::text::bytes::{MARKER, encode};

/// A game as text; `None` if it has more than [`MAX_INPUTS`].
pub fn text_of(record: &Record) -> Option<String> {
    if record.inputs.len() > MAX_INPUTS {
        return None;
    }
    Some(format!("{MARKER}{}", encode(&pack::pack(record))))
}
