//! A deck: something that a player keeps, corrects and learns for months.
//!
//! The title, the languages and each pair carry the date of their latest change, and a removed pair
//! leaves its id behind. So two copies of a deck merge to the same deck in any order.

use super::cards::{Cards, Languages, Origin, Pair, PairId};
use super::player::date_after;
use crate::Id;
use crate::text::bytes::checksum;
use afterglow_rules::DeckKey;
use crc::{CRC_64_XZ, Crc, NoTable};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// A player's own deck of pairs.
#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    /// The id that the deck has on every device.
    pub id: Id,
    /// The number by which a game's settings and code name the deck. No other deck on this device has
    /// it, but the deck may have another one elsewhere.
    pub key: DeckKey,
    /// When anything about the deck last changed, in milliseconds since 1970.
    pub changed_ms: i64,
    pub(crate) title: Dated<String>,
    pub(crate) languages: Dated<Languages>,
    /// The pairs, and the traces of removed ones, in the deck's order.
    pub(crate) slots: Vec<Slot>,
}

/// A value with the date of its latest change. Of two, the greater is the one that stays.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Dated<T> {
    pub set_ms: i64,
    pub value: T,
}

/// One pair's place in a deck.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slot {
    pub id: PairId,
    /// Puts the slots in order. Numbers may repeat or be missing.
    pub place: u32,
    /// The pair, or `None` once it was removed.
    pub pair: Dated<Option<Pair>>,
}

/// How one copy of a deck differs from an earlier one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Difference {
    /// The pairs that the earlier copy lacks.
    pub added: Vec<Pair>,
    /// Each corrected pair, as it was and as it is.
    pub corrected: Vec<(Pair, Pair)>,
    /// The pairs that only the earlier copy has.
    pub removed: Vec<Pair>,
    /// The title, if it is another.
    pub title: Option<String>,
    /// Whether the deck names other languages.
    pub has_other_languages: bool,
}

impl Deck {
    /// A deck of these cards, all dated `changed_ms`. Where the cards name no deck, its id follows from
    /// their pairs, so that they become the same deck on every device.
    pub fn of_cards(cards: &Cards, changed_ms: i64) -> Self {
        let text = cards.pairs_as_text();
        let hashes = (
            Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(text.as_bytes()),
            checksum(text.as_bytes()),
        );
        let mut deck = Self {
            id: Id::from_u64_pair(hashes.0, hashes.1.into()),
            key: DeckKey(hashes.1 as u16),
            changed_ms,
            title: Dated { set_ms: changed_ms, value: cards.title.clone() },
            languages: Dated::default(),
            slots: Vec::new(),
        };
        let Some(origin) = &cards.origin else {
            // Undated, these pairs give way to any correction, whenever a device first had them.
            deck.put_new(&cards.pairs, 0);
            return deck;
        };
        let slot = |(place, (&id, pair)): (u32, (&PairId, &Pair))| Slot {
            id,
            place,
            pair: Dated { set_ms: changed_ms, value: Some(pair.clone()) },
        };
        deck.id = origin.deck;
        deck.languages = Dated { set_ms: changed_ms, value: origin.languages.clone() };
        deck.slots = (0..).zip(origin.ids.iter().zip(&cards.pairs)).map(slot).collect();
        deck.settled()
    }

    /// A deck with no pairs.
    pub fn new(id: Id, title: String, now_ms: i64) -> Self {
        Self {
            id,
            key: DeckKey(checksum(id.as_bytes()) as u16),
            ..Self::of_cards(&Cards { title, ..Cards::default() }, now_ms)
        }
    }

