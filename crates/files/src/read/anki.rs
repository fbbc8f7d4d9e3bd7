//! Anki's text export, read as its `#` lines say.

use super::budget::Budget;
use super::html;
use crate::Refusal;
use crate::beginnings::anki_header;
use std::collections::HashSet;

/// The separators that a `#separator` line may name, or write as they are.
const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("pipe", b'|'),
    ("colon", b':'),
    ("space", b' '),
];

struct Header {
    separator: u8,
    is_html: bool,
    /// The columns that hold no field, counted from 1.
    other_columns: HashSet<usize>,
}

/// The notes' fields as plain words.
pub fn table(text: &str, budget: &mut Budget) -> Result<Vec<Vec<String>>, Refusal> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (header, notes) = split_header(&text);
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(header.separator).has_headers(false).flexible(true);
    let (mut rows, mut width) = (Vec::<Vec<String>>::new(), 0);
    for note in reader.from_reader(notes.as_bytes()).records() {
        let note = note.map_err(|_| Refusal::Damaged)?;
        budget.spend_cells(note.len())?;
        let fields = (1..).zip(&note).filter(|(column, _)| !header.other_columns.contains(column));
        let row = Vec::from_iter(fields.map(|(_, field)| plain(field, header.is_html)));
        width = width.max(row.len());
        rows.push(row);
    }
    for row in &mut rows {
        budget.spend_cells(width - row.len())?;
        row.resize(width, String::new());
    }
    Ok(rows)
}

/// What the `#` lines say, and the text after them.
fn split_header(mut text: &str) -> (Header, &str) {
    let mut header = Header { separator: b'\t', is_html: true, other_columns: HashSet::new() };
    while text.starts_with('#') {
        let line;
        (line, text) = text.split_once('\n').unwrap_or((text, ""));
        match anki_header(line) {
            Some(("separator", value)) => {
                let is_meant = |&(name, sign): &(&str, u8)| {
                    value.trim().eq_ignore_ascii_case(name) || value.as_bytes() == [sign]
                };
                header.separator = SEPARATORS.into_iter().find(is_meant).map_or(b'\t', |it| it.1);
            }
            Some(("html", value)) => header.is_html = !value.trim().eq_ignore_ascii_case("false"),
            Some((key, value)) if key.ends_with(" column") => {
                header.other_columns.extend(value.trim().parse::<usize>());
            }
            _ => {}
        }
    }
    (header, text)
}

/// A field without markup, sound tags and spare spaces.
fn plain(field: &str, is_html: bool) -> String {
    let field = if is_html { html::words_of(field) } else { field.to_owned() };
    let mut pieces = field.split("[sound:");
    let before = pieces.next();
    let after_tags = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
    let pieces = before.into_iter().chain(after_tags);
    Vec::from_iter(pieces.flat_map(str::split_whitespace)).join(" ")
}
