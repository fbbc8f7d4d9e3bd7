//! The pictures of the grid, the bar and Check.

use super::layout::Layout;
use super::placing::Spot;
use crate::Words;
use crate::art::{self, DARK_GROUND, INK, marks, objects};
use crate::screen::Scene;
use afterglow_page::theme::{self, Colour, Rgb, SMALLEST_FONT};
use afterglow_page::{Area, Label, Outline, Picture, Piece, Point, Size, Tile};
use afterglow_rules::Input;
use afterglow_rules::games::shapes::{Board, Cell, Object};

const CHECK: Rgb = Rgb::hex(0x2fbf5f);
/// The colour of Check outside the player's turn.
const CHECK_IDLE: Rgb = Rgb::hex(0x1d4a33);
/// The colour of Check's tick and word outside the player's turn.
const ON_CHECK_IDLE: Rgb = Rgb::hex(0x93c4a6);
const BRIGHT: Colour = Colour::Own(theme::DARK.bright);

/// The tile of one cell. If `is_lifted`, its object is being dragged, and shows under the pointer
/// instead.
pub fn cell(
    Scene { app, words, .. }: Scene,
    layout: &Layout,
    board: &Board,
    cell: Cell,
    is_lifted: bool,
) -> Tile {
    let (area, content) = (layout.cell(cell), board.grid.get(cell));
    let mut name = words.cell(cell.row(), cell.column(), content);
    let mut picture = Picture::new(area.size());
    let whole = picture.area();
    objects::tile(&mut picture, whole, if is_lifted { None } else { content });
    if board.differed.contains(&cell) {
        name = t!(words, "differed", cell = name);
        let mark = if app.is_gentle() { objects::glow } else { objects::mark_wrong };
        mark(&mut picture, whole);
    }
    Tile::new(Spot::Cell(cell).id(), name, area, picture)
}

/// The bar's ground, its objects and Check. Each object has its own place, whichever others are there.
pub fn bar(scene: Scene, layout: &Layout, board: &Board, is_turn: bool) -> Vec<Piece<Input>> {
    let (words, bar) = (scene.words, &layout.bar);
    let mut ground = art::ground(bar.area.size(), 0.0, DARK_GROUND);
    let mut tiles = Vec::new();
    for &object in &board.bar {
        let (area, is_selected) = (bar.object(object), board.selected == Some(object));
        if scene.has_keys() && bar.hint_height > 0.0 {
            let y = area.bottom() + bar.hint_height / 2.0 + 1.0 - bar.area.top;
            let at = Point::new(area.centre().x, y);
            let colour = if is_selected { BRIGHT } else { Colour::Own(theme::DARK.quiet) };
            ground.label(Label::new(object.digit().to_string(), at, SMALLEST_FONT, colour));
        }
        tiles.push(Piece::Tile(bar_object(words, area, object, is_selected)));
    }
    let mut pieces = vec![Piece::Picture("bar".into(), bar.area, ground)];
    pieces.extend(tiles);
    pieces.push(Piece::Tile(check(words, bar.check, is_turn)));
    pieces
}

/// A line that is filled to the share of the time that is left.
pub fn countdown(area: Area, share: f32) -> Piece<Input> {
    let radius = area.height / 2.0;
    let mut picture = art::ground(area.size(), radius, Colour::Raised);
    picture.fill(Area::new(0.0, 0.0, area.width * share, area.height), radius, Colour::ACCENT);
    Piece::Picture("countdown".into(), area, picture)
}

/// An object under the pointer that drags it.
pub fn carried(number: usize, layout: &Layout, object: Object, at: Point) -> Piece<Input> {
    let mut picture = Picture::new(Size::square((layout.grid().height * 0.36).round()));
    let whole = picture.area();
    objects::tile(&mut picture, whole, Some(object));
    picture.frame(whole, objects::tile_radius(whole), Outline::new(2.0, INK));
    Piece::Picture(format!("carried-{number}"), Area::around(at, picture.size), picture)
}

fn bar_object(words: &Words, area: Area, object: Object, is_selected: bool) -> Tile {
    let mut picture = Picture::new(area.size());
    let whole = picture.area();
    let mut description = String::new();
    if is_selected {
        // The tile shrinks to make room for the ring, so that this shows without colour too.
        picture.frame(whole.shrunk(-1.5), area.width * 0.18, Outline::new(3.0, BRIGHT));
        objects::tile(&mut picture, whole.shrunk(4.0), Some(object));
        description = t!(words, "is-selected");
    } else {
        objects::tile(&mut picture, whole, Some(object));
    }
    let tile = Tile::new(Spot::Object(object).id(), words.object(object), area, picture);
    Tile { description, ..tile }
}

fn check(words: &Words, area: Area, is_live: bool) -> Tile {
    let name = t!(words, "check");
    let (ground, ink) =
        if is_live { (CHECK, INK) } else { (CHECK_IDLE, Colour::Own(ON_CHECK_IDLE)) };
    let mut picture = art::ground(area.size(), area.width * 0.14, Colour::Own(ground));
    let (centre, side) = (picture.area().centre(), area.width);
    let font = (side * 0.2).round().max(SMALLEST_FONT);
    marks::tick(&mut picture, centre.moved(0.0, -side * 0.13), side * 0.2, ink);
    let word = Label::new(name.clone(), centre.moved(0.0, side * 0.26), font, ink).bold();
    picture.label(word.within(side - 2.0, Some(String::new())));
    Tile { is_unavailable: !is_live, ..Tile::new(Spot::Check.id(), name, area, picture) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn check_can_be_read_whether_it_is_live_or_not() {
        assert!(theme::DARK.rgb(INK).contrast(CHECK) >= 4.5);
        assert!(ON_CHECK_IDLE.contrast(CHECK_IDLE) >= 4.5);
        assert!(CHECK.contrast(theme::DARK.panel) >= 3.0);
    }
}
