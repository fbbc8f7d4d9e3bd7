//! What a game's score means.

use crate::setting::Chosen;
use crate::span::Span;
use crate::status::Outcome;

/// How a game's scores are compared, written and drawn on.
#[derive(Clone, Copy)]
pub struct Scoring {
    /// Which way a score is better.
    pub better: Better,
    /// Whether the score counts tenths, so that 58 is written `5.8`.
    pub in_tenths: bool,
    /// About how far the written score moves when a player can hold one more item in mind. The verdict
    /// on progress measures every game in these steps.
    pub worth_of_a_step: f64,
    /// Whether a game that was left early keeps the score it had reached. If not, it has no
    /// score, no rank and no best.
    pub counts_when_left: bool,
    /// Whether a player's best score is worth keeping.
    pub keeps_best: bool,
    /// With more pauses that count than this, a score is no best and is not compared with others.
    /// `None` for a game in which no pause counts.
    pub most_pauses: Option<u32>,
    /// What the steps of [`Self::attempts`] are, such as `length` or `level`: a key for words.
    pub step_name: &'static str,
    /// The lengths or levels that were answered in a game. Empty for a game that has none.
    pub attempts: fn(Chosen, Achievement) -> Vec<Attempt>,
    /// For a game that measures a span: works it out. Figures then give spans, with their
    /// uncertainty, instead of scores.
    pub span: Option<fn(RoundFlags) -> Span>,
}

/// Which way a score is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    /// A higher score is better.
    Higher,
    /// A lower score is better, as with the turns of Pairs.
    Lower,
}

/// What a stored game's figures are drawn from, without a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// The score that the game had reached.
    pub score: u32,
    /// How the game ended; `None` if it was left early.
    pub outcome: Option<Outcome>,
    /// Which rounds were right, where the score doesn't tell.
    pub round_flags: Option<RoundFlags>,
}

/// Bit `n` says whether scored round `n` was right; with own cards, whether pair `n` caused a slip.
/// Learn has two bits for each pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundFlags(pub u64);

/// One answer at one length or level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The length or level.
    pub step: usize,
    /// Whether the answer was right.
    pub right: bool,
}

impl Scoring {
    /// Whether `score` is better than `other`.
    pub fn beats(&self, score: u32, other: u32) -> bool {
        match self.better {
            Better::Higher => score > other,
            Better::Lower => score < other,
        }
    }

    /// Whether a game with so many pauses that count may be compared with others.
    pub fn allows_pauses(&self, pauses: u32) -> bool {
        self.most_pauses.is_none_or(|most| pauses <= most)
    }

    /// What a score of 1 stands for in the game's own units: a tenth, or 1.
    pub fn unit(&self) -> f64 {
        if self.in_tenths { 0.1 } else { 1.0 }
    }

    /// A score as files and the command line write it: `7`, or `5.8`.
    pub fn text(&self, score: u32) -> String {
        if self.in_tenths { format!("{}.{}", score / 10, score % 10) } else { score.to_string() }
    }
}

impl Achievement {
    /// The attempts of a game that goes up one step at a time, from `first` until an answer is
    /// wrong, and whose score is the last step passed.
    pub(crate) fn attempts_from(self, first: usize) -> Vec<Attempt> {
        let passed = self.score as usize;
        let mut attempts =
            Vec::from_iter((first..=passed).map(|step| Attempt { step, right: true }));
        if self.outcome == Some(Outcome::Lost) {
            attempts.push(Attempt { step: first.max(passed + 1), right: false });
        }
        attempts
    }
}

impl RoundFlags {
    /// Whether the bit at this place is set.
    pub fn has(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }
}
