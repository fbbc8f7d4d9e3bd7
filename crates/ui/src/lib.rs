//! Afterglow's screens, in egui. They draw the app and send it inputs, and decide no rule.

#[macro_use]
mod words;

mod afterglow;
mod art;
mod gestures;
mod kit;
mod pages;
mod play;
mod route;
mod theme;
mod wording;

pub use afterglow::{Afterglow, WINDOW_SIZE};
pub use route::Start;
pub use theme::BACKGROUND;
pub use words::Words;
