//! The settings of the game on Ready, one press away from its board.

use crate::parts::gentle;
use crate::parts::setting_choice::{self, OtherValue};
use crate::screen::Scene;
use afterglow_app::App;
use afterglow_page::{Id, Part, Text};
use afterglow_rules::{Choice, Value};

#[derive(Default)]
pub struct Options {
    other: OtherValue,
}

#[derive(Clone)]
pub enum Message {
    Choose(&'static str, Value),
    Type(String),
    Set,
    Gentle(bool),
}

impl Options {
    pub fn update(&mut self, app: &mut App, message: Message) {
        // The choices on the screen come from the app, so a refusal would show there.
        match message {
            Message::Choose(key, value) => _ = app.choose(key, value),
            Message::Gentle(is_on) => app.switch_gentle(is_on),
            Message::Type(text) => self.other.typed = text,
            Message::Set => {
                if let Some(choice) = app.choices().into_iter().find(Choice::needs_field)
                    && let Some(value) = self.other.submit(&choice)
                {
                    _ = app.choose(choice.setting.key, value);
                }
            }
        }
    }

    /// Takes a value that was typed and not set, as Start does. False if it was refused.
    pub fn settle(&mut self, app: &mut App) -> bool {
        if !self.other.typed.trim().is_empty() {
            self.update(app, Message::Set);
        }
        self.other.typed.trim().is_empty()
    }

    /// A card for each setting but the deck and one for Gentle, and the option on which the focus begins.
    pub fn view(&self, scene: Scene) -> (Vec<Part<Message>>, Option<Id>) {
        let Scene { app, words, .. } = scene;
        let (mut cards, mut focus) = (Vec::new(), None);
        let deck = app.play().and_then(|play| play.setup().kind().own_cards).map(|keys| keys.deck);
        for choice in app.choices().into_iter().filter(|choice| Some(choice.setting.key) != deck) {
            let key = choice.setting.key;
            focus = focus.or(choice.shown.first().map(|value| format!("{key}-{value}")));
            let mut card = vec![setting_choice::view(words, &choice, Message::Choose)];
            if let Some(about) = words.about_setting(key) {
                card.push(Text::new(format!("{key}-about"), about).small().into());
            }
            if choice.needs_field() {
                card.extend(self.other.view(words, &choice, Message::Type, Message::Set));
            }
            cards.push(Part::card(format!("{key}-card"), card));
        }
        cards.push(gentle::switch(scene, Message::Gentle));
        (cards, focus.or(Some("gentle-on".into())))
    }
}
