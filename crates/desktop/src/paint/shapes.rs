//! Turns egui's shapes into primitives. Curves stay curves, so they are smooth at any size.

use super::glyphs::Glyphs;
use super::primitive::{Ink, Outline, Primitive, Primitives};
use super::{Glow, PlacedPhoto, Writing, meshes};
use egui::epaint::{CircleShape, ClippedShape, ColorMode, PathShape, RectShape};
use egui::{Pos2, Shape, Stroke, StrokeKind};
use vello_cpu::kurbo::{self, Affine, BezPath, Circle, Rect, RoundedRectRadii, Shape as _};

/// How far a path may stray from the true curve, in pixels.
const TOLERANCE: f64 = 0.05;
/// egui's blur is a linear ramp. A Gaussian of this share of its width looks the same.
const DEVIATION_PER_BLUR_WIDTH: f32 = 0.3;

pub fn to_primitives(
    shapes: &[ClippedShape],
    pixels_per_point: f32,
    glyphs: &mut Glyphs,
) -> Vec<Primitive> {
    let mut primitives = Primitives { list: Vec::new(), pixels_per_point, clip: Rect::ZERO };
    for ClippedShape { clip_rect, shape, .. } in shapes {
        if clip_rect.is_positive() {
            primitives.clip = primitives.rect(*clip_rect).round();
            add_shape(&mut primitives, shape, glyphs);
        }
    }
    primitives.list
}

fn add_shape(primitives: &mut Primitives, shape: &Shape, glyphs: &mut Glyphs) {
    match shape {
        Shape::Noop => {}
        Shape::Vec(shapes) => {
            for shape in shapes {
                add_shape(primitives, shape, glyphs);
            }
        }
        Shape::Rect(rect) if rect.angle == 0.0 => add_rect(primitives, rect),
        Shape::Circle(circle) => add_circle(primitives, circle),
        Shape::LineSegment { points, stroke } => add_segment(primitives, *points, *stroke),
        Shape::Path(path) => add_path(primitives, path),
        Shape::Callback(callback) => {
            if let Some(glow) = Glow::carried_by(callback) {
                add_glow(primitives, glow);
            } else if let Some(writing) = Writing::carried_by(callback) {
                glyphs.add(primitives, writing);
            } else if let Some(photo) = callback.callback.downcast_ref() {
                add_photo(primitives, photo);
            }
        }
        other => meshes::add_as_triangles(primitives, other),
    }
}

fn add_rect(primitives: &mut Primitives, shape: &RectShape) {
    let mut rect = primitives.rect(shape.rect);
    if rect.width() < 0.0 || rect.height() < 0.0 {
        return;
    }
    let corners = shape.corner_radius;
    let [nw, ne, se, sw] = [corners.nw, corners.ne, corners.se, corners.sw]
        .map(|radius| primitives.length(radius.into()));
    let radii = RoundedRectRadii::new(nw, ne, se, sw);
    let width = if shape.stroke.is_empty() { 0.0 } else { primitives.length(shape.stroke.width) };
    let outside = match shape.stroke_kind {
        StrokeKind::Inside => 0.0,
        StrokeKind::Middle => width / 2.0,
        StrokeKind::Outside => width,
    };
    // A hairline would round to nothing.
    if shape.round_to_pixels != Some(false) && rect.size().min_side() >= 1.0 {
        rect = rect.round();
    }

    if shape.blur_width > 0.0 {
        let deviation = primitives.length(shape.blur_width * DEVIATION_PER_BLUR_WIDTH);
        primitives.add_blur(rect, nw, deviation, shape.fill);
    } else if corners == egui::CornerRadius::ZERO {
        primitives.add(Outline::Rect(rect), Ink::Solid(shape.fill));
    } else {
        // The fill ends under the outline, or it would show as a fringe around it.
        let hidden = if shape.stroke.color.is_opaque() { outside - width / 2.0 } else { 0.0 };
        primitives.add(Outline::Filled(grown(rect, radii, hidden)), Ink::Solid(shape.fill));
    }
    if width > 0.0 {
        let mut ring = grown(rect, radii, outside);
        ring.extend(grown(rect, radii, outside - width));
        primitives.add(Outline::Filled(ring), Ink::Solid(shape.stroke.color));
    }
}

