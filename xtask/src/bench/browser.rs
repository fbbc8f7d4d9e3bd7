//! The site in Chromium, beside a bare HTML button in the same window.

use super::measures::Samples;
use super::presses;
use super::rival::{Press, press_to_light};
use super::timing::{length_errors, play};
use crate::desktop::simon::Row;
use crate::desktop::{Desktop, Key, Program, sleep, wait_for};
use crate::{tools, web};
use afterglow_rules::games::simon::{SimonSetup, Speed};
use afterglow_rules::{Challenge, Setup};
use anyhow::Result;
use std::fs;
use std::process::Command;

/// A button about as large as one of Simon's squares, and under it a link to the site.
const BARE_PAGE: &str = r##"<!doctype html>
<title>A bare button</title>
<style>
  button, a { position: absolute; left: 100px; width: 140px; height: 140px; border: 0 }
  button { top: 180px; background: #808000 }
  button:active { background: #ffff00 }
  a { top: 340px; background: #008080 }
</style>
<button></button>
<a href="./#{{code}}"></a>"##;
const BUTTON_COLOUR: u32 = 0x808000;
const LINK_COLOUR: u32 = 0x008080;
/// Long enough for the browser to have finished starting, and for our sound output to rest.
const SETTLING_MS: u64 = 7000;
const IDLE_SECONDS: u64 = 10;

/// Times first and later visits to the site, by running `bench/visits.js`.
pub fn visits() -> Result<()> {
    web::build(web::Build::Release, None)?;
    tools::run(&mut script("visits.js")?)
}

/// The command that runs one of the site's benchmarks.
pub fn script(name: &str) -> Result<Command> {
    let node = tools::find("node", "apt install nodejs, and then npm ci in crates/web")?;
    let mut command = Command::new(node);
    command.arg(tools::root().join("crates/web/bench").join(name));
    Ok(command)
}

pub fn measure(desktop: &Desktop) -> Result<()> {
    let site = tools::files_under(&web::build(web::Build::Release, None)?)?;
    web::write(&desktop.path("site"), site)?;

    let simon = Setup::from(SimonSetup { speed: Speed::Fast, ..SimonSetup::default() });
    let (program, [by_pointer, by_key]) = time_bare_button_and_open(desktop, simon)?;
    let row = Row::find(desktop, &program, 4)?;
    sleep(SETTLING_MS);
    let square = row.points[0];
    report("Simon by pointer", &press_to_light(desktop, Press::At(square), square)?, &by_pointer);
    // A click on the square has left the focus on the board.
    report("Simon by key", &press_to_light(desktop, Press::Of(Key::digit(1)), square)?, &by_key);
    sleep(SETTLING_MS);
    idle("on Ready", desktop, &program)?;
    let errors = length_errors(&play(desktop, &program, 14)?);
    println!("Chromium, error in a flash's length: {errors}");
    desktop.close(program)?;

    for (kind, time_presses) in presses::GAMES {
        let (program, [by_pointer, _]) = time_bare_button_and_open(desktop, Setup::new(kind))?;
        report(kind.name, &time_presses(desktop, &program)?, &by_pointer);
        desktop.close(program)?;
    }
    Ok(())
}

/// Times the bare button by pointer and by key, and then opens a game in the same window.
fn time_bare_button_and_open(desktop: &Desktop, setup: Setup) -> Result<(Program, [Samples; 2])> {
    let code = Challenge { setup, seed: presses::seed() }.code();
    fs::write(desktop.path("site/bare.html"), BARE_PAGE.replace("{{code}}", &code))?;
    let program = desktop.open_in_chromium(desktop.path("site"), "bare.html", "")?;
    let find = |colour| {
        wait_for("the bare page", || Ok(desktop.look(&program)?.patches(colour, 80).pop()))
    };
    let (button, link) = (find(BUTTON_COLOUR)?.centre(), find(LINK_COLOUR)?.centre());
    sleep(SETTLING_MS);
    let by_pointer = press_to_light(desktop, Press::At(button), button)?;
    let by_key = press_to_light(desktop, Press::Of(Key::SPACE), button)?;
    desktop.screen.click(link)?;
    Ok((program, [by_pointer, by_key]))
}

fn report(what: &str, ours: &Samples, bare: &Samples) {
    let beyond = ours.median() - bare.median();
    println!("Chromium, {what}: {beyond:+.1} ms from press to light, beyond a bare button's");
    println!("  Afterglow   {ours}\n  bare button {bare}");
}

fn idle(place: &str, desktop: &Desktop, program: &Program) -> Result<()> {
    let before = busy_ticks(program)?;
    let draws = desktop.screen.count_draws(program.window, || sleep(IDLE_SECONDS * 1000))?;
    // A tick is a hundredth of a second, so ticks a second are percent.
    let percent = busy_ticks(program)?.saturating_sub(before) as f64 / IDLE_SECONDS as f64;
    println!("Chromium {place}: {draws} draws and {percent:.1}% of a core in {IDLE_SECONDS} s");
    Ok(())
}

/// The processor time of all the browser's processes, which share a process group.
fn busy_ticks(program: &Program) -> Result<u64> {
    // The process group's index among the fields of /proc/PID/stat that follow the name.
    const GROUP: usize = 2;
    const USER_TIME: usize = 11;
    const SYSTEM_TIME: usize = 12;
    let mut ticks = 0;
    for process in fs::read_dir("/proc")? {
        let Ok(stat) = fs::read_to_string(process?.path().join("stat")) else { continue };
        let Some((_, fields)) = stat.rsplit_once(") ") else { continue };
        let fields: Vec<&str> = fields.split(' ').collect();
        if fields[GROUP] == program.process.0.id().to_string() {
            ticks += fields[USER_TIME].parse::<u64>()? + fields[SYSTEM_TIME].parse::<u64>()?;
        }
    }
    Ok(ticks)
}
