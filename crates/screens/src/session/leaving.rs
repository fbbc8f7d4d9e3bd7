//! The question before work is lost that could not be stored. It covers the screen in view, and
//! the session knows its buttons by their keys.

use crate::parts;
use crate::screen::Scene;
use afterglow_app::Transfer;
use afterglow_page::{Body, Button, Page, Text, TextStyle};

/// The visit of the question, which no screen has.
pub const VISIT: u64 = 0;
pub const STAY: &str = "stay";
pub const LEAVE: &str = "leave-anyway";

/// The question's page. In a browser it follows the browser's own question, at which the player
/// stayed.
pub fn page(scene: Scene, is_browser: bool) -> Page {
    let words = scene.words;
    let title = t!(words, "unsaved-title");
    // A browser doesn't tell whether its download arrived.
    let file = match scene.app.transfers.latest.as_ref() {
        Some(Transfer::Saved(file)) if !is_browser => Some(file),
        _ => None,
    };
    let can_export = scene.app.history.has_unsaved_work();
    let about = match file {
        _ if !can_export => t!(words, "unsaved-typing"),
        Some(file) => t!(words, "unsaved-exported", file = file),
        None => t!(words, "unsaved-about"),
    };
    let mut column = vec![
        Text::new("title", title.clone()).style(TextStyle::Title).centred().into(),
        Text::new("unsaved-about", about).centred().announced().into(),
    ];
    let problem = scene.app.history.problem().map(|problem| words.problem(problem));
    column.extend(problem.map(|cause| Text::new("cause", cause).small().centred().into()));
    let export = Button { is_bright: file.is_none(), ..parts::export_unsaved_button(words) };
    let mut actions = Vec::from_iter(can_export.then_some(export));
    actions.push(Button { is_bright: !can_export, ..words.button(STAY, ()) });
    if file.is_some() {
        actions.push(Button::new(LEAVE, t!(words, "leave"), ()).bright());
    } else if !is_browser {
        actions.push(words.button(LEAVE, ()));
    }
    let focus = Some(actions[0].id.clone());
    Page { actions, focus, ..Page::new(title, Body::CentredColumn(column)) }
}
