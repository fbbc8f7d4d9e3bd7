//! Measures the release build from outside. It judges nothing: it prints figures.

mod browser;
mod decks;
mod fade;
mod history;
mod imports;
mod measures;
mod photos;
mod presses;
mod rival;
mod sparks;
mod timing;

use crate::desktop::Desktop;
use crate::tools;
use anyhow::Result;
use clap::ValueEnum;
use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Benchmark {
    /// Launch, press to light, memory and idling, beside Blinken
    Rival,
    /// Flash lengths and drift
    Flashes,
    /// Light to tone, and to spoken letter
    Tones,
    /// Flash lengths with every core busy
    Load,
    /// Frames a second during the fade, at 3840×2160
    Fade,
    /// Draws during the sparks of a new best, and after them
    Sparks,
    /// The site's size, and its presses, idling and flashes in Chromium
    Browser,
    /// The site's first and later visits, on a slow line and a slow processor
    Visits,
    /// 10,000 and 100,000 games
    History,
    /// 500 results and 10,000 games, imported by the program and by the site
    Imports,
    /// 1,000 decks, and one of 2,000 pairs with 100,000 answers
    Decks,
    /// 2,000 photos stored, a card with one, and adding 50 large ones
    Photos,
    /// Memory over 1,000 rounds
    Rounds,
    /// The size of the shipped program
    Size,
}

pub fn run(chosen: &[Benchmark]) -> Result<()> {
    if chosen.is_empty()
        || chosen
            .iter()
            .any(|benchmark| !matches!(benchmark, Benchmark::Browser | Benchmark::Visits))
    {
        tools::run(&mut tools::cargo("build --quiet --release --locked --package afterglow"))?;
    }
    let binary = tools::target_folder().join("release/afterglow");
    for benchmark in if chosen.is_empty() { Benchmark::value_variants() } else { chosen } {
        let began = Instant::now();
        let mut desktop = match benchmark {
            Benchmark::Fade => Desktop::with_screen(fade::WIDTH, fade::HEIGHT)?,
            _ => Desktop::start()?,
        };
        desktop.start_sound()?;
        match benchmark {
            Benchmark::Rival => rival::compare(&desktop, &binary),
            Benchmark::Flashes => timing::flashes(&desktop, &binary),
            Benchmark::Tones => {
                timing::tones(&desktop, &binary).and_then(|()| timing::letters(&desktop, &binary))
            }
            Benchmark::Load => timing::under_load(&desktop, &binary),
            Benchmark::Fade => fade::frame_rate(&desktop, &binary),
            Benchmark::Sparks => sparks::measure(&desktop, &binary),
            Benchmark::Browser => browser::measure(&desktop),
            Benchmark::Visits => browser::visits(),
            Benchmark::History => history::large(&desktop, &binary),
            Benchmark::Imports => imports::measure(&desktop, &binary),
            Benchmark::Decks => decks::measure(&desktop, &binary),
            Benchmark::Photos => photos::measure(&desktop, &binary),
            Benchmark::Rounds => history::rounds(&desktop, &binary),
            Benchmark::Size => size(),
        }?;
        println!("({benchmark:?} took {} s)", began.elapsed().as_secs());
    }
    Ok(())
}

fn size() -> Result<()> {
    let folder = tools::build_for(
        &format!("{}-unknown-linux-gnu", std::env::consts::ARCH),
        "afterglow",
        "dist",
    )?;
    println!(
        "Linux binary, dist profile: {:.1} MB",
        std::fs::metadata(folder.join("afterglow"))?.len() as f64 / 1e6
    );
    Ok(())
}
