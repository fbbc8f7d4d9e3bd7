//! Single answers with their times, for a study.

use crate::Millis;

/// The smallest thing that a player answers: a press, a cell or a card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// From 1, as the game's rounds count.
    pub round: usize,
    /// How much there was to remember in that round.
    pub size: usize,
    /// Its place in the round, from 1.
    pub step: usize,
    /// Whether it is left out of the score and the figures.
    pub warm_up: bool,
    /// What was asked, in a game that asks more than one thing at once. Else empty.
    pub stream: &'static str,
    /// What the board showed for it, where `due` doesn't tell. Else empty.
    pub shown: String,
    /// The right answer, as short text. Empty if none was.
    pub due: String,
    /// The player's, in the same form.
    pub given: String,
    /// `None` if there was no right or wrong.
    pub right: Option<bool>,
    /// From the start of the player's turn, on the game's clock, which pauses hold back.
    /// `None` if the answer was to do nothing.
    pub since_turn: Option<Millis>,
    /// From the answer before it in the same round, if they are given one after another.
    pub since_previous: Option<Millis>,
}
