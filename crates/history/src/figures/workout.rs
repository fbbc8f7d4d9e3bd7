//! What Progress and `afterglow stats` say about a player's workouts.

use super::results::{Dated, LatestDay, Level, Results};
use super::timeline::Timeline;
use super::verdict::{FEWEST_DAYS, Overall, Verdict};
use crate::workout::{PlayedPart, Workouts};
use crate::{Day, Stamp};
use afterglow_rules::games::workout::{self, PARTS, WorkoutPart};
use afterglow_rules::{Kind, Value};

/// So many workouts at one pace pass before the levels have found the player.
const SETTLING: usize = 4;
/// A player has met their limit after so many slips. One or two may be lapses far below it.
const SLIPS_AT_LIMIT: usize = 3;
/// A right answer shows a span that is this far above its number of items, and a wrong one as far below.
const BEYOND_ITEMS: f64 = 3.5;
/// How many times the usual evidence a verdict on one part needs, since there are three verdicts.
const CAUTION_FOR_PART: f64 = 100.0;

/// One player's figures for the workout.
#[derive(Clone)]
pub struct WorkoutFigures {
    /// On how many days a workout began of which a part was played to its end.
    pub days_played: usize,
    /// The day on which the latest workout began.
    pub latest_day: Day,
    /// The games that have been played to their end as a part.
    pub games: Vec<&'static Kind>,
    /// How many more days a verdict needs at least. Only `stats --json` gives it.
    pub days_needed: usize,
    /// The verdict on Simon's and Shapes' parts together, once there are enough days. It is unclear,
    /// and not steady, where [the parts differ](Self::do_parts_differ).
    pub overall: Option<Overall>,
    /// The figures of Simon's part and of Shapes', which are played every day.
    pub parts: Vec<PartFigures>,
}

/// The figures of one part of the workout.
#[derive(Clone)]
pub struct PartFigures {
    /// The part that these figures are about.
    pub part: WorkoutPart,
    /// The part's mean level in the latest workout, once it has been played.
    pub now: Option<f64>,
    /// The latest day's mean level beside the usual one, from the third day at the present pace.
    pub latest_day: Option<LatestDay>,
    /// The verdict on this part alone, once there are enough days.
    pub overall: Option<Overall>,
    /// The part's mean level on the earlier and on the later days of the workouts' verdict.
    pub first_and_latest: Option<(Level, Level)>,
    /// The chart of the part's mean level in each workout.
    pub timeline: Option<Timeline>,
}

impl WorkoutFigures {
    /// The figures of these workouts; `None` until a part has been played to its end. Practice is
    /// left out.
    pub fn of(workouts: &Workouts, now: Stamp) -> Option<Self> {
        let games = Vec::from_iter(
            workouts
                .0
                .iter()
                .filter(|PlayedPart { game, .. }| !game.practice && !game.is_misdated(now)),
        );
        let days_played =
            Results::of_dated(games.iter().map(|game| dated(game)).collect()).days.len();
        let (settled, still_settling) = settled(&games);
        let results_of = |value: &dyn Fn(&[&PlayedPart; 2]) -> f64| {
            Results::of_dated(
                settled.iter().map(|both| Dated::new(both[0].day, value(both))).collect(),
            )
        };
        let scoring = &PARTS[0].kind.scoring;
        // Simon's part has twice the rounds of Shapes'.
        let together = results_of(&|both| (2.0 * span_shown(both[0]) + span_shown(both[1])) / 3.0);
        let of_parts = [0, 1].map(|place| {
            Overall::of(&results_of(&|both| span_shown(both[place])), scoring, CAUTION_FOR_PART)
        });
        let levels = [0, 1].map(|place| results_of(&|both| dated(both[place]).level.value).days);
        let mut overall = Overall::of(&together, scoring, 1.0);
        for (part, levels) in of_parts.into_iter().flatten().zip(&levels) {
            overall = overall.map(|both| agreeing_with(both, part, levels));
        }

        let part = |place: usize| {
            let own = Vec::from_iter(games.iter().copied().filter(|played| played.place == place));
            let changes = own.windows(2).filter(|two| pace(two[0]) != pace(two[1]));
            let changes = Vec::<Day>::from_iter(changes.map(|two| two[1].day));
            let all = Results::of_dated(own.iter().map(|game| dated(game)).collect());
            let at_pace =
                own.chunk_by(|one, next| pace(one) == pace(next)).next_back().unwrap_or_default();
            PartFigures {
                part: PARTS[place],
                latest_day: Results::of_dated(at_pace.iter().map(|game| dated(game)).collect())
                    .latest_day(SETTLING),
                overall: of_parts[place],
                now: own.last().map(|game| dated(game).level.value),
                first_and_latest: overall
                    .and_then(|overall| overall.compared.averages(&levels[place])),
                timeline: Timeline::new(&all)
                    .map(|timeline| timeline.with_changes_of_pace(&changes)),
            }
        };
        Some(Self {
            days_played,
            latest_day: games.last()?.day,
            games: PARTS
                .iter()
                .filter(|part| workouts.latest(part.kind).is_some())
                .map(|part| part.game)
                .collect(),
            days_needed: FEWEST_DAYS.saturating_sub(together.days.len())
                + if overall.is_none() { still_settling } else { 0 },
            overall,
            parts: vec![part(0), part(1)],
        })
    }

