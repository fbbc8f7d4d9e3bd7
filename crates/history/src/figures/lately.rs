//! What a player has played most lately, which is what Progress opens on.

use crate::{Day, Ending, Id, Ledger, Stamp};
use afterglow_rules::Setup;
use afterglow_rules::games::workout::part_of;
use std::collections::HashSet;

/// "Lately" is a player's last so many days of play.
const DAYS: usize = 14;

/// Which setups a player finished on which of their last days of play. Practice is left out.
#[derive(Default)]
pub struct DaysLately(HashSet<(Option<Setup>, Day)>);

impl DaysLately {
    /// This player's last days of play.
    pub fn of(ledger: &Ledger, player: Id, now: Stamp) -> Self {
        let (mut days, mut played) = (HashSet::new(), HashSet::new());
        let games = ledger.latest_games_of(player, now);
        for game in games.filter(|game| !game.practice && game.ending != Ending::Abandoned) {
            days.insert(game.started.day());
            if days.len() > DAYS {
                break;
            }
            // A workout's parts have another setup at every level, so they count as one, under `None`.
            let setup = part_of(game.kind()).is_none().then_some(game.played.setup.for_bests());
            played.insert((setup, game.started.day()));
        }
        Self(played)
    }

    /// On how many of the last days this setup was played.
    pub fn with_setup(&self, setup: Setup) -> usize {
        self.0.iter().filter(|(played, _)| *played == Some(setup)).count()
    }

    /// On how many of the last days a part of a workout was played.
    pub fn with_workout(&self) -> usize {
        self.0.iter().filter(|(played, _)| played.is_none()).count()
    }
}
