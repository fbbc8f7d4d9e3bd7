//! What the page's scripts are told of each view. `page/app/frame.d.ts` has the same type.

use crate::variables;
use afterglow_page::theme::{self, Palette};
use afterglow_page::{Body, Effect, GameState, Id, Millis, Size, View, isolation};
use serde::Serialize;

/// All of a view that is not in its elements, and its effects.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// Whether the document's elements must change to show this frame.
    pub changes_document: bool,
    visit: u64,
    addresses: Vec<String>,
    title: String,
    language: &'static str,
    has_board: bool,
    game: &'static str,
    has_unsaved_work: bool,
    confirmation: Option<Confirmation>,
    next_change: Option<Millis>,
    usual_focus: Option<Id>,
    look: Look,
    focus: Option<Id>,
    announcements: Vec<String>,
    typed: Option<String>,
    copied: Option<String>,
    shared: Option<String>,
    installs: bool,
    prints: bool,
}

/// See [`afterglow_page::Confirmation`].
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Confirmation {
    control: Id,
    words: String,
    is_failure: bool,
}

/// What the style sheets depend on.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Look {
    /// The theme, as CSS declarations.
    variables: String,
    /// The declarations that a panel tries in turn until its parts fit.
    fitting_sizes: Vec<String>,
    background: String,
    is_light: bool,
    is_small: bool,
    reduced_motion: bool,
    shows_focus: bool,
}

impl Frame {
    pub fn new(view: &View, room: Size, zoom: f32, effects: Vec<Effect>) -> Self {
        let mut frame = Self {
            changes_document: false,
            visit: view.visit,
            addresses: view.addresses.clone(),
            title: isolation::plain(&view.page.title),
            language: view.language,
            has_board: matches!(view.page.body, Body::Board(_)),
            game: match view.game {
                GameState::None => "none",
                GameState::Paused => "paused",
                GameState::Running => "running",
            },
            has_unsaved_work: view.has_unsaved_work,
            confirmation: view.confirmation.clone().map(|shown| Confirmation {
                control: shown.control,
                words: shown.words,
                is_failure: shown.is_failure,
            }),
            next_change: view.next_change,
            usual_focus: view.page.focus.clone(),
            look: Look {
                variables: variables::theme(view.palette, room, zoom, view.text_scale),
                fitting_sizes: theme::fitting_scales(view.text_scale)
                    .map(|scale| variables::text_sizes(zoom, scale))
                    .collect(),
                background: variables::hex(view.palette.background),
                is_light: is_light(view.palette),
                is_small: theme::is_small(room),
                reduced_motion: view.reduced_motion,
                shows_focus: view.shows_focus,
            },
            focus: None,
            announcements: Vec::new(),
            typed: None,
            copied: None,
            shared: None,
            installs: false,
            prints: false,
        };
        for effect in effects {
            match effect {
                Effect::Focus(id) => frame.focus = Some(id),
                Effect::Type(id, text) => (frame.focus, frame.typed) = (Some(id), Some(text)),
                Effect::Announce(words) => frame.announcements.push(words),
                Effect::Copy(text) => frame.copied = Some(text),
                Effect::Share(text) => frame.shared = Some(text),
                Effect::Install => frame.installs = true,
                Effect::Print => frame.prints = true,
                Effect::Close => {}
            }
        }
        frame
    }
}

fn is_light(palette: &Palette) -> bool {
    palette.background.1 > palette.text.1
}
