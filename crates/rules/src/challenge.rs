//! What to play: a game, its settings and a seed.

use crate::deal::{DealStream, Seed};
use crate::setup::Setup;

/// One exact game, which can be shared as a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Challenge {
    /// The game and its settings.
    pub setup: Setup,
    /// The seed that the game is dealt from.
    pub seed: Seed,
}

impl Challenge {
    /// A number that is equal for two challenges exactly when they show the same things to
    /// remember.
    pub fn deal_key(self) -> u64 {
        let DealStream { number, board } = (self.setup.kind.deal_stream)(self.setup.chosen);
        u64::from(u16::from_be_bytes([number, board])) << Seed::BITS | self.seed.bits()
    }

    /// The challenge to give to others. A game whose level follows its player starts at its first.
    pub fn for_others(self) -> Self {
        let follows_player = self.setup.kind.earned_level.is_some();
        Self { setup: if follows_player { self.setup.for_bests() } else { self.setup }, ..self }
    }

    /// Whether playing `other` counts as playing this challenge: only the pace may differ.
    pub fn includes(self, other: Self) -> bool {
        self.seed == other.seed && self.setup.equals_apart_from_pace(other.setup)
    }
}
