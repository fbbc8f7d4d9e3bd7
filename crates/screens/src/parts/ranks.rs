//! Players by rank, as a ranking and the end of a match show them.

use crate::screen::Scene;
use afterglow_page::ColumnWidth::{OfText, Shares};
use afterglow_page::{Cell, Table, TableLine, TextStyle, Tone};

/// The least width of a table with bars, at the usual size of text.
const LEAST_FOR_BARS: f32 = 330.0;
/// The least width of a table with a column of notes, at the usual size of text.
const LEAST_FOR_NOTES: f32 = 510.0;

/// What a table of ranks shows of one player.
pub struct RankedPlayer {
    /// The rank in words, which is empty for a player who is not ranked.
    pub rank: String,
    pub name: String,
    pub score: String,
    /// How long the score's bar is, from 0 to 1.
    pub share: f32,
    pub notes: String,
    /// Whether the rank and the bar stand out.
    pub is_leading: bool,
}

impl RankedPlayer {
    /// The cells of the player's line in a [`table`].
    pub fn cells(self, scene: Scene) -> Vec<Cell> {
        let tone = if self.is_leading { Tone::Accent } else { Tone::Quiet };
        let rank = Cell { tone, ..Cell::words(self.rank) };
        let bar = has_width(scene, LEAST_FOR_BARS).then_some((self.share, tone));
        let score = Cell { bar, ..Cell::words(self.score) };
        if !has_width(scene, LEAST_FOR_NOTES) {
            return vec![rank, Cell::new(self.name, self.notes), score];
        }
        let score = Cell { style: TextStyle::Heading, ..score };
        vec![rank, Cell::words(self.name), score, Cell::remark(self.notes)]
    }
}

/// A table with these headings over rank, name, score and notes. In a narrow room the notes stand
/// under the names, and in a narrower one it has no bars.
pub fn table<M>(
    scene: Scene,
    id: &str,
    headings: [String; 4],
    lines: Vec<TableLine<M>>,
) -> Table<M> {
    let widths = if has_width(scene, LEAST_FOR_NOTES) {
        vec![OfText, Shares(3.0), Shares(4.0), Shares(2.0)]
    } else if has_width(scene, LEAST_FOR_BARS) {
        vec![OfText, Shares(1.0), Shares(1.0)]
    } else {
        vec![OfText, Shares(1.0), OfText]
    };
    let columns = headings.map(Cell::remark).into_iter().zip(widths).collect();
    Table { id: id.into(), columns, name_column: 1, lines }
}

fn has_width(Scene { room, is_printing, .. }: Scene, least: f32) -> bool {
    is_printing || room.card_width() >= least * room.text_scale
}
