//! A simulated player, who watches the flashes and repeats them.

use super::action::Action;
use super::board::Board;
use super::round::Step;
use super::setup::Variant;
use crate::{Input, Millis, Status, TestPlayer, View};

const BEFORE_PRESS: Millis = 347;
const HELD_FOR: Millis = 83;

pub fn new_test_player() -> Box<dyn TestPlayer> {
    Box::new(Player { seen: Vec::new() })
}

struct Player {
    /// The flashes of the latest playback.
    seen: Vec<u8>,
}

impl TestPlayer for Player {
    fn watch(&mut self, view: View) {
        if view.status() == Status::Watch
            && let Some(board) = Board::of(view)
            && let Some(square) = board.flashing
        {
            self.seen.truncate(board.progress - 1);
            self.seen.push(square);
        }
    }

    fn size(&self) -> usize {
        self.seen.len()
    }

    fn act(&mut self, view: View, rightly: bool) -> Vec<(Millis, Input)> {
        let mut inputs = Vec::new();
        let Some(board) = Board::of(view) else { return inputs };
        let mut squares = self.seen.clone();
        if board.setup.variant == Variant::Reverse {
            squares.reverse();
        }
        if !rightly && let Some(last) = squares.last_mut() {
            *last = (*last + 1) % board.setup.squares.get();
        }
        // A pause may have left part of the answer given.
        for &square in squares.iter().skip(board.progress) {
            inputs.push((BEFORE_PRESS, Action::Press(Step::Square(square)).into()));
            inputs.push((HELD_FOR, Action::Release(Step::Square(square)).into()));
        }
        inputs
    }
}
