//! A result's row of small squares, one for each round.

use super::{DARK_GROUND, grid, ground};
use afterglow_page::{Area, Picture, Size};

const GAP: f32 = 10.0;
const LARGEST: f32 = 84.0;

/// A dark picture of up to this width with `count` squares, in rows of equal length. Each has at least
/// the side `least`, and is drawn by `draw`, which is given its index. `None` if there are none.
pub fn picture(
    width: f32,
    count: usize,
    least: f32,
    draw: &dyn Fn(&mut Picture, Area, usize),
) -> Option<Picture> {
    let most_in_row = ((width - GAP) / (least + GAP)).max(1.0) as usize;
    let rows = Some(count.div_ceil(most_in_row)).filter(|&rows| rows > 0)?;
    let columns = count.div_ceil(rows);
    let side = ((width - GAP) / columns as f32 - GAP).min(LARGEST).floor();
    let length = |count: usize| count as f32 * (side + GAP) + GAP;
    let mut picture = ground(Size::new(length(columns), length(rows)), GAP + 2.0, DARK_GROUND);
    let places = grid(picture.area().centre(), count, columns, Size::square(side), GAP);
    for (index, place) in places.into_iter().enumerate() {
        draw(&mut picture, place, index);
    }
    Some(picture)
}
