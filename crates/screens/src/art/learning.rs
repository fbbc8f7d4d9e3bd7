//! Pictures of how well pairs are known.

use super::marks;
use afterglow_history::learning::{Counts, Knowledge};
use afterglow_page::theme::Colour;
use afterglow_page::{Area, Outline, Picture, Size, Tone};

const BAR_HEIGHT: f32 = 8.0;
const BAR_GAP: f32 = 3.0;

/// A bar of this width with a stretch each for the pairs that are known, being learnt and new.
pub fn bar(counts: Counts, width: f32) -> Picture {
    let mut stretches = vec![
        (counts.known, Colour::Tone(Tone::Right)),
        (counts.learning, Colour::ACCENT),
        (counts.new, Colour::Edge),
    ];
    stretches.retain(|&(count, _)| count > 0);
    // Each stretch is at least a dot, so that one pair among thousands shows.
    let spare = width + BAR_GAP - stretches.len() as f32 * (BAR_HEIGHT + BAR_GAP);
    let (mut picture, mut left) = (Picture::new(Size::new(width, BAR_HEIGHT)), 0.0);
    for (count, colour) in stretches {
        let length = BAR_HEIGHT + spare * count as f32 / counts.all() as f32;
        picture.fill(Area::new(left, 0.0, length, BAR_HEIGHT), BAR_HEIGHT / 2.0, colour);
        left += length + BAR_GAP;
    }
    picture
}

/// The sign beside a pair, in its stretch's colour: a tick, a dot or an empty ring. A pair that Learn
/// leaves out has a blank one.
pub fn sign(knowledge: Option<Knowledge>) -> Box<Picture> {
    let mut picture = Picture::new(Size::square(20.0));
    let centre = picture.area().centre();
    match knowledge {
        Some(Knowledge::Known) => marks::tick(&mut picture, centre, 6.5, Colour::Tone(Tone::Right)),
        Some(Knowledge::Learning) => picture.dot(centre, 5.5, Colour::ACCENT),
        Some(Knowledge::New) => picture.ring(centre, 4.5, Outline::new(1.5, Colour::QUIET)),
        None => {}
    }
    Box::new(picture)
}
