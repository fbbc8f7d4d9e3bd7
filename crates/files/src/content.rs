//! What a file turns out to hold.

use crate::Refusal;
use serde::{Deserialize, Serialize};
use std::io::Read;

/// What a list's file holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content {
    /// A text, without its byte order mark. Its line ends are as they were saved.
    Text(String),
    /// Rows of one length. A sheet's begin at A1, so that each keeps its number.
    Table(Vec<Vec<String>>),
}

impl Content {
    /// The text, or else a line for each row with tabs between its cells.
    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Table(rows) => {
                let lines = rows.iter().map(|row| row.join("\t").replace(['\r', '\n'], " "));
                Vec::from_iter(lines).join("\n")
            }
        }
    }
}

/// The texts of a file, with all that is packed in it.
pub enum Opened<'a> {
    /// Each text that the file holds, and each part that could not be read.
    Members(Vec<Member>),
    /// JSON that is too long to be held as a text.
    LongJson {
        /// The JSON in UTF-8. It is not checked.
        stream: Box<dyn Read + 'a>,
        /// About how many bytes the stream gives.
        bytes: u64,
    },
}

/// A plain file, a sheet, a mail's body, or a file in a zip or a mail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// The way to it, such as `class.zip/ann.eml/result.txt`.
    pub name: String,
    /// Its text without markup, in which every line keeps its number. A sheet has a line for each row.
    pub text: Result<String, Refusal>,
}
