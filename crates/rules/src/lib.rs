//! The rules of Afterglow's games. They know no clock, file, thread, screen or sound.
//!
//! Each game is a folder under [`games`] that fills in one [`Kind`]. Everything else works from
//! that description, and names no game.
//!
//! A [`Game`] takes [`Input`]s with their times, and answers with [`Event`]s, with a [`View`] of
//! what to show now, and with the next moment at which it must be woken.

mod answer;
pub mod bot;
mod challenge;
mod code;
mod deal;
mod game;
pub mod games;
mod input;
mod kind;
mod pasted;
pub mod picking;
mod rules;
mod score;
mod setting;
mod setup;
mod span;
mod staircase;
mod status;
pub mod together;
mod view;

pub use answer::Answer;
pub use challenge::Challenge;
pub use code::CodeError;
pub use deal::{DealStream, Seed};
pub use game::Game;
pub use input::{Action, Input, Verb};
pub use kind::{Command, EndingTimes, Kind, MAX_SLIP_KINDS, OwnCards, ShortCode};
pub use rules::{RoundReport, Rules, Tones};
pub use score::{Achievement, Attempt, Better, RoundFlags, Scoring};
pub use setting::{Chosen, DeckKey, Flag, Offer, Role, Setting, SettingError, Slowest, Value};
pub use setup::{Choice, Setup};
pub use span::{Change, Estimate, Span};
pub use status::{Event, Outcome, Status};
pub use view::{TestPlayer, View};

/// A moment or a duration in whole milliseconds.
pub type Millis = u64;
