//! Signs that say the same as a word, for a child who can't read.

use super::{INK, marks};
use afterglow_page::theme::Colour;
use afterglow_page::{Area, Outline, Picture, Point, Size, Tone};

const SIDE: f32 = 24.0;

/// The sign for Watch: an eye.
pub fn eye() -> Box<Picture> {
    const STEPS: usize = 24;
    let mut picture = blank();
    let centre = picture.area().centre();
    let lid = (0..=STEPS + 1).map(|step| {
        let across = (step as f32 / STEPS as f32 * std::f32::consts::TAU).cos();
        let is_lower = step % STEPS < STEPS / 2;
        centre.moved(11.0 * across, (1.0 - across * across) * if is_lower { 7.0 } else { -7.0 })
    });
    picture.line(lid.collect(), Outline::new(2.0, Colour::ACCENT));
    picture.dot(centre, 4.0, Colour::ACCENT);
    picture
}

/// The sign for Your turn: a hand that points.
pub fn hand() -> Box<Picture> {
    let mut picture = blank();
    for (left, top) in [(7.0, 0.5), (11.0, 7.5), (15.0, 8.5), (19.0, 10.0)] {
        picture.fill(Area::new(left, top, 3.4, 19.0 - top), 1.7, Colour::ACCENT);
    }
    picture.fill(Area::new(7.0, 13.0, 15.4, 10.5), 4.5, Colour::ACCENT);
    polygon(&mut picture, &[(1.8, 13.6), (3.6, 12.4), (10.0, 18.0), (9.0, 22.0)], Colour::ACCENT);
    picture
}

/// The sign for Correct: a tick.
pub fn tick() -> Box<Picture> {
    centred(|picture, centre| marks::tick(picture, centre, 9.0, Colour::Tone(Tone::Right)))
}

/// The tick on the button of a right answer.
pub fn tick_on_right() -> Box<Picture> {
    centred(|picture, centre| marks::tick(picture, centre, 9.0, Colour::Background))
}

/// The tick on a bright button whose task is done for today.
pub fn tick_on_bright() -> Box<Picture> {
    centred(|picture, centre| marks::tick(picture, centre, 9.0, Colour::OnBright))
}

/// The sign on an answer that was chosen wrongly: a quiet cross.
pub fn cross() -> Box<Picture> {
    centred(|picture, centre| marks::cross(picture, centre, 5.5, Colour::QUIET))
}

/// Draws a loudspeaker in the corner of a card that a press speaks.
pub fn loudspeaker(picture: &mut Picture, card: Area) {
    let at = |x: f32, y: f32| Point::new(card.right() - 34.0 + x, card.top + 20.0 + y);
    picture.polygon(vec![at(0.0, -3.0), at(5.0, -3.0), at(5.0, 3.0), at(0.0, 3.0)], INK);
    picture.polygon(vec![at(5.0, -3.0), at(11.0, -8.0), at(11.0, 8.0), at(5.0, 3.0)], INK);
    picture.line(
        vec![at(16.0, -6.0), at(18.5, -2.0), at(18.5, 2.0), at(16.0, 6.0)],
        Outline::new(2.0, INK),
    );
}

/// The sign for Start, on the bright button: an arrow.
pub fn arrow() -> Box<Picture> {
    let mut picture = blank();
    polygon(&mut picture, &[(6.0, 3.5), (21.0, 12.0), (6.0, 20.5)], Colour::OnBright);
    picture
}

fn centred(draw: impl FnOnce(&mut Picture, Point)) -> Box<Picture> {
    let mut picture = blank();
    draw(&mut picture, Point::new(SIDE / 2.0, SIDE / 2.0));
    picture
}

fn blank() -> Box<Picture> {
    Box::new(Picture::new(Size::square(SIDE)))
}

fn polygon(picture: &mut Picture, corners: &[(f32, f32)], fill: Colour) {
    picture.polygon(corners.iter().map(|&(x, y)| Point::new(x, y)).collect(), fill);
}
