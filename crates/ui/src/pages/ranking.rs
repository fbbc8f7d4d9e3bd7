//! One challenge's page: its code, and everyone who played it.

use super::{copy, page, transfer};
use crate::kit::{Button, Kit, Text};
use crate::route::Go;
use afterglow_app::App;
use afterglow_history::{Ranking, Standing};
use afterglow_rules::{Challenge, Setup};
use egui::{Align, Ui};

pub struct RankingPage {
    challenge: Challenge,
    /// The ranking, each row's two lines, and the revision of the history that they are from.
    table: Option<(u64, Ranking, Vec<[String; 2]>)>,
    copied: bool,
}

enum Action {
    Play,
    Copy,
    Import,
    SaveTable,
}

impl RankingPage {
    pub fn new(challenge: Challenge) -> Self {
        Self { challenge, table: None, copied: false }
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        let (challenge, revision) = (self.challenge, app.library().revision());
        self.table.take_if(|(ranked, ..)| *ranked != revision);
        let (_, ranking, rows) = self.table.get_or_insert_with(|| {
            let ranking = Ranking::of(app.ledger(), challenge);
            let rows = ranking
                .standings
                .iter()
                .map(|standing| row(kit, standing, challenge.setup))
                .collect();
            (revision, ranking, rows)
        });
        page(ui, kit, app, &t!(kit, "challenge"), |ui, app| {
            let above = kit.card(ui, |ui| {
                kit.label(ui, &kit.setup(challenge.setup), Text::QUIET.centred());
                let (id, rect) = ui.allocate_space(egui::vec2(ui.available_width(), 46.0));
                kit.label_in(
                    ui,
                    rect,
                    id,
                    &challenge.code(),
                    Text::LARGE.coloured(crate::theme::ACCENT),
                );
                let buttons = [
                    Button::new(Action::Play, t!(kit, "play")).primary(),
                    Button::new(Action::Copy, t!(kit, "copy-challenge")),
                ];
                let action = kit.buttons(ui, Align::Center, buttons);
                if self.copied {
                    kit.label(ui, &t!(kit, "copied"), Text::QUIET.centred().live());
                }
                action
            });
            let mut files = vec![Button::new(Action::Import, t!(kit, "import-results"))];
            files.extend(
                (!rows.is_empty()).then(|| Button::new(Action::SaveTable, t!(kit, "save-table"))),
            );
            let below = kit.buttons(ui, Align::Center, files);
            transfer(ui, kit, app);
            kit.label(
                ui,
                &t!(kit, if rows.is_empty() { "ranking-empty" } else { "ranking-about" }),
                Text::QUIET.centred(),
            );
            let has_seen_deal = app.has_seen(challenge);
            if !has_seen_deal && !rows.is_empty() {
                kit.label(ui, &t!(kit, "ranking-locked"), Text::SMALL.centred());
            }
            let mut go = None;
            for (standing, [title, detail]) in ranking.standings.iter().zip(rows) {
                if !has_seen_deal {
                    kit.plain_row(ui, title, detail);
                } else if kit.row(ui, ui.make_persistent_id(standing.game.id), title, detail, None)
                    && app.open_past(standing.game.id).is_ok()
                {
                    go = Some(Go::play());
                }
            }
            match above.or(below) {
                Some(Action::Play) => go = Some(Go::challenge(app, challenge)),
                Some(Action::Import) => app.import(),
                Some(Action::SaveTable) => app.save_ranking(ranking),
                Some(Action::Copy) => {
                    copy(ui, app, challenge);
                    self.copied = true;
                }
                None => {}
            }
            go
        })
    }
}

fn row(kit: &Kit, standing: &Standing, set: Setup) -> [String; 2] {
    let Standing { rank, player, game, eased, .. } = standing;
    let pace = game.played.setup.pace();
    let pace = pace.map(|(setting, value)| kit.value(setting.key, value)).unwrap_or_default();
    let mut parts = vec![kit.score(game)];
    parts.extend(
        (game.played.setup != set)
            .then(|| if *eased { t!(kit, "eased", pace = pace) } else { pace }),
    );
    parts.extend((game.pauses > 0).then(|| t!(kit, "pauses", n = game.pauses)));
    [
        rank.map_or(kit.player(player), |rank| format!("{rank}. {}", kit.player(player))),
        parts.join(" · "),
    ]
}
