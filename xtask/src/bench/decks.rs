//! What many decks, a large one and years of Learn cost, in the window and on the site.

use super::browser::script;
use super::history::cost;
use super::measures::{Samples, milliseconds};
use crate::desktop::{Desktop, Key, PANEL, Program, sleep, wait_closely};
use crate::{tools, web};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::Path;
use std::time::Instant;

const STARTS: usize = 9;
const LINES: usize = 2000;

/// One press on the way from the menu to an answer.
enum Press {
    /// A click on the panel with this place from the top, or with `None` on the lowest.
    Panel(Option<usize>),
    Key(Key),
}

const WAY: [(&str, Press); 6] = [
    ("Your cards", Press::Panel(None)),
    ("the large deck", Press::Panel(Some(0))),
    ("a round", Press::Key(Key::ENTER)),
    ("a letter", Press::Key(Key::A)),
    ("Check", Press::Key(Key::ENTER)),
    ("back to the deck", Press::Key(Key::ESCAPE)),
];

pub fn measure(desktop: &Desktop, binary: &Path) -> Result<()> {
    let (backup, list) = (desktop.path("learning.jsonl"), desktop.path("list.csv"));
    let print = "run --quiet --release --package afterglow-history --example learning";
    tools::run(tools::cargo(print).stdout(File::create(&backup)?))?;
    fs::write(
        &list,
        String::from_iter((0..LINES).map(|line| format!("word {line};mot {line}\r\n"))),
    )?;
    cost("import", desktop.command(binary).arg("import").arg(&backup))?;
    cost("stats", desktop.command(binary).arg("stats"))?;
    cost("deck add", desktop.command(binary).args(["deck", "add"]).arg(&list))?;

    let (mut launches, mut presses) = (Samples::default(), WAY.map(|_| Samples::default()));
    for _ in 0..STARTS {
        let program =
            desktop.launch_command(desktop.command(binary).args(["--player", "Pupil 1"]))?;
        launches.0.push(milliseconds(program.started, Instant::now()));
        for ((_, press), samples) in WAY.iter().zip(&mut presses) {
            samples.0.push(time(desktop, &program, press)?);
        }
        desktop.close(program)?;
    }
    println!("  launch to menu: {launches}");
    for ((name, _), samples) in WAY.iter().zip(presses) {
        println!("  {name}: {samples}");
    }

    web::build(web::Build::Release, None)?;
    tools::run(script("decks.js")?.args([backup, list]))
}

/// How many milliseconds pass from this press until the window changes.
fn time(desktop: &Desktop, program: &Program, press: &Press) -> Result<f64> {
    sleep(700);
    if let Press::Panel(place) = press {
        let panels = desktop.look(program)?.patches(PANEL, 40);
        let panel =
            place.map_or(panels.last(), |place| panels.get(place)).context("no such panel")?;
        desktop.screen.point_at(panel.centre())?;
        sleep(300);
    }
    let (before, pressed) = (desktop.look(program)?, Instant::now());
    match press {
        Press::Panel(_) => {
            desktop.screen.button(true).and_then(|()| desktop.screen.button(false))?
        }
        Press::Key(key) => desktop.screen.tap(*key)?,
    }
    wait_closely("a change", || Ok((desktop.look(program)? != before).then_some(())))?;
    Ok(milliseconds(pressed, Instant::now()))
}
