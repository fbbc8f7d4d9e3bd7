//! Plays the real program in a real window. It has no back door: all goes by pixels, sound and
//! AT-SPI.

mod by_reader;
mod by_sight;
mod check;
mod learn;
mod names;
mod nback;
mod pairs;
mod site;
mod window;

use crate::desktop::Desktop;
use crate::tools;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

type Play = fn(&mut Desktop, &Path) -> Result<()>;

const PLAYS: [(&str, Play); 18] = [
    ("simon from the menu, by pixels and bursts of clicks", by_sight::simon),
    ("simon's tones, by keys on AZERTY and the keypad", by_sight::tones),
    ("shapes won by clicks and drags", by_sight::shapes_won),
    ("shapes lost: the fade and the exit", by_sight::shapes_lost),
    ("the width follows the squares until the player sizes it", window::width),
    ("F11 switches full screen on and off", window::full_screen),
    ("a hidden window pauses, and a closed one stores", window::hidden_and_closed),
    ("another copy's settings are taken up", window::settings_from_elsewhere),
    ("no OpenGL is needed, and no display is explained", window::needs),
    ("names in five scripts, by pixels", names::scripts),
    ("simon by announcements alone", by_reader::simon),
    ("shapes by names alone", by_reader::shapes),
    ("a stall and a lost focus pause", by_reader::pauses),
    ("pairs by pixels and double clicks", pairs::by_sight),
    ("pairs by names and announcements", pairs::by_reader),
    ("n-back by pixels, with its tones", nback::by_sight),
    ("a round of learn by keys and names", learn::by_keys),
    ("the site in Chromium, by a screen reader's activation", site::by_reader),
];

pub fn run(binary: Option<PathBuf>, filter: &str) -> Result<()> {
    let binary = match binary {
        Some(binary) => binary.canonicalize()?,
        None => tools::run(&mut tools::cargo("build --package afterglow"))
            .map(|()| tools::target_folder().join("debug/afterglow"))?,
    };
    let (mut passed, mut failed) = (0, 0);
    for (name, play) in PLAYS.into_iter().filter(|(name, _)| name.contains(filter)) {
        match play(&mut Desktop::start()?, &binary) {
            Ok(()) => {
                println!("ok: {name}");
                passed += 1;
            }
            Err(error) => {
                println!("FAILED: {name}: {error:#}");
                failed += 1;
            }
        }
    }
    println!("e2e: {passed} passed, {failed} failed");
    ensure!(failed == 0 && passed > 0, "the end-to-end run did not pass");
    Ok(())
}
