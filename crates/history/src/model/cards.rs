//! The own cards of one game or challenge, which are fixed whatever becomes of their deck.

use super::photo::{PhotoId, as_text, photo_of};
use crate::Id;
use crate::text::bytes::checksum;
use crate::text::card::is_storable;
use afterglow_rules::Setup;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// The fewest pairs on a board.
pub const MIN_PAIRS: usize = 2;
/// The most pairs that can be added to a deck.
pub const MAX_PAIRS: usize = 2000;
/// The most bytes of a language's tag.
const LONGEST_TAG: usize = 35;

/// Two cards that belong together: the front and the back.
pub type Pair = [String; 2];

/// The language of a deck's fronts and of its backs, as tags such as `fr`. Either may be empty.
pub type Languages = [String; 2];

/// Tells a pair from the others of its deck, and stays when the pair is corrected.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct PairId(pub u32);

/// A titled list of pairs, such as those that lie on one board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cards {
    /// The title of the deck or challenge, which may be empty.
    pub title: String,
    /// The pairs, in the order in which the rules number them.
    pub pairs: Vec<Pair>,
    /// The deck that the pairs were taken from, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Box<Origin>>,
}

/// Says which deck some cards were taken from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    /// The deck's id.
    pub deck: Id,
    /// The id that each of the pairs has in the deck.
    pub ids: Vec<PairId>,
    /// The languages that the deck names.
    pub languages: Languages,
}

impl PairId {
    /// The id that a new pair gets unless its deck has that already. It follows from the texts, so a
    /// pair that is added on two devices is one pair, and a link need not state it.
    pub(crate) fn of([front, back]: &Pair) -> Self {
        // A photo is one pair under any name.
        let back = if PhotoId::of_side(front).is_some() { front } else { back };
        Self(checksum(format!("{front}\t{back}").as_bytes()))
    }
}

impl Cards {
    /// These cards with only the pairs at these places.
    pub fn only(&self, places: &[usize]) -> Self {
        let mut origin = self.origin.clone();
        if let Some(origin) = &mut origin {
            origin.ids = places.iter().map(|&place| origin.ids[place]).collect();
        }
        let pairs = places.iter().map(|&place| self.pairs[place].clone()).collect();
        Self { title: self.title.clone(), pairs, origin }
    }

    /// The tag of the language of the fronts (0) or the backs (1), if it is named.
    pub fn language(&self, side: usize) -> Option<&str> {
        Some(self.origin.as_ref()?.languages[side].as_str()).filter(|tag| !tag.is_empty())
    }

    /// Whether cards from a file or a link keep to the limits.
    pub fn is_sound(&self) -> bool {
        self.pairs.len() <= MAX_PAIRS
            && is_storable(&self.title)
            && self.pairs.iter().all(is_storable_pair)
            && self.origin.as_ref().is_none_or(|origin| {
                origin.ids.len() == self.pairs.len() && are_tags(&origin.languages)
            })
    }

    /// Whether these cards keep to the limits, and are as many as a game with these settings has. On a
    /// board, no two pairs may have the very same card.
    pub(crate) fn suit(&self, setup: Setup) -> bool {
        let mut seen = HashSet::new();
        let is_apart = |pair: &Pair| {
            let [front, back] = cards_on_board(pair);
            seen.insert(front.clone()) && (back == front || seen.insert(back.clone()))
        };
        let lie_together = setup.kind().own_cards.is_some_and(|own| own.lie_together);
        self.pairs.len() == setup.own_cards().map_or(0, |(_, count)| count)
            && self.is_sound()
            && (!lie_together || self.pairs.iter().all(is_apart))
    }

    /// The cards as they are stored and sent: the title, and then a line for each pair with a tab
    /// between its cards.
    pub(crate) fn to_text(&self) -> String {
        self.title.clone() + &self.pairs_as_text()
    }

    /// Reads what [`Self::to_text`] wrote; `None` unless the cards keep to the limits.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let mut lines = text.split('\n');
        let mut cards = Self { title: lines.next()?.to_owned(), ..Self::default() };
        for line in lines.take(MAX_PAIRS + 1) {
            let (front, back) = line.split_once('\t')?;
            cards.pairs.push([front.to_owned(), back.to_owned()]);
        }
        cards.is_sound().then_some(cards)
    }

    /// The pairs without the title, each after a line break.
    pub(crate) fn pairs_as_text(&self) -> String {
        self.pairs.iter().flat_map(|[front, back]| ["\n", front, "\t", back]).collect()
    }
}

/// The two cards that must tell this pair from the others on a board. A photo does that by itself, so
/// several may have one name.
pub(crate) fn cards_on_board(pair @ [front, back]: &Pair) -> [&String; 2] {
    [front, if crate::photos::photo_of(pair).is_some() { front } else { back }]
}

/// A pair as a line of a list.
pub fn line_of([front, back]: &Pair) -> String {
    if front == back { as_text(front).to_owned() } else { format!("{} = {back}", as_text(front)) }
}

/// Whether a pair from a file, a link or a store can be kept.
pub(crate) fn is_storable_pair(pair: &Pair) -> bool {
    // A photo is on the back only where it is on the front too.
    pair.iter().all(|card| !card.is_empty() && is_storable(card))
        && PhotoId::of_side(&pair[1]).is_none_or(|back| photo_of(pair) == Some(back))
}

/// Whether each of these languages is empty, or looks like a tag.
pub(crate) fn are_tags(languages: &Languages) -> bool {
    let is_of_tag = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    languages.iter().all(|tag| tag.len() <= LONGEST_TAG && tag.bytes().all(is_of_tag))
}
