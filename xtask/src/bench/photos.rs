//! What photos cost: adding large ones, having many stored, and turning a card that has one.

use super::browser::script;
use super::history::cost;
use super::measures::{Samples, megabytes, milliseconds};
use super::presses;
use crate::desktop::{Desktop, sleep};
use crate::{tools, web};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Instant;

const LARGE_PICTURES: usize = 50;
const DECKS: usize = 10;
const PHOTOS_IN_DECK: usize = 200;
const STARTS: usize = 9;

pub fn measure(desktop: &Desktop, binary: &Path) -> Result<()> {
    let add = |title: &str, files: &[PathBuf]| {
        let mut command = desktop.command(binary);
        command.args(["deck", "add", "--title", title]).args(files);
        command
    };
    println!("  launch to menu with no photos: {}", launches(desktop, binary)?);
    let large = pictures(&desktop.path("large"), LARGE_PICTURES, [4000, 3000])?;
    cost(
        &format!("adding {LARGE_PICTURES} pictures of 12 million pixels"),
        &mut add("Large", &large),
    )?;

    let small = pictures(&desktop.path("small"), DECKS * PHOTOS_IN_DECK, [640, 640])?;
    for (number, files) in small.chunks(PHOTOS_IN_DECK).enumerate() {
        tools::run(add(&format!("Album{number}"), files).stdout(Stdio::null()))?;
    }
    println!("  launch to menu with {} more: {}", small.len(), launches(desktop, binary)?);
    for deck in ["animals", "Album0"] {
        turn_cards(desktop, binary, deck)?;
    }
    let backup = desktop.path("photos.jsonl");
    cost(
        "export",
        desktop.command(binary).args(["export", "--format", "backup", "--output"]).arg(&backup),
    )?;
    println!("  the backup has {} MB", fs::metadata(&backup)?.len() / 1_000_000);

    web::build(web::Build::Release, None)?;
    tools::run(script("photos.js")?.arg(backup).args(large))
}

/// Makes so many pictures of this width and height in a folder.
fn pictures(folder: &Path, count: usize, [width, height]: [usize; 2]) -> Result<Vec<PathBuf>> {
    tools::run(
        script("pictures.js")?.arg(folder).args([count, width, height].map(|it| it.to_string())),
    )?;
    Ok((0..count).map(|number| folder.join(format!("{number}.jpg"))).collect())
}

fn launches(desktop: &Desktop, binary: &Path) -> Result<Samples> {
    let mut samples = Samples::default();
    for _ in 0..STARTS {
        let program = desktop.launch(binary, "")?;
        samples.0.push(milliseconds(program.started, Instant::now()));
        sleep(300);
        desktop.close(program)?;
    }
    Ok(samples)
}

/// Times each card of a board, from its press until its middle shows something else.
fn turn_cards(desktop: &Desktop, binary: &Path, deck: &str) -> Result<()> {
    let program = desktop.launch(binary, &format!("pairs --deck {deck} --pairs 10"))?;
    let samples = presses::pairs(desktop, &program)?;
    let memory = megabytes(&program.process, "VmHWM")?;
    println!("  turning a card of {deck}: {samples}, at most {memory:.0} MB");
    desktop.close(program)
}
