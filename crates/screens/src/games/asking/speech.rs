//! Saying a pair's sides aloud, where the deck names their languages and the device has the voices.

use super::asked::{Asked, Side};
use afterglow_app::{App, Utterance};

/// Whether this side is spoken when it shows.
pub fn is_spoken(app: &App, side: &Side) -> bool {
    !app.settings.muted && side.language.as_ref().is_some_and(|tag| app.platform.can_speak(tag))
}

/// The sides that the player can see.
pub fn sides_in_view(asked: &Asked) -> impl Iterator<Item = &Side> {
    [&asked.question].into_iter().chain(asked.shows_answer().then_some(&asked.answer))
}

/// Says these sides in turn, unless the sound is off.
pub fn say<'a>(app: &App, sides: impl IntoIterator<Item = &'a Side>) {
    let utterance =
        |side: &Side| Some(Utterance { text: side.text.clone(), language: side.language.clone()? });
    let utterances = Vec::from_iter(sides.into_iter().filter_map(utterance));
    if !app.settings.muted && !utterances.is_empty() {
        app.platform.speak(utterances);
    }
}
