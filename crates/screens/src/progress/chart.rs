//! Recent scores with their trend, or spans with how sure they are.

use crate::art::plot::Plot;
use crate::screen::Scene;
use afterglow_history::Figures;
use afterglow_page::theme::{self, Colour};
use afterglow_page::{Anchor, Label, Mark, Outline, Picture, Point, Size, TextStyle};
use afterglow_rules::Span;

const PLOT_HEIGHT: f32 = 170.0;
/// The room that a date needs, in units of the font's size.
const DATE_WIDTH: f32 = 6.0;

/// `None` until a game has been played to its end.
pub fn scores(Scene { words, room, .. }: Scene, figures: &Figures) -> Option<Picture> {
    let (first, last) = (figures.recent.first()?, figures.recent.last()?);
    let mut values: Vec<f64> = figures.recent.iter().map(|game| game.score.into()).collect();
    let mut extremes = Vec::new();
    for (value, span) in values.iter_mut().zip(&figures.spans) {
        *value = match *span {
            Span::Below(length) | Span::AtLeast(length) => length as f64,
            Span::Measured(estimate) => {
                extremes.extend([estimate.low, estimate.high]);
                estimate.span
            }
        };
    }
    extremes.extend(&values);

    let font = theme::font_size(TextStyle::Small, room.text_scale);
    let mut picture = Picture::new(Size::new(room.card_width(), PLOT_HEIGHT + 1.4 * font))
        .described(words.recent(figures));
    let within = picture.area().band(0.0, PLOT_HEIGHT);
    let plot = Plot::draw(&mut picture, within, room.text_scale, values.len(), &extremes);
    let points: Vec<Point> =
        values.iter().enumerate().map(|(place, &value)| plot.at(place, value)).collect();
    if figures.spans.is_empty() && points.len() > 1 {
        picture.line(points.clone(), Outline::new(1.5, Colour::Edge));
    }
    if let Some(trend) = figures.trend {
        let points = vec![plot.at(0, trend.from), plot.at(values.len() - 1, trend.to)];
        picture.marks.push(Mark::Line {
            points,
            stroke: Outline::new(2.0, Colour::TEXT),
            is_dashed: true,
        });
    }
    let radius = (plot.area.width / values.len() as f32 * 0.35).clamp(2.0, 4.5);
    for (place, &point) in points.iter().enumerate() {
        match figures.spans.get(place) {
            None => picture.dot(point, radius, Colour::ACCENT),
            Some(Span::Below(_) | Span::AtLeast(_)) => {
                picture.ring(point, radius, Outline::new(1.5, Colour::ACCENT))
            }
            Some(Span::Measured(estimate)) => {
                let ends = vec![plot.at(place, estimate.low), plot.at(place, estimate.high)];
                picture.line(ends, Outline::new(2.0, Colour::QUIET));
                picture.dot(point, radius, Colour::ACCENT);
            }
        }
    }
    let date = |text: String, x: f32| {
        Label::new(text, Point::new(x, PLOT_HEIGHT + 0.7 * font), font, Colour::QUIET)
    };
    if plot.area.width >= 2.0 * DATE_WIDTH * font {
        picture.label(date(first.started.date(), plot.area.left).anchored(Anchor::Start));
    }
    picture.label(date(last.started.date(), plot.area.right()).anchored(Anchor::End));
    Some(picture)
}
