//! Paints egui's shapes on the processor, and only where they have changed.
//!
//! The shapes become primitives, which are plain values in pixels. The window is cut into tiles, and a
//! tile is painted again when its list of primitives differs from the last frame's. A tile is always
//! painted whole and by itself, so its pixels can't depend on what else was painted.
//!
//! | For | Add to an [`egui::Painter`] |
//! | --- | --- |
//! | a radial gradient | a [`Glow`] |
//! | a linear gradient | [`egui::Shape::gradient_rect`] |
//! | a blurred rounded rectangle | a filled [`egui::epaint::RectShape`] with a `blur_width` |
//! | text | a `Writing` |
//! | a photo | a `PlacedPhoto` |
//!
//! egui's own images and text, blurred outlines and transforms after tessellation are not
//! supported.

mod blur;
mod brush;
mod glow;
mod glyphs;
mod meshes;
mod photo;
mod primitive;
mod shapes;
#[cfg(test)]
mod tests;
mod tiles;
mod writing;

pub use glow::Glow;
pub(crate) use photo::{DecodedPhotos, PlacedPhoto};
pub use tiles::Area;
pub(crate) use writing::Writing;

use brush::Brush;
use egui::Color32;
use egui::epaint::ClippedShape;
use glyphs::Glyphs;
use primitive::Primitive;
use tiles::Tile;

/// All that one frame shows.
pub struct Frame<'a> {
    /// The window's width in pixels.
    pub width: u16,
    /// The window's height in pixels.
    pub height: u16,
    /// The scale from the shapes' units to pixels.
    pub pixels_per_point: f32,
    /// The opaque colour behind everything.
    pub background: Color32,
    /// The shapes to paint, from back to front.
    pub shapes: &'a [ClippedShape],
}

/// Keeps the latest frame, and knows where it differs from earlier ones.
#[derive(Default)]
pub struct Painter {
    width: u16,
    height: u16,
    background: Color32,
    primitives: Vec<Primitive>,
    tiles: Vec<Tile>,
    glyphs: Glyphs,
    brush: Brush,
    /// A copy of the last painting, kept while the system hands us empty buffers. macOS always
    /// does, and copying is quicker than painting.
    kept: Vec<u32>,
}

impl Painter {
    /// Takes the next frame, and notes which tiles it changes.
    pub fn set_frame(&mut self, frame: &Frame) {
        self.glyphs.tidy();
        let primitives =
            shapes::to_primitives(frame.shapes, frame.pixels_per_point, &mut self.glyphs);
        let mut tiles = tiles::sort_primitives(&primitives, frame.width, frame.height);
        let is_same_ground = self.width == frame.width
            && self.height == frame.height
            && self.background == frame.background;
        if is_same_ground {
            for (new, old) in tiles.iter_mut().zip(&self.tiles) {
                if new.primitives_in(&primitives).eq(old.primitives_in(&self.primitives)) {
                    new.times_painted = old.times_painted;
                }
            }
        }
        self.width = frame.width;
        self.height = frame.height;
        self.background = frame.background;
        self.primitives = primitives;
        self.tiles = tiles;
    }

    /// Whether anything differs from what was last painted.
    pub fn has_changes(&self) -> bool {
        self.tiles.iter().any(|tile| tile.times_painted == 0)
    }

    /// Brings a buffer of `0x00rrggbb` pixels up to date, and returns the areas that differ from
    /// the last painting.
    ///
    /// `age` says what the buffer holds: 1 is the last painting, 2 the one before, and 0 nothing.
    pub fn paint(&mut self, pixels: &mut [u32], age: u8) -> Vec<Area> {
        let mut kept = std::mem::take(&mut self.kept);
        if age > 0 {
            return self.paint_stale_tiles(pixels, age);
        }
        let age = u8::from(kept.len() == pixels.len());
        kept.resize(pixels.len(), 0);
        let changed = self.paint_stale_tiles(&mut kept, age);
        pixels.copy_from_slice(&kept);
        self.kept = kept;
        changed
    }

    fn paint_stale_tiles(&mut self, pixels: &mut [u32], age: u8) -> Vec<Area> {
        let width = usize::from(self.width);
        assert_eq!(pixels.len(), width * usize::from(self.height), "the buffer must fit the frame");
        let mut changed = Vec::new();
        for tile in &mut self.tiles {
            if age == 0 || tile.times_painted < age {
                let primitives = tile.primitives_in(&self.primitives);
                self.brush.paint(tile.area, self.background, primitives);
                self.brush.copy_to(pixels, width, tile.area);
            }
            if tile.times_painted == 0 {
                tiles::add_area(&mut changed, tile.area);
            }
            tile.times_painted = tile.times_painted.saturating_add(1);
        }
        changed
    }
}