    /// The deck's title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title.value
    }

    /// The languages of the fronts and of the backs.
    pub fn languages(&self) -> &Languages {
        &self.languages.value
    }

    /// Every pair with its id, in the deck's order.
    pub fn pairs(&self) -> impl Iterator<Item = (PairId, &Pair)> + Clone {
        self.slots.iter().filter_map(|slot| Some((slot.id, slot.pair.value.as_ref()?)))
    }

    /// How many pairs the deck has.
    pub fn count(&self) -> usize {
        self.pairs().count()
    }

    /// The pair with this id.
    pub fn pair(&self, id: PairId) -> Option<&Pair> {
        self.pairs().find(|&(own, _)| own == id).map(|(_, pair)| pair)
    }

    /// These of the deck's pairs, as cards for a game or a link.
    pub fn cards_of<'a>(&self, pairs: impl IntoIterator<Item = (PairId, &'a Pair)>) -> Cards {
        let (ids, pairs) = pairs.into_iter().map(|(id, pair)| (id, pair.clone())).unzip();
        let origin = Origin { deck: self.id, ids, languages: self.languages().clone() };
        Cards { title: self.title().to_owned(), pairs, origin: Some(Box::new(origin)) }
    }

    /// Adds those of these pairs that the deck lacks, at its end.
    pub fn add(&mut self, pairs: &[Pair], now_ms: i64) {
        let set_ms = self.touch(now_ms);
        self.put_new(pairs, set_ms);
    }

    /// Corrects the pair with this id, or with `None` removes it.
    pub fn correct(&mut self, id: PairId, value: Option<Pair>, now_ms: i64) {
        let set_ms = self.touch(now_ms);
        if let Some(slot) = self.slots.iter_mut().find(|slot| slot.id == id) {
            slot.pair = Dated { set_ms, value };
        }
    }

    /// Gives the deck this title.
    pub fn retitle(&mut self, title: String, now_ms: i64) {
        self.title = Dated { set_ms: self.touch(now_ms), value: title };
    }

    /// Names the language of the fronts (0) or the backs (1). An empty tag names none.
    pub fn name_language(&mut self, side: usize, tag: &str, now_ms: i64) {
        self.languages.set_ms = self.touch(now_ms);
        tag.clone_into(&mut self.languages.value[side]);
    }

    /// Dates the deck later than its deletion on another device, whatever that device's clock said.
    pub fn outlive(&mut self, deleted_ms: i64) {
        self.touch(deleted_ms + 1);
    }

    /// Dates the deck as changed now, or as much later as it takes to follow its last change. Gives
    /// that date.
    fn touch(&mut self, now_ms: i64) -> i64 {
        self.changed_ms = date_after(self.changed_ms, now_ms);
        self.changed_ms
    }

    /// This deck with whatever another copy of it has changed later. It keeps its own key.
    pub fn merged(mut self, other: Self) -> Self {
        self.changed_ms = self.changed_ms.max(other.changed_ms);
        self.title = self.title.max(other.title);
        self.languages = self.languages.max(other.languages);
        self.slots.extend(other.slots);
        self.settled()
    }

    /// What a player would see changed, if this copy took the place of an `earlier` one.
    pub fn difference_from(&self, earlier: &Self) -> Difference {
        let mut difference = Difference {
            title: (self.title() != earlier.title()).then(|| self.title().to_owned()),
            has_other_languages: self.languages() != earlier.languages(),
            ..Difference::default()
        };
        let mut unmatched: HashMap<PairId, &Pair> = earlier.pairs().collect();
        for (id, pair) in self.pairs() {
            match unmatched.remove(&id) {
                None => difference.added.push(pair.clone()),
                Some(was) if was != pair => difference.corrected.push((was.clone(), pair.clone())),
                Some(_) => {}
            }
        }
        let removed = earlier.pairs().filter(|(id, _)| unmatched.contains_key(id));
        difference.removed.extend(removed.map(|(_, pair)| pair.clone()));
        difference
    }

    /// This deck with only the latest slot of each id, in the order of their places.
    pub(crate) fn settled(mut self) -> Self {
        self.slots.sort_by(|one, other| {
            (one.id, Reverse((&one.pair, one.place)))
                .cmp(&(other.id, Reverse((&other.pair, other.place))))
        });
        self.slots.dedup_by_key(|slot| slot.id);
        self.slots.sort_by_key(|slot| slot.place);
        self
    }

    /// Puts each pair that the deck lacks at its end. One that was removed gets its id back, and with
    /// that whatever was learnt of it.
    fn put_new(&mut self, pairs: &[Pair], set_ms: i64) {
        let mut taken: HashSet<PairId> = self.pairs().map(|(id, _)| id).collect();
        let mut known: HashSet<&Pair> = self.pairs().map(|(_, pair)| pair).collect();
        let mut place = self.slots.last().map_or(0, |last| last.place.saturating_add(1));
        let mut new = Vec::new();
        for pair in pairs.iter().filter(|pair| known.insert(pair)) {
            let mut id = PairId::of(pair);
            while !taken.insert(id) {
                id.0 = id.0.wrapping_add(1);
            }
            new.push(Slot { id, place, pair: Dated { set_ms, value: Some(pair.clone()) } });
            place = place.saturating_add(1);
        }
        self.slots.retain(|slot| slot.pair.value.is_some() || !taken.contains(&slot.id));
        self.slots.extend(new);
    }
}

impl Difference {
    /// Whether a player would see no change.
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }
}
