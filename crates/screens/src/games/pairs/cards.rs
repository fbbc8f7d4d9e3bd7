//! What the cards of one game show, and what they are called.

use crate::Words;
use crate::art::cards::Content;
use crate::art::decks;
use afterglow_app::{App, Play};
use afterglow_history::Cards;
use afterglow_page::Id;
use afterglow_rules::games::pairs::{Card, Front, Pictures};

pub fn id(card: Card) -> Id {
    format!("card-{}", card.index())
}

/// A game's deck.
pub struct Fronts<'a> {
    pictures: Pictures,
    own: Option<&'a Cards>,
    /// What a player's own cards show, two for each pair. It is empty for a built-in deck.
    contents: Vec<Content<'a>>,
}

impl<'a> Fronts<'a> {
    /// The deck of the game in `play`. Words are broken to fit a card no wider than `widest`.
    pub fn of(app: &'a App, play: &'a Play, pictures: Pictures, widest: f32) -> Self {
        let own = play.record().cards.as_ref();
        let sides = |own: &'a Cards| {
            own.pairs
                .iter()
                .flat_map(move |pair| [0, 1].map(|side| (&pair[side], own.language(side))))
        };
        let content = |(text, language): (&'a String, _)| {
            Content::of_text(&*app.platform, text, language, widest)
        };
        let contents = own.into_iter().flat_map(sides).map(content).collect();
        Self { pictures, own, contents }
    }

    /// All that is on own cards, in an order that tells nothing of the deal.
    pub fn own_contents(&self) -> &[Content<'a>] {
        &self.contents
    }

    /// What a card with this front shows.
    pub fn content(&self, Front { pair, side }: Front) -> Content<'a> {
        let own = self.contents.get(usize::from(2 * pair + side));
        own.cloned().unwrap_or_else(|| decks::content(self.pictures, pair))
    }

    pub fn name(&self, words: &Words, Front { pair, side }: Front) -> String {
        match self.own {
            Some(own) => own.pairs[usize::from(pair)][usize::from(side)].clone(),
            None => decks::name(words, self.pictures, pair),
        }
    }
}
