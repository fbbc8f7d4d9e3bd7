//! What is painted, as plain values in pixels. Equal primitives paint equal pixels.

use super::blur::Corner;
use egui::Color32;
use std::sync::Arc;
use vello_cpu::Pixmap;
use vello_cpu::kurbo::{Affine, BezPath, Point, Rect};

/// How far a sharp corner of a line may reach, in halves of the line's width.
pub const MITER_LIMIT: f64 = 4.0;

#[derive(Debug, PartialEq)]
pub struct Primitive {
    /// A rectangle that holds every pixel which this primitive paints.
    pub bounds: Rect,
    pub clip: Rect,
    pub outline: Outline,
    pub ink: Ink,
}

/// Where the ink goes.
#[derive(Debug, PartialEq)]
pub enum Outline {
    Rect(Rect),
    /// The inside of a path. A second loop within the first makes a hole.
    Filled(BezPath),
    Line {
        path: BezPath,
        width: f64,
    },
    /// A mesh's triangle. Its edges are not smoothed, so that neighbours meet without a seam.
    Triangle(BezPath),
}

#[derive(Debug, PartialEq)]
pub enum Ink {
    Solid(Color32),
    Linear {
        from: Point,
        to: Point,
        colours: [Color32; 2],
    },
    /// Fades to nothing at the edge of the unit circle, which `placement` makes an ellipse.
    Radial {
        placement: Affine,
        colour: Color32,
    },
    /// A quarter of a blurred rectangle.
    Blur {
        corner: Corner,
        placement: Affine,
        tint: Color32,
    },
    /// A photo, whose pixels `placement` takes to the window's.
    Photo {
        picture: SharedPixels,
        placement: Affine,
    },
    /// One glyph, whose picture has its top left corner here.
    Glyph {
        picture: SharedPixels,
        corner: Point,
    },
}

/// The pixels of a glyph or a photo.
#[derive(Clone, Debug)]
pub struct SharedPixels(pub Arc<Pixmap>);

/// Pixels are made once and then shared, so they need not be compared.
impl PartialEq for SharedPixels {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Collects a frame's primitives.
pub struct Primitives {
    pub list: Vec<Primitive>,
    pub pixels_per_point: f32,
    /// The rectangle to which the primitives that are added next are clipped.
    pub clip: Rect,
}

impl Primitives {
    /// Adds a primitive, unless it can't be seen.
    pub fn add(&mut self, outline: Outline, ink: Ink) {
        let bounds = outline.bounds().expand();
        if ink != Ink::Solid(Color32::TRANSPARENT) && bounds.is_finite() {
            self.list.push(Primitive { bounds, clip: self.clip, outline, ink });
        }
    }

    /// Adds a blurred rounded rectangle, as its four quarters.
    pub fn add_blur(&mut self, rect: Rect, radius: f64, deviation: f64, tint: Color32) {
        let rect = rect.round();
        let corner = Corner::new(rect.size(), radius, deviation);
        let (outer, middle) = (rect.inflate(corner.reach(), corner.reach()), rect.center().round());
        for (x, across) in [(outer.x0, 1.0), (outer.x1, -1.0)] {
            for (y, down) in [(outer.y0, 1.0), (outer.y1, -1.0)] {
                let placement = Affine::translate((x, y)).pre_scale_non_uniform(across, down);
                let quarter = Rect::from_points(Point::new(x, y), middle);
                self.add(Outline::Rect(quarter), Ink::Blur { corner, placement, tint });
            }
        }
    }

    pub fn length(&self, points: f32) -> f64 {
        f64::from(points * self.pixels_per_point)
    }

    pub fn point(&self, position: egui::Pos2) -> Point {
        Point::new(self.length(position.x), self.length(position.y))
    }

    /// One of egui's rectangles in pixels. egui uses infinite ones for "everywhere", and those are
    /// cut to a size beyond any window.
    pub fn rect(&self, rect: egui::Rect) -> Rect {
        const FAR: f64 = 1e6;
        let (min, max) = (self.point(rect.min), self.point(rect.max));
        Rect::new(min.x.max(-FAR), min.y.max(-FAR), max.x.min(FAR), max.y.min(FAR))
    }
}

impl Outline {
    fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) => *rect,
            Self::Filled(path) | Self::Triangle(path) => path.control_box(),
            Self::Line { path, width } => {
                let reach = width / 2.0 * MITER_LIMIT;
                path.control_box().inflate(reach, reach)
            }
        }
    }
}
