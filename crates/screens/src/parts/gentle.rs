//! The switch for Gentle, and the one time that it is offered.

use crate::screen::Scene;
use afterglow_page::{Choice, GroupKind, Part};

/// Whether a part of a workout with this score went hard enough for Gentle to be offered.
pub fn is_hard(score: u32) -> bool {
    score <= 3
}

/// A card with the switch, and a sentence on what it does. `set` is given whether it is to be on.
pub fn switch<M: 'static>(scene: Scene, set: fn(bool) -> M) -> Part<M> {
    Part::card("gentle-card", parts(scene, set))
}

/// The switch under a question, for someone who has not looked for it.
pub fn offer<M: 'static>(scene: Scene, set: fn(bool) -> M) -> Part<M> {
    let mut parts = parts(scene, set);
    parts.insert(0, scene.words.text("gentle-offer").heading().announced().into());
    Part::group("gentle-card", GroupKind::Notice, parts)
}

fn parts<M: 'static>(Scene { app, words, .. }: Scene, set: fn(bool) -> M) -> Vec<Part<M>> {
    let mut choice = Choice::new("gentle", t!(words, "gentle"));
    for (key, is_on) in [("on", true), ("off", false)] {
        choice.add(key, t!(words, key), app.setups().plays_gently() == is_on, set(is_on));
    }
    vec![choice.into(), words.text("gentle-about").small().into()]
}
