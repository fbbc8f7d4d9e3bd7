//! Colours and type.

use egui::{Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, Stroke};

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The window's clear colour. No panel is painted over it, which keeps software drawing quick.
pub const BACKGROUND: Color32 = rgb(0x14161f);
pub const PANEL: Color32 = rgb(0x1f2333);
/// A control on a panel.
pub const RAISED: Color32 = rgb(0x2c3148);
pub const HOVERED: Color32 = rgb(0x383f5c);
pub const TEXT: Color32 = rgb(0xf2f3f8);
pub const QUIET: Color32 = rgb(0xa3a9bf);
/// The edge of a field, and the lines of a chart.
pub const EDGE: Color32 = rgb(0x737a96);
pub const ACCENT: Color32 = rgb(0xffd27a);
pub const ACCENT_HOVERED: Color32 = rgb(0xffe0a3);
pub const ALERT: Color32 = rgb(0xff9c85);
/// The frame of a cell that differed.
pub const WRONG: Color32 = rgb(0xd42a2a);
pub const CELL: Color32 = rgb(0xf4efe4);
pub const CHECK: Color32 = rgb(0x2fbf5f);
/// Outlines, and text on anything bright.
pub const INK: Color32 = rgb(0x1b1b1f);

/// Each square dark, and lit.
pub const SQUARES: [(Color32, Color32); 6] = [
    (rgb(0x12644b), rgb(0x4df0b8)),
    (rgb(0x8a3325), rgb(0xff9c85)),
    (rgb(0x776411), rgb(0xffe95e)),
    (rgb(0x1c558f), rgb(0x86ccff)),
    (rgb(0x643f96), rgb(0xd9b3ff)),
    (rgb(0x8a4c0e), rgb(0xffbd66)),
];

/// In the bar's order.
pub const OBJECTS: [Color32; 10] = [
    rgb(0x1b1b1f),
    rgb(0x1f63d6),
    rgb(0x7a35b8),
    rgb(0x7d828c),
    rgb(0xf28a1e),
    rgb(0xd42a2a),
    rgb(0xf7d21e),
    rgb(0xcfa670),
    rgb(0x7a35b8),
    rgb(0xf58cc0),
];

/// The side of a comfortable target.
pub const TARGET: f32 = 44.0;
pub const GAP: f32 = 12.0;
pub const RADIUS: f32 = 12.0;

pub const REGULAR_FONT: &[u8] = include_bytes!("../fonts/AtkinsonHyperlegibleNext-Regular.ttf");
pub const BOLD_FONT: &[u8] = include_bytes!("../fonts/AtkinsonHyperlegibleNext-Bold.ttf");

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Replaces what is left of egui's own look: the text cursor, selections and scroll bars.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, families) in [
        ("regular", REGULAR_FONT, vec![FontFamily::Proportional, FontFamily::Monospace]),
        ("bold", BOLD_FONT, vec![bold()]),
    ] {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
        fonts.families.extend(families.into_iter().map(|family| (family, vec![name.to_owned()])));
    }
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow or shaky press is still a click.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 14.0;
    });
    ctx.all_styles_mut(|style| {
        // A press beside a button is a miss in Simon, so it can't also be a click on the button.
        style.interaction.interact_radius = 0.0;
        // A scroll bar that fades would cost every new screen a few dozen frames.
        style.animation_time = 0.0;
        style.spacing.item_spacing = egui::vec2(GAP, GAP);
        style.spacing.scroll =
            egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::thin() };
        style.spacing.scroll.floating_allocated_width = 0.0;
        style.spacing.scroll.floating_width = 4.0;
        style.visuals.panel_fill = BACKGROUND;
        style.visuals.extreme_bg_color = BACKGROUND;
        style.visuals.selection.bg_fill = HOVERED;
        style.visuals.selection.stroke = Stroke::new(1.0, ACCENT);
        style.visuals.text_cursor.stroke = Stroke::new(2.0, ACCENT);
        // A blinking cursor would draw frames on an idle screen.
        style.visuals.text_cursor.blink = false;
        style.visuals.widgets.inactive.fg_stroke.color = EDGE;
        style.visuals.widgets.inactive.corner_radius = CornerRadius::same(3);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG 2's contrast ratio.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn the_theme_meets_wcag_aa() {
        assert!((contrast(Color32::WHITE, Color32::BLACK) - 21.0).abs() < 0.01);
        let mut text =
            vec![(INK, ACCENT), (INK, ACCENT_HOVERED), (INK, CHECK), (INK, CELL), (INK, TEXT)];
        let mut graphics =
            vec![(EDGE, PANEL), (EDGE, BACKGROUND), (WRONG, CELL), (CELL, PANEL), (CHECK, PANEL)];
        for ground in [BACKGROUND, PANEL, RAISED] {
            text.extend([TEXT, QUIET, ACCENT, ALERT].map(|colour| (colour, ground)));
        }
        text.extend([(TEXT, HOVERED), (ACCENT, HOVERED)]);
        for (dark, lit) in SQUARES {
            text.extend([(TEXT, dark), (INK, lit)]);
            graphics.push((lit, PANEL));
            assert!(contrast(dark, lit) >= 4.0, "{dark:?} and {lit:?}");
        }
        for (pairs, least) in [(text, 4.5), (graphics, 3.0)] {
            pairs.into_iter().for_each(|(a, b)| assert!(contrast(a, b) >= least, "{a:?} on {b:?}"));
        }
    }
}
