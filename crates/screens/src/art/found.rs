//! The cards that a gentle game or round found, side by side.

use super::cards::{self, Content};
use super::grid;
use afterglow_page::theme::SMALL_GAP;
use afterglow_page::{Picture, Size};

/// The side that a card has at least, if the room is no narrower.
const SMALLEST_CARD: f32 = 96.0;

/// The side of each card in a picture of this width.
pub fn side(width: f32) -> f32 {
    ((width + SMALL_GAP) / columns(width) as f32 - SMALL_GAP).floor()
}

/// These cards in rows of up to this width; `None` if there are none.
pub fn picture(width: f32, contents: &[Content]) -> Option<Picture> {
    let (side, count) = (side(width), contents.len());
    let columns = Some(columns(width).min(count)).filter(|&columns| columns > 0)?;
    let length = |count: usize| count as f32 * (side + SMALL_GAP) - SMALL_GAP;
    let mut picture = Picture::new(Size::new(length(columns), length(count.div_ceil(columns))));
    let places = grid(picture.area().centre(), count, columns, Size::square(side), SMALL_GAP);
    for (content, place) in contents.iter().zip(places) {
        cards::found(&mut picture, place, content);
    }
    Some(picture)
}

fn columns(width: f32) -> usize {
    (width / (SMALLEST_CARD + SMALL_GAP)).max(2.0) as usize
}
