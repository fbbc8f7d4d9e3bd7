//! Where the keyboard's focus is, and where Tab and the arrows take it.
//!
//! egui moves its own focus while it paints, once to a frame, and drops it for Escape. So the
//! focus is kept here, and egui is told.

use super::block::Usage;
use super::map::{Map, Place};
use afterglow_page::{Board, Id};
use egui::{Rangef, Rect, Vec2};

/// Being off to the side counts little against a place, so that an arrow skips no line.
const SIDEWAYS_WEIGHT: f32 = 0.05;

/// The keyboard's focus.
#[derive(Default)]
pub struct Focus {
    id: Option<Id>,
    /// The player has clicked their way out of a field, so the page must not put the focus back.
    is_dismissed: bool,
}

impl Focus {
    /// The key of what has it.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// What has it.
    pub fn place<'m>(&self, map: &'m Map) -> Option<&'m Place> {
        map.place(self.id()?)
    }

    /// Whether a field has it.
    pub fn is_in_field(&self, map: &Map) -> bool {
        self.place(map).is_some_and(|place| matches!(place.usage, Usage::Edit { .. }))
    }

    /// Puts it here. True if that is a change.
    pub fn move_to(&mut self, id: &str) -> bool {
        let is_change = self.id() != Some(id);
        *self = Self { id: Some(id.to_owned()), is_dismissed: false };
        is_change
    }

    /// Takes it out of a field. A board always has it somewhere.
    pub fn dismiss(&mut self, map: &Map) {
        *self = Self { id: None, is_dismissed: map.place(Board::ID).is_none() };
    }

    /// Whether it needs a new place, since what had it is gone.
    pub fn is_lost(&self, map: &Map) -> bool {
        !self.is_dismissed && self.place(map).is_none()
    }

    /// Where Tab leads. It goes round, and so never leaves the window.
    pub fn next_in_order(&self, map: &Map, backwards: bool) -> Option<Id> {
        let own = map.places.iter().position(|place| self.id() == Some(&place.id));
        let (before, after) = match own {
            Some(own) => (&map.places[..own], &map.places[own + 1..]),
            None => (&map.places[..], &[][..]),
        };
        let mut round = after.iter().chain(before).filter(|place| place.usage != Usage::Read);
        let next = if backwards { round.next_back() } else { round.next() };
        next.map(|place| place.id.clone())
    }

    /// Where an arrow leads. It stays within what scrolls for as long as it can.
    pub fn next_towards(&self, map: &Map, direction: Vec2) -> Option<Id> {
        let Some(own) = self.place(map) else { return self.next_in_order(map, false) };
        let mut best: Option<(bool, f32, &Place)> = None;
        for place in map.places.iter().filter(|place| place.usage != Usage::Read) {
            let Some(distance) = distance(map.rect(own), map.rect(place), direction) else {
                continue;
            };
            let leaves = own.scroller.is_some() && place.scroller != own.scroller;
            if best.is_none_or(|(best_leaves, least, _)| (leaves, distance) < (best_leaves, least))
            {
                best = Some((leaves, distance, place));
            }
        }
        best.map(|(_, _, place)| place.id.clone())
    }
}

/// How far it is from one rectangle to another, if that lies in this direction.
fn distance(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let is_across = direction.x != 0.0;
    let along = |rect: Rect| if is_across { rect.x_range() } else { rect.y_range() };
    let sideways = |rect: Rect| if is_across { rect.y_range() } else { rect.x_range() };
    let is_forwards = direction.x + direction.y > 0.0;
    let (first, second) = if is_forwards { (from, to) } else { (to, from) };
    let ahead = along(second).min - along(first).max;
    let aside = gap(sideways(from), sideways(to));
    // Left and right keep to their line, and rounding may make neighbours overlap by a point.
    if ahead < -1.0 || is_across && aside > 0.0 {
        return None;
    }
    let off_centre = (sideways(from).center() - sideways(to).center()).abs();
    Some(ahead + off_centre * SIDEWAYS_WEIGHT)
}

fn gap(one: Rangef, other: Rangef) -> f32 {
    (one.min - other.max).max(other.min - one.max).max(0.0)
}
