//! Taking results in, as text or as files.

mod outcome;

use crate::Words;
use crate::parts::{self, Memo, Refusal};
use crate::place::Place;
use crate::screen::{Effect, Scene};
use afterglow_app::{App, Transfer};
use afterglow_history::hand_in::{Search, TextFault};
use afterglow_history::import::ImportAs;
use afterglow_page::{Button, Field, FieldKind, Part, Text};
use afterglow_rules::Challenge;
use outcome::{OtherChallenge, Outcome};

const FIELD: &str = "pasted";
/// A pasted text of more bytes than this is read at once, and not kept in the field.
const LONGEST_IN_FIELD: usize = 2000;
const PASTE: &str = "paste-results";

#[derive(Default)]
pub struct Intake {
    /// The challenge that results are expected for, if there is only one.
    challenge: Option<Challenge>,
    /// What is in the field, while that is open.
    pasted: Option<String>,
    refusal: Refusal<TextFault>,
    /// How the latest paste or import went.
    outcome: Option<Outcome>,
    /// The new games that belong to other challenges.
    others: Memo<Vec<OtherChallenge>>,
    shows_details: bool,
    times: u32,
}

#[derive(Clone)]
pub enum Message {
    OpenField,
    Type(String),
    Submit,
    /// Text was pasted while the field did not have the focus.
    Pasted(String),
    Import,
    Outcome(outcome::Message),
}

impl Intake {
    pub fn for_one(challenge: Challenge) -> Self {
        Self { challenge: Some(challenge), ..Self::default() }
    }

    pub fn buttons(words: &Words) -> [Button<Message>; 2] {
        [
            words.button(PASTE, Message::OpenField),
            Button::new("import", t!(words, "import-results"), Message::Import),
        ]
    }

    pub fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::OpenField => {
                self.pasted.get_or_insert_default();
                return Some(Effect::Focus(FIELD.into()));
            }
            Message::Type(text) if text.len() > LONGEST_IN_FIELD => {
                return self.take_long(app, &text);
            }
            Message::Type(text) => self.pasted = Some(text),
            Message::Submit if self.outcome.is_some() && self.pasted.as_deref() == Some("") => {
                self.pasted = None;
                return Some(Effect::Focus(PASTE.into()));
            }
            Message::Submit => return self.take(app, &self.pasted.clone()?),
            Message::Pasted(text) => return self.take_long(app, &text),
            Message::Import => {
                self.begin();
                app.transfers.import(&app.history, ImportAs::Results);
            }
            Message::Outcome(outcome::Message::Details(shows)) => self.shows_details = shows,
            Message::Outcome(outcome::Message::Open(challenge)) => {
                return Some(Effect::Go(Place::Ranking(challenge)));
            }
        }
        None
    }

    pub fn follow_app(&mut self, app: &mut App) {
        if let Some(Transfer::Imported(reports)) =
            app.transfers.latest.as_ref().filter(|_| app.history.is_loaded())
        {
            self.outcome = Some(Outcome(reports.clone()));
            app.transfers.clear();
        }
        if let Some(challenge) = self.challenge.filter(|_| self.outcome.is_some()) {
            self.others.follow(app, (), || {
                OtherChallenge::all(challenge, &app.transfers.arrivals(&app.history))
            });
        }
    }

    pub fn view(&self, scene: Scene) -> Vec<Part<Message>> {
        let (words, mut parts) = (scene.words, Vec::new());
        if scene.is_printing {
            return parts;
        }
        if let Some(pasted) = &self.pasted {
            let submit = words.button("add-results", Message::Submit);
            let field = Field::new(FIELD, t!(words, "paste-here"), pasted, Message::Type, submit);
            parts.push(field.of_kind(FieldKind::Lines).into());
        }
        parts.extend(self.refusal.text(FIELD, |&fault| words.text_fault(fault)).map(Part::from));
        parts.extend(parts::transfer(scene));
        // Whoever reads that the results are here may close the page.
        if self.outcome.is_some() && scene.app.history.is_saving() {
            parts.push(words.text("saving").quiet().into());
        } else if let Some(outcome) = &self.outcome {
            let view = outcome.view(scene, &self.others, self.shows_details, self.times);
            parts.extend(Part::map_all(view, Message::Outcome));
        }
        parts
    }

    /// A sentence for each imported file, for a screen reader, while Details is closed.
    pub fn unseen(&self, scene: Scene) -> Vec<Text> {
        match &self.outcome {
            Some(outcome) if !self.shows_details && !scene.app.history.is_saving() => {
                outcome.file_lines(scene.words)
            }
            _ => Vec::new(),
        }
    }

    fn begin(&mut self) {
        *self = Self { times: self.times + 1, challenge: self.challenge, ..Self::default() };
    }

    fn take(&mut self, app: &mut App, text: &str) -> Option<Effect> {
        match Search::begin(text) {
            Ok(search) => {
                self.begin();
                app.take_pasted(search);
                Some(Effect::Focus(PASTE.into()))
            }
            Err(fault) => {
                self.refusal.refuse(fault);
                None
            }
        }
    }

    /// Takes the results in a long text. An open field is emptied, and stays open for more.
    fn take_long(&mut self, app: &mut App, text: &str) -> Option<Effect> {
        let field = self.pasted.as_ref().map(|_| String::new());
        let effect = self.take(app, text).filter(|_| field.is_none());
        self.pasted = field;
        effect
    }
}
