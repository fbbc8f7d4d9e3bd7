//! A row of bars that says how far a game is.

use afterglow_page::theme::Colour;
use afterglow_page::{Area, Picture, Size, Tone};

/// A bar for each of `count` steps. `done` says of each step so far whether it went well. Such a step's
/// bar is higher, so that it shows without colour.
pub fn picture(size: Size, count: usize, done: &[bool]) -> Picture {
    let gap = (size.width / count as f32 / 4.0).min(4.0);
    let (mut picture, pitch) = (Picture::new(size), (size.width + gap) / count as f32);
    for place in 0..count {
        let (colour, height) = match done.get(place) {
            Some(true) => (Colour::Tone(Tone::Right), size.height),
            Some(false) => (Colour::QUIET, size.height / 2.0),
            None => (Colour::Raised, size.height),
        };
        let bar =
            Area::new(place as f32 * pitch, (size.height - height) / 2.0, pitch - gap, height);
        picture.fill(bar, height.min(bar.width) / 2.0, colour);
    }
    picture
}
