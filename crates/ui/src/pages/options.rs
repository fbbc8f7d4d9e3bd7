//! Choosing a game's variants, on Ready and when making a challenge.

use super::page;
use crate::kit::{Kit, Text};
use crate::route::Go;
use afterglow_app::App;
use afterglow_rules::Setup;
use afterglow_rules::shapes::Viewing;
use afterglow_rules::simon::{SimonSetup, Speed, Variant};
use egui::Ui;

const USUAL_SECONDS: [u8; 5] = [3, 5, 10, 20, 30];

/// Simon's rules and speed. A challenge, `set` by someone else, can only be slowed.
pub fn simon(
    ui: &mut Ui,
    kit: &Kit,
    setup: SimonSetup,
    set: Option<SimonSetup>,
) -> Option<SimonSetup> {
    let mut changed = None;
    if set.is_none() {
        let variants = Variant::ALL.map(|variant| (variant, kit.variant(variant)));
        changed = kit
            .choice(ui, &t!(kit, "rules"), &setup.variant, variants)
            .map(|variant| SimonSetup { variant, ..setup });
    }
    let on_offer = |&speed: &Speed| match set {
        Some(set) => speed == set.speed || speed < set.speed.min(Speed::Normal),
        None => SimonSetup { speed, ..setup }.canonical().speed == speed,
    };
    let speeds = Speed::ALL.into_iter().filter(on_offer).map(|speed| (speed, kit.speed(speed)));
    kit.choice(ui, &t!(kit, "speed"), &setup.speed, speeds)
        .map(|speed| SimonSetup { speed, ..setup })
        .or(changed)
}

/// The usual viewing times, and a field for any other.
#[derive(Default)]
pub struct ViewingPicker {
    typed: String,
    refused: bool,
}

impl ViewingPicker {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, current: Viewing) -> Option<Viewing> {
        let mut times: Vec<_> = USUAL_SECONDS
            .into_iter()
            .filter_map(Viewing::timed)
            .chain([current, Viewing::UNTIMED])
            .collect();
        times.sort();
        times.dedup();
        let mut chosen = kit.choice(
            ui,
            &t!(kit, "viewing"),
            &current,
            times.into_iter().map(|time| (time, kit.viewing(time))),
        );
        if kit.field(ui, &t!(kit, "other-seconds"), &mut self.typed, t!(kit, "set")) {
            chosen = self.typed.trim().parse().ok().and_then(Viewing::timed);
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
        let Some(Setup::Shapes(current)) = app.play().map(|play| play.record().played.setup) else {
            return Some(Go::Back);
        };
        page(ui, kit, app, &t!(kit, "viewing"), |ui, app| {
            let chosen = kit.card(ui, |ui| {
                kit.label(ui, &t!(kit, "viewing-about"), Text::BODY);
                self.0.show(ui, kit, current)
            })?;
            app.choose_setup(Setup::Shapes(chosen));
            Some(Go::Back)
        })
    }
}
