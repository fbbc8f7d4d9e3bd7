//! The settings of the workout's parts: where each starts, and its pace.

use crate::Value::{Name, Number};
use crate::games::pairs::{OFFERED_SIZES, PairsSetup, Pictures};
use crate::games::shapes::{TOP_LEVEL, TOP_UNTIMED_LEVEL, VIEWING_SETTING, Viewing};
use crate::games::simon::{SPEED_SETTING, Speed};
use crate::staircase::Staircase;
use crate::{Chosen, Setting, Value};

pub const SIMON_ROUNDS: usize = 10;
pub const SHAPES_ROUNDS: usize = 5;
/// The longest sequence of a workout, which is far beyond anyone's span.
const LONGEST: usize = 99;

/// Each part has its level first, and then its pace or its deck.
pub const LEVEL: usize = 0;
pub const SECOND: usize = 1;

pub static SIMON: [Setting; 2] =
    [Setting::planned("level", &Value::up_to::<LONGEST>(), Number(2)), SPEED_SETTING];
pub static SHAPES: [Setting; 2] =
    [Setting::planned("level", &Value::up_to::<TOP_LEVEL>(), Number(2)), VIEWING_SETTING];
pub static PAIRS: [Setting; 2] = [
    Setting::planned("pairs", &Value::numbers(OFFERED_SIZES), Number(4)),
    Setting::planned("deck", &[Name("animals"), Name("food"), Name("things")], Name("animals")),
];

pub fn simon(chosen: Chosen) -> (Staircase, Speed) {
    let start = chosen.get(LEVEL) + 1;
    (Staircase { start, top: LONGEST, rounds: SIMON_ROUNDS }, Speed::ALL[chosen.get(SECOND)])
}

pub fn shapes(chosen: Chosen) -> (Staircase, Viewing) {
    let viewing = Viewing::at_place(chosen.get(SECOND));
    let top = if viewing == Viewing::UNTIMED { TOP_UNTIMED_LEVEL } else { TOP_LEVEL };
    (Staircase { start: top.min(chosen.get(LEVEL) + 1), top, rounds: SHAPES_ROUNDS }, viewing)
}

pub fn shapes_in_effect(chosen: Chosen) -> Chosen {
    chosen.with(LEVEL, shapes(chosen).0.start - 1)
}

pub fn pairs(chosen: Chosen) -> PairsSetup {
    let pictures = Pictures::ALL[Pictures::Animals as usize + chosen.get(SECOND)];
    PairsSetup { pairs: OFFERED_SIZES[chosen.get(LEVEL)], pictures, is_face_up: false }
}
