//! The few widgets that every screen is made of. Each paints itself and names itself for screen
//! readers in one place.

mod button;
mod field;
mod page;
mod text;

pub use button::Button;
pub use page::Header;
pub use text::Text;

use crate::Words;
use crate::gestures::{Device, Gesture};
use crate::theme::TEXT;
use egui::accesskit::{self, Node, Role};
use egui::{Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui};
use std::cell::Cell;

/// What widgets need to know during one frame.
pub struct Kit<'a> {
    pub words: &'a Words,
    pub gestures: &'a [Gesture],
    /// The factor on the size of text.
    pub scale: f32,
    pub device: Device,
    pub reduced_motion: bool,
    pub muted: bool,
    /// Whether a screen reader seems to be listening.
    pub reader: bool,
    /// Whether keys go to a text field.
    pub typing: bool,
    /// The widget that gets the focus when it first appears, and whenever nothing has it.
    pub default_focus: Cell<Option<Id>>,
}

impl std::ops::Deref for Kit<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        self.words
    }
}

impl Kit<'_> {
    /// Whether this key went down, outside a text field.
    pub fn pressed(&self, key: Key) -> bool {
        !self.typing && self.gestures.contains(&Gesture::Key(key))
    }

    /// Where a button or a finger came up in this frame.
    pub fn click_position(&self) -> Option<egui::Pos2> {
        self.gestures
            .iter()
            .find_map(|gesture| if let Gesture::Up(_, pos) = gesture { *pos } else { None })
    }

    /// Whether to draw the focus here. It shows only to those who use the keyboard.
    pub fn shows_focus(&self, response: &Response) -> bool {
        self.device == Device::Keyboard
            && response.ctx.memory(|memory| memory.has_focus(response.id))
    }

    /// Something that can be focused and activated. The caller paints it.
    pub fn control(&self, ui: &Ui, rect: Rect, id: Id, role: Role, name: &str) -> Response {
        let response = ui.interact(rect, id, Sense::click());
        self.describe(ui, rect, id, role, |node| node.set_label(name));
        if response.gained_focus() && self.device == Device::Keyboard {
            ui.scroll_to_rect(rect.expand(8.0), None);
        }
        response
    }

    /// Whether a control was clicked. A held Enter counts once, or it would run through screens.
    pub fn activated(&self, response: &Response) -> bool {
        let repeats =
            |gesture: &Gesture| matches!(gesture, Gesture::Repeat(Key::Enter | Key::Space));
        let fresh = |gesture: &Gesture| {
            matches!(
                gesture,
                Gesture::Key(Key::Enter | Key::Space) | Gesture::Up(..) | Gesture::Activate(_)
            )
        };
        response.clicked()
            && (!self.gestures.iter().any(repeats) || self.gestures.iter().any(fresh))
    }

    pub fn focus_ring(&self, ui: &Ui, response: &Response, radius: f32) {
        if self.shows_focus(response) {
            let ring = response.rect.expand(2.0);
            ui.painter().rect_stroke(
                ring,
                radius + 2.0,
                Stroke::new(2.5, TEXT),
                StrokeKind::Outside,
            );
        }
    }

    /// Gives a painted picture its text equivalent.
    pub fn picture(&self, ui: &Ui, rect: Rect, id: Id, description: &str) {
        ui.interact(rect, id, Sense::hover());
        self.describe(ui, rect, id, Role::Image, |node| node.set_label(description));
    }

    fn describe(&self, ui: &Ui, rect: Rect, id: Id, role: Role, fill: impl FnOnce(&mut Node)) {
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(role);
            node.set_bounds(accesskit::Rect::new(
                rect.min.x.into(),
                rect.min.y.into(),
                rect.max.x.into(),
                rect.max.y.into(),
            ));
            fill(node);
        });
    }
}
