//! Plays each game but Simon from its Ready, and times its presses.

use super::measures::{Samples, milliseconds};
use super::rival::{Press, time_press};
use crate::desktop::{
    Area, BUTTON, CELL, Desktop, Key, Point, Program, sleep, wait_closely, wait_for,
};
use afterglow_rules::bot::Bot;
use afterglow_rules::games::whats_new::{Round, WHATS_NEW, judged_rounds};
use afterglow_rules::games::{lights::LIGHTS, nback::NBACK, pairs::PAIRS, shapes::SHAPES};
use afterglow_rules::{Challenge, Kind, Seed, Setup};
use anyhow::Result;
use std::time::Instant;

/// How many presses are timed in N-back: one in each step but the last, which ends the game.
const NBACK_PRESSES: usize = 19;
const SHAPES_PRESSES: usize = 30;
const PAIRS_CARDS: usize = 20;
const LIGHTS_ROUNDS: usize = 6;
const LIT: u32 = 0x86ccff;

/// Plays a game that is on Ready with its usual settings, and gives the time of each press.
type TimePresses = fn(&Desktop, &Program) -> Result<Samples>;

pub const GAMES: [(&Kind, TimePresses); 5] = [
    (&SHAPES, shapes),
    (&PAIRS, pairs),
    (&LIGHTS, lights),
    (&WHATS_NEW, whats_new),
    (&NBACK, nback),
];

/// Presses in every step, and watches the outline that says whether that was right.
fn nback(desktop: &Desktop, program: &Program) -> Result<Samples> {
    desktop.click_primary(program)?;
    let button = wait_for("a button that takes presses", || {
        let patches = desktop.look(program)?.patches(BUTTON, 40);
        Ok(patches.into_iter().find(|patch| patch.width > 200 && patch.width > 2 * patch.height))
    })?;
    let (press, outline) = (Press::At(button.centre()), (button.centre().0, button.top + 1));
    (0..NBACK_PRESSES).map(|number| time_press(desktop, press, outline, number)).collect()
}

/// Fills the grid with the first object, empties it, and so on.
fn shapes(desktop: &Desktop, program: &Program) -> Result<Samples> {
    desktop.click_primary(program)?;
    for key in [Key::H, Key::digit(1)] {
        sleep(2000);
        desktop.screen.tap(key)?;
    }
    let cells = patches(desktop, program, CELL, 10)?;
    let cells = cells[..10].iter().cycle().take(SHAPES_PRESSES);
    // A press on a cell may begin a drag, so an object is placed on release.
    let time_release = |cell: &Area| {
        desktop.screen.point_at(cell.centre())?;
        desktop.screen.button(true)?;
        time_button(desktop, false, cell.centre())
    };
    cells.map(time_release).collect()
}

/// Turns each card of a board that has ten pairs.
pub fn pairs(desktop: &Desktop, program: &Program) -> Result<Samples> {
    desktop.click_primary(program)?;
    sleep(1000);
    let mut cards = patches(desktop, program, BUTTON, PAIRS_CARDS)?;
    // The header's buttons have the colour of a card's back.
    cards.retain(|card| card.height > 60);
    cards.iter().map(|card| time_click(desktop, card.centre(), card.centre())).collect()
}

/// Presses the cells that were lit.
fn lights(desktop: &Desktop, program: &Program) -> Result<Samples> {
    desktop.click_primary(program)?;
    let mut samples = Samples::default();
    for level in (3..).take(LIGHTS_ROUNDS) {
        let lit = patches(desktop, program, LIT, level)?;
        sleep(1600);
        for cell in lit {
            samples.0.push(time_click(desktop, cell.centre(), cell.centre())?);
        }
    }
    Ok(samples)
}

/// Presses each new picture, as a simulated player has found it in the same deal.
fn whats_new(desktop: &Desktop, program: &Program) -> Result<Samples> {
    desktop.click_primary(program)?;
    patches(desktop, program, CELL, 2)?;
    desktop.click_primary(program)?;
    let bot = Bot::play(Challenge { setup: Setup::new(&WHATS_NEW), seed: seed() }, |_| true);
    let time_round = |round: &Round| {
        let cards = patches(desktop, program, CELL, round.cells.iter().flatten().count())?;
        let card = cards[round.cells[..round.picks.due[0]].iter().flatten().count()];
        time_click(desktop, card.centre(), card.at(0.05, 0.5))
    };
    judged_rounds(bot.game.view()).iter().map(time_round).collect()
}

/// The seed with which the games must have been opened.
pub fn seed() -> Seed {
    Seed::from_bits(1)
}

/// The patches of this colour, once there are at least so many and they have come to rest.
fn patches(desktop: &Desktop, program: &Program, colour: u32, least: usize) -> Result<Vec<Area>> {
    let mut before = Vec::new();
    wait_for("the board", || {
        sleep(100);
        let now = desktop.look(program)?.patches(colour, 30);
        let is_at_rest = std::mem::replace(&mut before, now.clone()) == now;
        Ok((is_at_rest && now.len() >= least).then_some(now))
    })
}

/// The milliseconds from the button going down at a point until the watched pixel changes.
fn time_click(desktop: &Desktop, point: Point, watched: Point) -> Result<f64> {
    desktop.screen.point_at(point)?;
    let took = time_button(desktop, true, watched)?;
    desktop.screen.button(false)?;
    Ok(took)
}

/// Lets the screen come to rest, and times the button going down or up until the watched pixel changes.
fn time_button(desktop: &Desktop, is_down: bool, watched: Point) -> Result<f64> {
    let screen = &desktop.screen;
    sleep(500);
    let (before, pressed) = (screen.pixel(watched)?, Instant::now());
    screen.button(is_down)?;
    let changed = wait_closely("a press to show", || {
        Ok((screen.pixel(watched)? != before).then(Instant::now))
    })?;
    Ok(milliseconds(pressed, changed))
}
