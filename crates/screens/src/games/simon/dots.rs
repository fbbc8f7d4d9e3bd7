//! The dots under the row: how far the playback or the answer has come, and how it went.

use crate::Words;
use crate::art::marks;
use afterglow_page::theme::Colour;
use afterglow_page::{Area, Label, Outline, Picture, Size, Tone};
use afterglow_rules::games::simon::Board;

/// A sequence that is longer than this is counted in words instead of dots.
const MOST_DOTS: usize = 16;
const WIDEST_PITCH: f32 = 30.0;

pub fn picture(words: &Words, size: Size, board: &Board, is_gentle: bool) -> Picture {
    let count = t!(words, "n-of", n = board.progress, of = board.length);
    let mut picture = Picture::new(size).described(count.clone());
    let middle = picture.area().centre();
    let wrong_steps =
        board.verdict.as_ref().filter(|_| !is_gentle).map(|round| round.wrong_steps());
    let is_right = board.verdict.as_ref().is_some_and(|round| round.is_right());
    if board.length > MOST_DOTS {
        let colour = Colour::Tone(if is_right { Tone::Right } else { Tone::Accent });
        picture.label(Label::new(count, middle, 18.0, colour).bold());
        return picture;
    }

    let pitch = (size.width / board.length as f32).min(WIDEST_PITCH);
    // After a slip in a workout or a gentle game, the dots give way to the sequence if its squares can be read.
    let sequence =
        board.verdict.as_ref().filter(|_| (board.is_workout || is_gentle) && pitch >= 22.0);
    for step in 0..board.length {
        let centre = middle.moved((step as f32 - (board.length - 1) as f32 / 2.0) * pitch, 0.0);
        if is_right {
            picture.dot(centre, pitch * 0.4, Colour::Tone(Tone::Right));
            marks::tick(&mut picture, centre, pitch * 0.2, Colour::Background);
        } else if let Some(round) = sequence {
            let area = Area::around(centre, Size::square(pitch - 3.0));
            super::art::numbered_square(&mut picture, area, round.shown[step].into(), false);
        } else if wrong_steps.as_ref().is_some_and(|wrong| wrong.contains(&step)) {
            picture.dot(centre, pitch * 0.4, Colour::Tone(Tone::Wrong));
            marks::cross(&mut picture, centre, pitch * 0.16, Colour::Background);
        } else if step < board.progress {
            picture.dot(centre, pitch * 0.27, Colour::ACCENT);
        } else {
            picture.ring(centre, pitch * 0.27 - 1.5, Outline::new(1.5, Colour::QUIET));
        }
    }
    picture
}
