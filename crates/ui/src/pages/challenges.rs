//! Opening a code, making one, and the challenges of the day.

use super::options::{self, ViewingPicker};
use super::page;
use crate::kit::{Button, Kit, Text};
use crate::route::Go;
use afterglow_app::App;
use afterglow_rules::games::shapes::SHAPES;
use afterglow_rules::games::simon::SIMON;
use afterglow_rules::{Challenge, CodeError, Setup, games};
use egui::{Align, Ui};

pub struct Challenges {
    typed: String,
    refused: Option<CodeError>,
    /// The challenge being made.
    setup: Setup,
    viewing: ViewingPicker,
}

impl Default for Challenges {
    fn default() -> Self {
        Self {
            typed: String::new(),
            refused: None,
            setup: Setup::new(&SIMON),
            viewing: ViewingPicker::default(),
        }
    }
}

impl Challenges {
    /// Opens with a code that was refused, to be corrected.
    pub fn refusing(text: String, error: CodeError) -> Self {
        Self {
            typed: text.chars().filter(|c| !c.is_control()).take(200).collect(),
            refused: Some(error),
            ..Self::default()
        }
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        page(ui, kit, app, &t!(kit, "challenges"), |ui, app| {
            let opened = kit.card(ui, |ui| self.open(ui, kit, app));
            kit.card(ui, |ui| self.make(ui, kit, app)).or(opened)
        })
    }

    fn open(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        let label = t!(kit, "code-or-link");
        kit.default_focus.set(Some(Kit::field_id(&label)));
        let play = kit.field(ui, &label, &mut self.typed, t!(kit, "play"));
        if let Some(error) = self.refused {
            kit.label(ui, &kit.code_error(error), Text::ALERT);
        }
        let look = kit.buttons(ui, Align::Min, [Button::new((), t!(kit, "ranking"))]).is_some();
        if !play && !look {
            return None;
        }
        let read = Challenge::from_code(&self.typed);
        self.refused = read.err();
        Some(if play { Go::challenge(app, read.ok()?) } else { Go::ranking(read.ok()?) })
    }

    fn make(&mut self, ui: &mut Ui, kit: &Kit, app: &App) -> Option<Go> {
        kit.label(ui, &t!(kit, "make-challenge"), Text::HEADING);
        let games = games::offered().map(|kind| (kind, kit.game(kind)));
        if let Some(kind) = kit.choice(ui, &t!(kit, "game"), &self.setup.kind(), games) {
            self.setup = Setup::new(kind);
        }
        let choices = self.setup.choices();
        let chosen = if self.setup.kind() == &SHAPES {
            self.viewing.show(ui, kit, &choices).map(|value| ("viewing", value))
        } else {
            options::rows(ui, kit, &choices)
        };
        if let Some((key, value)) = chosen {
            self.setup = self.setup.choose(key, value).unwrap_or(self.setup);
        }
        kit.buttons(ui, Align::Min, [Button::new((), t!(kit, "make-code"))])?;
        Some(Go::ranking(app.new_challenge(self.setup)))
    }
}

pub fn daily(ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
    page(ui, kit, app, &t!(kit, "daily"), |ui, app| {
        let today = app.stamp();
        kit.label(ui, &t!(kit, "daily-intro", date = today.date()), Text::QUIET.centred());
        let mut go = None;
        let mut has_primary = false;
        for challenge in today.daily() {
            let game = kit.game(challenge.setup.kind());
            let first_try =
                app.ledger().first_try(app.player().id, challenge).map(|game| kit.score(game));
            let plays = kit.card(ui, |ui| {
                kit.label(ui, &kit.setup(challenge.setup), Text::HEADING);
                match &first_try {
                    Some(score) => kit.label(ui, score, Text::ACCENT),
                    None => kit.label(ui, &t!(kit, "not-played"), Text::QUIET),
                }
                let mut play = Button::new(true, t!(kit, "play-game", game = game.as_str()));
                if first_try.is_none() && !std::mem::replace(&mut has_primary, true) {
                    play = play.primary();
                }
                let ranking = Button::new(false, t!(kit, "ranking"))
                    .named(format!("{}: {game}", t!(kit, "ranking")));
                kit.buttons(ui, Align::Min, [play, ranking])
            });
            go = plays
                .map(
                    |plays| {
                        if plays { Go::challenge(app, challenge) } else { Go::ranking(challenge) }
                    },
                )
                .or(go);
        }
        go
    })
}
