//! A ranking.

use super::text::Words;
use super::{Layout, figures};
use crate::show::block::{Block, Ground, Look, Meaning};
use afterglow_page::theme::{CARD_RADIUS, CLOSE_GAP, GAP, RADIUS, SMALL_GAP, TARGET};
use afterglow_page::{Table, TableLine, TextStyle};
use egui::accesskit::Role;
use egui::vec2;

/// A table that is narrower than this has no bars, and its notes stand under the names.
const NARROW: f32 = 520.0;
/// In a wide table, the shares of the width that the names and the notes get.
const PLAYER_SHARE: f32 = 0.27;
const NOTES_SHARE: f32 = 0.2;

/// Where a table's columns are.
struct Columns {
    rank: Column,
    player: Column,
    score: Column,
    /// `None` in a narrow table, as is `notes`.
    bar: Option<Column>,
    notes: Option<Column>,
}

#[derive(Clone, Copy)]
struct Column {
    left: f32,
    width: f32,
}

impl Column {
    fn followed_by(self, width: f32) -> Self {
        Self { left: self.left + self.width + GAP, width }
    }
}

impl Layout<'_> {
    pub(super) fn table(self, table: &Table, width: f32) -> Block<'_> {
        // Half the padding is inside the lines, so that their hover reaches past the words.
        let edge = self.padding() / 2.0;
        let inside = width - 2.0 * edge;
        let fitted = self.shrunk_until(|layout| {
            layout.table_columns(table, inside).player.width >= inside * PLAYER_SHARE / 2.0 + TARGET
        });
        let columns = fitted.table_columns(table, inside);
        let mut lines = fitted.headings(table, &columns, inside);
        for line in &table.lines {
            let rule = Look::Ground(Ground::plain(self.palette.raised, 0.0));
            lines.add(edge, lines.height(), Block::looking(vec2(inside - 2.0 * edge, 1.0), rule));
            lines.add_below(0.0, fitted.table_line(line, &columns, inside));
        }
        let ground = Look::Ground(Ground::plain(self.palette.panel, CARD_RADIUS));
        let mut panel = Block::looking(vec2(width, lines.height() + 2.0 * edge), ground);
        panel.add(edge, edge, lines);
        panel
    }

    fn table_columns(self, table: &Table, width: f32) -> Columns {
        let mut rank_width = self.width_of(self.table_heading(&table.headings[0]));
        let mut score_width = self.width_of(self.table_heading(&table.headings[2]));
        for line in &table.lines {
            rank_width = rank_width.max(self.width_of(self.rank(line)));
            score_width = score_width.max(self.width_of(self.table_score(line)));
        }
        let is_narrow = width < NARROW * self.scale;
        if !is_narrow {
            rank_width = rank_width.max(TARGET);
        }
        let rank = Column { left: self.padding() / 2.0, width: rank_width };
        let rest = width - self.padding() - rank_width - score_width - 2.0 * GAP;
        if is_narrow {
            let player = rank.followed_by(rest);
            let score = player.followed_by(score_width);
            return Columns { rank, player, score, bar: None, notes: None };
        }
        let player = rank.followed_by(width * PLAYER_SHARE);
        let score = player.followed_by(score_width);
        let bar = score.followed_by(rest - width * (PLAYER_SHARE + NOTES_SHARE) - 2.0 * GAP);
        let notes = bar.followed_by(width * NOTES_SHARE);
        Columns { rank, player, score, bar: Some(bar), notes: Some(notes) }
    }

    fn headings(self, table: &Table, columns: &Columns, width: f32) -> Block<'static> {
        let places = [Some(columns.rank), Some(columns.player), Some(columns.score), columns.notes];
        let mut block = Block::new(vec2(width, 0.0));
        for (heading, place) in table.headings.iter().zip(places) {
            if let Some(column) = place {
                block.add(column.left, 0.0, self.words(self.table_heading(heading), column.width));
            }
        }
        block.grow_to(block.height() + SMALL_GAP);
        block
    }

    fn table_line<'a>(self, line: &'a TableLine, columns: &Columns, width: f32) -> Block<'a> {
        let palette = self.palette;
        let player = Words::new(&line.player, TextStyle::Strong, palette.text);
        let mut player = self.words(player, columns.player.width);
        let notes = Words::new(&line.notes, TextStyle::Small, palette.quiet);
        let mut cells = vec![
            (columns.rank, self.words(self.rank(line), columns.rank.width)),
            (columns.score, self.words(self.table_score(line), columns.score.width)),
        ];
        if let Some(column) = columns.notes {
            cells.push((column, self.words(notes, column.width)));
        } else {
            let under = self.words(notes, columns.player.width);
            player = Block::column(columns.player.width, CLOSE_GAP, [player, under]);
        }
        cells.push((columns.player, player));
        if let Some(column) = columns.bar {
            let colour = if line.is_leading { palette.accent } else { palette.quiet };
            cells.push((column, figures::bar(column.width * line.share.clamp(0.0, 1.0), colour)));
        }

        let highest = cells.iter().map(|(_, cell)| cell.height()).fold(0.0, f32::max);
        let mut block = Block::new(vec2(width, TARGET.max(highest + SMALL_GAP)));
        for (column, cell) in cells {
            block.add_midway(column.left, cell);
        }
        if line.message.is_none() {
            return block.meaning(Meaning::read(&line.id, Role::Label, &line.name));
        }
        let ground = Ground { hovered: palette.raised, ..Ground::plain(palette.panel, RADIUS) };
        block.look = Look::Ground(ground);
        block.meaning(Meaning::button(&line.id, &line.name, None))
    }

    fn table_heading(self, heading: &str) -> Words<'_> {
        Words::new(heading, TextStyle::Small, self.palette.quiet)
    }

    fn rank(self, line: &TableLine) -> Words<'_> {
        let colour = if line.is_leading { self.palette.accent } else { self.palette.quiet };
        Words::new(&line.rank, TextStyle::Strong, colour)
    }

    fn table_score(self, line: &TableLine) -> Words<'_> {
        Words::new(&line.score, TextStyle::Heading, self.palette.text)
    }
}
