//! The squares that the player's presses are lighting.

use super::setup::Squares;
use crate::Millis;

/// Even the quickest tap shows for this long.
const SHORTEST_LIGHT: Millis = 120;

#[derive(Default)]
pub struct Lights([Light; Squares::MAX.get() as usize]);

#[derive(Default)]
struct Light {
    held: bool,
    at_least_until: Millis,
}

impl Lights {
    pub fn press(&mut self, square: u8, now: Millis) {
        self.0[usize::from(square)] = Light { held: true, at_least_until: now + SHORTEST_LIGHT };
    }

    pub fn release(&mut self, square: u8) {
        if let Some(light) = self.0.get_mut(usize::from(square)) {
            light.held = false;
        }
    }

    pub fn is_lit(&self, square: u8, now: Millis) -> bool {
        let light = &self.0[usize::from(square)];
        light.held || now < light.at_least_until
    }

    /// When a light may next go out by itself.
    pub fn next_change(&self, now: Millis) -> Option<Millis> {
        self.0.iter().map(|light| light.at_least_until).filter(|&until| until > now).min()
    }
}
