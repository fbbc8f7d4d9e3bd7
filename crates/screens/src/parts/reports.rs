//! What the app has to report: problems, and how an import stands.

use crate::Words;
use crate::screen::Scene;
use afterglow_app::{Notice, Transfer};
use afterglow_page::{Button, GroupKind, Meter, Part, Row, Text, Tone};

/// The key of the button under the notices.
pub const DISMISS_NOTICES: &str = "dismiss-notices";
/// The key of the button that exports games which could not be stored.
pub const EXPORT_UNSAVED: &str = "export-unsaved";

/// How many of the games that can't be read are named on a screen.
pub const MOST_NAMED: usize = 3;

/// The problems that the player has not dismissed. The session puts them on top of every column.
pub fn notices(scene: Scene) -> Option<Part> {
    let Scene { app, words, .. } = scene;
    if app.notices.is_empty() {
        return None;
    }
    let mut parts = Vec::new();
    for (number, notice) in app.notices.iter().enumerate() {
        let text = Text::new(format!("notice-{number}"), words.notice(notice));
        let tone =
            if matches!(notice, Notice::PlayerDeleted(_)) { Tone::Plain } else { Tone::Wrong };
        parts.push(text.tone(tone).announced().into());
    }
    // The session knows these buttons by their keys, so they need no message.
    let mut buttons =
        Vec::from_iter(app.history.has_unsaved_work().then(|| export_unsaved_button(words)));
    buttons.push(Button::new(DISMISS_NOTICES, t!(words, "dismiss"), ()));
    parts.push(Row::new("notice-buttons", buttons).into());
    Some(Part::group("notices", GroupKind::Notice, parts))
}

pub fn export_unsaved_button(words: &Words) -> Button {
    words.button(EXPORT_UNSAVED, ())
}

/// The notice that the history holds games which no figure counts, since they can't be read.
pub fn unreadable_games<M: 'static>(Scene { app, words, .. }: Scene) -> Option<Part<M>> {
    let games = app.history.unreadable();
    if games.is_empty() {
        return None;
    }
    let mut parts = vec![Text::new("left-out", words.left_out(games.len())).into()];
    for (number, sentence) in words.unreadable(games, MOST_NAMED).into_iter().enumerate() {
        parts.push(Text::new(format!("unreadable-{number}"), sentence).small().into());
    }
    Some(Part::group("unreadable", GroupKind::Notice, parts))
}

/// How the latest import stands. The session confirms all else that becomes of a file.
pub fn transfer<M: 'static>(Scene { app, words, .. }: Scene) -> Vec<Part<M>> {
    let line = |number: usize, text: String, tone: Tone| {
        Part::from(Text::new(format!("transfer-{number}"), text).tone(tone).centred().announced())
    };
    match app.transfers.latest.as_ref() {
        Some(Transfer::Importing(file, percent)) => vec![Part::Meter(Meter {
            id: "importing".into(),
            label: if file.is_empty() { t!(words, "paste-results") } else { file.clone() },
            share: f32::from(*percent) / 100.0,
            figure: t!(words, "percent", n = *percent),
        })],
        Some(Transfer::Imported(_)) if app.history.is_saving() => {
            vec![words.text("saving").quiet().into()]
        }
        Some(Transfer::Imported(reports)) => {
            let sentences = reports.iter().flat_map(|report| words.report(report));
            let tone = |is_wrong| if is_wrong { Tone::Wrong } else { Tone::Plain };
            sentences
                .enumerate()
                .map(|(number, (text, is_wrong))| line(number, text, tone(is_wrong)))
                .collect()
        }
        _ => Vec::new(),
    }
}
