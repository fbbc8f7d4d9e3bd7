//! The limits on files, and the reasons for refusing one.

use serde::{Deserialize, Serialize};

/// The most bytes that a text may have in UTF-8, unless it is JSON.
pub const MAX_TEXT_BYTES: usize = 5_000_000;
/// The most bytes that are unpacked from one file. Of a picture or a film, only the start counts.
pub const MAX_UNPACKED_BYTES: usize = 50_000_000;
/// The most files within one file.
pub const MAX_MEMBERS: usize = 5000;
/// How many zips or mails may lie around a file.
pub const MAX_NESTING: usize = 4;
/// The most cells in one file's tables, counting the empty ones above and before the last.
pub const MAX_CELLS: usize = 500_000;

/// Why a file, or a file within it, was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It is a picture, a PDF or something else that no reader takes.
    OtherKind,
    /// It is a text in UTF-32.
    Utf32,
    /// It is cut off or spoiled.
    Damaged,
    /// It needs a password.
    Locked,
    /// It is a text of more than [`MAX_TEXT_BYTES`].
    TextTooLarge,
    /// It unpacks to more than [`MAX_UNPACKED_BYTES`].
    TooMuchInside,
    /// It holds more than [`MAX_MEMBERS`] files.
    TooManyMembers,
    /// It lies within more than [`MAX_NESTING`] zips or mails.
    TooDeep,
    /// It has more than [`MAX_CELLS`] cells.
    TooManyCells,
    /// The site could not fetch its readers.
    ReadersMissing,
}
