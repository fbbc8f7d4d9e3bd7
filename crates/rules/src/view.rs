//! What a player may see of a game.

use crate::Millis;
use crate::input::Input;
use crate::rules::Rules;
use crate::status::Status;
use std::any::Any;

/// A game at one moment. Each game's `Board::of` turns this into what is visible then, and there
/// is no other way to its state, so nothing hidden can be read.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) rules: &'a dyn Rules,
    pub(crate) status: Status,
    /// The time on the board's clock, which pauses and stalls hold back.
    pub(crate) clock: Millis,
    /// Whether the board may show hints.
    pub(crate) is_gentle: bool,
}

/// A simulated player of one game, who knows only what was shown.
pub trait TestPlayer {
    /// Looks at the board. This must be called whenever it may have changed.
    fn watch(&mut self, view: View);
    /// How much there is to remember for the answer that is due.
    fn size(&self) -> usize;
    /// What to do now, each input with the wait before it: in the player's turn a whole answer,
    /// right or with one slip, and else whatever ends a showing that has no time limit.
    fn act(&mut self, view: View, rightly: bool) -> Vec<(Millis, Input)>;
}

impl<'a> View<'a> {
    /// Where the game stands.
    pub fn status(self) -> Status {
        self.status
    }

    /// How long until the game moves on by itself, such as the time left to look at a pattern.
    pub fn time_left(self) -> Option<Millis> {
        Some(self.rules.deadline()? - self.clock)
    }

    /// This view, except that a game that is over still looks as it did in the player's last turn.
    pub fn without_ending(self) -> Self {
        match self.status {
            Status::Over(_) => Self { status: Status::YourTurn, ..self },
            _ => self,
        }
    }

    /// The game's state, if it is of this type. In a match, that of the game on the board.
    pub(crate) fn state<State: Rules>(self) -> Option<&'a State> {
        let state: &dyn Any = self.rules.board().unwrap_or(self.rules);
        state.downcast_ref()
    }
}
