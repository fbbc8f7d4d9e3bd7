//! A simulated player, for tests, simulations and benchmarks.

use crate::shapes::{Cell, Object};
use crate::simon::Step;
use crate::{Board, Challenge, Game, Input, Millis, Status};

/// Plays a game on a simulated clock and notes what it did.
pub struct Bot {
    /// The game being played.
    pub game: Game,
    /// The simulated time.
    pub now: Millis,
    /// Every input given.
    pub inputs: Vec<(Millis, Input)>,
}

impl Bot {
    /// Presses Start at time 0.
    pub fn start(challenge: Challenge) -> Self {
        let mut bot = Self { game: Game::new(challenge), now: 0, inputs: Vec::new() };
        bot.give(0, Input::Start);
        bot
    }

    /// Plays to the end. `succeeds` is asked, with each round's length or count of objects, whether
    /// to answer it rightly.
    pub fn play(challenge: Challenge, mut succeeds: impl FnMut(usize) -> bool) -> Self {
        let mut bot = Self::start(challenge);
        while bot.game.is_under_way() {
            bot.await_turn();
            let size = match bot.game.board() {
                Board::Simon(simon) => simon.round().shown.len(),
                Board::Shapes(shapes) => shapes.level().pattern.count(),
            };
            bot.answer(succeeds(size));
        }
        bot
    }

    /// Waits, then gives an input.
    pub fn give(&mut self, wait: Millis, input: Input) {
        self.now += wait;
        self.inputs.push((self.now, input));
        self.game.apply(self.now, input);
    }

    /// Watches until it is the player's turn.
    pub fn await_turn(&mut self) {
        while matches!(self.game.status(), Status::Watch | Status::Correct | Status::Wrong) {
            match self.game.time_left() {
                Some(left) => {
                    self.now += left;
                    self.game.advance(self.now);
                }
                None => self.give(5000, Input::Hide),
            }
        }
    }

    /// Gives a whole answer: the right one, or one whose last step is wrong.
    pub fn answer(&mut self, rightly: bool) {
        match self.game.board() {
            Board::Simon(simon) => {
                let mut steps = simon.round().expected();
                if let (false, Some(Step::Square(last))) = (rightly, steps.last_mut()) {
                    *last = (*last + 1) % simon.setup().squares.get();
                }
                for step in steps {
                    self.give(347, Input::Press(step));
                    if self.game.is_under_way() {
                        self.give(83, Input::Release(step));
                    }
                }
            }
            Board::Shapes(shapes) => {
                let pattern = shapes.level().pattern;
                let full: Vec<(Cell, Object)> =
                    Cell::all().filter_map(|cell| Some((cell, pattern.get(cell)?))).collect();
                for &(cell, object) in &full[..full.len() - usize::from(!rightly)] {
                    self.give(811, Input::Select(object));
                    self.give(623, Input::Place(cell));
                }
                self.give(907, Input::Check);
            }
        }
    }
}
