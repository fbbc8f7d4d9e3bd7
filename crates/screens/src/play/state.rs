//! What the play screen remembers, and what can be asked of it.

use super::first_time::FirstTime;
use super::options::{self, Options};
use super::who::{self, WhoPlays};
use crate::game_screens::GameBoard;
use crate::occasions::OccasionScreens;
use crate::screen::{BesideBoard, Room};
use afterglow_page::{Event, Millis};
use afterglow_rules::Input;

pub struct PlayScreen {
    pub(super) board: Box<dyn GameBoard>,
    pub(super) occasion: Box<dyn OccasionScreens>,
    pub(super) who: WhoPlays,
    pub(super) first_time: FirstTime,
    /// What the board leaves room for. It is settled on Ready, so no news from the store moves a
    /// board in play.
    pub(super) beside_board: BesideBoard,
    /// Set while the options stand in the board's place.
    pub(super) options: Option<Options>,
    /// Set while the player is asked whether to leave.
    pub(super) leaving: Option<Leaving>,
    /// Set while a pressed Start waits for the game's sound.
    pub(super) is_starting: bool,
    /// Since when the store has kept the game's end waiting.
    pub(super) saving_since: Option<Millis>,
}

#[derive(Clone, Copy)]
pub struct Leaving {
    /// Whether the game was paused before the question, and so stays paused after it.
    pub(super) was_paused: bool,
}

#[derive(Clone)]
pub enum Message {
    /// The header's button was pressed.
    Menu,
    Start,
    Pause,
    Resume,
    Stay,
    /// Takes the question about leaving away, and leaves the game paused.
    StayPaused,
    Leave,
    StopReplay,
    SkipEnding,
    Who(who::Message),
    OpenOptions,
    CloseOptions,
    YourCards,
    LearnFirst,
    Options(options::Message),
    /// The board's own button, such as Submit, gave this input.
    Give(Input),
    /// A press or a key for the board, in this room.
    Event(Event, Room),
}
