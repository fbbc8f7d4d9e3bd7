//! How sure a span is, and whether two differ.

use super::{SHORTEST, TRIES, Tries};

/// The model's unknowns, each equally likely beforehand: logits lost per step, and the share of
/// tries lost to a lapse whatever their length.
const SLOPES: [f64; 5] = [0.8, 1.0, 1.2, 1.4, 1.6];
const LAPSES: [f64; 3] = [0.0, 0.025, 0.05];
/// Spans are weighed in tenths, from 0 to this.
const LONGEST_TENTHS: u32 = 200;
/// A difference of this many standard errors is called a change.
const CHANGE_THRESHOLD: f64 = 1.96;

/// What a finished check says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Span {
    /// No scored try was right, not even at this length.
    Below(usize),
    /// Every scored try was right, up to this length.
    AtLeast(usize),
    /// The usual case.
    Measured(Estimate),
}

/// A span with its uncertainty, in steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean span.
    pub span: f64,
    /// The lower end of the 90% interval.
    pub low: f64,
    /// The upper end of the 90% interval.
    pub high: f64,
    variance: f64,
}

/// How the latest check compares with earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Higher by more than the noise.
    Higher,
    /// Lower by more than the noise.
    Lower,
    /// No different, as far as the checks can tell.
    WithinNoise,
}

impl Span {
    /// Works out the span and its interval.
    pub fn of(tries: Tries) -> Self {
        match tries.each().filter(|(_, right)| *right).count() {
            0 => Self::Below(SHORTEST),
            TRIES => Self::AtLeast(tries.each().last().map_or(0, |(length, _)| length)),
            _ => Self::Measured(Estimate::of(tries)),
        }
    }

    /// The estimate, where there is one.
    pub fn measured(self) -> Option<Estimate> {
        match self {
            Self::Measured(estimate) => Some(estimate),
            Self::Below(_) | Self::AtLeast(_) => None,
        }
    }
}

impl Estimate {
    /// Compares with the mean of `earlier` checks; `None` if there are none.
    pub fn change_from(self, earlier: &[Self]) -> Option<Change> {
        if earlier.is_empty() {
            return None;
        }
        let count = earlier.len() as f64;
        let difference = self.span - earlier.iter().map(|check| check.span).sum::<f64>() / count;
        let earlier_variance =
            earlier.iter().map(|check| check.variance).sum::<f64>() / count.powi(2);
        let noise = CHANGE_THRESHOLD * (self.variance + earlier_variance).sqrt();
        Some(match difference {
            _ if difference > noise => Change::Higher,
            _ if difference < -noise => Change::Lower,
            _ => Change::WithinNoise,
        })
    }

    fn of(tries: Tries) -> Self {
        let weights = posterior(tries);
        let mean: f64 = weights.iter().map(|(span, weight)| span * weight).sum();
        let variance = weights.iter().map(|(span, weight)| (span - mean).powi(2) * weight).sum();
        let quantile = |share: f64| {
            let mut below = 0.0;
            let reached = weights.iter().find(|(_, weight)| {
                below += weight;
                below >= share
            });
            reached.map_or(mean, |&(span, _)| span)
        };
        // The figure and the interval come from two methods; the one never lies outside the other.
        let span = f64::from(tries.span_tenths()) / 10.0;
        Self { span, low: quantile(0.05).min(span), high: quantile(0.95).max(span), variance }
    }
}

/// Each candidate span with its probability, given the tries.
fn posterior(tries: Tries) -> Vec<(f64, f64)> {
    let tallies = tries.by_length();
    let likelihood = |span: f64, slope: f64, lapse: f64| -> f64 {
        let chances = tallies.iter().map(|tally| {
            // Scaled so that the chance is one half at the span itself, lapses included.
            let odds_against = (1.0 - 2.0 * lapse) * (slope * (tally.length as f64 - span)).exp();
            let chance = (1.0 - lapse) / (1.0 + odds_against);
            chance.powi(tally.right as i32)
                * (1.0 - chance).powi((tally.tried - tally.right) as i32)
        });
        chances.product()
    };
    let weigh = |tenths| {
        let span = f64::from(tenths) / 10.0;
        let players =
            SLOPES.iter().flat_map(|&slope| LAPSES.map(|lapse| likelihood(span, slope, lapse)));
        (span, players.sum::<f64>())
    };
    let weights: Vec<(f64, f64)> = (0..=LONGEST_TENTHS).map(weigh).collect();
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    weights.into_iter().map(|(span, weight)| (span, weight / total)).collect()
}
