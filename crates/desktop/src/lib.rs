//! Afterglow on the desktop: a window painted on the processor, and the files, sound and dialogs
//! that the app asks of its platform.

mod appearance;
pub mod files;
mod orca;
pub mod paint;
pub mod photos;
mod platform;
mod reader;
mod screens;
mod show;
mod signals;
mod text;
#[cfg(windows)]
mod win32;
pub mod window;

pub use platform::{now, random};
pub use screens::play;
