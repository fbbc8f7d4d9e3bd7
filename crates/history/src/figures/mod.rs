//! What Progress and `afterglow stats` say about one player at one game with one set of settings.

mod blocks;
mod evidence;
mod known_spans;
mod lately;
mod results;
mod timeline;
mod verdict;
mod workout;

pub use blocks::BlockFigures;
pub use known_spans::KnownSpans;
pub use lately::DaysLately;
pub use results::{LatestDay, Level, OffScale};
pub use timeline::{Spot, Timeline};
pub use verdict::{Compared, Overall, Verdict};
pub use workout::{PartFigures, WorkoutFigures};

use crate::{Ending, Id, Ledger, Stamp, Summary};
use afterglow_rules::games::asking;
use afterglow_rules::games::workout::part_of;
use afterglow_rules::{Attempt, Better, Change, Estimate, Scoring, Setup, Span};
use results::Results;
use std::collections::{BTreeMap, HashMap};

/// How many of the latest games are listed one by one.
const RECENT: usize = 50;
/// Fewer games than this show no trend.
const FEWEST_FOR_TREND: usize = 5;
/// How many earlier spans the latest is compared with.
const COMPARED_SPANS: usize = 5;

/// One player's figures for one setup. Practice is counted, and otherwise left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// The game and its settings.
    pub setup: Setup,
    /// How many games there were, counting practice and those that were left.
    pub games: usize,
    /// How many of the games were practice.
    pub practice: usize,
    /// The best score, if the game keeps one.
    pub best: Option<u32>,
    /// On how many days a game was played to its end.
    pub days_played: usize,
    /// The latest day beside the usual ones, from the third day on.
    pub latest_day: Option<LatestDay>,
    /// The average of the days' averages.
    pub average: Option<Level>,
    /// The verdict, once there are enough days.
    pub overall: Option<Overall>,
    /// The chart, once a game has been played to its end.
    pub timeline: Option<Timeline>,
    /// The latest games that were played to their end, oldest first. Misdated ones are among them
    /// only if there are no others, so that `stats` always has its list.
    pub recent: Vec<Summary>,
    /// The span of each recent game, if this game measures spans.
    pub spans: Vec<Span>,
    /// The line through the recent scores, unless this game measures spans. Only `stats` gives it.
    pub trend: Option<Trend>,
    /// The latest span against those before it. Only `stats` gives it.
    pub change: Option<Change>,
    /// How often each length or level was answered rightly, from the easiest.
    pub success: Vec<Success>,
    /// The kinds of slip that occurred, with their counts, commonest first.
    pub slips: Vec<(&'static str, u64)>,
}

/// A least-squares line, by its values at the first and last of the recent games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// The line's value at the first of the recent games.
    pub from: f64,
    /// The line's value at the last of the recent games.
    pub to: f64,
}

/// How often one length or level was answered, and how often rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Success {
    /// The length or level.
    pub step: usize,
    /// How many answers were given at this length or level.
    pub tried: u64,
    /// How many answers at this length or level were right.
    pub right: u64,
}

impl Figures {
    /// The figures for every setup that the player has played, the latest played first. The workout
    /// has [its own](WorkoutFigures).
    pub fn of(ledger: &Ledger, player: Id, now: Stamp) -> Vec<Self> {
        Self::of_games(ledger.games_of(player), now)
    }

