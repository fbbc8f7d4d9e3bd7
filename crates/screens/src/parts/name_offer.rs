//! The offer of a name to someone who opened a shared code, or hands a result in, without one.

use super::NameField;
use crate::screen::Scene;
use afterglow_app::{App, Mode};
use afterglow_history::daily;
use afterglow_page::{Button, Field, Part};
use afterglow_rules::Status;
use std::cell::OnceCell;

#[derive(Default)]
pub struct NameOffer {
    field: NameField,
    /// Whether a result is about to be handed in, for which even a daily game asks.
    is_called_for: bool,
    is_declined: bool,
    /// Whether the challenge is no daily one. Finding out tries two years of days, so it is kept.
    is_set: OnceCell<bool>,
}

#[derive(Clone)]
pub enum NameOfferMessage {
    Type(String),
    Submit,
}

impl NameOffer {
    /// The key of its field.
    pub const FIELD: &str = "name";

    pub fn update(&mut self, app: &mut App, message: NameOfferMessage) {
        match message {
            NameOfferMessage::Type(text) => self.field.typed = text,
            NameOfferMessage::Submit if self.field.typed.trim().is_empty() => self.decline(),
            NameOfferMessage::Submit => _ = self.take_typed_name(app),
        }
    }

    pub fn decline(&mut self) {
        self.is_declined = true;
    }

    /// Makes the offer for any game. Says whether there is then something to answer.
    pub fn call_for(&mut self, app: &App) -> bool {
        self.is_called_for = true;
        self.is_shown(app)
    }

    /// Someone who typed a name and went straight on meant it. False if the name was refused.
    pub fn take_typed_name(&mut self, app: &mut App) -> bool {
        if self.field.typed.trim().is_empty() || !self.is_shown(app) {
            return true;
        }
        let Some(name) = self.field.submit() else { return false };
        app.rename_player(app.player().id, name);
        true
    }

    pub fn is_shown(&self, app: &App) -> bool {
        let (Some(play), player) = (app.play(), app.player()) else { return false };
        let is_theirs = play.status() == Status::Ready || play.record().player.id == player.id;
        if self.is_declined || !app.library().is_loaded() || !player.name.is_empty() || !is_theirs {
            return false;
        }
        let is_set = |challenge| {
            *self.is_set.get_or_init(|| daily::day_of(challenge, app.stamp().day()).is_none())
        };
        self.is_called_for
            || play.mode() != Mode::Past && play.record().challenge.is_some_and(is_set)
    }

    pub fn view(&self, scene: Scene) -> Vec<Part> {
        if !self.is_shown(scene.app) {
            return Vec::new();
        }
        let (words, typed) = (scene.words, &self.field.typed);
        let submit = t!(words, if typed.is_empty() { "no-name" } else { "save-name" });
        let submit = Button::new("save-name", submit, NameOfferMessage::Submit);
        let label = t!(words, "name-offer");
        self.field
            .view(words, Field::new(Self::FIELD, label, typed, NameOfferMessage::Type, submit))
    }
}
