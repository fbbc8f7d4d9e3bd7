//! Buttons: alone, in wrapping rows, and as a choice.

use super::Layout;
use super::text::Words;
use crate::show::block::{Block, Ground, Look, Meaning};
use afterglow_page::theme::{self, CLOSE_GAP, GAP, RADIUS, SMALL_GAP, TARGET};
use afterglow_page::{Align, Button, Choice, Row, Text, TextStyle};
use egui::accesskit::Role;
use egui::vec2;

/// The least space around a button's text, when the button is squeezed.
pub const LEAST_PADDING: f32 = 6.0;
/// The bright button is at least so wide, where there is room.
const BRIGHT_WIDTH: f32 = 140.0;
/// A paragraph that leads a row wraps to make room for the buttons, but no further than this.
const NARROWEST_LEAD: f32 = 220.0;
/// The width of a choice's label, and the least width that its options need beside it.
const LABEL_WIDTH: f32 = 120.0;
const OPTIONS_WIDTH: f32 = 330.0;

impl Layout<'_> {
    pub(super) fn button(self, button: &Button, width: f32) -> Block<'_> {
        let palette = self.palette;
        let mut ground = Ground::plain(palette.raised, RADIUS);
        ground.hovered = palette.hovered;
        if button.is_bright {
            ground.fill = palette.bright;
            ground.hovered = palette.bright_hovered;
        }
        if button.is_right {
            ground = Ground::plain(palette.right, RADIUS);
        }
        if button.is_chosen == Some(true) {
            ground.outline = Some(palette.accent);
        }
        let text =
            self.signed(&button.sign, self.button_words(button), width - 2.0 * LEAST_PADDING);
        let growth = if button.is_answer { theme::ANSWER_GROWTH } else { 0.0 };
        let height = (self.button_height() + growth).max(text.height() + LEAST_PADDING);
        let mut block = Block::looking(vec2(width, height), Look::Ground(ground));
        block.add_centred(text);
        let meaning = Meaning::button(&button.id, &button.name, button.is_chosen);
        let language = button.language.tag().filter(|_| button.name == button.text);
        block.meaning(Meaning { language, is_unavailable: button.is_unavailable, ..meaning })
    }

    pub(super) fn button_words(self, button: &Button) -> Words<'_> {
        let colour = if button.is_bright {
            self.palette.on_bright
        } else if button.is_right {
            self.palette.background
        } else if button.is_unavailable {
            self.palette.edge
        } else if button.is_chosen == Some(true) {
            self.palette.accent
        } else {
            self.palette.text
        };
        let style = if button.is_answer { TextStyle::Heading } else { TextStyle::Strong };
        Words::new(&button.text, style, colour)
            .in_language(&button.language)
            .aligned(egui::Align::Center)
    }

    /// The width at which a button's text fits on one line.
    pub(super) fn button_width(self, button: &Button) -> f32 {
        // Options are stretched anyway, and more of them fit on a line this way.
        let padding = if button.is_chosen.is_some() { SMALL_GAP } else { self.padding() };
        let is_wide = button.is_bright && !theme::is_small(self.room);
        let least = if is_wide { BRIGHT_WIDTH } else { TARGET };
        let sign = self.sign_width(&button.sign, TextStyle::Strong);
        least.max(sign + self.width_of(self.button_words(button)) + 2.0 * padding)
    }

    /// Buttons side by side, on several lines if they must.
    pub(super) fn buttons(self, buttons: &[Button], width: f32, align: Align) -> Block<'_> {
        let widths = buttons.iter().map(|button| self.button_width(button).min(width));
        let widths = Vec::from_iter(widths);
        let mut lines = Block::new(vec2(width, 0.0));
        let mut first = 0;
        for count in even_lines(&widths, width) {
            let range = first..first + count;
            let line = self.line(&buttons[range.clone()], &widths[range], width, align);
            lines.add_below(SMALL_GAP, line);
            first += count;
        }
        lines
    }

    fn line<'a>(self, buttons: &'a [Button], widths: &[f32], room: f32, align: Align) -> Block<'a> {
        let spare = room - width_in_line(widths);
        let equal_width = (room + SMALL_GAP) / widths.len() as f32 - SMALL_GAP;
        let can_be_equal = widths.iter().all(|&width| width <= equal_width);
        let mut left = if align == Align::Centre { spare / 2.0 } else { 0.0 };
        let mut line = Block::new(vec2(room, 0.0));
        for (button, &own_width) in buttons.iter().zip(widths) {
            let width = match align {
                Align::Fill if button.is_bright => own_width + spare,
                Align::Fill if buttons.iter().any(|other| other.is_bright) => own_width,
                Align::Fill if can_be_equal => equal_width,
                Align::Fill => own_width + spare / widths.len() as f32,
                Align::Start | Align::Centre => own_width,
            };
            line.add(left, 0.0, self.button(button, width));
            left += width + SMALL_GAP;
        }
        line
    }

    pub(super) fn row(self, row: &Row, width: f32) -> Block<'_> {
        if row.lead.is_empty() {
            return self.buttons(&row.buttons, width, row.align);
        }
        let lead = |width| {
            Block::column(width, CLOSE_GAP, row.lead.iter().map(|text| self.text(text, width)))
        };
        let widths = Vec::from_iter(row.buttons.iter().map(|button| self.button_width(button)));
        let buttons_width = width_in_line(&widths);
        let lead_width = width - buttons_width - SMALL_GAP;
        if row.lead.iter().any(|text| self.least_lead_width(text) > lead_width) {
            let buttons = self.buttons(&row.buttons, width, row.align);
            return Block::column(width, SMALL_GAP, [lead(width), buttons]);
        }
        let lead = lead(lead_width);
        let buttons = self.line(&row.buttons, &widths, buttons_width, Align::Start);
        let mut block = Block::new(vec2(width, lead.height().max(buttons.height())));
        block.add_midway(0.0, lead);
        block.add_midway(width - buttons_width, buttons);
        block
    }

    fn least_lead_width(self, text: &Text) -> f32 {
        let whole = self.width_of(self.words_of(text));
        match text.style {
            TextStyle::Title | TextStyle::Large => whole,
            _ => whole.min(NARROWEST_LEAD * self.scale),
        }
    }

    pub(super) fn choice(self, choice: &Choice, width: f32) -> Block<'_> {
        let options = |width| self.buttons(&choice.options, width, Align::Fill);
        let label = Words::new(&choice.label, TextStyle::Body, self.palette.quiet);
        let indent = LABEL_WIDTH * self.scale;
        let block = if choice.is_tabs {
            options(width)
        } else if width < indent + OPTIONS_WIDTH {
            Block::column(width, 2.0 * CLOSE_GAP, [self.words(label, width), options(width)])
        } else {
            let mut block = Block::new(vec2(width, self.button_height()));
            block.add_midway(0.0, self.words(label, indent - GAP));
            block.add(indent, 0.0, options(width - indent));
            block
        };
        block.meaning(Meaning::read(&choice.id, Role::RadioGroup, &choice.label))
    }
}

fn width_in_line(widths: &[f32]) -> f32 {
    widths.iter().sum::<f32>() + SMALL_GAP * widths.len().saturating_sub(1) as f32
}

/// How many buttons go on each line. Even lines look better than a full one and a straggler.
fn even_lines(widths: &[f32], room: f32) -> Vec<usize> {
    let full = fill_lines(widths, room, usize::MAX);
    let even = fill_lines(widths, room, widths.len().div_ceil(full.len().max(1)));
    if even.len() == full.len() { even } else { full }
}

fn fill_lines(widths: &[f32], room: f32, most_on_a_line: usize) -> Vec<usize> {
    let mut counts = Vec::new();
    let mut rest = widths;
    while !rest.is_empty() {
        let mut count = rest.len().min(most_on_a_line);
        while count > 1 && width_in_line(&rest[..count]) > room {
            count -= 1;
        }
        counts.push(count);
        rest = &rest[count..];
    }
    counts
}
