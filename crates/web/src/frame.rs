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
    /// The theme, in a frame that has other colours or sizes than the one before.
    pub new_theme: Option<Theme>,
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
    is_light: bool,
    is_small: bool,
    reduced_motion: bool,
    shows_focus: bool,
}

/// All that the theme's colours and sizes follow from.
#[derive(Clone, Copy, PartialEq)]
pub struct ThemeSource {
    pub palette: &'static Palette,
    pub room: Size,
    pub zoom: f32,
    pub text_scale: f32,
}

/// The theme as CSS, which takes too long to write out for every press.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Theme {
    /// The declarations of the theme's variables.
    variables: String,
    /// The declarations that a panel tries in turn until its parts fit.
    fitting_sizes: Vec<String>,
    background: String,
}

impl Theme {
    pub fn new(ThemeSource { palette, room, zoom, text_scale }: ThemeSource) -> Self {
        let fitting_scales = theme::fitting_scales(text_scale);
        Self {
            variables: variables::theme(palette, room, zoom, text_scale),
            fitting_sizes: fitting_scales.map(|scale| variables::text_sizes(zoom, scale)).collect(),
            background: variables::hex(palette.background),
        }
    }
}

impl Frame {
    pub fn new(view: &View, room: Size, effects: Vec<Effect>) -> Self {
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
                is_light: is_light(view.palette),
                is_small: theme::is_small(room),
                reduced_motion: view.reduced_motion,
                shows_focus: view.shows_focus,
            },
            new_theme: None,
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
