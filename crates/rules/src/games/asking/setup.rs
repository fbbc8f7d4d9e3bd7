//! The settings of Learn and of the Quiz.

use super::{LEARN, QUIZ};
use crate::Value::{Name, Number};
use crate::{Chosen, DealStream, DeckKey, Flag, Offer, OwnCards, Role, Setting, Setup, Value};

/// The most pairs in a round of Learn.
pub const MOST_IN_ROUND: usize = 12;
/// The most new pairs in a round of Learn.
pub const MOST_NEW: usize = 6;
/// The most pairs in a Quiz.
pub const MOST_IN_QUIZ: usize = 50;

/// The key of the setting that says which side of a pair is the question.
const ASK: &str = "ask";
/// The key of the setting that says how a Quiz is answered.
pub const BY: &str = "by";
pub const OWN_CARDS: OwnCards = OwnCards { deck: "deck", count: "pairs", lie_together: false };

/// The places of the settings. The first is a Quiz's `by`, or Learn's number of new pairs.
const OWN: usize = 0;
const SIDE: usize = 1;
const PAIRS: usize = 2;

pub static OF_LEARN: [Setting; 4] = [
    setting("new", &from::<{ MOST_NEW + 1 }>(0), Role::Planned),
    SIDES,
    Setting {
        default: Number(6),
        ..setting(OWN_CARDS.count, &from::<MOST_IN_ROUND>(1), Role::Planned)
    },
    DECK,
];

pub static OF_QUIZ: [Setting; 4] = [
    setting(BY, &[Name("choosing"), Name("typing")], Role::Remembered),
    SIDES,
    Setting {
        default: Number(10),
        ..setting(OWN_CARDS.count, &from::<MOST_IN_QUIZ>(1), Role::Planned)
    },
    DECK,
];

const SIDES: Setting = setting(ASK, &[Name("front"), Name("back")], Role::Remembered);
const DECK: Setting = setting(OWN_CARDS.deck, &[Value::ANY_OWN], Role::Remembered);

/// The settings of a round of Learn, or of a Quiz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AskingSetup {
    /// How many pairs are asked for.
    pub pairs: usize,
    /// In Learn, how many of the pairs are new. They are the last ones.
    pub new: usize,
    /// Which side of a pair is the question: the front (0) or the back (1).
    pub asked_side: usize,
    /// Whether this is a Quiz that is answered by choosing.
    pub is_by_choosing: bool,
}

impl AskingSetup {
    /// The settings of this game; `None` unless it is Learn or the Quiz.
    pub fn of(setup: Setup) -> Option<Self> {
        match setup.kind() {
            kind if *kind == LEARN => Some(Self::of_learn(setup.chosen)),
            kind if *kind == QUIZ => Some(Self::of_quiz(setup.chosen)),
            _ => None,
        }
    }

    /// A round of Learn with so many pairs of this deck; `None` if no round has so many.
    pub fn for_round(deck: DeckKey, due: usize, new: usize, asked_side: usize) -> Option<Setup> {
        let setup = Setup::new(&LEARN).with_own_cards(deck, due + new)?;
        (new <= MOST_NEW)
            .then(|| Setup { chosen: setup.chosen.with(OWN, new).with(SIDE, asked_side), ..setup })
    }

    /// Whether the pair with this number is one of the round's new ones.
    pub fn is_new(self, pair: usize) -> bool {
        pair + self.new >= self.pairs
    }

    /// A Quiz of this deck with these settings; `None` if no Quiz has so many pairs.
    pub fn as_quiz(self, deck: DeckKey) -> Option<Setup> {
        let setup = Setup::new(&QUIZ).with_own_cards(deck, self.pairs)?;
        let chosen =
            setup.chosen.with(OWN, (!self.is_by_choosing).into()).with(SIDE, self.asked_side);
        Some(Setup { chosen, ..setup })
    }

    pub(super) fn of_learn(chosen: Chosen) -> Self {
        let pairs = chosen.get(PAIRS) + 1;
        Self {
            pairs,
            new: chosen.get(OWN).min(pairs),
            asked_side: chosen.get(SIDE),
            is_by_choosing: false,
        }
    }

    pub(super) fn of_quiz(chosen: Chosen) -> Self {
        Self { new: 0, is_by_choosing: chosen.get(OWN) == 0, ..Self::of_learn(chosen) }
    }

    pub(super) fn quiz_stream(self) -> DealStream {
        DealStream { number: 11, board: self.pairs as u8 }
    }
}

/// Learn's settings with no more new pairs than there are pairs.
pub fn with_new_among_pairs(chosen: Chosen) -> Chosen {
    chosen.with(OWN, AskingSetup::of_learn(chosen).new)
}

/// A setting that has no flag, and whose default is its first value.
const fn setting(key: &'static str, values: &'static [Value], role: Role) -> Setting {
    let flag = Flag { name: key, placeholder: "", help: "", advice: "" };
    Setting { key, values, offer: Offer::All, default: values[0], role, added_later: false, flag }
}

/// So many whole numbers from `first` on, as values.
const fn from<const COUNT: usize>(first: u8) -> [Value; COUNT] {
    let (mut values, mut place) = ([Number(0); COUNT], 0);
    while place < COUNT {
        values[place] = Number(first + place as u8);
        place += 1;
    }
    values
}
