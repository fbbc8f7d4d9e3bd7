//! N-back's settings, and the tempo, deal and code that follow from them.

use super::stream::Stream;
use crate::Value::{Name, Number};
use crate::games::simon::{SPEED_SETTING, Speed};
use crate::{
    Achievement, Chosen, DealStream, Flag, Millis, Offer, Role, Setting, ShortCode, Value,
};
use std::ops::RangeInclusive;

/// How many steps of a game are judged.
pub const JUDGED_STEPS: usize = 20;
const N_RANGE: RangeInclusive<u8> = 1..=9;
/// From this score on, a harder game is offered. Below `EASIER_BELOW`, an easier one is.
const HARDER_FROM: u32 = 80;
const EASIER_BELOW: u32 = 50;

const DEAL_STREAM: u8 = 6;
const CODE_SLOT: u8 = 6;
/// A short code's settings are n, plus the mode times this, plus the speed times `SPEED_IN_CODE`.
const MODE_IN_CODE: u8 = 16;
const SPEED_IN_CODE: u8 = 32;

/// The places of the settings in [`SETTINGS`].
const N: usize = 0;
const MODE: usize = 1;
const SPEED: usize = 2;

/// N-back's settings. The values are in the order of `Mode::ALL` and `Speed::ALL`.
pub static SETTINGS: [Setting; 3] = [
    Setting {
        key: "n",
        values: &Value::numbers([1, 2, 3, 4, 5, 6, 7, 8, 9]),
        offer: Offer::All,
        default: Number(2),
        role: Role::Earned,
        added_later: false,
        flag: Flag {
            name: "n",
            placeholder: "N",
            help: "How many steps back to compare, from 1 to 9",
            advice: "give a whole number from 1 to 9",
        },
    },
    Setting {
        key: "mode",
        values: &[Name("place"), Name("dual"), Name("sound")],
        offer: Offer::All,
        default: Name("place"),
        role: Role::Remembered,
        added_later: false,
        flag: Flag {
            name: "mode",
            placeholder: "MODE",
            help: "place, dual for the place and the object, or sound for the place and a spoken letter",
            advice: "give place, dual or sound",
        },
    },
    SPEED_SETTING,
];

/// What the player must keep in mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Only the place is compared. The object never changes.
    Place,
    /// The place and the object are compared.
    Dual,
    /// The place and a spoken letter are compared. The object never changes.
    Sound,
}

/// All of N-back's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NBackSetup {
    n: u8,
    /// What is compared.
    pub mode: Mode,
    /// How fast the steps come.
    pub speed: Speed,
}

/// How long a step shows, and how long nothing does after it.
pub(super) struct Tempo {
    pub shown: Millis,
    pub blank: Millis,
}

impl Mode {
    const ALL: [Self; 3] = [Self::Place, Self::Dual, Self::Sound];

    /// The mode's lasting name in files and in words' keys.
    pub fn name(self) -> String {
        SETTINGS[MODE].values[self as usize].to_string()
    }

    /// The streams that are judged.
    pub fn streams(self) -> &'static [Stream] {
        match self {
            Self::Place => &[Stream::Place],
            Self::Dual => &[Stream::Place, Stream::Object],
            Self::Sound => &[Stream::Place, Stream::Sound],
        }
    }
}

impl NBackSetup {
    /// These settings; `None` unless `n` is from 1 to 9.
    pub fn new(n: u8, mode: Mode, speed: Speed) -> Option<Self> {
        if N_RANGE.contains(&n) { Some(Self { n, mode, speed }) } else { None }
    }

    /// How many steps back each step is compared.
    pub fn n(self) -> usize {
        self.n.into()
    }

    /// How many steps a game has.
    pub fn steps(self) -> usize {
        self.n() + JUDGED_STEPS
    }

    /// The harder or easier game to offer after a finished one with this score, if there is one.
    pub fn after_score(self, score: u32) -> Option<Self> {
        if score >= HARDER_FROM {
            Self::new(self.n + 1, self.mode, self.speed)
        } else if score < EASIER_BELOW {
            Self::new(self.n - 1, self.mode, self.speed)
        } else {
            None
        }
    }

    pub(super) fn read(chosen: Chosen) -> Self {
        Self {
            n: chosen.get(N) as u8 + 1,
            mode: Mode::ALL[chosen.get(MODE)],
            speed: Speed::ALL[chosen.get(SPEED)],
        }
    }

    pub(super) fn chosen(self) -> Chosen {
        Chosen::default()
            .with(N, self.n() - 1)
            .with(MODE, self.mode as usize)
            .with(SPEED, self.speed as usize)
    }

    pub(super) fn deal_stream(self) -> DealStream {
        DealStream { number: DEAL_STREAM, board: self.mode as u8 * MODE_IN_CODE + self.n }
    }

    /// These settings in a short code; `None` with sound, since it has no room for a third mode.
    pub(super) fn short_code(self) -> Option<ShortCode> {
        let settings = self.speed as u8 * SPEED_IN_CODE + self.mode as u8 * MODE_IN_CODE + self.n;
        (self.mode != Mode::Sound).then_some(ShortCode { slot: CODE_SLOT, settings })
    }

    pub(super) fn from_short_code(code: ShortCode) -> Option<Self> {
        if code.slot != CODE_SLOT {
            return None;
        }
        let speed = *Speed::ALL.get(usize::from(code.settings / SPEED_IN_CODE))?;
        let mode = Mode::ALL[usize::from(code.settings % SPEED_IN_CODE / MODE_IN_CODE)];
        Self::new(code.settings % MODE_IN_CODE, mode, speed)
    }

    pub(super) fn tempo(self) -> Tempo {
        match self.speed {
            Speed::Spoken => Tempo { shown: 3000, blank: 3000 },
            Speed::Slow => Tempo { shown: 1000, blank: 3000 },
            Speed::Normal => Tempo { shown: 500, blank: 2500 },
            Speed::Fast => Tempo { shown: 500, blank: 1500 },
        }
    }
}

/// The n that a block has earned, for the next one in its mode.
pub fn earned_level(wanted: Chosen, played: Chosen, achieved: Achievement) -> Option<u8> {
    let played = NBackSetup::read(played);
    let next = played.after_score(achieved.score).unwrap_or(played);
    (played.mode == NBackSetup::read(wanted).mode).then_some(next.n)
}
