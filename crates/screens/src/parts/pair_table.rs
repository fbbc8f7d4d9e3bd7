//! Pairs in a table, with the fronts beside the backs.

use afterglow_history::cards::{Languages, Pair, line_of};
use afterglow_history::photos::as_text;
use afterglow_page::ColumnWidth::Shares;
use afterglow_page::{Cell, Picture, Table, TableLine, TextLanguage, TextStyle};

/// The languages of a deck's fronts and backs, as a page names them.
pub fn languages(languages: &Languages) -> [TextLanguage; 2] {
    languages
        .each_ref()
        .map(|tag| TextLanguage::own(Some(tag.as_str()).filter(|tag| !tag.is_empty())))
}

/// A pair's line. With a message, it can be pressed.
pub fn line<M>(
    id: String,
    pair: &Pair,
    languages: &[TextLanguage; 2],
    message: Option<M>,
) -> TableLine<M> {
    let [front, back] = [0, 1].map(|side| {
        Cell::words(as_text(&pair[side]).to_owned()).in_language(languages[side].clone())
    });
    let cells = vec![Cell { style: TextStyle::Body, ..front }, back];
    TableLine { id, name: line_of(pair), cells, message }
}

/// A pair's line with a sign before it. What the sign `says` is added to the line's name.
pub fn signed<M>(mut line: TableLine<M>, sign: Box<Picture>, says: Option<String>) -> TableLine<M> {
    line.cells[0].sign = Some(sign);
    line.name.extend(says.map(|says| format!(", {says}")));
    line
}

/// A table of these lines, without headings.
pub fn table<M>(id: &str, lines: Vec<TableLine<M>>) -> Table<M> {
    let columns = vec![(Cell::words(String::new()), Shares(1.0)); 2];
    Table { id: id.into(), columns, name_column: 0, lines }
}
