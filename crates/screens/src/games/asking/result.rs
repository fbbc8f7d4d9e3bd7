//! The result of a Quiz, or of a past round of Learn: the score out of the whole, and the pairs missed.

use crate::game_screens::GameResult;
use crate::parts::pair_table;
use crate::screen::Scene;
use afterglow_page::{Part, TextLanguage};
use afterglow_rules::Game;
use afterglow_rules::games::asking::missed_pairs;
use std::convert::Infallible;

/// A table of the game's pairs with these numbers; `None` if there are none, or its cards are not here.
pub fn table(
    Scene { app, .. }: Scene,
    pairs: impl IntoIterator<Item = usize>,
) -> Option<Part<Infallible>> {
    let cards = app.challenges().invitation(app.play()?.challenge()).cards;
    let languages = [0, 1].map(|side| TextLanguage::own(cards.language(side)));
    let line = |pair| {
        Some(pair_table::line(
            app,
            format!("pair-{pair}"),
            cards.pairs.get(pair)?,
            &languages,
            None,
        ))
    };
    let lines = Vec::from_iter(pairs.into_iter().filter_map(line));
    (!lines.is_empty()).then(|| Part::Table(pair_table::table("pairs", lines)))
}

pub fn view(scene @ Scene { app, words, .. }: Scene, game: &Game) -> Option<GameResult> {
    let play = app.play()?;
    let (score, (_, pairs)) = (game.score(), play.setup().own_cards()?);
    let mut result = GameResult::new(score, t!(words, "result-asked", n = score, of = pairs));
    let missed = missed_pairs(play.setup(), game.round_flags()?);
    if app.challenges().invitation(play.challenge()).cards.pairs.is_empty() {
        result.comparison.push(words.text("result-lacks-cards").quiet().centred().into());
    } else if let Some(table) = table(scene, missed) {
        result.comparison =
            vec![words.text("worth-another-look").heading().centred().into(), table];
    }
    Some(result)
}
