//! The staircase of tries, and the mean span that follows from it.

use crate::games::simon::Round;
use crate::{Attempt, RoundFlags};
use std::collections::BTreeMap;

/// How many unscored tries a check begins with.
pub const WARM_UPS: usize = 2;
/// How many scored tries a check has.
pub const TRIES: usize = 14;
pub(super) const SHORTEST: usize = 2;
const FIRST_SCORED: usize = 3;

/// The scored tries of a finished check. Their lengths follow from which were right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tries(pub RoundFlags);

impl Tries {
    /// The scored tries among these rounds; `None` unless they are a whole check.
    pub(super) fn of(played: &[Round]) -> Option<Self> {
        if played.len() != WARM_UPS + TRIES {
            return None;
        }
        let mut bits = 0;
        for (number, round) in played[WARM_UPS..].iter().enumerate() {
            bits |= u64::from(round.is_right()) << number;
        }
        Some(Self(RoundFlags(bits)))
    }

    /// Each try's length, and whether it was right.
    pub fn each(self) -> impl Iterator<Item = Attempt> {
        let Self(RoundFlags(bits)) = self;
        let mut lengths = TryLengths::default();
        (0..TRIES).map(move |number| {
            let attempt = Attempt { step: lengths.length, right: bits >> number & 1 == 1 };
            lengths.step(attempt.right);
            attempt
        })
    }

    /// The mean span of Woods and colleagues (2011), in tenths of a step.
    pub fn span_tenths(self) -> u32 {
        // Every count of tries divides this, so the sum is exact and rounds alike everywhere.
        const WHOLE: u32 = 360_360;
        let by_length = self.by_length();
        let shares: u32 = by_length.iter().map(|tries| tries.right * WHOLE / tries.tried).sum();
        by_length[0].length as u32 * 10 - 5 + (shares * 10 + WHOLE / 2) / WHOLE
    }

    /// How the tries went at each length that was tried, shortest first.
    pub(super) fn by_length(self) -> Vec<TriesAtLength> {
        let mut by_length = BTreeMap::new();
        for Attempt { step: length, right } in self.each() {
            let tries =
                by_length.entry(length).or_insert(TriesAtLength { length, tried: 0, right: 0 });
            tries.tried += 1;
            tries.right += u32::from(right);
        }
        by_length.into_values().collect()
    }
}

pub(super) struct TriesAtLength {
    pub length: usize,
    pub tried: u32,
    pub right: u32,
}

/// The length of the next try. It goes up one after a right answer, and down one after two wrong
/// ones running at one length.
struct TryLengths {
    length: usize,
    just_failed: bool,
}

impl Default for TryLengths {
    fn default() -> Self {
        Self { length: FIRST_SCORED, just_failed: false }
    }
}

impl TryLengths {
    fn step(&mut self, right: bool) {
        if right {
            self.length += 1;
        } else if self.just_failed {
            self.length = SHORTEST.max(self.length - 1);
        }
        self.just_failed = !right && !self.just_failed;
    }
}

/// The length of the try that follows these.
pub(super) fn next_length(played: &[Round]) -> usize {
    let Some(scored) = played.get(WARM_UPS..) else { return SHORTEST };
    let mut lengths = TryLengths::default();
    for round in scored {
        lengths.step(round.is_right());
    }
    lengths.length
}
