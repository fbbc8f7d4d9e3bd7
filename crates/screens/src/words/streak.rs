//! The streak in words.

use super::Words;
use afterglow_history::Streak;

impl Words {
    /// A streak's length, such as "12-day streak"; `None` if there is no streak.
    pub(crate) fn streak(&self, Streak { days, .. }: Streak) -> Option<String> {
        (days > 0).then(|| t!(self, "streak", n = days))
    }

    /// The cheer for a streak whose length is celebrated, such as "Two weeks!".
    pub(crate) fn cheer(&self, streak: Streak) -> Option<String> {
        streak.is_milestone().then(|| t!(self, "streak-cheer", n = streak.days))
    }
}
