//! The ten objects, and the pale tile that they lie on.

use super::{INK, marks};
use afterglow_page::theme::{Colour, DARK, Rgb};
use afterglow_page::{Area, Mark, Outline, Picture};
use afterglow_rules::games::shapes::{Object, Shape};

/// The colour of a tile.
pub const TILE: Rgb = Rgb::hex(0xf4efe4);
const DARK_TILE_EDGE: Rgb = Rgb::hex(0x474e6e);
/// The colour of the frame around a tile that was wrong.
const WRONG: Rgb = Rgb::hex(0xd42a2a);

/// Each object's colour, in the order of [`Object::ALL`].
const COLOURS: [Rgb; 10] = [
    Rgb::hex(0x1b1b1f),
    Rgb::hex(0x1f63d6),
    Rgb::hex(0x7a35b8),
    Rgb::hex(0x7d828c),
    Rgb::hex(0xf28a1e),
    Rgb::hex(0xd42a2a),
    Rgb::hex(0xf7d21e),
    Rgb::hex(0xcfa670),
    Rgb::hex(0x7a35b8),
    Rgb::hex(0xf58cc0),
];

/// The radius of the corners of a tile in this area.
pub fn tile_radius(area: Area) -> f32 {
    area.width.min(area.height) * 0.12
}

/// Draws a pale tile, with an object or empty.
pub fn tile(picture: &mut Picture, area: Area, content: Option<Object>) {
    picture.fill(area, tile_radius(area), Colour::Own(TILE));
    if let Some(content) = content {
        object(picture, area, content, TILE);
    }
}

/// Draws a dark tile, which shows nothing.
pub fn dark_tile(picture: &mut Picture, area: Area) {
    picture.fill(area, tile_radius(area), Colour::Own(DARK.raised));
    picture.frame(area, tile_radius(area), Outline::new(1.0, Colour::Own(DARK_TILE_EDGE)));
}

/// Draws an object at the size that suits a tile in this area. The tile's colour shows through its
/// hole.
pub fn object(picture: &mut Picture, area: Area, object: Object, tile: Rgb) {
    let (centre, side) = (area.centre(), area.width);
    let outline = Outline::new((side * 0.018).max(1.3), INK);
    let corners = corners(object.shape()).iter().map(|&(x, y)| centre.moved(x * side, y * side));
    let fill = Colour::Own(COLOURS[object as usize]);
    picture.marks.push(Mark::Polygon { corners: corners.collect(), fill, outline });
    if object.has_hole() {
        // A triangle has more room below its middle.
        let drop = if object.shape() == Shape::Triangle { 0.06 * side } else { 0.0 };
        picture.marks.push(Mark::Circle {
            centre: centre.moved(0.0, drop),
            radius: side * 0.085,
            fill: Some(Colour::Own(tile)),
            outline: Some(outline),
        });
    }
}

/// Marks a tile as wrong, by a frame and by a cross.
pub fn mark_wrong(picture: &mut Picture, area: Area) {
    let frame = Outline::new((area.width * 0.045).max(2.5), Colour::Own(WRONG));
    picture.frame(area, tile_radius(area), frame);
    marks::wrong_badge(picture, area);
}

/// Draws a warm light around a tile, to which a gentle game draws the eye.
pub fn glow(picture: &mut Picture, area: Area) {
    let (radius, colour) = (tile_radius(area), Colour::Own(DARK.bright));
    picture
        .marks
        .insert(0, Mark::Halo { area, radius, reach: (area.width * 0.12).min(14.0), colour });
    picture.frame(area, radius, Outline::new((area.width * 0.045).clamp(2.5, 6.0), colour));
}

/// A shape's corners, measured from the middle of a tile whose side is 1.
fn corners(shape: Shape) -> &'static [(f32, f32)] {
    match shape {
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
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_stands_out_from_its_ground_and_a_wrong_frame_from_the_tile() {
        assert!(TILE.contrast(DARK.panel) >= 3.0);
        assert!(WRONG.contrast(TILE) >= 3.0);
    }
}
