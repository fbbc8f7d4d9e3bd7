//! The memory check: a staircase on Simon's board, and the span that it measures.
//! The protocol is part of the rules' version. `docs/memory-check.md` has the method.

mod estimate;

pub use estimate::{Change, Estimate, Span};

use crate::deal::Dealer;
use crate::simon::Round;

/// The unscored tries at the start.
pub const WARM_UPS: usize = 2;
/// The scored tries.
pub const TRIES: usize = 14;
const SHORTEST: usize = 2;
const FIRST_SCORED: usize = 3;

/// The scored tries of a finished check. Bit `n` says whether try `n` was right, and the lengths
/// follow from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tries(pub u16);

impl Tries {
    /// `None` unless these rounds are a whole check.
    pub fn of(played: &[Round]) -> Option<Self> {
        let scored = played.get(WARM_UPS..).filter(|scored| scored.len() == TRIES)?;
        Some(Self(
            scored.iter().rev().fold(0, |bits, round| bits << 1 | u16::from(round.is_right())),
        ))
    }

    /// Each try's length, and whether it was right.
    pub fn each(self) -> impl Iterator<Item = (usize, bool)> {
        let mut staircase = Staircase::default();
        (0..TRIES).map(move |number| {
            let (length, right) = (staircase.length, self.0 >> number & 1 == 1);
            staircase.step(right);
            (length, right)
        })
    }

    /// The mean span of Woods and colleagues (2011), in tenths of a step.
    pub fn span_tenths(self) -> u32 {
        // Every count of tries divides this, so the sum is exact and rounds alike everywhere.
        const WHOLE: u32 = 360_360;
        let tallies = self.by_length();
        let shares: u32 = tallies.iter().map(|tally| tally.right * WHOLE / tally.tried).sum();
        tallies[0].length as u32 * 10 - 5 + (shares * 10 + WHOLE / 2) / WHOLE
    }

    /// The lengths tried, shortest first.
    fn by_length(self) -> Vec<Tally> {
        let tally = |length| {
            let here = || self.each().filter(move |&(tried, _)| tried == length);
            Tally {
                length,
                tried: here().count() as u32,
                right: here().filter(|(_, right)| *right).count() as u32,
            }
        };
        (SHORTEST..FIRST_SCORED + TRIES).map(tally).filter(|tally| tally.tried > 0).collect()
    }
}

struct Tally {
    length: usize,
    tried: u32,
    right: u32,
}

/// Up one after a right answer, down one after two wrong ones running at one length.
struct Staircase {
    length: usize,
    just_failed: bool,
}

impl Default for Staircase {
    fn default() -> Self {
        Self { length: FIRST_SCORED, just_failed: false }
    }
}

impl Staircase {
    fn step(&mut self, right: bool) {
        if right {
            self.length += 1;
        } else if self.just_failed {
            self.length = SHORTEST.max(self.length - 1);
        }
        self.just_failed = !right && !self.just_failed;
    }
}

pub(crate) fn next_length(played: &[Round]) -> usize {
    let Some(scored) = played.get(WARM_UPS..) else { return SHORTEST };
    let mut staircase = Staircase::default();
    scored.iter().for_each(|round| staircase.step(round.is_right()));
    staircase.length
}

/// A sequence with no square twice running: each step is drawn from the other squares.
pub(crate) fn deal(mut dealer: Dealer, squares: u8, length: usize) -> Vec<u8> {
    let first = dealer.below(squares);
    let following = |&last: &u8| Some((last + 1 + dealer.below(squares - 1)) % squares);
    std::iter::successors(Some(first), following).take(length).collect()
}
