//! The levels of the rounds of a workout's part or of Lights, which follow from which answers were right.

use crate::{Attempt, RoundFlags};

/// While the last round was a slip, up to so many are added, to end on a success.
const MOST_ADDED: usize = 2;

/// How a level goes down after a slip, and up after right answers.
#[derive(Clone, Copy)]
pub struct Staircase {
    /// The level of the first round.
    pub start: usize,
    /// The highest level there is.
    pub top: usize,
    /// How many rounds there are at least.
    pub rounds: usize,
}

impl Staircase {
    /// The level of the round after these answers.
    pub fn level_after(self, answers: &[bool]) -> usize {
        let (mut level, mut needed, mut in_a_row) = (self.start, 1, 0);
        for &right in answers {
            in_a_row += 1;
            if !right {
                (level, needed, in_a_row) = (1.max(level - 1), 2, 0);
            } else if in_a_row == needed {
                (level, in_a_row) = (self.top.min(level + 1), 0);
            }
        }
        level
    }

    /// Whether no round follows these answers.
    pub fn ends_after(self, answers: &[bool]) -> bool {
        let has_success = answers.len() >= self.rounds && answers.last() == Some(&true);
        has_success || answers.len() == self.rounds + MOST_ADDED
    }

    /// The highest level that was right, or 0.
    pub fn highest_right(self, answers: &[bool]) -> u32 {
        let attempts = self.attempts(Self::round_flags(answers));
        attempts.iter().filter(|it| it.right).map(|it| it.step as u32).max().unwrap_or(0)
    }

    /// These answers as flags: a bit for each, and one more that shows where they end.
    pub fn round_flags(answers: &[bool]) -> RoundFlags {
        RoundFlags(answers.iter().rfold(1, |bits, &right| bits << 1 | u64::from(right)))
    }

    /// The answers from which [`Self::round_flags`] made these flags.
    pub fn answers(flags: RoundFlags) -> Vec<bool> {
        (0..flags.0.checked_ilog2().unwrap_or(0) as usize).map(|round| flags.has(round)).collect()
    }

    /// The rounds that these flags stand for, each with its level.
    pub fn attempts(self, round_flags: RoundFlags) -> Vec<Attempt> {
        let answers = Self::answers(round_flags);
        let attempt =
            |round| Attempt { step: self.level_after(&answers[..round]), right: answers[round] };
        (0..answers.len()).map(attempt).collect()
    }

    /// The level at which the game after one with these rounds starts.
    pub fn next_start(attempts: &[Attempt]) -> usize {
        if attempts.iter().all(|attempt| attempt.right) {
            return attempts.iter().map(|attempt| attempt.step).max().unwrap_or(1);
        }
        // Halves round up.
        (figure(attempts).round() as usize).saturating_sub(1).max(1)
    }
}

/// The mean level of these rounds.
pub fn figure(attempts: &[Attempt]) -> f64 {
    attempts.iter().map(|attempt| attempt.step).sum::<usize>() as f64 / attempts.len().max(1) as f64
}
