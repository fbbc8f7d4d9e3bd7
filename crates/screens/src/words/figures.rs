//! The words for Progress and `afterglow stats`.

use super::Words;
use afterglow_history::{Figures, Success};
use afterglow_rules::{Change, Kind, Span};

impl Words {
    /// How many games there were, and the best.
    pub fn totals(&self, figures: &Figures) -> String {
        let mut parts = vec![t!(self, "games", n = figures.games)];
        parts.extend(
            (figures.practice > 0).then(|| t!(self, "practice-count", n = figures.practice)),
        );
        parts.extend(figures.best.and_then(|best| self.best(figures.setup.kind(), best)));
        parts.join(" · ")
    }

    /// The recent scores, as the chart's text.
    pub fn recent(&self, figures: &Figures) -> String {
        let scores: Vec<String> = if figures.spans.is_empty() {
            figures.recent.iter().map(|game| game.score.to_string()).collect()
        } else {
            figures.spans.iter().map(|&span| self.span_with_interval(span)).collect()
        };
        t!(self, "recent", scores = scores.join(if figures.spans.is_empty() { ", " } else { "; " }))
    }

    /// Where the scores are heading.
    pub fn trend(&self, figures: &Figures) -> String {
        match (figures.setup.kind().scoring.span.is_some(), figures.trend, figures.change) {
            (true, _, Some(Change::Higher)) => t!(self, "change-higher"),
            (true, _, Some(Change::Lower)) => t!(self, "change-lower"),
            (true, _, Some(Change::WithinNoise)) => t!(self, "change-none"),
            (true, _, None) => t!(self, "change-unknown"),
            (_, Some(trend), _) => {
                t!(
                    self,
                    "trend",
                    from = self.decimal(trend.from),
                    to = self.decimal(trend.to),
                    n = figures.recent.len()
                )
            }
            (_, None, _) => t!(self, "trend-unknown"),
        }
    }

    /// A length or level, and how it went.
    pub fn success(&self, kind: &Kind, success: Success) -> (String, String) {
        let step = t!(self, kind.scoring.step_name, n = success.step);
        (step, t!(self, "n-of", n = success.right, of = success.tried))
    }

    /// One of the history's kinds of slip.
    pub fn slip_kind(&self, name: &str) -> String {
        t!(self, &format!("kind-{name}"))
    }

    fn span_with_interval(&self, span: Span) -> String {
        let Some(estimate) = span.measured() else { return self.span(span) };
        let [span, low, high] =
            [estimate.span, estimate.low, estimate.high].map(|value| self.decimal(value));
        t!(self, "span-between", span = span, low = low, high = high)
    }
}
