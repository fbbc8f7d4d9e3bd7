//! What the app has to report: problems, and how an import or export stands.

use crate::screen::Scene;
use afterglow_app::{Notice, Transfer};
use afterglow_page::{Button, GroupKind, Meter, Part, Row, Text, Tone};

/// The key of the button under the notices.
pub const DISMISS_NOTICES: &str = "dismiss-notices";

/// So many games that can't be read are named on a screen.
const MOST_NAMED: usize = 3;

/// The problems that the player has not dismissed. The session puts them on top of every column.
pub fn notices(Scene { app, words, .. }: Scene) -> Option<Part> {
    if app.notices().is_empty() {
        return None;
    }
    let mut parts = Vec::new();
    for (number, notice) in app.notices().iter().enumerate() {
        let text = Text::new(format!("notice-{number}"), words.notice(notice));
        let tone =
            if matches!(notice, Notice::PlayerDeleted(_)) { Tone::Plain } else { Tone::Wrong };
        parts.push(text.tone(tone).announced().into());
    }
    // The session knows this button by its key, so it needs no message.
    parts.push(Row::single(Button::new(DISMISS_NOTICES, t!(words, "dismiss"), ())).into());
    Some(Part::group("notices", GroupKind::Notice, parts))
}

/// That the history holds games which no figure counts, since they can't be read.
pub fn unreadable_games(Scene { app, words, .. }: Scene) -> Option<Part> {
    let games = app.ledger().unreadable();
    if games.is_empty() {
        return None;
    }
    let mut parts = vec![Text::new("left-out", words.left_out(games.len())).into()];
    for (number, sentence) in words.unreadable(games, MOST_NAMED).into_iter().enumerate() {
        parts.push(Text::new(format!("unreadable-{number}"), sentence).small().into());
    }
    Some(Part::group("unreadable", GroupKind::Notice, parts))
}

/// How the latest import or export stands.
pub fn transfer(Scene { app, words, .. }: Scene) -> Vec<Part> {
    let line = |number: usize, text: String, tone: Tone| {
        Part::from(Text::new(format!("transfer-{number}"), text).tone(tone).centred().announced())
    };
    match app.transfer() {
        None => Vec::new(),
        Some(Transfer::Waiting) => {
            vec![
                Text::new("transfer-waiting", t!(words, "transfer-waiting"))
                    .quiet()
                    .centred()
                    .into(),
            ]
        }
        Some(Transfer::Importing(file, percent)) => vec![Part::Meter(Meter {
            id: "importing".into(),
            label: file.clone(),
            share: f32::from(*percent) / 100.0,
            figure: t!(words, "percent", n = *percent),
        })],
        Some(Transfer::Imported(files)) => {
            let lines = files.iter().enumerate().map(|(number, file)| match file {
                Ok((name, imported)) => {
                    let tone = if imported.different > 0 { Tone::Wrong } else { Tone::Plain };
                    line(number, words.imported(name, *imported), tone)
                }
                Err(problem) => line(number, words.not_imported(problem), Tone::Wrong),
            });
            lines.collect()
        }
        Some(Transfer::Saved(file)) => {
            vec![line(0, t!(words, "transfer-saved", file = file.as_str()), Tone::Plain)]
        }
        Some(Transfer::SavedWithout(file, games)) => {
            let mut sentences = vec![words.left_out(games.len())];
            sentences.extend(words.unreadable(games, MOST_NAMED));
            vec![
                line(0, t!(words, "transfer-saved", file = file.as_str()), Tone::Plain),
                line(1, sentences.join(" "), Tone::Wrong),
            ]
        }
        Some(Transfer::Cancelled) => vec![line(0, t!(words, "transfer-cancelled"), Tone::Plain)],
        Some(Transfer::NoDialog) => vec![line(0, t!(words, "transfer-no-dialog"), Tone::Wrong)],
        Some(Transfer::Failed(problem)) => vec![line(0, words.problem(problem), Tone::Wrong)],
    }
}
