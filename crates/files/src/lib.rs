//! Turns a file's name and bytes into texts and tables, and knows no game. Encodings, workbooks,
//! zips, mail and HTML are each a library's work.
//!
//! The readers need the feature `read`. The site's main module goes without it, and has a second
//! module do the reading.

mod beginnings;
mod content;
#[cfg(feature = "read")]
mod read;
mod refusal;

pub use beginnings::{is_anki_export, is_json};
pub use content::{Content, Member, Opened};
#[cfg(feature = "read")]
pub use read::{open, read_list};
pub use refusal::*;
