//! What typing, pointers, an input method and a screen reader do to a field.

use super::state::{Editor, Place};
use crate::text::Typesetter;
use afterglow_page::Field;
use egui::accesskit::{Action, ActionData, ActionRequest};
use egui::output::IMEOutput;
use egui::{Event, IMEPurpose, ImeEvent, OutputCommand, Sense, Ui};
use std::num::NonZeroUsize;

impl Editor {
    /// Takes the screen's text if that is another, and then this frame's input.
    pub fn follow(&mut self, ui: &Ui, setter: &mut Typesetter, field: &Field, place: Place) {
        let (before, selected_before) =
            (self.shown.generation(), self.shown.raw_selection().text_range());
        self.kind = field.kind;
        self.lay_out(setter, field, place);
        if self.differing_from(&field.text).is_some() {
            self.load(setter, &field.text, field.text.len());
        }
        if !self.to_type.is_empty() {
            let text = std::mem::take(&mut self.to_type);
            self.driver(setter).insert_or_replace_selection(&text);
        }
        if !place.has_focus {
            self.driver(setter).finish_compose();
        }
        let is_pointed_at = self.follow_pointer(ui, setter, place);
        let (events, now) = ui.input(|input| (input.events.clone(), input.time));
        if !events.is_empty() && !self.shown.is_composing() {
            self.undoer.feed_state(now, &(self.whole(), self.cursor_in_whole()));
        }
        for event in &events {
            self.take_event(ui, setter, event, place);
        }
        if self.start_for(self.hidden.len() + self.shown.raw_text().len()) < self.hidden.len() {
            self.load(setter, &self.whole(), self.cursor_in_whole());
        }
        self.lay_out(setter, field, place);

        if self.shown.generation() != before {
            self.reveal_cursor(place.inside.size());
        } else if place.has_focus && ui.rect_contains_pointer(place.rect) {
            self.scroll -= ui.input(|input| input.smooth_scroll_delta());
        }
        self.keep_text_in(place.inside.size());
        if (is_pointed_at || self.shown.raw_selection().text_range() != selected_before)
            && !ui.input(|input| input.pointer.any_down())
            && let Some(text) = self.selected_text()
        {
            // On Linux, the middle button pastes what was last selected.
            ui.ctx().send_cmd(OutputCommand::TextSelectionSettled(text));
        }
        if place.has_focus {
            let ime = IMEOutput {
                purpose: IMEPurpose::Normal,
                rect: place.inside,
                cursor_rect: self.cursor().translate(self.origin(place).to_vec2()),
                should_interrupt_composition: false,
            };
            ui.output_mut(|output| output.ime = Some(ime));
        }
    }

    /// Returns whether a pointer is on the field, or has just let go of it.
    fn follow_pointer(&mut self, ui: &Ui, setter: &mut Typesetter, place: Place) -> bool {
        let response =
            ui.interact(place.rect, place.id.with("pointer"), Sense::CLICK | Sense::DRAG);
        let response = response.on_hover_cursor(egui::CursorIcon::Text);
        let Some(at) = response.interact_pointer_pos() else { return false };
        let (is_new, with_shift) =
            ui.input(|it| (it.pointer.primary_pressed(), it.modifiers.shift));
        let at = at - self.origin(place);
        let mut driver = self.driver(setter);
        if is_new {
            driver.finish_compose();
            ui.memory_mut(|memory| memory.interrupt_ime());
        }
        if response.triple_clicked() {
            driver.select_hard_line_at_point(at.x, at.y);
        } else if response.double_clicked() {
            driver.select_word_at_point(at.x, at.y);
        } else if is_new && !with_shift {
            driver.move_to_point(at.x, at.y);
        } else if is_new || response.dragged_by(egui::PointerButton::Primary) {
            driver.extend_selection_to_point(at.x, at.y);
        }
        true
    }

