//! The rules of Afterglow's games. They know no clock, file, thread, screen or sound.
//!
//! A [`Game`] is a value: it takes [`Input`]s with their times, and answers with [`Event`]s, with
//! what to show now, and with the next moment at which it must be woken.

pub mod bot;
mod challenge;
pub mod check;
mod code;
mod deal;
mod game;
mod input;
pub mod shapes;
pub mod simon;

pub use challenge::{Challenge, Kind, Setup};
pub use code::CodeError;
pub use deal::Seed;
pub use game::{Board, Game};
pub use input::{Event, Input, Outcome, Status};

/// The version that records and codes keep. Whatever would change a deal, or the result of a
/// replay, needs a new version beside this one.
pub const RULES_VERSION: u8 = 1;

/// A moment or a duration in whole milliseconds.
pub type Millis = u64;
