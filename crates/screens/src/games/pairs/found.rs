//! The pairs that a gentle game found, side by side.

use super::cards::Fronts;
use crate::art::{cards, grid};
use crate::screen::Scene;
use afterglow_page::theme::SMALL_GAP;
use afterglow_page::{Picture, Size};
use afterglow_rules::Game;
use afterglow_rules::games::pairs::{Board, Front, judged_turns};

/// The side that a card has at least, if the room is no narrower.
const SMALLEST_CARD: f32 = 96.0;

/// One card for each pair that was found, or both where they differ; `None` if none was.
pub fn picture(Scene { app, words, room, .. }: Scene, game: &Game) -> Option<Picture> {
    let columns = (room.card_width() / (SMALLEST_CARD + SMALL_GAP)).max(2.0) as usize;
    let side = ((room.card_width() + SMALL_GAP) / columns as f32 - SMALL_GAP).floor();
    let fronts = Fronts::of(app, app.play()?, Board::of(game.view())?.setup.pictures, side);
    let pairs = judged_turns(game.view())
        .iter()
        .filter(|turn| turn.is_pair())
        .map(|turn| turn.first_front.pair);
    let mut found = Vec::from_iter(pairs.flat_map(|pair| [0, 1].map(|side| Front { pair, side })));
    found.dedup_by_key(|front| fronts.name(words, *front));
    let names = Vec::from_iter(found.iter().map(|&front| fronts.name(words, front)));

    let columns = Some(columns.min(found.len())).filter(|&columns| columns > 0)?;
    let length = |count: usize| count as f32 * (side + SMALL_GAP) - SMALL_GAP;
    let mut picture =
        Picture::new(Size::new(length(columns), length(found.len().div_ceil(columns))));
    let places = grid(picture.area().centre(), found.len(), columns, Size::square(side), SMALL_GAP);
    for (front, place) in found.into_iter().zip(places) {
        cards::found(&mut picture, place, &fronts.content(front));
    }
    Some(picture.described(names.join(", ")))
}
