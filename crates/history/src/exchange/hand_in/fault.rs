//! The limits on results and their texts, and the reasons for refusing either.

pub use afterglow_files::MAX_TEXT_BYTES;

/// The most different results in one text.
pub const MAX_RESULTS: usize = 500;

/// The most inputs that one result unpacks to: enough for Simon to length 140.
pub const MAX_INPUTS: usize = 20_000;

/// A result that was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused {
    /// The line of the text on which it begins, from 1.
    pub line: usize,
    /// Its player's name as far as that can be read, and else empty.
    pub name: String,
    /// Why the result was not taken.
    pub fault: Fault,
}

/// What is wrong with one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its end is missing, or a character was changed.
    CutOff,
    /// A later release wrote it.
    Newer,
    /// The game has more inputs than [`MAX_INPUTS`].
    TooLong,
    /// It is whole, but no game that the rules allow.
    Impossible,
    /// It would add a game to one of this device's players, or take one from them.
    OwnPlayer,
    /// The history has another game under its id.
    Differs,
    /// It is what Share gives: a score without its game.
    OnlyScore,
}

/// Why a whole text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFault {
    /// The text has more bytes than [`MAX_TEXT_BYTES`].
    TooLarge,
    /// The text has more results than [`MAX_RESULTS`].
    TooMany,
    /// The text has no result.
    NoResult,
}
