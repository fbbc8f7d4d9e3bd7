//! Progress: the figures, the past games, and the files that carry them.

use super::{chart, page, transfer};
use crate::kit::{Button, Kit, Text};
use crate::route::Go;
use afterglow_app::App;
use afterglow_history::export::{Format, Selection};
use afterglow_history::{Figures, Id};
use afterglow_rules::{Setup, games};
use egui::{Align, Ui};

const GAMES_TO_A_PAGE: usize = 20;

#[derive(Default)]
pub struct Progress {
    tab: Tab,
    /// The figures, and the revision of the history and the player that they are from.
    figures: Option<((u64, Id), Vec<Figures>)>,
    shown: Option<Setup>,
    /// How many of the newest games come before the page in view.
    newer_games: usize,
    /// That page's rows.
    rows: Option<Vec<(Id, String, String)>>,
    export_everyone: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Figures,
    Games,
    Files,
}

impl Progress {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        let (player, revision) = (app.player(), app.library().revision());
        if self.figures.as_ref().is_none_or(|(worked_out, _)| *worked_out != (revision, player.id))
        {
            self.figures = Some(((revision, player.id), Figures::of(app.ledger(), player.id)));
            self.rows = None;
        }
        let is_empty = self.figures.as_ref().is_none_or(|(_, figures)| figures.is_empty());
        page(ui, kit, app, &t!(kit, "progress"), |ui, app| {
            let tabs = [
                (Tab::Figures, "tab-figures"),
                (Tab::Games, "tab-games"),
                (Tab::Files, "tab-files"),
            ];
            self.tab = kit
                .tabs(ui, &self.tab, tabs.map(|(tab, key)| (tab, t!(kit, key))))
                .unwrap_or(self.tab);
            if is_empty && !app.ledger().games().is_empty() {
                kit.card(ui, |ui| offer_players(ui, kit, app));
            }
            match self.tab {
                _ if !app.library().is_loaded() => {
                    kit.label(ui, &t!(kit, "loading"), Text::QUIET.centred())
                }
                Tab::Files => self.files(ui, kit, app),
                _ if is_empty => return empty(ui, kit),
                Tab::Figures => self.figures(ui, kit),
                Tab::Games => return self.games(ui, kit, app),
            }
            None
        })
    }

    fn figures(&mut self, ui: &mut Ui, kit: &Kit) {
        let Some((_, all)) = &self.figures else { return };
        let shown = all.iter().find(|figures| Some(figures.setup) == self.shown).unwrap_or(&all[0]);
        let top = ui.cursor();
        let played = |kind| {
            all.iter().any(|figures| figures.setup.kind() == kind).then(|| (kind, kit.game(kind)))
        };
        let games: Vec<_> = games::offered().filter_map(played).collect();
        if games.len() > 1
            && let Some(kind) = kit.choice(ui, &t!(kit, "game"), &shown.setup.kind(), games)
        {
            self.shown = all.iter().map(|figures| figures.setup).find(|setup| setup.kind() == kind);
        }
        details(ui, kit, shown);
        kit.label(ui, &t!(kit, "bests"), Text::HEADING);
        for figures in all {
            let (id, chosen) = (
                ui.make_persistent_id(kit.setup(figures.setup)),
                Some(figures.setup == shown.setup),
            );
            if kit.row(ui, id, &kit.setup(figures.setup), &kit.totals(figures), chosen) {
                self.shown = Some(figures.setup);
                ui.scroll_to_rect(top.with_max_y(top.top()).expand(70.0), Some(Align::Min));
            }
        }
    }

    fn games(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        // One more than a page, to know whether there are older ones.
        let rows = self.rows.get_or_insert_with(|| {
            let games = app
                .ledger()
                .games_of(app.player().id)
                .rev()
                .skip(self.newer_games)
                .take(GAMES_TO_A_PAGE + 1);
            let detail = |game: &afterglow_history::Summary| {
                format!("{} · {}", game.started.date_and_time(), kit.score(game))
            };
            games.map(|game| (game.id, kit.setup(game.played.setup), detail(game))).collect()
        });
        let top = ui.cursor();
        let mut go = None;
        for (id, title, detail) in rows.iter().take(GAMES_TO_A_PAGE) {
            if kit.row(ui, ui.make_persistent_id(id), title, detail, None)
                && app.open_past(*id).is_ok()
            {
                go = Some(Go::play());
            }
        }
        let newer = self
            .newer_games
            .checked_sub(GAMES_TO_A_PAGE)
            .map(|skip| Button::new(skip, t!(kit, "newer")));
        let older = (rows.len() > GAMES_TO_A_PAGE)
            .then(|| Button::new(self.newer_games + GAMES_TO_A_PAGE, t!(kit, "older")));
        if let Some(skip) = kit.buttons(ui, Align::Center, newer.into_iter().chain(older)) {
            (self.newer_games, self.rows) = (skip, None);
            ui.scroll_to_rect(top.with_max_y(top.top()).expand(70.0), Some(Align::Min));
        }
        go
    }

    fn files(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) {
        transfer(ui, kit, app);
        kit.card(ui, |ui| {
            kit.label(ui, &t!(kit, "import-about"), Text::BODY);
            if kit.buttons(ui, Align::Min, [Button::new((), t!(kit, "import"))]).is_some() {
                app.import();
            }
        });
        if app.ledger().games().is_empty() {
            return;
        }
        kit.card(ui, |ui| {
            kit.label(ui, &t!(kit, "export-about"), Text::BODY);
            let player = app.player();
            let has_games = app.ledger().games_of(player.id).next().is_some();
            if has_games && app.ledger().players().len() > 1 {
                let whose = [(false, t!(kit, "mine")), (true, t!(kit, "everyones"))];
                self.export_everyone = kit
                    .choice(ui, &t!(kit, "tab-games"), &self.export_everyone, whose)
                    .unwrap_or(self.export_everyone);
            }
            let formats = [
                Button::new(Format::JsonLines, t!(kit, "export-history")),
                Button::new(Format::Csv, t!(kit, "export-csv")),
            ];
            if let Some(format) = kit.buttons(ui, Align::Min, formats) {
                let players = (has_games && !self.export_everyone).then(|| vec![player.id]);
                app.export(format, Selection { players, challenge: None });
            }
        });
    }
}

