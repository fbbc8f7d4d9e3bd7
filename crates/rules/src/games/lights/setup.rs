//! Lights' settings, and the levels, the deal and the code that follow from them.

use crate::Value::{Name, Number};
use crate::picking::CODE_SLOT;
use crate::staircase::Staircase;
use crate::{
    Achievement, Attempt, Chosen, DealStream, Flag, Millis, Offer, Role, RoundFlags, Setting,
    ShortCode, Slowest, Value,
};

/// How many rounds a game has.
pub const ROUNDS: usize = 8;
const FIRST_LEVEL: usize = 3;
const TOP_LEVEL: usize = 18;
const STREAM: u8 = 13;
/// A short code's settings are this, plus the place of the pace.
const FIRST_PACE_IN_CODE: u8 = 8;

/// The places of the settings in [`SETTINGS`].
const LEVEL: usize = 0;
const PACE: usize = 1;

/// Lights' settings. The speeds are in the order of `Pace::ALL`.
pub static SETTINGS: [Setting; 2] = [
    Setting::planned("level", &Value::up_to::<TOP_LEVEL>(), Number(FIRST_LEVEL as u8)),
    Setting {
        key: "speed",
        values: &[Name("untimed"), Name("slow"), Name("normal")],
        offer: Offer::All,
        default: Name("normal"),
        role: Role::Pace(Slowest::First),
        added_later: false,
        flag: Flag {
            name: "speed",
            placeholder: "SPEED",
            help: "How long the lights show: normal, slow or untimed",
            advice: "give normal, slow or untimed",
        },
    },
];

/// How long the lights show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Until the player hides them.
    Untimed,
    /// For 4 seconds.
    Slow,
    /// For 1.5 seconds.
    Normal,
}

impl Pace {
    const ALL: [Self; 3] = [Self::Untimed, Self::Slow, Self::Normal];

    pub(super) fn read(chosen: Chosen) -> Self {
        Self::ALL[chosen.get(PACE)]
    }

    pub(super) fn viewing(self) -> Option<Millis> {
        match self {
            Self::Untimed => None,
            Self::Slow => Some(4000),
            Self::Normal => Some(1500),
        }
    }
}

pub fn staircase(chosen: Chosen) -> Staircase {
    Staircase { start: chosen.get(LEVEL) + 1, top: TOP_LEVEL, rounds: ROUNDS }
}

/// How many rows and columns the grid has at this level.
pub fn side_at(level: usize) -> usize {
    match level {
        ..=3 => 3,
        4..=6 => 4,
        7..=10 => 5,
        _ => 6,
    }
}

pub fn attempts(chosen: Chosen, achieved: Achievement) -> Vec<Attempt> {
    staircase(chosen).attempts(achieved.round_flags.unwrap_or(RoundFlags(0)))
}

pub fn earned_level(_: Chosen, played: Chosen, achieved: Achievement) -> Option<u8> {
    Some(Staircase::next_start(&attempts(played, achieved)) as u8)
}

pub fn deal_stream(chosen: Chosen) -> DealStream {
    DealStream { number: STREAM, board: staircase(chosen).start as u8 }
}

/// Only a game from the first level has a short code, and every challenge is one.
pub fn to_short_code(chosen: Chosen) -> Option<ShortCode> {
    let code = ShortCode { slot: CODE_SLOT, settings: FIRST_PACE_IN_CODE + chosen.get(PACE) as u8 };
    (staircase(chosen).start == FIRST_LEVEL).then_some(code)
}

pub fn from_short_code(code: ShortCode) -> Option<Chosen> {
    let pace = usize::from(code.settings.checked_sub(FIRST_PACE_IN_CODE)?);
    let chosen = Chosen::default().with(LEVEL, FIRST_LEVEL - 1).with(PACE, pace);
    (code.slot == CODE_SLOT && pace < Pace::ALL.len()).then_some(chosen)
}
