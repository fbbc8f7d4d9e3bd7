//! Turns text into primitives. Each glyph is drawn once, and then copied pixel for pixel.

use super::primitive::{Ink, Outline, Primitives, SharedPixels};
use super::writing::Writing;
use crate::text::GlyphRun;
use egui::Color32;
use std::collections::HashMap;
use std::sync::Arc;
use vello_cpu::color::PremulRgba8;
use vello_cpu::kurbo::{Diagonal2, Point, Rect, Vec2};
use vello_cpu::peniko::Color;
use vello_cpu::{Glyph, Pixmap, RenderContext, Resources};

/// A glyph is drawn for this many places within a pixel, which keeps the letters evenly spaced.
const PLACES_IN_A_PIXEL: f64 = 4.0;
/// How far a glyph may reach above its baseline, and to any other side, in units of its size.
const REACH_UP: f32 = 1.6;
const REACH: f32 = 1.0;
/// How much a font that has no bold is thickened, in units of its size.
const THICKENING: f64 = 0.02;
/// Once this many pixels have been drawn, the glyphs that are out of view are forgotten.
const MOST_PIXELS: usize = 500_000;

/// The glyphs that have been drawn.
pub struct Glyphs {
    /// `None` stands for a glyph without ink.
    drawn: HashMap<Key, Option<Drawn>>,
    new_pixels: usize,
    scene: RenderContext,
    resources: Resources,
}

/// All that a glyph's pixels depend on.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// The font's file, and its number in that.
    font: (u64, u32),
    variation: Vec<i16>,
    needs_thickening: bool,
    /// The bits of the font's size in pixels.
    size: u32,
    glyph: u32,
    place_in_pixel: u8,
    colour: Color32,
}

#[derive(Clone)]
struct Drawn {
    picture: SharedPixels,
    /// From the glyph's origin to the picture's top left corner.
    offset: Vec2,
}

impl Default for Glyphs {
    fn default() -> Self {
        let (scene, resources) = (RenderContext::new(1, 1), Resources::new());
        Self { drawn: HashMap::new(), new_pixels: 0, scene, resources }
    }
}

impl Glyphs {
    pub fn add(&mut self, primitives: &mut Primitives, writing: &Writing) {
        for run in &writing.text.runs {
            let size = run.size * primitives.pixels_per_point;
            let near_view = primitives.clip.inflate(4.0 * f64::from(size), 2.0 * f64::from(size));
            for glyph in &run.glyphs {
                let at = primitives.point(writing.origin + egui::vec2(glyph.x, glyph.y));
                if !near_view.contains(at) {
                    continue;
                }
                let x = (at.x * PLACES_IN_A_PIXEL).round() / PLACES_IN_A_PIXEL;
                let key = Key {
                    font: (run.font.data.id(), run.font.index),
                    variation: run.variation.clone(),
                    needs_thickening: run.needs_thickening,
                    size: size.to_bits(),
                    glyph: glyph.id,
                    place_in_pixel: ((x - x.floor()) * PLACES_IN_A_PIXEL) as u8,
                    colour: writing.colour,
                };
                let advance = glyph.advance * primitives.pixels_per_point;
                if let Some(Drawn { picture, offset }) = self.drawn(key, run, advance) {
                    let corner = Point::new(x.floor(), at.y.round()) + offset;
                    let size = (f64::from(picture.0.width()), f64::from(picture.0.height()));
                    let outline = Outline::Rect(Rect::from_origin_size(corner, size));
                    primitives.add(outline, Ink::Glyph { picture, corner });
                }
            }
        }
    }

    /// Forgets the glyphs that no primitive holds, if many have been drawn.
    pub fn tidy(&mut self) {
        if self.new_pixels > MOST_PIXELS {
            self.new_pixels = 0;
            let is_held = |drawn: &Drawn| Arc::strong_count(&drawn.picture.0) > 1;
            self.drawn.retain(|_, drawn| drawn.as_ref().is_some_and(is_held));
        }
    }

    fn drawn(&mut self, key: Key, run: &GlyphRun, advance: f32) -> Option<Drawn> {
        if let Some(known) = self.drawn.get(&key) {
            return known.clone();
        }
        let drawn = self.draw(&key, run, advance);
        self.new_pixels += drawn.as_ref().map_or(1, |drawn| drawn.picture.0.data().len());
        self.drawn.insert(key, drawn.clone());
        drawn
    }

    fn draw(&mut self, key: &Key, run: &GlyphRun, advance: f32) -> Option<Drawn> {
        let size = f32::from_bits(key.size);
        let (left, top) = ((REACH * size).ceil(), (REACH_UP * size).ceil());
        let mut canvas = Pixmap::new((2.0 * left + advance.abs()) as u16, (top + left) as u16);
        self.scene.reset_and_resize(canvas.width(), canvas.height());
        let [red, green, blue, alpha] = key.colour.to_srgba_unmultiplied();
        self.scene.set_paint(Color::from_rgba8(red, green, blue, alpha));
        let x = left + f32::from(key.place_in_pixel) / PLACES_IN_A_PIXEL as f32;
        let mut builder = self.scene.glyph_run(&mut self.resources, &run.font);
        if run.needs_thickening {
            let amount = THICKENING * f64::from(size);
            builder =
                builder.font_embolden(glifo::FontEmbolden::new(Diagonal2::new(amount, amount)));
        }
        let builder = builder.font_size(size).normalized_coords(&run.variation).hint(true);
        builder.fill_glyphs([Glyph { id: key.glyph, x, y: top }].into_iter()).ok()?;
        self.scene.flush();
        self.scene.render(&mut canvas, &mut self.resources);
        let (picture, corner) = inked_part(&canvas)?;
        let offset = corner - Point::new(left.into(), top.into());
        Some(Drawn { picture: SharedPixels(Arc::new(picture)), offset })
    }
}

/// The least rectangle of a canvas that holds all its ink, with its corner. Red and blue change
/// places, as everywhere in the brush.
fn inked_part(canvas: &Pixmap) -> Option<(Pixmap, Point)> {
    let rows = || canvas.data().chunks(canvas.width().max(1).into());
    let is_inked = |pixel: &PremulRgba8| pixel.a > 0;
    let top = rows().position(|row| row.iter().any(is_inked))?;
    let bottom = rows().rposition(|row| row.iter().any(is_inked))?;
    let rows = || rows().take(bottom + 1).skip(top);
    let left = rows().filter_map(|row| row.iter().position(is_inked)).min()?;
    let right = rows().filter_map(|row| row.iter().rposition(is_inked)).max()?;
    let mut part = Pixmap::new((right + 1 - left) as u16, (bottom + 1 - top) as u16);
    for (target, pixel) in part.data_mut().iter_mut().zip(rows().flat_map(|row| &row[left..=right]))
    {
        *target = PremulRgba8 { r: pixel.b, b: pixel.r, ..*pixel };
    }
    Some((part, Point::new(left as f64, top as f64)))
}
