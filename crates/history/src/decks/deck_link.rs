//! A deck on its way to someone else: as a link, or as a file that holds nothing else.

use super::link::{LinkFault, MAX_LINK_BYTES, Query};
use super::packed_origin::Version;
use crate::Deck;
use crate::model::cards::MAX_PAIRS;
use crate::model::deck::{Dated, Slot};
use crate::model::player::credible_date;

/// What follows the `#` of a deck's link begins with this.
pub const DECK_PATH: &str = "/cards?";
/// The bytes that are left for the site's own address, and for words around a link that is pasted.
const AROUND_LINK: usize = 1000;

impl Deck {
    /// What follows the `#` of the link that sends this deck; `None` if no link can hold it.
    pub fn link(&self) -> Option<String> {
        if self.has_photos() {
            return None;
        }
        let removed =
            self.slots.iter().filter(|slot| slot.pair.value.is_none()).map(|slot| slot.id);
        let version = Version { changed_ms: self.changed_ms, removed: removed.collect() };
        let query = Query::of_cards(&self.cards_of(self.pairs()), &version).print();
        let link = DECK_PATH.to_owned() + query.trim_start_matches('?');
        (link.len() + AROUND_LINK <= MAX_LINK_BYTES && self.count() <= MAX_PAIRS).then_some(link)
    }

    /// The deck of the link in this text, all of it dated as its latest change; `None` if the text has
    /// no such link.
    pub fn in_link(text: &str) -> Option<Result<Self, LinkFault>> {
        let (_, query) = text.split_once(DECK_PATH)?;
        Some(if text.len() > MAX_LINK_BYTES {
            Err(LinkFault::TooLong)
        } else {
            Self::in_query(query)
        })
    }

    fn in_query(query: &str) -> Result<Self, LinkFault> {
        let (cards, version) = Query::parse(query).cards()?;
        if cards.pairs.is_empty() {
            return Err(LinkFault::CutOff);
        }
        let set_ms = credible_date(version.changed_ms);
        let mut deck = Self::of_cards(&cards, set_ms);
        let removed = |id| Slot { id, place: 0, pair: Dated { set_ms, value: None } };
        deck.slots.extend(version.removed.into_iter().map(removed));
        Ok(deck.settled())
    }
}
