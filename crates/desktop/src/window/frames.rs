//! The open window: it takes events, and makes frames of them.

use super::canvas::Canvas;
use super::content::{Content, TimedEvent};
use super::dialog::OWNED_DIALOG;
use super::failure::ExplainedPanics;
use super::message::Message;
use super::pacing::Pacing;
use super::placement::Placement;
use super::setup;
use super::weston::WarmUp;
use crate::paint::Frame;
use egui::{Context, Event, Vec2, ViewportCommand, ViewportId};
use egui_winit::ActionRequested;
use egui_winit::accesskit_winit::WindowEvent as ReaderEvent;
use softbuffer::SoftBufferError;
use std::error::Error;
use std::rc::Rc;
use std::time::Instant;
use winit::event::{Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

/// What is kept until the system lets us open a window.
pub struct Opening {
    pub ctx: Context,
    pub size: Vec2,
    pub proxy: EventLoopProxy<Message>,
    pub _panics: ExplainedPanics,
}

pub struct OpenWindow {
    ctx: Context,
    input: egui_winit::State,
    /// When each of the events waiting in `input` arrived.
    event_times: Vec<Instant>,
    placement: Placement,
    pacing: Pacing,
    warm_up: Option<WarmUp>,
    canvas: Canvas,
    window: Rc<Window>,
}

impl OpenWindow {
    pub fn new(event_loop: &ActiveEventLoop, opening: &Opening) -> Result<Self, Box<dyn Error>> {
        let ctx = opening.ctx.clone();
        let window = Rc::new(setup::hidden_window(event_loop, &ctx, opening.size)?);
        let (scale, theme) = (window.scale_factor() as f32, event_loop.system_theme());
        let mut input = egui_winit::State::new(
            ctx.clone(),
            ViewportId::ROOT,
            &window,
            Some(scale),
            theme,
            None,
        );
        input.init_accesskit(event_loop, &window, opening.proxy.clone());
        // On Windows, a dialog without an owner can hide behind the game.
        if cfg!(windows) {
            let dialog = rfd::FileDialog::new().set_parent(&*window);
            ctx.data_mut(|data| data.insert_temp(egui::Id::unique(OWNED_DIALOG), dialog));
        }
        let canvas = Canvas::new(&window)?;
        window.set_visible(true);
        Ok(Self {
            ctx,
            input,
            event_times: Vec::new(),
            placement: Placement::new(Rc::clone(&window)),
            pacing: Pacing::new(Instant::now()),
            warm_up: WarmUp::begin(event_loop, &window),
            canvas,
            window,
        })
    }

    pub fn next_frame(&self) -> Option<Instant> {
        if self.warm_up.is_some() { None } else { self.pacing.due() }
    }

    pub fn take_event(&mut self, event: &WindowEvent) {
        let needs_frame = self.input.on_window_event(&self.window, event).repaint;
        self.time_new_events();
        self.placement.take_event(event);
        match event {
            WindowEvent::CursorMoved { .. }
            | WindowEvent::MouseWheel { .. }
            | WindowEvent::Touch(Touch { phase: TouchPhase::Moved, .. }) => {
                return self.pacing.ask_paced();
            }
            WindowEvent::RedrawRequested => {
                self.warm_up = self.warm_up.take().and_then(WarmUp::redrawn);
                self.canvas.expose();
            }
            _ => {}
        }
        if needs_frame {
            self.pacing.ask_at_once();
        }
    }

    pub fn take_message(&mut self, message: Message) {
        match message {
            Message::Wake => {}
            Message::ScreenReader(ReaderEvent::InitialTreeRequested) => self.ctx.enable_accesskit(),
            Message::ScreenReader(ReaderEvent::AccessibilityDeactivated) => {
                self.ctx.disable_accesskit();
            }
            Message::ScreenReader(ReaderEvent::ActionRequested(request)) => {
                self.input.on_accesskit_action_request(request);
                self.time_new_events();
            }
        }
        self.pacing.ask_at_once();
    }

    pub fn frame(&mut self, content: &mut impl Content) -> Result<(), SoftBufferError> {
        self.pacing.begin_frame(Instant::now());
        self.placement.refresh(&self.ctx);
        self.pacing.set_refresh_rate(self.placement.info.monitor_refresh_rate);
        if self.placement.is_hidden() {
            content.hidden();
        } else {
            self.draw(content)?;
        }
        if let Some(moment) = content.next_wake() {
            self.pacing.ask_at(moment);
        }
        Ok(())
    }

    fn draw(&mut self, content: &mut impl Content) -> Result<(), SoftBufferError> {
        let size = self.window.inner_size();
        let mut input = self.input.take_egui_input(&self.window);
        input.viewports.insert(ViewportId::ROOT, self.placement.info.clone());
        let mut events = Vec::new();
        for (event, at) in input.events.iter().zip(self.event_times.drain(..)) {
            events.push(TimedEvent { event: event.clone(), at });
        }
        let mut output =
            self.ctx.run_ui(input, |ui| content.frame(ui, &std::mem::take(&mut events)));

        let frame = Frame {
            width: size.width.try_into().unwrap_or(u16::MAX),
            height: size.height.try_into().unwrap_or(u16::MAX),
            pixels_per_point: output.pixels_per_point,
            background: content.background(),
            shapes: &output.shapes,
        };
        // egui insists that its textures are taken, though we paint none.
        output.textures_delta.clear();
        self.canvas.show(&frame)?;
        self.placement.follow_width(content.wanted_width());
        // Wayland resizes without an event. On X11, asking also sends the picture on its way
        // before the screen reader's tree is worked through.
        if self.window.inner_size() != size {
            self.pacing.ask_at_once();
        }
        self.input.handle_platform_output(&self.window, output.platform_output);
        if let Some(viewport) = output.viewport_output.remove(&ViewportId::ROOT) {
            self.pacing.ask_after(viewport.repaint_delay);
            self.obey(viewport.commands);
        }
        Ok(())
    }

    /// Does what egui code has asked of the window and the clipboard.
    fn obey(&mut self, commands: Vec<ViewportCommand>) {
        let mut actions = Vec::new();
        let (ctx, info) = (&self.ctx, &mut self.placement.info);
        egui_winit::process_viewport_commands(ctx, info, commands, &self.window, &mut actions);
        for action in actions {
            let event = match action {
                ActionRequested::Cut => Some(Event::Cut),
                ActionRequested::Copy => Some(Event::Copy),
                ActionRequested::Paste => {
                    self.input.clipboard_text().map(|text| Event::Paste(text.replace("\r\n", "\n")))
                }
                ActionRequested::Screenshot(_) | ActionRequested::PaintWhileHidden => None,
            };
            self.input.egui_input_mut().events.extend(event);
            self.time_new_events();
            self.pacing.ask_at_once();
        }
    }

    fn time_new_events(&mut self) {
        self.event_times.resize(self.input.egui_input().events.len(), Instant::now());
    }
}
