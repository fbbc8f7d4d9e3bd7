//! Pairs: cards lie face down, and the player turns two at a time to find the twins.

mod board;
mod card;
mod setup;
mod state;
mod test_player;
mod turn;

pub use board::{Board, Face, judged_turns};
pub use card::{Card, Front};
pub use setup::{MOST_PAIRS, OFFERED_SIZES, PHOTO_WITH, PairsSetup, Pictures};
pub use state::MOST_TURNS;
pub use turn::{Turn, Verdict};

pub(super) use state::State;

use crate::together::Together;
use crate::{Better, Command, EndingTimes, Kind, Scoring};

/// Pairs' description.
pub static PAIRS: Kind = Kind {
    name: "pairs",
    number: 4,
    version: 1,
    command: Command {
        help: "Turn cards over to find the twins",
        seed_help: "Any text; the same text deals the same game",
    },
    settings: &setup::SETTINGS,
    first_values: &setup::FIRST_BOARD,
    own_cards: Some(setup::OWN_CARDS),
    earned_level: None,
    in_effect: setup::in_effect,
    to_short_code: |chosen| PairsSetup::read(chosen).short_code(),
    from_short_code: setup::from_short_code,
    deal_stream: |chosen| PairsSetup::read(chosen).deal_stream(),
    verbs: card::VERBS,
    slips: turn::SLIPS,
    scoring: Scoring {
        better: Better::Lower,
        in_tenths: false,
        worth_of_a_step: 4.0,
        counts_when_left: false,
        keeps_best: true,
        most_pauses: None,
        step_name: "",
        attempts: |_, _| Vec::new(),
        span: None,
    },
    tones: 0,
    ending_if_lost: ENDING,
    ending: ENDING,
    together: Some(Together::SharedBoard),
    new_game: |chosen, seed| Box::new(state::State::new(seed, PairsSetup::read(chosen))),
    new_test_player: test_player::new_test_player,
};

/// The finished board stays long enough to be taken in.
const ENDING: EndingTimes = EndingTimes { shown: 1400, fade: 0 };
