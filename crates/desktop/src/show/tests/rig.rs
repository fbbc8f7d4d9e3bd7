//! A window without a display, on a simulated clock.

use crate::show::{self, Input};
use afterglow_page::{Millis, Size};
use egui::accesskit::Role;
use egui::epaint::ClippedShape;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchPhase, Ui, vec2};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};
use std::time::Duration;

/// What a rig shows.
pub trait Shown: 'static {
    /// Shows one frame, and returns when the next is due.
    fn frame(&mut self, ui: &mut Ui, inputs: Vec<Input>, now: Millis) -> Option<Millis>;
}

pub struct State<S> {
    shown: S,
    now: Millis,
    next_frame: Option<Millis>,
}

pub struct Rig<S: Shown> {
    pub harness: Harness<'static, State<S>>,
}

impl<S: Shown> Rig<S> {
    pub fn new(shown: S, room: Size, now: Millis) -> Self {
        let builder = Harness::builder()
            .with_size(vec2(room.width, room.height))
            .with_context_setup(show::install);
        let frame = |ui: &mut Ui, state: &mut State<S>| {
            let events = ui.input(|input| input.events.clone());
            let inputs = events.into_iter().map(|event| Input { event, at: state.now }).collect();
            state.next_frame = state.shown.frame(ui, inputs, state.now);
        };
        let state = State { shown, now, next_frame: None };
        let mut rig = Self { harness: builder.build_ui_state(frame, state) };
        rig.send([Event::WindowFocused(true)]);
        rig
    }

    /// Shows something else in the same window.
    pub fn restart(&mut self, shown: S, now: Millis) {
        *self.harness.state_mut() = State { shown, now, next_frame: None };
        self.send([Event::WindowFocused(true)]);
    }

    pub fn shown(&mut self) -> &mut S {
        &mut self.harness.state_mut().shown
    }

    pub fn now(&self) -> Millis {
        self.harness.state().now
    }

    pub fn next_frame(&self) -> Option<Millis> {
        self.harness.state().next_frame
    }

    /// Gives all these events to one frame, and draws no other.
    pub fn one_frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    /// Gives all these events to one frame, and draws those that are then due at once.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.one_frame(events);
        for _ in 0..100 {
            if self.next_frame().is_none_or(|due| due > self.now()) {
                return;
            }
            self.harness.step();
        }
        panic!("frames are asked for without end");
    }

    /// Lets time pass, with a frame whenever one is due. Returns how many there were.
    pub fn wait(&mut self, length: Millis) -> usize {
        let end = self.now() + length;
        let mut frames = 0;
        while let Some(due) = self.next_frame().filter(|&due| due <= end) {
            self.harness.state_mut().now = due.max(self.now());
            self.send([]);
            frames += 1;
        }
        self.harness.state_mut().now = end;
        frames
    }

    /// Checks that neither the shell nor egui wants a frame, once all movement has ended.
    #[track_caller]
    pub fn expect_idle(&mut self) {
        self.wait(2000);
        self.harness.run_steps(4);
        let delay = self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        // A page may wait for the date to turn.
        let soon = self.next_frame().filter(|&due| due < self.now() + 60_000);
        assert_eq!((delay, soon), (Duration::MAX, None), "{:?}", self.names());
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.root().children_recursive()
    }

    /// Every name in the tree, in reading order.
    pub fn names(&self) -> Vec<String> {
        self.nodes().filter_map(|node| name(&node)).collect()
    }

    /// Whatever can be clicked, pressed or typed in.
    pub fn controls(&self) -> Vec<Node<'_>> {
        let roles = [Role::Button, Role::RadioButton, Role::TextInput, Role::MultilineTextInput];
        self.nodes().filter(|node| roles.contains(&node.accesskit_node().role())).collect()
    }

    /// The node of this name, a control if there is one.
    #[track_caller]
    pub fn node(&self, wanted: &str) -> Node<'_> {
        let mut nodes = self.controls().into_iter().chain(self.nodes());
        let found = nodes.find(|node| name(node).as_deref() == Some(wanted));
        found.unwrap_or_else(|| panic!("no {wanted:?} among {:?}", self.names()))
    }

    #[track_caller]
    pub fn rect(&self, name: &str) -> Rect {
        self.node(name).rect()
    }

    /// The name of what has the focus.
    pub fn focused(&self) -> String {
        let node = self.nodes().find(|node| node.is_focused());
        node.and_then(|node| name(&node)).unwrap_or_default()
    }

    pub fn window(&self) -> Rect {
        self.harness.ctx.content_rect()
    }

    pub fn shapes(&self) -> &[ClippedShape] {
        &self.harness.output().shapes
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let at = self.rect(name).center();
        self.send([Event::PointerMoved(at), mouse(at, true), mouse(at, false)]);
    }

    /// Activates the control of this name as a screen reader does, which needs no scrolling.
    #[track_caller]
    pub fn activate(&mut self, name: &str) {
        self.node(name).click_accesskit();
        self.send([]);
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &name in keys {
            self.send([key(name, true), key(name, false)]);
        }
    }
}

pub fn name(node: &Node) -> Option<String> {
    let node = node.accesskit_node();
    if node.role() == Role::Label { node.value() } else { node.label() }
}

pub fn mouse(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

pub fn finger(number: u64, phase: TouchPhase, pos: Pos2) -> Event {
    let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(number));
    Event::Touch { device_id, id, phase, pos, force: None }
}

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}

pub fn key_with(modifiers: Modifiers, key: Key) -> [Event; 2] {
    let physical_key = Some(key);
    [true, false].map(|pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers })
}

pub fn text(text: &str) -> Event {
    Event::Text(text.to_owned())
}

/// A touchpad that moves the contents so far down.
pub fn wheel(down: f32) -> Event {
    Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: vec2(0.0, down),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    }
}
