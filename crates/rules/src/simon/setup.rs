//! Simon's settings, and the tempo that follows from them.

use crate::Millis;

/// How many squares the row has: 2 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares(u8);

/// Which rules Simon is played by. Codes keep the order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// A fresh sequence each round.
    #[default]
    Standard,
    /// As Standard, answered backwards.
    Reverse,
    /// One growing sequence against the clock.
    Toy,
}

/// How fast the sequence plays, slowest first. Codes keep the order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Speed {
    /// Slow enough for a screen reader to say each step.
    Spoken,
    /// 900 ms lit, 400 ms dark.
    Slow,
    /// 500 ms lit, 200 ms dark.
    #[default]
    Normal,
    /// 260 ms lit, 100 ms dark.
    Fast,
}

/// All of Simon's settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SimonSetup {
    /// The size of the row.
    pub squares: Squares,
    /// The rules.
    pub variant: Variant,
    /// The speed.
    pub speed: Speed,
}

impl Squares {
    /// Every size of row.
    pub const ALL: [Self; 5] = [Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// The longest row.
    pub const MAX: Self = Self(6);

    /// `None` unless the count is from 2 to 6.
    pub fn new(count: u8) -> Option<Self> {
        Self::ALL.contains(&Self(count)).then_some(Self(count))
    }

    /// The count.
    pub fn get(self) -> u8 {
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

    /// The name that files and the command line use.
    pub fn name(self) -> &'static str {
        ["standard", "reverse", "toy"][self as usize]
    }

    /// The reverse of [`Self::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }
}

impl Speed {
    /// Every speed, in order.
    pub const ALL: [Self; 4] = [Self::Spoken, Self::Slow, Self::Normal, Self::Fast];

    /// The name that files and the command line use.
    pub fn name(self) -> &'static str {
        ["spoken", "slow", "normal", "fast"][self as usize]
    }

    /// The reverse of [`Self::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|speed| speed.name() == name)
    }
}

impl SimonSetup {
    /// One name for each way of playing: Toy has its own tempo, so fast Toy is normal Toy.
    pub fn canonical(self) -> Self {
        if self.has_toy_tempo() { Self { speed: Speed::Normal, ..self } } else { self }
    }

    /// Whether Toy's tempo and its time limit hold.
    pub fn has_toy_tempo(self) -> bool {
        self.variant == Variant::Toy && self.speed >= Speed::Normal
    }

    /// The length of the first round.
    pub fn first_length(self) -> usize {
        if self.variant == Variant::Toy { 1 } else { 2 }
    }

    /// How long each flash of a sequence of this length is lit, and then dark.
    pub(super) fn tempo(self, length: usize) -> (Millis, Millis) {
        match (self.speed, length) {
            (_, ..6) if self.has_toy_tempo() => (420, 120),
            (_, ..14) if self.has_toy_tempo() => (320, 120),
            _ if self.has_toy_tempo() => (220, 120),
            (Speed::Spoken, _) => (2000, 400),
            (Speed::Slow, _) => (900, 400),
            (Speed::Normal, _) => (500, 200),
            (Speed::Fast, _) => (260, 100),
        }
    }
}
