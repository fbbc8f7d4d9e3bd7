//! "How many squares?"

use crate::art;
use crate::gestures::{Device, Gesture};
use crate::kit::{Kit, Text};
use crate::route::{Go, Start};
use crate::theme::{EDGE, RADIUS};
use afterglow_app::App;
use afterglow_rules::games::simon::{SIMON, Squares};
use egui::accesskit::Role;
use egui::{Id, Key, Rect, Stroke, StrokeKind, Ui, vec2};

const LONGEST_ANSWER: usize = 12;

/// Keys are read here rather than by a text field, so that typing needs no click, works on AZERTY,
/// and opens no keyboard on a phone.
#[derive(Default)]
pub struct Question {
    typed: String,
    /// The last answer that was refused.
    refused: Option<String>,
}

impl Question {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        let prompt = Id::unique("question");
        let on_button = ui.memory(|memory| memory.focused()).is_some_and(|id| id != prompt);
        let (typed_answer, submitted) = self.read_keys(kit, on_button);
        let mut clicked = None;
        let height = ui.max_rect().height();
        let left = kit.page(ui, "menu", (&kit.game(&SIMON), Text::QUIET), |ui| {
            ui.add_space(((height - 440.0) * 0.4).clamp(0.0, 120.0));
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 48.0 * kit.scale));

            // The focus rests on the question, so that Enter with nothing typed chooses nothing.
            kit.label_in(ui, rect, prompt, &t!(kit, "how-many-squares"), Text::LARGE.focusable());
            kit.default_focus.set(Some(prompt));
            clicked = numbers(ui, kit);
            if kit.device != Device::Touch {
                self.typed_box(ui, kit);
            }
            match self.refused.as_deref() {
                Some("") => kit.label(ui, &t!(kit, "squares-hint"), Text::ALERT.centred()),
                Some(text) => {
                    kit.label(ui, &t!(kit, "squares-refused", text = text), Text::ALERT.centred())
                }
                None if kit.device == Device::Touch => {}
                None => kit.label(ui, &t!(kit, "squares-how"), Text::QUIET.centred()),
            }
            ui.add_space(((height - 440.0) * 0.4).clamp(0.0, 120.0));
        });
        // Enter on a typed answer is not also a click on the focused button.
        match if submitted { typed_answer } else { clicked } {
            Some(squares) => Some(Go::start(app, Start::Simon(Some(squares)))),
            None => (left && !submitted || kit.pressed(Key::Escape)).then_some(Go::Menu),
        }
    }

    /// A good answer, and whether any answer was submitted.
    fn read_keys(&mut self, kit: &Kit, on_button: bool) -> (Option<Squares>, bool) {
        let mut submitted = false;
        for gesture in kit.gestures {
            match gesture {
                Gesture::Digit(_, digit) => self.typed.push(char::from(b'0' + digit)),
                Gesture::Text(text) | Gesture::Paste(text)
                    if !self.typed.is_empty() || text != " " =>
                {
                    self.typed.push_str(text)
                }
                Gesture::Symbol(text) => {
                    self.typed.pop();
                    self.typed.push_str(text);
                }
                Gesture::Key(Key::Backspace) | Gesture::Repeat(Key::Backspace) => {
                    _ = self.typed.pop()
                }
                Gesture::Key(Key::Enter) if !self.typed.is_empty() || !on_button => {
                    let answer = std::mem::take(&mut self.typed).trim().to_owned();
                    if let Some(squares) = answer.parse().ok().and_then(Squares::new) {
                        self.refused = None;
                        return (Some(squares), true);
                    }
                    (self.refused, submitted) = (Some(answer), true);
                }
                _ => {}
            }
            self.typed =
                self.typed.chars().filter(|c| !c.is_control()).take(LONGEST_ANSWER).collect();
        }
        (None, submitted)
    }

    fn typed_box(&self, ui: &mut Ui, kit: &Kit) {
        let (id, line) = ui.allocate_space(vec2(ui.available_width(), kit.button_height()));
        let width = (kit.width(ui, &self.typed, Text::ACCENT.sized(22.0)) + 32.0).max(88.0);
        let rect = Rect::from_center_size(line.center(), vec2(width, line.height()));
        ui.painter().rect_stroke(rect, RADIUS, Stroke::new(1.0, EDGE), StrokeKind::Inside);
        if self.typed.is_empty() {
            kit.paint_text(ui, rect, "2–6", Text::QUIET.centred());
        }
        kit.label_in(ui, rect, id, &self.typed, Text::ACCENT.sized(22.0).centred());
    }
}

/// The five buttons, each with a small picture of its row.
fn numbers(ui: &mut Ui, kit: &Kit) -> Option<Squares> {
    let side = (ui.available_width() / 5.48).min(104.0);
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), side + 24.0));
    let mut clicked = None;
    for (squares, rect) in
        Squares::ALL.into_iter().zip(art::row(line.center(), 5, side, side * 0.12))
    {
        let count = squares.get();
        let response = kit.control(
            ui,
            rect,
            ui.make_persistent_id(count),
            Role::Button,
            &t!(kit, "squares", n = count),
        );
        kit.surface(ui, &response, false, None);
        kit.paint_text(
            ui,
            rect.with_max_y(rect.bottom() - side * 0.22),
            &count.to_string(),
            Text::LARGE.sized(side * 0.25 + 12.0),
        );
        let dots =
            art::row(rect.center_bottom() - vec2(0.0, side * 0.22), count, side * 0.1, side * 0.03);
        for ((_, lit), dot) in crate::theme::SQUARES.into_iter().zip(dots) {
            ui.painter().rect_filled(dot, side * 0.025, lit);
        }
        clicked = kit.activated(&response).then_some(squares).or(clicked);
    }
    clicked
}
