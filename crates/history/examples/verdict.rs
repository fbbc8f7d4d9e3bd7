//! Prints the table in `docs/progress.md`: how often the verdict is right.

#[path = "../tests/verdict/simulation.rs"]
mod simulation;

use afterglow_rules::Setup;
use afterglow_rules::games::{check::CHECK, simon::SIMON};
use simulation::{Games, Growth, Habit, simulate};

const PLAYERS: u32 = 2000;

fn main() {
    println!("| Play | Days | Steady | Steady, in spells | Gain midway | Gain throughout |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (play, kind, games_a_day, gain) in
        [("Simon, two games a day", &SIMON, 2, 2.0), ("Memory check, one a day", &CHECK, 1, 1.0)]
    {
        let mut games = Games::new(Setup::new(kind));
        for days in [60, 30, 12] {
            let mut told = |has_spells, growth| {
                simulate(&mut games, Habit { days, games_a_day, has_spells, growth }, PLAYERS)
            };
            let (steady, in_spells) = (told(false, Growth::None), told(true, Growth::None));
            println!(
                "| {play} | {days} | {:.1}% | {:.1}% | {:.1}% | {:.1}% |",
                100.0 * (steady.better + steady.worse),
                100.0 * (in_spells.better + in_spells.worse),
                100.0 * told(false, Growth::Midway(gain)).better,
                100.0 * told(false, Growth::Throughout(gain)).better,
            );
        }
    }
}
