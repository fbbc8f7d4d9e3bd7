//! The desktop's window: winit for events, egui for widgets, our painter, and softbuffer to show
//! the pixels. It needs no graphics driver, and knows what it shows only as a [`Content`].

mod canvas;
mod content;
mod dialog;
mod failure;
mod frames;
mod message;
mod pacing;
mod placement;
mod setup;
mod weston;
mod width;

pub use content::{Content, TimedEvent};
pub use dialog::file_dialog;
pub use message::Waker;

use crate::text::Typesetter;
use egui::{Context, Vec2};
use frames::{OpenWindow, Opening};
use message::Message;
use std::time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

/// Shows what `create` makes in a window of this size in points, until it is closed. Returns
/// what [`Content::close`] gave.
///
/// The window libraries panic when one of the system's is missing. That is explained through
/// `report`, and ends the program.
pub fn run<C: Content>(
    size: Vec2,
    create: impl FnOnce(&Context, Waker) -> C,
    report: impl Fn(&str) + Send + Sync + 'static,
) -> Result<Option<String>, String> {
    let panics = failure::ExplainedPanics::begin(report);
    let event_loop =
        EventLoop::with_user_event().build().map_err(|error| failure::no_display(&error))?;
    let ctx = Context::default();
    Typesetter::of(&ctx).lock().fonts.allow_system_fonts();
    let proxy = event_loop.create_proxy();
    let mut handler = Handler {
        content: Some(create(&ctx, Waker(proxy.clone()))),
        opening: Some(Opening { ctx, size, proxy, _panics: panics }),
        window: None,
        outcome: Ok(None),
    };
    event_loop.run_app(&mut handler).map_err(|error| failure::lost_display(&error))?;
    handler.outcome
}

struct Handler<C> {
    /// What the window shows, or `None` once it has closed.
    content: Option<C>,
    opening: Option<Opening>,
    window: Option<OpenWindow>,
    outcome: Result<Option<String>, String>,
}

impl<C: Content> Handler<C> {
    fn frame_if_due(&mut self, event_loop: &ActiveEventLoop) {
        let (Some(window), Some(content)) = (&mut self.window, &mut self.content) else { return };
        if window.next_frame().is_some_and(|due| due <= Instant::now())
            && let Err(error) = window.frame(content)
        {
            self.outcome = Err(failure::lost_display(&error));
            event_loop.exit();
        }
        if content.is_finished() {
            event_loop.exit();
        }
        event_loop.set_control_flow(
            window.next_frame().map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
    }
}

impl<C: Content> ApplicationHandler<Message> for Handler<C> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(opening) = self.opening.take() else { return };
        match OpenWindow::new(event_loop, &opening) {
            Ok(window) => self.window = Some(window),
            Err(error) => {
                self.outcome = Err(failure::no_display(&*error));
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        window.take_event(&event);
        match event {
            WindowEvent::CloseRequested if self.content.as_mut().is_none_or(Content::may_close) => {
                event_loop.exit()
            }
            WindowEvent::CloseRequested => window.take_message(Message::Wake),
            // While its edge is dragged, some systems show a window as it is when this returns.
            WindowEvent::RedrawRequested => self.frame_if_due(event_loop),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        if let Some(window) = &mut self.window {
            window.take_message(message);
        }
    }

    /// All waiting events have been taken, so one frame answers them all.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.frame_if_due(event_loop);
    }

    /// On macOS, Quit ends the process straight after this, and [`run`] never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The clipboard must go before the connection to the display does.
        self.window = None;
        let line = self.content.take().and_then(Content::close);
        if self.outcome.is_ok() {
            self.outcome = Ok(line);
        }
    }
}
