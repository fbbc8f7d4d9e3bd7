//! What a rig has painted.

use super::*;
use crate::paint::Writing;
use crate::text::GlyphRun;
use egui::Shape;
use egui_kittest::kittest::NodeT;

/// How much of a line's height is free above and below its letters, in units of their size.
const SPACE_AROUND_LETTERS: f32 = 0.2;

/// A text as it is painted.
pub struct Painted<'a> {
    pub words: &'a str,
    pub size: f32,
    /// The rectangle around its letters, whether they are cut off or not.
    pub rect: Rect,
    pub clip: Rect,
    pub is_elided: bool,
}

impl<S: Shown> Rig<S> {
    pub fn painted_texts(&self) -> Vec<Painted<'_>> {
        let mut texts = Vec::new();
        for clipped in self.shapes() {
            if let Shape::Callback(callback) = &clipped.shape
                && let Some(writing) = Writing::carried_by(callback)
                && let Some(&GlyphRun { size, .. }) = writing.text.runs.first()
            {
                texts.push(Painted {
                    words: &writing.text.words,
                    size,
                    rect: writing.rect().shrink2(vec2(0.0, SPACE_AROUND_LETTERS * size)),
                    clip: clipped.clip_rect,
                    is_elided: writing.text.is_elided,
                });
            }
        }
        texts
    }

    /// Whether the focus has a ring or a bar, all of which can be seen.
    pub fn shows_its_focus(&self) -> bool {
        let Some(focus) = self.nodes().find(|node| node.is_focused()) else { return false };
        let rect = focus.rect();
        let is_field = focus.accesskit_node().is_text_input();
        self.shapes().iter().any(|clipped| {
            let Shape::Rect(mark) = &clipped.shape else { return false };
            let is_ring = mark.stroke.width >= 2.0
                && mark.rect == if is_field { rect } else { rect.expand(2.0) };
            let is_bar =
                mark.rect.center_top().distance(rect.center_bottom() + vec2(0.0, 6.0)) < 0.5;
            (is_ring || is_bar) && clipped.clip_rect.contains_rect(mark.visual_bounding_rect())
        })
    }
}
