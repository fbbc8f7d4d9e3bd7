//! Simulated players, whose games go through the real rules and whose verdict is the real one.
//! The example `verdict` runs this at full size.

use afterglow_history::workout::{Workouts, part_on};
use afterglow_history::{Overall, Stamp, Summary, Verdict, WorkoutFigures, sample};
use afterglow_rules::bot::Bot;
use afterglow_rules::{Challenge, Kind, Seed, Setup};
use std::collections::HashMap;
use std::f64::consts::TAU;

const DAY_MS: i64 = 24 * 3_600_000;
const FIRST_DAY_MS: i64 = 1_609_459_200_000;
pub const NOW: Stamp = Stamp { unix_ms: FIRST_DAY_MS + 1000 * DAY_MS, utc_offset: 0 };
/// How many steps of span a bad day costs.
const BAD_DAY: f64 = 2.0;
/// Where days come in spells, how much of its form a day passes on to the next.
const SPELLS: f64 = 0.7;

/// What the players of one simulation do.
#[derive(Clone, Copy)]
pub struct Habit {
    pub daily: Daily,
    pub days: u32,
    /// A player's first span is drawn evenly between these.
    pub spans: (f64, f64),
    pub has_spells: bool,
    /// The standard deviation of a day's form, in steps of span.
    pub form: f64,
    /// The share of days that are bad ones.
    pub bad_days: f64,
    /// The first day and the last of a break, during which nothing is played.
    pub break_on: Option<(u32, u32)>,
    /// How much a player's span changes, in steps.
    pub gain: f64,
    /// The days between which the gain is spread evenly.
    pub gain_on: (u32, u32),
    /// Whether players count as told of a change if they were on any day, and not only on the last.
    pub looks_daily: bool,
}

/// What is played each day.
#[derive(Clone, Copy)]
pub enum Daily {
    /// The workout's first so many parts.
    Workout(usize),
    /// So many games of this kind.
    Games(&'static Kind, u32),
}

/// The shares of players who were given each verdict.
#[derive(Debug, Default)]
pub struct Told {
    pub better: f64,
    pub worse: f64,
    pub either: f64,
}

impl Habit {
    /// Sixty days of steady players whose form comes in spells.
    pub fn of(daily: Daily) -> Self {
        Self {
            daily,
            days: 60,
            spans: (3.0, 8.0),
            has_spells: true,
            form: 0.4,
            bad_days: 0.0,
            break_on: None,
            gain: 0.0,
            gain_on: (0, 59),
            looks_daily: false,
        }
    }

    /// Runs the simulation for so many players. Equal arguments give equal figures.
    pub fn simulate(self, rules: &mut Games, players: u32) -> Told {
        let (mut random, mut told) = (Random(1), Told::default());
        for _ in 0..players {
            let games = self.history(rules, &mut random);
            let days = games.chunk_by(|one, next| one.started.day() == next.started.day());
            let mut ends = Vec::from_iter(days.scan(0, |count, day| {
                *count += day.len();
                Some(*count)
            }));
            if !self.looks_daily {
                ends = vec![games.len()];
            }
            let verdicts =
                Vec::from_iter(ends.into_iter().flat_map(|end| self.verdicts(&games[..end])));
            let [better, worse] =
                [Verdict::Better, Verdict::Worse].map(|it| verdicts.contains(&it));
            told.better += f64::from(better) / f64::from(players);
            told.worse += f64::from(worse) / f64::from(players);
            told.either += f64::from(better || worse) / f64::from(players);
        }
        told
    }

