//! Letting time pass, and giving each of the platform's answers to the part that asked.

use super::App;
use crate::{Notice, Play, Reply, Transfer};
use afterglow_history::Problem;
use afterglow_rules::Millis;

impl App {
    /// Reads the clock, takes the platform's answers and lets the game move on.
    pub fn tick(&mut self) {
        self.advance_to(self.platform.now());
    }

    /// Does what [`Self::tick`] does, but only as far as `at`, so that an input can have its
    /// event's own time. Time never goes back, nor past the platform's clock.
    pub fn advance_to(&mut self, at: Millis) {
        self.now = at.min(self.platform.now()).max(self.now);
        while let Some(reply) = self.platform.reply() {
            self.take(reply);
        }
        self.finish_import();
        self.advance_play();
        self.follow_history();
        self.ask_store();
        self.photos.follow(&self.history);
        self.drafts.follow(&self.history, &mut self.settings);
        // An open game keeps the settings that it shows.
        if self.play.is_none() {
            self.settings.read_if_stale();
        }
    }

    /// When to tick again if nothing else happens, on the platform's clock.
    pub fn next_wake(&self) -> Option<Millis> {
        let for_play = self.play().and_then(|play| {
            play.next_wake(self.now).or(play.quits_at().filter(|_| self.quits_after_this_game()))
        });
        let for_import = self.has_results_to_check().then_some(self.now);
        [for_play, for_import, self.history.saving.retry_at()].into_iter().flatten().min()
    }

    /// Leaves the game, and waits for unsaved changes to be written. Returns the problem if some
    /// were not.
    pub fn close(&mut self) -> Option<Problem> {
        let was_working = self.history.saving.is_working();
        self.leave();
        self.wait_for_store();
        // A request that was under way may have failed for a cause that has since been put right.
        if was_working {
            self.wait_for_store();
        }
        self.drafts.follow(&self.history, &mut self.settings);
        self.settings.write();
        self.history.unstored().next().and(self.history.problem().cloned())
    }

    fn ask_store(&mut self) {
        // In the browser, reading a long history could delay a flash.
        if self.history.is_stale && !self.play().is_some_and(Play::is_running) {
            self.refresh();
        }
        self.history.ask_store();
    }

    fn take(&mut self, reply: Reply) {
        let problem_before = self.history.problem().cloned();
        match reply {
            Reply::Loaded(Ok(ledger)) => {
                let notice = self.players.adopt(&mut self.history, &mut self.settings, *ledger);
                self.notices.extend(notice);
            }
            Reply::Loaded(Err(problem)) => self.history.read_failed(problem),
            Reply::Unchanged => {
                let unstored = self.history.was_read(None);
                self.history.change(unstored);
            }
            Reply::Stored(Ok(written)) => self.history.was_written(written),
            Reply::Stored(Err(problem)) => self.history.write_failed(problem),
            Reply::ChangedElsewhere => self.history.is_stale = true,
            Reply::Read(Ok(record)) => self.take_record(record),
            Reply::Read(Err(problem)) => {
                self.hand_in.give_up();
                self.notices.push(Notice::Game(problem));
                self.notices.dedup();
            }
            Reply::PhotoRead(Some(photo)) => self.photos.take(photo, &self.history),
            Reply::PhotoRead(None) => {}
            Reply::PhotosPicked(files) => {
                self.transfers.latest = None;
                self.new_photos.take_files(files);
            }
            Reply::PhotoCut(file, square, cut) => self.new_photos.take_cut(file, square, cut),
            Reply::SettingsChanged(answer) => {
                self.notices.retain(|notice| !matches!(notice, Notice::Settings(_)));
                self.notices
                    .extend(self.settings.write_was_answered(answer).err().map(Notice::Settings));
            }
            Reply::Transfer(Transfer::Imported(reports)) => {
                self.history.is_stale = true;
                self.transfers.unfinished.extend(reports);
            }
            Reply::Transfer(transfer) => self.transfers.latest = Some(transfer),
        }
        // A problem that was dismissed doesn't come back with every retry.
        if self.history.problem() != problem_before.as_ref() {
            self.report_history_problem();
        }
        self.follow_history();
        self.ask_store();
    }

    /// Returns once all is stored, or the store has failed.
    fn wait_for_store(&mut self) {
        if self.history.unstored().next().is_some() {
            self.history.retry();
        }
        while self.history.unstored().next().is_some() && self.history.saving.is_working() {
            match self.platform.wait_for_reply() {
                Some(Reply::ChangedElsewhere) => {}
                Some(reply) => self.take(reply),
                None => return,
            }
        }
    }
}
