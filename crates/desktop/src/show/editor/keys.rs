//! The keys that move a field's cursor, delete, and undo.

use super::state::Editor;
use crate::text::Typesetter;
use egui::{Key, Modifiers};
use parley::{Affinity, Cursor, Selection};

impl Editor {
    pub(super) fn take_key(&mut self, setter: &mut Typesetter, key: Key, modifiers: Modifiers) {
        let (key, modifiers) = without_macos_shortcut(key, modifiers);
        let Modifiers { command, mac_cmd, shift, .. } = modifiers;
        let has_selection = !self.shown.raw_selection().is_collapsed();
        match key {
            Key::Enter if self.has_lines() => self.insert(setter, "\n"),
            Key::A if command => self.driver(setter).select_all(),
            Key::Z | Key::Y if command => {
                let now = (self.whole(), self.cursor_in_whole());
                let undoes = key == Key::Z && !shift;
                let then = if undoes { self.undoer.undo(&now) } else { self.undoer.redo(&now) };
                if let Some((text, cursor)) = then.cloned() {
                    self.load(setter, &text, cursor);
                }
            }
            Key::Backspace | Key::Delete if has_selection => self.insert(setter, ""),
            Key::Backspace if mac_cmd => {
                self.driver(setter).select_to_line_start();
                self.insert(setter, "");
            }
            Key::Backspace if by_words(modifiers) => self.driver(setter).backdelete_word(),
            Key::Backspace => self.driver(setter).backdelete(),
            Key::Delete if by_words(modifiers) => self.driver(setter).delete_word(),
            Key::Delete => self.driver(setter).delete(),
            _ => {
                if let Some(selection) = self.moved(key, modifiers) {
                    self.driver(setter).set_selection(selection);
                }
            }
        }
    }

    /// The selection after a key that moves the cursor. The arrows go the way that they point,
    /// whichever way the text runs.
    fn moved(&self, key: Key, modifiers: Modifiers) -> Option<Selection> {
        let (now, layout, extends) = (self.shown.raw_selection(), self.layout(), modifiers.shift);
        let to_byte = |index, affinity| {
            let cursor = Cursor::from_byte_index(layout, index, affinity);
            if extends { now.extend(cursor) } else { cursor.into() }
        };
        Some(match key {
            Key::ArrowLeft if by_words(modifiers) => now.previous_visual_word(layout, extends),
            Key::ArrowRight if by_words(modifiers) => now.next_visual_word(layout, extends),
            Key::ArrowLeft => now.previous_visual(layout, extends),
            Key::ArrowRight => now.next_visual(layout, extends),
            Key::ArrowUp => now.previous_line(layout, extends),
            Key::ArrowDown => now.next_line(layout, extends),
            Key::Home if modifiers.command => to_byte(0, Affinity::Downstream),
            Key::End if modifiers.command => to_byte(layout.text_len(), Affinity::Upstream),
            Key::Home => now.line_start(layout, extends),
            Key::End => now.line_end(layout, extends),
            _ => return None,
        })
    }
}

/// That is Alt on macOS, and Ctrl elsewhere.
fn by_words(modifiers: Modifiers) -> bool {
    modifiers.alt || modifiers.ctrl
}

/// The keys of other systems for what macOS, whose keyboards lack Home and End, does its own way.
fn without_macos_shortcut(key: Key, modifiers: Modifiers) -> (Key, Modifiers) {
    let only_shift = Modifiers { shift: modifiers.shift, ..Modifiers::NONE };
    let is_macos_ctrl = modifiers.ctrl && !modifiers.command;
    match key {
        Key::ArrowLeft if modifiers.mac_cmd => (Key::Home, only_shift),
        Key::ArrowRight if modifiers.mac_cmd => (Key::End, only_shift),
        Key::ArrowUp if modifiers.mac_cmd => (Key::Home, modifiers),
        Key::ArrowDown if modifiers.mac_cmd => (Key::End, modifiers),
        Key::A if is_macos_ctrl => (Key::Home, only_shift),
        Key::E if is_macos_ctrl => (Key::End, only_shift),
        _ => (key, modifiers),
    }
}
