//! A player's own photos in pictures.

use super::INK;
use super::lettering::CardWords;
use afterglow_history::photos::Photo;
use afterglow_page::theme::{Colour, Rgb, SMALLEST_FONT};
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

/// Writes a photo's name on a band along the foot of its card. A long name gets a second line, and is
/// cut short only if it does not fit on that either.
pub fn name_beneath(picture: &mut Picture, card: Area, radius: f32, name: &CardWords, ground: Rgb) {
    let (usual, width) = ((card.height * 0.22).clamp(20.0, 48.0), card.width - 8.0);
    let needed = name.height(width, SMALLEST_FONT).map(|height| height.ceil() + 2.0);
    let needed = needed.filter(|&needed| needed <= usual.max(0.45 * card.height));
    let height = needed.unwrap_or(usual).max(usual);
    let (band, font) = (card.band(card.bottom() - height, height), (usual * 0.68).floor());
    picture.fill(band, radius.min(height / 2.0), Colour::Own(ground));
    picture.fill(band.band(band.top, height / 2.0), 0.0, Colour::Own(ground));
    if needed.is_some() {
        name.draw(picture, band.narrowed_to(width), font);
    } else {
        let label = Label::new(name.text.to_owned(), band.centre(), font, INK);
        picture.label(label.bold().within(width, None));
    }
}
