//! A page once it is laid out: a tree of rectangles, each with a look and a meaning.

use crate::text::SetText;
use afterglow_page::theme::Rgb;
use afterglow_page::{Field, Picture, Score, Tile};
use egui::accesskit::Role;
use egui::{Align, Pos2, Rect, Vec2, pos2, vec2};
use std::borrow::Cow;
use std::sync::Arc;

/// A rectangle of the page, and all that is in it.
pub struct Block<'a> {
    /// The block's place, measured from its parent's top left corner.
    pub rect: Rect,
    /// What is painted there, behind its children.
    pub look: Look<'a>,
    /// What it is to the pointer, the keyboard and a screen reader.
    pub meaning: Option<Meaning<'a>>,
    /// The blocks inside it in reading order, which is also from the back to the front.
    pub children: Vec<Block<'a>>,
}

/// What is painted in a block.
pub enum Look<'a> {
    Nothing,
    Ground(Ground),
    /// Text, which is painted in the middle of the block's height.
    Text {
        text: Arc<SetText>,
        align: Align,
        colour: Rgb,
    },
    Picture(&'a Picture),
    Tile(&'a Tile),
    /// The glow and the sparks behind a score.
    Celebration(&'a Score),
    /// The box of a field, and the size of its text.
    Editor(&'a Field, f32),
    /// The children are higher than the block, and scroll within it.
    Scroller {
        id: &'a str,
        content_height: f32,
    },
}

/// A filled rectangle with round corners.
pub struct Ground {
    pub fill: Rgb,
    /// Its fill under the pointer.
    pub hovered: Rgb,
    pub radius: f32,
    pub outline: Option<Rgb>,
    /// Whether a warm glow spreads from the rectangle's leading edge.
    pub glows: bool,
}

/// What a block is to the pointer, the keyboard and a screen reader.
pub struct Meaning<'a> {
    pub id: &'a str,
    pub usage: Usage,
    pub role: Role,
    pub name: Cow<'a, str>,
    /// The tag of the name's language, if that is named and is not the page's.
    pub language: Option<&'a str>,
    pub description: &'a str,
    pub is_chosen: Option<bool>,
    pub is_unavailable: bool,
}

/// What a player can do with a block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Usage {
    /// It can only be read. The screens can put the focus on it, but Tab passes it over.
    Read,
    /// It is clicked, as a button is.
    Click,
    /// It takes raw presses, as a tile does.
    Press,
    /// It is typed in. Enter activates the button with the key `submit`, if there is one.
    Edit { submit: Option<String> },
}

impl<'a> Block<'a> {
    /// An empty block of this size.
    pub fn new(size: Vec2) -> Self {
        Self::looking(size, Look::Nothing)
    }

    /// A block of this size and look.
    pub fn looking(size: Vec2, look: Look<'a>) -> Self {
        let rect = Rect::from_min_size(Pos2::ZERO, size);
        Self { rect, look, meaning: None, children: Vec::new() }
    }

    /// Blocks under each other. One with no height gets no gap either.
    pub fn column(width: f32, gap: f32, blocks: impl IntoIterator<Item = Self>) -> Self {
        let mut column = Self::new(vec2(width, 0.0));
        for block in blocks {
            column.add_below(gap, block);
        }
        column
    }

    /// This block, with a meaning for the pointer, the keyboard and a screen reader.
    pub fn meaning(self, meaning: Meaning<'a>) -> Self {
        Self { meaning: Some(meaning), ..self }
    }

    pub fn width(&self) -> f32 {
        self.rect.width()
    }

    pub fn height(&self) -> f32 {
        self.rect.height()
    }

    /// Makes the block at least this high.
    pub fn grow_to(&mut self, height: f32) {
        self.rect.set_height(self.height().max(height));
    }

    /// Adds a child with its top left corner here, and grows down to hold it.
    pub fn add(&mut self, left: f32, top: f32, mut child: Self) {
        child.rect = Rect::from_min_size(pos2(left, top), child.rect.size());
        self.grow_to(child.rect.bottom());
        self.children.push(child);
    }

    /// Adds a child under all that is there.
    pub fn add_below(&mut self, gap: f32, child: Self) {
        if child.height() > 0.0 {
            let top = if self.height() > 0.0 { self.height() + gap } else { 0.0 };
            self.add(0.0, top, child);
        }
    }

    /// Adds a child in the middle of the height.
    pub fn add_midway(&mut self, left: f32, child: Self) {
        let top = (self.height() - child.height()).max(0.0) / 2.0;
        self.add(left, top.round(), child);
    }

    /// Adds a child in the middle of the width and of the height.
    pub fn add_centred(&mut self, child: Self) {
        self.add_midway(((self.width() - child.width()) / 2.0).round(), child);
    }
}

impl Ground {
    /// A ground with no outline or glow, which looks the same under the pointer.
    pub fn plain(fill: Rgb, radius: f32) -> Self {
        Self { fill, hovered: fill, radius, outline: None, glows: false }
    }
}

impl<'a> Meaning<'a> {
    /// Something that is only read.
    pub fn read(id: &'a str, role: Role, name: impl Into<Cow<'a, str>>) -> Self {
        Self {
            id,
            usage: Usage::Read,
            role,
            name: name.into(),
            language: None,
            description: "",
            is_chosen: None,
            is_unavailable: false,
        }
    }

    /// A button, which in a choice is a radio button.
    pub fn button(id: &'a str, name: &'a str, is_chosen: Option<bool>) -> Self {
        let role = if is_chosen.is_some() { Role::RadioButton } else { Role::Button };
        Self { usage: Usage::Click, is_chosen, ..Self::read(id, role, name) }
    }
}
