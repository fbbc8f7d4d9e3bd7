//! The board as a game left it, and the stars that it earned.

use super::cards::Fronts;
use super::layout::{self, Layout};
use crate::art::{self, cards};
use crate::screen::Scene;
use afterglow_app::Play;
use afterglow_page::theme::{Colour, DARK};
use afterglow_page::{Area, Outline, Picture, Point, Size};
use afterglow_rules::games::pairs::{Board, Face};
use std::f32::consts::TAU;

const MOST_STARS: usize = 3;
/// The width of a star's place.
const STAR: f32 = 52.0;
/// The share of the room's height that a board of pictures may take.
const BOARD_SHARE: f32 = 0.32;

/// Three stars for at most one slip to four pairs, two for at most one to a pair, and else one.
pub fn stars_for(slips: usize, pairs: usize) -> usize {
    1 + usize::from(slips <= pairs) + usize::from(4 * slips <= pairs)
}

/// A row of stars, of which so many are lit. The others are smaller, so that it shows without colour.
pub fn stars(Scene { words, .. }: Scene, lit: usize) -> Picture {
    let mut picture = Picture::new(Size::new(MOST_STARS as f32 * STAR, 0.85 * STAR));
    for place in 0..MOST_STARS {
        let (reach, colour) =
            if place < lit { (0.45, Colour::Own(DARK.bright)) } else { (0.25, Colour::Edge) };
        let centre = Point::new((place as f32 + 0.5) * STAR, 0.47 * STAR);
        let corner = |number: usize| {
            let (angle, share) =
                (number as f32 * TAU / 10.0, [1.0, 0.5][number % 2] * reach * STAR);
            centre.moved(share * angle.sin(), -share * angle.cos())
        };
        // A polygon must be convex, so each ray is one.
        for tip in (2..=10).step_by(2) {
            picture.polygon(vec![centre, corner(tip - 1), corner(tip), corner(tip + 1)], colour);
        }
        let edge = if place < lit { Colour::ACCENT } else { colour };
        picture.line((0..=10).map(corner).collect(), Outline::new(2.0, edge));
    }
    picture.described(t!(words, "stars", n = lit))
}

/// The cards in their rows and columns. Those with words keep their size, so that they can be read.
pub fn board(Scene { app, words, room, .. }: Scene, play: &Play, board: &Board) -> Picture {
    let fronts = Fronts::of(app, play, board.setup.pictures, room.card_width());
    let Layout { columns, cards: places, .. } =
        Layout::new(room, board.setup, fronts.own_contents(), None);
    let (gap, rows) = (6.0, places.len().div_ceil(columns) as f32);
    let mut card = places[0].size();
    let widest = (room.card_width() + gap) / columns as f32 - gap;
    if layout::has_words(fronts.own_contents()) {
        card.width = card.width.min(widest).floor();
    } else {
        let highest = (BOARD_SHARE * room.size.height.max(480.0) + gap) / rows - gap;
        card = Size::square(widest.min(highest).floor());
    }
    let length = |count: f32, side: f32| count * (side + gap) - gap;
    let size = Size::new(length(columns as f32, card.width), length(rows, card.height));
    let (mut picture, mut names) = (Picture::new(size), Vec::new());
    let places = art::grid(Area::of(size).centre(), places.len(), columns, card, gap);
    for (&face, area) in board.faces.iter().zip(places) {
        let Face::Found(front) = face else {
            cards::back(&mut picture, area);
            continue;
        };
        cards::open(&mut picture, area, &fronts.content(front));
        let name = fronts.name(words, front);
        names.extend((!names.contains(&name)).then_some(name));
    }
    picture.described(names.join(", "))
}
