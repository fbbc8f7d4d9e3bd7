//! A deck as stores and backups keep it: one fact, whose value is JSON. `docs/formats.md` describes it.

use crate::model::cards::{Languages, Pair, PairId, are_tags, is_storable_pair};
use crate::model::deck::{Dated, Deck, Slot};
use crate::model::photo::PhotoId;
use crate::model::player::credible_date;
use crate::text::card::is_storable;
use crate::{Cards, Fact, Id};
use afterglow_rules::DeckKey;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// The key of a deck's fact is this, followed by the deck's id.
pub const DECK: &str = "deck ";
/// A backup spreads a deck over facts of so many pairs, so that no deck makes a line too long to import.
const PAIRS_TO_A_LINE: usize = 50;

/// All that is known of the deck with one id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DeckState {
    Kept(Deck),
    /// The deck with this id was deleted at this time. Nothing else is left of it.
    Deleted(Id, i64),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredDeck {
    key: String,
    title: String,
    title_ms: i64,
    languages: Languages,
    languages_ms: i64,
    /// For each pair its id, its place, its date, and its cards unless it was removed.
    pairs: Vec<(PairId, u32, i64, Option<Pair>)>,
}

impl DeckState {
    /// What this fact says of a deck; `None` for any other fact, or one that is damaged.
    pub fn of(fact: &Fact) -> Option<Self> {
        let name = fact.key.strip_prefix(DECK).filter(|_| fact.about.is_nil())?;
        let changed_ms = credible_date(fact.set_ms);
        // Version 3 of the stores named a deck by its key alone, and kept it as lines of text.
        if let Some(key) = DeckKey::parse(name) {
            let cards = Cards::from_text(&fact.value).filter(|cards| !cards.pairs.is_empty())?;
            return Some(Self::Kept(Deck { key, ..Deck::of_cards(&cards, changed_ms) }));
        }
        let id = name.parse().ok()?;
        if fact.value.is_empty() {
            return Some(Self::Deleted(id, changed_ms));
        }
        serde_json::from_str::<StoredDeck>(&fact.value).ok()?.deck(id, changed_ms).map(Self::Kept)
    }

    pub fn id(&self) -> Id {
        match self {
            Self::Kept(deck) => deck.id,
            Self::Deleted(id, _) => *id,
        }
    }

    pub fn changed_ms(&self) -> i64 {
        match self {
            Self::Kept(deck) => deck.changed_ms,
            Self::Deleted(_, deleted_ms) => *deleted_ms,
        }
    }

    pub fn kept(&self) -> Option<&Deck> {
        if let Self::Kept(deck) = self { Some(deck) } else { None }
    }

    /// Two copies merge pair by pair. Between a deletion and a change, the later wins, and the deletion
    /// wins a tie.
    pub fn merged(self, other: Self) -> Self {
        let rank = |state: &Self| (state.changed_ms(), state.kept().is_none());
        match (self, other) {
            (Self::Kept(own), Self::Kept(other)) => Self::Kept(own.merged(other)),
            (own, other) if rank(&other) > rank(&own) => other,
            (own, _) => own,
        }
    }

    /// The one fact that a store keeps.
    pub fn fact(&self) -> Fact {
        self.fact_with(self.kept().map_or(&[], |deck| &deck.slots))
    }

    /// The facts that a backup holds, which merge to this state again.
    pub fn facts_for_backup(&self) -> Vec<Fact> {
        match self.kept().filter(|deck| !deck.slots.is_empty()) {
            Some(deck) => deck.slots.chunks(PAIRS_TO_A_LINE).map(|it| self.fact_with(it)).collect(),
            None => vec![self.fact()],
        }
    }

    fn fact_with(&self, slots: &[Slot]) -> Fact {
        let value = self.kept().map(|deck| {
            let pair = |it: &Slot| (it.id, it.place, it.pair.set_ms, it.pair.value.clone());
            let stored = StoredDeck {
                key: deck.key.to_string(),
                title: deck.title.value.clone(),
                title_ms: deck.title.set_ms,
                languages: deck.languages.value.clone(),
                languages_ms: deck.languages.set_ms,
                pairs: slots.iter().map(pair).collect(),
            };
            serde_json::to_string(&stored).expect("a deck holds only strings and numbers")
        });
        let (key, value) = (format!("{DECK}{}", self.id()), value.unwrap_or_default());
        Fact { about: Id::nil(), key, value, set_ms: self.changed_ms() }
    }
}

impl StoredDeck {
    /// The deck, if its texts keep to the limits. No part of it counts as later than the whole, so the
    /// next change here outranks all of them.
    fn deck(self, id: Id, changed_ms: i64) -> Option<Deck> {
        let mut pairs = self.pairs.iter().flat_map(|(.., pair)| pair);
        if !(is_storable(&self.title) && are_tags(&self.languages) && pairs.all(is_storable_pair)) {
            return None;
        }
        let slot = |(id, place, set_ms, value): (PairId, u32, i64, Option<Pair>)| Slot {
            id,
            place,
            pair: Dated { set_ms: set_ms.min(changed_ms), value },
        };
        let deck = Deck {
            id,
            key: DeckKey::parse(&self.key)?,
            changed_ms,
            title: Dated { set_ms: self.title_ms.min(changed_ms), value: self.title },
            languages: Dated { set_ms: self.languages_ms.min(changed_ms), value: self.languages },
            slots: self.pairs.into_iter().map(slot).collect(),
        };
        Some(deck.settled())
    }
}

impl Fact {
    /// What a store keeps in place of the `stored` fact with the same key, once it is given this one.
    /// `None` if the stored one stays. Every store asks here.
    pub fn merged_into(&self, stored: &Self) -> Option<Self> {
        match (DeckState::of(stored), DeckState::of(self)) {
            (Some(own), Some(other)) => Some(own.merged(other).fact()).filter(|it| it != stored),
            (Some(_), None) => None,
            (None, Some(_)) => Some(self.clone()),
            (None, None) => self.outranks(stored).then(|| self.clone()),
        }
    }
}

/// Those of a store's photos that no deck among its facts names. Every store deletes them in the
/// transaction that makes them so. The facts are only searched, so a damaged deck keeps its photos.
pub fn unused_photos(mut stored: Vec<PhotoId>, facts: &[Fact]) -> Vec<PhotoId> {
    let decks = facts.iter().filter(|fact| fact.key.starts_with(DECK));
    let used: HashSet<PhotoId> = decks.flat_map(|fact| PhotoId::all_in(&fact.value)).collect();
    stored.retain(|id| !used.contains(id));
    stored
}
