//! The result of a Quiz, or of a past round of Learn: the score out of the whole, and the pairs missed.

use crate::game_screens::GameResult;
use crate::parts::pair_table;
use crate::screen::Scene;
use afterglow_page::{Part, TextLanguage};
use afterglow_rules::Game;
use afterglow_rules::games::asking::missed_pairs;

pub fn view(Scene { app, words, .. }: Scene, game: &Game) -> Option<GameResult> {
    let play = app.play()?;
    let (score, (_, pairs)) = (game.score(), play.setup().own_cards()?);
    let mut result = GameResult::new(score, t!(words, "result-asked", n = score, of = pairs));
    let missed = missed_pairs(play.setup(), game.round_flags()?);
    let cards = app.challenges().invitation(play.challenge()).cards;
    if cards.pairs.is_empty() {
        result.comparison.push(words.text("result-lacks-cards").quiet().centred().into());
    } else if !missed.is_empty() {
        let languages = [0, 1].map(|side| TextLanguage::own(cards.language(side)));
        let line = |&pair: &usize| {
            pair_table::line(format!("missed-{pair}"), &cards.pairs[pair], &languages, None)
        };
        result.comparison = vec![
            words.text("worth-another-look").heading().centred().into(),
            Part::Table(pair_table::table("missed", missed.iter().map(line).collect())),
        ];
    }
    Some(result)
}