/// A rounded rectangle with its edge moved outwards. Sharp corners stay sharp.
fn grown(rect: Rect, radii: RoundedRectRadii, by: f64) -> BezPath {
    if rect.size().min_side() + 2.0 * by <= 0.0 {
        return BezPath::new();
    }
    let grow = |radius: f64| if radius > 0.0 { (radius + by).max(0.0) } else { 0.0 };
    let radii = RoundedRectRadii::new(
        grow(radii.top_left),
        grow(radii.top_right),
        grow(radii.bottom_right),
        grow(radii.bottom_left),
    );
    rect.inflate(by, by).to_rounded_rect(radii).to_path(TOLERANCE)
}

/// As in egui, the outline lies outside the radius.
fn add_circle(primitives: &mut Primitives, shape: &CircleShape) {
    if shape.radius <= 0.0 {
        return;
    }
    let (centre, radius) = (primitives.point(shape.center), primitives.length(shape.radius));
    let disc = |radius| Circle::new(centre, radius).to_path(TOLERANCE);
    let width = if shape.stroke.is_empty() { 0.0 } else { primitives.length(shape.stroke.width) };
    // The fill reaches under the outline, so that no seam shows between them.
    let overlap = if shape.stroke.color.is_opaque() { width / 2.0 } else { 0.0 };
    primitives.add(Outline::Filled(disc(radius + overlap)), Ink::Solid(shape.fill));
    if width > 0.0 {
        let mut ring = disc(radius + width);
        ring.extend(disc(radius));
        primitives.add(Outline::Filled(ring), Ink::Solid(shape.stroke.color));
    }
}

/// Upright and level lines are moved onto whole pixels, which keeps them sharp.
fn add_segment(primitives: &mut Primitives, [mut from, mut to]: [Pos2; 2], stroke: Stroke) {
    if from.x == to.x {
        stroke.round_center_to_pixel(primitives.pixels_per_point, &mut from.x);
        to.x = from.x;
    }
    if from.y == to.y {
        stroke.round_center_to_pixel(primitives.pixels_per_point, &mut from.y);
        to.y = from.y;
    }
    let path = kurbo::Line::new(primitives.point(from), primitives.point(to)).to_path(TOLERANCE);
    primitives.add(
        Outline::Line { path, width: primitives.length(stroke.width) },
        Ink::Solid(stroke.color),
    );
}

fn add_path(primitives: &mut Primitives, shape: &PathShape) {
    let [first, rest @ ..] = shape.points.as_slice() else { return };
    let mut path = BezPath::new();
    path.move_to(primitives.point(*first));
    for point in rest {
        path.line_to(primitives.point(*point));
    }
    if shape.closed {
        path.close_path();
        primitives.add(Outline::Filled(path.clone()), Ink::Solid(shape.fill));
    }
    if let ColorMode::Solid(colour) = shape.stroke.color {
        let width = primitives.length(shape.stroke.width);
        primitives.add(Outline::Line { path, width }, Ink::Solid(colour));
    }
}

fn add_glow(primitives: &mut Primitives, glow: Glow) {
    let centre = primitives.point(glow.rect.min + glow.centre * glow.rect.size());
    let radii = glow.radii * glow.rect.size();
    let placement =
        Affine::scale_non_uniform(primitives.length(radii.x), primitives.length(radii.y))
            .then_translate(centre.to_vec2());
    let path = grown(
        primitives.rect(glow.rect).round(),
        primitives.length(glow.corner_radius).into(),
        0.0,
    );
    primitives.add(Outline::Filled(path), Ink::Radial { placement, colour: glow.colour });
}

fn add_photo(primitives: &mut Primitives, photo: &PlacedPhoto) {
    let (whole, picture) = (primitives.rect(photo.whole), photo.pixels.clone());
    let (width, height) = (f64::from(picture.0.width()), f64::from(picture.0.height()));
    let placement = Affine::scale_non_uniform(whole.width() / width, whole.height() / height)
        .then_translate(whole.origin().to_vec2());
    let radius = primitives.length(photo.corner_radius).into();
    let path = grown(primitives.rect(photo.rect).round(), radius, 0.0);
    primitives.add(Outline::Filled(path), Ink::Photo { picture, placement });
}
