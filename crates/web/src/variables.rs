//! The theme as CSS variables. The style sheets have no colours or sizes of their own.

use afterglow_page::theme::{self, Colour, Palette, Rgb};
use afterglow_page::{Score, Size, Spark, TextStyle, Tile, Tone};

/// Every variable, as declarations.
pub fn theme(palette: &Palette, room: Size, text_scale: f32) -> String {
    let colours = [
        ("background", palette.background),
        ("panel", palette.panel),
        ("raised", palette.raised),
        ("hovered", palette.hovered),
        ("edge", palette.edge),
        ("text", palette.text),
        ("quiet", palette.quiet),
        ("accent", palette.accent),
        ("right", palette.right),
        ("wrong", palette.wrong),
        ("bright", palette.bright),
        ("bright-hovered", palette.bright_hovered),
        ("on-bright", palette.on_bright),
    ];
    let glows = [("glow", theme::GLOW_STRENGTH), ("score-glow", Score::GLOW_STRENGTH)];
    let numbers = [
        ("room-width", room.width, "px"),
        ("room-height", room.height, "px"),
        ("least-width", theme::LEAST_UPRIGHT_ROOM.width, "px"),
        ("margin", theme::margin(room), "px"),
        ("padding", theme::padding(room), "px"),
        ("column-width", theme::column_width(room), "px"),
        ("header-height", theme::header_area(room, text_scale).height, "px"),
        ("target", theme::TARGET, "px"),
        ("gap", theme::GAP, "px"),
        ("small-gap", theme::SMALL_GAP, "px"),
        ("close-gap", theme::CLOSE_GAP, "px"),
        ("radius", theme::RADIUS, "px"),
        ("card-radius", theme::CARD_RADIUS, "px"),
        ("line-height", theme::LINE_HEIGHT, ""),
        ("swell", Tile::SWELL, ""),
        ("swell-length", Tile::SWELL_LENGTH as f32, "ms"),
        ("score-glow-width", Score::GLOW.width, "em"),
        ("score-glow-height", Score::GLOW.height, "em"),
        ("spark-flight", Spark::FLIGHT as f32, "ms"),
        ("spark-opacity", Spark::OPACITY_AT_REST, ""),
    ];
    let mut declarations = text_sizes(text_scale);
    for (name, colour) in colours {
        declarations += &format!("--{name}:{};", hex(colour));
    }
    let Rgb(red, green, blue) = palette.bright;
    for (name, strength) in glows {
        declarations += &format!("--{name}:rgb({red} {green} {blue}/{strength});");
    }
    for (name, number, unit) in numbers {
        declarations += &format!("--{name}:{number}{unit};");
    }
    declarations
}

/// The variables that follow the size of text, as declarations.
pub fn text_sizes(text_scale: f32) -> String {
    let styles = [
        TextStyle::Small,
        TextStyle::Body,
        TextStyle::Strong,
        TextStyle::Heading,
        TextStyle::Title,
        TextStyle::Large,
    ];
    let mut declarations = format!("--button-height:{}px;", theme::button_height(text_scale));
    for style in styles {
        let size = theme::font_size(style, text_scale);
        declarations += &format!("--{}-size:{size}px;", style_name(style));
    }
    declarations
}

/// Names both a class and, with `-size`, a variable.
pub fn style_name(style: TextStyle) -> &'static str {
    match style {
        TextStyle::Small => "small",
        TextStyle::Body => "body",
        TextStyle::Strong => "strong",
        TextStyle::Heading => "heading",
        TextStyle::Title => "title",
        TextStyle::Large => "large",
    }
}

/// Names both a class and a variable.
pub fn tone_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "text",
        Tone::Quiet => "quiet",
        Tone::Accent => "accent",
        Tone::Right => "right",
        Tone::Wrong => "wrong",
    }
}

/// A colour as a CSS value. The palette's are variables, so that forced colours can replace them.
pub fn colour(colour: Colour) -> String {
    let name = match colour {
        Colour::Own(rgb) => return hex(rgb),
        Colour::Background => "background",
        Colour::Panel => "panel",
        Colour::Raised => "raised",
        Colour::Edge => "edge",
        Colour::Tone(tone) => tone_name(tone),
    };
    format!("var(--{name})")
}

/// As `#rrggbb`.
pub fn hex(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