/// For someone who has brought their history from another device.
fn offer_players(ui: &mut Ui, kit: &Kit, app: &mut App) {
    kit.label(ui, &t!(kit, "others-have-games"), Text::BODY);
    let Some(latest) = app.ledger().games().last().map(|game| app.ledger().player(game.player))
    else {
        return;
    };
    let button = Button::new((), t!(kit, "play-as", name = kit.player(&latest)));
    if kit.buttons(ui, Align::Min, [button]).is_some() {
        app.switch_player(latest.id);
    }
}

fn empty(ui: &mut Ui, kit: &Kit) -> Option<Go> {
    kit.card(ui, |ui| {
        let (_, picture) = ui.allocate_space(egui::vec2(ui.available_width(), 84.0));
        for (square, rect) in (0..).zip(crate::art::row(picture.center(), 4, 52.0, 8.0)) {
            crate::art::square(ui.painter(), rect, square, square == 0);
        }
        kit.label(ui, &t!(kit, "no-games"), Text::HEADING.centred());
        kit.label(ui, &t!(kit, "no-games-about"), Text::QUIET.centred());
        kit.buttons(ui, Align::Center, [Button::new(Go::Menu, t!(kit, "choose-game")).primary()])
    })
}

fn details(ui: &mut Ui, kit: &Kit, figures: &Figures) {
    let kind = figures.setup.kind();
    kit.card(ui, |ui| {
        kit.label(ui, &kit.setup(figures.setup), Text::HEADING);
        ui.add_space(-10.0);
        kit.label(ui, &kit.totals(figures), Text::ACCENT);
        chart::scores(ui, kit, figures);
        kit.label(ui, &kit.trend(figures), Text::BODY);
        if kind.scoring.span.is_some() {
            kit.label(
                ui,
                &format!("{} {}", t!(kit, "intervals-about"), t!(kit, "not-medical")),
                Text::SMALL,
            );
        }
    });
    if figures.success.is_empty() {
        return;
    }
    kit.card(ui, |ui| {
        kit.label(ui, &t!(kit, "success"), Text::HEADING);
        for &success in &figures.success {
            let (step, figure) = kit.success(kind, success);
            chart::bar(ui, kit, &step, success.right as f32 / success.tried as f32, &figure);
        }
        if let Some(&(_, commonest)) = figures.slips.first() {
            kit.label(ui, &t!(kit, "slips"), Text::HEADING);
            for &(slip, count) in &figures.slips {
                chart::bar(
                    ui,
                    kit,
                    &kit.slip_kind(slip),
                    count as f32 / commonest as f32,
                    &count.to_string(),
                );
            }
        }
    });
}
