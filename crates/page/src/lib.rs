//! What a screen can consist of, as plain data. Screens make a [`Page`], a shell shows it and
//! reports [`Event`]s. This crate knows no game, app or toolkit.
//!
//! Lengths are in points, which are CSS pixels in the browser.

mod arrows;
mod board;
mod button;
mod entry;
mod event;
mod field;
mod geometry;
pub mod isolation;
mod language;
mod page;
mod part;
mod picture;
mod score;
mod table;
mod text;
mod text_style;
pub mod theme;
mod view;

pub use arrows::Arrow;
pub use board::{Board, FocusMark, Movement, Panel, Piece, Tile};
pub use button::{Align, Button, Choice, Row};
pub use entry::{Arrangement, Entry};
pub use event::{Device, Effect, Event, Key, KeyPress, Means, Pointer, PointerButton, Target};
pub use field::{Field, FieldKind};
pub use geometry::{Area, Point, Size};
pub use language::TextLanguage;
pub use page::{Body, Fade, Header, Page};
pub use part::{Group, GroupKind, Meter, Part};
pub use picture::{Anchor, Fit, Label, Lettering, Mark, Outline, PhotoMark, Picture};
pub use score::{Score, Spark};
pub use table::{Cell, ColumnWidth, Table, TableLine};
pub use text::Text;
pub use text_style::{TextStyle, Tone};
pub use view::{Confirmation, GameState, Surroundings, View};

/// A part's key. It is unique on its page, stays the same from one view to the next, and is never
/// a translated label.
pub type Id = String;

/// Milliseconds on the platform's clock.
pub type Millis = u64;
