//! What the cards show in a deck that is no player's own.

use super::cards::Content;
use crate::Words;
use crate::our_decks::OurDeck;
use afterglow_rules::games::pairs::Pictures;
use afterglow_rules::games::shapes::Object;

/// What the pair with this number shows.
pub fn content(pictures: Pictures, pair: u8) -> Content<'static> {
    match OurDeck::of(pictures) {
        Some(deck) => Content::Emoji(deck.emoji().nth(pair.into()).unwrap_or_default()),
        None => Content::Object(Object::ALL[usize::from(pair)]),
    }
}

/// The name of the picture on the pair with this number.
pub fn name(words: &Words, pictures: Pictures, pair: u8) -> String {
    match OurDeck::of(pictures) {
        Some(deck) => deck.names(words.tag()).nth(pair.into()).unwrap_or_default().to_owned(),
        None => words.object(Object::ALL[usize::from(pair)]),
    }
}
