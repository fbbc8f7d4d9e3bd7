//! Adding, switching, renaming and deleting players.

use super::page;
use crate::kit::{Button, Kit, Text};
use crate::route::Go;
use afterglow_app::App;
use afterglow_history::{Id, MAX_NAME_CHARS, Player};
use egui::{Align, Key, Ui};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Players {
    rename: NameField,
    add: NameField,
    /// Whose deletion awaits a yes.
    deleting: Option<Id>,
    /// Everyone's count of games, and the revision of the history that it is from.
    counts: Option<(u64, BTreeMap<Id, usize>)>,
}

/// A field that yields only a name which can be kept.
#[derive(Default)]
pub struct NameField {
    pub typed: String,
    refused: bool,
}

impl NameField {
    /// A name that was submitted; empty only if the name `is_optional`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        kit: &Kit,
        label: &str,
        submit: &str,
        is_optional: bool,
    ) -> Option<String> {
        if kit.field(ui, &t!(kit, label), &mut self.typed, t!(kit, submit)) {
            let declined = (is_optional && self.typed.trim().is_empty()).then(String::new);
            if let Some(name) = Player::tidy_name(&self.typed).or(declined) {
                *self = Self::default();
                return Some(name);
            }
            self.refused = true;
        }
        if self.refused {
            kit.label(ui, &t!(kit, "name-refused", n = MAX_NAME_CHARS), Text::ALERT);
        }
        None
    }
}

impl Players {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        let cancelled = kit.pressed(Key::Escape) && self.deleting.take().is_some();
        let go = page(ui, kit, app, &t!(kit, "players"), |ui, app| {
            if app.library().is_loaded() {
                kit.card(ui, |ui| self.current(ui, kit, app));
                if let Some(name) =
                    kit.card(ui, |ui| self.add.show(ui, kit, "new-player", "add", false))
                {
                    app.add_player(name);
                }
                self.everyone(ui, kit, app);
            }
            None
        });
        go.filter(|_| !cancelled)
    }

    fn games_of(&mut self, app: &App, player: Id) -> usize {
        let revision = app.library().revision();
        self.counts.take_if(|(counted, _)| *counted != revision);
        let (_, counts) = self.counts.get_or_insert_with(|| {
            let mut counts = BTreeMap::new();
            app.ledger()
                .games()
                .iter()
                .for_each(|game| *counts.entry(game.player).or_default() += 1);
            (revision, counts)
        });
        counts.get(&player).copied().unwrap_or(0)
    }

    fn current(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) {
        let player = app.player();
        kit.label(ui, &t!(kit, "playing-as", name = kit.player(&player)), Text::HEADING.live());
        if self.deleting == Some(player.id) {
            let games = self.games_of(app, player.id);
            kit.label(
                ui,
                &t!(kit, "delete-question", name = kit.player(&player), n = games),
                Text::ALERT,
            );
            let answers = [
                Button::new(false, t!(kit, "keep")).primary(),
                Button::new(true, t!(kit, "delete-for-good")),
            ];
            if let Some(delete) = kit.buttons(ui, Align::Min, answers) {
                self.deleting = None;
                if delete {
                    app.remove_player(player.id);
                }
            }
            return;
        }
        let (label, submit) = if player.name.is_empty() {
            ("your-name", "save-name")
        } else {
            ("new-name", "rename")
        };
        if let Some(name) = self.rename.show(ui, kit, label, submit, false) {
            app.rename_player(player.id, name);
        }
        let exists = app.ledger().players().contains(&player);
        if exists
            && kit.buttons(ui, Align::Min, [Button::new((), t!(kit, "delete-player"))]).is_some()
        {
            self.deleting = Some(player.id);
        }
    }

    fn everyone(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) {
        let current = app.player().id;
        for player in app.ledger().players().to_vec() {
            let games = t!(kit, "games", n = self.games_of(app, player.id));
            if kit.row(
                ui,
                ui.make_persistent_id(player.id),
                &kit.player(&player),
                &games,
                Some(player.id == current),
            ) {
                app.switch_player(player.id);
            }
        }
    }
}
