//! Squares, objects and marks, at any size.

use crate::theme::{self, BACKGROUND, CELL, INK, OBJECTS, SQUARES, TEXT, WRONG};
use afterglow_rules::games::shapes::{Cell, Object, Shape};
use egui::epaint::RectShape;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

/// One of Simon's squares.
pub fn square(painter: &Painter, rect: Rect, square: u8, lit: bool) {
    let (dark, bright) = SQUARES[usize::from(square)];
    let radius = rect.width() * 0.13;
    if lit {
        let reach = rect.width() * 0.09;
        let glow = RectShape::filled(
            rect.expand(reach / 2.0),
            radius + reach / 2.0,
            bright.gamma_multiply(0.45),
        );
        painter.add(glow.with_blur_width(reach));
    }
    painter.rect(
        rect,
        radius,
        if lit { bright } else { dark },
        Stroke::new(2.0, bright),
        StrokeKind::Inside,
    );
}

/// A square with its number, which tells it from the others without colour.
pub fn numbered_square(painter: &Painter, rect: Rect, number: u8, lit: bool) {
    square(painter, rect, number, lit);
    let font = FontId::new((rect.width() * 0.22 + 8.0).round(), theme::bold());
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        number + 1,
        font,
        if lit { INK } else { TEXT },
    );
}

/// The places of `count` squares of this side, in a row around `centre`.
pub fn row(centre: Pos2, count: u8, side: f32, gap: f32) -> impl Iterator<Item = Rect> {
    (0..count).map(move |place| {
        let offset = (f32::from(place) - f32::from(count - 1) / 2.0) * (side + gap);
        Rect::from_center_size(centre + vec2(offset, 0.0), Vec2::splat(side))
    })
}

/// The largest grid that fits, centred.
pub fn grid(within: Rect) -> [Rect; 10] {
    const GAP_SHARE: f32 = 0.09;
    let side = (within.width() / (5.0 + 4.0 * GAP_SHARE))
        .min(within.height() / (2.0 + GAP_SHARE))
        .max(1.0)
        .floor();
    let pitch = side + (side * GAP_SHARE).floor();
    std::array::from_fn(|index| {
        let cell = Cell::from_index(index as u8).unwrap_or_default();
        let offset = vec2(f32::from(cell.column()) - 2.0, f32::from(cell.row()) - 0.5) * pitch;
        Rect::from_center_size(within.center() + offset, Vec2::splat(side))
    })
}

/// A cell of the grid, or a place in the bar.
pub fn tile(painter: &Painter, rect: Rect, content: Option<Object>) {
    painter.rect_filled(rect, rect.width() * 0.12, CELL);
    if let Some(content) = content {
        object(painter, rect.center(), rect.width(), content);
    }
}

/// An object, drawn from its centre, to suit a tile of this side.
pub fn object(painter: &Painter, centre: Pos2, side: f32, object: Object) {
    let corners: &[(f32, f32)] = match object.shape() {
        Shape::Rectangle => &[(-0.32, -0.2), (0.32, -0.2), (0.32, 0.2), (-0.32, 0.2)],
        Shape::Parallelogram => &[(-0.19, -0.2), (0.36, -0.2), (0.19, 0.2), (-0.36, 0.2)],
        Shape::Diamond => &[(0.0, -0.35), (0.25, 0.0), (0.0, 0.35), (-0.25, 0.0)],
        Shape::Triangle => &[(0.0, -0.32), (0.33, 0.26), (-0.33, 0.26)],
        Shape::Octagon => &[
            (-0.124, -0.3),
            (0.124, -0.3),
            (0.3, -0.124),
            (0.3, 0.124),
            (0.124, 0.3),
            (-0.124, 0.3),
            (-0.3, 0.124),
            (-0.3, -0.124),
        ],
    };
    let outline = Stroke::new((side * 0.018).max(1.3), INK);
    let points = corners.iter().map(|&(x, y)| centre + vec2(x, y) * side).collect();
    painter.add(egui::Shape::convex_polygon(points, OBJECTS[object as usize], outline));
    if object.has_hole() {
        let drop = if object.shape() == Shape::Triangle { 0.06 * side } else { 0.0 };
        painter.circle(centre + vec2(0.0, drop), side * 0.085, CELL, outline);
    }
}

/// Marks a cell that differed, by a frame and by a cross.
pub fn wrong_cell(painter: &Painter, rect: Rect) {
    let frame = Stroke::new((rect.width() * 0.045).max(2.5), WRONG);
    painter.rect_stroke(rect, rect.width() * 0.12, frame, StrokeKind::Inside);
    wrong_badge(painter, rect);
}

/// A cross on a disc, at the top right corner.
pub fn wrong_badge(painter: &Painter, rect: Rect) {
    let radius = (rect.width() * 0.13).max(9.0);
    let centre = rect.right_top() + vec2(-0.55, 0.4) * radius;
    painter.circle(centre, radius, TEXT, Stroke::new(1.5, BACKGROUND));
    cross(painter, centre, radius * 0.42, INK);
}

pub fn cross(painter: &Painter, centre: Pos2, reach: f32, colour: Color32) {
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        painter.line_segment(
            [centre - arm, centre + arm],
            Stroke::new((reach * 0.5).max(2.0), colour),
        );
    }
}

pub fn tick(painter: &Painter, centre: Pos2, reach: f32, colour: Color32) {
    let points =
        [(-1.0, 0.05), (-0.35, 0.7), (1.0, -0.7)].map(|(x, y)| centre + vec2(x, y) * reach);
    painter.line(points.to_vec(), Stroke::new((reach * 0.3).max(2.0), colour));
}
