//! Paints blocks, and describes them to a screen reader.

mod field;
mod more_sign;
mod motion;
mod picture;
mod tree;

pub use motion::FRAME;

use super::block::{Block, Ground, Look, Meaning, Usage};
use super::editor::Editor;
use super::map::Map;
use super::style;
use crate::paint::{Glow, Writing};
use afterglow_page::theme::{GLOW_STRENGTH, RADIUS};
use afterglow_page::{Event, FocusMark, Id, Millis, View};
use egui::{Align, Align2, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use std::collections::HashMap;
use std::sync::Arc;

/// The focus ring's distance from what it surrounds, and its width.
const RING_GAP: f32 = 2.0;
const RING_WIDTH: f32 = 2.5;
/// The focus bar's distance from its tile, and its height.
const BAR_GAP: f32 = 6.0;
const BAR_HEIGHT: f32 = 4.0;
/// How far letters may reach out of their lines. A stack of accents is cut off there.
const OVERHANG: f32 = 4.0;
/// A panel's glow is an ellipse around the middle of its start, with these shares of its size.
const GLOW_RADII: Vec2 = vec2(0.6, 1.6);

/// One frame's drawing.
pub struct Drawing<'a> {
    pub view: &'a View,
    pub map: &'a Map,
    /// The key of what has the focus.
    pub focus: Option<&'a str>,
    /// The key of what is under the mouse or a finger.
    pub hovered: Option<&'a str>,
    pub has_tree: bool,
    pub editors: &'a mut HashMap<Id, Editor>,
    /// What was typed in this frame.
    pub edits: Vec<Event>,
    /// When something that moves needs to be drawn again.
    pub next_frame: Option<Millis>,
}

impl Drawing<'_> {
    /// Draws the whole page.
    pub fn page(&mut self, ui: &mut Ui, page: &Block) {
        ui.set_clip_rect(ui.ctx().content_rect());
        self.block(ui, page, Vec2::ZERO);
        if let Some(fade) = self.view.page.fade {
            self.fade(ui.painter(), fade);
        }
    }

    fn block(&mut self, ui: &mut Ui, block: &Block, origin: Vec2) {
        let rect = block.rect.translate(origin);
        let mut group = None;
        if let Some(meaning) = block.meaning.as_ref().filter(|_| self.has_tree) {
            group = self.describe(ui, meaning, rect);
        }
        let ui = group.as_mut().unwrap_or(ui);
        if let Look::Editor(field, font_size) = block.look {
            return self.field(ui, field, font_size, rect);
        } else if let Look::Scroller { id, .. } = block.look {
            return self.scroller(ui, block, id, rect);
        }
        self.look(ui.painter(), block, rect);
        for child in &block.children {
            self.block(ui, child, rect.min.to_vec2());
        }
        if let Some(meaning) = &block.meaning
            && self.view.shows_focus
            && self.focus == Some(meaning.id)
        {
            self.mark_focus(ui.painter(), &block.look, meaning, rect);
        }
    }

    fn scroller(&mut self, ui: &mut Ui, block: &Block, id: &str, rect: Rect) {
        let Some(scroller) = self.map.scrollers.iter().find(|scroller| scroller.id == id) else {
            return;
        };
        let whole = ui.clip_rect();
        ui.shrink_clip_rect(scroller.viewport);
        let origin = rect.min.to_vec2() - vec2(0.0, scroller.offset());
        for child in &block.children {
            self.block(ui, child, origin);
        }
        if origin.y + more_sign::end_of_contents(block) > scroller.viewport.bottom() {
            more_sign::paint(ui.painter(), self.view.palette, scroller.viewport);
        }
        ui.set_clip_rect(whole);
        let thumb = scroller.thumb();
        ui.painter().rect_filled(thumb, thumb.width() / 2.0, style::colour(self.view.palette.edge));
    }

    fn look(&mut self, painter: &Painter, block: &Block, rect: Rect) {
        let palette = self.view.palette;
        match &block.look {
            Look::Ground(ground) => {
                let id = block.meaning.as_ref().map(|meaning| meaning.id);
                self.ground(painter, ground, rect, id.is_some() && id == self.hovered);
            }
            Look::Text { text, align, colour } => {
                let place =
                    Align2([*align, Align::Center]).align_size_within_rect(text.rect.size(), rect);
                let writing = Writing::at(place.min, Arc::clone(text), style::colour(*colour));
                painter.with_clip_rect(rect.expand(OVERHANG)).add(writing);
            }
            Look::Picture(own) => picture::paint(painter, palette, own, rect),
            Look::Tile(tile) => {
                let moved = rect.scale_from_center2(self.stretch(tile));
                picture::paint(painter, palette, &tile.picture, moved);
            }
            Look::Celebration(score) => self.celebrate(painter, score, rect.center()),
            Look::Nothing | Look::Editor(..) | Look::Scroller { .. } => {}
        }
    }

    fn ground(&self, painter: &Painter, ground: &Ground, rect: Rect, is_hovered: bool) {
        let fill = if is_hovered { ground.hovered } else { ground.fill };
        painter.rect_filled(rect, ground.radius, style::colour(fill));
        if ground.glows {
            painter.add(Glow {
                rect,
                corner_radius: ground.radius,
                centre: vec2(0.0, 0.5),
                radii: GLOW_RADII,
                colour: style::colour(self.view.palette.bright).gamma_multiply(GLOW_STRENGTH),
            });
        }
        if let Some(outline) = ground.outline {
            let stroke = Stroke::new(2.0, style::colour(outline));
            painter.rect_stroke(rect, ground.radius, stroke, StrokeKind::Inside);
        }
    }

    fn mark_focus(&self, painter: &Painter, look: &Look, meaning: &Meaning, rect: Rect) {
        let palette = self.view.palette;
        let (radius, colour) = match look {
            // A frame around a board could be taken for a flash, and one around a text for a field.
            _ if meaning.usage == Usage::Read => return,
            Look::Tile(tile) if tile.focus_mark == FocusMark::Bar => {
                let centre = pos2(rect.center().x, rect.bottom() + BAR_GAP + BAR_HEIGHT / 2.0);
                let bar = Rect::from_center_size(centre, vec2(rect.width() / 2.0, BAR_HEIGHT));
                painter.rect_filled(bar, BAR_HEIGHT / 2.0, style::colour(palette.bright));
                return;
            }
            Look::Tile(_) => {
                let dark = Stroke::new(RING_GAP, style::colour(palette.on_bright));
                painter.rect_stroke(rect, RADIUS, dark, StrokeKind::Outside);
                (RADIUS, palette.bright)
            }
            Look::Ground(ground) => (ground.radius, palette.text),
            _ => (RADIUS, palette.text),
        };
        let stroke = Stroke::new(RING_WIDTH, style::colour(colour));
        painter.rect_stroke(rect.expand(RING_GAP), radius + RING_GAP, stroke, StrokeKind::Outside);
    }
}
