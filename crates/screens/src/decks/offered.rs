//! A deck that came as a link. Nothing is stored or changed until the player asks.

use crate::parts::finder::{self, Finder};
use crate::parts::{self, Memo, pair_table};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::cards::{Pair, line_of};
use afterglow_history::{Deck, Difference};
use afterglow_page::{Button, GroupKind, Page, Part, TableLine, Text};

pub struct OfferedDeck {
    deck: Deck,
    /// What the link would change, if its deck is kept here already.
    update: Memo<Option<Difference>>,
    finder: Finder,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Take,
    OpenAsItIs,
    Find(finder::Message),
}

impl OfferedDeck {
    pub fn new(deck: Deck) -> Self {
        Self { deck, update: Memo::default(), finder: Finder::default() }
    }

    /// The pairs to show, each with a remark on what would become of it.
    fn pairs(&self, Scene { words, .. }: Scene) -> Vec<(&Pair, String)> {
        let Some(Difference { added, corrected, removed, .. }) = &*self.update else {
            return self.deck.pairs().map(|(_, pair)| (pair, String::new())).collect();
        };
        let (is_new, is_removed) = (t!(words, "update-adds"), t!(words, "update-removes"));
        let corrected =
            corrected.iter().map(|(was, is)| (is, t!(words, "update-was", pair = line_of(was))));
        let removed = removed.iter().map(|pair| (pair, is_removed.clone()));
        corrected.chain(removed).chain(added.iter().map(|pair| (pair, is_new.clone()))).collect()
    }

    fn lead(&self, Scene { words, .. }: Scene) -> Part<Message> {
        let (heading, about) = match &*self.update {
            None => (t!(words, "pairs-number", n = self.deck.count()), t!(words, "keep-about")),
            Some(difference) => (t!(words, "update-heading"), words.difference(difference)),
        };
        let texts = vec![
            Text::new("offer", heading).heading().announced().into(),
            Text::new("offer-about", about).quiet().announced().into(),
        ];
        Part::card("lead", vec![Part::group("texts", GroupKind::Close, texts)])
    }
}

impl Screen for OfferedDeck {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return Some(Effect::Back),
            Message::Take => app.history.keep_deck(self.deck.clone()),
            Message::OpenAsItIs => return Some(Effect::Replace(Place::Deck(self.deck.id))),
            Message::Find(message) => self.finder.update(message),
        }
        None
    }

    /// Goes on to the deck's own page once the link has nothing to add.
    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        self.update.follow(app, (), || {
            let kept = app.history.decks().get(self.deck.id)?;
            Some(kept.clone().merged(self.deck.clone()).difference_from(kept))
        });
        self.update.as_ref()?.is_none().then_some(Effect::Replace(Place::Deck(self.deck.id)))
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let (words, mut pairs) = (scene.words, self.pairs(scene));
        let (all, languages) = (pairs.len(), pair_table::languages(self.deck.languages()));
        pairs.retain(|(pair, _)| pair.iter().any(|side| self.finder.finds(side)));
        let line = |place: usize| {
            let (pair, remark) = &pairs[place];
            let mut line =
                pair_table::line(scene.app, format!("pair-{place}"), pair, &languages, None);
            line.cells[0].remark.clone_from(remark);
            let name =
                if remark.is_empty() { line.name } else { format!("{}, {remark}", line.name) };
            TableLine { name, ..line }
        };
        let lines = Vec::from_iter(self.finder.pager.lines_of_table(scene, pairs.len()).map(line));

        let mut column = vec![self.lead(scene)];
        column.extend(Part::map_all(self.finder.view(words, all, pairs.len()), Message::Find));
        column.extend((!lines.is_empty()).then(|| Part::Table(pair_table::table("pairs", lines))));
        let mut page = parts::titled_page(scene, words.title_of(&self.deck), Message::Back, column);
        let take = if self.update.is_some() { "update-deck" } else { "keep" };
        page.actions.push(words.button(take, Message::Take).bright());
        page.actions.extend(
            self.update
                .is_some()
                .then(|| Button::new("as-it-is", t!(words, "keep-later"), Message::OpenAsItIs)),
        );
        page.focused_on(take)
    }
}
