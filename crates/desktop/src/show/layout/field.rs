//! A field with its label and its button.

use super::Layout;
use super::text::Words;
use crate::show::block::{Block, Look, Meaning, Usage};
use afterglow_page::theme::{CLOSE_GAP, SMALL_GAP};
use afterglow_page::{Align, Field, FieldKind, TextStyle};
use egui::accesskit::Role;
use egui::vec2;

/// The button goes under a field that would be narrower than this beside it.
const NARROWEST: f32 = 130.0;

impl Layout<'_> {
    pub(super) fn field(self, field: &Field, width: f32) -> Block<'_> {
        let label = if field.kind == FieldKind::Answer { "" } else { &field.label };
        let label = Words::new(label, TextStyle::Body, self.palette.quiet);
        let mut controls = Block::new(vec2(width, 0.0));
        let beside = |submit| width - self.button_width(submit) - SMALL_GAP;
        match &field.submit {
            Some(submit) if field.kind.lines() == 1 && beside(submit) >= NARROWEST => {
                let left = beside(submit) + SMALL_GAP;
                controls.add(0.0, 0.0, self.editor(field, beside(submit)));
                controls.add(left, 0.0, self.button(submit, self.button_width(submit)));
            }
            submit => {
                controls.add(0.0, 0.0, self.editor(field, width));
                controls.add_below(SMALL_GAP, self.buttons(submit.as_slice(), width, Align::Start));
            }
        }
        Block::column(width, 2.0 * CLOSE_GAP, [self.words(label, width), controls])
    }

    fn editor(self, field: &Field, width: f32) -> Block<'_> {
        let mut height = self.button_height();
        let mut submit = field.on_enter.clone();
        if field.kind.lines() > 1 {
            height =
                f32::from(field.kind.lines()) * self.line_height(TextStyle::Body) + 2.0 * SMALL_GAP;
            // In a field that is higher than this, the cursor could be out of view.
            height = height.min(self.room.height / 2.0 - SMALL_GAP);
            submit = None;
        }
        let role = if field.kind.lines() > 1 { Role::MultilineTextInput } else { Role::TextInput };
        let mut meaning = Meaning::read(&field.id, role, &field.label);
        meaning.usage = Usage::Edit { submit };
        let look = Look::Editor(field, self.font_size(TextStyle::Body));
        Block::looking(vec2(width, height), look).meaning(meaning)
    }
}
