//! Sets text with Parley, which shapes it, orders it, breaks its lines and finds its fonts.

mod fonts;
mod set_text;
#[cfg(test)]
mod tests;
mod typesetter;

pub use set_text::{GlyphRun, SetText};
pub use typesetter::{Setting, Typesetter};
