//! The pairs that a gentle game found.

use super::cards::Fronts;
use crate::art::cards::Content;
use crate::art::found;
use crate::screen::Scene;
use afterglow_page::Picture;
use afterglow_rules::Game;
use afterglow_rules::games::pairs::{Board, Front, judged_turns};

/// One card for each pair that was found, or both where they differ; `None` if none was.
pub fn picture(Scene { app, words, room, .. }: Scene, game: &Game) -> Option<Picture> {
    let (pictures, width) = (Board::of(game.view())?.setup.pictures, room.card_width());
    let fronts = Fronts::of(app, app.play()?, pictures, found::side(width));
    let pairs = judged_turns(game.view())
        .iter()
        .filter(|turn| turn.is_pair())
        .map(|turn| turn.first_front.pair);
    let mut cards = Vec::from_iter(pairs.flat_map(|pair| [0, 1].map(|side| Front { pair, side })));
    // A photo has its name beneath it, and needs no second card.
    let is_photo = |pair| matches!(fronts.content(Front { pair, side: 0 }), Content::Photo(..));
    cards.retain(|front| front.side == 0 || !is_photo(front.pair));
    cards.dedup_by_key(|front| (front.pair, fronts.name(words, *front)));
    let names = Vec::from_iter(cards.iter().map(|&front| fronts.name(words, front)));
    let contents = Vec::from_iter(cards.into_iter().map(|front| fronts.content(front)));
    Some(found::picture(width, &contents)?.described(names.join(", ")))
}
