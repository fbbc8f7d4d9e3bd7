//! How sure a span is.

use super::tries::{SHORTEST, TRIES, Tries};
use crate::span::{Estimate, Span};

/// The model's unknowns, each equally likely beforehand: logits lost per step, and the share of
/// tries lost to a lapse whatever their length.
const SLOPES: [f64; 5] = [0.8, 1.0, 1.2, 1.4, 1.6];
const LAPSES: [f64; 3] = [0.0, 0.025, 0.05];
/// Spans are weighed in tenths, from 0 to this.
const LONGEST_TENTHS: u32 = 200;

/// Works out the span of a finished check, with its interval.
pub fn span(tries: Tries) -> Span {
    match tries.each().filter(|attempt| attempt.right).count() {
        0 => Span::Below(SHORTEST),
        TRIES => Span::AtLeast(tries.each().last().map_or(0, |attempt| attempt.step)),
        _ => Span::Measured(estimate(tries)),
    }
}

fn estimate(tries: Tries) -> Estimate {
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
    Estimate { span, low: quantile(0.05).min(span), high: quantile(0.95).max(span), variance }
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
