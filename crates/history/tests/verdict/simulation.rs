//! Simulated players, whose games go through the real rules and whose verdict is the real one.
//! The example `verdict` runs this at full size.

use afterglow_history::{Overall, Summary, Verdict, sample};
use afterglow_rules::bot::Bot;
use afterglow_rules::{Challenge, Seed, Setup};
use std::collections::HashMap;
use std::f64::consts::TAU;

const DAY_MS: i64 = 24 * 3_600_000;
/// The standard deviation of a day's form, in steps of span.
const FORM: f64 = 0.4;
/// Where days come in spells, how much of its form a day passes on to the next.
const SPELLS: f64 = 0.7;

/// What the players of one simulation do.
#[derive(Clone, Copy)]
pub struct Habit {
    pub days: u32,
    pub games_a_day: u32,
    pub has_spells: bool,
    pub growth: Growth,
}

/// How the true span changes, in steps.
#[derive(Clone, Copy)]
pub enum Growth {
    None,
    /// Evenly during the middle third of the days, so the two averages differ by all of it.
    Midway(f64),
    /// Evenly from the first day to the last, so they differ by two thirds of it.
    Throughout(f64),
}

/// The shares of players who were told so.
#[derive(Debug, Default)]
pub struct Told {
    pub better: f64,
    pub worse: f64,
}

/// Plays out a habit for so many players. Equal arguments give equal figures.
pub fn simulate(rules: &mut Games, habit: Habit, players: u32) -> Told {
    let mut random = Random(1);
    let mut told = Told::default();
    for _ in 0..players {
        let games = history(habit, rules, &mut random);
        let overall = Overall::of_games(&games).expect("there are enough days");
        match overall.verdict {
            Verdict::Better => told.better += 1.0 / f64::from(players),
            Verdict::Worse => told.worse += 1.0 / f64::from(players),
            Verdict::Unclear => {}
        }
    }
    told
}

fn history(habit: Habit, rules: &mut Games, random: &mut Random) -> Vec<Summary> {
    let first_span = random.between(3.0, 8.0);
    let (slope, lapse) = (random.between(0.8, 1.6), random.between(0.0, 0.05));
    let carried = if habit.has_spells { SPELLS } else { 0.0 };
    let mut form = FORM * random.normal();
    let mut games = Vec::new();
    for day in 0..habit.days {
        form = carried * form + (1.0 - carried * carried).sqrt() * FORM * random.normal();
        let share = f64::from(day) / f64::from(habit.days - 1);
        let gain = match habit.growth {
            Growth::None => 0.0,
            Growth::Midway(steps) => steps * (3.0 * share - 1.0).clamp(0.0, 1.0),
            Growth::Throughout(steps) => steps * share,
        };
        // The span is the length that is right half of the time, lapses included.
        let midpoint = first_span + gain + form - (1.0 - 2.0 * lapse).ln() / slope;
        for game in 0..habit.games_a_day {
            let mut played = rules.play(|length| {
                let chance = (1.0 - lapse) / (1.0 + (slope * (length as f64 - midpoint)).exp());
                random.between(0.0, 1.0) < chance
            });
            played.started.unix_ms = i64::from(day) * DAY_MS + i64::from(game);
            games.push(played);
        }
    }
    games
}

/// The same right and wrong answers give the same game, so each run of them is played only once.
pub struct Games {
    setup: Setup,
    known: HashMap<Vec<bool>, Next>,
}

/// What the rules did after some answers.
enum Next {
    Round { length: usize },
    End(Summary),
}

impl Games {
    pub fn new(setup: Setup) -> Self {
        Self { setup, known: HashMap::new() }
    }

    fn play(&mut self, mut succeeds: impl FnMut(usize) -> bool) -> Summary {
        let mut answers = Vec::new();
        while let Some(next) = self.known.get(&answers) {
            match *next {
                Next::Round { length } => answers.push(succeeds(length)),
                Next::End(summary) => return summary,
            }
        }
        let played = Challenge { setup: self.setup, seed: Seed::from_bits(1) };
        let mut given = 0;
        let bot = Bot::play(played, |length| {
            if given == answers.len() {
                self.known.insert(answers.clone(), Next::Round { length });
                answers.push(succeeds(length));
            }
            given += 1;
            answers[given - 1]
        });
        let summary = sample::record(played, bot).entry().summary;
        self.known.insert(answers, Next::End(summary));
        summary
    }
}

/// Knuth's linear congruential generator, of which only the top bits are used.
struct Random(u64);

impl Random {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        low + (high - low) * (self.0 >> 32) as f64 / 2_f64.powi(32)
    }

    /// By Box and Muller's method.
    fn normal(&mut self) -> f64 {
        let radius = (-2.0 * (1.0 - self.between(0.0, 1.0)).ln()).sqrt();
        radius * self.between(0.0, TAU).cos()
    }
}
