//! What Ready says and asks about who is about to play.

use crate::occasions::WhoIsNamed;
use crate::parts::{NameField, who};
use crate::place::{Asking, Place};
use crate::screen::{Effect, Scene};
use afterglow_app::{App, NameAnswer};
use afterglow_page::{Button, Part, Row};
use std::ops::ControlFlow;

pub struct WhoPlays {
    named: WhoIsNamed,
    name: NameField,
    has_declined_name: bool,
}

#[derive(Clone)]
pub enum Message {
    Type(String),
    Submit,
    SomeoneElse,
    CopyResult,
}

impl WhoPlays {
    pub fn new(named: WhoIsNamed) -> Self {
        Self { named, name: NameField::default(), has_declined_name: false }
    }
    pub fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Type(text) => self.name.typed = text,
            Message::Submit if self.name.is_blank() => self.has_declined_name = true,
            Message::Submit => return self.take_typed_name(app).break_value()?,
            Message::SomeoneElse => return Some(Effect::Go(Place::Who(Asking::Someone))),
            Message::CopyResult => {
                if let ControlFlow::Break(effect) = self.take_typed_name(app) {
                    return effect;
                }
                return Some(Effect::CopyResult);
            }
        }
        None
    }

    /// The button for someone who left a result before handing it in, and has opened its challenge again.
    pub fn copy_button(&self, Scene { app, words, .. }: Scene) -> Option<Button<Message>> {
        let button = || words.button("copy-result", Message::CopyResult);
        (self.named == WhoIsNamed::ForHandingIn && app.hand_in.has_earlier_try()).then(button)
    }

    /// Takes a name that was typed and not saved, since whoever goes straight on meant it. Breaks
    /// if the name is refused or raises a question.
    pub fn take_typed_name(&mut self, app: &mut App) -> ControlFlow<Option<Effect>> {
        if self.name.is_blank() || !self.offers_name(app) {
            return ControlFlow::Continue(());
        }
        let Some(name) = self.name.name() else { return ControlFlow::Break(None) };
        let App { players, history, settings, .. } = app;
        match players.take_name(history, settings, &name, NameAnswer::None, None) {
            Ok(()) => ControlFlow::Continue(()),
            Err(question) => {
                ControlFlow::Break(Some(Effect::Go(Place::Who(Asking::About(name, question)))))
            }
        }
    }

    /// The field for a name, or the line that says who is playing.
    pub fn view(&self, scene: Scene) -> Vec<Part<Message>> {
        let Scene { app, words, .. } = scene;
        match self.named {
            WhoIsNamed::Never => return Vec::new(),
            WhoIsNamed::Always => return vec![who::playing_as(scene).centred().announced().into()],
            _ if self.offers_name(app) => {
                return self.name.offer(words, Message::Type, Message::Submit);
            }
            WhoIsNamed::ForHandingIn if !app.player().name.is_empty() => {}
            _ if app.players.is_device_shared(&app.history) => {}
            _ => return Vec::new(),
        }
        let button = words.button("someone-else", Message::SomeoneElse);
        vec![Row::single(button).led_by(vec![who::playing_as(scene).announced()]).into()]
    }

    fn offers_name(&self, app: &App) -> bool {
        let is_unnamed = app.history.is_loaded() && app.player().name.is_empty();
        self.named == WhoIsNamed::ForHandingIn && is_unnamed && !self.has_declined_name
    }
}
