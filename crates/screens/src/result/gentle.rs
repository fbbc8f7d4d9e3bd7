//! The result of a gentle game, which has no score or best, and shows what was found.

use super::summary::ResultParts;
use crate::art::signs;
use crate::games::screens_of;
use crate::screen::Scene;
use afterglow_app::Play;
use afterglow_page::{Part, Text, TextStyle, Tone};

pub fn view<M: 'static>(scene: Scene, play: &Play) -> ResultParts<M> {
    let found = screens_of(play.setup().kind()).found(scene, play.game());
    let was_any_right = play.game().rounds().iter().any(|round| round.right && !round.warm_up);
    let praise = scene.words.text(if was_any_right { "well-played" } else { "good-try" });
    let praise = praise.style(TextStyle::Large).tone(Tone::Accent).centred().announced();
    let card = |found| {
        Part::card(
            "found",
            vec![scene.words.text("what-was-found").heading().centred().into(), found],
        )
    };
    ResultParts {
        lead: Text { sign: was_any_right.then(signs::tick), ..praise }.into(),
        comparison: Vec::from_iter(found.map(|found| card(found).map(|never| match never {}))),
        more: Vec::new(),
        unseen: Vec::new(),
    }
}
