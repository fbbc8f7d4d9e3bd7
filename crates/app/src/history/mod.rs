//! The history as the app sees it: what the store has, and what it has yet to take.

mod saving;

use crate::{Platform, Request};
use afterglow_history::photos::Photo;
use afterglow_history::{
    Assumed, Change, Deck, Entry, Id, Ledger, Player, Problem, Record, Written, new_id,
};
use saving::{Saving, Step};
use std::collections::HashSet;
use std::ops::Deref;
use std::rc::Rc;

/// The players and games in memory, with the changes that are not yet stored. It dereferences to
/// the [`Ledger`].
pub struct History {
    platform: Rc<dyn Platform>,
    /// What was read last, with every change made since.
    ledger: Ledger,
    pub(crate) saving: Saving,
    /// The players whom the store has. `None` until it has been read.
    pub(crate) stored_players: Option<HashSet<Id>>,
    /// Whether the store is known to have changed since it was read.
    pub(crate) is_stale: bool,
    /// Why the store last failed, until it works again.
    problem: Option<Problem>,
    last_read_failed: bool,
    revision: u64,
}

impl Deref for History {
    type Target = Ledger;

    fn deref(&self) -> &Ledger {
        &self.ledger
    }
}

impl History {
    /// An empty history, until the store has been read.
    pub(crate) fn new(platform: Rc<dyn Platform>) -> Self {
        Self {
            ledger: Ledger::new(new_id(platform.random()), Vec::new(), Vec::new(), Vec::new()),
            platform,
            saving: Saving::new(),
            stored_players: None,
            is_stale: false,
            problem: None,
            last_read_failed: false,
            revision: 0,
        }
    }

    /// Whether the store has answered, if only with a problem.
    pub fn is_loaded(&self) -> bool {
        self.stored_players.is_some() || self.problem.is_some()
    }

    /// Why the history is not being kept, if it isn't.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// The changes that the store does not have yet, oldest first.
    pub fn unstored(&self) -> impl DoubleEndedIterator<Item = &Change> {
        self.saving.waiting.iter()
    }

    /// Whether changes are on their way to a store that works.
    pub fn is_saving(&self) -> bool {
        self.problem.is_none() && self.unstored().next().is_some()
    }

    /// Whether the store has failed, and lacks a game or a change to a deck.
    pub fn has_unsaved_work(&self) -> bool {
        self.problem.is_some() && self.unstored().any(Change::holds_work)
    }

    /// Whether the store can't even be read, so that an export would hold only the unsaved work.
    pub fn exports_only_unsaved(&self) -> bool {
        self.last_read_failed && self.has_unsaved_work()
    }

    /// Counts changes to the ledger, so that screens know when to work their figures out again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Everyone who can be chosen to play, in the order of every list.
    pub fn everyone(&self) -> Vec<Player> {
        let people = self.people();
        let mut players = people.all().to_vec();
        if !people.has(people.home()) {
            players.push(people.get(people.home()));
        }
        people.sort(&mut players);
        players
    }

