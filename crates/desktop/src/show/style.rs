//! The theme in egui's terms.

use afterglow_page::theme::{self, Palette, Rgb};
use afterglow_page::{Area, Size, TextStyle};
use egui::style::ScrollStyle;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Rect, Stroke,
    SurrenderFocusOn, Ui, pos2, vec2,
};

const REGULAR: &[u8] = include_bytes!("../../../page/fonts/AtkinsonHyperlegibleNext-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../../page/fonts/AtkinsonHyperlegibleNext-Bold.ttf");
const EMOJI: &[u8] = include_bytes!("../../../page/fonts/Twemoji-decks.ttf");

/// Gives a context our typeface, and turns off what egui would do unasked. It must come before the
/// first frame.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("regular".to_owned(), FontData::from_static(REGULAR).into());
    fonts.font_data.insert("bold".to_owned(), FontData::from_static(BOLD).into());
    fonts.font_data.insert("emoji".to_owned(), FontData::from_static(EMOJI).into());
    for (family, name) in [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (bold_family(), "bold"),
    ] {
        fonts.families.insert(family, vec![name.to_owned(), "emoji".to_owned()]);
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
    });
    ctx.all_styles_mut(|style| {
        // A press beside a field is not a press in it.
        style.interaction.interact_radius = 0.0;
        // A fading scroll bar or a blinking cursor would draw frames on an idle screen.
        style.animation_time = 0.0;
        style.visuals.text_cursor.blink = false;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.spacing.scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::thin() };
    });
}

/// Colours what egui paints by itself in a field: the cursor, the selection and the scroll bar.
pub fn colour_editor(ui: &mut Ui, palette: &Palette) {
    let visuals = ui.visuals_mut();
    visuals.extreme_bg_color = colour(palette.background);
    visuals.selection.bg_fill = colour(palette.bright);
    visuals.selection.stroke = Stroke::new(1.0, colour(palette.on_bright));
    visuals.text_cursor.stroke = Stroke::new(2.0, colour(palette.accent));
    visuals.widgets.inactive.fg_stroke.color = colour(palette.edge);
    visuals.widgets.hovered.fg_stroke.color = colour(palette.quiet);
    visuals.widgets.active.fg_stroke.color = colour(palette.quiet);
}

/// Zooms to suit the window from the next frame on, and returns the room that a page has now. A
/// window below the least room shows everything smaller.
pub fn fit_to_window(ctx: &Context) -> Size {
    let room = ctx.content_rect().size();
    let window = room * ctx.zoom_factor();
    ctx.set_zoom_factor(theme::zoom_in(Size::new(window.x, window.y)));
    theme::room_in(Size::new(room.x, room.y))
}

/// Our typeface at this size.
pub fn font(size: f32, is_bold: bool) -> FontId {
    FontId::new(size, if is_bold { bold_family() } else { FontFamily::Proportional })
}

/// How wide a line is in bold, in units of the font's size. A frame must have begun.
pub fn text_width(ctx: &Context, text: &str) -> f32 {
    // Every size puts its glyphs into the atlas, so this is one that buttons use too.
    let size = theme::font_size(TextStyle::Strong, 1.0);
    let galley = ctx
        .fonts_mut(|fonts| fonts.layout_no_wrap(text.to_owned(), font(size, true), Color32::WHITE));
    galley.size().x / size
}

/// How many lines a text takes in bold, and its longest word, in units of the font's size.
pub fn wrap_text(ctx: &Context, text: &str, _: Option<&str>, width: f32) -> (usize, f32) {
    let size = theme::font_size(TextStyle::Strong, 1.0);
    let galley = ctx.fonts_mut(|fonts| {
        fonts.layout(text.to_owned(), font(size, true), Color32::WHITE, width * size)
    });
    (galley.rows.len(), text.split(' ').map(|word| text_width(ctx, word)).fold(0.0, f32::max))
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// A colour of the theme.
pub fn colour(Rgb(red, green, blue): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// An area of the page.
pub fn rect(area: Area) -> Rect {
    Rect::from_min_size(pos2(area.left, area.top), vec2(area.width, area.height))
}
