//! Shows a page with egui, and reports what the player does. It knows no game and no screen.
//!
//! A frame is [`Shell::read`], then the screens' view, then [`Shell::show`], which lays the page
//! out as blocks, notes where they are in a map, and draws them. egui gathers the input, and
//! builds the accessibility tree.

mod announcer;
mod block;
mod draw;
mod editor;
mod focus;
mod held;
mod input;
mod layout;
mod map;
mod scroller;
mod shell;
mod style;
#[cfg(test)]
mod tests;

pub use announcer::has_tree;
pub use shell::{Input, Shell};
pub use style::{colour, fit_to_window, install};

use afterglow_page::{Effect, Event, Millis, Size, View};
use block::{Block, Usage};
use draw::Drawing;
use egui::{Context, CursorIcon, FocusDirection, Ui};
use focus::Focus;
use held::Grip;
use map::Map;
use scroller::Scroller;

/// How many screens' scroll positions are kept for the way back.
const VISITS_REMEMBERED: usize = 32;

impl Shell {
    /// Shows a view that was made for this room, and carries out its effects. Returns when the
    /// next frame is due if no input comes first.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: Size,
        view: &View,
        effects: Vec<Effect>,
    ) -> Option<Millis> {
        let ctx = ui.ctx().clone();
        let mut page = layout::lay_out(&ctx, view, room);
        let is_same_screen = self.map.visit == Some(view.visit);
        self.update_map(view, &page);
        self.must_reveal_focus |= view.shows_focus && room != self.room;
        self.room = room;
        let mut announcements = Vec::new();
        for effect in effects {
            match effect {
                Effect::Focus(id) => {
                    self.place_focus(&id, view.now);
                    self.must_reveal_focus |= view.shows_focus || is_same_screen;
                }
                Effect::Type(id, text) => {
                    self.place_focus(&id, view.now);
                    self.editors.entry(id).or_default().to_type += &text;
                }
                Effect::Announce(words) => announcements.push(words),
                Effect::Copy(text) | Effect::Share(text) => {
                    ctx.copy_text(text);
                    self.unreported.push((Event::Copied, view.now));
                }
                // Only a browser is asked to install, and `Screens` closes the window.
                Effect::Install | Effect::Print | Effect::Close => {}
            }
        }
        self.announcer.say(announcements);
        self.settle_focus(&ctx, view);
        page.children.extend(layout::confirmation(&ctx, view, room, &self.map));
        let next_drawing = self.draw(ui, view, &page);

        let is_behind = !self.waiting.is_empty() || !self.unreported.is_empty();
        let is_gliding = self.map.scrollers.iter().any(Scroller::is_gliding);
        let due = [
            view.next_change,
            next_drawing,
            self.announcer.next_change(view.now),
            is_behind.then_some(view.now),
            is_gliding.then_some(view.now + draw::FRAME),
        ];
        due.into_iter().flatten().min()
    }

    /// Sets whether the screen reader hears no announcements, and needs them as the description of
    /// what has the focus.
    pub fn echo_announcements(&mut self, echoes: bool) {
        self.announcer.echoes = echoes;
    }

    fn update_map(&mut self, view: &View, page: &Block) {
        if self.map.visit != Some(view.visit) {
            let known = self.earlier_maps.iter().position(|map| map.visit == Some(view.visit));
            let returned = known.and_then(|number| self.earlier_maps.remove(number));
            self.earlier_maps
                .push_back(std::mem::replace(&mut self.map, returned.unwrap_or_default()));
            if self.earlier_maps.len() > VISITS_REMEMBERED {
                self.earlier_maps.pop_front();
            }
            self.focus = Focus::default();
            self.editors.clear();
            for held in &mut self.held_pointers {
                held.grip = Grip::Nothing;
            }
        }
        self.map = Map::new(view.visit, page, &self.map.scrollers);
        for scroller in &mut self.map.scrollers {
            scroller.advance(view.now, view.reduced_motion);
        }
    }

    fn place_focus(&mut self, id: &str, now: Millis) {
        if self.map.place(id).is_some() && self.focus.move_to(id) {
            self.is_composing = false;
            self.announcer.focus_moved(now);
            self.unreported.push((Event::Focused(id.to_owned()), now));
        }
    }

    /// Finds the focus a place if it has none, brings it into view, and tells egui.
    fn settle_focus(&mut self, ctx: &Context, view: &View) {
        if self.focus.is_lost(&self.map)
            && let Some(id) = &view.page.focus
        {
            self.place_focus(id, view.now);
            self.must_reveal_focus |= view.shows_focus;
        }
        if std::mem::take(&mut self.must_reveal_focus)
            && let Some(id) = self.focus.id()
        {
            self.map.reveal(id);
        }
        let wanted = self.focus.id().filter(|_| has_tree(ctx)).map(|id| self.map.widget_id(id));
        ctx.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            match wanted {
                Some(id) => memory.request_focus(id),
                None => memory.stop_text_input(),
            }
        });
    }

    /// Draws the page, and returns when something that moves needs to be drawn again.
    fn draw(&mut self, ui: &mut Ui, view: &View, page: &Block) -> Option<Millis> {
        let under_mouse = self.mouse.and_then(|mouse| self.map.control_at(mouse));
        let mut hovered = None;
        if let Some(place) = under_mouse.filter(|place| place.usage == Usage::Click) {
            ui.set_cursor_icon(CursorIcon::PointingHand);
            hovered = Some(place.id.as_str());
        }
        for held in &self.held_pointers {
            hovered = if let Grip::Button(id) = &held.grip { Some(id) } else { None };
        }
        ui.ctx().accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label("Afterglow");
            window.set_language(view.language);
        });
        let mut drawing = Drawing {
            view,
            map: &self.map,
            focus: self.focus.id(),
            hovered,
            has_tree: has_tree(ui.ctx()),
            editors: &mut self.editors,
            edits: Vec::new(),
            next_frame: None,
        };
        drawing.page(ui, page);
        self.unreported.extend(drawing.edits.into_iter().map(|edit| (edit, view.now)));
        self.announcer.show(ui.ctx(), view.now);
        drawing.next_frame
    }
}
