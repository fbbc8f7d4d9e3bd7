//! Plays Pairs from outside.

use super::check::same;
use crate::desktop::{Area, Desktop, Program, Reader, sleep, wait_for, wait_until};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;

/// The colour of a card's back.
const BACK: u32 = 0x2c3148;
const GROUND: u32 = 0x14161f;
/// Longer than the time in which a second press on a card does nothing.
const AFTER_DOUBLE_CLICK: u64 = 450;

/// Turns every card once, and then the twins that were not neighbours. `turn` turns a card over
/// and says what it shows. Gives the number of turns.
fn find_all<Face: Ord>(cards: usize, mut turn: impl FnMut(usize) -> Result<Face>) -> Result<usize> {
    let mut places = BTreeMap::<Face, Vec<usize>>::new();
    for card in 0..cards {
        places.entry(turn(card)?).or_default().push(card);
    }
    sleep(AFTER_DOUBLE_CLICK);
    let mut turns = cards / 2;
    for twins in places.into_values() {
        same(twins.len(), 2)?;
        if twins[0] / 2 != twins[1] / 2 {
            turn(twins[0])?;
            turn(twins[1])?;
            turns += 1;
        }
    }
    Ok(turns)
}

/// Presses Start, and finds the twenty cards once the game has begun.
fn dealt_cards(desktop: &Desktop, program: &Program) -> Result<Vec<Area>> {
    // The cards lie elsewhere on Ready, since the decks stand beside them.
    let backs = || desktop.look(program).map(|window| window.patches(BACK, 66));
    let on_ready = wait_for("the cards on Ready", || Ok(backs()?.pop()))?;
    desktop.click_primary(program)?;
    wait_for("the dealt cards", || {
        Ok(Some(backs()?).filter(|cards| cards.len() == 20 && !cards.contains(&on_ready)))
    })
}

pub fn by_sight(desktop: &mut Desktop, binary: &Path) -> Result<()> {
    let program = desktop.launch(binary, "pairs --seed cards --once")?;
    let cards = dealt_cards(desktop, &program)?;
    let turns = find_all(cards.len(), |card| {
        // Twice, since a double click must turn it only once.
        desktop.screen.click(cards[card].centre())?;
        desktop.screen.click(cards[card].centre())?;
        let (screen, edge) = (&desktop.screen, cards[card].at(0.02, 0.5));
        wait_until("a card to turn and come to rest", || {
            let has_turned = ![BACK, GROUND].contains(&screen.pixel(edge)?);
            Ok(has_turned && screen.count_draws(program.window, || sleep(60))? == 0)
        })?;
        // This point is on every object, beside any hole.
        let colour = screen.pixel(cards[card].at(0.62, 0.53))?;
        let has_hole = desktop.screen.pixel(cards[card].at(0.5, 0.53))? != colour;
        Ok((colour, has_hole))
    })?;
    same(program.finish()?, format!("score {turns}\n"))
}

pub fn by_reader(desktop: &mut Desktop, binary: &Path) -> Result<()> {
    let reader = Reader::start(desktop)?;
    let program = desktop.launch(binary, "pairs --pairs 5 --seed cards --once")?;
    reader.activate("Start")?;
    reader.listen_until("Your turn")?;
    let mut is_first = false;
    let turns = find_all(10, |card| {
        let place = format!("Row {}, column {}: ", card / 5 + 1, card % 5 + 1);
        reader.activate(&place)?;
        let object = wait_for("a card's name", || {
            let names = reader.names();
            let shown = names.iter().find_map(|name| name.strip_prefix(&place));
            let object = shown.filter(|&shown| shown != "face down");
            Ok(object.map(|object| object.trim_end_matches(", found").to_owned()))
        })?;
        is_first = !is_first;
        if is_first {
            reader.listen_until(&format!("First card: {object}."))?;
        }
        Ok(object)
    })?;
    reader.listen_until("You win")?;
    same(program.finish()?, format!("score {turns}\n"))
}
