//! Puts the screens into the window. No other file here knows them.

use crate::platform::Desktop;
use crate::window::{self, Content, TimedEvent, Waker};
use afterglow_app::{App, Launch};
use afterglow_history::Problem;
use afterglow_ui::{Afterglow, BACKGROUND, Start, WINDOW_SIZE, Words};
use egui::{Color32, Context, Ui, vec2};
use std::time::{Duration, Instant};

pub(crate) struct Screens {
    afterglow: Afterglow,
    /// The moment from which the app's clock counts.
    origin: Instant,
}

/// Opens the window, and returns when it has closed and all is stored, with the line that `--once`
/// prints. `report` is for a failure after which the program can't return; see [`window::run`].
pub fn play(
    start: Start,
    launch: Launch,
    report: impl Fn(&str) + Send + Sync + 'static,
) -> Result<Option<String>, String> {
    let size = vec2(start.width(), WINDOW_SIZE.y);
    let open = |ctx: &Context, waker: Waker| {
        Screens::install(ctx);
        let origin = Instant::now();
        let app = App::new(Box::new(Desktop::new(origin, waker)), launch);
        Screens { afterglow: Afterglow::new(app, start, true), origin }
    };
    window::run(size, open, report)
}

/// A problem in English, for standard error.
pub(crate) fn explain(problem: &Problem) -> String {
    Words::new(&[]).problem(problem)
}

impl Screens {
    /// Gives a context the fonts and the look.
    pub(crate) fn install(ctx: &Context) {
        Afterglow::install(ctx);
    }
}

impl Content for Screens {
    fn frame(&mut self, ui: &mut Ui, _: &[TimedEvent]) {
        self.afterglow.frame(ui);
    }

    fn hidden(&mut self) {
        self.afterglow.hidden();
    }

    fn background(&self) -> Color32 {
        BACKGROUND
    }

    fn wanted_width(&self) -> f32 {
        self.afterglow.wanted_width()
    }

    fn next_wake(&mut self) -> Option<Instant> {
        let due = self.afterglow.app().next_wake()?;
        Some(self.origin + Duration::from_millis(due))
    }

    fn is_finished(&mut self) -> bool {
        self.afterglow.app().exit_message().is_some()
    }

    /// Dropping the app waits until all is stored.
    fn close(mut self) -> Option<String> {
        let app = self.afterglow.app();
        app.close();
        app.exit_message().map(str::to_owned)
    }
}
