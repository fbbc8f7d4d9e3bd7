//! The offer to someone who has brought their history from another device.

use super::Message;
use crate::screen::Scene;
use afterglow_app::{App, Transfer};
use afterglow_history::Id;
use afterglow_page::{Button, Part, Row, Text};

/// The player whom the one who is looking may really be.
pub fn candidate(app: &App) -> Option<Id> {
    let (ledger, playing) = (app.ledger(), app.player());
    if matches!(app.transfer(), Some(Transfer::Imported(_))) {
        let arrivals = app.arrivals();
        // A class's results are nobody's own history.
        let is_one_player = arrivals.iter().all(|game| game.player == arrivals[0].player);
        let own = arrivals.iter().rfind(|game| is_one_player || !game.is_handed_in);
        if let Some(game) = own {
            return Some(game.player).filter(|&player| player != playing.id);
        }
    }
    // The command line may have imported it, after a first game here.
    let has_not_chosen = app.settings().player.is_none() && playing.id == ledger.home();
    if !has_not_chosen && ledger.games_of(playing.id).next().is_some() {
        return None;
    }
    let latest =
        ledger.games().iter().rfind(|game| game.player != playing.id && !game.is_handed_in);
    latest.map(|game| game.player)
}

pub fn card(Scene { app, words, .. }: Scene, player: Id) -> Part {
    let name = words.player_among(app.ledger(), &app.ledger().player(player));
    let button = Button::new("play-as", t!(words, "play-as", name = name), Message::PlayAs(player));
    let about = Text::new("others-have-games", t!(words, "others-have-games"));
    Part::card("other-player", vec![Row::single(button).led_by(vec![about]).into()])
}
