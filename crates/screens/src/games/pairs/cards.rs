//! The pictures and the names of the cards.

use crate::Words;
use crate::art::{marks, objects};
use afterglow_page::theme::{Colour, DARK, Rgb};
use afterglow_page::{Area, Id, Outline, Picture, Point, Tile};
use afterglow_rules::games::pairs::{Card, Face};
use afterglow_rules::games::shapes::Object;

const FOUND: Rgb = Rgb::hex(0xb7e8d2);
const ON_FOUND: Rgb = Rgb::hex(0x0b6e4f);
/// The ring and the dot on a card's back.
const EMBLEM: Rgb = Rgb::hex(0xa8906a);

pub fn id(card: Card) -> Id {
    format!("card-{}", card.index())
}

pub fn tile(words: &Words, card: Card, face: Face, area: Area) -> Tile {
    let (row, column) = (card.row(), card.column());
    let mut picture = Picture::new(area.size());
    let whole = picture.area();
    let name = match face {
        Face::Down => {
            back(&mut picture, whole);
            words.cell_showing(row, column, t!(words, "face-down"))
        }
        Face::Up(object) => {
            turned(&mut picture, whole, object);
            words.cell(row, column, Some(object))
        }
        Face::Found(object) => {
            found(&mut picture, whole, object);
            t!(words, "card-found", cell = words.cell(row, column, Some(object)))
        }
    };
    Tile::new(id(card), name, area, picture)
}

pub fn back(picture: &mut Picture, area: Area) {
    let (centre, side, emblem) = (area.centre(), area.width, Colour::Own(EMBLEM));
    objects::dark_tile(picture, area);
    picture.ring(centre, side * 0.17, Outline::new((side * 0.025).max(1.0), emblem));
    picture.dot(centre, side * 0.06, emblem);
}

/// The tick tells it from a card of this turn without colour.
pub fn found(picture: &mut Picture, area: Area, object: Object) {
    objects::coloured_tile(picture, area, Some(object), FOUND);
    let side = area.width;
    let corner = Point::new(area.right() - side * 0.15, area.top + side * 0.14);
    marks::tick(picture, corner, side * 0.075, Colour::Own(ON_FOUND));
}

/// The frame lies inside the card, since a ring around it is the keyboard's focus.
fn turned(picture: &mut Picture, area: Area, object: Object) {
    let width = (area.width * 0.04).round().max(2.0);
    objects::tile(picture, area.shrunk(width + 1.5), Some(object));
    let outline = Outline::new(width, Colour::Own(DARK.bright));
    picture.frame(area, objects::tile_radius(area) + width / 2.0, outline);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_marks_on_a_card_can_be_seen() {
        assert!(ON_FOUND.contrast(FOUND) >= 3.0);
        assert!(EMBLEM.contrast(DARK.raised) >= 3.0);
    }
}
