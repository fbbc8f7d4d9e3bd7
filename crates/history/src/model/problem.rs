//! What can go wrong with stores and files. The catalogue has the words for each.

use super::photo::PhotoFault;
use afterglow_files::Refusal;

/// Something that failed, for the player to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file or store concerned. Empty for a browser's storage.
    pub place: String,
    /// Why it failed.
    pub cause: Cause,
}

/// Why a store or a file could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// There is no room left.
    DiskFull,
    /// Writing or reading is not allowed.
    Denied,
    /// The content is not what Afterglow wrote.
    Damaged,
    /// One game in the store is damaged.
    DamagedGame,
    /// A later release wrote the store or the game.
    Newer,
    /// Another copy of the program holds the store for too long.
    Busy,
    /// The browser gives no storage.
    Refused,
    /// There is no such file.
    Missing,
    /// The path names a folder, where a file is needed.
    Folder,
    /// The path names a file, or lies within one, where a folder is needed.
    NotAFolder,
    /// The file is larger than this many megabytes.
    TooLarge(u64),
    /// The readers refused the file.
    File(Refusal),
    /// The file gave no photo.
    Photo(PhotoFault),
    /// This line of an import, counted from 1, is at fault.
    Line(u64, LineFault),
    /// Something else, in the system's own words.
    Other(String),
}

/// What is wrong with one line of an export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineFault {
    /// The file is a spreadsheet, which lacks the inputs.
    Csv,
    /// The line ends in the middle of a game.
    CutOff,
    /// The line is longer than any game.
    TooLong,
    /// The bytes are not UTF-8.
    Encoding,
    /// The line's format or rules are from a later release.
    Newer,
    /// The line is no game; the text is the parser's reason.
    NotAGame(String),
    /// This field has a value that it can't have.
    Field(&'static str),
    /// Replaying the inputs gives another value for this field.
    Unsupported(&'static str),
}

impl Cause {
    /// The problem that has this cause, at the file or store with this name.
    pub fn at(self, place: impl ToString) -> Problem {
        Problem { place: place.to_string(), cause: self }
    }
}

impl From<Refusal> for Cause {
    fn from(refusal: Refusal) -> Self {
        Self::File(refusal)
    }
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind;
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::IsADirectory => Self::Folder,
            ErrorKind::NotADirectory => Self::NotAFolder,
            _ => Self::Other(error.to_string()),
        }
    }
}
