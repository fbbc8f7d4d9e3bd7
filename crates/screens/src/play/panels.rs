//! Shares a board's places out among its words and controls. What finds no room is left to the
//! header or to a screen reader, so that nothing has to be scrolled.

use crate::parts::BoardLayout;
use crate::screen::{BesideBoard, Room};
use afterglow_page::theme::{CLOSE_GAP, SMALL_GAP, TARGET};
use afterglow_page::{Area, Button, GroupKind, Part, Piece, Row, Text};

/// The least heights of a line of text and of the status, once they have shrunk.
const LINE: f32 = 19.0;
const LEAST_STATUS: f32 = 34.0;
/// From this width on, a hint needs only one line.
const WIDE: f32 = 720.0;

/// All that stands around a board.
pub struct Around<M> {
    pub status: Text,
    pub message: Text,
    /// On Ready, what is asked or said about who plays.
    pub notes: Vec<Part<M>>,
    pub hint: Option<String>,
    pub actions: Vec<Button<M>>,
}

/// The panels before and after the board, in reading order, and the texts that found no room.
pub struct Panels<M> {
    pub before: Vec<Piece<M>>,
    pub after: Vec<Piece<M>>,
    pub status_left_out: Option<Text>,
    pub others_left_out: Vec<Text>,
}

impl<M> Default for Panels<M> {
    fn default() -> Self {
        Self { before: vec![], after: vec![], status_left_out: None, others_left_out: vec![] }
    }
}

impl<M: 'static> Around<M> {
    /// Lays Ready out, where the words stand together and as near to the board as they can.
    pub fn on_ready(mut self, room: Room, mut layout: BoardLayout) -> Panels<M> {
        let mut panels = Panels::default();
        if layout.words.left > layout.board.right()
            && !matches!(room.beside_board, BesideBoard::Choosers(_))
        {
            // Beside a board, the words have the notes' place too.
            layout.words.height = layout.actions.top - layout.words.top - 3.0 * CLOSE_GAP;
            layout.notes.height = 0.0;
        }
        let (mut height, mut notes_in_words) = (layout.words.height, Vec::new());
        if least_height(&self.notes, layout.notes) > layout.notes.height {
            notes_in_words = std::mem::take(&mut self.notes);
            // A remark gives way to the field or the button under it.
            if least_height(&notes_in_words, layout.words) > height + SMALL_GAP
                && let [Part::Text(remark), _, ..] = &notes_in_words[..]
            {
                panels.others_left_out.push(remark.clone());
                notes_in_words.remove(0);
            }
            height -= least_height(&notes_in_words, layout.words);
        }
        let wanted = BoardLayout::message_height(room, layout.words.width);
        let mut words = Vec::new();
        if height >= wanted + LEAST_STATUS {
            words.push(self.status.clone().into());
        } else {
            panels.status_left_out = Some(self.status.clone());
        }
        if notes_in_words.is_empty() && height > 0.0 || height >= least_message(room, layout.words)
        {
            words.push(self.message.clone().into());
        } else {
            panels.others_left_out.push(self.message.clone());
        }
        let mut parts = Vec::new();
        if !words.is_empty() {
            parts.push(Part::group("ready", GroupKind::Close, words));
        }
        parts.extend(notes_in_words);
        if !parts.is_empty() {
            panels.before.push(Piece::standing_panel("words", layout.words, parts));
        }
        panels.after = self.under_board(layout);
        panels
    }

    /// Lays a game under way out. Status and message each have a place, so a long message moves
    /// nothing.
    pub fn in_play(mut self, room: Room, layout: BoardLayout) -> Panels<M> {
        let (mut panels, mut words) = (Panels::default(), layout.words);
        let wanted = BoardLayout::message_height(room, words.width);
        let least_message = least_message(room, words);
        if words.height >= LEAST_STATUS + least_message {
            let status = BoardLayout::status_height(room).min(words.height - least_message);
            // These messages are shorter than Ready's, and should still be near the board.
            let message = (0.75 * wanted).max(BoardLayout::message_height(room, f32::INFINITY));
            let top = words.top.max(words.bottom() - message - status - CLOSE_GAP);
            let area = words.band(top, status);
            let parts = vec![self.status.clone().into()];
            panels.before.push(Piece::standing_panel("status-place", area, parts));
            words = words.below(area.bottom());
        } else {
            panels.status_left_out = Some(self.status.clone());
        }
        let mut lines = Vec::new();
        if !self.message.words.is_empty() {
            lines.push(self.message.clone().into());
        }
        // A wide message leaves its second line free.
        if words.width >= WIDE
            && words.height >= 2.0 * LINE + CLOSE_GAP
            && !self.has_room_for_hint(layout)
        {
            lines.extend(self.take_hint());
        }
        if !lines.is_empty() {
            let lines = Part::group("lines", GroupKind::Close, lines);
            panels.before.push(Piece::panel("words", words, vec![lines]));
        }
        panels.after = self.under_board(layout);
        panels
    }

    fn under_board(mut self, layout: BoardLayout) -> Vec<Piece<M>> {
        if self.has_room_for_hint(layout) {
            let hint = self.take_hint();
            self.notes.extend(hint);
        }
        let notes = self.notes_area(layout);
        let mut pieces = Vec::new();
        if !self.notes.is_empty() {
            pieces.push(Piece::panel("notes", notes, self.notes));
        }
        if let Some(first) = self.actions.first() {
            let (is_main, row) = (first.is_bright, Row::new("buttons", self.actions));
            let row = if is_main { row.filling() } else { row.centred() };
            pieces.push(Piece::standing_panel("actions", layout.actions, vec![row.into()]));
        }
        pieces
    }

    /// Where the notes stand. Without buttons, they have the buttons' place too.
    fn notes_area(&self, BoardLayout { notes, actions, .. }: BoardLayout) -> Area {
        let with_actions = notes.band(notes.top, actions.bottom() - notes.top);
        if self.actions.is_empty() { with_actions } else { notes }
    }

    fn has_room_for_hint(&self, layout: BoardLayout) -> bool {
        let notes = self.notes_area(layout);
        let lines = if notes.width < 440.0 { 3.0 } else { 2.0 };
        notes.height >= least_height(&self.notes, notes) + lines * LINE
    }

    fn take_hint(&mut self) -> Option<Part<M>> {
        Some(Text::new("hint", self.hint.take()?).small().centred().into())
    }
}

/// The height in which any message can still be read, once it has shrunk.
fn least_message(room: Room, place: Area) -> f32 {
    let usual = BoardLayout::message_height(Room { text_scale: 1.0, ..room }, place.width);
    (0.75 * usual).max(2.0 * LINE)
}

/// The height that these parts need with the smallest text, in a place of this width.
fn least_height<M: 'static>(parts: &[Part<M>], place: Area) -> f32 {
    let height = |part: &Part<M>| match part {
        Part::Text(_) if place.width < 520.0 => 2.0 * LINE,
        Part::Text(_) => LINE,
        Part::Field(_) => LINE + CLOSE_GAP + TARGET,
        _ => TARGET,
    };
    parts.iter().map(|part| height(part) + SMALL_GAP).sum()
}
