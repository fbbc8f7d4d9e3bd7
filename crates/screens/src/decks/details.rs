//! A deck's title, and the language of each of its sides.

use crate::parts::{self, Refusal, setting_choice};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Draft};
use afterglow_history::cards::{self, languages};
use afterglow_history::photos::PhotoId;
use afterglow_history::{Deck, Id};
use afterglow_page::{Choice, Entry, Field, Page, Part, TextLanguage};

const TITLE: &str = "title";
const LABELS: [&str; 2] = ["language-of-front", "language-of-back"];

pub struct DeckDetails {
    deck: Id,
    title: String,
    refusal: Refusal<()>,
    /// The side whose languages are on offer, while one is being chosen.
    choosing: Option<usize>,
}

#[derive(Clone)]
pub enum Message {
    Done,
    Type(String),
    Offer(usize),
    Choose(usize, &'static str),
}

impl DeckDetails {
    /// Opens with the title that was last typed, or else with the deck's. `None` if the deck has gone.
    pub fn new(app: &App, deck: Id) -> Option<Self> {
        let typed =
            app.drafts.get(&app.settings, &draft_key(deck)).map(|draft| draft.fields[0].clone());
        let title = typed.unwrap_or(app.history.decks().get(deck)?.title().to_owned());
        Some(Self { deck, title, refusal: Refusal::default(), choosing: None })
    }

    /// One side's language, or while that is being chosen, all that are on offer.
    fn language(
        &self,
        Scene { words, room, .. }: Scene,
        deck: &Deck,
        side: usize,
    ) -> Part<Message> {
        let mut texts = deck.pairs().map(|(_, pair)| &pair[side]);
        let text = texts.find(|text| PhotoId::of_side(text).is_none());
        let sample = text.map_or_else(|| t!(words, "photo"), |text| cards::shortened(text, 24));
        let label = t!(words, LABELS[side], card = sample);
        let (chosen, none) = (&deck.languages()[side], t!(words, "no-language"));
        if self.choosing != Some(side) {
            let offered =
                languages::all().find(|(tag, _)| tag == chosen).map(|(_, name)| name.to_owned());
            let name = offered.unwrap_or(if chosen.is_empty() { none } else { chosen.clone() });
            return Entry::line(LABELS[side], label, name, Message::Offer(side)).into();
        }
        let mut choice = Choice::new("language", label);
        choice.add("", none, chosen.is_empty(), Message::Choose(side, ""));
        for (tag, name) in languages::all() {
            choice.add(tag, name.to_owned(), tag == chosen, Message::Choose(side, tag));
            choice
                .options
                .last_mut()
                .into_iter()
                .for_each(|it| it.language = TextLanguage::own(Some(tag)));
        }
        let columns = (room.card_width() / (140.0 * room.text_scale)).max(1.0) as usize;
        Part::card("languages", vec![setting_choice::as_keypad(choice, columns)])
    }
}

impl Screen for DeckDetails {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Done => return self.back(app),
            Message::Type(title) => {
                let draft = Draft { fields: [title.clone(), String::new()], ..Draft::default() };
                app.drafts.put(&mut app.settings, &draft_key(self.deck), Some(draft));
                self.title = title;
                self.refusal.clear();
            }
            Message::Offer(side) => {
                self.choosing = Some(side);
                let chosen = &app.history.decks().get(self.deck)?.languages()[side];
                return Some(Effect::Focus(format!("language-{chosen}")));
            }
            Message::Choose(side, tag) => {
                self.choosing = None;
                app.history.edit_deck(self.deck, |deck, now| deck.name_language(side, tag, now));
                return Some(Effect::Focus(LABELS[side].into()));
            }
        }
        None
    }

    /// Any way out keeps the title as typed. An empty one leaves the deck's as it was.
    fn back(&mut self, app: &mut App) -> Option<Effect> {
        if cards::is_too_long_for_title(&self.title) {
            self.refusal.refuse(());
            return Some(Effect::Focus(TITLE.into()));
        }
        let title = cards::tidy_title(&self.title);
        if !title.is_empty()
            && app.history.decks().get(self.deck).is_some_and(|it| it.title() != title)
        {
            app.history.edit_deck(self.deck, |deck, now| deck.retitle(title, now));
        }
        app.drafts.mark_used(&draft_key(self.deck));
        Some(Effect::Back)
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, .. } = scene;
        let field = Field::new(TITLE, t!(words, "deck-title"), &self.title, Message::Type, None);
        let mut card = vec![field.submitted_by("done").into()];
        card.extend(self.refusal.text(TITLE, |()| words.long_title()).map(Part::from));
        let mut column = vec![Part::card("title-card", card)];
        if let Some(deck) = app.history.decks().get(self.deck) {
            column.extend([0, 1].map(|side| self.language(scene, deck, side)));
        }
        let mut page = parts::titled_page(scene, t!(words, "deck-details"), Message::Done, column);
        page.actions = vec![words.button("done", Message::Done).bright()];
        parts::focused_on_field(scene, page, TITLE)
    }
}

fn draft_key(deck: Id) -> String {
    format!("title {deck}")
}
