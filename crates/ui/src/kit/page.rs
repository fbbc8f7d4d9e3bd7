//! The frame of a screen: its header, its scrolling column, and cards.

use super::{Button, Kit, Text};
use crate::gestures::{Device, Gesture};
use crate::theme::{GAP, PANEL, RADIUS};
use egui::scroll_area::{DragScroll, ScrollSource};
use egui::{Frame, Id, Key, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};

/// Where the header's parts are.
pub struct Header {
    /// The whole strip.
    pub strip: Rect,
    pub left: Rect,
    pub title: Rect,
    pub right: Rect,
}

impl Kit<'_> {
    /// The space kept free at the window's edges.
    pub fn margin(&self, ui: &Ui) -> f32 {
        if ui.ctx().content_rect().size().min_elem() < 480.0 { 10.0 } else { 20.0 }
    }

    /// The button that leaves a screen.
    pub fn back_button(&self, key: &str) -> Button<()> {
        Button::new((), format!("‹ {}", t!(self, key))).named(t!(self, key))
    }

    /// Lays the header out, with room for a button at the left and perhaps one at the right.
    pub fn header(&self, ui: &Ui, left: &Button<()>, right: Option<&Button<()>>) -> Header {
        let window = ui.max_rect().shrink(self.margin(ui));
        let strip = window.with_max_y(window.top() + self.button_height());
        let width = |button| self.button_width(ui, button).min(window.width() / 3.0);
        let (left, right) = (width(left), right.map_or(0.0, width));
        let (before, after) =
            if window.width() < 480.0 { (left, right) } else { (left.max(right), left.max(right)) };
        Header {
            strip,
            left: strip.with_max_x(strip.left() + left),
            title: strip
                .with_min_x(strip.left() + before + 6.0)
                .with_max_x(strip.right() - after - 6.0),
            right: strip.with_min_x(strip.right() - right),
        }
    }

    /// A header over a scrolling column. True when the player leaves by the header's button.
    pub fn page(
        &self,
        ui: &mut Ui,
        back: &str,
        title: (&str, Text),
        contents: impl FnOnce(&mut Ui),
    ) -> bool {
        let back = self.back_button(back).focused();
        let header = self.header(ui, &back, None);
        let left = self.button_at(ui, header.left, back).is_some();
        self.label_in(ui, header.title, Id::unique("title"), title.0, title.1.centred());
        self.column(ui, ui.max_rect().with_min_y(header.strip.bottom() + 6.0), 680.0, |ui| {
            contents(ui);
            self.key_hints(ui);
        });
        left
    }

    /// A centred column of at most this width, which scrolls when it must.
    pub fn column(&self, ui: &mut Ui, within: Rect, widest: f32, contents: impl FnOnce(&mut Ui)) {
        let width = widest.min(within.width() - 2.0 * self.margin(ui)).max(1.0);
        let within = within.with_max_y(within.bottom().max(within.top()));
        let mut area = ui.new_child(
            UiBuilder::new()
                .id_salt("column")
                .max_rect(within)
                .accessibility_role(egui::accesskit::Role::ScrollView),
        );
        area.shrink_clip_rect(within);
        // By default egui scrolls by dragging only once it has seen a touch, and loses the first swipe.
        let sources = ScrollSource { drag: DragScroll::Always, ..ScrollSource::default() };
        ScrollArea::vertical()
            .scroll_source(sources)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .animated(!self.reduced_motion)
            .show(&mut area, |ui| {
                // Text takes no focus, so these keys are the keyboard's way to it.
                for gesture in self.gestures {
                    match gesture {
                        Gesture::Key(Key::PageDown) | Gesture::Repeat(Key::PageDown) => {
                            ui.scroll_with_delta(vec2(0.0, -0.8 * within.height()))
                        }
                        Gesture::Key(Key::PageUp) | Gesture::Repeat(Key::PageUp) => {
                            ui.scroll_with_delta(vec2(0.0, 0.8 * within.height()))
                        }
                        _ => {}
                    }
                }
                let corner = pos2(within.center().x - width / 2.0, ui.cursor().top() + 6.0);
                ui.scope_builder(
                    UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(width, 0.0))),
                    |ui| {
                        contents(ui);
                        ui.add_space(-6.0);
                        ui.allocate_space(vec2(width, 0.0));
                    },
                );
            });
    }

    /// A rounded panel as wide as the column.
    pub fn card<T>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let padding = if ui.available_width() < 420.0 { GAP } else { 20.0 };
        let frame = Frame::NONE.fill(PANEL).corner_radius(1.6 * RADIUS).inner_margin(padding);
        let contents = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            contents(ui)
        };
        frame.show(ui, contents).inner
    }

    pub fn key_hints(&self, ui: &mut Ui) {
        if self.device != Device::Touch {
            // At the foot of the window, unless the page is longer than that.
            ui.add_space(
                (ui.clip_rect().height() - ui.min_rect().height() - 64.0 * self.scale).max(0.0),
            );
            let hints = format!("{} · {}", t!(self, "keys-page"), self.mute_hint());
            self.label(ui, &hints, Text::SMALL.sized(14.0).centred());
        }
    }

    pub fn mute_hint(&self) -> String {
        t!(self, if self.muted { "keys-unmute" } else { "keys-mute" })
    }
}
