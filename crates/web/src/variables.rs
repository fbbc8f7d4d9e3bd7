//! The theme as CSS variables. The style sheets have no colours or sizes of their own.

use afterglow_page::theme::{self, Colour, Palette, Rgb};
use afterglow_page::{Score, Size, Spark, TextStyle, Tone};

/// Every variable, as declarations.
pub fn theme(palette: &Palette, room: Size, zoom: f32, text_scale: f32) -> String {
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
    let lengths = [
        ("pt", 1.0),
        ("room-width", room.width),
        ("room-height", room.height),
        ("least-width", theme::LEAST_UPRIGHT_ROOM.width),
        ("margin", theme::margin(room)),
        ("padding", theme::padding(room)),
        ("column-width", theme::column_width(room)),
        ("header-height", theme::header_area(room, text_scale).height),
        ("target", theme::TARGET),
        ("answer-growth", theme::ANSWER_GROWTH),
        ("gap", theme::GAP),
        ("small-gap", theme::SMALL_GAP),
        ("close-gap", theme::CLOSE_GAP),
        ("more-sign", theme::MORE_SIGN),
        ("radius", theme::RADIUS),
        ("card-radius", theme::CARD_RADIUS),
        ("least-filling", theme::LEAST_FILLING_PICTURE),
    ];
    let numbers = [
        ("line-height", theme::LINE_HEIGHT, ""),
        ("sign", theme::SIGN, "em"),
        ("score-glow-width", Score::GLOW.width, "em"),
        ("score-glow-height", Score::GLOW.height, "em"),
        ("spark-flight", Spark::FLIGHT as f32, "ms"),
        ("spark-opacity", Spark::OPACITY_AT_REST, ""),
    ];
    let mut declarations = text_sizes(zoom, text_scale);
    for (name, colour) in colours {
        declarations += &format!("--{name}:{};", hex(colour));
    }
    let Rgb(red, green, blue) = palette.bright;
    for (name, strength) in glows {
        declarations += &format!("--{name}:rgb({red} {green} {blue}/{strength});");
    }
    for (name, points) in lengths {
        declarations += &length(name, points, zoom);
    }
    for (name, number, unit) in numbers {
        declarations += &format!("--{name}:{number}{unit};");
    }
    declarations
}

/// The variables that follow the size of text, as declarations.
pub fn text_sizes(zoom: f32, text_scale: f32) -> String {
    let styles = [
        TextStyle::Small,
        TextStyle::Body,
        TextStyle::Strong,
        TextStyle::Heading,
        TextStyle::Title,
        TextStyle::Large,
    ];
    let mut declarations = length("button-height", theme::button_height(text_scale), zoom);
    for style in styles {
        let size = theme::font_size(style, text_scale);
        declarations += &length(&format!("{}-size", style_name(style)), size, zoom);
    }
    declarations
}

fn length(name: &str, points: f32, zoom: f32) -> String {
    // Rounded to eighths, as the zoom is, so that the room comes out as the window's own size.
    format!("--{name}:{}px;", (points * zoom * 8.0).round() / 8.0)
}

/// A text style's name as a CSS class. With `-size` after it, it names the variable for the font's
/// size.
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

/// A tone's name, as a CSS class and as the variable for its colour.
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
        Colour::OnBright => "on-bright",
        Colour::Tone(tone) => tone_name(tone),
    };
    format!("var(--{name})")
}

/// A colour as `#rrggbb`.
pub fn hex(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
