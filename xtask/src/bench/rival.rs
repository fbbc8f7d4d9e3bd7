//! What can be measured of both Afterglow and KDE Blinken, in turn on one desktop.

use super::measures::{Samples, megabytes, milliseconds};
use crate::desktop::simon::Row;
use crate::desktop::{
    Desktop, Key, Point, Program, Reader, debian, sleep, wait_closely, wait_until,
};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::time::Instant;

const LAUNCHES: usize = 15;
const PRESSES: usize = 60;
/// The rounds up to this length have 65 presses.
const LONGEST_ROUND: usize = 11;
const IDLE_SECONDS: u64 = 10;

pub fn compare(desktop: &Desktop, binary: &Path) -> Result<()> {
    let blinken = Some(PathBuf::from("/usr/games/blinken")).filter(|path| path.exists());
    let blinken = blinken.map_or_else(|| debian("blinken", "blinken"), Ok)?;
    let [ours, theirs] = launches(desktop, [binary, &blinken])?;
    report("launch to first picture", &ours, &theirs);

    let program = desktop.launch(binary, "")?;
    idle("Afterglow on the menu", desktop, &program)?;
    desktop.close(program)?;

    // From here on, both programs keep an accessibility tree.
    let reader = Reader::start(desktop)?;
    let program = desktop.launch(binary, "simon --squares 4 --speed fast")?;
    let row = Row::find(desktop, &program, 4)?;
    reader.activate("Start")?;
    let ours = presses_in_a_game(desktop, &row)?;
    row.watch(LONGEST_ROUND + 1)?;
    idle("Afterglow waiting for a press, with sound on", desktop, &program)?;
    let our_memory = megabytes(&program.process, "VmRSS")?;
    desktop.close(program)?;

    let program = desktop.launch(&blinken, "")?;
    idle("Blinken on its start screen", desktop, &program)?;
    let pad = green_pad(desktop, &program)?;
    let theirs = press_to_light(desktop, Press::At(pad), pad)?;
    let their_memory = megabytes(&program.process, "VmRSS")?;
    report("press to lit pixel, with the accessibility tree on", &ours, &theirs);
    println!(
        "resident memory: Afterglow {our_memory:.0} MB, Blinken {their_memory:.0} MB, ratio {:.2}",
        our_memory / their_memory
    );
    Ok(())
}

/// Starts the programs by turns. The first start of each only warms the caches.
fn launches(desktop: &Desktop, programs: [&Path; 2]) -> Result<[Samples; 2]> {
    let mut samples = [Samples::default(), Samples::default()];
    for round in 0..=LAUNCHES {
        for (program, samples) in programs.iter().zip(&mut samples) {
            let program = desktop.launch(program, "")?;
            samples.0.extend((round > 0).then(|| milliseconds(program.started, Instant::now())));
            sleep(300);
            desktop.close(program)?;
        }
    }
    Ok(samples)
}

/// Plays from the first round on, and times every press of every answer.
fn presses_in_a_game(desktop: &Desktop, row: &Row) -> Result<Samples> {
    let mut samples = Samples::default();
    for length in 2..=LONGEST_ROUND {
        for flash in row.watch(length)? {
            let point = row.points[flash.square];
            samples.0.push(time_press(desktop, Press::At(point), point, samples.0.len())?);
        }
    }
    Ok(samples)
}

/// How a pad is pressed.
#[derive(Clone, Copy)]
pub enum Press {
    At(Point),
    Of(Key),
}

/// Times presses on one pad that lights at any time.
pub fn press_to_light(desktop: &Desktop, press: Press, watched: Point) -> Result<Samples> {
    desktop.screen.point_at(watched)?;
    sleep(500);
    (0..PRESSES).map(|number| time_press(desktop, press, watched, number)).collect()
}

/// From the button or key going down until the watched pixel changes. Returns once that is as before.
pub fn time_press(desktop: &Desktop, press: Press, watched: Point, number: usize) -> Result<f64> {
    let screen = &desktop.screen;
    let set_down = |is_down| match press {
        Press::At(_) => screen.button(is_down),
        Press::Of(key) => screen.key(key, is_down),
    };
    if let Press::At(point) = press {
        screen.point_at(point)?;
    }
    // The pause is uneven, so that presses don't fall into step with a display's refresh.
    sleep(200 + number as u64 % 17);
    let dark = screen.pixel(watched)?;
    let pressed = Instant::now();
    set_down(true)?;
    let lit = wait_closely("the pad to light", || {
        Ok((screen.pixel(watched)? != dark).then(Instant::now))
    })?;
    sleep(60);
    set_down(false)?;
    wait_until("the pad to go dark", || Ok(screen.pixel(watched)? == dark))?;
    Ok(milliseconds(pressed, lit))
}

/// The middle of all that is green. Blinken's red pad barely changes when lit.
fn green_pad(desktop: &Desktop, program: &Program) -> Result<Point> {
    let picture = desktop.look(program)?;
    let is_green = |&point: &Point| matches!(picture.at(point).to_be_bytes(), [_, red, green, blue] if green / 2 > red.max(blue));
    let points = (0..400)
        .map(|place| picture.area.at((place % 20) as f32 / 20.0, (place / 20) as f32 / 20.0));
    let green: Vec<Point> = points.filter(is_green).collect();
    let mean = |sum: i32| sum.checked_div(green.len() as i32).context("Blinken shows no green pad");
    Ok((
        mean(green.iter().map(|point| point.0).sum())?,
        mean(green.iter().map(|point| point.1).sum())?,
    ))
}

/// Counts draws and processor time while nothing is pressed.
pub fn idle(what: &str, desktop: &Desktop, program: &Program) -> Result<()> {
    let busy_nanoseconds = || -> Result<u64> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", program.process.0.id()))?;
        let stats = threads.filter_map(|thread| {
            std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()
        });
        Ok(stats.filter_map(|stat| stat.split(' ').next()?.parse::<u64>().ok()).sum())
    };
    sleep(1500);
    let before = busy_nanoseconds()?;
    let draws = desktop.screen.count_draws(program.window, || sleep(IDLE_SECONDS * 1000))?;
    let percent = busy_nanoseconds()?.saturating_sub(before) as f64 / 1e7 / IDLE_SECONDS as f64;
    println!("{what}: {draws} draws and {percent:.2}% of a core in {IDLE_SECONDS} s");
    Ok(())
}

fn report(what: &str, ours: &Samples, theirs: &Samples) {
    println!(
        "{what}: ratio of medians {:.2}\n  Afterglow {ours}\n  Blinken   {theirs}",
        ours.median() / theirs.median()
    );
}
