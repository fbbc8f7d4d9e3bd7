//! Raw events as presses that count exactly once.
//!
//! egui's own clicks come on release and at most one to a frame, and a second finger makes none.
//! The boards need every press, in order, as it goes down.

use egui::accesskit::{Action, NodeId};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchPhase};

/// What is holding something down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Mouse,
    Finger(u64),
    /// By its place on the keyboard, which Shift can't change between down and up.
    Key(Key),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    /// The primary button or a finger went down.
    Down(Source, Pos2),
    Moved(Source, Pos2),
    /// There is no position for a key, or for a press that was cancelled.
    Up(Source, Option<Pos2>),
    RightClick(Pos2),
    /// A number key went down.
    Digit(Source, u8),
    /// Another key went down, with no modifier but Shift.
    Key(Key),
    /// Such a key is repeating.
    Repeat(Key),
    /// Control or Command with Z.
    Undo,
    /// Typed or pasted text.
    Text(String),
    /// The number key just before typed this with Shift, such as `$`.
    Symbol(String),
    Paste(String),
    /// A screen reader's "activate".
    Activate(NodeId),
}

/// How the player last worked the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
}

/// Remembers what is down from frame to frame.
#[derive(Default)]
pub struct Tracker {
    down: Vec<Source>,
    pub device: Device,
}

impl Tracker {
    pub fn read(&mut self, events: &[Event]) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        // The first finger is reported twice: as a touch, and straight after as the mouse.
        let mut after_touch = false;
        // A number key's text is dropped, since on AZERTY it is a letter or a mark.
        let (mut after_digit, mut shifted) = (false, false);
        for event in events {
            match *event {
                Event::Touch { id, phase, pos, .. } => {
                    self.device = Device::Touch;
                    let finger = Source::Finger(id.0);
                    gestures.extend(match phase {
                        TouchPhase::Start => {
                            self.press(finger).then_some(Gesture::Down(finger, pos))
                        }
                        TouchPhase::Move => Some(Gesture::Moved(finger, pos)),
                        TouchPhase::End => self.release(finger, Some(pos)),
                        TouchPhase::Cancel => self.release(finger, None),
                    });
                }
                Event::PointerMoved(_) | Event::PointerButton { .. } if after_touch => {}
                Event::PointerMoved(pos) => gestures.push(Gesture::Moved(Source::Mouse, pos)),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    // A release can go missing, for one when the window manager takes the pointer.
                    gestures.extend(self.release(Source::Mouse, (!pressed).then_some(pos)));
                    if pressed {
                        self.device = Device::Mouse;
                        gestures.extend(
                            self.press(Source::Mouse).then_some(Gesture::Down(Source::Mouse, pos)),
                        );
                    }
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Secondary,
                    pressed: true,
                    ..
                } => {
                    gestures.push(Gesture::RightClick(pos));
                }
                Event::Key { key, physical_key, pressed, modifiers, .. } => {
                    (after_digit, shifted) =
                        (pressed && digit(key, physical_key).is_some(), modifiers.shift);
                    gestures.extend(self.key(key, physical_key, pressed, modifiers));
                }
                Event::Text(ref text) if !std::mem::take(&mut after_digit) => {
                    gestures.push(Gesture::Text(text.clone()))
                }
                Event::Text(ref text) if shifted => gestures.push(Gesture::Symbol(text.clone())),
                Event::Paste(ref text) => gestures.push(Gesture::Paste(text.clone())),
                Event::WindowFocused(false) => {
                    gestures.extend(self.down.drain(..).map(|source| Gesture::Up(source, None)))
                }
                Event::AccessKitActionRequest(ref request) => match request.action {
                    Action::Click => gestures.push(Gesture::Activate(request.target_node)),
                    Action::Focus => self.device = Device::Keyboard,
                    _ => {}
                },
                _ => {}
            }
            after_touch = matches!(event, Event::Touch { .. })
                || after_touch && matches!(event, Event::PointerMoved(_));
        }
        gestures
    }

    fn key(
        &mut self,
        key: Key,
        physical_key: Option<Key>,
        pressed: bool,
        modifiers: Modifiers,
    ) -> Option<Gesture> {
        let source = Source::Key(physical_key.unwrap_or(key));
        if !pressed {
            return self.release(source, None);
        }
        if modifiers.command || modifiers.ctrl || modifiers.alt {
            return (modifiers.command && key == Key::Z).then_some(Gesture::Undo);
        }
        self.device = Device::Keyboard;
        match (self.press(source), digit(key, physical_key)) {
            (true, Some(digit)) => Some(Gesture::Digit(source, digit)),
            (false, Some(_)) => None,
            (true, None) => Some(Gesture::Key(key)),
            (false, None) => Some(Gesture::Repeat(key)),
        }
    }

    /// Whether this is a change from up to down.
    fn press(&mut self, source: Source) -> bool {
        let fresh = !self.down.contains(&source);
        self.down.extend(fresh.then_some(source));
        fresh
    }

    fn release(&mut self, source: Source, pos: Option<Pos2>) -> Option<Gesture> {
        let place = self.down.iter().position(|&down| down == source)?;
        Some(Gesture::Up(self.down.remove(place), pos))
    }
}

/// The digit that a key types, or else the one at its place: that covers AZERTY, and the keypad
/// with Num Lock off.
fn digit(key: Key, physical_key: Option<Key>) -> Option<u8> {
    [Some(key), physical_key].into_iter().flatten().find_map(|key| key.name().parse().ok())
}
