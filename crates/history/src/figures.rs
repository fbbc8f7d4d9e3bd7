//! What Progress and `afterglow stats` say about one player at one game with one set of settings.

use crate::{Ending, Id, Ledger, SLIP_KINDS, Summary};
use afterglow_rules::Setup;
use afterglow_rules::check::{Change, Estimate, Span};
use std::collections::BTreeMap;

/// How many of the latest games are charted.
const CHARTED: usize = 50;
/// Fewer games than this show no trend.
const FEWEST_FOR_TREND: usize = 5;
/// How many earlier checks the latest is compared with.
const COMPARED_CHECKS: usize = 5;

/// One player's figures for one setup. Practice is counted, and otherwise left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// The game and its settings.
    pub setup: Setup,
    /// How many games there were, of every kind.
    pub games: usize,
    /// How many of them were practice.
    pub practice: usize,
    /// The best score.
    pub best: Option<u32>,
    /// The latest games that were played to their end, oldest first.
    pub recent: Vec<Summary>,
    /// For checks, the span of each of the recent ones.
    pub spans: Vec<Span>,
    /// For games, the line through the recent scores.
    pub trend: Option<Trend>,
    /// For checks, the latest against those before it.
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
        let spans: Vec<Span> = recent.iter().filter_map(|game| game.tries).map(Span::of).collect();
        let total = |kind: usize| counted.iter().map(|game| u64::from(game.slips[kind])).sum();
        let mut slips: Vec<(&str, u64)> = SLIP_KINDS.into_iter().zip((0..).map(total)).collect();
        slips.retain(|(_, count)| *count > 0);
        slips.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        Self {
            setup,
            games: games.len(),
            practice: games.len() - counted.len(),
            best,
            trend: (setup != Setup::Check).then(|| trend(&recent)).flatten(),
            change: change(&spans),
            success: success(setup, &counted),
            recent,
            spans,
            slips,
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
        earlier.iter().rev().filter_map(|span| span.measured()).take(COMPARED_CHECKS).collect();
    latest.measured()?.change_from(&earlier)
}

fn success(setup: Setup, games: &[&Summary]) -> Vec<Success> {
    let mut steps = Vec::new();
    let mut note = |step: usize, right: bool| {
        steps.extend((steps.len()..=step).map(|step| Success { step, tried: 0, right: 0 }));
        steps[step].tried += 1;
        steps[step].right += u64::from(right);
    };
    for game in games {
        let first = match setup {
            Setup::Simon(simon) => simon.first_length(),
            Setup::Shapes(_) => 1,
            Setup::Check => {
                game.tries
                    .iter()
                    .flat_map(|tries| tries.each())
                    .for_each(|(length, right)| note(length, right));
                continue;
            }
        };
        // Every step up to the score was passed, and a lost game failed the next.
        (first..=game.score as usize).for_each(|step| note(step, true));
        if game.ending == Ending::Lost {
            note(first.max(game.score as usize + 1), false);
        }
    }
    steps.retain(|step| step.tried > 0);
    steps
}
