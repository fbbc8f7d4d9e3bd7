//! Simon's settings as its rules use them, and the tempo, deal and code that follow from them.

use super::settings::{SPEED, SQUARES, START, VARIANT};
use crate::{Chosen, DealStream, Millis, ShortCode};

const FRESH_STREAM: u8 = 1;
const TOY_STREAM: u8 = 2;
/// A short code's settings are the start and the speed, each times its factor, plus the squares.
const START_IN_CODE: u8 = 32;
const SPEED_IN_CODE: u8 = 8;

/// How many squares the row has: 2 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares(u8);

/// Which rules Simon is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// A fresh sequence each round.
    #[default]
    Standard,
    /// A fresh sequence each round, answered backwards.
    Reverse,
    /// One growing sequence against the clock.
    Toy,
}

/// How fast the sequence plays, slowest first. Codes keep the order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Speed {
    /// Slow enough for a screen reader to say each step: eSpeak NG needs 2 s at its default rate.
    Spoken,
    /// 900 ms lit, 400 ms dark.
    Slow,
    /// 500 ms lit, 200 ms dark.
    #[default]
    Normal,
    /// 260 ms lit, 100 ms dark.
    Fast,
}

/// The length at which Standard and Reverse start. Codes keep the order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Start {
    /// The first sequence has 2 flashes.
    #[default]
    Two,
    /// The first sequence has 5 flashes.
    Five,
    /// The first sequence has 8 flashes.
    Eight,
}

/// All of Simon's settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SimonSetup {
    /// The size of the row.
    pub squares: Squares,
    /// Which rules it is played by.
    pub variant: Variant,
    /// How fast the sequence plays.
    pub speed: Speed,
    /// The first length, which Toy ignores.
    pub start: Start,
}

/// How long a flash is lit, and then dark.
pub(super) struct Tempo {
    pub lit: Millis,
    pub dark: Millis,
}

impl Squares {
    /// Every size of row.
    pub const ALL: [Self; 5] = [Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// The longest row.
    pub const MAX: Self = Self(6);

    /// A row of so many squares; `None` unless the count is from 2 to 6.
    pub fn new(count: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|squares| squares.0 == count)
    }

    /// How many squares the row has.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl Default for Squares {
    fn default() -> Self {
        Self(4)
    }
}

impl Variant {
    /// Every variant, in order.
    pub const ALL: [Self; 3] = [Self::Standard, Self::Reverse, Self::Toy];
}

impl Speed {
    /// Every speed, in order.
    pub const ALL: [Self; 4] = [Self::Spoken, Self::Slow, Self::Normal, Self::Fast];
}

impl Start {
    /// Every start, in order.
    pub const ALL: [Self; 3] = [Self::Two, Self::Five, Self::Eight];

    /// How many flashes the first sequence has.
    pub fn length(self) -> usize {
        match self {
            Self::Two => 2,
            Self::Five => 5,
            Self::Eight => 8,
        }
    }
}

impl SimonSetup {
    /// Whether Toy's tempo and its time limit hold.
    pub fn has_toy_tempo(self) -> bool {
        self.variant == Variant::Toy && self.speed >= Speed::Normal
    }

    /// The length of the first round.
    pub fn first_length(self) -> usize {
        if self.variant == Variant::Toy { 1 } else { self.start.length() }
    }

    pub(super) fn read(chosen: Chosen) -> Self {
        Self {
            squares: Squares::ALL[chosen.get(SQUARES)],
            variant: Variant::ALL[chosen.get(VARIANT)],
            speed: Speed::ALL[chosen.get(SPEED)],
            start: Start::ALL[chosen.get(START)],
        }
    }

    pub(super) fn chosen(self) -> Chosen {
        Chosen::default()
            .with(SQUARES, usize::from(self.squares.0 - Squares::ALL[0].0))
            .with(VARIANT, self.variant as usize)
            .with(SPEED, self.speed as usize)
            .with(START, self.start as usize)
    }

    /// These settings as they are played. Toy has its own tempo, so fast Toy is normal Toy. It has
    /// its own start too.
    pub(super) fn in_effect(mut self) -> Self {
        if self.has_toy_tempo() {
            self.speed = Speed::Normal;
        }
        if self.variant == Variant::Toy {
            self.start = Start::default();
        }
        self
    }

    pub(super) fn deal_stream(self) -> DealStream {
        let number = if self.variant == Variant::Toy { TOY_STREAM } else { FRESH_STREAM };
        DealStream { number, board: self.squares.get() }
    }

    pub(super) fn short_code(self) -> ShortCode {
        // The next slot is another game's, so a further variant must take a long code.
        let slot = match self.variant {
            Variant::Standard => 0,
            Variant::Reverse => 1,
            Variant::Toy => 2,
        };
        let settings = self.start as u8 * START_IN_CODE
            + self.speed as u8 * SPEED_IN_CODE
            + self.squares.get();
        ShortCode { slot, settings }
    }

    pub(super) fn from_short_code(code: ShortCode) -> Option<Self> {
        let variant = match code.slot {
            0 => Variant::Standard,
            1 => Variant::Reverse,
            2 => Variant::Toy,
            _ => return None,
        };
        let squares = Squares::new(code.settings % SPEED_IN_CODE)?;
        let speed = *Speed::ALL.get(usize::from(code.settings % START_IN_CODE / SPEED_IN_CODE))?;
        let start = *Start::ALL.get(usize::from(code.settings / START_IN_CODE))?;
        Some(Self { squares, variant, speed, start })
    }

    /// How each flash of a sequence of this length is timed.
    pub(super) fn tempo(self, length: usize) -> Tempo {
        if self.has_toy_tempo() {
            let lit = match length {
                ..6 => 420,
                6..14 => 320,
                14.. => 220,
            };
            return Tempo { lit, dark: 120 };
        }
        match self.speed {
            Speed::Spoken => Tempo { lit: 2000, dark: 400 },
            Speed::Slow => Tempo { lit: 900, dark: 400 },
            Speed::Normal => Tempo { lit: 500, dark: 200 },
            Speed::Fast => Tempo { lit: 260, dark: 100 },
        }
    }
}
