//! Whose game a result is, who plays on, and giving the game to the right player.

use super::Message;
use crate::parts::who;
use crate::place::Place;
use crate::screen::Scene;
use afterglow_app::{Mode, Play};
use afterglow_page::{Button, GroupKind, Part, Row, Text};

/// Who is playing, with the way to someone else.
pub fn playing_as(scene: Scene) -> Part {
    let button = who::someone_else(scene.words, Message::Go(Place::SomeoneElse));
    Row::single(button).led_by(vec![who::playing_as(scene)]).into()
}

/// Once someone else was chosen: the offer to give them this game, or that it was given.
pub fn offer(scene: Scene, play: &Play, was_given: bool) -> Option<Part> {
    let Scene { app, words, .. } = scene;
    let (ledger, record) = (app.ledger(), play.record());
    let name = words.player_among(ledger, &app.player());
    if record.player.id == app.player().id {
        let given = Text::new("given", t!(words, "game-given", name = name));
        return was_given.then(|| given.centred().announced().into());
    }
    let owner = words.player_among(ledger, &ledger.player(record.player.id));
    let question = t!(words, "wrong-name-question", owner = owner, name = name.as_str());
    let give = Button::new("give-game", t!(words, "give-game", name = name), Message::Give);
    let row = Row::single(give).led_by(vec![Text::new("wrong-name", question).announced()]);
    Some(Part::group("giving", GroupKind::Notice, vec![row.into()]))
}

/// Nobody can take a game that they only came to look at.
pub fn may_give(app: &afterglow_app::App, play: &Play) -> bool {
    play.mode() != Mode::Past || play.record().player.id == app.player().id
}
