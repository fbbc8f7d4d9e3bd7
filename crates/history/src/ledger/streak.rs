//! The days on which a player played, and their streak. Both follow from the games alone, so they move
//! with an export.

use crate::{Day, Ending, Id, Ledger, days_between};
use std::collections::BTreeSet;

/// A missed day ends a streak that had a rest within so many days before it.
const DAYS_BETWEEN_RESTS: i64 = 6;

/// The days on which any game was begun that was played to its end.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CountedDays(BTreeSet<Day>);

/// A run of days played, which a missed day now and then does not end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// How many days were played; 0 if there is no streak.
    pub days: usize,
    /// The latest missed day that did not end the streak.
    pub latest_rest: Option<Day>,
    last_played: Day,
}

impl CountedDays {
    /// The days that count for this player. A game's date is that of the place where it began, so a
    /// later change of time zone or of the clocks moves none.
    pub fn of(ledger: &Ledger, player: Id) -> Self {
        let ended = ledger.games_of(player).filter(|game| game.ending != Ending::Abandoned);
        Self(ended.map(|game| game.started.day()).collect())
    }

    /// How many days count, apart from those with a date that can't be right.
    pub fn count(&self, today: Day) -> usize {
        self.0.range(..=today).filter(|day| day.year() >= 2020).count()
    }

    /// Whether the player began a game on this day that they played to its end.
    pub fn contains(&self, day: Day) -> bool {
        self.0.contains(&day)
    }

    /// The player's streak as it stands today, which is not missed until it is over.
    pub fn streak(&self, today: Day) -> Streak {
        let own = self.streak_on(today);
        // Someone who has flown west may have played on tomorrow's date already.
        let ahead = today.tomorrow().ok().filter(|&day| self.contains(day));
        ahead.map(|day| self.streak_on(day)).filter(|ahead| ahead.days > own.days).unwrap_or(own)
    }

    fn streak_on(&self, day: Day) -> Streak {
        let mut streak = Streak::default();
        for &played in self.0.range(..=day) {
            streak = streak.on_morning_of(played);
            streak = Streak { days: streak.days + 1, last_played: played, ..streak };
        }
        streak.on_morning_of(day)
    }
}

impl Streak {
    /// Whether the streak has a length that is celebrated.
    pub fn is_milestone(self) -> bool {
        matches!(self.days, 3 | 7 | 14 | 30 | 50)
            || (self.days > 0 && self.days.is_multiple_of(100))
    }

    /// What is left of this streak on a later day, if nothing was played in between.
    fn on_morning_of(self, day: Day) -> Self {
        let days_since = |earlier| days_between(earlier, day);
        let may_rest =
            self.latest_rest.is_none_or(|rest| days_since(rest) - 1 > DAYS_BETWEEN_RESTS);
        match days_since(self.last_played) - 1 {
            ..=0 => self,
            1 if may_rest => Self { latest_rest: day.yesterday().ok(), ..self },
            _ => Self::default(),
        }
    }
}
