//! A simulated player, who remembers every picture of the boards before.

use super::board::Board;
use super::state::Picture;
use crate::picking::Action;
use crate::{Input, Millis, Status, TestPlayer, View};

const BEFORE_GOING_ON: Millis = 2000;
const BEFORE_PICK: Millis = 1913;

pub fn new_test_player() -> Box<dyn TestPlayer> {
    Box::new(Player { seen: Vec::new() })
}

struct Player {
    seen: Vec<Picture>,
}

impl TestPlayer for Player {
    fn watch(&mut self, view: View) {
        let Some(board) = Board::of(view) else { return };
        if view.status() != Status::YourTurn && board.cells.iter().any(Option::is_some) {
            self.seen = board.cells.into_iter().flatten().collect();
        }
    }

    fn size(&self) -> usize {
        self.seen.len()
    }

    fn act(&mut self, view: View, rightly: bool) -> Vec<(Millis, Input)> {
        if view.status() == Status::Watch {
            return vec![(BEFORE_GOING_ON, Action::Hide.into())];
        }
        let Some(board) = Board::of(view) else { return Vec::new() };
        let suits = |picture: Picture| self.seen.contains(&picture) != rightly;
        let cell = board.cells.iter().position(|cell| cell.is_some_and(suits));
        Vec::from_iter(cell.map(|cell| (BEFORE_PICK, Action::Pick(cell).into())))
    }
}