    pub fn history(self, rules: &mut Games, random: &mut Random) -> Vec<Summary> {
        let first_span = random.between(self.spans.0, self.spans.1);
        let (slope, lapse) = (random.between(0.8, 1.6), random.between(0.0, 0.05));
        let carried = if self.has_spells { SPELLS } else { 0.0 };
        let mut form = self.form * random.normal();
        let (mut games, mut workouts) = (Vec::new(), Workouts::default());
        for day in 0..self.days {
            form = carried * form + (1.0 - carried * carried).sqrt() * self.form * random.normal();
            if self.break_on.is_some_and(|(first, last)| (first..=last).contains(&day)) {
                continue;
            }
            let (from, to) = self.gain_on;
            let gain = self.gain * f64::from(day.clamp(from, to) - from) / f64::from(to - from);
            let lost = if random.between(0.0, 1.0) < self.bad_days { BAD_DAY } else { 0.0 };
            // The span is the length that is right half of the time, lapses included.
            let midpoint = first_span + gain + form - lost - (1.0 - 2.0 * lapse).ln() / slope;
            let count = match self.daily {
                Daily::Workout(parts) => parts,
                Daily::Games(_, count) => count as usize,
            };
            for place in 0..count {
                let started = Stamp {
                    unix_ms: FIRST_DAY_MS + i64::from(day) * DAY_MS + place as i64,
                    utc_offset: 0,
                };
                let setup = match self.daily {
                    Daily::Workout(_) => workouts.setup(part_on(started.day(), place)),
                    Daily::Games(kind, _) => Setup::new(kind),
                };
                let mut played = rules.play(setup, |size| {
                    let chance = (1.0 - lapse) / (1.0 + (slope * (size as f64 - midpoint)).exp());
                    // In Pairs, `size` cards are to be kept in mind, and some are whatever their number.
                    random.between(0.0, 1.0) < if place == 2 { chance.max(0.5) } else { chance }
                });
                played.started = started;
                workouts.push(played);
                games.push(played);
            }
        }
        games
    }

    /// All that Progress tells of these games: for workouts, also of each part where they differ.
    fn verdicts(self, games: &[Summary]) -> Vec<Verdict> {
        let told = match self.daily {
            Daily::Workout(_) => match WorkoutFigures::of(&workouts_of(games), NOW) {
                Some(it) if it.do_parts_differ() => it.parts.iter().map(|it| it.overall).collect(),
                figures => vec![figures.and_then(|it| it.overall)],
            },
            Daily::Games(..) => vec![Overall::of_games(games)],
        };
        told.into_iter().flatten().map(|overall| overall.verdict).collect()
    }
}

pub fn workouts_of(games: &[Summary]) -> Workouts {
    let mut workouts = Workouts::default();
    games.iter().for_each(|&game| workouts.push(game));
    workouts
}

/// Remembers the games that were played. Equal runs of right and wrong answers give equal games, so
/// each is played only once.
#[derive(Default)]
pub struct Games(HashMap<(Setup, Vec<bool>), Next>);

/// What the rules did after some answers.
enum Next {
    Round { size: usize },
    End(Box<Summary>),
}

impl Games {
    pub fn play(&mut self, setup: Setup, mut succeeds: impl FnMut(usize) -> bool) -> Summary {
        let mut so_far = (setup, Vec::new());
        while let Some(next) = self.0.get(&so_far) {
            match *next {
                Next::Round { size } => so_far.1.push(succeeds(size)),
                Next::End(ref summary) => return **summary,
            }
        }
        let (played, mut given) = (Challenge { setup, seed: Seed::from_bits(1) }, 0);
        let bot = Bot::play(played, |size| {
            if given == so_far.1.len() {
                self.0.insert(so_far.clone(), Next::Round { size });
                so_far.1.push(succeeds(size));
            }
            given += 1;
            so_far.1[given - 1]
        });
        let summary = sample::record(played, bot).entry().summary;
        self.0.insert(so_far, Next::End(Box::new(summary)));
        summary
    }
}

/// Knuth's linear congruential generator, of which only the top bits are used.
pub struct Random(pub u64);

impl Random {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        low + (high - low) * (self.0 >> 32) as f64 / 2_f64.powi(32)
    }

    /// A normally distributed number, by Box and Muller's method.
    fn normal(&mut self) -> f64 {
        let radius = (-2.0 * (1.0 - self.between(0.0, 1.0)).ln()).sqrt();
        radius * self.between(0.0, TAU).cos()
    }
}
