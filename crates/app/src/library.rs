//! The history as the app sees it: what the store has, and what it has yet to take.

use crate::{Change, Platform, Request};
use afterglow_history::{Id, Ledger, Record};
use std::collections::VecDeque;

/// The ledger, kept current while changes travel to the store.
pub struct Library {
    ledger: Ledger,
    loaded: bool,
    /// Until the store has been read, who is playing is only a stand-in, and changes are held back.
    was_read: bool,
    /// Counts changes to the ledger, so that screens know when to work their figures out again.
    revision: u64,
    /// Sent and not yet answered, oldest first.
    pending: VecDeque<Change>,
    /// Refused by the store. They count for this run, and are tried again.
    failed: Vec<Change>,
}

impl Library {
    /// `home` stands in for the device's own player if the store never answers.
    pub(crate) fn new(home: Id) -> Self {
        let ledger = Ledger::new(home, Vec::new(), Vec::new());
        Self {
            ledger,
            loaded: false,
            was_read: false,
            revision: 0,
            pending: VecDeque::new(),
            failed: Vec::new(),
        }
    }

    /// The players and their games.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Whether the store has answered, if only with a problem.
    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Differs whenever the ledger does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn change(&mut self, change: Change, platform: &dyn Platform) {
        self.failed.retain(|earlier| !supersedes(&change, earlier));
        apply(&mut self.ledger, &change);
        self.revision += 1;
        if self.was_read { self.send(change, platform) } else { self.failed.push(change) }
    }

    pub(crate) fn was_read(&self) -> bool {
        self.was_read
    }

    /// Takes back what was held, to be made again once it is known who played.
    pub(crate) fn take_held(&mut self) -> Vec<Change> {
        if self.was_read { Vec::new() } else { std::mem::take(&mut self.failed) }
    }

    pub(crate) fn retry(&mut self, platform: &dyn Platform) {
        if self.was_read { self.send_failed(platform) } else { platform.request(Request::Load) }
    }

    pub(crate) fn send_failed(&mut self, platform: &dyn Platform) {
        std::mem::take(&mut self.failed).into_iter().for_each(|change| self.send(change, platform));
    }

    /// Takes what the store read. It answers in order, so whatever is still pending came later.
    pub(crate) fn loaded(&mut self, ledger: Option<Ledger>) {
        if let Some(ledger) = ledger {
            self.ledger = ledger;
            self.was_read = true;
            self.failed
                .iter()
                .chain(&self.pending)
                .for_each(|change| apply(&mut self.ledger, change));
        }
        self.loaded = true;
        self.revision += 1;
    }

    pub(crate) fn stored(&mut self, succeeded: bool) {
        if let Some(change) = self.pending.pop_front()
            && !succeeded
            && !self.pending.iter().any(|later| supersedes(later, &change))
        {
            self.failed.push(change);
        }
    }

    pub(crate) fn is_storing(&self, game: Id) -> bool {
        self.pending
            .iter()
            .any(|change| matches!(change, Change::Game(entry) if entry.summary.id == game))
    }

    /// A game of this run that the store refused.
    pub(crate) fn unstored(&self, game: Id) -> Option<Record> {
        self.failed.iter().find_map(|change| match change {
            Change::Game(entry) if entry.summary.id == game => Record::from_body(&entry.body).ok(),
            _ => None,
        })
    }

    fn send(&mut self, change: Change, platform: &dyn Platform) {
        platform.request(Request::Store(change.clone()));
        self.pending.push_back(change);
    }
}

fn apply(ledger: &mut Ledger, change: &Change) {
    match change {
        Change::Game(entry) => {
            ledger.put_player(entry.player.clone());
            ledger.put_game(entry.summary);
        }
        Change::Player(player) => ledger.put_player(player.clone()),
        Change::RemovePlayer(id) => ledger.remove_player(*id),
    }
}

fn supersedes(later: &Change, earlier: &Change) -> bool {
    match (later, earlier) {
        (Change::Game(later), Change::Game(earlier)) => later.summary.id == earlier.summary.id,
        (Change::RemovePlayer(id), Change::Game(entry)) => entry.player.id == *id,
        (Change::RemovePlayer(id), Change::Player(player)) => player.id == *id,
        _ => false,
    }
}
