//! The pairs on which most players slipped.

use crate::screen::Scene;
use afterglow_history::Ranking;
use afterglow_page::{Meter, Part, Text};

const MOST_PAIRS: usize = 6;

/// A card with the pairs, if the challenge has own cards and anyone slipped. A Quiz's pairs are its
/// answers, so only someone who may open its games sees them.
pub fn view<M: 'static>(Scene { app, words, .. }: Scene, ranking: &Ranking) -> Option<Part<M>> {
    let (challenge, all) = (ranking.challenge, ranking.standings.len());
    let is_quiz = Ranking::full_score(challenge).is_some();
    if is_quiz && !app.challenges().may_open(challenge) {
        return None;
    }
    let cards = app.challenges().invitation(challenge).cards;
    let heading = t!(words, if is_quiz { "missed-most" } else { "hardest-pairs" });
    let mut parts = vec![Text::new("hardest", heading).heading().into()];
    for (pair, players) in ranking.hardest_pairs().into_iter().take(MOST_PAIRS) {
        let (label, share) =
            (words.pair(cards.pairs.get(pair)?, pair), players as f32 / all as f32);
        let figure = t!(words, "n-of", n = players, of = all);
        parts.push(Meter { id: format!("hard-{pair}"), label, share, figure }.into());
    }
    (parts.len() > 1).then(|| Part::card("hard-pairs", parts))
}
