//! The line of `afterglow stats` that sums up the recent games.

use afterglow_history::Figures;
use afterglow_rules::Change;

/// Where the recent scores are heading, or how the latest span compares with those before it.
pub fn sentence(figures: &Figures) -> String {
    if figures.setup.kind().scoring.span.is_some() {
        return change_of_span(figures.change).to_owned();
    }
    let Some(trend) = figures.trend else { return "A trend shows after five games.".to_owned() };
    // A straight line can end beyond every score, and so beyond what the game allows.
    let scores = figures.recent.iter().map(|game| game.score);
    let (lowest, highest) = (scores.clone().min().unwrap_or(0), scores.max().unwrap_or(0));
    let within_scores = |end: f64| (end.clamp(lowest.into(), highest.into()) * 10.0).round() / 10.0;
    format!(
        "Trend: from {:.1} to {:.1} over the last {} games.",
        within_scores(trend.from),
        within_scores(trend.to),
        figures.recent.len()
    )
}

fn change_of_span(change: Option<Change>) -> &'static str {
    match change {
        Some(Change::Higher) => {
            "Your latest span is higher than those before it, by more than the noise."
        }
        Some(Change::Lower) => {
            "Your latest span is lower than those before it, by more than the noise."
        }
        Some(Change::WithinNoise) => {
            "Your latest span differs from those before it by no more than the noise."
        }
        None => "Two measured spans are needed to look for a change.",
    }
}
