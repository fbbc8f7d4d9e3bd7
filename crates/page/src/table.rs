//! A ranking.

use crate::{AnyMessage, Id};

/// Ranks on a panel, in four columns: rank, name, score with a bar, and notes. In a narrow room
/// the bars go and the notes stand under the name. The screen gives it one page of lines at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Its key.
    pub id: Id,
    /// Over the four columns.
    pub headings: [String; 4],
    /// From the top down.
    pub lines: Vec<TableLine>,
}

/// One line of a table. With a message, the whole line is one button.
#[derive(Clone, Debug, PartialEq)]
pub struct TableLine {
    /// Its key.
    pub id: Id,
    /// What a screen reader calls the line, or its button.
    pub name: String,
    /// May be empty.
    pub rank: String,
    /// A player's own text, in bold.
    pub player: String,
    /// At a heading's size.
    pub score: String,
    /// How long its bar is, from 0 to 1.
    pub share: f32,
    /// In the quiet tone; may be empty.
    pub notes: String,
    /// Whether its rank and bar have the accent tone, and not the quiet one.
    pub is_leading: bool,
    /// What it sends.
    pub message: Option<AnyMessage>,
}
