//! The title, the game and the settings of a challenge that is being made.

use crate::parts::Refusal;
use crate::parts::setting_choice::{self, OtherValue};
use crate::place::Place;
use crate::screen::{Effect, Scene};
use afterglow_app::App;
use afterglow_history::{Cards, cards};
use afterglow_page::{self as page, Field, Part, Text};
use afterglow_rules::{Choice, Kind, Setup, Value, games};

const TITLE_FIELD: &str = "title";

pub struct ChallengeForm {
    pub setup: Setup,
    title: String,
    title_refusal: Refusal<()>,
    other_value: OtherValue,
}

#[derive(Clone)]
pub enum Message {
    Game(&'static Kind),
    Choose(&'static str, Value),
    TypeValue(String),
    SetValue,
    TypeTitle(String),
}

impl ChallengeForm {
    pub fn new(setup: Setup, title: String) -> Self {
        Self { setup, title, title_refusal: Refusal::default(), other_value: OtherValue::default() }
    }

    pub fn update(&mut self, app: &App, message: Message) -> Option<()> {
        match message {
            Message::Game(kind) if kind == self.setup.kind() => {}
            Message::Game(kind) => {
                self.setup = Setup::new(kind);
                self.other_value = OtherValue::default();
            }
            Message::Choose(key, value) => {
                self.setup = app.decks.choose(&app.history, self.shown_setup(), key, value)?;
                self.other_value = OtherValue::default();
            }
            Message::TypeValue(text) => self.other_value.typed = text,
            Message::SetValue => self.take_typed_value()?,
            Message::TypeTitle(text) => {
                self.title = text;
                self.title_refusal.clear();
            }
        }
        Some(())
    }

    /// Makes the challenge, of any own cards that were `picked`, and leads to its page by `open`, unless
    /// something typed is refused.
    pub fn make(
        &mut self,
        app: &mut App,
        picked: Option<Cards>,
        open: fn(Place) -> Effect,
    ) -> Option<Effect> {
        if cards::is_too_long_for_title(&self.title) {
            self.title_refusal.refuse(());
            return Some(Effect::Focus(TITLE_FIELD.into()));
        }
        if !self.other_value.typed.trim().is_empty() {
            self.take_typed_value()?;
        }
        let made = app.make_challenge(self.setup, picked, &std::mem::take(&mut self.title));
        Some(open(Place::Ranking(made)))
    }

    /// The title's field, with any refusal.
    pub fn title(&self, Scene { words, .. }: Scene) -> Vec<Part<Message>> {
        let label = t!(words, "challenge-title");
        let mut parts =
            vec![Field::new(TITLE_FIELD, label, &self.title, Message::TypeTitle, None).into()];
        parts.extend(self.title_refusal.text(TITLE_FIELD, |()| words.long_title()).map(Part::from));
        parts
    }

    /// The choice among all games.
    pub fn games(&self, Scene { words, .. }: Scene) -> Part<Message> {
        let mut game = page::Choice::new("game", t!(words, "game"));
        for kind in games::offered() {
            game.add(kind.name, words.game(kind), kind == self.setup.kind(), Message::Game(kind));
        }
        game.into()
    }

    /// Each of the game's settings but the one with the key `fixed`, and how much of a deck they take.
    pub fn settings(
        &self,
        Scene { app, words, .. }: Scene,
        fixed: Option<&str>,
    ) -> Vec<Part<Message>> {
        let (setup, mut parts) = (app.decks.playable(&app.history, self.shown_setup()), Vec::new());
        for choice in
            app.decks.choices(&app.history, setup).iter().filter(|it| Some(it.setting.key) != fixed)
        {
            parts.push(setting_choice::view(words, choice, Message::Choose));
            if choice.needs_field() {
                parts.extend(self.other_value.view(
                    words,
                    choice,
                    Message::TypeValue,
                    Message::SetValue,
                ));
            }
        }
        if let Some((deck, (_, dealt))) =
            app.decks.of_setup(&app.history, setup).zip(setup.own_cards())
            && dealt < deck.count()
        {
            let remark = t!(words, "challenge-takes-some", n = dealt, of = deck.count());
            parts.push(Text::new("takes-some", remark).quiet().announced().into());
        }
        parts
    }

    /// The setting whose value can be typed, if the game has one.
    fn typed_setting(&self) -> Option<Choice> {
        self.setup.choices().into_iter().find(Choice::needs_field)
    }

    /// The settings to show. A typed value counts as chosen at once, since Make a code will use it.
    fn shown_setup(&self) -> Setup {
        let with_typed = self.typed_setting().and_then(|choice| {
            self.setup.choose(choice.setting.key, self.other_value.value(&choice)?).ok()
        });
        with_typed.unwrap_or(self.setup)
    }

    /// Puts the typed value into the settings; `None` if it is refused.
    fn take_typed_value(&mut self) -> Option<()> {
        let choice = self.typed_setting()?;
        self.setup =
            self.setup.choose(choice.setting.key, self.other_value.submit(&choice)?).ok()?;
        Some(())
    }
}
