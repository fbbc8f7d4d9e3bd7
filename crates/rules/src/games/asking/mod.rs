//! Learn and the Quiz, which ask for the pairs of a deck, one at a time.
//!
//! The rules deal the pairs' numbers and know no text. A typed answer is judged outside them, and they
//! are given the judgement.

mod action;
mod board;
mod setup;
mod state;
mod test_player;

pub use action::{Action, Judgement};
pub use board::{Board, Phase, Step};
pub use setup::{AskingSetup, BY, MOST_IN_QUIZ, MOST_IN_ROUND, MOST_NEW};
pub use state::{FirstRecall, GLOWS_AFTER, MOST_MISSES};

use crate::{Better, Command, DealStream, EndingTimes, Kind, RoundFlags, Scoring, Setup};

/// A round of Learn. Its score, the pairs that were recalled at once, is only for exports.
pub static LEARN: Kind = Kind {
    name: "learn",
    number: 9,
    version: 1,
    // Neither this nor the Quiz is opened like other games, since each needs a deck.
    command: Command { help: "", seed_help: "" },
    settings: &setup::OF_LEARN,
    first_values: &[],
    own_cards: Some(setup::OWN_CARDS),
    earned_level: None,
    in_effect: setup::with_new_among_pairs,
    to_short_code: |_| None,
    from_short_code: |_| None,
    deal_stream: |_| DealStream { number: 10, board: 0 },
    verbs: action::VERBS,
    slips: action::SLIPS,
    scoring: Scoring {
        better: Better::Higher,
        in_tenths: false,
        worth_of_a_step: 4.0,
        counts_when_left: true,
        keeps_best: false,
        most_pauses: None,
        step_name: "",
        attempts: |_, _| Vec::new(),
        span: None,
    },
    tones: 0,
    ending_if_lost: AT_ONCE,
    ending: AT_ONCE,
    together: None,
    new_game: |chosen, _| Box::new(state::State::of_learn(AskingSetup::of_learn(chosen))),
    new_test_player: test_player::new_test_player,
};

/// The Quiz's description.
pub static QUIZ: Kind = Kind {
    name: "quiz",
    number: 10,
    settings: &setup::OF_QUIZ,
    deal_stream: |chosen| AskingSetup::of_quiz(chosen).quiz_stream(),
    new_game: |chosen, seed| Box::new(state::State::of_quiz(seed, AskingSetup::of_quiz(chosen))),
    in_effect: |chosen| chosen,
    ..LEARN
};

/// The last answer has been seen already, so the result follows at once.
const AT_ONCE: EndingTimes = EndingTimes { shown: 0, fade: 0 };

/// Whether this game is Learn or the Quiz.
pub fn includes(kind: &Kind) -> bool {
    *kind == LEARN || *kind == QUIZ
}

/// The numbers of the pairs that were missed, in a game of Learn or the Quiz that ended with these flags.
pub fn missed_pairs(setup: Setup, flags: RoundFlags) -> Vec<usize> {
    let is_missed = |&pair: &usize| match *setup.kind() == QUIZ {
        true => flags.has(pair),
        false => FirstRecall::of(flags, pair) == FirstRecall::Missed,
    };
    (0..AskingSetup::of(setup).map_or(0, |it| it.pairs)).filter(is_missed).collect()
}
