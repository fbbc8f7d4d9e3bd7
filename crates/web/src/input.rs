//! The page's input as egui's events, in the same form as a desktop window gives them.

use egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use egui::{Event, Key, Modifiers, PointerButton, TouchDeviceId, TouchId, TouchPhase, pos2, vec2};
use wasm_bindgen::prelude::*;

/// Collects events until the next frame. Positions are in CSS pixels.
#[wasm_bindgen]
#[derive(Default)]
pub struct Input {
    events: Vec<Event>,
    /// The finger that stands in for the mouse.
    first_finger: Option<u32>,
}

#[wasm_bindgen]
impl Input {
    /// An empty queue.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The mouse moved.
    pub fn moved(&mut self, x: f32, y: f32) {
        self.events.push(Event::PointerMoved(pos2(x, y)));
    }

    /// The mouse left the page.
    pub fn gone(&mut self) {
        self.events.push(Event::PointerGone);
    }

    /// The primary or the secondary button went down or up.
    pub fn button(&mut self, x: f32, y: f32, primary: bool, pressed: bool) {
        let button = if primary { PointerButton::Primary } else { PointerButton::Secondary };
        self.moved(x, y);
        self.events.push(Event::PointerButton {
            pos: pos2(x, y),
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    /// A finger's `pointerdown`, `pointermove`, `pointerup` or `pointercancel`.
    pub fn touch(&mut self, kind: &str, finger: u32, x: f32, y: f32) {
        let phase = match kind {
            "pointerdown" => TouchPhase::Start,
            "pointermove" => TouchPhase::Move,
            "pointerup" => TouchPhase::End,
            _ => TouchPhase::Cancel,
        };
        self.events.push(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId::from(finger),
            phase,
            pos: pos2(x, y),
            force: None,
        });
        if phase == TouchPhase::Start && self.first_finger.is_none() {
            self.first_finger = Some(finger);
        }
        match phase {
            _ if self.first_finger != Some(finger) => {}
            TouchPhase::Start => self.button(x, y, true, true),
            TouchPhase::Move => self.moved(x, y),
            TouchPhase::End | TouchPhase::Cancel => {
                // A cancelled touch ends off the page, where it clicks nothing.
                self.button(if phase == TouchPhase::End { x } else { -1e4 }, y, true, false);
                self.gone();
                self.first_finger = None;
            }
        }
    }

    /// The page is to scroll down by so many pixels.
    pub fn wheel(&mut self, down: f32) {
        self.events.push(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: vec2(0.0, -down),
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        });
    }

    /// A key, by a `KeyboardEvent`'s `key` and `code`. `command` is Control or Command.
    pub fn key(&mut self, name: &str, code: &str, pressed: bool, command: bool, shift: bool) {
        let physical_key = Key::from_name(code.trim_start_matches("Key"))
            .or(Key::from_name(code.trim_start_matches("Numpad")));
        if let Some(key) = Key::from_name(name).or(physical_key) {
            let modifiers = Modifiers { command, shift, ..Modifiers::NONE };
            self.events.push(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        }
        if pressed && !command && name.chars().count() == 1 {
            self.events.push(Event::Text(name.to_owned()));
        }
    }

    /// Text was pasted outside a field.
    pub fn paste(&mut self, text: String) {
        self.events.push(Event::Paste(text));
    }

    /// The window gained or lost the focus.
    pub fn focused(&mut self, has_focus: bool) {
        self.events.push(Event::WindowFocused(has_focus));
    }

    /// A mirrored element was activated other than by a pointer.
    pub fn activate(&mut self, node: &str) {
        self.act(node, Action::Click, None);
    }

    /// A mirrored element got the focus.
    pub fn focus(&mut self, node: &str) {
        self.act(node, Action::Focus, None);
    }

    /// A mirrored field has this text now.
    pub fn edit(&mut self, node: &str, text: &str) {
        self.act(node, Action::SetValue, Some(ActionData::Value(text.into())));
    }
}

impl Input {
    /// Empties the queue, giving positions in points.
    pub(crate) fn take(&mut self, zoom: f32) -> Vec<Event> {
        for event in &mut self.events {
            match event {
                Event::PointerMoved(pos)
                | Event::PointerButton { pos, .. }
                | Event::Touch { pos, .. } => *pos = *pos / zoom,
                Event::MouseWheel { delta, .. } => *delta /= zoom,
                _ => {}
            }
        }
        std::mem::take(&mut self.events)
    }

    fn act(&mut self, node: &str, action: Action, data: Option<ActionData>) {
        if let Ok(id) = node.parse() {
            self.events.push(Event::AccessKitActionRequest(ActionRequest {
                action,
                target_tree: TreeId::ROOT,
                target_node: NodeId(id),
                data,
            }));
        }
    }
}
