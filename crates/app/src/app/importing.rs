//! Finishing an import or a paste: its results are checked a few at a time, and then stored.

use super::App;
use crate::{Play, Transfer};
use afterglow_history::hand_in::Search;
use afterglow_history::import::Report;
use afterglow_rules::Millis;

/// How long results are checked between two frames.
const CHECKING_AT_A_TIME: Millis = 100;

impl App {
    /// Takes the results of a pasted text. It ends in [`Transfer::Imported`].
    pub fn take_pasted(&mut self, search: Search) {
        self.transfers.unfinished.push(Report::of_paste(search));
    }

    /// Whether results wait to be checked. That would delay the flashes of a running game.
    pub(super) fn has_results_to_check(&self) -> bool {
        let mut searches = self.transfers.unfinished.iter().flat_map(|report| &report.search);
        searches.any(|search| !search.is_checked()) && !self.play().is_some_and(Play::is_running)
    }

    pub(super) fn finish_import(&mut self) {
        if self.has_results_to_check() {
            self.check_results();
        }
        let unfinished = &self.transfers.unfinished;
        let is_ready = |search: &Search| search.is_checked() && self.history.is_current();
        if unfinished.is_empty() || !unfinished.iter().flat_map(|it| &it.search).all(is_ready) {
            return;
        }
        let mut reports = std::mem::take(&mut self.transfers.unfinished);
        if reports.iter().all(|report| report.file.is_empty()) {
            self.transfers.expect_arrivals(&self.history);
        }
        for report in &mut reports {
            if let Some(search) = report.search.take() {
                report.count_results(self.take_results(search.finish()));
            }
        }
        self.transfers.latest = Some(Transfer::Imported(reports));
    }

    fn check_results(&mut self) {
        let until = self.platform.now() + CHECKING_AT_A_TIME;
        for report in &mut self.transfers.unfinished {
            while let Some(percent) = report.search.as_mut().and_then(Search::check_next) {
                if percent < 100 && self.platform.now() >= until {
                    self.transfers.latest = Some(Transfer::Importing(report.file.clone(), percent));
                    return;
                }
            }
        }
    }
}
