//! Draws only what has changed, where OpenGL runs in software.
//!
//! egui paints the whole window in every frame. A graphics card doesn't notice, but without one
//! that is most of the time from a press to its light. So the picture is kept in a framebuffer of
//! our own, in which only the changed part is painted, and is copied to the window from there.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use afterglow_ui::BACKGROUND;
use eframe::egui::epaint::ClippedShape;
use eframe::egui::{FullOutput, PaintCallback, Rect, Shape};
use eframe::egui_glow::CallbackFn;
use eframe::glow::{self, HasContext};
use std::sync::Arc;

/// More than the smoothing of an edge adds to a shape's bounds, in points.
const MARGIN: f32 = 2.0;

/// From the extension `GL_MESA_framebuffer_flip_y`.
const FLIP_Y_MESA: u32 = 0x8bbb;

pub struct Retained {
    framebuffer: glow::Framebuffer,
    pixels: glow::Texture,
    /// What the framebuffer shows: the window's points, the pixels to a point, and the shapes.
    shown: (Rect, f32, Vec<ClippedShape>),
}

impl Retained {
    /// `None` unless the renderer is Mesa's software one, and recent enough.
    pub fn new(creation: &eframe::CreationContext) -> Option<Self> {
        let gl = creation.gl.as_deref()?;
        // SAFETY: eframe's context is current while the app is created, and the function
        // that glow lacks is part of OpenGL 4.3, with this signature.
        unsafe {
            if !gl.get_parameter_string(glow::RENDERER).contains("llvmpipe")
                || (gl.version().major, gl.version().minor) < (4, 3)
                || !gl.supported_extensions().contains("GL_MESA_framebuffer_flip_y")
            {
                return None;
            }
            let address = creation.get_proc_address.as_ref()?(c"glFramebufferParameteri");
            let set_parameter: Option<extern "system" fn(u32, u32, i32)> =
                std::mem::transmute(address);
            let framebuffer = gl.create_framebuffer().ok()?;
            // In the window's own order of rows, for the same reason as the order of bytes below.
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            set_parameter.inspect(|set| set(glow::FRAMEBUFFER, FLIP_Y_MESA, 1));
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            Some(Self {
                framebuffer,
                pixels: gl.create_texture().ok()?,
                shown: (Rect::NOTHING, 0.0, Vec::new()),
            })
        }
    }

    /// The last frame may not have been painted, so the next is painted whole.
    pub fn forget(&mut self) {
        self.shown.0 = Rect::NOTHING;
    }

    /// Cuts a frame down to what differs from the last.
    pub fn reduce(&mut self, window: Rect, output: &mut FullOutput) {
        let (old_window, old_density, old_shapes) = std::mem::replace(
            &mut self.shown,
            (window, output.pixels_per_point, output.shapes.clone()),
        );
        let is_new = (old_window, old_density) != (window, output.pixels_per_point);
        let changed = if is_new {
            window
        } else {
            changed_area(&old_shapes, &output.shapes).intersect(window)
        };
        output
            .shapes
            .iter_mut()
            .for_each(|shape| shape.clip_rect = shape.clip_rect.intersect(changed));

        let (framebuffer, pixels) = (self.framebuffer, self.pixels);
        let [red, green, blue, alpha] = BACKGROUND.to_normalized_gamma_f32();
        // SAFETY, for all three: the painter calls them with its context current, both objects
        // belong to that context and are never deleted, and no call takes a pointer.
        let begin = step(window, move |gl, [width, height]| unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            if is_new {
                // In the window's own order of bytes, so that showing it is a plain copy.
                let (format, empty) = (glow::BGRA, glow::PixelUnpackData::Slice(None));
                gl.bind_texture(glow::TEXTURE_2D, Some(pixels));
                gl.tex_image_2d(
                    glow::TEXTURE_2D,
                    0,
                    glow::RGBA as i32,
                    width,
                    height,
                    0,
                    format,
                    glow::UNSIGNED_BYTE,
                    empty,
                );
                gl.framebuffer_texture_2d(
                    glow::FRAMEBUFFER,
                    glow::COLOR_ATTACHMENT0,
                    glow::TEXTURE_2D,
                    Some(pixels),
                    0,
                );
            }
        });
        let erase = step(changed, move |gl, _| unsafe {
            gl.clear_color(red, green, blue, alpha);
            gl.clear(glow::COLOR_BUFFER_BIT);
        });
        let show = step(window, |gl, [width, height]| unsafe {
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, None);
            gl.disable(glow::SCISSOR_TEST);
            gl.blit_framebuffer(
                0,
                0,
                width,
                height,
                0,
                0,
                width,
                height,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        });
        output.shapes.splice(0..0, [begin, erase]);
        output.shapes.push(show);
    }
}

/// Runs among the shapes, with the scissor set to `area`; not at all if that is empty.
fn step(
    area: Rect,
    run: impl Fn(&glow::Context, [i32; 2]) + Send + Sync + 'static,
) -> ClippedShape {
    let callback = CallbackFn::new(move |info, painter| {
        run(painter.gl(), info.screen_size_px.map(|side| side as i32))
    });
    ClippedShape::new(
        area,
        Shape::Callback(PaintCallback { rect: area, callback: Arc::new(callback) }),
    )
}

/// The bounds of all that is not in both frames, in the same order.
fn changed_area(mut old: &[ClippedShape], new: &[ClippedShape]) -> Rect {
    let mut changed = Vec::new();
    for shape in new {
        match old.iter().position(|earlier| earlier == shape) {
            Some(place) => {
                changed.extend(&old[..place]);
                old = &old[place + 1..];
            }
            None => changed.push(shape),
        }
    }
    let bounds = changed
        .into_iter()
        .chain(old)
        .map(|shape| shape.shape.visual_bounding_rect().expand(MARGIN));
    bounds.filter(Rect::is_positive).fold(Rect::NOTHING, Rect::union)
}

#[cfg(test)]
mod tests {
    use super::*;
    use eframe::egui::{Color32, pos2, vec2};

    #[test]
    fn what_came_went_or_changed_places_is_painted_again() {
        let rect = |left: f32| Rect::from_min_size(pos2(left, 0.0), vec2(10.0, 10.0));
        let frame = |lefts: &[f32]| {
            Vec::from_iter(lefts.iter().map(|&left| {
                ClippedShape::new(
                    Rect::EVERYTHING,
                    Shape::rect_filled(rect(left), 0.0, Color32::RED),
                )
            }))
        };
        let old = frame(&[0.0, 50.0, 100.0]);
        assert_eq!(changed_area(&old, &old), Rect::NOTHING);
        for (new, changed) in [
            (&[0.0, 100.0][..], 50.0),
            (&[0.0, 50.0], 100.0),
            (&[0.0, 20.0, 50.0, 100.0], 20.0),
            (&[50.0, 0.0, 100.0], 0.0),
        ] {
            assert_eq!(changed_area(&old, &frame(new)), rect(changed).expand(MARGIN));
        }
    }
}
