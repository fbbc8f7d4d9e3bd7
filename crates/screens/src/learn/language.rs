//! The language in which one of Afterglow's own decks is to be learnt.

use crate::our_decks::OurDeck;
use crate::parts;
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use crate::words::{LANGUAGES, Language};
use afterglow_app::App;
use afterglow_history::Deck;
use afterglow_page::{Entry, GroupKind, Page, Part, TextLanguage};
use afterglow_rules::Value;

pub struct ChooseLanguage(pub &'static OurDeck);

#[derive(Clone)]
pub enum Message {
    Back,
    Learn(Box<Deck>),
}

impl Screen for ChooseLanguage {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        let Message::Learn(deck) = message else { return Some(Effect::Back) };
        let id = deck.id;
        if app.history.decks().get(id).is_none() {
            app.history.keep_deck(*deck);
        }
        Some(Effect::Replace(Place::Learn(id)))
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let (words, title) = (scene.words, scene.words.value("deck", Value::Name(self.0.name)));
        let entry = |language: &Language| {
            let deck = self.0.to_learn(language, format!("{title} · {}", language.name));
            let samples = Vec::from_iter(self.0.names(language.tag).take(3)).join(", ");
            let entry =
                Entry::new(language.tag, language.name.into(), Message::Learn(Box::new(deck)));
            Entry { detail: format!("{samples}…"), ..entry }
                .in_language(TextLanguage::own(Some(language.tag)))
                .into()
        };
        let columns = if scene.room.is_narrow() { 1 } else { 2 };
        let column = vec![
            words.text("which-language").heading().centred().into(),
            Part::group(
                "languages",
                GroupKind::Columns(columns),
                LANGUAGES.iter().map(entry).collect(),
            ),
        ];
        parts::titled_page(scene, title, Message::Back, column).focused_on("which-language")
    }
}
