//! Paints the primitives of one tile, with `vello_cpu`.
//!
//! vello writes red first and a window wants blue first, so every colour is given to it with the
//! two exchanged.

use super::blur::Corners;
use super::primitive::{Ink, MITER_LIMIT, Outline, Primitive};
use super::tiles::{Area, TILE_HEIGHT, TILE_WIDTH};
use egui::Color32;
use std::sync::Arc;
use vello_cpu::kurbo::{Affine, Cap, Join, Point, Stroke};
use vello_cpu::peniko::{Color, Fill, Gradient, ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit, Tint,
    TintMode,
};

/// A pixel belongs to a triangle that covers more than this much of it, out of 255.
const HALF_COVERED: u8 = 127;

pub struct Brush {
    scene: RenderContext,
    resources: Resources,
    corners: Corners,
    tile: Pixmap,
}

impl Default for Brush {
    fn default() -> Self {
        Self {
            scene: RenderContext::new(TILE_WIDTH, TILE_HEIGHT),
            resources: Resources::new(),
            corners: Corners::default(),
            tile: Pixmap::new(TILE_WIDTH, TILE_HEIGHT),
        }
    }
}

impl Brush {
    /// Paints a tile, and keeps it for [`Self::copy_to`].
    pub fn paint<'a>(
        &mut self,
        area: Area,
        background: Color32,
        primitives: impl Iterator<Item = &'a Primitive>,
    ) {
        let area = area.to_rect();
        self.scene.set_transform(Affine::translate(-area.origin().to_vec2()));
        self.scene.set_fill_rule(Fill::EvenOdd);
        for primitive in primitives {
            let needs_clip = !primitive.clip.contains_rect(primitive.bounds.intersect(area));
            if needs_clip {
                self.scene.push_clip_rect(&primitive.clip);
            }
            self.set_ink(&primitive.ink);
            self.draw(&primitive.outline);
            if needs_clip {
                self.scene.pop_clip();
            }
        }
        self.scene.flush();
        let target_init = TargetInit::Clear(blue_first(background));
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.scene.render_with(&mut self.tile, &mut self.resources, settings);
        self.scene.reset();
    }

    /// Copies the tile to its place in a window that is `width` pixels wide.
    pub fn copy_to(&self, window: &mut [u32], width: usize, area: Area) {
        const WITHOUT_ALPHA: u32 = 0x00ff_ffff;
        let (pixels, _) = self.tile.data_as_u8_slice().as_chunks();
        let rows = pixels.chunks(TILE_WIDTH.into()).take(area.height.into());
        for (y, row) in rows.enumerate() {
            let start = (usize::from(area.top) + y) * width + usize::from(area.left);
            for (target, pixel) in window[start..][..area.width.into()].iter_mut().zip(row) {
                *target = u32::from_le_bytes(*pixel) & WITHOUT_ALPHA;
            }
        }
    }

    fn set_ink(&mut self, ink: &Ink) {
        let scene = &mut self.scene;
        scene.reset_paint_transform();
        scene.reset_tint();
        match *ink {
            Ink::Solid(colour) => scene.set_paint(blue_first(colour)),
            Ink::Linear { from, to, colours } => {
                scene.set_paint(Gradient::new_linear(from, to).with_stops(colours.map(blue_first)));
            }
            Ink::Radial { placement, colour } => {
                let stops = [blue_first(colour), blue_first(colour).with_alpha(0.0)];
                scene.set_paint(Gradient::new_radial(Point::ZERO, 1.0).with_stops(stops));
                scene.set_paint_transform(placement);
            }
            Ink::Blur { corner, placement, tint } => {
                set_picture(scene, self.corners.picture(corner), placement);
                scene.set_tint(Some(Tint { color: blue_first(tint), mode: TintMode::Multiply }));
            }
            Ink::Photo { ref picture, placement } => {
                let sampler = ImageSampler::new().with_quality(ImageQuality::Medium);
                scene.set_paint(Image {
                    image: ImageSource::Pixmap(Arc::clone(&picture.0)),
                    sampler,
                });
                scene.set_paint_transform(placement);
            }
            Ink::Glyph { ref picture, corner } => {
                set_picture(scene, Arc::clone(&picture.0), Affine::translate(corner.to_vec2()));
            }
        }
    }

    fn draw(&mut self, outline: &Outline) {
        let scene = &mut self.scene;
        match outline {
            Outline::Rect(rect) => scene.fill_rect(rect),
            Outline::Filled(path) => scene.fill_path(path),
            Outline::Line { path, width } => {
                let stroke = Stroke::new(*width).with_caps(Cap::Butt).with_join(Join::Miter);
                scene.set_stroke(stroke.with_miter_limit(MITER_LIMIT));
                scene.stroke_path(path);
            }
            Outline::Triangle(path) => {
                scene.set_aliasing_threshold(Some(HALF_COVERED));
                scene.fill_path(path);
                scene.set_aliasing_threshold(None);
            }
        }
    }
}

/// Paints with a picture, pixel for pixel. Beyond its edges, its last pixels repeat.
fn set_picture(scene: &mut RenderContext, picture: Arc<Pixmap>, placement: Affine) {
    let sampler = ImageSampler::new().with_quality(ImageQuality::Low);
    scene.set_paint(Image { image: ImageSource::Pixmap(picture), sampler });
    scene.set_paint_transform(placement);
}

fn blue_first(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::from_rgba8(blue, green, red, alpha)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Without its `std` feature, vello would silently use only what every processor has.
    #[test]
    #[cfg(target_arch = "x86_64")]
    fn the_processors_vector_instructions_are_used() {
        let level = Brush::default().scene.render_settings().level;
        let has_avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
        assert_eq!(level.as_avx2().is_some(), has_avx2, "{level:?}");
    }
}
