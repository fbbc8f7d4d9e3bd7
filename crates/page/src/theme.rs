//! Colours, type and spacing, which both shells take from here.

use crate::{Area, Size, TextStyle, Tone};

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// The colour that is written `#rrggbb`.
    pub const fn hex(hex: u32) -> Self {
        Self((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
    }

    /// WCAG 2's contrast ratio with another colour, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        const FLARE: f32 = 0.05;
        let (own, other) = (self.luminance() + FLARE, other.luminance() + FLARE);
        own.max(other) / own.min(other)
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| {
            let value = f32::from(channel) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * linear(self.0) + 0.7152 * linear(self.1) + 0.0722 * linear(self.2)
    }
}

/// A colour in a picture: one of the palette's, or one that belongs to the thing drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// The colour of the window.
    Background,
    /// The colour of a card.
    Panel,
    /// The colour of a button, and of a chart's grid.
    Raised,
    /// The colour of a faint line that must still be seen.
    Edge,
    /// The colour of the bright button's text.
    OnBright,
    /// The colour of text in this tone.
    Tone(Tone),
    /// A colour that no palette and no forced colours change, such as a square's.
    Own(Rgb),
}

impl Colour {
    /// The colour of ordinary text.
    pub const TEXT: Self = Self::Tone(Tone::Plain);
    /// The colour of quiet text.
    pub const QUIET: Self = Self::Tone(Tone::Quiet);
    /// The colour of what matters most.
    pub const ACCENT: Self = Self::Tone(Tone::Accent);
}

/// The colour of each role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The window, and the inside of a field.
    pub background: Rgb,
    /// Cards and entries.
    pub panel: Rgb,
    /// Buttons, an entry on a card or under the pointer, and a meter's track.
    pub raised: Rgb,
    /// A button under the pointer.
    pub hovered: Rgb,
    /// The edge of a field or a notice.
    pub edge: Rgb,
    /// Ordinary text, and the focus ring of a control.
    pub text: Rgb,
    /// Quiet text.
    pub quiet: Rgb,
    /// Text that matters most, a meter's bar, and the text and outline of what is chosen.
    pub accent: Rgb,
    /// What went well.
    pub right: Rgb,
    /// What went wrong.
    pub wrong: Rgb,
    /// The bright button, and the glow.
    pub bright: Rgb,
    /// The bright button under the pointer.
    pub bright_hovered: Rgb,
    /// The bright button's text.
    pub on_bright: Rgb,
}

/// The palette of light text on a dark ground.
pub const DARK: Palette = Palette {
    background: Rgb::hex(0x14161f),
    panel: Rgb::hex(0x1f2333),
    raised: Rgb::hex(0x2c3148),
    hovered: Rgb::hex(0x383f5c),
    edge: Rgb::hex(0x737a96),
    text: Rgb::hex(0xf2f3f8),
    quiet: Rgb::hex(0xa3a9bf),
    accent: Rgb::hex(0xffd27a),
    right: Rgb::hex(0x4df0b8),
    wrong: Rgb::hex(0xff9c85),
    bright: Rgb::hex(0xffd27a),
    bright_hovered: Rgb::hex(0xffe0a3),
    on_bright: Rgb::hex(0x1b1b1f),
};

/// The palette of dark text on a light ground.
pub const LIGHT: Palette = Palette {
    background: Rgb::hex(0xf6f3ec),
    panel: Rgb::hex(0xffffff),
    raised: Rgb::hex(0xe9e4d8),
    hovered: Rgb::hex(0xe2dccc),
    edge: Rgb::hex(0x7c8094),
    text: Rgb::hex(0x1b1d29),
    quiet: Rgb::hex(0x565b70),
    accent: Rgb::hex(0x8a5300),
    right: Rgb::hex(0x0b6e4f),
    wrong: Rgb::hex(0xb02a1a),
    ..DARK
};

