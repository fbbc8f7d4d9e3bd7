//! Everyone who played one challenge, best first.

use crate::model::summary::INTERVAL_COLUMNS;
use crate::{Ledger, Player, Separator, Tries, name};
use afterglow_rules::games::asking::AskingSetup;
use afterglow_rules::{Better, Challenge};
use std::collections::HashMap;

/// A challenge's table, one row to a player.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// The challenge as it was set.
    pub challenge: Challenge,
    /// A row for each player, best first.
    pub standings: Vec<Standing>,
}

/// One player's row.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The player's rank from 1, shared by equal scores. Practice, a game without a score and one
    /// that is not comparable have none.
    pub rank: Option<usize>,
    /// The player whose row this is.
    pub player: Player,
    /// Tells players of one name apart; see
    /// [`People::namesake_number`](crate::People::namesake_number).
    pub namesake_number: usize,
    /// The player's tries at the challenge.
    pub tries: Tries,
}

impl Standing {
    /// Whether the rank is one of the first three, which stand out.
    pub fn is_leading(&self) -> bool {
        self.rank.is_some_and(|rank| rank <= 3)
    }
}

impl Ranking {
    /// Ranks the first try of everyone in the history.
    pub fn of(ledger: &Ledger, challenge: Challenge) -> Self {
        let (people, mut by_player) = (ledger.people(), HashMap::<_, Vec<_>>::new());
        for game in ledger.games().iter().filter(|game| ledger.is_in_table(game, challenge)) {
            by_player.entry(game.player).or_default().push(game);
        }
        let mut players = Vec::from_iter(by_player.keys().map(|&id| people.get(id)));
        people.sort(&mut players);
        let standing = |player: Player| {
            let tries = Tries::of(by_player.remove(&player.id)?)?;
            Some(Standing {
                rank: None,
                namesake_number: people.namesake_number(&player),
                player,
                tries,
            })
        };
        let mut standings = Vec::from_iter(players.into_iter().filter_map(standing));
        let scoring = &challenge.setup.kind().scoring;
        let mut scores =
            Vec::from_iter(standings.iter().filter_map(|row| row.tries.first.ranked_score()));
        scores.sort();
        if scoring.better == Better::Higher {
            scores.reverse();
        }
        let rank = |own| 1 + scores.partition_point(|&other| scoring.beats(other, own));
        for standing in &mut standings {
            standing.rank = standing.tries.first.ranked_score().map(rank);
        }
        // Those who share a rank stay in the order of their names.
        standings.sort_by_key(|row| row.rank.unwrap_or(usize::MAX));
        Self { challenge, standings }
    }

    /// The score for a challenge with every answer right, if it asks a fixed number of questions.
    pub fn full_score(challenge: Challenge) -> Option<usize> {
        AskingSetup::of(challenge.setup).map(|quiz| quiz.pairs)
    }

    /// Whether this challenge has been played by more than one person.
    pub fn has_several(ledger: &Ledger, challenge: Challenge) -> bool {
        let mut games = ledger.games().iter().filter(|game| game.is_try_at(challenge));
        games.next().is_some_and(|first| games.any(|game| game.player != first.player))
    }

    /// With own cards: the pairs that caused slips, by their places on the board's list, each with
    /// how many players slipped on it. The hardest comes first.
    pub fn hardest_pairs(&self) -> Vec<(usize, usize)> {
        let count = self.challenge.setup.own_cards().map_or(0, |(_, count)| count);
        let all_flags =
            || self.standings.iter().filter_map(|standing| standing.tries.first.round_flags);
        let slipped = |pair| (pair, all_flags().filter(|flags| flags.has(pair)).count());
        let mut pairs = Vec::from_iter((0..count).map(slipped).filter(|&(_, players)| players > 0));
        pairs.sort_by_key(|&(_, players)| std::cmp::Reverse(players));
        pairs
    }

    /// The table for a spreadsheet. Where the screen numbers namesakes, a last column does so too.
    pub fn to_csv(&self, separator: Separator) -> Vec<u8> {
        let header =
            "rank,player,player_id,score,ending,pace,eased,pauses,practice,tries,started,challenge";
        let has_namesakes = self.standings.iter().any(|standing| standing.namesake_number > 1);
        let has_spans = self.challenge.setup.kind().scoring.span.is_some();
        let columns = header.split(',').chain(has_namesakes.then_some("listed_as"));
        let columns = columns.chain(INTERVAL_COLUMNS.into_iter().filter(|_| has_spans));
        let has_later = self.standings.iter().any(|standing| standing.tries.later.is_some());
        let columns = columns.chain(has_later.then_some("later_score"));
        let full_score = Self::full_score(self.challenge);
        let columns = columns.chain(full_score.map(|_| "out_of"));
        let rows =
            self.standings.iter().map(|Standing { rank, player, namesake_number, tries }| {
                let game = &tries.first;
                let mut fields = vec![
                    rank.map(|rank| rank.to_string()).unwrap_or_default(),
                    separator.without_formulas(&player.name),
                    player.id.to_string(),
                    game.score_cell(separator),
                    game.ending.name().to_owned(),
                    game.played.setup.pace().map(|(_, pace)| pace.to_string()).unwrap_or_default(),
                    game.is_eased_from(self.challenge).to_string(),
                    game.pauses.to_string(),
                    game.practice.to_string(),
                    tries.count.to_string(),
                    game.started.date_and_time(),
                    self.challenge.code(),
                ];
                if has_namesakes {
                    let listed_as = name::numbered(&player.name, *namesake_number);
                    fields.push(separator.without_formulas(&listed_as));
                }
                if has_spans {
                    fields.extend(game.interval_cells(separator));
                }
                if has_later {
                    fields.push(
                        tries.later.map(|game| game.score_cell(separator)).unwrap_or_default(),
                    );
                }
                fields.extend(full_score.map(|score| score.to_string()));
                fields
            });
        [separator.header(columns), separator.rows(rows)].concat()
    }
}
