//! What a player sees of Learn or of a Quiz.

use super::action::{Action, Judgement};
use super::setup::AskingSetup;
use super::state::State;
use crate::{Status, View};

/// The question that is up. What comes after it is not in here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// The game's settings.
    pub setup: AskingSetup,
    /// The number of the pair that is up, from 0.
    pub pair: usize,
    /// What is asked about the pair.
    pub step: Step,
    /// How far the player is with that.
    pub phase: Phase,
    /// How many questions came before this one.
    pub number: usize,
    /// How many pairs are done with.
    pub done: usize,
    /// How many further pairs have been begun, and will come up again.
    pub begun: usize,
    /// Whether this is a gentle round of Learn, in which a pair is recalled by choosing too, and the right
    /// answer [glows in time](super::GLOWS_AFTER).
    pub is_gentle: bool,
    /// Whether the pair has been missed so often that it waits for tomorrow.
    pub waits_for_tomorrow: bool,
}

/// What is asked about a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Both its sides show.
    Meet,
    /// Its answer is to be chosen among others.
    Choose,
    /// Its answer is to be typed, or thought of.
    Recall,
}

/// How far the player is with a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No answer has been given.
    Asking,
    /// The answer shows, and the player is to say whether they knew it.
    Shown,
    /// This action gave an answer, which was judged so. The right answer shows.
    Judged(Action, Judgement),
}

impl Board {
    /// What the player sees in this view; `None` on Ready, after the end, and in any other game.
    pub fn of(view: View) -> Option<Self> {
        view.state::<State>().filter(|_| view.status() != Status::Ready)?.board()
    }
}
