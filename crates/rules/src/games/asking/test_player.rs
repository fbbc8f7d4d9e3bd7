//! A simulated player, who chooses and types rightly or wrongly as told.

use super::action::{Action, Judgement};
use super::board::{Board, Phase, Step};
use crate::{Input, Millis, TestPlayer, View};

const THINKING: Millis = 3100;
const READING: Millis = 900;

pub fn new_test_player() -> Box<dyn TestPlayer> {
    Box::new(Player)
}

struct Player;

impl TestPlayer for Player {
    fn watch(&mut self, _: View) {}

    fn size(&self) -> usize {
        1
    }

    fn act(&mut self, view: View, rightly: bool) -> Vec<(Millis, Input)> {
        let Some(board) = Board::of(view) else { return Vec::new() };
        let (wait, action) = match (board.step, board.phase) {
            (Step::Meet, _) | (_, Phase::Judged(..)) => (READING, Action::Next),
            (Step::Choose, _) => (THINKING, Action::Choose(rightly.then_some(board.pair))),
            (_, Phase::Shown) => (READING, if rightly { Action::Knew } else { Action::NotYet }),
            _ => {
                (THINKING, Action::Typed(if rightly { Judgement::Right } else { Judgement::Wrong }))
            }
        };
        vec![(wait, action.into())]
    }
}
