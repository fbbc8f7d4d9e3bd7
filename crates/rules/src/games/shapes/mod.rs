//! Shapes: objects show in a grid, and the player rebuilds it.

mod action;
mod board;
mod course;
mod grid;
mod object;
mod setup;
mod state;
mod test_player;

pub use action::Action;
pub use board::{Board, judged_levels};
pub use course::LEVELS;
pub use grid::{Cell, Difference, Grid};
pub use object::{Object, Shape};
pub use setup::Viewing;
pub use state::Level;

// For the workout, on the same grid.
pub(super) use course::{Course, TOP_LEVEL, TOP_UNTIMED_LEVEL};
pub(super) use {setup::VIEWING_SETTING, state::State};

use crate::together::{OwnRounds, Together};
use crate::{Better, Command, EndingTimes, Kind, Scoring, Setup};

/// Shapes' description.
pub static SHAPES: Kind = Kind {
    name: "shapes",
    number: 2,
    version: 1,
    command: Command {
        help: "Rebuild a grid from memory",
        seed_help: "Any text; the same text deals the same game",
    },
    settings: &setup::SETTINGS,
    first_values: &[],
    own_cards: None,
    earned_level: None,
    in_effect: |chosen| chosen,
    to_short_code: |chosen| Some(Viewing::read(chosen).short_code()),
    from_short_code: |code| Some(Viewing::from_short_code(code)?.chosen()),
    deal_stream: |_| course::STREAM,
    verbs: action::VERBS,
    slips: grid::SLIPS,
    scoring: Scoring {
        better: Better::Higher,
        in_tenths: false,
        worth_of_a_step: 0.5,
        counts_when_left: true,
        keeps_best: true,
        most_pauses: None,
        step_name: "level",
        attempts: |_, achieved| achieved.attempts_from(1),
        span: None,
    },
    tones: 0,
    ending_if_lost: EndingTimes { shown: 4000, fade: 2500 },
    ending: EndingTimes { shown: 1200, fade: 0 },
    together: Some(Together::OwnRounds(OwnRounds {
        new_round: |chosen, seed, index, own_start| {
            let course = Course::Turn { index, own_start };
            Box::new(State::new(seed, Viewing::read(chosen), course))
        },
        count: |_| Some(LEVELS.len()),
        own_starts: &[1, 2, 3, 4, 5, 6, 7],
        slip_shown: 4000,
    })),
    new_game: |chosen, seed| Box::new(State::new(seed, Viewing::read(chosen), Course::Levels)),
    new_test_player: test_player::new_test_player,
};

impl Viewing {
    /// The viewing time of this setup, if it is Shapes'.
    pub fn of(setup: Setup) -> Option<Self> {
        if setup.kind == &SHAPES { Some(Self::read(setup.chosen)) } else { None }
    }
}

impl From<Viewing> for Setup {
    fn from(viewing: Viewing) -> Self {
        Self { kind: &SHAPES, chosen: viewing.chosen() }
    }
}
