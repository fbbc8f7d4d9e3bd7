//! Text as a shape. egui's own text has no order for right-to-left scripts, so it is not used.

use crate::text::SetText;
use egui::{Color32, PaintCallback, Pos2, Rect, Shape};
use std::sync::Arc;

/// A text in its place. Give it to [`egui::Painter::add`], like any shape.
#[derive(Clone, Debug)]
pub struct Writing {
    pub text: Arc<SetText>,
    /// Where the origin of the text's coordinates is.
    pub origin: Pos2,
    /// The colour of all glyphs that have none of their own.
    pub colour: Color32,
}

impl Writing {
    /// The text with the top left corner of its lines here.
    pub fn at(corner: Pos2, text: Arc<SetText>, colour: Color32) -> Self {
        Self { origin: corner - text.rect.min.to_vec2(), text, colour }
    }

    /// The rectangle around the text's lines.
    pub fn rect(&self) -> Rect {
        self.text.rect.translate(self.origin.to_vec2())
    }

    /// The writing that a shape carries.
    pub fn carried_by(shape: &PaintCallback) -> Option<&Self> {
        shape.callback.downcast_ref()
    }
}

impl From<Writing> for Shape {
    fn from(writing: Writing) -> Self {
        Self::Callback(PaintCallback { rect: writing.rect(), callback: Arc::new(writing) })
    }
}
