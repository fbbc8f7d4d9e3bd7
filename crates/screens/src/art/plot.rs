//! The frame of a chart. The charts are few and fixed, so they are drawn here: a plotting library
//! would add to the site's download, and bring dragging and zooming that nobody needs.

use afterglow_page::theme::{self, Colour};
use afterglow_page::{Anchor, Area, Label, Outline, Picture, Point, TextStyle};

/// The scale has at most about so many steps.
const STEPS: f32 = 5.0;

/// Evenly spaced places along the bottom, and a labelled scale of whole numbers up the side.
pub struct Plot {
    /// Where values are drawn.
    pub area: Area,
    places: usize,
    low: f32,
    high: f32,
}

impl Plot {
    /// Draws a scale that holds all of `values`, within this area of the picture.
    pub fn draw(
        picture: &mut Picture,
        within: Area,
        text_scale: f32,
        places: usize,
        values: &[f64],
    ) -> Self {
        let highest = values.iter().copied().fold(0.0, f64::max) as f32;
        let lowest = (values.iter().copied().fold(f64::MAX, f64::min) as f32).clamp(0.0, highest);
        let step = ((highest - lowest) / STEPS).ceil().max(1.0);
        let low = (lowest / step).floor() * step;
        let high = ((highest / step).ceil() * step).max(low + 2.0 * step);

        let font = theme::font_size(TextStyle::Small, text_scale);
        let (indent, half_line) = (2.0 * font, 0.7 * font);
        let area = Area::new(
            within.left + indent,
            within.top + half_line,
            within.width - indent,
            within.height - 2.0 * half_line,
        );
        let plot = Self { area, places, low, high };
        for value in (low as u32..=high as u32).step_by(step as usize) {
            let y = plot.at(0, value.into()).y;
            let ends = vec![Point::new(area.left, y), Point::new(area.right(), y)];
            picture.line(ends, Outline::new(1.0, Colour::Raised));
            let label =
                Label::new(value.to_string(), Point::new(area.left - 8.0, y), font, Colour::QUIET);
            picture.label(label.anchored(Anchor::End));
        }
        plot
    }

    /// Where this value is at this place. A value beyond the scale is at its end.
    pub fn at(&self, place: usize, value: f64) -> Point {
        let across = (place as f32 + 0.5) / self.places as f32;
        let up = ((value as f32 - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        Point::new(
            self.area.left + across * self.area.width,
            self.area.bottom() - up * self.area.height,
        )
    }
}
