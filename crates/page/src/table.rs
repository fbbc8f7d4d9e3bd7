//! A ranking.

use crate::Id;

/// Ranks on a panel, in four columns: rank, name, score with a bar, and notes. In a narrow room
/// the bars go and the notes stand under the name. The screen gives it one page of lines at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<M = ()> {
    /// Its key.
    pub id: Id,
    /// Over the four columns.
    pub headings: [String; 4],
    /// From the top down.
    pub lines: Vec<TableLine<M>>,
}

/// One line of a table. With a message, the whole line is one button.
#[derive(Clone, Debug, PartialEq)]
pub struct TableLine<M = ()> {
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
    pub message: Option<M>,
}

impl<M> Table<M> {
    pub(crate) fn map<N>(self, wrap: fn(M) -> N) -> Table<N> {
        let lines = self.lines.into_iter().map(|line| TableLine {
            id: line.id,
            name: line.name,
            rank: line.rank,
            player: line.player,
            score: line.score,
            share: line.share,
            notes: line.notes,
            is_leading: line.is_leading,
            message: line.message.map(wrap),
        });
        Table { id: self.id, headings: self.headings, lines: lines.collect() }
    }
}
