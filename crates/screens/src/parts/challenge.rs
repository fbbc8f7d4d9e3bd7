//! A challenge as it is shown to a class.

use crate::screen::Scene;
use crate::{Words, art};
use afterglow_app::{App, Play};
use afterglow_page::{Part, Text, isolation};
use afterglow_rules::{Challenge, Setup};

/// A challenge's code, unless the code alone would open nothing because it needs own cards.
pub fn code_to_type(challenge: Challenge) -> Option<String> {
    challenge.setup.own_cards().is_none().then(|| challenge.code())
}

pub fn challenge_title(app: &App, challenge: Challenge) -> Option<String> {
    Some(app.challenges().invitation(challenge).cards.title).filter(|title| !title.is_empty())
}

/// A challenge's title, made ready to be joined to other words on a page.
fn isolated_title(app: &App, challenge: Challenge) -> Option<String> {
    challenge_title(app, challenge).map(|title| isolation::isolated(&title))
}

/// A challenge's title, or else its code.
pub fn challenge_name(app: &App, challenge: Challenge) -> String {
    isolated_title(app, challenge).unwrap_or_else(|| challenge.code())
}

/// What the game on the screen is called: by its challenge's title, or else by its own name.
pub fn game_title(Scene { app, words, .. }: Scene, play: &Play) -> String {
    isolated_title(app, play.challenge()).unwrap_or_else(|| words.game(play.setup().kind()))
}

/// A game's name and settings in words, after its challenge's title if it has one.
pub fn titled_setup(Scene { app, words, .. }: Scene, challenge: Challenge, setup: Setup) -> String {
    match isolated_title(app, challenge) {
        Some(title) => format!("{title} · {}", words.setup_beside_title(setup)),
        None => words.setup(setup),
    }
}

/// A link's QR code with at most this side, or a text that says that the link is too long for one.
pub fn qr_code<M: 'static>(words: &Words, link: &str, side: f32) -> Part<M> {
    match art::qr_code::picture(link, side) {
        Some(picture) => {
            Part::Picture(art::qr_code::KEY.into(), picture.described(t!(words, "qr-about")))
        }
        None => Text::new("no-qr-code", t!(words, "too-long-for-qr")).centred().announced().into(),
    }
}
