//! Lights: cells of a grid light together, and the player then picks them in any order.

mod board;
mod setup;
mod state;
mod test_player;

pub use board::{Board, Light, judged_rounds};
pub use setup::{Pace, ROUNDS};
pub use state::Round;

pub(super) use state::State;

use crate::{Better, Command, EndingTimes, Kind, Scoring, picking};

/// Lights' description.
pub static LIGHTS: Kind = Kind {
    name: "lights",
    number: 12,
    version: 1,
    command: Command {
        help: "Press the cells that were lit",
        seed_help: "Any text; the same text deals the same game, from level 3",
    },
    settings: &setup::SETTINGS,
    first_values: &[],
    own_cards: None,
    earned_level: Some(setup::earned_level),
    in_effect: |chosen| chosen,
    to_short_code: setup::to_short_code,
    from_short_code: setup::from_short_code,
    deal_stream: setup::deal_stream,
    verbs: picking::VERBS,
    slips: &[state::WRONG_CELL],
    scoring: Scoring {
        better: Better::Higher,
        in_tenths: false,
        worth_of_a_step: 1.0,
        counts_when_left: false,
        keeps_best: true,
        most_pauses: Some(2),
        step_name: "count-lights",
        attempts: setup::attempts,
        span: None,
    },
    tones: picking::TONES,
    ending_if_lost: ENDING,
    ending: ENDING,
    together: None,
    new_game: |chosen, seed| Box::new(State::new(chosen, seed, setup::deal_stream(chosen))),
    new_test_player: test_player::new_test_player,
};

/// The last pattern stays long enough to be taken in.
const ENDING: EndingTimes = EndingTimes { shown: 2000, fade: 0 };
