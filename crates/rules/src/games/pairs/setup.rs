//! Pairs' settings, and the deal and the code that follow from them.

use crate::Value::{Name, Number};
use crate::{Chosen, DealStream, Flag, Offer, OwnCards, Role, Setting, ShortCode, Value};

/// The most pairs on a board, and how many pictures each deck of them has.
pub const MOST_PAIRS: u8 = 18;
const MOST_OF_SHAPES: u8 = 10;
const CODE_SLOT: u8 = 5;
const STREAM: u8 = 5;
/// A short code and a deal's stream hold the number of pairs, plus the kind of pictures times this.
const PICTURES_IN_CODE: u8 = 32;

/// The places of the settings in [`SETTINGS`].
const PAIRS: usize = 0;
const PICTURES: usize = 1;
const FACE: usize = 2;
const WITH: usize = 3;

/// Every number of pairs that a board can have. Codes keep this order, which is why 5 and 10 come
/// first.
const SIZES: [u8; 17] = [5, 10, 2, 3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18];
/// The sizes of board on offer.
pub const OFFERED_SIZES: [u8; 10] = [2, 3, 4, 5, 6, 8, 10, 12, 15, 18];

/// The board that Pairs opens on until something is chosen, in place of the default one.
pub const FIRST_BOARD: [(&str, Value); 2] =
    [(OWN_CARDS.count, Number(6)), (OWN_CARDS.deck, Name("animals"))];

/// The key of the setting that says whether a named photo is paired with itself or with its name.
pub const PHOTO_WITH: &str = "photo_with";

pub const OWN_CARDS: OwnCards = OwnCards { deck: "deck", count: "pairs", lie_together: true };

/// Pairs' settings. The decks are in the order of `Pictures::ALL`.
pub static SETTINGS: [Setting; 4] = [
    Setting {
        key: OWN_CARDS.count,
        values: &Value::numbers(SIZES),
        offer: Offer::Only(&Value::numbers(OFFERED_SIZES)),
        default: Number(10),
        role: Role::Remembered,
        added_later: false,
        flag: Flag {
            name: "pairs",
            placeholder: "N",
            help: "How many pairs: 2 to 18, and of shapes up to 10",
            advice: "give 2 to 18; more than 10 need --deck animals, food or things, or --cards",
        },
    },
    Setting {
        key: OWN_CARDS.deck,
        values: &[Name("shapes"), Name("animals"), Name("food"), Name("things"), Value::ANY_OWN],
        offer: Offer::All,
        default: Name("shapes"),
        role: Role::Remembered,
        added_later: true,
        flag: Flag {
            name: "deck",
            placeholder: "DECK",
            help: "shapes, animals, food, things, or the title of a deck of yours",
            advice: "give shapes, animals, food or things, or a deck's title",
        },
    },
    Setting {
        key: "face",
        values: &[Name("down"), Name("up")],
        offer: Offer::All,
        default: Name("down"),
        role: Role::Remembered,
        added_later: true,
        flag: Flag {
            name: "face",
            placeholder: "FACE",
            help: "down, or up to show every card from the start",
            advice: "give down or up",
        },
    },
    Setting {
        key: PHOTO_WITH,
        values: &[Name("photo"), Name("name")],
        offer: Offer::All,
        default: Name("photo"),
        role: Role::Remembered,
        added_later: true,
        flag: Flag {
            name: "photo-with",
            placeholder: "TWIN",
            help: "photo, or name to pair each photo of your deck with its name",
            advice: "give photo, or name together with --deck and a deck of yours",
        },
    },
];

/// What the cards show. The rules only deal their numbers. Codes keep the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pictures {
    /// The objects of Shapes, in the bar's order.
    Shapes,
    /// Pictures of animals.
    Animals,
    /// Pictures of food.
    Food,
    /// Pictures of everyday things.
    Things,
    /// A player's own cards.
    Own,
}

/// All of Pairs' settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairsSetup {
    /// How many pairs lie on the board.
    pub pairs: u8,
    /// What the cards show.
    pub pictures: Pictures,
    /// Whether every card shows from the start.
    pub is_face_up: bool,
}

impl Pictures {
    /// Every kind of pictures, in the order that codes keep.
    pub const ALL: [Self; 5] = [Self::Shapes, Self::Animals, Self::Food, Self::Things, Self::Own];
}

impl PairsSetup {
    /// Whether this is 5 or 10 pairs of shapes, face down. Those boards have five columns and a
    /// limit of turns.
    pub fn is_classic(self) -> bool {
        self.pictures == Pictures::Shapes && matches!(self.pairs, 5 | 10) && !self.is_face_up
    }

    /// The settings that were chosen, with at most 10 pairs of shapes, since there are only ten
    /// objects.
    pub(super) fn read(chosen: Chosen) -> Self {
        let pictures = Pictures::ALL[chosen.get(PICTURES)];
        let most = if pictures == Pictures::Shapes { MOST_OF_SHAPES } else { MOST_PAIRS };
        Self {
            pairs: SIZES[chosen.get(PAIRS)].min(most),
            pictures,
            is_face_up: chosen.get(FACE) == 1,
        }
    }

    /// From how many numbered pairs the board is drawn. Own cards are chosen before the deal.
    pub(super) fn pool(self) -> u8 {
        match self.pictures {
            Pictures::Shapes => MOST_OF_SHAPES,
            Pictures::Animals | Pictures::Food | Pictures::Things => MOST_PAIRS,
            Pictures::Own => self.pairs,
        }
    }

    pub(crate) fn deal_stream(self) -> DealStream {
        DealStream { number: STREAM, board: self.pictures as u8 * PICTURES_IN_CODE + self.pairs }
    }

    pub(super) fn short_code(self) -> Option<ShortCode> {
        let fits = !self.is_face_up && self.pictures != Pictures::Own;
        fits.then_some(ShortCode { slot: CODE_SLOT, settings: self.deal_stream().board })
    }
}

pub fn in_effect(chosen: Chosen) -> Chosen {
    let PairsSetup { pairs, pictures, .. } = PairsSetup::read(chosen);
    let chosen = if pictures == Pictures::Own { chosen } else { chosen.with(WITH, 0) };
    with_pairs(chosen, pairs).unwrap_or(chosen)
}

pub fn from_short_code(code: ShortCode) -> Option<Chosen> {
    let chosen = Chosen::default().with(PICTURES, (code.settings / PICTURES_IN_CODE).into());
    with_pairs(chosen, code.settings % PICTURES_IN_CODE).filter(|_| code.slot == CODE_SLOT)
}

fn with_pairs(chosen: Chosen, pairs: u8) -> Option<Chosen> {
    Some(chosen.with(PAIRS, SIZES.iter().position(|&size| size == pairs)?))
}
