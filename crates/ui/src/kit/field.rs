//! A line to type in.

use super::{Button, Kit, Text};
use crate::gestures::Gesture;
use crate::theme::{ACCENT, BACKGROUND, EDGE, GAP, RADIUS, TEXT};
use egui::{Align2, Frame, Id, Key, Rect, Stroke, StrokeKind, TextEdit, Ui, vec2};

/// Longer than any name, and than any link to a challenge. What is too long is refused in words.
const LONGEST: usize = 2000;

impl Kit<'_> {
    /// The id of the field with this label.
    pub fn field_id(label: &str) -> Id {
        Id::unique(("field", label))
    }

    /// A labelled field with a button beside it. True when the button or Enter submits it.
    pub fn field(&self, ui: &mut Ui, label: &str, text: &mut String, submit: String) -> bool {
        let (room, height) = (ui.available_width(), self.button_height());
        let label_height = self.height(ui, label, Text::QUIET, room);
        let (_, space) = ui.allocate_space(vec2(room, label_height + 6.0 + height));
        self.paint_text(
            ui,
            Rect::from_min_size(space.min, vec2(room, label_height)),
            label,
            Text::QUIET,
        );
        let submit = Button::new((), submit);
        let line = space.with_min_y(space.bottom() - height);
        let button = line.with_min_x(line.right() - self.button_width(ui, &submit).min(room / 2.0));
        let rect = line.with_max_x(button.left() - GAP * 0.75);

        let id = Self::field_id(label);
        let focused = ui.memory(|memory| memory.has_focus(id));
        let edge = if focused { Stroke::new(2.0, ACCENT) } else { Stroke::new(1.0, EDGE) };
        ui.painter().rect(rect, RADIUS, BACKGROUND, edge, StrokeKind::Inside);
        let edit = TextEdit::singleline(text)
            .id(id)
            .frame(Frame::NONE)
            .font(self.font(Text::BODY))
            .text_color(TEXT)
            .align(Align2::LEFT_CENTER)
            .return_key(None)
            .char_limit(LONGEST);
        let response = ui.place(rect.shrink2(vec2(GAP, 2.0)), edit).accessible_name(label);
        if response.gained_focus() {
            ui.scroll_to_rect(space, None);
        }
        self.button_at(ui, button, submit).is_some()
            || focused && self.gestures.contains(&Gesture::Key(Key::Enter))
    }
}
