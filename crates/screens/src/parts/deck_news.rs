//! What an import did to the decks, and its questions about decks that one device has deleted.

use crate::screen::Scene;
use afterglow_app::{App, Transfer};
use afterglow_history::{DeckNews, Id};
use afterglow_page::{Button, GroupKind, Part, Row, Text};

/// So many questions of a kind show at once. The next ones follow as these are answered.
const MOST_ASKED: usize = 5;

#[derive(Clone)]
pub enum Message {
    Delete(Id),
    /// Keeps a deck or photos that the other device deleted. They go back there with the next backup.
    Keep(Id),
    BringBack(Id),
}

pub fn update(app: &mut App, message: Message) {
    let (Message::Delete(id) | Message::Keep(id) | Message::BringBack(id)) = message;
    let Some(Transfer::Imported(reports)) = &mut app.transfers.latest else { return };
    let (mut deletions, mut from_files, mut photos) = (Vec::new(), Vec::new(), Vec::new());
    for imported in reports.iter_mut().flat_map(|report| &mut report.imported) {
        let DeckNews { deleted_there, deleted_here, photos_deleted_here, .. } = &mut imported.decks;
        deletions.extend(deleted_there.extract_if(.., |it| it.id == id));
        from_files.extend(deleted_here.extract_if(.., |deck| deck.id == id));
        photos.extend(photos_deleted_here.iter().cloned());
    }
    // Only the first deletion was asked about.
    match (message, deletions.first()) {
        (Message::Delete(_), Some(deletion)) if !deletion.photos.is_empty() => {
            app.history.edit_deck(id, |deck, now| {
                deletion.photos.iter().for_each(|&pair| deck.correct(pair, None, now))
            });
        }
        (Message::Delete(_), _) => app.history.delete_deck(id),
        (Message::Keep(_), _) => app.history.edit_deck(id, |deck, now| {
            for deletion in &deletions {
                deck.outlive(deletion.deleted_ms);
                for &pair in &deletion.photos {
                    deck.correct(pair, deck.pair(pair).cloned(), now);
                }
            }
        }),
        (Message::BringBack(_), _) => {
            from_files.into_iter().for_each(|deck| app.history.keep_deck_with(deck, photos.clone()))
        }
    }
}

/// A notice for each deck that the latest import has to ask about.
pub fn view(Scene { app, words, .. }: Scene) -> Vec<Part<Message>> {
    let Some(Transfer::Imported(reports)) = &app.transfers.latest else { return Vec::new() };
    let news = || reports.iter().flat_map(|report| &report.imported).map(|it| &it.decks);
    let button = |key: &str, id: Id, message: fn(Id) -> Message| {
        Button::new(format!("{key}-{id}"), t!(words, key), message(id))
    };
    let mut questions = Vec::new();
    for deletion in news().flat_map(|news| &news.deleted_there).take(MOST_ASKED) {
        let buttons = vec![
            button("keep", deletion.id, Message::Keep),
            button("delete-deck", deletion.id, Message::Delete),
        ];
        questions.push((
            deletion.id,
            match deletion.photos.len() {
                0 => t!(words, "deleted-there-question", title = deletion.title.as_str()),
                n => t!(
                    words,
                    "photos-deleted-there-question",
                    n = n,
                    title = deletion.title.as_str()
                ),
            },
            buttons,
        ));
    }
    for deck in news().flat_map(|news| &news.deleted_here).take(MOST_ASKED) {
        let buttons = vec![button("bring-back", deck.id, Message::BringBack)];
        questions.push((deck.id, t!(words, "deleted-here", title = words.title_of(deck)), buttons));
    }
    // Several files may tell of one deck.
    questions.sort_by_key(|(id, ..)| *id);
    questions.dedup_by_key(|(id, ..)| *id);
    let notice = |(id, question, buttons): (Id, String, _)| {
        let question = Text::new(format!("question-{id}"), question).announced();
        let row = Row::new(format!("answers-{id}"), buttons).led_by(vec![question]);
        Part::group(format!("news-{id}"), GroupKind::Notice, vec![row.into()])
    };
    questions.into_iter().map(notice).collect()
}
