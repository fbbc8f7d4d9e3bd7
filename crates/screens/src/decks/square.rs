//! Choosing the square of a picture that becomes its photo.

use crate::art::photos;
use crate::screen::Scene;
use afterglow_history::photos::{Cut, Square};
use afterglow_page::theme::{Colour, DARK, GAP};
use afterglow_page::{Area, GroupKind, Outline, Part, Picture, Row, Size};

/// The smallest square, as a share of the picture's shorter side.
const SMALLEST: f32 = 0.1;
/// How much smaller a square gets at a press.
const SHRINKING: f32 = 0.8;
/// How far a square moves at a press, as a share of its side.
const STEP: f32 = 0.25;
/// The height that the rest of the page takes, at the usual size of text.
const BESIDE_PICTURE: f32 = 290.0;
const LOWEST_PICTURE: f32 = 140.0;

/// The whole picture with a frame around the square, and a button for each other square that is one
/// step away. In a low room, each is made for half of the width.
pub fn view(Scene { words, room, .. }: Scene, cut: &Cut, square: Square) -> [Part<Square>; 2] {
    let [width, height] = cut.size.map(|length| length as f32);
    let (widest, rest) = match room.is_low() {
        true => (room.card_width() / 2.0, room.button_height() + 3.0 * GAP),
        false => (room.card_width(), BESIDE_PICTURE * room.text_scale),
    };
    let highest = (room.under_header().height - rest).max(LOWEST_PICTURE);
    let scale = (widest / width).min(highest / height);
    let mut picture = Picture::new(Size::new(width * scale, height * scale));
    let whole = picture.area();
    photos::cover(&mut picture, whole, 0.0, &cut.whole);
    let [left, top, side] = square.within(cut.size).map(|length| length as f32);
    let frame = Area::new(left * scale, top * scale, side * scale, side * scale);
    picture.frame(frame, 0.0, Outline::new(5.0, Colour::Own(DARK.background)));
    picture.frame(frame.shrunk(1.0), 0.0, Outline::new(3.0, Colour::Own(DARK.bright)));

    let step = |size: f32, right: f32, down: f32| Square {
        size: (square.size * size).clamp(SMALLEST, 1.0),
        middle: [(left + side * (0.5 + right)) / width, (top + side * (0.5 + down)) / height],
    };
    let steps = [
        ("square-smaller", step(SHRINKING, 0.0, 0.0)),
        ("square-up", step(1.0, 0.0, -STEP)),
        ("square-larger", step(1.0 / SHRINKING, 0.0, 0.0)),
        ("square-left", step(1.0, -STEP, 0.0)),
        ("square-down", step(1.0, 0.0, STEP)),
        ("square-right", step(1.0, STEP, 0.0)),
    ];
    let button = |(key, next): (&str, Square)| {
        let mut button = words.button(key, next);
        button.is_unavailable = next.within(cut.size) == square.within(cut.size);
        Row::single(button).filling().into()
    };
    [
        Part::Picture("whole".into(), picture.described(t!(words, "square-about"))),
        Part::group(
            "steps",
            GroupKind::Columns(if (room.is_narrow() || room.is_low()) && room.text_scale > 1.0 {
                2
            } else {
                3
            }),
            steps.map(button).into(),
        ),
    ]
}
