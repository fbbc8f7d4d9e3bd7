//! Every deck on this device: those with pairs that are due, and then the latest.

use crate::art::{cards, decks};
use crate::our_decks::{OUR_DECKS, OurDeck};
use crate::parts::finder::{self, Finder};
use crate::parts::{self, Memo, deck_news};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Standings};
use afterglow_history::Deck;
use afterglow_history::import::ImportAs;
use afterglow_page::theme;
use afterglow_page::{Arrangement, Entry, Event, GroupKind, Page, Part, Row, TextLanguage};
use afterglow_rules::Value;

#[derive(Default)]
pub struct YourCards {
    standings: Memo<Standings>,
    finder: Finder,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Go(Place),
    Import,
    AddPhotos,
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
            Message::AddPhotos => return Some(super::add_photos::begin(app, None)),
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

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        self.standings.follow(app, (), || app.learning().standings());
        None
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, room, .. } = scene;
        let mut decks = app.history.recent_decks();
        decks.sort_by_key(|deck| self.standings.of(deck.id).is_none_or(|counts| counts.due == 0));
        let all = decks.len();
        decks.retain(|deck| self.finder.finds(deck.title()));

        let mut column = parts::transfer(scene);
        column.extend(Part::map_all(deck_news::view(scene), Message::News));
        column.extend(Part::map_all(self.finder.view(words, all, decks.len()), Message::Find));
        if all == 0 {
            column.push(words.text("no-decks").centred().into());
        } else {
            let shown = &decks[self.finder.pager.lines(decks.len())];
            let columns = if room.is_narrow() { 1 } else { 2 };
            let width = theme::column_width(room.size) / columns as f32;
            let entries = shown.iter().map(|deck| self.entry(scene, deck, width).into()).collect();
            column.push(Part::group("decks", GroupKind::Columns(columns), entries));
        }
        column.push(words.text("our-decks").quiet().centred().into());
        let ours = OUR_DECKS.iter().map(|deck| our_entry(scene, deck).into()).collect();
        column.push(Part::group("ours", GroupKind::Columns(OUR_DECKS.len()), ours));
        column.push(Row::single(words.button("import", Message::Import)).centred().into());
        let mut page = parts::titled_page(scene, t!(words, "your-cards"), Message::Back, column);
        let add = words.button("add-words", Message::Go(Place::AddWords(None, String::new())));
        let learn = self
            .standings
            .most_due()
            .map(|deck| words.button("game-learn", Message::Go(Place::Learn(deck))));
        let focus = learn
            .as_ref()
            .map(|learn| learn.id.clone())
            .or(decks.first().map(|deck| deck.id.to_string()));
        page.actions = learn
            .into_iter()
            .chain([add, words.button("add-photos", Message::AddPhotos)])
            .collect();
        page.actions[0].is_bright = true;
        page.focused_on(focus.unwrap_or("add-words".to_owned()))
    }
}

impl YourCards {
    fn entry(&self, Scene { words, .. }: Scene, deck: &Deck, width: f32) -> Entry<Message> {
        let counts = self.standings.of(deck.id).filter(|counts| counts.new < counts.all());
        let detail = counts
            .map_or_else(|| t!(words, "pairs-number", n = deck.count()), |it| words.known(it));
        let entry = Entry::line(
            deck.id.to_string(),
            words.title_of(deck),
            detail,
            Message::Go(Place::Deck(deck.id)),
        );
        parts::with_standing(
            words,
            entry.in_language(TextLanguage::Unknown),
            counts.unwrap_or_default(),
            width,
        )
    }
}

fn our_entry(Scene { words, .. }: Scene, deck: &'static OurDeck) -> Entry<Message> {
    let entry = Entry::new(
        deck.name,
        words.value("deck", Value::Name(deck.name)),
        Message::Go(Place::OurDeck(deck)),
    );
    entry.pictured(cards::alone(44.0, &decks::content(deck.pictures, 0)), Arrangement::Above)
}
