//! Pairs in a table, with the fronts beside the backs.

use afterglow_history::cards::{Languages, Pair, line_of};
use afterglow_page::ColumnWidth::Shares;
use afterglow_page::{Cell, Table, TableLine, TextLanguage, TextStyle};

/// The language of one side of a deck, as a page names it.
pub fn language(languages: &Languages, side: usize) -> TextLanguage {
    TextLanguage::own(Some(languages[side].as_str()).filter(|tag| !tag.is_empty()))
}

/// A pair's line. With a message, it can be pressed.
pub fn line<M>(id: String, pair: &Pair, languages: &Languages, message: Option<M>) -> TableLine<M> {
    let [front, back] =
        [0, 1].map(|side| Cell::words(pair[side].clone()).in_language(language(languages, side)));
    let cells = vec![Cell { style: TextStyle::Body, ..front }, back];
    TableLine { id, name: line_of(pair), cells, message }
}

/// A table of these lines, without headings.
pub fn table<M>(id: &str, lines: Vec<TableLine<M>>) -> Table<M> {
    let columns = vec![(Cell::words(String::new()), Shares(1.0)); 2];
    Table { id: id.into(), columns, name_column: 0, lines }
}
