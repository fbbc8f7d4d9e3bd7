//! Choosing which side of a deck's pairs is the question.

use crate::Words;
use afterglow_history::Deck;
use afterglow_history::cards::shortened;
use afterglow_history::learning::can_be_asked;
use afterglow_page::{Choice, Part};

/// How many characters of a side stand for it.
const SAMPLE: usize = 20;

/// Both directions, each shown by the deck's first pair. `choose` is given the side to ask. A photo
/// can only be the question, so a deck with any has no choice.
pub fn direction_choice<M: 'static>(
    words: &Words,
    deck: &Deck,
    asked_side: usize,
    choose: impl Fn(usize) -> M,
) -> Option<Part<M>> {
    if deck.has_photos() {
        return None;
    }
    let sample = deck
        .pairs()
        .map(|(_, pair)| pair)
        .find(|pair| can_be_asked(pair))
        .cloned()
        .unwrap_or_default();
    let mut choice = Choice::new("direction", t!(words, "direction"));
    for (side, key) in ["front", "back"].into_iter().enumerate() {
        let [question, answer] =
            [side, 1 - side].map(|side| words.isolated(&shortened(&sample[side], SAMPLE)));
        choice.add(key, format!("{question} › {answer}"), side == asked_side, choose(side));
    }
    Some(choice.into())
}