    /// The figures for every setup among one player's games, which must be oldest first.
    pub fn of_games<'a>(games: impl IntoIterator<Item = &'a Summary>, now: Stamp) -> Vec<Self> {
        Self::of_one_among_many(games, now, &mut KnownSpans::default())
    }

    /// The figures for every setup among one player's games, oldest first. Spans that are `known`
    /// from other players' figures are not worked out again.
    pub fn of_one_among_many<'a>(
        games: impl IntoIterator<Item = &'a Summary>,
        now: Stamp,
        known: &mut KnownSpans,
    ) -> Vec<Self> {
        let mut by_setup = HashMap::<Setup, Vec<&Summary>>::new();
        for game in games
            .into_iter()
            .filter(|it| part_of(it.kind()).is_none() && !asking::includes(it.kind()))
        {
            by_setup.entry(game.played.setup.for_bests()).or_default().push(game);
        }
        let mut groups: Vec<_> = by_setup.into_iter().collect();
        groups.sort_by_cached_key(|(_, games)| {
            std::cmp::Reverse(games.iter().map(|game| (!game.is_misdated(now), game.order())).max())
        });
        groups.iter().map(|(setup, games)| Self::new(*setup, games, now, known)).collect()
    }

    /// The latest game that was played to its end, on a date that can be right.
    pub fn latest(&self) -> Option<&Summary> {
        self.recent.last().filter(|_| self.days_played > 0)
    }

    fn new(setup: Setup, games: &[&Summary], now: Stamp, known: &mut KnownSpans) -> Self {
        let scoring = &setup.kind().scoring;
        let counted: Vec<&Summary> = games.iter().copied().filter(|game| !game.practice).collect();
        let mut ended = counted.clone();
        ended.retain(|game| game.ending != Ending::Abandoned);
        if ended.iter().any(|game| !game.is_misdated(now)) {
            ended.retain(|game| !game.is_misdated(now));
        }
        // Gentle's hints are no change in memory, so only games like the latest are compared.
        let is_gentle = ended.last().is_some_and(|game| game.is_gentle);
        ended.retain(|game| game.is_gentle == is_gentle);
        let alike = counted.iter().copied().filter(|game| game.is_gentle == is_gentle);
        let results = Results::of(alike.filter(|game| !game.is_misdated(now)));
        let latest = &ended[ended.len().saturating_sub(RECENT)..];
        let recent: Vec<Summary> = latest.iter().map(|game| **game).collect();
        let spans: Vec<Span> = recent.iter().filter_map(|game| known.of(game)).collect();
        Self {
            setup,
            games: games.len(),
            practice: games.len() - counted.len(),
            best: best(scoring, &counted),
            days_played: results.days_played(),
            latest_day: results.latest_day(0),
            average: Level::average(&results.days),
            overall: Overall::of(&results, scoring, 1.0),
            timeline: Timeline::new(&results),
            trend: if scoring.span.is_some() { None } else { trend(&recent) },
            change: change(&recent, &spans),
            success: success(&counted),
            recent,
            spans,
            slips: slips(setup, &counted),
        }
    }
}

fn best(scoring: &Scoring, games: &[&Summary]) -> Option<u32> {
    let scores = games.iter().filter_map(|game| game.score_for_best());
    match scoring.better {
        Better::Higher => scores.max(),
        Better::Lower => scores.min(),
    }
}

fn trend(games: &[Summary]) -> Option<Trend> {
    if games.len() < FEWEST_FOR_TREND {
        return None;
    }
    let middle = (games.len() - 1) as f64 / 2.0;
    let points = || {
        games.iter().enumerate().map(|(place, game)| (place as f64 - middle, f64::from(game.score)))
    };
    let mean = points().map(|(_, y)| y).sum::<f64>() / games.len() as f64;
    let slope =
        points().map(|(x, y)| x * y).sum::<f64>() / points().map(|(x, _)| x * x).sum::<f64>();
    Some(Trend { from: mean - slope * middle, to: mean + slope * middle })
}

/// How the latest span compares with those before it. `spans` has one for each of `games`.
fn change(games: &[Summary], spans: &[Span]) -> Option<Change> {
    let (latest, earlier) = spans.split_last()?;
    if !games.last()?.is_comparable() {
        return None;
    }
    let mut compared: Vec<Estimate> = Vec::new();
    for (span, game) in earlier.iter().zip(games).rev() {
        if game.is_comparable() && compared.len() < COMPARED_SPANS {
            compared.extend(span.measured());
        }
    }
    latest.measured()?.change_from(&compared)
}

fn success(games: &[&Summary]) -> Vec<Success> {
    let mut by_step = BTreeMap::new();
    for Attempt { step, right } in games.iter().flat_map(|game| game.attempts()) {
        let success = by_step.entry(step).or_insert(Success { step, tried: 0, right: 0 });
        success.tried += 1;
        success.right += u64::from(right);
    }
    by_step.into_values().collect()
}

fn slips(setup: Setup, games: &[&Summary]) -> Vec<(&'static str, u64)> {
    let mut totals: Vec<(&str, u64)> = setup.kind().slips.iter().map(|&name| (name, 0)).collect();
    for game in games {
        for ((_, total), (_, count)) in totals.iter_mut().zip(game.slips()) {
            *total += u64::from(count);
        }
    }
    totals.retain(|(_, total)| *total > 0);
    totals.sort_by_key(|(_, total)| std::cmp::Reverse(*total));
    totals
}
