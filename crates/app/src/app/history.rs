//! Players and past games.

use super::App;
use crate::{Library, Play, Request};
use afterglow_history::{Change, Id, Ledger, Player, Record, new_id};
use afterglow_rules::Setup;

/// A past game was not opened, since it shows the answers to a deal that the player hasn't seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked;

impl App {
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
        self.ledger().player(self.player_id())
    }

    /// The current player's best with these settings.
    pub fn best(&self, setup: Setup) -> Option<u32> {
        self.ledger().best(self.player_id(), setup)
    }

    /// Makes this the current player, in later runs too.
    pub fn switch_player(&mut self, id: Id) {
        self.chosen_player = Some(id);
        self.player_choices += 1;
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
        self.change_history(Change::Player(player));
    }

    /// Deletes a player with their games.
    pub fn remove_player(&mut self, id: Id) {
        self.change_history(Change::RemovePlayer(id));
        self.file_play();
    }

    /// Asks for a past game. [`Self::play`] has its result once the store has answered.
    pub fn open_past(&mut self, id: Id) -> Result<(), Locked> {
        let played = self.ledger().game(id).ok_or(Locked)?.played;
        if !self.may_open(played) {
            return Err(Locked);
        }
        self.note_look(played);
        self.leave();
        self.awaited = Some(id);
        match self.library.unstored_game(id).and_then(|entry| Record::from_body(&entry.body).ok()) {
            Some(record) => self.show_past(record),
            None => self.platform.request(Request::Read(id)),
        }
        Ok(())
    }

    pub(super) fn show_past(&mut self, mut record: Record) {
        // The ledger knows of first tries that the device which wrote the record didn't.
        record.practice |= self.ledger().game(record.id).is_some_and(|game| game.practice);
        self.play = Some(Play::past(record));
        self.awaited = None;
    }

    fn player_id(&self) -> Id {
        self.ledger().current_player(self.chosen_player)
    }
}
