//! A simulated player, who remembers the lights and picks them in reading order.

use super::board::{Board, Light};
use crate::picking::Action;
use crate::{Input, Millis, Status, TestPlayer, View};

const BEFORE_HIDE: Millis = 3000;
const BEFORE_PICK: Millis = 541;

pub fn new_test_player() -> Box<dyn TestPlayer> {
    Box::new(Player { seen: Vec::new() })
}

struct Player {
    seen: Vec<usize>,
}

impl TestPlayer for Player {
    fn watch(&mut self, view: View) {
        if view.status() == Status::Watch
            && let Some(board) = Board::of(view)
        {
            self.seen = board.cells_that_are(Light::Lit);
        }
    }

    fn size(&self) -> usize {
        self.seen.len()
    }

    fn act(&mut self, view: View, rightly: bool) -> Vec<(Millis, Input)> {
        if view.status() == Status::Watch {
            return vec![(BEFORE_HIDE, Action::Hide.into())];
        }
        let mut cells = self.seen.clone();
        if !rightly {
            cells.pop();
            cells.extend((0..).find(|cell| !self.seen.contains(cell)));
        }
        cells.into_iter().map(|cell| (BEFORE_PICK, Action::Pick(cell).into())).collect()
    }
}
