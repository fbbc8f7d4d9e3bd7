//! The state machine that gets changes into the store.
//!
//! ```text
//!            a read is wanted            a change waits
//! Reading <------------------- Resting ------------------> Writing
//!    |  \--------------------->   ^   <------------------/   |
//!    |          answered          |        answered          |
//!    |                            | a retry, which reads     |
//!    +-----------------------> Failed <----------------------+
//! ```
//!
//! One request is with the store at a time, and a change leaves the queue only once it is on the
//! disk. So changes arrive in order, and none is lost to a failure. A read goes before any write,
//! and follows every failure, since it tells whom the waiting games belong to.

use afterglow_history::Change;
use afterglow_rules::Millis;
use std::collections::VecDeque;

/// The wait after a failure. It doubles with each further one.
const FIRST_WAIT: Millis = 1000;
const LONGEST_WAIT: Millis = 30_000;

pub(crate) struct Saving {
    state: State,
    /// What the store does not have yet, oldest first. While writing, the first are with the store.
    pub waiting: VecDeque<Change>,
    wants_read: bool,
    next_wait: Millis,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Resting,
    Reading,
    /// So many of the waiting changes are with the store.
    Writing(usize),
    Failed {
        retry_at: Millis,
    },
}

/// What to ask of the store.
pub(crate) enum Step {
    Read,
    Write(Vec<Change>),
}

impl Saving {
    pub fn new() -> Self {
        Self {
            state: State::Resting,
            waiting: VecDeque::new(),
            wants_read: false,
            next_wait: FIRST_WAIT,
        }
    }

    /// Whether a read or a write is with the store.
    pub fn is_working(&self) -> bool {
        matches!(self.state, State::Reading | State::Writing(_))
    }

    /// Whether a read is wanted or under way.
    pub fn awaits_read(&self) -> bool {
        self.wants_read || self.state == State::Reading
    }

    /// When the store is next tried, if it has failed.
    pub fn retry_at(&self) -> Option<Millis> {
        if let State::Failed { retry_at } = self.state { Some(retry_at) } else { None }
    }

    /// Queues a change in place of those that it makes pointless.
    pub fn add(&mut self, change: Change) {
        let unsent = self.waiting.split_off(self.count_sent());
        self.waiting.extend(unsent.into_iter().filter(|earlier| !supersedes(&change, earlier)));
        self.waiting.push_back(change);
        self.retry();
    }

    /// Has the history read before anything more is written.
    pub fn want_read(&mut self) {
        self.wants_read = true;
        self.retry();
    }

    /// Ends the wait after a failure.
    pub fn retry(&mut self) {
        if self.retry_at().is_some() {
            self.state = State::Resting;
        }
    }

    /// The read or the write to ask for now, if one is due. It counts as under way from then on.
    pub fn next_step(&mut self, now: Millis) -> Option<Step> {
        if self.retry_at().is_some_and(|at| now >= at) {
            self.retry();
        }
        if self.state != State::Resting {
            return None;
        }
        if self.wants_read {
            self.wants_read = false;
            self.state = State::Reading;
            return Some(Step::Read);
        }
        if self.waiting.is_empty() {
            return None;
        }
        // All that waits goes in one write, since each write waits for the disk. A removal goes alone,
        // as it changes what the changes after it may assume.
        let is_no_removal = |change: &&Change| !matches!(change, Change::RemovePlayer(_));
        let count = self.waiting.iter().take_while(is_no_removal).count().max(1);
        self.state = State::Writing(count);
        Some(Step::Write(self.waiting.range(..count).cloned().collect()))
    }

    /// Notes that the history was read, and returns the waiting changes. The caller adds them again
    /// once it knows whose they are.
    pub fn was_read(&mut self) -> Vec<Change> {
        self.state = State::Resting;
        if self.waiting.is_empty() {
            self.next_wait = FIRST_WAIT;
        }
        self.waiting.drain(..).collect()
    }

    /// Notes that the changes which were sent are on the disk, and returns them.
    pub fn was_written(&mut self) -> Vec<Change> {
        let written = self.waiting.drain(..self.count_sent()).collect();
        self.state = State::Resting;
        self.next_wait = FIRST_WAIT;
        written
    }

    /// Notes that the store refused a change because another copy has changed the history, which
    /// must be read again.
    pub fn was_outdated(&mut self) {
        self.state = State::Resting;
        self.wants_read = true;
    }

    /// Notes that a read or a write failed, and sets the time of the next try.
    pub fn failed(&mut self, now: Millis) {
        self.state = State::Failed { retry_at: now + self.next_wait };
        self.next_wait = (self.next_wait * 2).min(LONGEST_WAIT);
        self.wants_read = true;
    }

    fn count_sent(&self) -> usize {
        if let State::Writing(count) = self.state { count } else { 0 }
    }
}

fn supersedes(later: &Change, earlier: &Change) -> bool {
    match (later, earlier) {
        (Change::Game(later), Change::Game(earlier)) => later.summary.id == earlier.summary.id,
        (Change::RemovePlayer(id), _) => earlier.player() == *id,
        _ => false,
    }
}
