//! One frame of the whole program.

use crate::gestures::{Gesture, Tracker};
use crate::kit::Kit;
use crate::route::{Go, Screen, Start, Trail};
use crate::{Words, theme};
use afterglow_app::App;
use afterglow_rules::Input;
use afterglow_rules::games::simon::SimonSetup;
use egui::{Context, Event, Id, Key, Ui, UiBuilder, Vec2, vec2};

/// The window's usual size, in points. A larger window shows everything larger.
pub const WINDOW_SIZE: Vec2 = vec2(880.0, 600.0);

/// The app with its screens. The desktop and the browser each give it frames.
pub struct Afterglow {
    app: App,
    trail: Trail,
    postponed: Option<Start>,
    words: Words,
    /// The setting from which `words` was made.
    language: Option<String>,
    tracker: Tracker,
    default_focus: Option<Id>,
    tree_means_reader: bool,
    reader: bool,
    has_focus: bool,
    frames: u64,
}

impl Afterglow {
    /// `tree_means_reader` says that the accessibility tree is built only for a listening screen
    /// reader, as on the desktop. A browser can't tell, and builds it always.
    pub fn new(app: App, start: Start, tree_means_reader: bool) -> Self {
        let mut afterglow = Self {
            words: words(&app),
            language: app.settings().language.clone(),
            app,
            trail: Trail::default(),
            postponed: None,
            tracker: Tracker::default(),
            default_focus: None,
            tree_means_reader,
            reader: false,
            has_focus: false,
            frames: 0,
        };
        afterglow.open(start);
        afterglow
    }

    /// Gives a context the fonts and the look. Must come before the first frame.
    pub fn install(ctx: &Context) {
        theme::install(ctx);
    }

    /// Leaves whatever is open, and goes there. A game under way is only paused, and the way is
    /// taken when the player leaves it.
    pub fn open(&mut self, start: Start) {
        if self.app.play().is_some_and(|play| play.is_under_way()) {
            self.app.input(Input::Pause);
            self.postponed = Some(start);
            return;
        }
        self.trail.follow(Go::Menu, &mut self.app);
        let go = Go::start(&mut self.app, start);
        self.trail.follow(go, &mut self.app);
    }

    /// The app.
    pub fn app(&mut self) -> &mut App {
        &mut self.app
    }

    /// The language in use.
    pub fn language(&self) -> &'static str {
        self.words.tag()
    }

    /// The width that suits what is open: in Simon it follows the number of squares.
    pub fn wanted_width(&self) -> f32 {
        match self.app.play().and_then(|play| SimonSetup::of(play.record().played.setup)) {
            Some(simon) => crate::route::row_width(simon.squares),
            _ => WINDOW_SIZE.x,
        }
    }

    /// Call in place of [`Self::frame`] while the window can't be seen.
    pub fn hidden(&mut self) {
        self.app.tick();
        self.app.input(Input::Pause);
        self.app.stop_replay();
    }

    /// Takes this frame's input and draws. The app then knows when the next frame is due.
    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.app.tick();
        self.prepare(&ctx);
        let gestures = ctx.input(|input| self.tracker.read(&input.events));
        let has_tree = ctx
            .accesskit_node_builder(egui::accesskit_root_id(), |window| {
                window.set_label("Afterglow")
            })
            .is_some();
        self.reader = match self.tree_means_reader {
            true => has_tree,
            false => {
                self.reader
                    || gestures.iter().any(|gesture| matches!(gesture, Gesture::Activate(_)))
            }
        };
        let (number, screen) = self.trail.top();
        let kit = Kit {
            words: &self.words,
            gestures: &gestures,
            scale: f32::from(self.app.settings().text_size) / 100.0,
            device: self.tracker.device,
            reduced_motion: self.app.reduced_motion(),
            muted: self.app.settings().muted,
            reader: self.reader,
            typing: ctx.text_edit_focused(),
            default_focus: None.into(),
        };
        if kit.pressed(Key::M) && !matches!(screen, Screen::Question(_)) {
            self.app.change_settings(|settings| settings.muted = !settings.muted);
        }
        let mut window =
            ui.new_child(UiBuilder::new().id_salt(*number).max_rect(ctx.content_rect()));
        let go = screen.show(&mut window, &kit, &mut self.app);
        let (default_focus, is_tabbing) =
            (kit.default_focus.get(), ctx.input(|input| input.key_pressed(Key::Tab)));
        let is_new = default_focus != std::mem::replace(&mut self.default_focus, default_focus);
        if let Some(id) = default_focus
            .filter(|_| is_new || !is_tabbing && ctx.memory(|memory| memory.focused().is_none()))
        {
            ctx.memory_mut(|memory| memory.request_focus(id));
            ctx.request_repaint_after(std::time::Duration::from_nanos(1));
        }
        if let Some(go) = go {
            let postponed = self.postponed.take_if(|_| matches!(go, Go::Menu));
            self.trail.follow(go, &mut self.app);
            postponed.into_iter().for_each(|start| self.open(start));
            ctx.request_repaint();
        }
    }

    /// What must be settled before any screen is drawn.
    fn prepare(&mut self, ctx: &Context) {
        // The history waits until the first picture is up, so that its size can't delay that.
        self.frames += 1;
        match self.frames {
            1 => ctx.request_repaint(),
            2 => self.app.refresh(),
            _ => {}
        }
        if self.language != self.app.settings().language {
            self.language = self.app.settings().language.clone();
            self.words = words(&self.app);
        }
        let focus_changes: Vec<bool> = ctx.input(|input| {
            let changes = input.events.iter().filter_map(|event| {
                if let Event::WindowFocused(has) = event { Some(*has) } else { None }
            });
            changes.collect()
        });
        for has_focus in focus_changes {
            if std::mem::replace(&mut self.has_focus, has_focus) && !has_focus {
                self.app.input(Input::Pause);
            }
        }
        // In steps, since every new size redraws all the glyphs.
        let room = ctx.content_rect().size() * ctx.zoom_factor();
        let zoom = (((room.x / 720.0).min(room.y / 640.0) * 8.0 + 0.01).floor() / 8.0).max(1.0);
        if zoom != ctx.zoom_factor() {
            ctx.set_zoom_factor(zoom);
        }
    }
}

fn words(app: &App) -> Words {
    let chosen = app.settings().language.iter().cloned();
    Words::new(&chosen.chain(app.platform().languages()).collect::<Vec<_>>())
}
