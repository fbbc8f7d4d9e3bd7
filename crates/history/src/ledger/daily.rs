//! Each day's challenge, and how a player has done at it.

use crate::{Day, Ending, Id, Ledger, Summary};
use afterglow_rules::{Challenge, games};
use std::collections::{HashMap, HashSet};

/// How many earlier days can be played, and are known again by their challenges.
pub const DAYS_BACK: usize = 731;

/// One game of a day's challenge.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyGame {
    /// The game, its settings and the day's seed.
    pub challenge: Challenge,
    /// The player's first try, which is the one that counts.
    pub first_try: Option<Summary>,
    /// Whether any try was played to its end.
    pub is_done: bool,
}

/// A day's challenges, the same for everyone.
pub fn challenges(day: Day) -> Vec<Challenge> {
    games::daily(day.year(), day.month(), day.day())
}

/// The day that this challenge belongs to, if it is a daily one. That may be tomorrow, since a
/// friend further east is there already.
pub fn day_of(challenge: Challenge, today: Day) -> Option<Day> {
    if !games::DAILY.contains(&challenge.setup.kind()) {
        return None;
    }
    let days = std::iter::successors(today.tomorrow().ok(), |day| day.yesterday().ok());
    days.take(DAYS_BACK + 2).find(|&day| challenges(day).contains(&challenge))
}

/// A day's games in their order, with how the player has done.
pub fn games_of(ledger: &Ledger, player: Id, day: Day) -> Vec<DailyGame> {
    let unplayed = |challenge| DailyGame { challenge, first_try: None, is_done: false };
    let mut games = Vec::from_iter(challenges(day).into_iter().map(unplayed));
    for played in ledger.games_of(player) {
        if let Some(game) = games.iter_mut().find(|game| played.is_try_at(game.challenge)) {
            game.first_try.get_or_insert(*played);
            game.is_done |= played.ending != Ending::Abandoned;
        }
    }
    games
}

/// Which of these days' challenges the player has played a game of to its end, whenever that was.
pub fn played_among(ledger: &Ledger, player: Id, days: &[Day]) -> HashSet<Day> {
    let mut by_seed = HashMap::new();
    for &day in days {
        for challenge in challenges(day) {
            by_seed.insert(challenge.seed.bits(), (day, challenge));
        }
    }
    let mut played = HashSet::new();
    for game in ledger.games_of(player).filter(|game| game.ending != Ending::Abandoned) {
        if let Some(&(day, challenge)) = by_seed.get(&game.played.seed.bits())
            && challenge.includes(game.played)
        {
            played.insert(day);
        }
    }
    played
}