impl Palette {
    /// The red, green and blue that this palette gives a colour.
    pub fn rgb(&self, colour: Colour) -> Rgb {
        match colour {
            Colour::Background => self.background,
            Colour::Panel => self.panel,
            Colour::Raised => self.raised,
            Colour::Edge => self.edge,
            Colour::OnBright => self.on_bright,
            Colour::Tone(Tone::Plain) => self.text,
            Colour::Tone(Tone::Quiet) => self.quiet,
            Colour::Tone(Tone::Accent) => self.accent,
            Colour::Tone(Tone::Right) => self.right,
            Colour::Tone(Tone::Wrong) => self.wrong,
            Colour::Own(rgb) => rgb,
        }
    }
}

/// The window's usual size.
pub const USUAL_ROOM: Size = Size::new(880.0, 600.0);
/// The least room that a board needs with its controls under it.
pub const LEAST_UPRIGHT_ROOM: Size = Size::new(320.0, 480.0);
/// The least room that a board needs with its controls beside it.
const LEAST_WIDE_ROOM: Size = Size::new(480.0, 260.0);
/// A window that is larger than one of these both ways shows everything larger.
const LARGEST_PLAIN_WINDOWS: [Size; 2] = [Size::new(800.0, 600.0), Size::new(480.0, 720.0)];
/// The step by which the zoom changes, since every new size redraws all the glyphs.
const ZOOM_STEP: f32 = 0.125;
/// The least height of a picture that fills what is spare.
pub const LEAST_FILLING_PICTURE: f32 = 48.0;
/// The side of a text's or a button's sign, as a multiple of the font's size.
pub const SIGN: f32 = 1.1;
/// The least side of a control.
pub const TARGET: f32 = 44.0;
/// The gap between the parts of a column.
pub const GAP: f32 = 12.0;
/// The gap between the buttons of a row, between columns in a narrow room, and between a panel's
/// parts.
pub const SMALL_GAP: f32 = 8.0;
/// The gap between the parts of a close group.
pub const CLOSE_GAP: f32 = 2.0;
/// The height of the sign that more follows. Wherever something scrolls and is cut off at its foot,
/// it fades out over this height, behind an arrow that points down.
pub const MORE_SIGN: f32 = 24.0;
/// The radius of a control's corners.
pub const RADIUS: f32 = 12.0;
/// The radius of a card's or an entry's corners.
pub const CARD_RADIUS: f32 = 18.0;
/// The opacity of a glow at its heart.
pub const GLOW_STRENGTH: f32 = 0.16;
/// The size below which no text ever shrinks.
pub const SMALLEST_FONT: f32 = 14.0;
/// The height of a line of text, as a share of the font's size. It is the typeface's own.
pub const LINE_HEIGHT: f32 = 1.3;
/// The distance from one line of a card's words to the next, in units of the font's size.
pub const LETTERING_LINE_HEIGHT: f32 = 1.2;

/// How much larger a shell shows everything in this window. Below 1, the window is too small.
pub fn zoom_in(window: Size) -> f32 {
    let times = |size: Size| (window.width / size.width).min(window.height / size.height);
    let zoom = LARGEST_PLAIN_WINDOWS.map(times).into_iter().fold(times(room_in(window)), f32::max);
    // The hundredth keeps a rounding error from costing a whole step.
    (zoom / ZOOM_STEP + 0.01).floor().max(1.0) * ZOOM_STEP
}

/// The room for which pages are laid out in a window of this size after its zoom. Where the room is
/// larger than the window, the site scrolls and the desktop shrinks the page. `board.css` has the
/// same sizes.
pub fn room_in(window: Size) -> Size {
    let is_wide = window.width >= LEAST_WIDE_ROOM.width;
    let least = if is_wide { LEAST_WIDE_ROOM } else { LEAST_UPRIGHT_ROOM };
    Size::new(window.width.max(least.width), window.height.max(least.height))
}

/// Whether this is a phone's room, held either way.
pub fn is_small(room: Size) -> bool {
    room.width.min(room.height) < 480.0
}

/// The space kept free at the window's edges.
pub fn margin(room: Size) -> f32 {
    if is_small(room) { 10.0 } else { 20.0 }
}

