//! Everyone who played one challenge, best first.

use crate::export::{BOM, csv_line, inert};
use crate::{Ending, Ledger, Player, Summary, score_text};
use afterglow_rules::{Challenge, Setup};
use std::collections::BTreeMap;

/// A challenge's table, one row to a player.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// The challenge as it was set.
    pub challenge: Challenge,
    /// Best first.
    pub standings: Vec<Standing>,
}

/// One player's row.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// From 1, shared by equal scores. Practice and an unfinished check have none.
    pub rank: Option<usize>,
    /// Who.
    pub player: Player,
    /// Their first try, which is the one that counts.
    pub game: Summary,
    /// Whether they played it slower than it was set.
    pub eased: bool,
    /// How often they played it.
    pub tries: usize,
}

impl Ranking {
    /// Ranks the first try of everyone in the history.
    pub fn of(ledger: &Ledger, challenge: Challenge) -> Self {
        let mut by_player = BTreeMap::new();
        for game in ledger.games().iter().filter(|game| challenge.includes(game.played)) {
            by_player.entry(game.player).or_insert((*game, 0)).1 += 1;
        }
        let ranked_score = |game: &Summary| {
            let has_figure = challenge.setup != Setup::Check || game.ending == Ending::Finished;
            (has_figure && !game.practice).then_some(game.score)
        };
        let scores: Vec<_> = by_player.values().map(|(game, _)| ranked_score(game)).collect();
        let standing = |(game, tries): (Summary, usize)| Standing {
            rank: ranked_score(&game)
                .map(|own| 1 + scores.iter().filter(|&&other| other > Some(own)).count()),
            player: ledger.player(game.player),
            eased: game.played.setup.eases(challenge.setup),
            game,
            tries,
        };
        let mut standings: Vec<Standing> = by_player.into_values().map(standing).collect();
        standings.sort_by_cached_key(|row| {
            (row.rank.unwrap_or(usize::MAX), row.player.name.to_lowercase())
        });
        Self { challenge, standings }
    }

    /// The table for a spreadsheet.
    pub fn to_csv(&self) -> Vec<u8> {
        let header =
            "rank,player,player_id,score,ending,pace,eased,pauses,practice,tries,started,challenge";
        let mut bytes = BOM.to_vec();
        csv_line(&mut bytes, header.split(','));
        for Standing { rank, player, game, eased, tries } in &self.standings {
            let fields = [
                rank.map(|rank| rank.to_string()).unwrap_or_default(),
                inert(&player.name),
                player.id.to_string(),
                game.score_cell(),
                game.ending.name().to_owned(),
                match game.played.setup {
                    Setup::Simon(simon) => simon.speed.name().to_owned(),
                    Setup::Shapes(viewing) => viewing.name(),
                    Setup::Check => String::new(),
                },
                eased.to_string(),
                game.pauses.to_string(),
                game.practice.to_string(),
                tries.to_string(),
                game.started.date_and_time(),
                self.challenge.code(),
            ];
            csv_line(&mut bytes, fields);
        }
        bytes
    }
}

impl Summary {
    /// The score for a spreadsheet. An unfinished check has none.
    pub(crate) fn score_cell(&self) -> String {
        match self.played.setup {
            Setup::Check if self.tries.is_none() => String::new(),
            setup => score_text(setup.kind(), self.score),
        }
    }
}
