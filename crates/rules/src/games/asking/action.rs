//! What a player does in Learn and in a Quiz.

use super::setup::MOST_IN_QUIZ;
use crate::{Input, Verb};

const CHOOSE: &str = "choose";
const ALMOST: &str = "almost";
const WRONG_ANSWER: &str = "wrong-answer";
pub const SLIPS: &[&str] = &[WRONG_ANSWER, ALMOST];

/// Each action that takes no number, with its verb.
const PLAIN: [(Action, &str); 9] = [
    (Action::Next, "next"),
    (Action::Skip, "skip"),
    (Action::Typed(Judgement::Right), "typed-right"),
    (Action::Typed(Judgement::Almost), "typed-almost"),
    (Action::Typed(Judgement::Wrong), "typed-wrong"),
    (Action::Show, "show"),
    (Action::Knew, "knew"),
    (Action::NotYet, "not-yet"),
    (Action::Overrule, "was-right"),
];

pub const VERBS: &[Verb] = &{
    let mut verbs =
        [const { Verb { name: CHOOSE, numbers: &[0..=MOST_IN_QUIZ as u8] } }; PLAIN.len() + 1];
    let mut place = 0;
    while place < PLAIN.len() {
        verbs[place] = Verb { name: PLAIN[place].1, numbers: &[] };
        place += 1;
    }
    verbs
};

/// Something done in Learn or in a Quiz. It converts to an [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Goes on from a pair that was met, or from an answer that was judged.
    Next,
    /// Chooses the answer of the pair with this number from 0, or with `None` that of a pair from
    /// elsewhere in the deck.
    Choose(Option<usize>),
    /// Passes over the choosing in Learn, since the deck has no other answer to offer.
    Skip,
    /// An answer was typed, and judged so.
    Typed(Judgement),
    /// Shows the answer, for the player to say whether they knew it.
    Show,
    /// Says that the answer that was shown was known.
    Knew,
    /// Says that the answer that was shown was not known.
    NotYet,
    /// Says that a typed answer which was judged a miss was right.
    Overrule,
}

/// How good an answer was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    /// It was a miss.
    Wrong,
    /// It was a miss, by an accent or one letter.
    Almost,
    /// It was right.
    Right,
}

impl Action {
    pub(super) fn of(action: crate::Action) -> Option<Self> {
        if action.verb == CHOOSE {
            return Some(Self::Choose(usize::from(action.first?).checked_sub(1)));
        }
        PLAIN.into_iter().find(|(_, verb)| *verb == action.verb).map(|(action, _)| action)
    }
}

impl Judgement {
    pub(super) fn slip(self) -> Option<&'static str> {
        match self {
            Self::Wrong => Some(WRONG_ANSWER),
            Self::Almost => Some(ALMOST),
            Self::Right => None,
        }
    }
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        let verb =
            PLAIN.into_iter().find(|(plain, _)| *plain == action).map_or(CHOOSE, |(_, verb)| verb);
        let first = match action {
            Action::Choose(pair) => Some(pair.map_or(0, |pair| pair as u8 + 1)),
            _ => None,
        };
        Self::Action(crate::Action { verb, first, second: None })
    }
}