    /// Makes these changes in the ledger at once, and sends them to the store.
    pub fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            self.ledger.apply(&change);
            self.revision += 1;
            self.saving.add(change);
            if self.stored_players.is_none() && !self.saving.is_working() {
                self.saving.want_read();
            }
        }
        self.ask_store();
    }

    /// Stores this deck, or merges it with the stored copy.
    pub fn keep_deck(&mut self, deck: Deck) {
        self.keep_deck_with(deck, []);
    }

    /// Stores this deck together with photos that it names.
    pub fn keep_deck_with(&mut self, deck: Deck, photos: impl IntoIterator<Item = Photo>) {
        let deck = self.decks().keep(deck, self.platform.stamp().unix_ms);
        self.change(photos.into_iter().map(Change::Photo).chain([deck]));
    }

    /// Changes the deck with this id in place, if it is still there. `edit` is given the time.
    pub fn edit_deck(&mut self, id: Id, edit: impl FnOnce(&mut Deck, i64)) {
        if let Some(mut deck) = self.decks().get(id).cloned() {
            edit(&mut deck, self.platform.stamp().unix_ms);
            self.keep_deck(deck);
        }
    }

    /// Deletes the deck with this id. The games that were played with it stay.
    pub fn delete_deck(&mut self, id: Id) {
        self.change([self.decks().delete(id, self.platform.stamp().unix_ms)]);
    }

    /// Ends the wait after a failure of the store, and tries it again.
    pub fn retry(&mut self) {
        self.saving.retry();
        self.ask_store();
    }

    /// Makes the many changes that store a class's results.
    pub(crate) fn add_results(&mut self, changes: Vec<Change>) {
        self.ledger.prepare_for(&changes);
        self.change(changes);
    }

    /// Whether the ledger has all that the store can give it.
    pub(crate) fn is_current(&self) -> bool {
        self.problem.is_some() || self.is_loaded() && !self.is_stale && !self.saving.awaits_read()
    }

    /// Has the store read before anything more is written.
    pub(crate) fn read_anew(&mut self) {
        self.is_stale = false;
        self.saving.want_read();
        self.ask_store();
    }

    /// The latest state of this game, if the store lacks it.
    pub(crate) fn unstored_game(&self, id: Id) -> Option<&Entry> {
        self.unstored().rev().filter_map(Change::game).find(|entry| entry.summary.id == id)
    }

    /// Returns this game's record if it is still on its way to the store. Otherwise asks the store
    /// for it.
    pub(crate) fn fetch_game(&self, id: Id) -> Option<Record> {
        let unstored = self.unstored_game(id).and_then(|entry| Record::from_body(&entry.body).ok());
        if unstored.is_none() {
            self.platform.request(Request::Read(id));
        }
        unstored
    }

    /// Gives the store its next read or write, if one is due.
    pub(crate) fn ask_store(&mut self) {
        let Some(step) = self.saving.next_step(self.platform.now()) else { return };
        self.platform.request(match step {
            Step::Read => Request::Load,
            Step::Write(changes) => {
                let is_stored = |id: &Id| self.stored_players.iter().any(|all| all.contains(id));
                let with_assumed = |change: Change| {
                    let player = Some(change.player()).filter(is_stored);
                    (change, Assumed { home: self.people().history_id(), player })
                };
                Request::Store(changes.into_iter().map(with_assumed).collect())
            }
        });
    }

    /// Takes the ledger that the store read, or `None` if nothing has changed there. Returns the
    /// changes that the store lacks, which the caller must make again.
    pub(crate) fn was_read(&mut self, stored: Option<Ledger>) -> Vec<Change> {
        if let Some(stored) = stored {
            self.stored_players =
                Some(stored.people().all_recorded().map(|player| player.id).collect());
            self.ledger = stored;
            self.revision += 1;
        }
        self.last_read_failed = false;
        let unstored = self.saving.was_read();
        if unstored.is_empty() {
            self.problem = None;
        }
        unstored
    }

    pub(crate) fn read_failed(&mut self, problem: Problem) {
        self.last_read_failed = true;
        self.write_failed(problem);
    }

    pub(crate) fn was_written(&mut self, written: Written) {
        if written == Written::Outdated {
            return self.saving.was_outdated();
        }
        self.problem = None;
        let changes = self.saving.was_written();
        let Some(players) = &mut self.stored_players else { return };
        for change in changes {
            match change {
                Change::RemovePlayer(id) => _ = players.remove(&id),
                Change::Game(_) | Change::Player(_) => _ = players.insert(change.player()),
                Change::Fact(_) | Change::Photo(_) => {}
            }
        }
    }

    pub(crate) fn write_failed(&mut self, problem: Problem) {
        self.saving.failed(self.platform.now());
        self.problem = Some(problem);
    }
}
