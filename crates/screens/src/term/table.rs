//! The part of the table that is in view.

use crate::Words;
use crate::place::Place;
use crate::screen::{Room, Scene};
use afterglow_history::{Term, TermColumn, Tries};
use afterglow_page::{Cell, ColumnWidth, Table, TableLine};
use std::iter::repeat;
use std::ops::Range;

/// The least width of a challenge's column, at the usual size of text.
const NARROWEST_COLUMN: f32 = 96.0;
/// How many times as wide as a challenge's column the column of names is.
const NAMES_WIDTH: f32 = 1.3;

pub fn columns_that_fit(room: Room) -> usize {
    ((room.card_width() / (NARROWEST_COLUMN * room.text_scale) - NAMES_WIDTH) as usize).max(1)
}

pub fn view(scene: Scene, term: &Term, rows: Range<usize>, shown: Range<usize>) -> Table<Place> {
    let (words, columns) = (scene.words, &term.columns[shown.clone()]);
    let mut headings = vec![Cell::remark(t!(words, "player"))];
    headings.extend(columns.iter().map(|column| heading(words, column)));
    let line = |id: String, cells: Vec<Cell>, message| {
        let said = |cell: &Cell| format!("{} {}", cell.words, cell.remark).trim().to_owned();
        let mut phrases = vec![said(&cells[0])];
        let named = headings.iter().zip(&cells).skip(1);
        phrases.extend(named.map(|(heading, cell)| format!("{}: {}", heading.words, said(cell))));
        TableLine { id, name: phrases.join(", "), cells, message }
    };

    // Paper may have several tables, and every key must be its own.
    let key =
        |id: &str| if scene.is_printing { format!("{id}-{}", shown.start) } else { id.to_owned() };
    let mut lines = Vec::new();
    for row in &term.rows[rows] {
        let mut cells = vec![Cell::words(scene.name_of(&row.player))];
        let tries = row.tries[shown.clone()].iter().zip(columns);
        cells.extend(tries.map(|(tries, column)| score(words, tries.as_ref(), column)));
        let open = Place::GamesOf(row.player.id);
        lines.push(line(key(&row.player.id.to_string()), cells, Some(open)));
    }
    let mut counts = vec![Cell::remark(t!(words, "handed-in"))];
    let count = |it: &TermColumn| t!(words, "n-of", n = it.players, of = term.rows.len());
    counts.extend(columns.iter().map(count).map(Cell::remark));
    lines.push(line(key("handed-in"), counts, None));
    let widths = [NAMES_WIDTH].into_iter().chain(repeat(1.0)).map(ColumnWidth::Shares);
    let columns = headings.into_iter().zip(widths).collect();
    Table { id: key("term"), columns, name_column: 0, lines }
}

pub fn heading(words: &Words, column: &TermColumn) -> Cell {
    let kind = column.challenge.setup.kind();
    let title =
        if column.title.is_empty() { words.game(kind) } else { words.isolated(&column.title) };
    let facts = column.day.map(|day| words.short_date(day)).into_iter().chain([words.unit(kind)]);
    Cell::new(title, Vec::from_iter(facts).join(" · "))
}

fn score(words: &Words, tries: Option<&Tries>, column: &TermColumn) -> Cell {
    let Some(tries @ Tries { first: game, .. }) = tries else {
        return Cell::remark(t!(words, "not-yet"));
    };
    let mut notes = words.qualifiers(game);
    notes.extend(words.notes_on_tries(tries, column.challenge));
    if !game.is_comparable() {
        notes.push(t!(words, "pauses", n = game.pauses));
    }
    Cell::new(words.score_in_table(game), notes.join(" · "))
}
