//! What the cards of one game show, and what they are called.

use crate::Words;
use crate::art::cards::Content;
use crate::art::decks;
use afterglow_app::{App, Play};
use afterglow_history::Cards;
use afterglow_history::cards::{Pair, reading};
use afterglow_history::photos::{name_of_photo, photo_of};
use afterglow_page::Id;
use afterglow_rules::Value;
use afterglow_rules::games::pairs::{Card, Front, PHOTO_WITH, Pictures};

pub fn id(card: Card) -> Id {
    format!("card-{}", card.index())
}

/// A game's deck.
pub struct Fronts<'a> {
    pictures: Pictures,
    own: Option<&'a Cards>,
    /// What a player's own cards show, two for each pair. It is empty for a built-in deck.
    contents: Vec<Content<'a>>,
    /// Whether a named photo is paired with its name, and not with itself.
    is_with_names: bool,
}

impl<'a> Fronts<'a> {
    /// The deck of the game in `play`. Words are broken to fit a card no wider than `widest`.
    pub fn of(app: &'a App, play: &'a Play, pictures: Pictures, widest: f32) -> Self {
        let own = play.record().cards.as_ref();
        let is_with_names = play.setup().value(PHOTO_WITH) == Some(Value::Name("name"));
        let pairs = own.into_iter().flat_map(|own| &own.pairs);
        // A name that stands twice on the board would not say which photo it goes with.
        let has_own_name = |pair: &Pair| {
            let is_alike = |card: &&String| reading(card) == reading(&pair[1]);
            pairs.clone().flatten().filter(is_alike).count() == 1
        };
        let content = |pair: &'a Pair, side: usize| match photo_of(pair) {
            Some(id) if side == 0 || !is_with_names || !has_own_name(pair) => {
                let photo = app.photo(id).inspect(|photo| app.platform.prepare_photo(photo));
                Content::of_photo(app, photo, name_of_photo(pair))
            }
            _ => Content::of_text(
                &*app.platform,
                &pair[side],
                own.and_then(|own| own.language(side)),
                widest,
            ),
        };
        let contents =
            pairs.clone().flat_map(|pair| [0, 1].map(|side| content(pair, side))).collect();
        Self { pictures, own, contents, is_with_names }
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
        let Some(own) = self.own else { return decks::name(words, self.pictures, pair) };
        let sides = &own.pairs[usize::from(pair)];
        match self.contents[usize::from(2 * pair + side)] {
            // Where the name is the answer, it must not be given away.
            Content::Photo(..) if self.is_with_names => words.photo(None, pair.into()),
            // Photos of one person are told apart by their numbers.
            Content::Photo(_, Some(_))
                if own.pairs.iter().filter(|[_, back]| *back == sides[1]).count() > 1 =>
            {
                format!("{}, {}", sides[1], words.photo(None, pair.into()))
            }
            Content::Photo(..) => words.photo(name_of_photo(sides), pair.into()),
            _ => sides[usize::from(side)].clone(),
        }
    }
}
