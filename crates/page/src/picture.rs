//! Vector pictures: objects, charts and card art.

use crate::theme::Colour;
use crate::{Area, Point, Size, TextLanguage};
use std::sync::Arc;

/// A picture: marks in units of its own, painted in order. They may reach a little past its edges.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// The picture's size in its own units, which are points unless a shell must scale it to fit.
    pub size: Size,
    /// What a screen reader says in place of the picture. If this is empty, it passes the picture
    /// over.
    pub description: String,
    /// The picture's shapes, from the back to the front.
    pub marks: Vec<Mark>,
}

/// One shape of a picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A rectangle with round corners.
    Rectangle {
        /// Where the rectangle is. Its outline lies inside this.
        area: Area,
        /// The radius of the corners.
        radius: f32,
        /// The colour of the rectangle's inside.
        fill: Option<Colour>,
        /// The line around the rectangle.
        outline: Option<Outline>,
    },
    /// A circle.
    Circle {
        /// The circle's centre.
        centre: Point,
        /// The distance from the centre to the middle of the outline.
        radius: f32,
        /// The colour of the circle's inside.
        fill: Option<Colour>,
        /// The line around the circle.
        outline: Option<Outline>,
    },
    /// A convex polygon.
    Polygon {
        /// The polygon's corners, clockwise.
        corners: Vec<Point>,
        /// The colour of the polygon's inside.
        fill: Colour,
        /// The line along the polygon's edges.
        outline: Outline,
    },
    /// Straight lines from point to point.
    Line {
        /// The points that the lines join; two or more.
        points: Vec<Point>,
        /// The lines' width and colour.
        stroke: Outline,
    },
    /// A soft light around a rectangle with round corners, at half strength on its edge.
    Halo {
        /// The rectangle that is lit.
        area: Area,
        /// The radius of the rectangle's corners.
        radius: f32,
        /// How far past the edge the light can be seen.
        reach: f32,
        /// The colour of the light.
        colour: Colour,
    },
    /// One line of text.
    Label(Label),
    /// The words on a card.
    Lettering(Lettering),
    /// A player's own photo.
    Photo(PhotoMark),
}

/// A photo that covers a rectangle with round corners. What juts out on two sides is cut off equally.
#[derive(Clone, Debug, PartialEq)]
pub struct PhotoMark {
    /// Tells these bytes from all others, so that a shell decodes them once.
    pub key: u128,
    /// The photo, as a JPEG.
    pub jpeg: Arc<[u8]>,
    /// The rectangle that the photo covers.
    pub area: Area,
    /// The radius of the corners.
    pub radius: f32,
}

/// Bold words that a shell wraps, and sets in the middle of their place. A word is split only if it
/// is wider than that place.
#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    /// What the lettering says. This is a player's own text.
    pub words: String,
    /// The language of `words`.
    pub language: TextLanguage,
    /// The place of the words.
    pub area: Area,
    /// The font's size in the picture's units.
    pub size: f32,
    /// The colour of the words.
    pub colour: Colour,
}

/// A line's width and colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    /// The line's width, in the picture's units.
    pub width: f32,
    /// The line's colour.
    pub colour: Colour,
}

impl Outline {
    /// The line of this width and colour.
    pub const fn new(width: f32, colour: Colour) -> Self {
        Self { width, colour }
    }
}

/// One line of text in a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// What the label says.
    pub words: String,
    /// Where the label's anchor is, halfway up its height.
    pub at: Point,
    /// Which part of the label is at the point `at`.
    pub anchor: Anchor,
    /// The font's size in the picture's units.
    pub size: f32,
    /// Whether the label is bold.
    pub is_bold: bool,
    /// The colour of the label's words.
    pub colour: Colour,
    /// The place that the label has, if its words may be too long for it.
    pub fit: Option<Fit>,
}

/// The place that a label has. Only a shell can measure it: one that is too wide shrinks, down to
/// the theme's [smallest font](crate::theme::SMALLEST_FONT).
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// The width of the label's place, in the picture's units.
    pub width: f32,
    /// What stands in the label's place if shrinking is not enough. Without it, the words are cut
    /// short with `…`.
    pub instead: Option<String>,
}

/// Which part of a label is at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// The label's left end.
    Start,
    /// The label's middle.
    Middle,
    /// The label's right end.
    End,
}

impl Label {
    /// A label centred on a point.
    pub fn new(words: String, at: Point, size: f32, colour: Colour) -> Self {
        Self { words, at, anchor: Anchor::Middle, size, is_bold: false, colour, fit: None }
    }

    /// Makes the label bold.
    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// Keeps the label within this width. See [`Fit`].
    pub fn within(self, width: f32, instead: Option<String>) -> Self {
        Self { fit: Some(Fit { width, instead }), ..self }
    }

    /// Puts this part of the label at its point.
    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

impl Picture {
    /// An empty picture of this size.
    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// Gives the picture a description for screen readers.
    pub fn described(self, description: String) -> Self {
        Self { description, ..self }
    }

    /// The whole picture, in its own units.
    pub fn area(&self) -> Area {
        Area::of(self.size)
    }

    /// Adds a filled rectangle.
    pub fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        self.marks.push(Mark::Rectangle { area, radius, fill: Some(colour), outline: None });
    }

    /// Adds the outline of a rectangle, inside its area.
    pub fn frame(&mut self, area: Area, radius: f32, outline: Outline) {
        self.marks.push(Mark::Rectangle { area, radius, fill: None, outline: Some(outline) });
    }

    /// Adds a filled circle.
    pub fn dot(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.marks.push(Mark::Circle { centre, radius, fill: Some(colour), outline: None });
    }

    /// Adds the outline of a circle.
    pub fn ring(&mut self, centre: Point, radius: f32, outline: Outline) {
        self.marks.push(Mark::Circle { centre, radius, fill: None, outline: Some(outline) });
    }

    /// Adds a convex polygon of one colour, with these corners in clockwise order.
    pub fn polygon(&mut self, corners: Vec<Point>, fill: Colour) {
        self.marks.push(Mark::Polygon { corners, fill, outline: Outline::new(1.0, fill) });
    }

    /// Adds straight lines from point to point.
    pub fn line(&mut self, points: Vec<Point>, stroke: Outline) {
        self.marks.push(Mark::Line { points, stroke });
    }

    /// Adds a line of text.
    pub fn label(&mut self, label: Label) {
        self.marks.push(Mark::Label(label));
    }
}
