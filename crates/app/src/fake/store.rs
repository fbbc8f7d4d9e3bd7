//! The fake's store. One suite of tests holds it to what SQLite does.

use super::World;
use crate::{PickedFile, Reply, Request, SettingsChanges, Transfer};
use afterglow_history::export::{Export, Order};
use afterglow_history::import::{Games, Import, ImportAs, Imported, Report};
use afterglow_history::photos::{Cut, Photo, PhotoFault, Square, unused_photos};
use afterglow_history::{
    Assumed, Cause, Change, Entry, Id, Ledger, Merge, Player, Problem, Record, StoredGame, Summary,
    Unreadable, Written, files, new_id,
};
use std::io::Cursor;

const PLACE: &str = "history";

impl World {
    /// Makes a change as a store would.
    pub fn store(&mut self, change: Change) {
        self.changes += 1;
        match change {
            Change::Game(entry) => _ = self.put_game(*entry),
            Change::Player(player) => self.put_player(player),
            Change::Fact(fact) => {
                let key = (fact.about, fact.key.clone());
                let merged =
                    self.facts.get(&key).map_or(Some(fact.clone()), |it| fact.merged_into(it));
                self.facts.extend(merged.map(|fact| (key, fact)));
            }
            Change::Photo(photo) => _ = self.photos.insert(photo.id(), photo),
            Change::RemovePlayer(id) => {
                self.facts.retain(|_, fact| fact.about != id);
                self.players.remove(&id);
                self.games.retain(|_, entry| entry.player.id != id);
            }
        }
    }

    /// The id of the device's first player.
    pub fn home(&self) -> Id {
        new_id(u128::MAX - self.histories)
    }

    /// Leaves an empty history that works, as moving its file away does.
    pub fn move_history_away(&mut self) {
        self.games.clear();
        self.players.clear();
        self.facts.clear();
        self.photos.clear();
        self.odd_summaries.clear();
        self.store_fails = None;
        self.histories += 1;
        self.changes += 1;
    }

