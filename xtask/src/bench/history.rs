//! What a long history and a long sitting cost.

use super::measures::{Samples, megabytes, milliseconds};
use crate::desktop::{ACCENT, Area, BUTTON, Desktop, Key, Process, sleep, wait_until};
use crate::tools;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const STARTS: usize = 15;
/// One of the four players of the generated games.
const PLAYER: &str = "--player Zoë";

pub fn large(desktop: &Desktop, binary: &Path) -> Result<()> {
    let (file, data) = (desktop.path("games.jsonl"), desktop.path("data"));
    for count in [0, 10_000, 100_000] {
        if data.exists() {
            fs::remove_dir_all(&data)?;
        }
        let sample =
            format!("run --quiet --release --package afterglow-history --example sample {count}");
        tools::run(tools::cargo(&sample).stdout(File::create(&file)?))?;
        println!("{count} games, {:.0} MB of JSON Lines", fs::metadata(&file)?.len() as f64 / 1e6);
        if count > 0 {
            cost("import", desktop.command(binary).arg("import").arg(&file))?;
            cost("stats", desktop.command(binary).arg("stats"))?;
            for format in ["jsonl", "csv"] {
                cost(
                    &format!("export {format}"),
                    desktop
                        .command(binary)
                        .args(["export", "--format", format, "--output"])
                        .arg(&file),
                )?;
            }
        }
        if count > 0 {
            answer_who_plays(desktop, binary)?;
        }
        let (mut menu, mut progress) = (Samples::default(), Samples::default());
        for _ in 0..STARTS {
            let program = desktop.launch(binary, PLAYER)?;
            menu.0.push(milliseconds(program.started, Instant::now()));
            let window = desktop.screen.area(program.window)?;
            let buttons = desktop.look(&program)?.patches(BUTTON, 30);
            let progress_button = buttons.last().context("no Progress on the menu")?.centre();
            desktop.screen.point_at(progress_button)?;
            sleep(1000);
            let clicked = Instant::now();
            desktop.screen.click(progress_button)?;
            // The chosen tab's outline, which is drawn in the same frame as the figures.
            let (left, top) = window.at(0.2, 0.1);
            let line = Area { left, top, width: 1, height: 30 };
            wait_until("Progress", || {
                desktop
                    .screen
                    .picture(line)
                    .map(|picture| (top..top + 30).any(|y| picture.at((left, y)) == ACCENT))
            })?;
            progress.0.push(milliseconds(clicked, Instant::now()));
            // Left where it is, the pointer would give the next start's button another colour.
            desktop.screen.point_at(window.at(0.0, 0.5))?;
            desktop.close(program)?;
        }
        println!("  launch to menu: {menu}\n  click to Progress: {progress}");
    }
    upgrade(desktop, binary)?;
    many_players(desktop, binary)
}

/// After an import the menu asks which player this is, which pushes Progress out of the window.
fn answer_who_plays(desktop: &Desktop, binary: &Path) -> Result<()> {
    let program = desktop.launch(binary, PLAYER)?;
    sleep(2000);
    let buttons = desktop.look(&program)?.patches(BUTTON, 30);
    desktop.screen.click(buttons.last().context("no None of them")?.centre())?;
    sleep(500);
    desktop.screen.point_at(desktop.screen.area(program.window)?.at(0.0, 0.5))?;
    desktop.close(program)
}

/// Times the figures for games that are spread over many players, which should cost no more.
fn many_players(desktop: &Desktop, binary: &Path) -> Result<()> {
    let file = desktop.path("games.jsonl");
    fs::remove_dir_all(desktop.path("data"))?;
    let sample = "run --quiet --release --package afterglow-history --example sample 100000 2000";
    tools::run(tools::cargo(sample).stdout(File::create(&file)?))?;
    println!("100000 games of 2000 players");
    cost("import", desktop.command(binary).arg("import").arg(&file))?;
    cost("stats", desktop.command(binary).arg("stats"))?;
    cost("stats --json", desktop.command(binary).args(["stats", "--json"]))?;
    let pages = "run --quiet --release --package afterglow-screens --example long_lists";
    tools::run(&mut tools::cargo(pages))
}

/// Reads a large store of version 1, and then makes the first change, which upgrades it.
fn upgrade(desktop: &Desktop, binary: &Path) -> Result<()> {
    let (file, data) = (desktop.path("games.jsonl"), desktop.path("data"));
    let example = "run --quiet --release --package afterglow-history --example";
    tools::run(tools::cargo(&format!("{example} sample 1")).stdout(File::create(&file)?))?;
    tools::run(
        tools::cargo(&format!("{example} version_1_store 100000")).arg(data.join("history.sqlite")),
    )?;
    println!("100000 games in a store of version 1");
    cost("stats", desktop.command(binary).arg("stats"))?;
    cost("upgrade, with one game imported", desktop.command(binary).arg("import").arg(&file))
}

/// Loses a thousand games of Shapes, the quickest round there is. Each is dealt, drawn and stored.
pub fn rounds(desktop: &Desktop, binary: &Path) -> Result<()> {
    let program = desktop.launch(binary, "shapes")?;
    for round in 1..=1000 {
        for (key, wait) in
            [(Key::ENTER, 40), (Key::H, 20), (Key::C, 480), (Key::SPACE, 50), (Key::ENTER, 50)]
        {
            desktop.screen.tap(key)?;
            sleep(wait);
        }
        if [10, 100, 500, 1000].contains(&round) {
            println!(
                "resident memory after {round} rounds: {:.1} MB",
                megabytes(&program.process, "VmRSS")?
            );
        }
    }
    let export = tools::output(desktop.command(binary).args(["export", "--format", "jsonl"]))?;
    println!("rounds played to their end: {}", export.matches("\"ending\":\"lost\"").count());
    Ok(())
}

/// Runs a command, and prints its time and its peak memory.
pub fn cost(what: &str, command: &mut Command) -> Result<()> {
    let (began, mut peak) = (Instant::now(), 0.0);
    let mut process = Process::spawn(command.stdout(Stdio::null()).stderr(Stdio::null()))?;
    while process.0.try_wait()?.is_none() {
        peak = megabytes(&process, "VmHWM").unwrap_or(peak);
        sleep(5);
    }
    ensure!(process.0.wait()?.success(), "{what} failed");
    println!("  {what}: {:.2} s, at most {peak:.0} MB", began.elapsed().as_secs_f64());
    Ok(())
}
