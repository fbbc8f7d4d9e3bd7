//! A game that was chosen on the menu or the command line.

use super::{Freedom, Terms};
use crate::Setups;
use afterglow_rules::{Challenge, Seed, Setup};

/// A game with the settings that the player wants, all of which can be changed on Ready.
#[derive(Clone, Debug, PartialEq)]
pub struct ChosenGame {
    pub(crate) setup: Setup,
    /// Set once a setting was changed on Ready, which keeps the seed.
    pub(crate) seed: Option<Seed>,
    pub(crate) follows_level: bool,
}

impl ChosenGame {
    /// A new game with these settings.
    pub fn new(setups: Setups, setup: Setup) -> Self {
        Self { setup, seed: None, follows_level: setups.follows_level(setup) }
    }
}

impl Terms for ChosenGame {
    fn deal(&self, setups: Setups) -> Challenge {
        Challenge { setup: self.setup, seed: self.seed.unwrap_or_else(|| setups.seed()) }
    }

    fn freedom(&self, _: Setup) -> Freedom {
        Freedom::Anything { follows_level: self.follows_level }
    }
}
