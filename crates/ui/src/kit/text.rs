//! Text: flowing down a page, or fitted into a place that must not move.

use super::Kit;
use crate::theme::{self, ACCENT, ALERT, QUIET, TEXT};
use egui::accesskit::{Live, Role};
use egui::text::LayoutJob;
use egui::{Align, Color32, FontFamily, FontId, Galley, Id, Rect, Sense, Ui, pos2, vec2};
use std::sync::Arc;

/// Fitted text never shrinks below this.
const SMALLEST: f32 = 10.0;

/// How a text looks, and what it is to a screen reader.
#[derive(Clone, Copy)]
pub struct Text {
    pub size: f32,
    bold: bool,
    colour: Color32,
    align: Align,
    heading: bool,
    live: bool,
    focusable: bool,
}

impl Text {
    pub const BODY: Self = Self {
        size: 17.0,
        bold: false,
        colour: TEXT,
        align: Align::Min,
        heading: false,
        live: false,
        focusable: false,
    };
    pub const QUIET: Self = Self::BODY.coloured(QUIET);
    pub const SMALL: Self = Self::QUIET.sized(15.0);
    pub const STRONG: Self = Self { bold: true, ..Self::BODY };
    pub const ACCENT: Self = Self::STRONG.coloured(ACCENT);
    pub const ALERT: Self = Self::BODY.coloured(ALERT).live();
    pub const HEADING: Self = Self { heading: true, ..Self::STRONG.sized(21.0) };
    pub const LARGE: Self = Self::STRONG.sized(36.0).centred();

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    /// A place for the focus to rest, where Enter does nothing.
    pub const fn focusable(self) -> Self {
        Self { focusable: true, ..self }
    }

    /// Announced when it appears or changes.
    pub const fn live(self) -> Self {
        Self { live: true, ..self }
    }
}

impl Kit<'_> {
    /// A paragraph across the width that is left.
    pub fn label(&self, ui: &mut Ui, text: &str, style: Text) {
        let galley = self.galley(ui, text, style, ui.available_width());
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), galley.size().y));
        paint(ui, rect, galley, style);
        self.name_text(ui, rect, id, text, style);
    }

    /// Text in a fixed place, shrunk if it must be.
    pub fn label_in(&self, ui: &Ui, rect: Rect, id: Id, text: &str, style: Text) {
        if !text.is_empty() {
            self.paint_text(ui, rect, text, style);
            self.name_text(ui, rect, id, text, style);
        }
    }

    /// As [`Self::label_in`], for text that is part of something named as a whole.
    pub fn paint_text(&self, ui: &Ui, rect: Rect, text: &str, mut style: Text) {
        loop {
            let galley = self.galley(ui, text, style, rect.width());
            let splits_word = galley.rows.len() > 1
                && text.split(' ').any(|word| self.width(ui, word, style) > rect.width());
            if galley.size().y <= rect.height() + 1.0 && !splits_word
                || style.size * self.scale <= SMALLEST
            {
                return paint(ui, rect, galley, style);
            }
            style.size -= 1.0;
        }
    }

    /// Tells a screen reader what the picture shows others.
    pub fn announce(&self, ui: &Ui, id: Id, text: &str) {
        if !text.is_empty() {
            self.name_text(
                ui,
                Rect::from_min_size(ui.max_rect().min, vec2(1.0, 1.0)),
                id,
                text,
                Text::BODY.live(),
            );
        }
    }

    /// The width of a text on one line.
    pub fn width(&self, ui: &Ui, text: &str, style: Text) -> f32 {
        self.galley(ui, text, style, f32::INFINITY).size().x.ceil() + 1.0
    }

    /// The height of a text wrapped at this width.
    pub fn height(&self, ui: &Ui, text: &str, style: Text, width: f32) -> f32 {
        self.galley(ui, text, style, width).size().y
    }

    pub fn font(&self, style: Text) -> FontId {
        // Large text is legible already, and would only crowd out the rest.
        let growth = (self.scale - 1.0) * style.size.min(Text::BODY.size);
        FontId::new(
            (style.size + growth).round(),
            if style.bold { theme::bold() } else { FontFamily::Proportional },
        )
    }

    fn galley(&self, ui: &Ui, text: &str, style: Text, width: f32) -> Arc<Galley> {
        let job =
            LayoutJob::simple(text.to_owned(), self.font(style), style.colour, width.max(1.0));
        ui.painter().layout_job(LayoutJob { halign: style.align, ..job })
    }

    pub(super) fn name_text(&self, ui: &Ui, rect: Rect, id: Id, text: &str, style: Text) {
        ui.interact(
            rect,
            id,
            if style.focusable { Sense::focusable_noninteractive() } else { Sense::hover() },
        );
        self.describe(
            ui,
            rect,
            id,
            if style.heading { Role::Heading } else { Role::Label },
            |node| {
                if style.heading {
                    node.set_label(text);
                } else {
                    node.set_value(text);
                }
                if style.live {
                    node.set_live(Live::Polite);
                }
            },
        );
    }
}

fn paint(ui: &Ui, rect: Rect, galley: Arc<Galley>, style: Text) {
    let anchor = pos2(
        egui::lerp(rect.x_range(), style.align.to_factor()),
        rect.center().y - galley.size().y / 2.0,
    );
    ui.painter().galley(anchor, galley, style.colour);
}
