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
/// How many lines of a long text show.
const LINES: f32 = 4.0;

impl Layout<'_> {
    pub(super) fn field(self, field: &Field, width: f32) -> Block<'_> {
        let label = Words::new(&field.label, TextStyle::Body, self.palette.quiet);
        let button_width = self.button_width(&field.submit);
        let beside = width - button_width - SMALL_GAP;
        let mut controls = Block::new(vec2(width, 0.0));
        if field.kind == FieldKind::Lines || beside < NARROWEST {
            let button = self.buttons(std::slice::from_ref(&field.submit), width, Align::Start);
            controls.add(0.0, 0.0, self.editor(field, width));
            controls.add_below(SMALL_GAP, button);
        } else {
            controls.add(0.0, 0.0, self.editor(field, beside));
            controls.add(width - button_width, 0.0, self.button(&field.submit, button_width));
        }
        Block::column(width, 2.0 * CLOSE_GAP, [self.words(label, width), controls])
    }

    fn editor(self, field: &Field, width: f32) -> Block<'_> {
        let mut height = self.button_height();
        let mut submit = Some(field.submit.id.clone());
        if field.kind == FieldKind::Lines {
            height = LINES * self.line_height(TextStyle::Body) + 2.0 * SMALL_GAP;
            submit = None;
        }
        let mut meaning = Meaning::read(&field.id, Role::TextInput, &field.label);
        meaning.usage = Usage::Edit { submit };
        let look = Look::Editor(field, self.font(TextStyle::Body));
        Block::looking(vec2(width, height), look).meaning(meaning)
    }
}
