//! The middle of Afterglow: settings, the running game, pausing, saving and cues.
//! It asks a [`Platform`] for time, storage and sound, and knows nothing of how it is drawn.

mod app;
pub mod fake;
mod library;
mod platform;
mod play;
mod settings;

pub use afterglow_sound::{Cue, Sound};
pub use app::{App, Launch, Notice};
pub use library::Library;
pub use platform::{Change, Platform, Reply, Request, Transfer};
pub use play::{Mode, Play, Stage};
pub use settings::{Settings, TEXT_SIZES};