    fn take_event(&mut self, ui: &Ui, setter: &mut Typesetter, event: &Event, place: Place) {
        match event {
            // A screen reader may fill a field without giving it the focus.
            Event::AccessKitActionRequest(request) => self.serve_reader(setter, request, place),
            Event::MiddleClickPaste { pos, text } if ui.rect_contains_pointer(place.rect) => {
                let at = *pos - self.origin(place);
                self.driver(setter).move_to_point(at.x, at.y);
                self.insert(setter, text);
            }
            _ if !place.has_focus => {}
            Event::Ime(ime) => self.compose(setter, ime),
            Event::Text(text) | Event::Paste(text) if !text.is_empty() => self.insert(setter, text),
            Event::Copy | Event::Cut => {
                let Some(text) = self.selected_text() else { return };
                ui.ctx().copy_text(text);
                if *event == Event::Cut {
                    self.insert(setter, "");
                }
            }
            Event::Key { key, pressed: true, modifiers, .. } if !self.shown.is_composing() => {
                self.take_key(setter, *key, *modifiers);
            }
            _ => {}
        }
    }

    fn compose(&mut self, setter: &mut Typesetter, event: &ImeEvent) {
        match event {
            ImeEvent::Preedit { text, active_range_chars } if !text.is_empty() => {
                let byte = |index| text.char_indices().nth(index).map_or(text.len(), |(at, _)| at);
                let active = active_range_chars.clone().unwrap_or(usize::MAX..usize::MAX);
                if self.selects_all() {
                    self.insert(setter, "");
                }
                self.driver(setter).set_compose(text, Some((byte(active.start), byte(active.end))));
            }
            ImeEvent::Commit(text) if !text.is_empty() => self.insert(setter, text),
            ImeEvent::DeleteSurrounding { before_chars, after_chars } => {
                let (text, selected) =
                    (self.shown.raw_text(), self.shown.raw_selection().text_range());
                let before = text[..selected.start].chars().rev().take(*before_chars);
                let after = text[selected.end..].chars().take(*after_chars);
                let before = NonZeroUsize::new(before.map(char::len_utf8).sum());
                if let Some(bytes) = NonZeroUsize::new(after.map(char::len_utf8).sum()) {
                    self.driver(setter).delete_bytes_after_selection(bytes);
                }
                if let Some(bytes) = before {
                    self.driver(setter).delete_bytes_before_selection(bytes);
                }
            }
            _ => self.driver(setter).clear_compose(),
        }
    }

    fn serve_reader(&mut self, setter: &mut Typesetter, request: &ActionRequest, place: Place) {
        if request.target_node != place.id.accesskit_id() {
            return;
        }
        match (request.action, &request.data) {
            (Action::SetValue, Some(ActionData::Value(text))) => {
                self.load(setter, "", 0);
                self.insert(setter, text);
            }
            (Action::ReplaceSelectedText, Some(ActionData::Value(text))) => {
                self.insert(setter, text)
            }
            (Action::SetTextSelection, Some(ActionData::SetTextSelection(selection))) => {
                let ends = [selection.anchor, selection.focus].map(|end| self.byte_at(end, place));
                if let [Some(anchor), Some(focus)] = ends {
                    self.driver(setter).select_byte_range(anchor, focus);
                }
            }
            _ => {}
        }
    }

    /// Puts text in place of the selection, or of what is being composed.
    pub(super) fn insert(&mut self, setter: &mut Typesetter, text: &str) {
        let line_end = if self.has_lines() { "\n" } else { " " };
        let text =
            text.replace("\r\n", "\n").replace(['\n', '\r', '\u{2028}', '\u{2029}'], line_end);
        self.driver(setter).clear_compose();
        if self.selects_all() {
            self.hidden.clear();
        }
        let (shown, selected) = (self.shown.raw_text(), self.shown.raw_selection().text_range());
        let start = format!("{}{}{text}", self.hidden, &shown[..selected.start]);
        let whole = start.clone() + &shown[selected.end..];
        if whole.floor_char_boundary(self.start_for(whole.len())) == self.hidden.len() {
            self.driver(setter).insert_or_replace_selection(&text);
        } else {
            self.load(setter, &whole, start.len());
        }
    }

    /// Whether all that is shown is selected. Whoever does that means the hidden start too.
    fn selects_all(&self) -> bool {
        self.shown.selected_text().is_some_and(|text| text.len() == self.shown.raw_text().len())
    }

    fn selected_text(&self) -> Option<String> {
        if self.selects_all() {
            Some(self.whole())
        } else {
            self.shown.selected_text().map(str::to_owned)
        }
    }
}
