//! Frames on a WebGL canvas.

use crate::host::{self, History, Speaker};
use crate::input::Input;
use crate::platform::Browser;
use crate::tree::{self, Element};
use afterglow_app::{App, Launch};
use afterglow_ui::{Afterglow, BACKGROUND, Start};
use egui::{
    ColorImage, CursorIcon, GlyphRasterizerRequest, OutputCommand, Pos2, RasterizedGlyph, Rect,
    ViewportId, vec2,
};
use egui_glow::{Painter, glow};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The running program.
#[wasm_bindgen]
pub struct Page {
    afterglow: Afterglow,
    ctx: egui::Context,
    painter: Painter,
}

/// What the page does after a frame. `page/screen.js` has the same type.
#[derive(Serialize)]
struct Frame {
    /// When the game must be woken, on the clock of `performance.now()`.
    wake_at: Option<u64>,
    /// In how many milliseconds the screen wants to be drawn again.
    redraw_in: Option<u32>,
    points_at_control: bool,
    copied: Option<String>,
    language: &'static str,
    focus: String,
    elements: Vec<Element>,
}

#[wasm_bindgen]
impl Page {
    /// `gl` is a WebGL 2 or WebGL 1 context, and `wake` asks for a frame.
    #[wasm_bindgen(constructor)]
    pub fn new(
        gl: JsValue,
        history: History,
        speaker: Speaker,
        wake: js_sys::Function,
    ) -> Result<Self, String> {
        let gl = match gl.dyn_into() {
            Ok(gl) => glow::Context::from_webgl2_context(gl),
            Err(gl) => glow::Context::from_webgl1_context(gl.unchecked_into()),
        };
        let painter =
            Painter::new(gl.into(), "", None, false).map_err(|error| error.to_string())?;
        let ctx = egui::Context::default();
        Afterglow::install(&ctx);
        // The build cuts the code for hinting, which a browser's dense screens hardly need.
        ctx.all_styles_mut(|style| style.visuals.text_options.font_hinting = false);
        ctx.enable_accesskit();
        ctx.add_glyph_rasterizer(egui::GlyphRasterizer::new("system", system_glyph));
        let app = App::new(Box::new(Browser::new(history, speaker, wake)), Launch::default());
        Ok(Self { afterglow: Afterglow::new(app, Start::Menu, false), ctx, painter })
    }

    /// Opens the challenge in a link's fragment.
    pub fn open(&mut self, fragment: String) {
        self.afterglow.open(Start::Code(fragment));
    }

    /// The tab can't be seen.
    pub fn hidden(&mut self) {
        self.afterglow.hidden();
    }

    /// Draws on a canvas of this many pixels, `density` of them to a CSS pixel. Returns JSON.
    pub fn frame(&mut self, input: &mut Input, width: u32, height: u32, density: f32) -> String {
        let zoom = self.ctx.zoom_factor();
        let mut raw = egui::RawInput {
            screen_rect: Some(Rect::from_min_size(
                Pos2::ZERO,
                vec2(width as f32, height as f32) / (density * zoom),
            )),
            max_texture_side: Some(self.painter.max_texture_side()),
            time: Some(host::now() / 1000.0),
            events: input.take(zoom),
            ..Default::default()
        };
        raw.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(density);
        let mut output = self.ctx.run_ui(raw, |ui| self.afterglow.frame(ui));
        let primitives = self.ctx.tessellate(output.shapes, output.pixels_per_point);
        self.painter.clear([width, height], BACKGROUND.to_normalized_gamma_f32());
        self.painter.paint_and_update_textures(
            [width, height],
            output.pixels_per_point,
            &primitives,
            &mut output.textures_delta,
        );

        let platform = output.platform_output;
        let update = platform.accesskit_update.as_ref();
        let frame = Frame {
            wake_at: self.afterglow.app().next_wake(),
            redraw_in: output
                .viewport_output
                .get(&ViewportId::ROOT)
                .and_then(|root| root.repaint_delay.as_millis().try_into().ok()),
            points_at_control: platform.cursor_icon == CursorIcon::PointingHand,
            language: self.afterglow.language(),
            focus: update.map(|update| update.focus.0.to_string()).unwrap_or_default(),
            elements: update
                .map(|update| tree::elements(update, output.pixels_per_point / density))
                .unwrap_or_default(),
            copied: platform.commands.into_iter().find_map(|command| {
                if let OutputCommand::CopyText(text) = command { Some(text) } else { None }
            }),
        };
        serde_json::to_string(&frame).expect("a frame holds only plain values")
    }
}

/// For names in scripts that our typeface lacks.
fn system_glyph(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    let glyph = host::draw_glyph(request.cluster, request.font_size_px)?;
    let pixels = glyph.pixels();
    let bitmap = egui::GlyphBitmap {
        is_color: pixels
            .chunks(4)
            .any(|pixel| pixel[3] > 0 && pixel[..3].iter().any(|&channel| channel < 200)),
        image: ColorImage::from_rgba_unmultiplied(
            [glyph.width(), pixels.len() / 4 / glyph.width()],
            &pixels,
        ),
        offset_px: vec2(glyph.left(), glyph.top()),
    };
    Some(RasterizedGlyph { bitmap, advance_px: glyph.advance() })
}
