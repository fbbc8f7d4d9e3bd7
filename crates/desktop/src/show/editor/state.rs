//! What is kept of a field from one frame to the next, and where its text and its cursor are.

use crate::text::{SetText, Typesetter};
use afterglow_page::theme::LINE_HEIGHT;
use afterglow_page::{Field, FieldKind};
use egui::util::undoer::Undoer;
use egui::{Pos2, Rect, Vec2, pos2, vec2};
use parley::{
    Affinity, BoundingBox, Cursor, Layout, OverflowWrap, PlainEditor, PlainEditorDriver, Selection,
    StyleProperty, TextWrapMode,
};
use std::sync::Arc;

/// A field shows the end of a long text: between one and two stretches of this many bytes. Every
/// key lays out all that is shown.
const STRETCH: usize = 2000;

/// Where a field is in this frame.
#[derive(Clone, Copy)]
pub struct Place {
    /// The id by which a screen reader knows the field.
    pub id: egui::Id,
    pub rect: Rect,
    /// The part of `rect` in which text shows.
    pub inside: Rect,
    pub font_size: f32,
    pub has_focus: bool,
}

/// A field's text as it is being edited.
pub struct Editor {
    /// The start of a long text, which is kept but not shown.
    pub(super) hidden: String,
    pub(super) shown: PlainEditor<()>,
    pub(super) kind: FieldKind,
    /// Earlier states of the whole text, each with the byte at which the cursor was.
    pub(super) undoer: Undoer<(String, usize)>,
    /// The point of the text that is at the top left corner of the view.
    pub(super) scroll: Vec2,
    /// What a screen has asked to have typed at the cursor, until the next frame does that.
    pub to_type: String,
    /// The styles and the width with which `shown` was last laid out.
    styled_as: Option<([StyleProperty<'static, ()>; 5], f32)>,
}

impl Default for Editor {
    fn default() -> Self {
        let mut shown = PlainEditor::new(1.0);
        shown.set_quantize(false);
        shown.edit_styles().insert(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        let (hidden, undoer) = (String::new(), Undoer::default());
        Self {
            hidden,
            shown,
            kind: FieldKind::Line,
            undoer,
            scroll: Vec2::ZERO,
            to_type: String::new(),
            styled_as: None,
        }
    }
}

impl Editor {
    /// The whole text, if it is not this one. What an input method is still composing is left out.
    pub fn differing_from(&self, text: &str) -> Option<String> {
        let is_same = text.strip_prefix(&self.hidden).is_some_and(|end| self.shown.text() == end);
        (!is_same).then(|| self.whole())
    }

    /// The text that is shown, ready to be painted at [`Self::origin`].
    pub fn set_text(&self) -> Arc<SetText> {
        Arc::new(SetText::of(self.shown.raw_text(), self.layout()))
    }

    /// Where the origin of the text's coordinates is in the window.
    pub fn origin(&self, place: Place) -> Pos2 {
        let spare = if self.has_lines() { 0.0 } else { place.inside.height() - self.height() };
        place.inside.min + vec2(0.0, spare / 2.0) - self.scroll
    }

    /// How high the text's lines are together.
    pub fn height(&self) -> f32 {
        self.layout().height()
    }

    /// The cursor in the text's coordinates, as a rectangle with no width.
    pub fn cursor(&self) -> Rect {
        rect(self.shown.raw_selection().focus().geometry(self.layout(), 0.0))
    }

    /// What is selected, in the text's coordinates. Text of two directions has several rectangles
    /// to a line.
    pub fn selection(&self) -> Vec<Rect> {
        self.rects_of(*self.shown.raw_selection())
    }

    /// What an input method is composing, in the text's coordinates.
    pub fn composition(&self) -> Vec<Rect> {
        let Some(range) = self.shown.raw_compose() else { return Vec::new() };
        let at = |index, affinity| Cursor::from_byte_index(self.layout(), index, affinity);
        let (start, end) =
            (at(range.start, Affinity::Downstream), at(range.end, Affinity::Upstream));
        self.rects_of(Selection::new(start, end))
    }

    fn rects_of(&self, selection: Selection) -> Vec<Rect> {
        selection.geometry(self.layout()).into_iter().map(|(bounds, _)| rect(bounds)).collect()
    }

    pub(super) fn layout(&self) -> &Layout<()> {
        self.shown.try_layout().expect("the text is laid out after every change")
    }

    pub(super) fn has_lines(&self) -> bool {
        self.kind.lines() > 1
    }

    pub(super) fn whole(&self) -> String {
        format!("{}{}", self.hidden, self.shown.text())
    }

    /// The byte of the whole text at which the cursor is.
    pub(super) fn cursor_in_whole(&self) -> usize {
        self.hidden.len() + self.shown.raw_selection().focus().index()
    }

    pub(super) fn driver<'a>(
        &'a mut self,
        setter: &'a mut Typesetter,
    ) -> PlainEditorDriver<'a, ()> {
        self.shown.driver(&mut setter.fonts.context, &mut setter.layouts)
    }

    /// The byte at which a text of this length begins to be shown. It moves by whole stretches, so
    /// that typing doesn't shift the text under the cursor. In a list any line may be edited, and
    /// its screen limits its length.
    pub(super) fn start_for(&self, length: usize) -> usize {
        if self.kind == FieldKind::List {
            0
        } else {
            (length / STRETCH).saturating_sub(1) * STRETCH
        }
    }

    /// Replaces the whole text, and puts the cursor at this byte of it.
    pub(super) fn load(&mut self, setter: &mut Typesetter, whole: &str, cursor: usize) {
        let (hidden, shown) =
            whole.split_at(whole.floor_char_boundary(self.start_for(whole.len())));
        self.hidden = hidden.to_owned();
        self.shown.set_text(shown);
        self.driver(setter).refresh_layout();
        self.driver(setter).move_to_byte(cursor.saturating_sub(hidden.len()));
    }

    /// Lays the text out for this place, in fonts that suit it.
    pub(super) fn lay_out(&mut self, setter: &mut Typesetter, field: &Field, place: Place) {
        let (size, width) = (place.font_size, place.inside.width().max(1.0));
        let line_height = (size * LINE_HEIGHT).round();
        let styles =
            setter.fonts.styles(self.shown.raw_text(), &field.language, size, false, line_height);
        let wanted = Some((styles.clone(), width));
        if self.styled_as != wanted {
            self.styled_as = wanted;
            let wraps = if self.has_lines() { TextWrapMode::Wrap } else { TextWrapMode::NoWrap };
            for style in styles.into_iter().chain([StyleProperty::TextWrapMode(wraps)]) {
                self.shown.edit_styles().insert(style);
            }
            self.shown.set_width(Some(width));
        }
        self.driver(setter).refresh_layout();
        if setter.fonts.add_any_needed_by(self.shown.raw_text(), self.layout()) {
            self.styled_as = None;
            self.lay_out(setter, field, place);
        }
    }

    /// Scrolls as little as brings the cursor into a view of this size.
    pub(super) fn reveal_cursor(&mut self, view: Vec2) {
        let cursor = self.cursor();
        self.scroll = self.scroll.max(cursor.max.to_vec2() - view).min(cursor.min.to_vec2());
    }

    /// Scrolls back if a view of this size is past an end of the text. A long line that runs from
    /// the right reaches out to the left of the origin.
    pub(super) fn keep_text_in(&mut self, view: Vec2) {
        let mut extent = Rect::from_min_size(Pos2::ZERO, view);
        if self.has_lines() {
            extent.extend_with_y(self.height());
        } else if let Some(line) = self.layout().get(0) {
            extent.extend_with_x(line.metrics().offset);
            extent.extend_with_x(line.metrics().offset + line.metrics().advance);
        }
        self.scroll = self.scroll.min(extent.max.to_vec2() - view).max(extent.min.to_vec2());
    }
}

fn rect(BoundingBox { x0, y0, x1, y1 }: BoundingBox) -> Rect {
    Rect::from_min_max(pos2(x0 as f32, y0 as f32), pos2(x1 as f32, y1 as f32))
}
