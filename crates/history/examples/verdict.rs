//! Prints the figures in `docs/progress.md`: how often the verdict is right, and how long a workout takes.

#[path = "../tests/verdict/simulation.rs"]
mod simulation;

use afterglow_rules::games::{check::CHECK, simon::SIMON};
use simulation::{Daily, Games, Habit, Random, Told};
use std::thread::JoinHandle;

const PLAYERS: u32 = 2000;
/// What a person takes beyond the simulated player's presses: to think before each round of the
/// first two parts, and to go from part to part.
const THINKING_MS: u64 = 2000;
const BETWEEN_PARTS_MS: u64 = 10_000;

fn main() {
    print_minutes();
    let workout = Habit::of(Daily::Workout(2));
    let [simon, check] = [Daily::Games(&SIMON, 2), Daily::Games(&CHECK, 1)].map(Habit::of);

    let gains = [
        ("2 steps over 60 days of workouts", Habit { gain: 2.0, ..workout }),
        ("1 step over 180 days", Habit { gain: 1.0, gain_on: (0, 179), days: 180, ..workout }),
        (
            "2 steps in 30 days, on day 120",
            Habit { gain: 2.0, gain_on: (0, 29), days: 120, ..workout },
        ),
        ("2 steps over 60 days of Simon", Habit { gain: 2.0, ..simon }),
        ("2 steps over 60 days of checks", Habit { gain: 2.0, ..check }),
    ];
    let falls = [
        ("A fall of 2 steps after a steady year, 14 days on", 379),
        ("That fall, 30 days on", 395),
    ]
    .map(|(name, days)| (name, Habit { gain: -2.0, gain_on: (364, 365), days, ..workout }));
    println!("| Change | Found | In spells |");
    for (name, habit) in gains.into_iter().chain(falls) {
        let found = if habit.gain > 0.0 { |it: Told| it.better } else { |it: Told| it.worse };
        print_row(
            name,
            [false, true].map(|has_spells| simulate(Habit { has_spells, ..habit })),
            found,
        );
    }

    let year = Habit { days: 365, looks_daily: true, ..workout };
    println!("| Steady players | Workouts | Simon | Check |");
    let steady = [
        ("spans of 3 to 8", year),
        ("spans of 9 to 14", Habit { spans: (9.0, 14.0), ..year }),
        ("form twice as wild", Habit { form: 0.8, ..year }),
        ("a bad day in ten", Habit { bad_days: 0.1, ..year }),
        ("a month's break", Habit { break_on: Some((100, 129)), ..year }),
    ];
    let rows = steady.map(|(name, players)| {
        (name, [workout, simon, check].map(|it| simulate(Habit { daily: it.daily, ..players })))
    });
    for (name, row) in rows {
        print_row(name, row, |told| told.either);
    }
}

/// Begins to simulate a habit on a thread of its own.
fn simulate(habit: Habit) -> JoinHandle<Told> {
    std::thread::spawn(move || habit.simulate(&mut Games::default(), PLAYERS))
}

/// Waits for a row's simulations, and prints this share of each.
fn print_row<const COUNT: usize>(
    name: &str,
    row: [JoinHandle<Told>; COUNT],
    share: fn(Told) -> f64,
) {
    let cells =
        row.map(|it| format!("{:.1}%", 100.0 * share(it.join().expect("it does not panic"))));
    println!("| {name} | {} |", cells.join(" | "));
}

/// Prints how long a workout takes at three spans.
fn print_minutes() {
    let mut games = Games::default();
    for span in [3.0, 5.0, 8.0] {
        let habit = Habit {
            days: 20,
            spans: (span, span),
            has_spells: false,
            ..Habit::of(Daily::Workout(3))
        };
        let mut random = Random(1);
        // The first ten days are left to the levels.
        let parts = Vec::from_iter(
            (0..50).flat_map(|_| habit.history(&mut games, &mut random).split_off(30)),
        );
        let times = parts
            .iter()
            .map(|it| it.duration + it.attempts().len() as u64 * THINKING_MS + BETWEEN_PARTS_MS);
        println!(
            "Span {span}: {:.1} minutes",
            times.sum::<u64>() as f64 / (parts.len() / 3) as f64 / 60_000.0
        );
    }
}
