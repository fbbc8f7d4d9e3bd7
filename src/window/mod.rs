//! The desktop's window.

mod fonts;
mod retained;
mod width;

use crate::console::Console;
use crate::platform::Desktop;
use afterglow_app::{App, Launch};
use afterglow_ui::{Afterglow, BACKGROUND, Start, WINDOW_SIZE};
use eframe::egui::{self, Context, ViewportBuilder, ViewportCommand};
use std::time::{Duration, Instant};

const NO_DISPLAY: &str = "Afterglow needs a desktop. On Linux, start it from a graphical session \
    (DISPLAY or WAYLAND_DISPLAY set), with libxkbcommon-x11 installed for X11.";
const NO_OPENGL: &str = "Afterglow needs OpenGL 2 or later. Install or update the graphics driver \
    (on Debian and Ubuntu: libgl1 and libgl1-mesa-dri).";

struct Window<'a> {
    afterglow: Afterglow,
    origin: Instant,
    width: width::Follower,
    retained: Option<retained::Retained>,
    exit_message: &'a mut Option<String>,
}

/// Opens the window, and returns when it has closed and all is stored.
pub fn run(start: Start, launch: Launch, console: Console) -> Result<(), String> {
    let size = egui::vec2(start.width(), WINDOW_SIZE.y);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon-64.png"))
        .map_err(|error| error.to_string())?;
    let viewport =
        ViewportBuilder::default().with_title("Afterglow").with_app_id("afterglow").with_icon(icon);
    let options = eframe::NativeOptions {
        viewport: viewport.with_inner_size(size).with_min_inner_size([320.0, 320.0]),
        // It would double the cost of a frame in software, and flat colours don't need it.
        dithering: false,
        ..Default::default()
    };
    let mut exit_message = None;
    let usual_hook = explain_panics_while_opening(console);
    let open = |creation: &eframe::CreationContext| {
        std::panic::set_hook(usual_hook);
        let (ctx, origin) = (&creation.egui_ctx, Instant::now());
        Afterglow::install(ctx);
        fonts::fall_back_on_the_system(ctx);
        let afterglow =
            Afterglow::new(App::new(Box::new(Desktop::new(origin, ctx)), launch), start, true);
        let window = Window {
            afterglow,
            origin,
            width: width::Follower::new(size),
            retained: retained::Retained::new(creation),
            exit_message: &mut exit_message,
        };
        Ok(Box::new(window) as Box<dyn eframe::App>)
    };
    eframe::run_native("Afterglow", options, Box::new(open)).map_err(|error| match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
            failure("no display could be opened", &error.to_string(), NO_DISPLAY)
        }
        _ => failure("OpenGL could not be started", &error.to_string(), NO_OPENGL),
    })?;
    exit_message.map_or(Ok(()), |line| crate::commands::print(&line))
}

/// Asks for one frame. egui would draw two for a delay of zero.
pub fn wake(ctx: &Context) {
    ctx.request_repaint_after(Duration::from_nanos(1));
}

impl eframe::App for Window<'_> {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.afterglow.hidden();
            self.retained.iter_mut().for_each(retained::Retained::forget);
            self.schedule(ctx);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.afterglow.frame(ui);
        self.width.follow(ui.ctx(), self.afterglow.wanted_width());
        self.schedule(ui.ctx());
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut egui::FullOutput) {
        if let Some(retained) = &mut self.retained {
            retained.reduce(ctx.viewport_rect(), output);
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        BACKGROUND.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let app = self.afterglow.app();
        app.close();
        *self.exit_message = app.exit_message().map(str::to_owned);
    }
}

impl Window<'_> {
    /// Sleeps until the very moment that the game asks for, or until there is input.
    fn schedule(&mut self, ctx: &Context) {
        let app = self.afterglow.app();
        if app.exit_message().is_some() {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if let Some(due) = app.next_wake() {
            ctx.request_repaint_after(
                Duration::from_millis(due)
                    .saturating_sub(self.origin.elapsed())
                    .max(Duration::from_nanos(1)),
            );
        }
    }
}

type PanicHook = Box<dyn Fn(&std::panic::PanicHookInfo) + Send + Sync>;

/// The window libraries panic when one of the system's is missing. Returns the hook to put back.
fn explain_panics_while_opening(console: Console) -> PanicHook {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().name() == Some("main") {
            let cure = format!("{NO_DISPLAY}\n{NO_OPENGL}");
            console.fail(&failure(
                "the window could not be opened",
                panic.payload_as_str().unwrap_or_default(),
                &cure,
            ));
            std::process::exit(1);
        }
    }));
    usual
}

fn failure(what: &str, detail: &str, cure: &str) -> String {
    // winit puts its own source file before the reason.
    let detail = detail
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(detail, |(_, reason)| reason);
    let detail: String = detail.lines().next().unwrap_or_default().chars().take(160).collect();
    format!("{what} ({}).\n{cure}", detail.trim_end_matches('.'))
}
