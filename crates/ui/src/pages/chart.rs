//! Charts. They are few and fixed, so they are painted here: a plotting library would add to the
//! browser's download, and bring dragging and zooming that nobody needs.

use crate::kit::{Kit, Text};
use crate::theme::{ACCENT, EDGE, HOVERED, PANEL, QUIET};
use afterglow_history::Figures;
use afterglow_rules::Span;
use egui::{Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

/// Evenly spaced places along the bottom, and a labelled scale of whole numbers up the side.
pub struct Plot {
    area: Rect,
    count: usize,
    low: f32,
    high: f32,
}

impl Plot {
    /// Makes room for `count` places and for all of `values`, and paints the scale.
    pub fn new(
        ui: &mut Ui,
        kit: &Kit,
        height: f32,
        count: usize,
        values: impl Iterator<Item = f64>,
        description: &str,
    ) -> Self {
        let (low, high) = values.fold((f32::MAX, 0.0_f32), |(low, high), value| {
            (low.min(value as f32), high.max(value as f32))
        });
        let step = ((high - low.min(high)) / 5.0).ceil().max(1.0);
        let low = (low.clamp(0.0, high) / step).floor() * step;
        let high = ((high / step).ceil() * step).max(low + 2.0 * step);
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        kit.picture(ui, rect, id, description);
        let plot = Self {
            area: rect.shrink2(vec2(0.0, 10.0)).with_min_x(rect.left() + 28.0 * kit.scale),
            count,
            low,
            high,
        };
        for value in (low as u32..=high as u32).step_by(step as usize) {
            let y = plot.at(0, value.into()).y;
            ui.painter().hline(plot.area.x_range(), y, Stroke::new(1.0, HOVERED));
            let label =
                Rect::from_x_y_ranges(rect.left()..=plot.area.left() - 8.0, y - 12.0..=y + 12.0);
            kit.paint_text(ui, label, &value.to_string(), Text::SMALL.sized(14.0).right());
        }
        plot
    }

    /// Where this value is at this place.
    pub fn at(&self, place: usize, value: f64) -> Pos2 {
        let across = (place as f32 + 0.5) / self.count as f32;
        self.area
            .lerp_inside(vec2(across, 1.0 - (value as f32 - self.low) / (self.high - self.low)))
    }
}

/// Scores with their trend, or spans with their intervals.
pub fn scores(ui: &mut Ui, kit: &Kit, figures: &Figures) {
    let (Some(first), Some(last)) = (figures.recent.first(), figures.recent.last()) else { return };
    let values: Vec<f64> = match figures.spans[..] {
        [] => figures.recent.iter().map(|game| game.score.into()).collect(),
        _ => Vec::from_iter(figures.spans.iter().map(|&span| match span {
            Span::Below(length) | Span::AtLeast(length) => length as f64,
            Span::Measured(estimate) => estimate.span,
        })),
    };
    let ends = figures
        .spans
        .iter()
        .filter_map(|span| span.measured())
        .flat_map(|estimate| [estimate.low, estimate.high]);
    let plot = Plot::new(
        ui,
        kit,
        170.0,
        values.len(),
        values.iter().copied().chain(ends),
        &kit.recent(figures),
    );
    let painter = ui.painter();
    let points: Vec<Pos2> =
        values.iter().enumerate().map(|(place, &value)| plot.at(place, value)).collect();
    let radius = (plot.area.width() / values.len() as f32 * 0.35).clamp(2.0, 4.5);
    if figures.spans.is_empty() {
        points
            .windows(2)
            .for_each(|pair| _ = painter.line_segment([pair[0], pair[1]], Stroke::new(1.5, EDGE)));
    }
    if let Some(trend) = figures.trend {
        let within = |value: f64| value.clamp(plot.low.into(), plot.high.into());
        let ends = [plot.at(0, within(trend.from)), plot.at(values.len() - 1, within(trend.to))];
        painter.extend(Shape::dashed_line(&ends, Stroke::new(2.0, crate::theme::TEXT), 8.0, 6.0));
    }
    for (place, &point) in points.iter().enumerate() {
        match figures.spans.get(place).map(|span| span.measured()) {
            Some(None) => _ = painter.circle(point, radius, PANEL, Stroke::new(1.5, ACCENT)),
            estimate => {
                if let Some(estimate) = estimate.flatten() {
                    painter.line_segment(
                        [plot.at(place, estimate.low), plot.at(place, estimate.high)],
                        Stroke::new(2.0, QUIET),
                    );
                }
                painter.circle_filled(point, radius, ACCENT);
            }
        }
    }
    ui.add_space(-10.0);
    let (_, dates) = ui.allocate_space(vec2(ui.available_width(), 20.0 * kit.scale));
    let (left, right) = dates.with_min_x(plot.area.left()).split_left_right_at_fraction(0.5);
    kit.paint_text(ui, left, &first.started.date(), Text::SMALL.sized(14.0));
    kit.paint_text(ui, right, &last.started.date(), Text::SMALL.sized(14.0).right());
}

/// A name, a bar filled to this share, and the figure in words.
pub fn bar(ui: &mut Ui, kit: &Kit, name: &str, share: f32, figure: &str) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0 * kit.scale));
    kit.picture(ui, rect, id, &format!("{name}: {figure}"));
    let side = (130.0 * kit.scale).min(rect.width() * 0.38);
    kit.paint_text(ui, rect.with_max_x(rect.left() + side - 6.0), name, Text::BODY.sized(15.0));
    kit.paint_text(
        ui,
        rect.with_min_x(rect.right() - side * 0.8 + 6.0),
        figure,
        Text::SMALL.right(),
    );
    let y = rect.center().y;
    let track = Rect::from_min_max(
        pos2(rect.left() + side, y - 5.0),
        pos2(rect.right() - side * 0.8, y + 5.0),
    );
    ui.painter().rect_filled(track, 5.0, HOVERED);
    if share > 0.0 {
        ui.painter().rect_filled(
            track.with_max_x(track.left() + (track.width() * share).max(4.0)),
            5.0,
            ACCENT,
        );
    }
}
