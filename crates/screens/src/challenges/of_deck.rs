//! Making a challenge from a deck.

use super::form::{self, ChallengeForm};
use crate::parts;
use crate::place::{Address, Section};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::Id;
use afterglow_page::{Page, Part};
use afterglow_rules::{Setup, Value, games};

pub struct NewChallenge {
    form: ChallengeForm,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Make,
    Form(form::Message),
}

impl NewChallenge {
    /// Opens with the largest board that the deck fills, face down. `None` if it fills none.
    pub fn new(app: &App, deck: Id) -> Option<Self> {
        let (deck, (kind, keys)) = (app.history.decks().get(deck)?, games::with_own_cards());
        let setup =
            app.decks.choose(&app.history, Setup::new(kind), keys.deck, Value::Own(deck.key))?;
        setup.own_cards().map(|_| Self { form: ChallengeForm::new(setup, deck.title().to_owned()) })
    }
}

impl Screen for NewChallenge {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => Some(Effect::Back),
            Message::Make => self.form.make(app, Effect::Replace),
            Message::Form(message) => self.form.update(app, message).and(None),
        }
    }

    fn tell_address(&self, address: &mut Address) {
        address.section = Some(Section::Details(self.form.setup));
    }

    fn show(&mut self, _: &App, section: Section) {
        if let Section::Details(setup) = section {
            self.form.setup = setup.in_effect();
        }
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let (words, (_, keys)) = (scene.words, games::with_own_cards());
        let card = [self.form.title(scene), self.form.settings(scene, Some(keys.deck))].concat();
        let column = vec![Part::card("make", card).map(Message::Form)];
        let mut page =
            parts::titled_page(scene, t!(words, "make-challenge"), Message::Back, column);
        page.actions = vec![words.button("make-code", Message::Make).bright()];
        page.focused_on("make-code")
    }
}
