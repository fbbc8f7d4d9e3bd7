//! Pairs in a table, with the fronts beside the backs.

use crate::art::cards::{self, Content};
use afterglow_app::App;
use afterglow_history::cards::{Languages, Pair, line_of};
use afterglow_history::photos::{name_of_photo, photo_of};
use afterglow_page::ColumnWidth::Shares;
use afterglow_page::theme::{Colour, TARGET};
use afterglow_page::{Cell, Picture, Table, TableLine, TextLanguage, TextStyle};

/// The languages of a deck's fronts and backs, as a page names them.
pub fn languages(languages: &Languages) -> [TextLanguage; 2] {
    languages
        .each_ref()
        .map(|tag| TextLanguage::own(Some(tag.as_str()).filter(|tag| !tag.is_empty())))
}

/// A pair's line. With a message, it can be pressed. A photo stands small before its name.
pub fn line<M>(
    app: &App,
    id: String,
    pair: &Pair,
    languages: &[TextLanguage; 2],
    message: Option<M>,
) -> TableLine<M> {
    let [front, back] =
        [0, 1].map(|side| Cell::words(pair[side].clone()).in_language(languages[side].clone()));
    let Some(photo) = photo_of(pair) else {
        let cells = vec![Cell { style: TextStyle::Body, ..front }, back];
        return TableLine { id, name: line_of(pair), cells, message };
    };
    let name = name_of_photo(pair).unwrap_or_default().to_owned();
    let sign = Some(Box::new(cards::alone(TARGET, &Content::Photo(app.photo(photo), None))));
    let cells = vec![Cell { words: name.clone(), sign, ..back }, Cell::words(String::new())];
    TableLine { id, name, cells, message }
}

/// A pair's line with a sign before it, or on the corner of its photo. What the sign `says` is added to
/// the line's name.
pub fn signed<M>(mut line: TableLine<M>, sign: Box<Picture>, says: Option<String>) -> TableLine<M> {
    match &mut line.cells[0].sign {
        Some(photo) => {
            photo.dot(sign.area().centre(), sign.size.width / 2.0 + 2.0, Colour::Panel);
            photo.marks.extend(sign.marks);
        }
        none => *none = Some(sign),
    }
    line.name.extend(says.map(|says| format!(", {says}")));
    line
}

/// A table of these lines, without headings. Photos alone need only one column.
pub fn table<M>(id: &str, mut lines: Vec<TableLine<M>>) -> Table<M> {
    let count = if lines.iter().all(|line| line.cells[1].words.is_empty()) { 1 } else { 2 };
    lines.iter_mut().for_each(|line| line.cells.truncate(count));
    let columns = vec![(Cell::words(String::new()), Shares(1.0)); count];
    Table { id: id.into(), columns, name_column: 0, lines }
}
