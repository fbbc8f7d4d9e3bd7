//! Pictures that several screens or games share.

pub mod cards;
pub mod decks;
pub mod found;
pub mod gallery;
pub mod learning;
pub mod lettering;
pub mod marks;
pub mod objects;
pub mod photos;
pub mod plot;
pub mod qr_code;
pub mod signs;
pub mod steps;
pub mod strip;

use afterglow_page::theme::{self, Colour, Rgb};
use afterglow_page::{Area, Picture, Point, Size};

/// The colour of outlines, and of text on anything bright.
pub const INK: Colour = Colour::Own(Rgb::hex(0x1b1b1f));
/// The colour of text on a dark square, and of a badge's disc.
pub const WHITE: Colour = Colour::Own(Rgb::hex(0xf2f3f8));

/// The ground that keeps a flash as strong in the light palette as in the dark one.
pub const DARK_GROUND: Colour = Colour::Own(theme::DARK.panel);

/// A picture that is nothing but a rectangle of one colour.
pub fn ground(size: Size, radius: f32, colour: Colour) -> Picture {
    let mut picture = Picture::new(size);
    picture.fill(picture.area(), radius, colour);
    picture
}

/// Equal squares in rows and columns, with equal gaps.
#[derive(Clone, Copy, Debug)]
pub struct Squares {
    pub columns: usize,
    pub rows: usize,
    /// The gap as a share of a square's side.
    pub gap_share: f32,
}

impl Squares {
    /// The side of a square if all are to fit this size, in whole points.
    pub fn side_within(self, size: Size) -> f32 {
        let unit = self.room_for(1.0);
        (size.width / unit.width).min(size.height / unit.height).floor().max(1.0)
    }

    /// The size within which squares get this side.
    pub fn room_for(self, side: f32) -> Size {
        let length = |count: usize| side * (count as f32 + (count - 1) as f32 * self.gap_share);
        Size::new(length(self.columns), length(self.rows))
    }

    /// The size of all the squares together, if each has this side.
    pub fn size(self, side: f32) -> Size {
        let length = |count: usize| count as f32 * side + (count - 1) as f32 * self.gap(side);
        Size::new(length(self.columns), length(self.rows))
    }

    /// The squares' places around a centre, row by row.
    pub fn around(self, centre: Point, side: f32) -> Vec<Area> {
        grid(centre, self.columns * self.rows, self.columns, Size::square(side), self.gap(side))
    }

    /// The squares' places if they are as large as this area allows.
    pub fn within(self, area: Area) -> Vec<Area> {
        self.around(area.centre(), self.side_within(area.size()))
    }

    fn gap(self, side: f32) -> f32 {
        (side * self.gap_share).floor()
    }
}

/// The places of `count` items of one size, row by row around a centre. Their edges lie on whole
/// points, so that they are sharp.
pub fn grid(centre: Point, count: usize, columns: usize, item: Size, gap: f32) -> Vec<Area> {
    let (across, down) = (item.width + gap, item.height + gap);
    let size =
        Size::new(columns as f32 * across - gap, count.div_ceil(columns) as f32 * down - gap);
    let all = Area::around(centre, size);
    let place = |index: usize| {
        let left = all.left.round() + (index % columns) as f32 * across;
        Area::new(left, all.top.round() + (index / columns) as f32 * down, item.width, item.height)
    };
    (0..count).map(place).collect()
}

/// Which of these places a point is on. A gap between them belongs to the nearest.
pub fn nearest(places: &[Area], at: Point) -> Option<usize> {
    if !Area::enclosing(places).contains(at) {
        return None;
    }
    let distance = |index: &usize| places[*index].centre().distance(at);
    (0..places.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
