//! Puts the screens into the window. No other file here knows them.

use crate::appearance::Appearance;
use crate::orca::Orca;
use crate::platform::Desktop;
use crate::reader::SystemReader;
use crate::show::{self, Input, Shell};
use crate::signals::StopRequest;
use crate::window::{self, Content, TimedEvent, Waker};
use afterglow_app::{App, Launch};
use afterglow_page::theme::{DARK, USUAL_ROOM};
use afterglow_page::{Device, Effect, Event, Millis, Surroundings};
use afterglow_screens::{Session, Start, Words};
use egui::{Color32, Context, Ui, vec2};
use std::io::Write;
use std::time::{Duration, Instant};

/// What the screens assume of the device until the first frame.
pub(crate) const SURROUNDINGS: Surroundings = Surroundings {
    room: USUAL_ROOM,
    device: Device::Mouse,
    has_reader: false,
    prefers_light: false,
    can_share: false,
    can_install: false,
    is_browser: false,
    is_printing: false,
};

pub(crate) struct Screens {
    pub(crate) session: Session,
    shell: Shell,
    appearance: Appearance,
    orca: Orca,
    reader: SystemReader,
    stop: StopRequest,
    /// Whether the player has confirmed that they want to quit.
    is_left: bool,
    has_shown: bool,
    /// The moment from which the app's clock counts.
    origin: Instant,
    /// The background colour of the latest view.
    background: Color32,
    /// The width of window that suits the latest view.
    wanted_width: f32,
    /// When the next frame is due if no input comes first.
    pub(crate) next_frame: Option<Millis>,
}

/// Opens the window, and returns when it has closed and all is stored, with the line that `--once`
/// prints. `report` is for a failure after which the program can't return; see [`window::run`].
pub fn play(
    start: Start,
    launch: Launch,
    report: impl Fn(&str) + Send + Sync + 'static,
) -> Result<Option<String>, String> {
    let size = vec2(start.width(&launch), USUAL_ROOM.height);
    let open = |ctx: &Context, waker: Waker| {
        show::install(ctx);
        let (appearance, orca) = (Appearance::watch(waker.clone()), Orca::new(waker.clone()));
        let (reader, stop) = (SystemReader::new(waker.clone()), StopRequest::watch(waker.clone()));
        let origin = Instant::now();
        let app = App::new(Desktop::new(origin, ctx.clone(), waker), launch);
        let screens = Screens::new(Session::new(app, start, SURROUNDINGS), origin);
        Screens { appearance, orca, reader, stop, wanted_width: size.x, ..screens }
    };
    window::run(size, open, report)
}

impl Screens {
    pub(crate) fn new(session: Session, origin: Instant) -> Self {
        Self {
            session,
            shell: Shell::default(),
            appearance: Appearance::default(),
            orca: Orca::default(),
            reader: SystemReader::default(),
            stop: StopRequest::default(),
            is_left: false,
            has_shown: false,
            origin,
            background: show::colour(DARK.background),
            wanted_width: USUAL_ROOM.width,
            next_frame: None,
        }
    }

    /// One frame: input, then the view, then the picture.
    pub(crate) fn read_and_show(&mut self, ui: &mut Ui, inputs: Vec<Input>) {
        let room = show::fit_to_window(ui.ctx());
        let surroundings = self.session.surroundings_mut();
        surroundings.room = room;
        // The session notes a reader's press itself.
        let has_tree = show::has_tree(ui.ctx());
        if has_tree && let Some(is_on) = self.reader.news() {
            surroundings.has_reader = is_on;
        }
        surroundings.prefers_light = self.appearance.prefers_light(ui.ctx());
        self.shell.echo_announcements(has_tree && self.orca.is_old());
        self.shell.read(ui.ctx(), inputs, &mut |event, at| self.session.handle(event, at));

        let view = self.session.view();
        let effects = self.session.take_effects();
        self.is_left |= effects.contains(&Effect::Close);
        self.next_frame = self.shell.show(ui, room, &view, effects);
        self.has_shown = true;
        self.background = show::colour(view.palette.background);
        self.wanted_width = view.wanted_width;
    }

    fn on_clock(&self, moment: Instant) -> Millis {
        moment.saturating_duration_since(self.origin).as_millis() as Millis
    }
}

impl Content for Screens {
    fn frame(&mut self, ui: &mut Ui, events: &[TimedEvent]) {
        let mut inputs = Vec::new();
        for timed in events {
            inputs.push(Input { event: timed.event.clone(), at: self.on_clock(timed.at) });
        }
        self.read_and_show(ui, inputs);
    }

    /// Time passes all the same, so that an ending runs out and `--once` quits.
    fn hidden(&mut self) {
        // Before the first frame there is no game to pause.
        if !self.has_shown {
            return;
        }
        self.session.handle(Event::Hidden, self.on_clock(Instant::now()));
        self.next_frame = self.session.view().next_change;
    }

    fn background(&self) -> Color32 {
        self.background
    }

    fn wanted_width(&self) -> f32 {
        self.wanted_width
    }

    fn next_wake(&mut self) -> Option<Instant> {
        Some(self.origin + Duration::from_millis(self.next_frame?))
    }

    fn may_close(&mut self) -> bool {
        !self.session.handle(Event::Leaving, self.on_clock(Instant::now()))
    }

    fn is_finished(&mut self) -> bool {
        self.is_left || self.session.app().exit_message.as_deref().is_some() || self.stop.was_made()
    }

    fn close(mut self) -> Option<String> {
        let app = self.session.app();
        if let Some(problem) = app.close() {
            let problem = Words::new(&[]).problem(&problem);
            _ = writeln!(std::io::stderr(), "afterglow: a game could not be stored. {problem}");
        }
        app.exit_message.as_deref().map(str::to_owned)
    }
}
