//! The words for how a deck stands in Learn.

use super::Words;
use afterglow_history::learning::{Counts, Knowledge};

impl Words {
    /// How much of a deck is known, such as "14 of 25 known". Until any of it is, this says how much has
    /// been met, or else only how large the deck is.
    pub fn known(&self, counts: Counts) -> String {
        match (counts.known, counts.learning) {
            (0, 0) => t!(self, "pairs-number", n = counts.all()),
            (0, met) => t!(self, "n-of-met", n = met, of = counts.all()),
            (known, _) => t!(self, "n-of-known", n = known, of = counts.all()),
        }
    }

    /// How many pairs are due today, if any are.
    pub fn due(&self, counts: Counts) -> Option<String> {
        (counts.due > 0).then(|| t!(self, "n-due", n = counts.due))
    }

    /// What is due today, or else when the next pair is. `None` if none is being learnt.
    pub(crate) fn next_due(&self, counts: Counts) -> Option<String> {
        Some(match counts.next_due_in? {
            ..=0 => self.due(counts)?,
            1 => t!(self, "n-due-tomorrow", n = counts.due_tomorrow),
            days => t!(self, "due-in-days", n = days),
        })
    }

    /// One word on how well a pair is known.
    pub(crate) fn knowledge(&self, knowledge: Knowledge) -> String {
        let key = match knowledge {
            Knowledge::New => "pair-is-new",
            Knowledge::Learning => "pair-is-learning",
            Knowledge::Known => "pair-is-known",
        };
        t!(self, key)
    }
}
