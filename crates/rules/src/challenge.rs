//! What to play: a game, its settings and a seed.

use crate::deal::{Deck, Seed};
use crate::shapes::Viewing;
use crate::simon::{SimonSetup, Speed, Variant};

/// A game without its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Repeat a sequence.
    Simon,
    /// Rebuild a grid.
    Shapes,
    /// The memory check.
    Check,
}

/// A game with its settings. Scores compare only within one setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Setup {
    /// Simon.
    Simon(SimonSetup),
    /// Shapes.
    Shapes(Viewing),
    /// The memory check, whose protocol has no settings.
    Check,
}

/// One exact game, which can be shared as a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Challenge {
    /// The game and its settings.
    pub setup: Setup,
    /// What it is dealt from.
    pub seed: Seed,
}

impl Kind {
    /// The name that files and the command line use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Simon => "simon",
            Self::Shapes => "shapes",
            Self::Check => "check",
        }
    }
}

impl Setup {
    /// Which game this is.
    pub fn kind(self) -> Kind {
        match self {
            Self::Simon(_) => Kind::Simon,
            Self::Shapes(_) => Kind::Shapes,
            Self::Check => Kind::Check,
        }
    }

    /// This setup at the default speed or viewing time.
    pub fn at_default_pace(self) -> Self {
        match self {
            Self::Simon(simon) => Self::Simon(SimonSetup { speed: Speed::Normal, ..simon }),
            Self::Shapes(_) => Self::Shapes(Viewing::default()),
            Self::Check => Self::Check,
        }
    }

    /// Whether this is the same game as `set`, but with more time to take it in.
    pub fn eases(self, set: Self) -> bool {
        match (self, set) {
            (Self::Simon(played), Self::Simon(set)) => played.speed < set.speed,
            (Self::Shapes(played), Self::Shapes(set)) => played > set,
            _ => false,
        }
    }
}

impl Challenge {
    /// Simon and Shapes for a calendar date, the same for everyone.
    pub fn daily(year: i16, month: i8, day: i8) -> [Self; 2] {
        [Setup::Simon(SimonSetup::default()), Setup::Shapes(Viewing::default())].map(|setup| {
            let text = format!("daily {} {year:04}-{month:02}-{day:02}", setup.kind().name());
            Self { setup, seed: Seed::hash(text.as_bytes()) }
        })
    }

    /// Equal for two challenges exactly when they show the same sequences or patterns.
    pub fn deal_key(self) -> u64 {
        let (deck, board) = match self.setup {
            Setup::Simon(simon) if simon.variant == Variant::Toy => {
                (Deck::Toy, simon.squares.get())
            }
            Setup::Simon(simon) => (Deck::Simon, simon.squares.get()),
            Setup::Shapes(_) => (Deck::Shapes, 0),
            Setup::Check => (Deck::Check, 0),
        };
        (deck as u64) << 56 | u64::from(board) << Seed::BITS | self.seed.bits()
    }

    /// Whether playing `other` counts as playing this challenge: only the pace may differ.
    pub fn includes(self, other: Self) -> bool {
        self.seed == other.seed && self.setup.at_default_pace() == other.setup.at_default_pace()
    }
}
