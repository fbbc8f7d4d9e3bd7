//! Choosing a game's variants, on Ready and when making a challenge.

use super::page;
use crate::kit::{Kit, Text};
use crate::route::Go;
use afterglow_app::App;
use afterglow_rules::{Choice, Value};
use egui::Ui;

/// A row of buttons for each setting.
pub fn rows(ui: &mut Ui, kit: &Kit, choices: &[Choice]) -> Option<(&'static str, Value)> {
    let mut chosen = None;
    for Choice { setting, current, shown, .. } in choices {
        let (label, is_row_size) = match setting.key {
            "squares" => ("row-size", true),
            _ => (setting.flag.name, false),
        };
        let name = |value: Value| {
            if is_row_size { value.to_string() } else { kit.value(setting.key, value) }
        };
        let buttons = shown.iter().map(|&value| (value, name(value)));
        if let Some(value) = kit.choice(ui, &t!(kit, label), current, buttons) {
            chosen = Some((setting.key, value));
        }
    }
    chosen
}

/// The usual viewing times, and a field for any other.
#[derive(Default)]
pub struct ViewingPicker {
    typed: String,
    refused: bool,
}

impl ViewingPicker {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, choices: &[Choice]) -> Option<Value> {
        let mut chosen = rows(ui, kit, choices).map(|(_, value)| value);
        if kit.field(ui, &t!(kit, "other-seconds"), &mut self.typed, t!(kit, "set")) {
            chosen = choices[0].setting.parse(self.typed.trim()).ok();
            self.refused = chosen.is_none();
        }
        if chosen.is_some() {
            *self = Self::default();
        }
        if self.refused {
            kit.label(ui, &t!(kit, "seconds-refused"), Text::ALERT);
        }
        chosen
    }
}

/// Opens from Shapes' Ready, whose board leaves no room for it.
#[derive(Default)]
pub struct ViewingPage(ViewingPicker);

impl ViewingPage {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        let choices = app.choices();
        if choices.is_empty() {
            return Some(Go::Back);
        }
        page(ui, kit, app, &t!(kit, "viewing"), |ui, app| {
            let chosen = kit.card(ui, |ui| {
                kit.label(ui, &t!(kit, "viewing-about"), Text::BODY);
                self.0.show(ui, kit, &choices)
            })?;
            app.choose("viewing", chosen).ok()?;
            Some(Go::Back)
        })
    }
}
