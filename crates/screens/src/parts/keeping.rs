//! The advice on keeping a history that the browser may delete.

use crate::screen::Scene;
use afterglow_app::{App, Turns};
use afterglow_history::Listing;
use afterglow_history::export::{Format, Selection};
use afterglow_page::{Button, GroupKind, Part, Row, Text};
use std::collections::HashSet;

/// The keys of the advice's buttons. The session knows them by these, so they need no message.
pub const BACK_UP: &str = "keep-backup";
pub const INSTALL: &str = "keep-install";
pub const NOT_NOW: &str = "keep-later";

/// The advice is due once games were played on this many days.
const DAYS_WORTH_KEEPING: usize = 7;
/// How long the advice stays away once it was followed or put off.
const RESTS_MS: i64 = 30 * 24 * 3_600_000;

/// The advice with its buttons, while it is due.
pub fn advice(scene: Scene) -> Option<Part> {
    let words = scene.words;
    if scene.is_printing || !is_due(scene.app) {
        return None;
    }
    let mut buttons = vec![words.button(BACK_UP, ())];
    buttons.extend(scene.can_install.then(|| Button::new(INSTALL, t!(words, "install"), ())));
    buttons.push(words.button(NOT_NOW, ()));
    let parts = vec![explanation(scene), Row::new("keep-buttons", buttons).into()];
    Some(Part::group("keeping", GroupKind::Notice, parts))
}

/// The advice's words alone, to be looked up while it is not due.
pub fn footnote<M: 'static>(scene: Scene) -> Option<Part<M>> {
    (is_at_risk(scene.app) && !is_due(scene.app)).then(|| explanation(scene))
}

/// Exports a backup, which answers the advice.
pub fn back_up(app: &mut App) {
    app.transfers.export(&app.history, Format::Backup, Selection::default());
    put_off(app);
}

/// Keeps the advice away for a month.
pub fn put_off(app: &mut App) {
    let now = app.platform.stamp().unix_ms;
    app.settings.change(|settings| settings.advised_ms = Some(now));
}

fn explanation<M: 'static>(Scene { app, words, .. }: Scene) -> Part<M> {
    let mut sentences = vec![t!(words, "not-lasting")];
    sentences.extend(
        app.history
            .decks()
            .iter()
            .any(|deck| deck.has_photos())
            .then(|| t!(words, "backup-has-photos")),
    );
    sentences.extend(app.platform.installs_apart().then(|| t!(words, "installs-apart")));
    Text::new("not-lasting", sentences.join(" ")).small().into()
}

fn is_due(app: &App) -> bool {
    let since =
        app.settings.advised_ms.map(|then| app.platform.stamp().unix_ms.saturating_sub(then));
    let is_resting = since.is_some_and(|since| (0..RESTS_MS).contains(&since));
    // The advice must not come between a player and their game or its result, nor to someone who
    // only takes a turn here.
    let is_unwelcome = app.play().is_some() || app.players.turns() != Turns::NotTaken;
    is_at_risk(app) && !is_resting && !is_unwelcome && has_much_to_lose(app)
}

fn is_at_risk(app: &App) -> bool {
    !app.platform.is_storage_lasting() && app.history.problem().is_none()
}

/// Whether the history holds a deck, a class's results or a week of play.
fn has_much_to_lose(app: &App) -> bool {
    let (people, mut days) = (app.history.people(), HashSet::new());
    app.history.decks().iter().next().is_some()
        || people.all().iter().any(|player| people.listing(player.id) == Listing::Apart)
        || app.history.games().iter().any(|game| {
            days.insert(game.started.day());
            days.len() >= DAYS_WORTH_KEEPING
        })
}
