//! Which of a deck's pairs lie on a board of Pairs.

use crate::model::cards::{Pair, PairId, cards_on_board};
use crate::text::card::{has_at_most, reading};
use crate::{Cards, Deck};
use afterglow_rules::Seed;
use afterglow_rules::games::pairs::MOST_PAIRS;
use std::collections::{HashMap, HashSet};

/// The most characters that fit a card of Pairs. It depends on no screen, so that one seed deals one
/// board on every device.
pub const MAX_CHARS_IN_PAIRS: usize = 40;

impl Deck {
    /// The pairs that fit the cards of Pairs, in the deck's order.
    pub fn pairs_that_fit(&self) -> impl Iterator<Item = (PairId, &Pair)> {
        self.pairs().filter(|(_, pair)| pair.iter().all(|it| has_at_most(it, MAX_CHARS_IN_PAIRS)))
    }

    /// The most pairs that this deck puts on one board.
    pub fn most_on_a_board(&self) -> usize {
        without_clashes(self.pairs_that_fit()).take(MOST_PAIRS.into()).count()
    }

    /// Draws `count` pairs for a board, of which no two have a card that reads the same; `None` if there
    /// aren't so many. `last_dealt` has a later number for a pair that was dealt more lately, and the
    /// earliest come first. The drawn pairs keep the deck's order.
    pub fn deal(
        &self,
        count: usize,
        seed: Seed,
        last_dealt: &HashMap<PairId, usize>,
    ) -> Option<Cards> {
        let mut drawn = seed.shuffled(self.pairs_that_fit().collect());
        drawn.sort_by_key(|(id, _)| last_dealt.get(id));
        let mut chosen: HashSet<PairId> = without_clashes(drawn).take(count).collect();
        if chosen.len() < count {
            // A pair that clashes with two others was drawn early.
            chosen = without_clashes(self.pairs_that_fit()).take(count).collect();
        }
        let pairs = self.pairs().filter(|(id, _)| chosen.contains(id));
        (chosen.len() == count).then(|| self.cards_of(pairs))
    }
}

/// The id of each pair that has no card in common with one that was given before it.
fn without_clashes<'a>(
    pairs: impl IntoIterator<Item = (PairId, &'a Pair)>,
) -> impl Iterator<Item = PairId> {
    let mut taken = HashSet::new();
    pairs.into_iter().filter_map(move |(id, pair)| {
        let readings = cards_on_board(pair).map(|card| reading(card));
        readings.iter().all(|it| !taken.contains(it)).then(|| {
            taken.extend(readings);
            id
        })
    })
}
