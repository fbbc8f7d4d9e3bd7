//! The offer of a name to someone who opened a shared code without one.

use super::NameField;
use crate::screen::Scene;
use afterglow_app::{App, Mode};
use afterglow_history::daily;
use afterglow_page::{Button, Field, Part};

#[derive(Default)]
pub struct NameOffer {
    field: NameField,
    is_declined: bool,
}

#[derive(Clone)]
pub enum NameOfferMessage {
    Type(String),
    Submit,
}

impl NameOffer {
    pub fn update(&mut self, app: &mut App, message: NameOfferMessage) {
        match message {
            NameOfferMessage::Type(text) => self.field.typed = text,
            NameOfferMessage::Submit if self.field.typed.trim().is_empty() => {
                self.is_declined = true
            }
            NameOfferMessage::Submit => _ = self.take_typed_name(app),
        }
    }

    /// Someone who typed a name and went straight on meant it. False if the name was refused.
    pub fn take_typed_name(&mut self, app: &mut App) -> bool {
        if self.field.typed.trim().is_empty() {
            return true;
        }
        let Some(name) = self.field.submit() else { return false };
        app.rename_player(app.player().id, name);
        true
    }

    pub fn view(&self, scene: Scene) -> Vec<Part<NameOfferMessage>> {
        if self.is_declined || !needs_name(scene.app) {
            return Vec::new();
        }
        let (words, typed) = (scene.words, &self.field.typed);
        let submit = t!(words, if typed.is_empty() { "no-name" } else { "save-name" });
        let submit = Button::new("save-name", submit, NameOfferMessage::Submit);
        let field =
            Field::new("name", t!(words, "name-offer"), typed, NameOfferMessage::Type, submit);
        self.field.view(words, field)
    }
}

fn needs_name(app: &App) -> bool {
    let Some(play) = app.play().filter(|play| play.mode() != Mode::Past) else { return false };
    let Some(challenge) = play.record().challenge else { return false };
    app.library().is_loaded()
        && app.player().name.is_empty()
        && daily::day_of(challenge, app.stamp().day()).is_none()
}
