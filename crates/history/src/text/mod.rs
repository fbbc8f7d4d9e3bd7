//! Text as people and other programs write it: names, CSV, and bytes written as letters.

pub mod bytes;
pub mod card;
pub mod jpeg;
pub mod name;
pub mod spreadsheet;
mod unicode;
