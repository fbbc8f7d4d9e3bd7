//! Inputs, sequences and grids as short text. Squares and cells count from 1, as on the screen.

use afterglow_rules::shapes::{Cell, Grid, Object};
use afterglow_rules::simon::Step;
use afterglow_rules::{Input, Millis};
use std::fmt::Write;

/// As `0 start;2400 press 3;2480 release 3`.
pub(crate) fn write(inputs: &[(Millis, Input)]) -> String {
    let place = |cell: Cell| u64::from(cell.index()) + 1;
    let mut text = String::new();
    for &(at, input) in inputs {
        let (verb, first, second) = match input {
            Input::Start => ("start", None, None),
            Input::Pause => ("pause", None, None),
            Input::Resume => ("resume", None, None),
            Input::Stall(length) => ("stall", Some(length), None),
            Input::Press(step) => ("press", Some(step_number(step)), None),
            Input::Release(step) => ("release", Some(step_number(step)), None),
            Input::Hide => ("hide", None, None),
            Input::Select(object) => ("select", Some(object.digit().into()), None),
            Input::Place(cell) => ("place", Some(place(cell)), None),
            Input::Drop(cell) => ("drop", Some(place(cell)), None),
            Input::Move(from, to) => ("move", Some(place(from)), Some(place(to))),
            Input::Remove(cell) => ("remove", Some(place(cell)), None),
            Input::Undo => ("undo", None, None),
            Input::Check => ("check", None, None),
        };
        let separator = if text.is_empty() { "" } else { ";" };
        // Writing to a string can't fail.
        _ = write!(text, "{separator}{at} {verb}");
        for number in [first, second].into_iter().flatten() {
            _ = write!(text, " {number}");
        }
    }
    text
}

/// The reverse of [`write`].
pub(crate) fn read(text: &str) -> Option<Vec<(Millis, Input)>> {
    text.split(';').map(read_one).collect()
}

fn read_one(text: &str) -> Option<(Millis, Input)> {
    let mut words = text.split(' ');
    let at = words.next()?.parse().ok()?;
    let verb = words.next()?;
    let mut number = || words.next()?.parse::<u8>().ok();
    let cell = |number: Option<u8>| Cell::from_index(number?.checked_sub(1)?);
    let step = |number: u8| number.checked_sub(1).map_or(Step::Miss, Step::Square);
    let input = match verb {
        "start" => Input::Start,
        "pause" => Input::Pause,
        "resume" => Input::Resume,
        "press" => Input::Press(step(number()?)),
        "release" => Input::Release(step(number()?)),
        "hide" => Input::Hide,
        "select" => Input::Select(Object::from_digit(number()?)?),
        "place" => Input::Place(cell(number())?),
        "drop" => Input::Drop(cell(number())?),
        "move" => Input::Move(cell(number())?, cell(number())?),
        "remove" => Input::Remove(cell(number())?),
        "undo" => Input::Undo,
        "check" => Input::Check,
        "stall" => Input::Stall(words.next()?.parse().ok()?),
        _ => return None,
    };
    words.next().is_none().then_some((at, input))
}

/// A miss is 0.
fn step_number(step: Step) -> u64 {
    match step {
        Step::Square(square) => u64::from(square) + 1,
        Step::Miss => 0,
    }
}

/// One digit to a step.
pub(crate) fn steps_text(steps: impl IntoIterator<Item = Step>) -> String {
    steps.into_iter().map(|step| char::from(b'0' + step_number(step) as u8)).collect()
}

/// Ten characters in reading order: an object's key, or `.` for an empty cell.
pub(crate) fn grid_text(grid: &Grid) -> String {
    Cell::all()
        .map(|cell| grid.get(cell).map_or('.', |object| char::from(b'0' + object.digit())))
        .collect()
}
