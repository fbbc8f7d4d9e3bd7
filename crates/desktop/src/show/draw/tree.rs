//! The accessibility tree. egui builds it only while a screen reader listens.

use super::Drawing;
use crate::show::block::{Meaning, Usage};
use crate::show::style::bounds;
use afterglow_page::isolation::plain;
use egui::accesskit::{Action, Role, Toggled};
use egui::{Rect, Sense, Ui, UiBuilder};

impl Drawing<'_> {
    /// Adds a node to the tree. For one that holds others, returns the `Ui` to add those to.
    pub(super) fn describe(&self, ui: &mut Ui, meaning: &Meaning, rect: Rect) -> Option<Ui> {
        let id = self.map.widget_id(meaning.id);
        let sense = if meaning.usage != Usage::Read {
            Sense::click()
        } else if self.focus == Some(meaning.id) {
            Sense::focusable_noninteractive()
        } else {
            Sense::hover()
        };
        let mut inside = None;
        let is_group =
            matches!(meaning.role, Role::Application | Role::RadioGroup | Role::ScrollView);
        if is_group || matches!(meaning.usage, Usage::Edit { .. }) {
            inside = Some(ui.new_child(UiBuilder::new().scope_id(id).max_rect(rect).sense(sense)));
        } else {
            ui.interact(rect, id, sense);
        }
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(meaning.role);
            node.set_bounds(bounds(rect));
            node.add_action(Action::ScrollIntoView);
            if meaning.role == Role::Label {
                node.set_value(plain(&meaning.name));
            } else if !meaning.name.is_empty() {
                node.set_label(plain(&meaning.name));
            }
            if !meaning.description.is_empty() {
                node.set_description(plain(meaning.description));
            }
            if let Some(tag) = meaning.language {
                node.set_language(tag);
            }
            if let Some(is_chosen) = meaning.is_chosen {
                node.set_toggled(Toggled::from(is_chosen));
            }
            if meaning.is_unavailable {
                node.set_disabled();
            }
        });
        inside
    }
}
