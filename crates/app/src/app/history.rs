//! Players, past games and files.

use super::App;
use crate::{Change, Library, Play, Request, Transfer};
use afterglow_history::export::{Exporter, Format, Selection};
use afterglow_history::{Id, Ledger, Player, Ranking, Record, new_id};
use afterglow_rules::{Challenge, Setup};

/// A past game was not opened, since it shows the answers to a deal that the player hasn't seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked;

impl App {
    /// Reads the history anew, since another copy of the program may have added to it.
    pub fn refresh(&self) {
        self.platform.request(Request::Load);
    }

    /// The history, with its state of loading.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The players and their games.
    pub fn ledger(&self) -> &Ledger {
        self.library.ledger()
    }

    /// Who is playing.
    pub fn player(&self) -> Player {
        let player = self.ledger().player(self.player_id());
        // `--player` is looked up only once the history has been read.
        Player { name: self.launch.player.clone().unwrap_or(player.name), ..player }
    }

    /// The current player's best with these settings.
    pub fn best(&self, setup: Setup) -> Option<u32> {
        self.ledger().best(self.player_id(), setup)
    }

    /// Makes this the current player, in later runs too.
    pub fn switch_player(&mut self, id: Id) {
        self.chosen_player = Some(id);
        self.change_settings(|settings| settings.player = Some(id));
    }

    /// Adds a player, and switches to them.
    pub fn add_player(&mut self, name: String) {
        let id = new_id(self.platform.random());
        self.rename_player(id, name);
        self.switch_player(id);
    }

    /// Gives a player a name.
    pub fn rename_player(&mut self, id: Id, name: String) {
        let mut player = self.ledger().player(id);
        player.rename(name, self.stamp().unix_ms);
        self.library.change(Change::Player(player), &*self.platform);
    }

    /// Deletes a player with their games.
    pub fn remove_player(&mut self, id: Id) {
        self.library.change(Change::RemovePlayer(id), &*self.platform);
    }

    /// Whether the current player has played this deal. Another try is then practice, and other
    /// players' games of it can be opened.
    pub fn has_seen(&self, challenge: Challenge) -> bool {
        self.ledger().first_try(self.player_id(), challenge).is_some()
    }

    /// Asks for a past game. [`Self::play`] has its result once the store has answered.
    pub fn open_past(&mut self, id: Id) -> Result<(), Locked> {
        let game = self.ledger().games().iter().find(|game| game.id == id);
        if !game.is_some_and(|game| self.has_seen(game.played)) {
            return Err(Locked);
        }
        self.leave();
        self.awaited = Some(id);
        match self.library.unstored(id) {
            Some(record) => self.show_past(record),
            None => self.platform.request(Request::Read(id)),
        }
        Ok(())
    }

    /// How the latest import or export stands.
    pub fn transfer(&self) -> Option<&Transfer> {
        self.transfer.as_ref()
    }

    /// Whether a file is being chosen, read or written.
    pub fn is_transferring(&self) -> bool {
        matches!(self.transfer, Some(Transfer::Waiting | Transfer::Importing(..)))
    }

    /// Forgets how a finished import or export went.
    pub fn clear_transfer(&mut self) {
        if !self.is_transferring() {
            self.transfer = None;
        }
    }

    /// Asks for exports, and merges them.
    pub fn import(&mut self) {
        self.begin_transfer(Request::Import);
    }

    /// Saves games to a file of the player's choice.
    pub fn export(&mut self, format: Format, selection: Selection) {
        let name = format!("afterglow-{}.{}", self.stamp().date(), format.extension());
        self.begin_transfer(Request::Export(format, selection, name));
    }

    /// Saves the game on the screen as a file to hand in. This needs no working store.
    pub fn save_result(&mut self) {
        let Some(play) = &self.play else { return };
        let player = self.ledger().player(play.record().player.id);
        // A class hands its files in to one folder, so the player is in the name.
        let who: String = player.name.chars().filter(|c| c.is_alphanumeric()).take(32).collect();
        let who = if who.is_empty() { player.id.to_string()[..8].to_owned() } else { who };
        let name = format!("afterglow-{}-{who}.jsonl", play.challenge().code());
        match Exporter::new(Format::JsonLines, vec![player])
            .game(&play.record().entry().body, false)
        {
            Ok(bytes) => self.begin_transfer(Request::SaveFile(name, bytes)),
            Err(cause) => self.transfer = Some(Transfer::Failed(cause.at(name))),
        }
    }

    /// Saves a challenge's table as CSV.
    pub fn save_ranking(&mut self, ranking: &Ranking) {
        let name = format!("afterglow-{}.csv", ranking.challenge.code());
        self.begin_transfer(Request::SaveFile(name, ranking.to_csv()));
    }

    pub(super) fn show_past(&mut self, mut record: Record) {
        // The ledger knows of first tries that the device which wrote the record didn't.
        record.practice |=
            self.ledger().games().iter().any(|game| game.id == record.id && game.practice);
        self.play = Some(Play::past(record));
        self.awaited = None;
    }

    /// Takes what the store read. Games played before it could first be read go to the player whom
    /// the stand-in stood for, and whatever the store refused is tried again.
    pub(super) fn adopt(&mut self, ledger: Ledger) {
        let (stand_in, held) = (self.player_id(), self.library.take_held());
        let is_stand_in = !self.library.was_read() && self.chosen_player != Some(stand_in);
        self.library.loaded(Some(ledger));
        self.pick_launch_player();
        let player = self.player();
        let reassign = |record: &mut Record| {
            if is_stand_in && record.player.id == stand_in {
                record.player = player.clone();
            }
        };
        self.play.iter_mut().map(Play::record_mut).for_each(reassign);
        for change in held {
            let change = match change {
                Change::Game(entry) => match Record::from_body(&entry.body) {
                    Ok(record) => {
                        let mut record = Record { player: entry.player, ..record };
                        reassign(&mut record);
                        Change::Game(Box::new(record.entry()))
                    }
                    Err(_) => Change::Game(entry),
                },
                Change::Player(named) if is_stand_in && named.id == stand_in => {
                    Change::Player(Player { id: player.id, ..named })
                }
                other => other,
            };
            self.library.change(change, &*self.platform);
        }
        self.library.retry(&*self.platform);
    }

    fn pick_launch_player(&mut self) {
        let Some(name) = self.launch.player.take() else { return };
        let id = self.ledger().find_player(&name).unwrap_or_else(|| {
            let id = new_id(self.platform.random());
            self.rename_player(id, name);
            id
        });
        self.chosen_player = Some(id);
    }

    fn player_id(&self) -> Id {
        self.ledger().current_player(self.chosen_player)
    }

    fn begin_transfer(&mut self, request: Request) {
        if !self.is_transferring() {
            self.transfer = Some(Transfer::Waiting);
            self.platform.request(request);
        }
    }
}
