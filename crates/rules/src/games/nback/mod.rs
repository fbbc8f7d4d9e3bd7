//! N-back: objects show one after another, and the player says when one comes again n steps later.

mod board;
mod deal;
mod setup;
mod state;
mod step;
mod stream;
mod test_player;

pub use board::{Board, finished_steps};
pub use setup::{Mode, NBackSetup};
pub use step::{Answer, AnswerCounts, Letter, Place, Sight, Step};
pub use stream::Stream;

use crate::{Better, Command, EndingTimes, Kind, Scoring, Setup};

/// N-back's description.
pub static NBACK: Kind = Kind {
    name: "nback",
    number: 5,
    version: 1,
    command: Command {
        help: "Spot what comes again after N steps",
        seed_help: "Any text; the same text deals the same game",
    },
    settings: &setup::SETTINGS,
    first_values: &[],
    own_cards: None,
    earned_level: Some(setup::earned_level),
    in_effect: |chosen| chosen,
    to_short_code: |chosen| NBackSetup::read(chosen).short_code(),
    from_short_code: |code| Some(NBackSetup::from_short_code(code)?.chosen()),
    deal_stream: |chosen| NBackSetup::read(chosen).deal_stream(),
    verbs: stream::VERBS,
    slips: step::SLIPS,
    scoring: Scoring {
        better: Better::Higher,
        in_tenths: false,
        worth_of_a_step: 12.0,
        counts_when_left: false,
        keeps_best: true,
        most_pauses: Some(2),
        step_name: "",
        attempts: |_, _| Vec::new(),
        span: None,
    },
    tones: Place::COUNT as usize,
    ending_if_lost: ENDING,
    ending: ENDING,
    together: None,
    new_game: |chosen, seed| Box::new(state::State::new(seed, NBackSetup::read(chosen))),
    new_test_player: test_player::new_test_player,
};

/// The board stays long enough for a late press not to hit the result's buttons.
const ENDING: EndingTimes = EndingTimes { shown: 1000, fade: 0 };

impl NBackSetup {
    /// The settings of this setup, if it is N-back's.
    pub fn of(setup: Setup) -> Option<Self> {
        if setup.kind == &NBACK { Some(Self::read(setup.chosen)) } else { None }
    }
}

impl From<NBackSetup> for Setup {
    fn from(setup: NBackSetup) -> Self {
        Self { kind: &NBACK, chosen: setup.chosen() }
    }
}