    /// Whether a part has clearly changed in a way that the verdict on both does not tell, so that
    /// each part must be spoken of by itself.
    pub fn do_parts_differ(&self) -> bool {
        let is_clear = |it: Option<Overall>| it.is_some_and(|it| it.verdict != Verdict::Unclear);
        !is_clear(self.overall) && self.parts.iter().any(|part| is_clear(part.overall))
    }
}

/// The verdict on both parts, without any claim that one part's verdict or its chart of `levels` belies.
fn agreeing_with(both: Overall, part: Overall, levels: &[Dated]) -> Overall {
    if part.verdict != Verdict::Unclear && part.verdict != both.verdict {
        return Overall { verdict: Verdict::Unclear, is_steady: false, ..part };
    }
    let is_level = |(first, latest): (Level, Level)| (latest.value - first.value).abs() < 1.0;
    Overall {
        is_steady: both.is_steady && both.compared.averages(levels).is_some_and(is_level),
        ..both
    }
}

/// The span that a part's answers show. Unlike its mean level, that hardly depends on where the part
/// began, and so on the day before.
fn span_shown(PlayedPart { game, .. }: &PlayedPart) -> f64 {
    let attempts = game.attempts();
    let shown = attempts.iter().map(|attempt| {
        let items = workout::items_at(game.kind(), attempt.step) as f64;
        if attempt.right { items + BEYOND_ITEMS } else { items - BEYOND_ITEMS }
    });
    shown.sum::<f64>() / attempts.len().max(1) as f64
}

/// The first two parts of each workout that enters the verdict, and how many more workouts must
/// pass before the next does. A workout enters it if it is at today's pace, and the levels have had
/// time to settle at that pace.
fn settled<'a>(games: &[&'a PlayedPart]) -> (Vec<[&'a PlayedPart; 2]>, usize) {
    let is_workout = |two: &&[&PlayedPart]| two[0].place == 0 && two[1].place == 1;
    let workouts = Vec::from_iter(games.windows(2).filter(is_workout).map(|two| [two[0], two[1]]));
    let todays_pace = workouts.last().map(|both| both.map(pace));
    let (mut settled, mut still_settling) = (Vec::new(), SETTLING);
    for run in workouts.chunk_by(|one, next| one.map(pace) == next.map(pace)) {
        let first_limit = |part: usize| meeting_of_limit(run.iter().map(|both| both[part]));
        let at_limits =
            first_limit(0).zip(first_limit(1)).map_or(run.len(), |(one, other)| one.max(other));
        // The workout in which the limit was met was still a climb, so the next one starts too low
        // as well.
        let skipped = SETTLING.max(at_limits + 2);
        if Some(run[0].map(pace)) == todays_pace {
            settled.extend(run.iter().skip(skipped));
            still_settling = skipped.saturating_sub(run.len());
        }
    }
    (settled, still_settling)
}

/// The place of the first of these games by which the player had met their own limit, or the
/// highest level there is.
fn meeting_of_limit<'a>(mut games: impl Iterator<Item = &'a PlayedPart>) -> Option<usize> {
    let mut slips = 0;
    games.position(|PlayedPart { game, .. }| {
        let attempts = game.attempts();
        slips += attempts.iter().filter(|attempt| !attempt.right).count();
        slips >= SLIPS_AT_LIMIT || workout::is_at_top(game.played.setup, &attempts)
    })
}

fn dated(PlayedPart { game, day, .. }: &PlayedPart) -> Dated {
    Dated::new(*day, workout::figure(&game.attempts()))
}

fn pace(PlayedPart { game, .. }: &PlayedPart) -> Option<Value> {
    game.played.setup.pace().map(|(_, pace)| pace)
}
