//! Afterglow on the desktop: a window painted on the processor, and the files, sound and dialogs
//! that the app asks of its platform.

pub mod files;
pub mod paint;
mod platform;
mod screens;
pub mod window;

pub use screens::play;
