//! One setting of the game on Ready, whose board leaves no room for it.

use crate::parts::setting_choice::{self, OtherValue};
use crate::parts::titled_page;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_page::{Page, Part, Text};
use afterglow_rules::{Choice, Value};

pub struct GameSetting {
    key: &'static str,
    other: OtherValue,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Choose(&'static str, Value),
    Type(String),
    Set,
}

impl GameSetting {
    pub fn new(key: &'static str) -> Self {
        Self { key, other: OtherValue::default() }
    }

    fn choice(&self, app: &App) -> Option<Choice> {
        app.choices().into_iter().find(|choice| choice.setting.key == self.key)
    }
}

impl Screen for GameSetting {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => Some(Effect::Back),
            Message::Choose(key, value) => {
                app.choose(key, value).ok()?;
                Some(Effect::Back)
            }
            Message::Type(text) => {
                self.other.typed = text;
                None
            }
            Message::Set => {
                let value = self.other.submit(&self.choice(app)?)?;
                self.update(app, Message::Choose(self.key, value))
            }
        }
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        if self.choice(app).is_none() { Some(Effect::Back) } else { None }
    }

    fn view(&self, scene: Scene) -> Page {
        let words = scene.words;
        let mut card = vec![Text::new("about", t!(words, &format!("{}-about", self.key))).into()];
        if let Some(choice) = self.choice(scene.app) {
            card.push(setting_choice::view(words, &choice, Message::Choose).into());
            if OtherValue::is_needed(&choice) {
                card.extend(self.other.view(words, &choice, Message::Type, Message::Set));
            }
        }
        titled_page(
            scene,
            words.setting(self.key),
            Message::Back,
            vec![Part::card("setting", card)],
        )
    }
}
