//! Saying who is playing.

use crate::Words;
use crate::screen::Scene;
use afterglow_app::Play;
use afterglow_history::Player;
use afterglow_page::{Button, Header, Text, TextStyle};
use std::any::Any;

/// The words for the game on the screen, which say "you" only to its own player.
pub fn words_for_game(Scene { app, words, .. }: Scene) -> Words {
    let record = app.play().map(Play::record).filter(|record| !record.inputs.is_empty());
    let owner = record.map(|record| record.player.id).filter(|&id| app.ledger().has_player(id));
    words.about_another(owner.is_some_and(|owner| owner != app.player().id))
}

/// "Playing as Ann".
pub fn playing_as(Scene { app, words, .. }: Scene) -> Text {
    let name = words.player_among(app.ledger(), &app.player());
    Text::new("current", t!(words, "playing-as", name = name)).style(TextStyle::Strong)
}

/// The button that leads to the choice of a player.
pub fn someone_else(words: &Words, message: impl Any) -> Button {
    Button::new("someone-else", t!(words, "someone-else"), message)
}

/// Says who is playing in a header that has the room, with the way to someone else.
pub fn add_to_header(scene: Scene, header: &mut Header, message: impl Any) {
    header.heading.words = format!("{} · {}", playing_as(scene).words, header.heading.words);
    header.action = Some(someone_else(scene.words, message));
}

/// A button with a player's name.
pub fn player_button(
    Scene { app, words, .. }: Scene,
    player: &Player,
    message: impl Any,
) -> Button {
    Button::new(player.id.to_string(), words.player_among(app.ledger(), player), message)
}
