//! Files that go in and out.

use crate::{History, Platform, Request, Transfer};
use afterglow_history::export::{Export, Format, Order, Selection};
use afterglow_history::import::{ImportAs, Report};
use afterglow_history::{Id, Ledger, Summary};
use std::collections::HashSet;
use std::rc::Rc;

/// The one import or export that can be under way, and how the latest went.
pub struct Transfers {
    platform: Rc<dyn Platform>,
    /// How the latest import or export stands.
    pub latest: Option<Transfer>,
    /// The reports on the files that were read, until their results have been taken too.
    pub(crate) unfinished: Vec<Report>,
    games_before_import: Option<HashSet<Id>>,
}

impl Transfers {
    pub(crate) fn new(platform: Rc<dyn Platform>) -> Self {
        Self { platform, latest: None, unfinished: Vec::new(), games_before_import: None }
    }

    /// Forgets how a finished import or export went.
    pub fn clear(&mut self) {
        if !self.is_busy() {
            self.latest = None;
        }
    }

    /// Asks the player for files, and takes the games and results in them.
    pub fn import(&mut self, ledger: &Ledger, import_as: ImportAs) {
        self.expect_arrivals(ledger);
        self.begin(Request::Import(import_as));
    }

    /// From now on, games that this ledger lacks count as [arrivals](Self::arrivals).
    pub(crate) fn expect_arrivals(&mut self, ledger: &Ledger) {
        self.games_before_import = Some(ledger.games().iter().map(|game| game.id).collect());
    }

    /// The games that have come since the latest import or paste began.
    pub fn arrivals(&self, ledger: &Ledger) -> Vec<Summary> {
        let Some(before) = &self.games_before_import else { return Vec::new() };
        ledger.games().iter().filter(|game| !before.contains(&game.id)).copied().collect()
    }

    /// Asks the player for a file with a list. It ends in [`Transfer::Opened`], unless that fails.
    pub fn open_list(&mut self) {
        self.begin(Request::OpenList);
    }

    /// Asks the player for the files of pictures, which become [new photos](crate::NewPhotos).
    pub fn pick_photos(&mut self) {
        self.begin(Request::PickPhotos);
    }

    /// Reads a pasted text as [`Self::open_list`] would read a file of this name.
    pub fn read_list(&mut self, name: String, text: String) {
        self.begin(Request::ReadList(name, text));
    }

    /// Saves games to a file of the player's choice, including those that the store lacks. While
    /// the store can't be read, it saves only those.
    pub fn export(&mut self, history: &History, format: Format, selection: Selection) {
        let what = match format {
            Format::Presses(_) => "presses-",
            Format::Backup => "backup-",
            Format::JsonLines | Format::Deck(_) | Format::Csv(_) => "",
        };
        let name =
            format!("afterglow-{what}{}.{}", self.platform.stamp().date(), format.extension());
        self.export_as(name, history, format, selection);
    }

    /// Saves an export, suggesting this name for its file.
    pub fn export_as(
        &mut self,
        name: String,
        history: &History,
        format: Format,
        selection: Selection,
    ) {
        let order = Order { format, selection, unstored: history.unstored().cloned().collect() };
        if !history.exports_only_unsaved() {
            return self.begin(Request::Export(order, name));
        }
        let (mut export, games) = Export::begin(&order, history.without_games());
        let mut bytes = export.header();
        for &photo in export.photos() {
            bytes.extend(export.write_photo(photo, Vec::new()));
        }
        for game in &games {
            bytes.extend(export.write(game, ""));
        }
        self.save_file(name, bytes);
    }

    /// Saves a file of the player's choice, suggesting this name.
    pub fn save_file(&mut self, name: String, bytes: Vec<u8>) {
        self.begin(Request::SaveFile(name, bytes));
    }

    /// Whether a file is being chosen, read or written.
    fn is_busy(&self) -> bool {
        matches!(self.latest, Some(Transfer::Waiting | Transfer::Importing(..)))
    }

    fn begin(&mut self, request: Request) {
        if !self.is_busy() {
            self.latest = Some(Transfer::Waiting);
            self.platform.request(request);
        }
    }
}
