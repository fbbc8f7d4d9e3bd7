//! The painter, judged by its pixels.

mod changes;
mod looks;

use super::*;
use crate::text::{Setting, Typesetter};
use egui::epaint::RectShape;
use egui::{Context, Direction, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

/// The test window is more than one tile each way, and no multiple of a tile.
const WIDTH: u16 = 300;
const HEIGHT: u16 = 140;
const GROUND: Color32 = Color32::from_rgb(0x10, 0x20, 0x30);
const ORANGE: Color32 = Color32::from_rgb(0xff, 0x80, 0x00);

/// egui and a painter, as the window joins them.
struct Easel {
    ctx: Context,
    painter: Painter,
    scale: f32,
}

struct Picture(Vec<u32>);

impl Easel {
    fn new() -> Self {
        let ctx = Context::default();
        crate::show::install(&ctx);
        Self { ctx, painter: Painter::default(), scale: 1.0 }
    }

    fn draw(&mut self, draw: impl Fn(&egui::Painter)) {
        let mut input = egui::RawInput::default();
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(self.scale);
        let mut output = self.ctx.run_ui(input, |ui| draw(ui.painter()));
        output.textures_delta.clear();
        self.painter.set_frame(&Frame {
            width: WIDTH,
            height: HEIGHT,
            pixels_per_point: output.pixels_per_point,
            background: GROUND,
            shapes: &output.shapes,
        });
    }

    fn picture(&mut self, draw: impl Fn(&egui::Painter)) -> Picture {
        self.draw(draw);
        let mut picture = Picture::blank();
        self.painter.paint(&mut picture.0, 0);
        picture
    }
}

impl Picture {
    fn blank() -> Self {
        Self(vec![0xdead_beef; usize::from(WIDTH) * usize::from(HEIGHT)])
    }

    fn at(&self, x: usize, y: usize) -> u32 {
        self.0[y * usize::from(WIDTH) + x]
    }

    fn red(&self, x: usize, y: usize) -> u32 {
        self.at(x, y) >> 16
    }
}

fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(pos2(left, top), vec2(width, height))
}

fn write(painter: &egui::Painter, at: Pos2, text: &str, size: f32, colour: Color32) {
    let text = Typesetter::of(painter.ctx()).lock().set(Setting::line(text, size, false));
    painter.add(Writing::at(at, text, colour));
}

fn glow(rect: Rect, colour: Color32) -> Glow {
    Glow { rect, corner_radius: 8.0, centre: vec2(0.5, 0.5), radii: vec2(0.5, 0.5), colour }
}