/// The space between a page's parts, and between columns.
pub fn gap(room: Size) -> f32 {
    if is_small(room) { SMALL_GAP } else { GAP }
}

/// The space kept free inside a card or an entry, and beside a button's text.
pub fn padding(room: Size) -> f32 {
    if is_small(room) { 12.0 } else { 18.0 }
}

/// The width of a page's column.
pub fn column_width(room: Size) -> f32 {
    (room.width - 2.0 * margin(room)).min(820.0)
}

/// The width inside a card that is as wide as the column.
pub fn card_width(room: Size) -> f32 {
    column_width(room) - 2.0 * padding(room)
}

/// The height of a button with one line of text.
pub fn button_height(text_scale: f32) -> f32 {
    TARGET + 16.0 * (text_scale - 1.0).max(0.0)
}

/// How much higher than other buttons an answer to choose is.
pub const ANSWER_GROWTH: f32 = 12.0;

/// Where a page's header is: in line with its column.
pub fn header_area(room: Size, text_scale: f32) -> Area {
    let inside = Area::of(room).shrunk(margin(room));
    inside.band(inside.top, button_height(text_scale)).narrowed_to(column_width(room))
}

/// The size of text in this style. A button's text is [`TextStyle::Strong`].
pub fn font_size(style: TextStyle, text_scale: f32) -> f32 {
    const BODY: f32 = 17.0;
    let usual: f32 = match style {
        TextStyle::Small => 15.0,
        TextStyle::Body | TextStyle::Strong => BODY,
        TextStyle::Heading => 22.0,
        TextStyle::Title => 30.0,
        TextStyle::Large => 36.0,
    };
    // Large text is legible already, and more of it would only crowd out the rest.
    let growing = if text_scale > 1.0 { usual.min(BODY) } else { usual };
    (usual + growing * (text_scale - 1.0)).round().max(SMALLEST_FONT)
}

/// The scales that a panel tries in turn until its parts fit, from the player's own down.
pub fn fitting_scales(text_scale: f32) -> impl Iterator<Item = f32> {
    [1.5, 1.25, 1.0, 0.9, 0.8, 0.6].into_iter().filter(move |&scale| scale <= text_scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_palettes_meet_wcag_aa() {
        assert!((Rgb::hex(0xffffff).contrast(Rgb::hex(0)) - 21.0).abs() < 0.01);
        check_contrast(&DARK);
        check_contrast(&LIGHT);
    }

    fn check_contrast(palette: &Palette) {
        let mut text = vec![
            (palette.on_bright, palette.bright),
            (palette.on_bright, palette.bright_hovered),
            (palette.text, palette.hovered),
            (palette.accent, palette.hovered),
        ];
        for ground in [palette.background, palette.panel, palette.raised] {
            for tone in [Tone::Plain, Tone::Quiet, Tone::Accent, Tone::Right, Tone::Wrong] {
                text.push((palette.rgb(Colour::Tone(tone)), ground));
            }
        }
        for (ink, ground) in text {
            assert!(ink.contrast(ground) >= 4.5, "{ink:?} on {ground:?}");
        }
        for ground in [palette.background, palette.panel] {
            assert!(palette.edge.contrast(ground) >= 3.0, "the edge on {ground:?}");
        }
    }

    #[test]
    fn tablets_and_monitors_show_everything_larger_and_phones_do_not() {
        for (width, height, zoom) in [
            (390.0, 844.0, 1.0),
            (568.0, 260.0, 1.0),
            (1080.0, 600.0, 1.0),
            (768.0, 1024.0, 1.375),
            (1024.0, 768.0, 1.25),
            (1920.0, 1080.0, 1.75),
            (320.0, 360.0, 0.75),
        ] {
            assert_eq!(zoom_in(Size::new(width, height)), zoom, "{width}×{height}");
        }
    }

    #[test]
    fn fitted_text_stops_shrinking_at_14_points() {
        let sizes = fitting_scales(1.25).map(|scale| font_size(TextStyle::Body, scale));
        assert_eq!(Vec::from_iter(sizes), [21.0, 17.0, 15.0, 14.0, 14.0]);
    }
}
