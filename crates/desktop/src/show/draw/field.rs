//! The box of a field, with its text, its selection and its cursor.

use super::Drawing;
use crate::paint::Writing;
use crate::show::editor::{Editor, Place};
use crate::show::style;
use crate::text::Typesetter;
use afterglow_page::theme::{GAP, Palette, RADIUS, SMALL_GAP};
use afterglow_page::{Event, Field};
use egui::{Painter, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

/// The width of the cursor, and of the line under what an input method is composing.
const STROKE: f32 = 2.0;
const THUMB_WIDTH: f32 = 4.0;

impl Drawing<'_> {
    pub(super) fn field(&mut self, ui: &mut Ui, field: &Field, font_size: f32, rect: Rect) {
        let (palette, has_focus) = (self.view.palette, self.focus == Some(&field.id));
        let edge = if has_focus {
            Stroke::new(2.0, style::colour(palette.accent))
        } else {
            Stroke::new(1.0, style::colour(palette.edge))
        };
        ui.painter().rect(
            rect,
            RADIUS,
            style::colour(palette.background),
            edge,
            StrokeKind::Inside,
        );

        let inside = rect.shrink2(vec2(GAP, if field.kind.lines() > 1 { SMALL_GAP } else { 2.0 }));
        let place = Place { id: self.map.widget_id(&field.id), rect, inside, font_size, has_focus };
        let editor = self.editors.entry(field.id.clone()).or_default();
        editor.follow(ui, &mut Typesetter::of(ui.ctx()).lock(), field, place);
        if let Some(text) = editor.differing_from(&field.text) {
            self.edits.push(Event::Edit(field.id.clone(), text));
        }
        if self.has_tree {
            editor.describe(ui, field, place);
        }
        let painter = ui.painter().with_clip_rect(inside.expand2(vec2(STROKE, 0.0)));
        paint_contents(&painter, palette, editor, place);
        paint_thumb(ui.painter(), palette, editor, place);
    }
}

fn paint_contents(painter: &Painter, palette: &Palette, editor: &Editor, place: Place) {
    let origin = editor.origin(place);
    let on_page = |rect: Rect| rect.translate(origin.to_vec2());
    let writing = Writing { text: editor.set_text(), origin, colour: style::colour(palette.text) };
    painter.add(writing.clone());
    if !place.has_focus {
        return;
    }
    for selected in editor.selection().into_iter().map(on_page) {
        if painter.clip_rect().intersects(selected) {
            painter.rect_filled(selected, 0.0, style::colour(palette.bright));
            let dark = Writing { colour: style::colour(palette.on_bright), ..writing.clone() };
            painter.with_clip_rect(selected).add(dark);
        }
    }
    let stroke = Stroke::new(STROKE, style::colour(palette.accent));
    for composed in editor.composition().into_iter().map(on_page) {
        painter.hline(composed.x_range(), composed.bottom(), stroke);
    }
    let cursor = on_page(editor.cursor());
    painter.vline(cursor.left(), cursor.y_range(), stroke);
}

/// Shows which part of the text is in view, if not all of its lines are.
fn paint_thumb(painter: &Painter, palette: &Palette, editor: &Editor, place: Place) {
    let Place { inside, .. } = place;
    let share = inside.height() / editor.height();
    if share < 1.0 {
        let top = inside.top() + (inside.top() - editor.origin(place).y) * share;
        let size = Vec2::new(THUMB_WIDTH, inside.height() * share);
        let thumb = Rect::from_min_size(pos2(inside.right() + THUMB_WIDTH, top), size);
        painter.rect_filled(thumb, THUMB_WIDTH / 2.0, style::colour(palette.edge));
    }
}
