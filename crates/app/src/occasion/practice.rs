//! A game of the own cards on which the player slipped.

use super::Terms;
use crate::{Setups, decks};
use afterglow_history::{Cards, Record};
use afterglow_rules::{Challenge, Game, Setup};

/// One board of own cards that were picked for practice. It sets no best.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    /// The settings, with as many pairs as were picked.
    pub setup: Setup,
    cards: Cards,
}

impl Practice {
    /// A board of the pairs that caused slips in this game, filled up to a size on offer. `None` if
    /// none did.
    pub fn after(record: &Record, game: &Game) -> Option<Self> {
        let (setup, slipped) = (record.played.setup, game.round_flags().filter(|it| it.0 != 0)?);
        let (cards, (deck, dealt)) = (record.cards.as_ref()?, setup.own_cards()?);
        let hard = slipped.0.count_ones() as usize;
        let count = decks::board_sizes(setup).find(|&size| size >= hard)?.min(dealt);
        let mut places = Vec::from_iter(0..dealt);
        places.sort_by_key(|&place| !slipped.has(place));
        places[..count].sort();
        Some(Self {
            setup: setup.with_own_cards(deck, count)?,
            cards: cards.only(&places[..count]),
        })
    }

    /// The practice occasion of a stored game that was no challenge; `None` if it was not for
    /// practice.
    pub(super) fn of_record(record: &Record) -> Option<Self> {
        Some(Self {
            setup: record.played.setup,
            cards: record.cards.clone().filter(|_| record.practice)?,
        })
    }
}

impl Terms for Practice {
    fn deal(&self, setups: Setups) -> Challenge {
        Challenge { setup: self.setup, seed: setups.seed() }
    }

    fn cards(&self) -> Option<&Cards> {
        Some(&self.cards)
    }

    fn is_for_practice(&self) -> bool {
        true
    }
}
