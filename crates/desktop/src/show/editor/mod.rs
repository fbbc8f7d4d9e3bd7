//! Edits the text of a field. Parley's editor keeps the text and moves the cursor, in any script.

mod events;
mod keys;
mod state;
mod tree;

pub use state::{Editor, Place};
