//! Pairs' one setting, and the deck and the code that follow from it.

use crate::Value::Number;
use crate::{Chosen, Deck, Flag, Role, Setting, ShortCode};

const CODE_SLOT: u8 = 5;
const DECK: u8 = 5;

/// The values are in the order of `PairCount::ALL`.
pub static SETTINGS: [Setting; 1] = [Setting {
    key: "pairs",
    values: &[Number(5), Number(10)],
    usual: &[],
    default: Number(10),
    role: Role::Remembered,
    added_later: false,
    flag: Flag {
        name: "pairs",
        placeholder: "N",
        help: "How many pairs: 5 or 10",
        advice: "give 5 or 10",
    },
}];

/// How many pairs lie on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairCount {
    /// Two rows.
    Five = 5,
    /// Four rows.
    Ten = 10,
}

impl PairCount {
    const ALL: [Self; 2] = [Self::Five, Self::Ten];

    pub(super) fn read(chosen: Chosen) -> Self {
        Self::ALL[chosen.get(0)]
    }

    pub(super) fn chosen(self) -> Chosen {
        Chosen::default().with(0, if self == Self::Five { 0 } else { 1 })
    }

    pub(super) fn deck(self) -> Deck {
        Deck { number: DECK, board: self as u8 }
    }

    pub(super) fn short_code(self) -> ShortCode {
        ShortCode { slot: CODE_SLOT, settings: self as u8 }
    }

    pub(super) fn from_short_code(code: ShortCode) -> Option<Self> {
        Self::ALL.into_iter().find(|count| count.short_code() == code)
    }
}
