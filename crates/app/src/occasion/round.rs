//! A round of Learn.

use super::Terms;
use crate::Setups;
use afterglow_history::{Cards, Id, Record};
use afterglow_rules::games::asking::LEARN;
use afterglow_rules::{Challenge, Setup};

/// One round of Learn, with the pairs that the player's schedule gave.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// The id of the deck that is learnt.
    pub deck: Id,
    pub(crate) setup: Setup,
    pub(crate) cards: Cards,
}

impl Round {
    /// The round that this stored game was, if it was one.
    pub(super) fn of_record(record: &Record) -> Option<Self> {
        let cards = record.cards.clone().filter(|_| *record.played.setup.kind() == LEARN)?;
        Some(Self { deck: cards.origin.as_ref()?.deck, setup: record.played.setup, cards })
    }
}

impl Terms for Round {
    fn deal(&self, setups: Setups) -> Challenge {
        Challenge { setup: self.setup, seed: setups.fresh_seed() }
    }

    fn cards(&self) -> Option<&Cards> {
        Some(&self.cards)
    }

    fn is_lost_by_leaving(&self) -> bool {
        false
    }
}
