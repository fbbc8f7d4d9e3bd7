//! The screens, driven by role and name on a simulated clock.

mod history;
mod robustness;
mod shapes;
mod simon;

use afterglow_app::fake::Fake;
use afterglow_app::{App, Launch};
use afterglow_rules::Seed;
use afterglow_rules::games::simon::Board;
use afterglow_ui::{Afterglow, Start, WINDOW_SIZE};
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

/// Its deals are pinned in the rules' tests.
const SEED: &str = "class 4b";

struct Rig {
    harness: Harness<'static, Afterglow>,
    fake: Fake,
    /// The squares that flashed in the latest playback.
    seen: Vec<u8>,
}

impl Rig {
    fn new(start: Start) -> Self {
        Self::on(Fake::default(), start, WINDOW_SIZE)
    }

    fn on(fake: Fake, start: Start, size: Vec2) -> Self {
        let app = App::new(
            Box::new(fake.clone()),
            Launch { seed: Some(Seed::from_text(SEED)), ..Launch::default() },
        );
        let builder = Harness::builder()
            .with_size(size)
            .with_context_setup(Afterglow::install)
            .allow_missing_glyphs();
        let harness = builder.build_ui_state(
            |ui, afterglow: &mut Afterglow| afterglow.frame(ui),
            Afterglow::new(app, start, false),
        );
        let mut rig = Self { harness, fake, seen: Vec::new() };
        rig.send([]);
        rig
    }

    /// Gives all these events in one frame, and lets the screen settle.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.run_steps(3);
    }

    /// An idle screen asks for no frame, once its scroll bars have faded.
    #[track_caller]
    fn expect_idle(&mut self) {
        self.harness.run_steps(12);
        let delay = self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        assert_eq!(
            (delay, self.harness.state_mut().app().next_wake()),
            (std::time::Duration::MAX, None),
            "{:?}",
            self.names()
        );
    }

    /// Lets time pass, with a frame whenever the app asks for one.
    fn wait(&mut self, length: u64) {
        let end = self.fake.world().now + length;
        while self.fake.world().now < end {
            let (now, wake) = (self.fake.world().now, self.harness.state_mut().app().next_wake());
            self.fake.world().now = wake.map_or(end, |wake| wake.clamp(now + 1, end));
            let app = self.harness.state_mut().app();
            app.tick();
            if let Some(board) = app.play().and_then(|play| Board::of(play.view()))
                && let Some(square) = board.flashing
            {
                self.seen.truncate(board.progress - 1);
                self.seen.push(square);
            }
        }
        self.send([]);
    }

    fn wait_for(&mut self, name: &str) {
        for _ in 0..200 {
            if self.shows(name) {
                return;
            }
            self.wait(300);
        }
        panic!("no {name:?} among {:?}", self.names());
    }

    /// Every name in the tree.
    fn names(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes
            .filter_map(|node| if node.role() == Role::Label { node.value() } else { node.label() })
            .collect()
    }

    fn shows(&self, name: &str) -> bool {
        self.names().iter().any(|shown| shown == name)
    }

    #[track_caller]
    fn expect(&self, start: &str) {
        assert!(
            self.names().iter().any(|name| name.starts_with(start)),
            "no {start:?} among {:?}",
            self.names()
        );
    }

    /// The first button or radio button whose name starts so.
    #[track_caller]
    fn control<'a>(&'a self, start: &'a str) -> egui_kittest::Node<'a> {
        let is_it = |node: &egui_kittest::kittest::AccessKitNode| {
            matches!(node.role(), Role::Button | Role::RadioButton)
                && node.label().is_some_and(|name| name.starts_with(start))
        };
        let found =
            self.harness.root().children_recursive().find(|node| is_it(&node.accesskit_node()));
        found.unwrap_or_else(|| panic!("no {start:?} among {:?}", self.names()))
    }

    #[track_caller]
    fn rect(&self, start: &str) -> Rect {
        self.control(start).rect()
    }

    #[track_caller]
    fn click(&mut self, start: &str) {
        let pos = self.rect(start).center();
        self.send([Event::PointerMoved(pos)]);
        self.send(click(pos));
    }

    /// As a screen reader does, which needs no scrolling.
    #[track_caller]
    fn activate(&mut self, start: &str) {
        self.control(start).click_accesskit();
        self.send([]);
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&name| self.send([key(name, true), key(name, false)]));
    }

    fn fill(&mut self, label: &str, text: &str) {
        self.harness.get_by_role_and_label(Role::TextInput, label).set_text_value_accesskit(text);
        self.send([]);
    }
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

fn click(pos: Pos2) -> [Event; 2] {
    [true, false].map(|pressed| button(pos, PointerButton::Primary, pressed))
}

fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}

/// The keys for a text of digits.
fn digits(text: &str) -> Vec<Key> {
    text.chars().map(|digit| Key::from_name(&digit.to_string()).unwrap()).collect()
}
