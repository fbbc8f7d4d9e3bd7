//! Buttons: alone, in wrapping rows, as a choice, and as the rows of a list.

use super::{Kit, Text};
use crate::theme::{ACCENT, ACCENT_HOVERED, GAP, HOVERED, INK, PANEL, RADIUS, RAISED, TARGET};
use egui::accesskit::{Role, Toggled};
use egui::{Align, CursorIcon, Id, Rect, Response, Stroke, StrokeKind, Ui, UiBuilder, pos2, vec2};

const PADDING: f32 = 18.0;

/// A button that yields `value` when activated.
pub struct Button<T> {
    value: T,
    text: String,
    /// For screen readers, where it is not the text.
    name: Option<String>,
    primary: bool,
    takes_focus: bool,
    /// For one of a choice, whether it is the chosen one.
    chosen: Option<bool>,
}

impl<T> Button<T> {
    pub fn new(value: T, text: String) -> Self {
        Self { value, text, name: None, primary: false, takes_focus: false, chosen: None }
    }

    /// The bright one, which Enter activates unless the focus was moved.
    pub fn primary(self) -> Self {
        Self { primary: true, ..self.focused() }
    }

    pub fn focused(self) -> Self {
        Self { takes_focus: true, ..self }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }
}

impl Kit<'_> {
    pub fn button_height(&self) -> f32 {
        TARGET + 16.0 * (self.scale - 1.0)
    }

    pub fn button_width<T>(&self, ui: &Ui, button: &Button<T>) -> f32 {
        let padding = if button.chosen.is_some() || ui.ctx().content_rect().width() < 480.0 {
            12.0
        } else {
            PADDING
        };
        (self.width(ui, &button.text, Text::STRONG) + 2.0 * padding).max(if button.primary {
            140.0
        } else {
            TARGET
        })
    }

    pub fn button_at<T>(&self, ui: &Ui, rect: Rect, button: Button<T>) -> Option<T> {
        let name = button.name.as_ref().unwrap_or(&button.text);
        let role = if button.chosen.is_some() { Role::RadioButton } else { Role::Button };
        let response = self.control(ui, rect, ui.make_persistent_id(name), role, name);
        self.surface(ui, &response, button.primary, button.chosen);
        let style = match (button.primary, button.chosen) {
            (true, _) => Text::STRONG.coloured(INK),
            (_, Some(true)) => Text::ACCENT,
            (_, Some(false)) => Text::BODY,
            (_, None) => Text::STRONG,
        };
        self.paint_text(ui, rect.shrink2(vec2(6.0, 2.0)), &button.text, style.centred());
        if button.takes_focus {
            self.default_focus.set(Some(response.id));
        }
        self.activated(&response).then_some(button.value)
    }

    /// Buttons side by side, wrapping when they must.
    pub fn buttons<T>(
        &self,
        ui: &mut Ui,
        align: Align,
        buttons: impl IntoIterator<Item = Button<T>>,
    ) -> Option<T> {
        self.wrap(ui, Some(align), buttons)
    }

    /// With no alignment, each row is stretched to the whole width.
    fn wrap<T>(
        &self,
        ui: &mut Ui,
        align: Option<Align>,
        buttons: impl IntoIterator<Item = Button<T>>,
    ) -> Option<T> {
        let (room, gap) = (ui.available_width(), GAP * 0.75);
        let buttons: Vec<_> = buttons
            .into_iter()
            .map(|button| (self.button_width(ui, &button).min(room), button))
            .collect();
        let fewest_rows =
            (buttons.iter().map(|(width, _)| width + gap).sum::<f32>() / (room + gap)).ceil();
        // Even rows look better than a full one and a straggler.
        let most_in_a_row = buttons.len().div_ceil((fewest_rows as usize).max(1));
        let mut rows: Vec<(f32, Vec<_>)> = Vec::new();
        for (width, button) in buttons {
            match rows.last_mut() {
                Some((used, row)) if *used + gap + width <= room && row.len() < most_in_a_row => {
                    *used += gap + width;
                    row.push((width, button));
                }
                _ => rows.push((width, vec![(width, button)])),
            }
        }
        let pitch = self.button_height() + gap;
        let (_, space) = ui.allocate_space(vec2(room, (rows.len() as f32 * pitch - gap).max(0.0)));
        let mut activated = None;
        for (number, (used, row)) in rows.into_iter().enumerate() {
            let mut corner = space.min
                + vec2((room - used) * align.map_or(0.0, Align::to_factor), number as f32 * pitch);
            let extra = if align.is_none() { (room - used) / row.len() as f32 } else { 0.0 };
            for (width, button) in row {
                let width = width + extra;
                let rect = Rect::from_min_size(corner, vec2(width, self.button_height()));
                activated = self.button_at(ui, rect, button).or(activated);
                corner.x += width + gap;
            }
        }
        activated
    }

    /// One of several, under or beside its label. Returns a new choice.
    pub fn choice<T: PartialEq>(
        &self,
        ui: &mut Ui,
        label: &str,
        current: &T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        let option =
            |(value, text)| Button { chosen: Some(value == *current), ..Button::new(value, text) };
        let group = UiBuilder::new()
            .id_salt(label)
            .accessibility_role(Role::RadioGroup)
            .accessibility_label(label);
        let contents = |ui: &mut Ui| {
            let (corner, room, label_width) =
                (ui.cursor().min, ui.available_width(), 110.0 * self.scale);
            let (label_size, indent) = match room > 330.0 + label_width {
                true => (vec2(label_width - 8.0, self.button_height()), vec2(label_width, 0.0)),
                false => (vec2(room, 22.0 * self.scale), vec2(0.0, 26.0 * self.scale)),
            };
            self.paint_text(ui, Rect::from_min_size(corner, label_size), label, Text::QUIET);
            let rest = Rect::from_min_max(corner + indent, pos2(corner.x + room, f32::INFINITY));
            let buttons = |ui: &mut Ui| self.wrap(ui, None, options.into_iter().map(option));
            ui.scope_builder(UiBuilder::new().max_rect(rest), buttons).inner
        };
        ui.scope_builder(group, contents).inner.filter(|value| value != current)
    }

    /// Tabs: a choice with no label in view.
    pub fn tabs<T: PartialEq>(
        &self,
        ui: &mut Ui,
        current: &T,
        tabs: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        let tab =
            |(value, text)| Button { chosen: Some(value == *current), ..Button::new(value, text) };
        self.wrap(ui, None, tabs.into_iter().map(tab))
    }

    /// A full-width button with a title and a quieter line.
    pub fn row(
        &self,
        ui: &mut Ui,
        id: Id,
        title: &str,
        detail: &str,
        chosen: Option<bool>,
    ) -> bool {
        let role = if chosen.is_some() { Role::RadioButton } else { Role::Button };
        let style = if chosen == Some(true) { Text::ACCENT } else { Text::STRONG };
        self.two_lines(ui, (title, style), detail, |ui, rect, name| {
            let response = self.control(ui, rect, id, role, name);
            self.surface(ui, &response, false, chosen);
            self.activated(&response)
        })
    }

    /// Like [`Self::row`], but only to be read.
    pub fn plain_row(&self, ui: &mut Ui, title: &str, detail: &str) {
        self.two_lines(ui, (title, Text::STRONG), detail, |ui, rect, name| {
            ui.painter().rect_filled(rect, RADIUS, PANEL);
            self.name_text(ui, rect, ui.next_auto_id().with("row"), name, Text::BODY);
        });
    }

    fn two_lines<T>(
        &self,
        ui: &mut Ui,
        (title, style): (&str, Text),
        detail: &str,
        ground: impl FnOnce(&Ui, Rect, &str) -> T,
    ) -> T {
        let room = ui.available_width() - 2.0 * 14.0;
        let heights = [(title, Text::STRONG), (detail, Text::SMALL)]
            .map(|(text, style)| self.height(ui, text, style, room));
        let (_, rect) =
            ui.allocate_space(vec2(ui.available_width(), heights[0] + heights[1] + 20.0));
        let result = ground(ui, rect, &format!("{title}, {detail}"));
        let (top, bottom) =
            rect.shrink2(vec2(14.0, 10.0)).split_top_bottom_at_y(rect.top() + 10.0 + heights[0]);
        self.paint_text(ui, top, title, style);
        self.paint_text(ui, bottom, detail, Text::SMALL);
        result
    }

    /// A control's ground, with its hover, its focus, and the outline that marks a chosen one.
    pub fn surface(&self, ui: &Ui, response: &Response, primary: bool, chosen: Option<bool>) {
        let on_card = ui.stack().iter().any(|parent| parent.frame().fill == PANEL);
        let fill = match (primary, on_card, response.hovered()) {
            (true, _, false) => ACCENT,
            (true, _, true) => ACCENT_HOVERED,
            (false, false, false) => PANEL,
            (false, true, false) | (false, false, true) => RAISED,
            (false, true, true) => HOVERED,
        };
        let radius = if response.rect.height() > 100.0 { 1.6 * RADIUS } else { RADIUS };
        let outline = if chosen == Some(true) { Stroke::new(2.0, ACCENT) } else { Stroke::NONE };
        ui.painter().rect(response.rect, radius, fill, outline, StrokeKind::Inside);
        self.focus_ring(ui, response, radius);
        if let Some(chosen) = chosen {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_toggled(Toggled::from(chosen))
            });
        }
        if response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
    }
}
