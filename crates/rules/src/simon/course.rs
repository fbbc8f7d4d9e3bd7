//! Which round comes next, and when a game ends: all that differs between Simon's variants and
//! the memory check.

use super::{Round, SimonSetup, Variant};
use crate::check::{self, Tries};
use crate::deal::{Dealer, Deck};
use crate::{Outcome, Seed};

const TOY_WINS_AT: usize = 31;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Course {
    pub seed: Seed,
    pub setup: SimonSetup,
    pub is_check: bool,
}

impl Course {
    /// The round that follows those `played`, dealt for the `attempt`th time.
    pub fn deal(self, played: &[Round], attempt: u32) -> Round {
        let squares = self.setup.squares.get();
        let number = played.len() as u32;
        let shown = if self.is_check {
            let dealer = Dealer::new(self.seed, Deck::Check, squares, number, attempt);
            check::deal(dealer, squares, check::next_length(played))
        } else {
            let mut dealer = match self.setup.variant {
                Variant::Toy => Dealer::new(self.seed, Deck::Toy, squares, 0, 0),
                _ => Dealer::new(self.seed, Deck::Simon, squares, number, attempt),
            };
            (0..self.setup.first_length() + played.len()).map(|_| dealer.below(squares)).collect()
        };
        Round { shown, answer: Vec::new(), reversed: self.setup.variant == Variant::Reverse }
    }

    /// Whether an answer can be judged.
    pub fn is_answered(self, round: &Round) -> bool {
        round.answer.len() == round.shown.len()
            || self.setup.variant == Variant::Toy && !round.wrong_steps().is_empty()
    }

    /// How the game ends after these rounds, if it does.
    pub fn outcome(self, played: &[Round]) -> Option<Outcome> {
        let last = played.last()?;
        if self.is_check {
            (played.len() == check::WARM_UPS + check::TRIES).then_some(Outcome::Finished)
        } else if !last.is_right() {
            Some(Outcome::Lost)
        } else {
            let won = self.setup.variant == Variant::Toy && last.shown.len() == TOY_WINS_AT;
            won.then_some(Outcome::Won)
        }
    }

    pub fn score(self, played: &[Round]) -> u32 {
        if self.is_check {
            return Tries::of(played).map_or(0, Tries::span_tenths);
        }
        played.iter().rfind(|round| round.is_right()).map_or(0, |round| round.shown.len() as u32)
    }
}
