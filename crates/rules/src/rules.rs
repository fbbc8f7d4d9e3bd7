//! What each game's state must be able to do.

use crate::Millis;
use crate::answer::Answer;
use crate::input::Action;
use crate::score::RoundFlags;
use crate::status::{Event, Status};
use std::any::Any;

/// The state of one game, which only `Game` drives. Its times are on a clock that pauses and
/// stalls hold back, so most games need do nothing about either.
pub trait Rules: Any {
    /// Where the game stands. It is never `Paused`.
    fn status(&self) -> Status;
    /// The score so far.
    fn score(&self) -> u32;
    /// Every round that has been judged, in order. A game without rounds reports its turns or
    /// steps.
    fn rounds(&self) -> Vec<RoundReport>;
    /// Each single answer that stands, in order.
    fn answers(&self) -> Vec<Answer>;
    /// Which rounds were right, if the game's figures need that besides its score.
    fn round_flags(&self) -> Option<RoundFlags> {
        None
    }
    /// Whether something that is to be remembered is in view. It is asked only after Start, and only
    /// until it has once been true.
    fn is_showing(&self) -> bool {
        true
    }
    /// The game that lies on the board, if this state wraps one, as a match does.
    fn board(&self) -> Option<&dyn Rules> {
        None
    }

    /// Leaves Ready.
    fn start(&mut self, now: Millis);
    /// Takes an action. One that makes no sense now, or in this game, is ignored.
    fn act(&mut self, now: Millis, action: Action, events: &mut Vec<Event>);
    /// The game becomes a gentle one. Hints that change no result are left to its board.
    fn make_gentle(&mut self) {}
    /// Whether the game can be paused. One without a clock or anything to hide need not be.
    fn can_pause(&self) -> bool {
        true
    }
    /// A pause begins.
    fn pause(&mut self) {}
    /// Whether a pause at this point gives a second look or a second chance, and so counts towards
    /// the game's limit.
    fn does_pause_count(&self) -> bool {
        false
    }
    /// Whether a limit on the time for the next press is running, which [`Self::resume`] would
    /// begin afresh.
    fn is_press_timed(&self) -> bool {
        false
    }
    /// A pause ends.
    fn resume(&mut self, _now: Millis) {}
    /// When the game next moves on by itself.
    fn deadline(&self) -> Option<Millis>;
    /// Moves on; `now` is exactly the deadline.
    fn expire(&mut self, now: Millis, events: &mut Vec<Event>);
    /// When the picture or the tones next change without the game moving on.
    fn next_repaint(&self, _now: Millis) -> Option<Millis> {
        None
    }
    /// The tones that sound now.
    fn tones(&self, _now: Millis) -> Tones {
        Tones::NONE
    }
    /// The number of the spoken letter that goes with what shows now. It is said once.
    fn letter(&self) -> Option<usize> {
        None
    }
}

/// One judged round, as files write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundReport {
    /// How much there was to remember.
    pub size: usize,
    /// What was shown, as short text.
    pub shown: String,
    /// What was answered, as short text.
    pub answer: String,
    /// Whether the answer was right.
    pub right: bool,
    /// What went wrong, each as one of the game's kinds of slip.
    pub slips: Vec<&'static str>,
    /// Whether the round is left out of the score and the figures.
    pub warm_up: bool,
}

/// Some of the scale's tones, which count from 0 at the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tones(u32);

impl Tones {
    /// Silence.
    pub const NONE: Self = Self(0);

    /// These tones and one more.
    pub fn with(self, tone: usize) -> Self {
        Self(self.0 | 1 << tone)
    }

    /// Whether this tone is among those that sound.
    pub fn contains(self, tone: usize) -> bool {
        self.0 >> tone & 1 == 1
    }
}
