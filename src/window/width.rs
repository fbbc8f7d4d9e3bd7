//! Lets the window's width follow the number of squares, until the player sizes it.

use eframe::egui::{Context, Vec2, ViewportCommand, vec2};

/// Sizes that differ by less than this are the same size, rounded to pixels.
const ROUNDING: f32 = 2.0;

pub struct Follower {
    /// The size last asked for.
    asked: Vec2,
    /// The size last seen.
    seen: Option<Vec2>,
    /// Every width asked for, since a window manager may grant them late.
    asked_widths: Vec<f32>,
    player_sized: bool,
}

impl Follower {
    pub fn new(size: Vec2) -> Self {
        Self { asked: size, seen: None, asked_widths: vec![size.x], player_sized: false }
    }

    pub fn follow(&mut self, ctx: &Context, wanted: f32) {
        let zoom = ctx.zoom_factor();
        let size = ctx.viewport_rect().size() * zoom;
        let (is_maximised, screen) = ctx.input(|input| {
            let window = input.viewport();
            (window.maximized == Some(true) || window.fullscreen == Some(true), window.monitor_size)
        });
        if is_maximised {
            return;
        }
        if let Some(before) =
            self.seen.replace(size).filter(|&before| (before - size).abs().max_elem() > ROUNDING)
        {
            let was_asked_for =
                self.asked_widths.iter().any(|width| (width - size.x).abs() <= ROUNDING);
            self.player_sized |= !was_asked_for || (before.y - size.y).abs() > ROUNDING;
        }
        let wanted = screen.map_or(wanted, |screen| wanted.min(screen.x * zoom));
        if !self.player_sized && wanted != self.asked.x {
            self.asked = vec2(wanted, size.y);
            if !self.asked_widths.contains(&wanted) {
                self.asked_widths.push(wanted);
            }
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(self.asked / zoom));
        }
    }
}
