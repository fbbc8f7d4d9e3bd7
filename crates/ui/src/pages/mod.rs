//! The screens around the games.

mod challenges;
mod chart;
mod menu;
pub mod options;
mod players;
mod progress;
mod question;
mod ranking;
mod settings;

pub use challenges::{Challenges, daily};
pub use chart::Plot;
pub use menu::menu;
pub use options::ViewingPage;
pub use players::{NameField, Players};
pub use progress::Progress;
pub use question::Question;
pub use ranking::RankingPage;
pub use settings::settings;

use crate::gestures::Gesture;
use crate::kit::{Button, Kit, Text};
use crate::route::Go;
use afterglow_app::{App, Transfer};
use afterglow_rules::Challenge;
use egui::{Align, Key, Ui};

/// A page under a title. Its header's button and Escape lead back.
fn page(
    ui: &mut Ui,
    kit: &Kit,
    app: &mut App,
    title: &str,
    contents: impl FnOnce(&mut Ui, &mut App) -> Option<Go>,
) -> Option<Go> {
    let mut go = None;
    let left = kit.page(ui, "back", (title, Text::HEADING), |ui| {
        notices(ui, kit, app);
        go = contents(ui, app);
    });
    go.or((left || kit.gestures.contains(&Gesture::Key(Key::Escape))).then_some(Go::Back))
}

/// The problems that the player has not dismissed.
pub fn notices(ui: &mut Ui, kit: &Kit, app: &mut App) {
    if app.notices().is_empty() {
        return;
    }
    kit.card(ui, |ui| {
        app.notices().iter().for_each(|notice| kit.label(ui, &kit.notice(notice), Text::ALERT));
        if kit.buttons(ui, Align::Min, [Button::new((), t!(kit, "dismiss"))]).is_some() {
            app.dismiss_notices();
        }
    });
}

/// How the latest import or export stands.
pub fn transfer(ui: &mut Ui, kit: &Kit, app: &App) {
    let told = Text::BODY.live().centred();
    match app.transfer() {
        None => {}
        Some(Transfer::Waiting) => {
            kit.label(ui, &t!(kit, "transfer-waiting"), Text::QUIET.centred())
        }
        Some(Transfer::Importing(file, percent)) => {
            chart::bar(
                ui,
                kit,
                file,
                f32::from(*percent) / 100.0,
                &t!(kit, "percent", n = *percent),
            );
        }
        Some(Transfer::Imported(files)) => files.iter().for_each(|file| match file {
            Ok((name, imported)) => kit.label(ui, &kit.imported(name, *imported), told),
            Err(problem) => kit.label(ui, &kit.not_imported(problem), Text::ALERT.centred()),
        }),
        Some(Transfer::Saved(file)) => {
            kit.label(ui, &t!(kit, "transfer-saved", file = file.as_str()), told)
        }
        Some(Transfer::Cancelled) => kit.label(ui, &t!(kit, "transfer-cancelled"), told),
        Some(Transfer::NoDialog) => {
            kit.label(ui, &t!(kit, "transfer-no-dialog"), Text::ALERT.centred())
        }
        Some(Transfer::Failed(problem)) => {
            kit.label(ui, &kit.problem(problem), Text::ALERT.centred())
        }
    }
}

/// Puts a challenge's code, or in the browser its link, on the clipboard.
pub fn copy(ui: &Ui, app: &App, challenge: Challenge) {
    ui.ctx().copy_text(app.platform().shareable(challenge.code()));
}
