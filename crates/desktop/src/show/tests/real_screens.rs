//! The game's own screens in the shell.

use super::tour::{Device, Program, Step, WAYS};
use super::*;
use crate::screens::Screens;
use crate::show::Input;
use afterglow_app::fake::Fake;
use afterglow_page::Millis;
use egui::{Shape, Ui};
use std::time::Instant;

pub struct Real {
    screens: Screens,
    pub fake: Fake,
}

impl Shown for Real {
    fn frame(&mut self, ui: &mut Ui, inputs: Vec<Input>, now: Millis) -> Option<Millis> {
        self.fake.world().now = now;
        self.screens.read_and_show(ui, inputs);
        self.screens.next_frame
    }
}

impl From<Program> for Real {
    fn from(Program { session, fake, .. }: Program) -> Self {
        Self { screens: Screens::new(session, Instant::now()), fake }
    }
}

pub fn rig(program: Program, room: Size) -> Rig<Real> {
    let now = program.view.now;
    Rig::new(Real::from(program), room, now)
}

pub fn device(width: f32, height: f32, language: &'static str, text_size: u8) -> Device {
    Device { room: Size::new(width, height), language, text_size }
}

/// On every screen nothing is too small, overlaps or is cut off, the main actions are in view, and
/// so is the focus wherever Tab takes it. A screen that waits asks for no frames.
fn check_every_screen(device: Device) {
    let mut faults = Vec::new();
    // One window for all, since setting up its fonts takes longer than showing a page.
    let mut rig = rig(device.after(&[]), device.room);
    for way in WAYS.iter() {
        let program = device.after(way);
        let page = &program.view.page;
        let bright = page
            .buttons()
            .into_iter()
            .filter(|button| button.is_bright && page.tiles().count() > 0);
        let actions = Vec::from_iter(page.actions.iter().chain(bright).cloned());
        let is_waiting =
            program.view.next_change.is_none_or(|due| due > program.view.now + 100_000);
        let now = program.view.now;
        let movements = page.tiles().filter_map(|tile| tile.movement);
        let at_rest = movements.map(|it| it.begins + it.length).fold(now, Millis::max);
        rig.restart(Real::from(program), now);
        // A card that turns over is narrow at first, and so is what it shows.
        rig.wait(at_rest - now);
        // A confirmation is meant to lie over the page, and soon goes.
        if rig.shown().screens.session.view().confirmation.is_some() {
            rig.wait(10_000);
        }
        if is_waiting {
            rig.expect_idle();
        }
        let mut flaws = Vec::new();
        for action in &actions {
            let node = rig.node(&action.name);
            if !flaws::seen_part(&node).intersect(rig.window()).contains_rect(node.rect()) {
                flaws.push(format!("{:?} is out of view", action.name));
            }
        }
        flaws.extend(rig.flaws_all_the_way_down());
        for _ in 0..rig.controls().len() {
            rig.keys(&[Key::Tab]);
            if !rig.shows_its_focus() {
                flaws.push(format!("the focus on {:?} is out of view", rig.focused()));
            }
        }
        // Hints for the keyboard have come by now.
        flaws.extend(rig.flaws());
        if !flaws.is_empty() {
            faults.push(format!("{way:?}: {}", flaws.join("; ")));
        }
    }
    assert!(faults.is_empty(), "on {device:?}:\n{}", faults.join("\n"));
}

#[test]
fn every_screen_fits_a_small_phone_in_large_german() {
    check_every_screen(device(320.0, 568.0, "de", 150));
}

#[test]
fn every_screen_fits_a_phone_on_its_side() {
    check_every_screen(device(568.0, 260.0, "en", 100));
}

#[test]
fn every_screen_fits_a_low_laptop() {
    check_every_screen(device(1280.0, 585.0, "fr", 100));
}

#[test]
fn the_menu_needs_no_scrolling_on_a_phone() {
    for language in ["en", "de", "es", "fr", "pt"] {
        let device = device(360.0, 640.0, language, 100);
        let rig = rig(device.after(&[]), device.room);
        for control in rig.controls() {
            assert!(rig.window().shrink(4.0).contains_rect(control.rect()), "{control:?}");
        }
    }
}

#[test]
fn a_press_lights_its_square_in_the_frame_that_reads_it() {
    let device = device(880.0, 600.0, "en", 100);
    let mut rig = rig(device.after(&[Step::Activate("game-simon".into())]), device.room);
    rig.click("4 squares");
    rig.wait(1000);
    let square = rig.rect("Square 3, yellow");
    let fills = |rig: &Rig<Real>| {
        let fills = rig.shapes().iter().filter_map(|clipped| match &clipped.shape {
            Shape::Rect(rect) if rect.rect.contains(square.center()) => Some(rect.fill),
            _ => None,
        });
        Vec::from_iter(fills)
    };
    let lit = egui::Color32::from_rgb(0xff, 0xe9, 0x5e);
    assert!(!fills(&rig).contains(&lit));
    rig.one_frame([mouse(square.center(), true)]);
    assert!(fills(&rig).contains(&lit));
}
