//! Settings.

use super::page;
use crate::kit::{Kit, Text};
use crate::route::Go;
use crate::words::LANGUAGES;
use afterglow_app::{App, Cue, Sound, TEXT_SIZES};
use egui::Ui;

const VOLUMES: [u8; 5] = [20, 40, 60, 80, 100];

pub fn settings(ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
    page(ui, kit, app, &t!(kit, "settings"), |ui, app| {
        let now = app.settings().clone();
        let percent = |n: u8| (n, t!(kit, "percent", n = n));
        kit.card(ui, |ui| {
            let switch = [(false, t!(kit, "on")), (true, t!(kit, "off"))];
            let muted = kit.choice(ui, &t!(kit, "sound"), &now.muted, switch);
            let volume = kit.choice(ui, &t!(kit, "volume"), &now.volume, VOLUMES.map(percent));
            if muted.is_some() || volume.is_some() {
                app.change_settings(|settings| {
                    settings.muted = muted == Some(true);
                    settings.volume = volume.unwrap_or(now.volume);
                });
                app.sound(Sound::Cue(Cue::Right));
            }
            if !app.platform().sound_works() {
                kit.label(ui, &t!(kit, "no-sound-device"), Text::ALERT);
            }
        });
        kit.card(ui, |ui| {
            if let Some(size) =
                kit.choice(ui, &t!(kit, "text-size"), &now.text_size, TEXT_SIZES.map(percent))
            {
                app.change_settings(|settings| settings.text_size = size);
            }
            let motions = [(false, t!(kit, "motion-full")), (true, t!(kit, "motion-reduced"))];
            if let Some(reduced) = kit.choice(ui, &t!(kit, "motion"), &kit.reduced_motion, motions)
            {
                app.change_settings(|settings| settings.reduced_motion = Some(reduced));
            }
            let named = LANGUAGES.map(|(tag, name, _)| (Some(tag.to_owned()), name.to_owned()));
            let languages = [(None, t!(kit, "language-system"))].into_iter().chain(named);
            if let Some(language) = kit.choice(ui, &t!(kit, "language"), &now.language, languages) {
                app.change_settings(|settings| settings.language = language);
            }
        });
        None
    })
}
