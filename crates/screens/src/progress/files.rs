//! The tab for importing and exporting.

use crate::parts::{self, deck_news, keeping};
use crate::screen::Scene;
use afterglow_app::App;
use afterglow_history::Separator;
use afterglow_history::export::{Format, Selection};
use afterglow_history::import::ImportAs;
use afterglow_page::{Button, Choice, Part, Row};

/// Makes the format of one kind of CSV, given its separator.
type Csv = fn(Separator) -> Format;

#[derive(Default)]
pub struct FilesTab {
    exports_everyone: bool,
    /// The CSV that was saved last, whose separator can then be changed.
    saved_csv: Option<Csv>,
}

#[derive(Clone)]
pub enum Message {
    Import,
    BackUp,
    ExportEveryone(bool),
    ExportCsv(Csv),
    Separator(Separator),
    Decks(deck_news::Message),
}

impl FilesTab {
    pub fn update(&mut self, app: &mut App, message: Message) {
        match message {
            Message::Import => app.transfers.import(&app.history, ImportAs::History),
            Message::Decks(message) => deck_news::update(app, message),
            Message::BackUp => keeping::back_up(app),
            Message::ExportEveryone(everyone) => self.exports_everyone = everyone,
            Message::ExportCsv(csv) => {
                self.saved_csv = Some(csv);
                self.export_csv(app);
            }
            Message::Separator(separator) => {
                app.settings.choose_separator(separator);
                self.export_csv(app);
            }
        }
    }

    /// The tab's cards. `has_games` says whether the current player has any games.
    pub fn view(&self, scene: Scene, has_games: bool) -> Vec<Part<Message>> {
        let mut column = Part::map_all(deck_news::view(scene), Message::Decks);
        column.push(backup_card(scene));
        if !scene.app.history.games().is_empty() {
            column.push(self.export_card(scene, has_games));
        }
        column
    }

    fn export_card(&self, scene: Scene, has_games: bool) -> Part<Message> {
        let Scene { app, words, .. } = scene;
        let mut card = vec![words.text("export-about").into()];
        if has_games && app.history.people().all().len() > 1 {
            let mut whose = Choice::new("whose", t!(words, "tab-games"));
            for (key, everyone) in [("mine", false), ("everyones", true)] {
                let is_chosen = self.exports_everyone == everyone;
                whose.add(key, t!(words, key), is_chosen, Message::ExportEveryone(everyone));
            }
            card.push(whose.into());
        }
        let formats = vec![
            words.button("export-csv", Message::ExportCsv(Format::Csv)),
            words.button("export-presses", Message::ExportCsv(Format::Presses)),
        ];
        card.push(Row::new("formats", formats).into());
        if self.saved_csv.is_some() {
            card.extend(parts::separator_choice(scene, Message::Separator));
        }
        Part::card("exporting-card", card)
    }

    /// Exports the kind of CSV that was chosen last, if one was.
    fn export_csv(&self, app: &mut App) {
        let (Some(csv), player) = (self.saved_csv, app.player().id) else { return };
        let is_own_only = !self.exports_everyone && app.history.games_of(player).len() > 0;
        let selection = Selection { players: is_own_only.then(|| vec![player]), challenge: None };
        app.transfers.export(&app.history, csv(app.settings.separator()), selection);
    }
}

fn backup_card(scene: Scene) -> Part<Message> {
    let Scene { app, words, .. } = scene;
    let import = words.button("import", Message::Import);
    if app.history.people().all().is_empty() && app.history.decks().is_empty() {
        let card = vec![words.text("import-about").into(), Row::single(import.bright()).into()];
        return Part::card("backup-card", card);
    }
    let back_up = Button::new("back-up", t!(words, "export-backup"), Message::BackUp).bright();
    let mut card = vec![words.text("backup-about").into()];
    if app.history.decks().iter().any(|deck| deck.has_photos()) {
        card.push(words.text("backup-has-photos").into());
    }
    if app.history.exports_only_unsaved() {
        card.push(words.text("export-only-unstored").into());
    }
    card.push(Row::new("backup-buttons", vec![back_up, import]).into());
    card.extend(keeping::footnote(scene));
    Part::card("backup-card", card)
}
