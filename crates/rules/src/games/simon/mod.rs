//! Simon: a row of squares flashes a sequence, and the player repeats it.

mod action;
mod board;
mod course;
mod lights;
mod press_times;
mod round;
mod settings;
mod setup;
mod state;
mod test_player;

pub use action::Action;
pub use board::{Board, judged_rounds};
pub use round::{Round, Slip, Step};
pub use setup::{SimonSetup, Speed, Squares, Start, Variant};

pub(super) use settings::SPEED_SETTING;

// For other games on the same row of squares.
pub(super) use test_player::new_test_player;
pub(super) use {action::VERBS, course::Course, round::SLIPS, state::State};

use crate::together::{OwnRounds, Together};
use crate::{Better, Command, EndingTimes, Kind, Scoring, Setup};

/// Simon's description.
pub static SIMON: Kind = Kind {
    name: "simon",
    number: 1,
    version: 1,
    command: Command {
        help: "Repeat a sequence of flashes",
        seed_help: "Any text; the same text deals the same game",
    },
    settings: &settings::SETTINGS,
    first_values: &[],
    own_cards: None,
    earned_level: None,
    in_effect: |chosen| SimonSetup::read(chosen).in_effect().chosen(),
    to_short_code: |chosen| Some(SimonSetup::read(chosen).short_code()),
    from_short_code: |code| Some(SimonSetup::from_short_code(code)?.chosen()),
    deal_stream: |chosen| SimonSetup::read(chosen).deal_stream(),
    verbs: VERBS,
    slips: SLIPS,
    scoring: Scoring {
        better: Better::Higher,
        in_tenths: false,
        worth_of_a_step: 0.65,
        counts_when_left: true,
        keeps_best: true,
        // Only the pauses of Toy count.
        most_pauses: Some(2),
        step_name: "length",
        attempts: |chosen, achieved| {
            achieved.attempts_from(SimonSetup::read(chosen).first_length())
        },
        span: None,
    },
    tones: Squares::MAX.get() as usize,
    ending_if_lost: ENDING,
    ending: ENDING,
    together: Some(Together::OwnRounds(OwnRounds {
        new_round: |chosen, seed, index, own_start| {
            let setup = SimonSetup::read(chosen);
            let first_length = own_start.map_or(setup.first_length(), usize::from);
            let course =
                course::OneRound { of: course::Growing { seed, setup, first_length }, index };
            Box::new(State::new(setup, Box::new(course)))
        },
        count: |chosen| course::round_count(SimonSetup::read(chosen)),
        own_starts: &[1, 2, 3, 4, 5, 6, 7, 8],
        slip_shown: 3000,
    })),
    new_game: |chosen, seed| {
        let setup = SimonSetup::read(chosen);
        let course = course::Growing { seed, setup, first_length: setup.first_length() };
        Box::new(State::new(setup, Box::new(course)))
    },
    new_test_player,
};

/// The board stays long enough for the last press to show, and for a spare one not to hit the
/// result's buttons.
pub(super) const ENDING: EndingTimes = EndingTimes { shown: 700, fade: 0 };

impl SimonSetup {
    /// The settings of this setup, if it is Simon's.
    pub fn of(setup: Setup) -> Option<Self> {
        if setup.kind == &SIMON { Some(Self::read(setup.chosen)) } else { None }
    }
}

impl From<SimonSetup> for Setup {
    fn from(setup: SimonSetup) -> Self {
        Self { kind: &SIMON, chosen: setup.chosen() }
    }
}
