//! The theme in egui's terms.

use afterglow_page::theme::{self, Rgb};
use afterglow_page::{Area, Size};
use egui::{Color32, Context, Rect, SurrenderFocusOn, accesskit, pos2, vec2};

/// Turns off what egui would do unasked. It must come before the first frame.
pub fn install(ctx: &Context) {
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
    });
    // A press beside a field is not a press in it.
    ctx.all_styles_mut(|style| style.interaction.interact_radius = 0.0);
}

/// Zooms to suit the window from the next frame on, and returns the room that a page has now. A
/// window below the least room shows everything smaller.
pub fn fit_to_window(ctx: &Context) -> Size {
    let room = ctx.content_rect().size();
    let window = room * ctx.zoom_factor();
    ctx.set_zoom_factor(theme::zoom_in(Size::new(window.x, window.y)));
    theme::room_in(Size::new(room.x, room.y))
}

/// A colour of the theme.
pub fn colour(Rgb(red, green, blue): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// An area of the page.
pub fn rect(area: Area) -> Rect {
    Rect::from_min_size(pos2(area.left, area.top), vec2(area.width, area.height))
}

/// A rectangle as AccessKit has it.
pub fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.min.x.into(), rect.min.y.into(), rect.max.x.into(), rect.max.y.into())
}
