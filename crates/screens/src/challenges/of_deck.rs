//! Making a challenge from a deck: a Quiz, or a game of Pairs.

use super::choose_pairs::{self, Picking};
use super::form::{self, ChallengeForm};
use crate::parts::{self, setting_choice};
use crate::place::{Address, Section};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::learning::{can_be_asked, can_be_typed};
use afterglow_history::{Cards, Deck, Id};
use afterglow_page::{Choice, Page, Part};
use afterglow_rules::games::asking::{AskingSetup, BY, QUIZ};
use afterglow_rules::{Setup, Value, games};

pub struct NewChallenge {
    deck: Id,
    form: ChallengeForm,
    picking: Picking,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Make,
    /// Takes these settings, which may be another game's.
    Set(Setup),
    Form(form::Message),
    Pick(choose_pairs::Message),
}

impl NewChallenge {
    /// Opens with the first game that the deck allows. `None` if it allows none.
    pub fn new(app: &App, id: Id) -> Option<Self> {
        let deck = app.history.decks().get(id)?;
        let form = ChallengeForm::new(*games_of(app, deck).first()?, deck.title().to_owned());
        Some(Self { deck: id, form, picking: Picking::new(deck) })
    }

    /// The Quiz as it would be made of these cards, if a Quiz is chosen. Answers that can't be typed
    /// are chosen.
    fn quiz(&self, cards: &Cards) -> Option<AskingSetup> {
        let chosen = AskingSetup::of(self.form.setup)?;
        let is_by_choosing = chosen.is_by_choosing || !has_typable_answers(cards, chosen);
        let asked_side = if cards.has_photos() { 0 } else { chosen.asked_side };
        Some(AskingSetup { pairs: cards.pairs.len(), asked_side, is_by_choosing, ..chosen })
    }

    /// The Quiz's settings, if a Quiz is chosen.
    fn quiz_settings(&self, Scene { words, .. }: Scene, deck: &Deck) -> Option<Vec<Part<Message>>> {
        let (cards, chosen) = (self.picking.cards(deck), AskingSetup::of(self.form.setup)?);
        let turn = |asked_side| {
            Message::Set(
                AskingSetup { asked_side, ..chosen }.as_quiz(deck.key).unwrap_or(self.form.setup),
            )
        };
        let by = self.form.setup.choices().into_iter().find(|choice| choice.setting.key == BY)?;
        let by = setting_choice::view(words, &by, form::Message::Choose).map(Message::Form);
        let by = if has_typable_answers(&cards, chosen) {
            by
        } else {
            words.text("quiz-only-choosing").quiet().into()
        };
        Some(
            [by].into_iter()
                .chain(parts::direction_choice(words, deck, chosen.asked_side, turn))
                .collect(),
        )
    }
}

/// The games that this deck allows, as they are first offered: a Quiz, and Pairs on its largest board.
fn games_of(app: &App, deck: &Deck) -> Vec<Setup> {
    let (kind, keys) = games::with_own_cards();
    let pairs = app.decks.choose(&app.history, Setup::new(kind), keys.deck, Value::Own(deck.key));
    let quiz = Setup::new(&QUIZ)
        .with_own_cards(deck.key, 1)
        .filter(|_| deck.pairs().any(|(_, pair)| can_be_asked(pair)));
    quiz.into_iter().chain(pairs.filter(|setup| setup.own_cards().is_some())).collect()
}

fn has_typable_answers(cards: &Cards, quiz: AskingSetup) -> bool {
    cards.pairs.iter().all(|pair| can_be_typed(&pair[1 - quiz.asked_side]))
}

impl Screen for NewChallenge {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return Some(Effect::Back),
            Message::Make => {
                let deck = app.history.decks().get(self.deck)?;
                let cards = self.picking.cards(deck);
                let Some(quiz) = self.quiz(&cards) else {
                    return self.form.make(app, None, Effect::Replace);
                };
                let Some(setup) = quiz.as_quiz(deck.key) else {
                    return Some(Effect::Refuse("quiz-is-empty"));
                };
                self.form.setup = setup;
                return self.form.make(app, Some(cards), Effect::Replace);
            }
            Message::Set(setup) => self.form.setup = setup,
            Message::Form(message) => self.form.update(app, message)?,
            Message::Pick(message) => return self.picking.update(message),
        }
        None
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        app.history.decks().get(self.deck).is_none().then_some(Effect::Back)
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
        let (Scene { app, words, .. }, (_, keys)) = (scene, games::with_own_cards());
        let mut column = Vec::new();
        if let Some(deck) = app.history.decks().get(self.deck) {
            let mut game = Choice::new("game", t!(words, "game"));
            for setup in games_of(app, deck) {
                let is_chosen = setup.kind() == self.form.setup.kind();
                let choose = Message::Set(if is_chosen { self.form.setup } else { setup });
                game.add(setup.kind().name, words.game(setup.kind()), is_chosen, choose);
            }
            let mut card = Part::map_all(self.form.title(scene), Message::Form);
            card.extend((game.options.len() > 1).then(|| game.into()));
            if let Some(settings) = self.quiz_settings(scene, deck) {
                card.extend(settings);
                column = Part::map_all(self.picking.view(scene, deck), Message::Pick);
            } else {
                card.extend(Part::map_all(
                    self.form.settings(scene, Some(keys.deck)),
                    Message::Form,
                ));
            }
            column.insert(0, Part::card("make", card));
        }
        let mut page =
            parts::titled_page(scene, t!(words, "make-challenge"), Message::Back, column);
        page.actions = vec![words.button("make-code", Message::Make).bright()];
        page.focused_on("make-code")
    }
}
