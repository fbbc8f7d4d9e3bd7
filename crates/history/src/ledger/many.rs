//! Many games at once, as when a class hands in.

use super::Ledger;
use crate::{Change, Summary};
use std::collections::HashSet;

impl Ledger {
    /// Adds the games and players that these changes bring and the ledger lacks. The changes must
    /// still be [applied](Self::apply), which is then quick: by itself, each new player or earlier
    /// game would have everything sorted anew.
    pub fn prepare_for(&mut self, changes: &[Change]) {
        let entries = || changes.iter().filter_map(Change::game);
        self.people.put_players(entries().map(|entry| entry.player.clone()));
        let mut known = HashSet::<_>::from_iter(self.games.iter().map(|game| game.id));
        self.games
            .extend(entries().map(|entry| entry.summary).filter(|game| known.insert(game.id)));
        self.games.sort_by_key(Summary::order);
        self.index_games();
    }
}
