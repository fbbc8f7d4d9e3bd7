//! The end of a gentle game or match, which has no score, best or winner, and shows what was found.

use crate::art::signs;
use crate::games::screens_of;
use crate::screen::Scene;
use afterglow_page::{Part, Size, Text, TextStyle, Tone};
use afterglow_rules::{Game, Kind};

/// The praise, and a card with what was found. If nothing was, the card has the game's picture and thanks.
pub fn view<M: 'static>(
    scene @ Scene { words, .. }: Scene,
    kind: &Kind,
    game: &Game,
) -> [Part<M>; 2] {
    let (screens, heading) = (screens_of(kind), |key| words.text(key).heading().centred().into());
    let found = screens.found(scene, game);
    let was_any_right = found.is_some() || game.rounds().iter().any(|it| it.right && !it.warm_up);
    let praise = words.text(if was_any_right { "well-played" } else { "good-try" });
    let praise = praise.style(TextStyle::Large).tone(Tone::Accent).centred().announced();
    let card = match found {
        Some(found) => vec![heading("what-was-found"), found],
        None => {
            let picture =
                screens.menu_picture(Size::new(scene.room.card_width().min(280.0), 120.0));
            vec![Part::Picture("game".into(), picture), heading("thanks-for-playing")]
        }
    };
    let praise = Text { sign: was_any_right.then(signs::tick), ..praise };
    [praise.into(), Part::card("found", card).map(|never| match never {})]
}
