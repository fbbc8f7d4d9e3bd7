//! What's new: the pictures come back shuffled with one more, and the player picks the new one.

mod board;
mod state;
mod test_player;

pub use board::{Board, judged_rounds};
pub use state::{MOST_PICTURES, MOST_SLIPS, Picture, Round};

pub(super) use state::State;

use crate::picking::{self, CODE_SLOT};
use crate::staircase::Staircase;
use crate::{
    Achievement, Attempt, Better, Chosen, Command, DealStream, EndingTimes, Kind, RoundFlags,
    Scoring, ShortCode,
};

/// What's new's description.
pub static WHATS_NEW: Kind = Kind {
    name: "whats-new",
    number: 11,
    version: 1,
    command: Command {
        help: "Spot the picture that was not there before",
        seed_help: "Any text; the same text deals the same game",
    },
    settings: &[],
    first_values: &[],
    own_cards: None,
    earned_level: None,
    in_effect: |chosen| chosen,
    to_short_code: |_| Some(CODE),
    from_short_code: |code| (code == CODE).then(Chosen::default),
    deal_stream: |_| STREAM,
    verbs: picking::VERBS,
    slips: &[state::SEEN_CARD],
    scoring: Scoring {
        better: Better::Higher,
        in_tenths: false,
        worth_of_a_step: 3.0,
        counts_when_left: false,
        keeps_best: true,
        most_pauses: None,
        step_name: "among-pictures",
        attempts,
        span: None,
    },
    tones: picking::TONES,
    ending_if_lost: ENDING,
    ending: ENDING,
    together: None,
    new_game: |_, seed| Box::new(State::new(seed, STREAM)),
    new_test_player: test_player::new_test_player,
};

const STREAM: DealStream = DealStream { number: 12, board: 0 };
const CODE: ShortCode = ShortCode { slot: CODE_SLOT, settings: 1 };
/// As a rule the last answer is a slip, whose new picture must be found on the board.
const ENDING: EndingTimes = EndingTimes { shown: state::SLIP_SHOWN, fade: 0 };

/// Each round with its number of pictures.
fn attempts(_: Chosen, achieved: Achievement) -> Vec<Attempt> {
    let answers = Staircase::answers(achieved.round_flags.unwrap_or(RoundFlags(0)));
    (state::FIRST_PICTURES + 1..)
        .zip(answers)
        .map(|(step, right)| Attempt { step, right })
        .collect()
}
