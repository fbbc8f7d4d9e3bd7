//! A player's own photos in pictures.

use super::INK;
use afterglow_history::photos::Photo;
use afterglow_page::theme::{Colour, Rgb};
use afterglow_page::{Area, Label, Mark, PhotoMark, Picture, Size};

/// How many times as long as its other side a photo's side may be. Beyond that, a face would be cut.
/// It allows for the longest card of Pairs, inside the frame of one that is turned.
const LONGEST: f32 = 1.35;

/// Covers this area with a photo.
pub fn cover(picture: &mut Picture, area: Area, radius: f32, photo: &Photo) {
    let (key, jpeg) = (photo.id().0, photo.jpeg().clone());
    picture.marks.push(Mark::Photo(PhotoMark { key, jpeg, area, radius }));
}

/// The place of a photo on this card.
pub fn place_on(card: Area) -> Area {
    let side = card.width.min(card.height);
    let is_too_long = card.width.max(card.height) > LONGEST * side + 1.0;
    if is_too_long { Area::around(card.centre(), Size::square(side)) } else { card }
}

/// Writes a photo's name on a band along the foot of its card.
pub fn name_beneath(picture: &mut Picture, card: Area, radius: f32, name: &str, ground: Rgb) {
    let height = (card.height * 0.22).clamp(20.0, 48.0);
    let band = card.band(card.bottom() - height, height);
    picture.fill(band, radius.min(height / 2.0), Colour::Own(ground));
    picture.fill(band.band(band.top, height / 2.0), 0.0, Colour::Own(ground));
    let label = Label::new(name.to_owned(), band.centre(), (height * 0.68).floor(), INK);
    picture.label(label.bold().within(band.width - 8.0, None));
}
