//! What every store shares: the stored forms of a game, the changes to a history, and the rules by
//! which they merge.

pub mod change;
pub mod deck;
pub mod entry;
pub mod facts;
pub mod first_summary;
pub mod line;
pub mod merge;
pub mod setting_fields;
pub mod summary;
pub mod unreadable;
