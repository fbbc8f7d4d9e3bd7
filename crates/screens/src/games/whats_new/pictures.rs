//! What the pictures of What's new show, and what they are called.

use crate::Words;
use crate::art::cards::Content;
use crate::art::decks;
use afterglow_rules::games::whats_new::Picture;

pub fn content(picture: Picture) -> Content<'static> {
    let (deck, number) = picture.in_deck();
    decks::content(deck, number)
}

pub fn name(words: &Words, picture: Picture) -> String {
    let (deck, number) = picture.in_deck();
    decks::name(words, deck, number)
}

/// The names of these pictures, with commas between.
pub fn names(words: &Words, pictures: impl Iterator<Item = Picture>) -> String {
    Vec::from_iter(pictures.map(|picture| name(words, picture))).join(", ")
}
