//! The tab for importing and exporting.

use crate::parts;
use crate::screen::Scene;
use afterglow_app::App;
use afterglow_history::Separator;
use afterglow_history::export::{Format, Selection};
use afterglow_page::{Button, Choice, Part, Row, Text};

/// From so many games on, a history is worth a word about keeping it.
const WORTH_KEEPING: usize = 3;

#[derive(Default)]
pub struct FilesTab {
    exports_everyone: bool,
    /// Whether the word about keeping the history was answered.
    is_advised: bool,
}

#[derive(Clone)]
pub enum Message {
    Import,
    ExportEveryone(bool),
    Separator(Separator),
    Export(Format),
    BackUp,
    DismissAdvice,
}

impl FilesTab {
    pub fn update(&mut self, app: &mut App, message: Message) {
        match message {
            Message::Import => app.import(),
            Message::ExportEveryone(everyone) => self.exports_everyone = everyone,
            Message::BackUp => app.export(Format::JsonLines, Selection::default()),
            Message::DismissAdvice => self.is_advised = true,
            Message::Separator(separator) => app.choose_separator(separator),
            Message::Export(format) => {
                let player = app.player().id;
                let has_games = app.ledger().games_of(player).next().is_some();
                let players =
                    if has_games && !self.exports_everyone { Some(vec![player]) } else { None };
                app.export(format, Selection { players, challenge: None });
            }
        }
    }

    /// For the top of every tab: that the browser has not promised to keep the history.
    pub fn advice(&self, Scene { app, words, .. }: Scene) -> Option<Part> {
        let is_at_risk = !app.platform().is_storage_lasting() && app.library().problem().is_none();
        if self.is_advised || !is_at_risk || app.ledger().games().len() < WORTH_KEEPING {
            return None;
        }
        let buttons = vec![
            Button::new("back-up", t!(words, "export-backup"), Message::BackUp),
            Button::new("dismiss-advice", t!(words, "dismiss"), Message::DismissAdvice),
        ];
        let card = vec![
            Text::new("not-lasting", t!(words, "not-lasting")).quiet().into(),
            Row::new("advice-buttons", buttons).into(),
        ];
        Some(Part::card("advice", card))
    }

    /// `has_games` says whether the current player has any.
    pub fn view(&self, scene: Scene, has_games: bool) -> Vec<Part> {
        let Scene { app, words, .. } = scene;
        let button = |key: &str, message: Message| Button::new(key, t!(words, key), message);
        let mut column = parts::transfer(scene);
        let import = vec![
            Text::new("import-about", t!(words, "import-about")).into(),
            Row::single(button("import", Message::Import)).into(),
        ];
        column.push(Part::card("importing-card", import));
        if app.ledger().games().is_empty() {
            return column;
        }

        let mut export = vec![Text::new("export-about", t!(words, "export-about")).into()];
        if app.exports_only_unstored() {
            export.push(Text::new("only-unstored", t!(words, "export-only-unstored")).into());
        }
        if has_games && app.ledger().players().len() > 1 {
            let mut whose = Choice::new("whose", t!(words, "tab-games"));
            whose.add(
                "mine",
                t!(words, "mine"),
                !self.exports_everyone,
                Message::ExportEveryone(false),
            );
            whose.add(
                "all",
                t!(words, "everyones"),
                self.exports_everyone,
                Message::ExportEveryone(true),
            );
            export.push(whose.into());
        }
        export.extend(parts::separator_choice(scene, Message::Separator));
        let formats = vec![
            button("export-history", Message::Export(Format::JsonLines)),
            button("export-csv", Message::Export(Format::Csv(app.separator()))),
            button("export-presses", Message::Export(Format::Presses(app.separator()))),
        ];
        export.push(Row::new("formats", formats).into());
        column.push(Part::card("exporting-card", export));
        column
    }
}