    /// Serves a request at once.
    pub fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Load => Reply::Loaded(self.load().map(Box::new)),
            Request::Store(changes) => Reply::Stored(self.change(changes)),
            Request::Read(id) => Reply::Read(self.read(id)),
            Request::ReadPhoto(id) => Reply::PhotoRead(self.photos.get(&id).cloned()),
            Request::PickPhotos if self.pictures.is_empty() => Reply::Transfer(Transfer::Cancelled),
            Request::PickPhotos => {
                let file = |(name, _): &(String, _)| PickedFile {
                    name: name.clone(),
                    handle: name.into(),
                };
                Reply::PhotosPicked(self.pictures.iter().map(file).collect())
            }
            Request::CutPhoto(file, square) => {
                let fault = Cause::Photo(PhotoFault::of_undecoded(&file.name));
                let cut = self.cut(&file.name, square).ok_or(fault);
                Reply::PhotoCut(file, square, cut)
            }
            Request::ChangeSettings(changes) => {
                Reply::SettingsChanged(self.change_settings(&changes))
            }
            Request::SaveFile(name, bytes) => {
                self.files.push((name.clone(), bytes));
                Reply::Transfer(Transfer::Saved(name))
            }
            Request::Export(order, name) => {
                Reply::Transfer(self.export(&order, name).unwrap_or_else(Transfer::Failed))
            }
            Request::Import(_) | Request::OpenList if self.files_to_import.is_empty() => {
                Reply::Transfer(Transfer::Cancelled)
            }
            Request::OpenList => {
                let (name, bytes) = self.files_to_import.remove(0);
                Reply::Transfer(Transfer::of_list(name, files::read_list(Cursor::new(bytes))))
            }
            Request::ReadList(name, text) => {
                Reply::Transfer(Transfer::of_list(name, files::read_list(Cursor::new(text))))
            }
            Request::Import(import_as) => {
                let mut reports = Vec::new();
                for (name, bytes) in std::mem::take(&mut self.files_to_import) {
                    let (mut report, games) =
                        Report::of(&name, files::open(&name, Cursor::new(bytes)));
                    if let Some(games) = games {
                        report.count_games(self.import(games, import_as));
                    }
                    reports.push(report);
                }
                Reply::Transfer(Transfer::Imported(reports))
            }
        }
    }

    /// Every picture is 4,000 by 3,000 pixels, and a photo's bytes end with the place of its square.
    fn cut(&self, file: &str, square: Square) -> Option<Cut> {
        let ((_, bytes), size) =
            (self.pictures.iter().find(|(name, _)| name == file)?, [4000, 3000]);
        let photo = Photo::new([bytes, format!("{:?}", square.within(size)).as_bytes()].concat())?;
        Some(Cut { photo, whole: Photo::new(bytes.clone())?, size })
    }

    fn delete_unused_photos(&mut self) {
        let facts = Vec::from_iter(self.facts.values().cloned());
        for id in unused_photos(self.photos.keys().copied().collect(), &facts) {
            self.photos.remove(&id);
        }
    }

    fn load(&self) -> Result<Ledger, Problem> {
        fail_with(&self.store_fails)?;
        let (mut games, mut unreadable) = (Vec::new(), Vec::new());
        for (&id, entry) in &self.games {
            let summary = match self.odd_summaries.get(&id) {
                None => Ok(entry.summary),
                Some(text) => (Summary::read_stored(id, text).transpose())
                    .unwrap_or_else(|| Summary::from_body(id, &entry.body)),
            };
            match summary {
                Ok(summary) => games.push(summary),
                Err(cause) => unreadable.push(Unreadable::new(id, entry.player.id, &cause)),
            }
        }
        Ok(self.ledger_of(games).with_unreadable(unreadable))
    }

    fn ledger_of(&self, games: Vec<Summary>) -> Ledger {
        let players = self.players.values().cloned().collect();
        Ledger::new(self.home(), players, self.facts.values().cloned().collect(), games)
    }

    fn change(&mut self, changes: Vec<(Change, Assumed)>) -> Result<Written, Problem> {
        fail_with(&self.store_fails)?;
        fail_with(&self.changes_fail)?;
        let holds = |assumed: &Assumed| {
            assumed.home == self.home()
                && assumed.player.is_none_or(|id| self.players.contains_key(&id))
        };
        if !changes.iter().all(|(_, assumed)| holds(assumed)) {
            return Ok(Written::Outdated);
        }
        changes.into_iter().for_each(|(change, _)| self.store(change));
        self.delete_unused_photos();
        Ok(Written::Done)
    }

    fn read(&self, id: Id) -> Result<Record, Problem> {
        fail_with(&self.store_fails)?;
        let entry = self.games.get(&id).ok_or(Cause::Missing.at(PLACE))?;
        Record::from_store(id, &entry.body).map_err(|cause| cause.at(PLACE))
    }

    fn change_settings(&mut self, changes: &SettingsChanges) -> Result<(), Problem> {
        let text = changes.applied_to_text(self.settings.as_deref());
        self.settings = Some(text.map_err(|cause| cause.at("settings"))?);
        self.changes += 1;
        Ok(())
    }

    fn export(&mut self, order: &Order, name: String) -> Result<Transfer, Problem> {
        let (mut export, games) = Export::begin(order, self.load()?);
        let mut bytes = export.header();
        for id in export.photos() {
            let stored = self.photos.get(id).map(|photo| photo.jpeg().to_vec());
            bytes.extend(export.write_photo(*id, stored.unwrap_or_default()));
        }
        for game in &games {
            let body = self.games.get(&game.id).map_or("", |entry| &entry.body);
            bytes.extend(export.write(game, body));
        }
        self.files.push((name.clone(), bytes));
        Ok(Transfer::exported(name, export.finish()))
    }

    fn import(&mut self, games: Games, import_as: ImportAs) -> Result<Imported, Problem> {
        fail_with(&self.store_fails)?;
        fail_with(&self.changes_fail)?;
        let mut import = Import::new(games.stream, import_as, self.ledger_of(Vec::new()));
        let changes: Result<Vec<Change>, Cause> = import.by_ref().collect();
        let mut imported = Imported { decks: import.deck_news, ..Imported::default() };
        for change in changes.map_err(|cause| cause.at(&games.file))? {
            match change {
                Change::Game(entry) => imported.count(entry.summary.id, self.put_game(*entry)),
                other => self.store(other),
            }
        }
        self.delete_unused_photos();
        self.changes += 1;
        Ok(imported)
    }

    fn put_game(&mut self, entry: Entry) -> Merge {
        let id = entry.summary.id;
        let merge = match self.games.get(&id) {
            Some(stored) => {
                let summary = self.odd_summaries.get(&id).cloned();
                let summary = summary.unwrap_or_else(|| stored.summary.encode());
                let stored = StoredGame { summary: &summary, body: &stored.body };
                Merge::of(&entry.summary, &entry.body, Some(stored))
            }
            None => Merge::New,
        };
        if merge.takes_player() {
            self.put_player(entry.player.clone());
        }
        if merge.writes_game() {
            self.odd_summaries.remove(&id);
            self.games.insert(id, entry);
        }
        merge
    }

    fn put_player(&mut self, player: Player) {
        if self.players.get(&player.id).is_none_or(|stored| player.outranks(stored)) {
            self.players.insert(player.id, player);
        }
    }
}

fn fail_with(cause: &Option<Cause>) -> Result<(), Problem> {
    match cause {
        Some(cause) => Err(cause.clone().at(PLACE)),
        None => Ok(()),
    }
}
