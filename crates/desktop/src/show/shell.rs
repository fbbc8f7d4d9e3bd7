//! What the shell remembers. `show` draws with it, and `input` reads the player's events with it.

use super::announcer::Announcer;
use super::editor::Editor;
use super::focus::Focus;
use super::held::{HeldKey, HeldPointer};
use super::map::Map;
use afterglow_page::{Event, Id, Millis, Size};
use egui::Pos2;
use std::collections::{HashMap, VecDeque};

/// All that is kept from one frame to the next.
#[derive(Default)]
pub struct Shell {
    pub(super) map: Map,
    /// The room for which `map` was made.
    pub(super) room: Size,
    /// The maps of screens that were left, the latest last.
    pub(super) earlier_maps: VecDeque<Map>,
    pub(super) focus: Focus,
    /// The cursor and the history of each field of this visit, by its key.
    pub(super) editors: HashMap<Id, Editor>,
    /// Whether to scroll the focus into view once the page is laid out.
    pub(super) must_reveal_focus: bool,
    pub(super) announcer: Announcer,
    /// Input that is not yet read.
    pub(super) waiting: VecDeque<Input>,
    /// Events that arose while a page was being shown, with their times. The screens get them in
    /// the next frame.
    pub(super) unreported: Vec<(Event, Millis)>,
    pub(super) held_keys: Vec<HeldKey>,
    pub(super) held_pointers: Vec<HeldPointer>,
    pub(super) mouse: Option<Pos2>,
    /// Whether an input method is in the middle of a word.
    pub(super) is_composing: bool,
    pub(super) window_has_focus: bool,
}

/// One of egui's events.
pub struct Input {
    /// What happened.
    pub event: egui::Event,
    /// When it happened, on the platform's clock.
    pub at: Millis,
}
