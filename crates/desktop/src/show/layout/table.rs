//! Lines of cells under headings.

use super::text::Words;
use super::{Layout, figures};
use crate::show::block::{Block, Ground, Look, Meaning};
use afterglow_page::theme::{CARD_RADIUS, CLOSE_GAP, Colour, GAP, RADIUS, SMALL_GAP, TARGET};
use afterglow_page::{Cell, ColumnWidth, Table, TextStyle};
use egui::accesskit::Role;
use egui::{Vec2, vec2};

/// A table's text shrinks until the names have this width.
const NARROWEST_NAMES: f32 = 80.0;

/// The measures of one column.
struct Column {
    width: f32,
    /// The width of its longest text when that is not wrapped. Its bars begin after this.
    text_width: f32,
}

impl Layout<'_> {
    pub(super) fn table(self, table: &Table, width: f32) -> Block<'_> {
        // Half the padding is inside the lines, so that their hover reaches past the words.
        let (edge, palette) = (self.padding() / 2.0, self.palette);
        let inside = width - 2.0 * edge;
        let fitted = self.shrunk_until(|layout| {
            layout.table_columns(table, inside)[table.name_column].width >= NARROWEST_NAMES
        });
        let columns = fitted.table_columns(table, inside);
        let headings = table.columns.iter().map(|(heading, _)| heading);
        let mut lines = Block::new(vec2(inside, 0.0));
        if table.has_headings() {
            lines = fitted.cells(headings, &columns, lines);
        }
        for line in &table.lines {
            if lines.height() > 0.0 {
                let rule = Look::Ground(Ground::plain(palette.raised, 0.0));
                lines.add(
                    edge,
                    lines.height(),
                    Block::looking(vec2(inside - 2.0 * edge, 1.0), rule),
                );
            }
            let (look, meaning) = if line.message.is_some() {
                let ground = Ground::plain(palette.panel, RADIUS);
                let look = Look::Ground(Ground { hovered: palette.raised, ..ground });
                (look, Meaning::button(&line.id, &line.name, None))
            } else {
                (Look::Nothing, Meaning::read(&line.id, Role::Label, &line.name))
            };
            let empty = Block::looking(vec2(inside, TARGET), look).meaning(meaning);
            lines.add_below(0.0, fitted.cells(line.cells.iter(), &columns, empty));
        }
        let ground = Look::Ground(Ground::plain(palette.panel, CARD_RADIUS));
        let mut panel = Block::looking(vec2(width, lines.height() + 2.0 * edge), ground);
        panel.add(edge, edge, lines);
        panel
    }

    fn table_columns(self, table: &Table, width: f32) -> Vec<Column> {
        let mut columns = Vec::new();
        let (mut spare, mut all_shares) = (width - self.padding() + GAP, 0.0);
        for (index, (heading, wanted)) in table.columns.iter().enumerate() {
            let cells = table.lines.iter().map(|line| &line.cells[index]).chain([heading]);
            let texts = cells.flat_map(|cell| self.cell_texts(cell));
            let text_width = texts.map(|text| self.width_of(text)).fold(0.0, f32::max);
            match wanted {
                ColumnWidth::OfText => spare -= text_width,
                ColumnWidth::Shares(shares) => all_shares += shares,
            }
            spare -= GAP;
            columns.push(Column { width: text_width, text_width });
        }
        for (column, (_, wanted)) in columns.iter_mut().zip(&table.columns) {
            if let ColumnWidth::Shares(shares) = wanted {
                column.width = spare * shares / all_shares;
            }
        }
        columns
    }

    /// Puts cells side by side into an empty line, which grows to hold the highest.
    fn cells<'a>(
        self,
        cells: impl Iterator<Item = &'a Cell>,
        columns: &[Column],
        mut line: Block<'a>,
    ) -> Block<'a> {
        let cells = Vec::from_iter(cells.zip(columns).map(|(cell, at)| self.cell(cell, at)));
        line.grow_to(cells.iter().map(Block::height).fold(0.0, f32::max) + SMALL_GAP);
        let mut left = self.padding() / 2.0;
        for (cell, column) in cells.into_iter().zip(columns) {
            line.add_midway(left, cell);
            left += column.width + GAP;
        }
        line
    }

    fn cell<'a>(self, cell: &'a Cell, column: &Column) -> Block<'a> {
        let indent = match cell.thumbnail() {
            Some(picture) => picture.size.width + SMALL_GAP,
            None => self.sign_width(&cell.sign, cell.style),
        };
        let texts = self.cell_texts(cell).map(|text| self.words(text, column.width - indent));
        let texts = Block::column(column.width - indent, CLOSE_GAP, texts);
        let mut block = Block::new(vec2(column.width, texts.height().max(indent - SMALL_GAP)));
        block.add_midway(indent, texts);
        if let Some(sign) = &cell.sign {
            block.add_midway(
                0.0,
                Block::looking(Vec2::splat(indent - SMALL_GAP), Look::Picture(sign)),
            );
        }
        if let Some((share, tone)) = cell.bar {
            let left = column.text_width + GAP;
            let length = (column.width - left) * share.clamp(0.0, 1.0);
            block.add_midway(left, figures::bar(length, self.palette.rgb(Colour::Tone(tone))));
        }
        block
    }

    fn cell_texts(self, cell: &Cell) -> [Words<'_>; 2] {
        [
            Words::new(&cell.words, cell.style, self.palette.rgb(Colour::Tone(cell.tone)))
                .in_language(&cell.language),
            Words::new(&cell.remark, TextStyle::Small, self.palette.quiet),
        ]
    }
}
