//! Every deck on this device, the latest first.

use super::finder::{self, Finder};
use crate::parts::{self, deck_news};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::Deck;
use afterglow_history::import::ImportAs;
use afterglow_page::{Entry, Event, GroupKind, Page, Part, TextLanguage};

#[derive(Default)]
pub struct YourCards {
    finder: Finder,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Go(Place),
    Import,
    Find(finder::Message),
    News(deck_news::Message),
}

impl Screen for YourCards {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return Some(Effect::Back),
            Message::Go(place) => return Some(Effect::Go(place)),
            Message::Import => app.transfers.import(&app.history, ImportAs::History),
            Message::Find(message) => self.finder.update(message),
            Message::News(message) => deck_news::update(app, message),
        }
        None
    }

    fn message_for(&self, event: &Event, _: Scene) -> Option<Message> {
        let Event::Paste(text) = event else { return None };
        Some(Message::Go(
            Place::of_link(text).unwrap_or_else(|| Place::AddWords(None, text.clone())),
        ))
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, room, .. } = scene;
        let mut decks = app.history.recent_decks();
        let all = decks.len();
        decks.retain(|deck| self.finder.finds(deck.title()));

        let mut column = parts::transfer(scene);
        column.extend(Part::map_all(deck_news::view(scene), Message::News));
        column.extend(Part::map_all(self.finder.view(words, all, decks.len()), Message::Find));
        if all == 0 {
            column.push(words.text("no-decks").centred().into());
        } else {
            let shown = &decks[self.finder.pager.lines(decks.len())];
            let entries = shown.iter().map(|deck| entry(scene, deck).into()).collect();
            let columns = if room.is_narrow() { 1 } else { 2 };
            column.push(Part::group("decks", GroupKind::Columns(columns), entries));
        }
        let mut page = parts::titled_page(scene, t!(words, "your-cards"), Message::Back, column);
        let add = words.button("add-words", Message::Go(Place::AddWords(None, String::new())));
        page.actions = vec![add.bright(), words.button("import", Message::Import)];
        page.focused_on(decks.first().map_or("add-words".to_owned(), |deck| deck.id.to_string()))
    }
}

fn entry(Scene { words, .. }: Scene, deck: &Deck) -> Entry<Message> {
    let (count, open) =
        (t!(words, "pairs-number", n = deck.count()), Message::Go(Place::Deck(deck.id)));
    Entry::line(deck.id.to_string(), words.title_of(deck), count, open)
        .in_language(TextLanguage::Unknown)
}
