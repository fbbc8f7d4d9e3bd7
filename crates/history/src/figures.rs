//! What Progress and `afterglow stats` say about one player at one game with one set of settings.

use crate::{Ending, Id, Ledger, Summary};
use afterglow_rules::{Change, Estimate, Setup, Span};
use std::collections::BTreeMap;

/// How many of the latest games are charted.
const CHARTED: usize = 50;
/// Fewer games than this show no trend.
const FEWEST_FOR_TREND: usize = 5;
/// How many earlier spans the latest is compared with.
const COMPARED_SPANS: usize = 5;

/// One player's figures for one setup. Practice is counted, and otherwise left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// The game and its settings.
    pub setup: Setup,
    /// How many games there were, of every kind.
    pub games: usize,
    /// How many of them were practice.
    pub practice: usize,
    /// The best score, if the game keeps one.
    pub best: Option<u32>,
    /// The latest games that were played to their end, oldest first.
    pub recent: Vec<Summary>,
    /// For a game that measures a span, that of each of the recent ones.
    pub spans: Vec<Span>,
    /// For any other game, the line through the recent scores.
    pub trend: Option<Trend>,
    /// The latest span against those before it.
    pub change: Option<Change>,
    /// By length or level, from the easiest.
    pub success: Vec<Success>,
    /// The kinds of slip that occurred, with their counts, commonest first.
    pub slips: Vec<(&'static str, u64)>,
}

/// A least-squares line, by its values at the first and last of the recent games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// At the first game.
    pub from: f64,
    /// At the last game.
    pub to: f64,
}

/// How often one length or level was answered, and how often rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Success {
    /// The length or level.
    pub step: usize,
    /// Answers given.
    pub tried: u64,
    /// Right answers.
    pub right: u64,
}

impl Figures {
    /// The figures for every setup that the player has played, the latest played first.
    pub fn of(ledger: &Ledger, player: Id) -> Vec<Self> {
        let mut by_setup = BTreeMap::<Setup, Vec<&Summary>>::new();
        for game in ledger.games_of(player) {
            by_setup.entry(game.played.setup).or_default().push(game);
        }
        let mut groups: Vec<_> = by_setup.into_iter().collect();
        groups.sort_by_key(|(_, games)| std::cmp::Reverse(games.last().map(|game| game.order())));
        groups
            .iter()
            .map(|(setup, games)| Self::new(*setup, games, ledger.best(player, *setup)))
            .collect()
    }

    fn new(setup: Setup, games: &[&Summary], best: Option<u32>) -> Self {
        let counted: Vec<&Summary> = games.iter().copied().filter(|game| !game.practice).collect();
        let ended = counted.iter().filter(|game| game.ending != Ending::Abandoned);
        let mut recent: Vec<Summary> = ended.rev().take(CHARTED).map(|game| **game).collect();
        recent.reverse();
        let spans: Vec<Span> = recent.iter().filter_map(Summary::span).collect();
        let measures_span = setup.kind().scoring.span.is_some();
        Self {
            setup,
            games: games.len(),
            practice: games.len() - counted.len(),
            best,
            trend: if measures_span { None } else { trend(&recent) },
            change: change(&spans),
            success: success(&counted),
            recent,
            spans,
            slips: slips(setup, &counted),
        }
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

fn change(spans: &[Span]) -> Option<Change> {
    let (latest, earlier) = spans.split_last()?;
    let earlier: Vec<Estimate> =
        earlier.iter().rev().filter_map(|span| span.measured()).take(COMPARED_SPANS).collect();
    latest.measured()?.change_from(&earlier)
}

fn success(games: &[&Summary]) -> Vec<Success> {
    let mut steps: Vec<Success> = Vec::new();
    for game in games {
        for attempt in game.attempts() {
            while steps.len() <= attempt.step {
                steps.push(Success { step: steps.len(), tried: 0, right: 0 });
            }
            steps[attempt.step].tried += 1;
            steps[attempt.step].right += u64::from(attempt.right);
        }
    }
    steps.retain(|step| step.tried > 0);
    steps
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
