//! The decks that a history keeps.

use crate::model::photo::PhotoId;
use crate::model::player::date_after;
use crate::store::deck::DeckState;
use crate::{Change, Deck, Fact, Id, name};
use afterglow_rules::DeckKey;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// A history's decks, and the ids of those that were deleted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredDecks(BTreeMap<Id, DeckState>);

impl StoredDecks {
    /// Every deck, in no useful order.
    pub fn iter(&self) -> impl Iterator<Item = &Deck> {
        self.0.values().filter_map(DeckState::kept)
    }

    /// Whether there is neither a deck, nor a deletion to tell other devices of.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The photos of all decks.
    pub fn photos(&self) -> BTreeSet<PhotoId> {
        self.iter().flat_map(Deck::photos).collect()
    }

    /// Every deck, by title.
    pub fn by_title(&self) -> Vec<&Deck> {
        let mut decks = Vec::from_iter(self.iter());
        decks.sort_by_cached_key(|deck| name::for_sorting(deck.title()));
        decks
    }

    /// The deck with this id.
    pub fn get(&self, id: Id) -> Option<&Deck> {
        self.0.get(&id)?.kept()
    }

    /// The deck that has this key here.
    pub fn with_key(&self, key: DeckKey) -> Option<&Deck> {
        self.iter().find(|deck| deck.key == key)
    }

    /// The decks that someone means by this text: the one with that id, or those with that title.
    pub fn named(&self, text: &str) -> Vec<&Deck> {
        let with_id = text.trim().parse().ok().and_then(|id| self.get(id));
        let titled = |is_alike: &dyn Fn(&str) -> bool| {
            Some(Vec::from_iter(self.iter().filter(|deck| is_alike(deck.title()))))
                .filter(|decks| !decks.is_empty())
        };
        (with_id.map(|deck| vec![deck]))
            .or_else(|| titled(&|title| title == name::key(text)))
            .or_else(|| titled(&|title| name::caseless(title) == name::caseless(text)))
            .unwrap_or_default()
    }

    /// This deck under the key that it has here, or else under the first from its own on that no other
    /// deck has.
    pub fn keyed(&self, deck: Deck) -> Deck {
        if let Some(stored) = self.get(deck.id) {
            return Deck { key: stored.key, ..deck };
        }
        let taken: HashSet<DeckKey> = self.iter().map(|other| other.key).collect();
        let mut keys = (0..=u16::MAX).map(|step| DeckKey(deck.key.0.wrapping_add(step)));
        Deck { key: keys.find(|key| !taken.contains(key)).unwrap_or(deck.key), ..deck }
    }

    /// The change that stores this deck, or merges it with the stored copy. One that was deleted comes
    /// back.
    pub fn keep(&self, deck: Deck, now_ms: i64) -> Change {
        let mut deck = self.keyed(deck);
        deck.changed_ms = deck.changed_ms.max(self.date_of_next_change(deck.id, now_ms));
        Change::Fact(DeckState::Kept(deck).fact())
    }

    /// The change that deletes the deck with this id.
    pub fn delete(&self, id: Id, now_ms: i64) -> Change {
        Change::Fact(DeckState::Deleted(id, self.date_of_next_change(id, now_ms)).fact())
    }

    pub(crate) fn state(&self, id: Id) -> Option<&DeckState> {
        self.0.get(&id)
    }

    /// Merges this state with what is known of its deck.
    pub(crate) fn put(&mut self, state: DeckState) {
        let merged = match self.0.remove(&state.id()) {
            Some(known) => known.merged(state),
            None => state,
        };
        self.0.insert(merged.id(), merged);
    }

    pub(crate) fn into_states(self) -> impl Iterator<Item = DeckState> {
        self.0.into_values()
    }

    pub(crate) fn facts_for_backup(&self) -> impl Iterator<Item = Fact> {
        self.0.values().flat_map(DeckState::facts_for_backup)
    }

    fn date_of_next_change(&self, id: Id, now_ms: i64) -> i64 {
        self.state(id).map_or(now_ms, |state| date_after(state.changed_ms(), now_ms))
    }
}
