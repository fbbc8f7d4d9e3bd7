//! A list as it is read: what the player has yet to choose, what is left out, and every row.

use super::state::Message;
use crate::parts::Pager;
use crate::screen::Scene;
use afterglow_history::cards::{self, LeftOut, List, MAX_CARD_CHARS, Row as ListRow, line_of};
use afterglow_page::ColumnWidth::Shares;
use afterglow_page::{
    Button, Cell, Entry, GroupKind, Part, Row, Table, TableLine, Text, TextLanguage, TextStyle,
    Tone,
};

/// So many rows that are left out are named above the table, which marks them all.
const MOST_NAMED: usize = 4;
/// A table of more columns than this shows only the two that were chosen.
const MOST_COLUMNS: usize = 3;
/// How many characters of a cell stand for its column or its reading.
const SAMPLE: usize = 16;

pub fn view(scene: Scene, list: &List, pager: Pager) -> Part<Message> {
    let words = scene.words;
    if !list.rival_splits.is_empty() {
        return rival_splits(scene, list);
    }
    let mut parts = Vec::from_iter((list.columns.len() > 2).then(|| column_question(scene, list)));
    let notes = words.list_notes(list, MOST_NAMED).join("\n");
    parts.extend(
        (!notes.is_empty())
            .then(|| Text::new("notes", notes).tone(Tone::Accent).announced().into()),
    );
    parts.extend(pager.buttons(
        list.rows.len(),
        [t!(words, "previous"), t!(words, "next")],
        Message::Turn,
    ));

    let columns = match list.columns.len() {
        2..=MOST_COLUMNS => list.columns.clone(),
        _ => list.chosen.to_vec(),
    };
    let lines =
        list.rows[pager.lines(list.rows.len())].iter().map(|row| line(scene, list, &columns, row));
    let (lines, columns) =
        (lines.collect(), vec![(Cell::words(String::new()), Shares(1.0)); columns.len()]);
    parts.push(Part::Table(Table { id: "rows".into(), columns, name_column: 0, lines }));
    parts.push(words.text("press-a-row").small().centred().into());
    Part::group("preview", GroupKind::Columns(1), parts)
}

/// Each of the readings that are equally good, with what it makes of the first line.
fn rival_splits(Scene { words, .. }: Scene, list: &List) -> Part<Message> {
    let mut card = vec![words.text("split-question").style(TextStyle::Strong).announced().into()];
    for (place, (split, cells)) in list.rival_splits.iter().enumerate() {
        let cells = cells
            .iter()
            .take(MOST_COLUMNS + 1)
            .map(|cell| words.isolated(&cards::shortened(cell, 2 * SAMPLE)));
        let sample = Vec::from_iter(cells).join("  |  ");
        card.push(
            Entry::line(
                format!("reading-{place}"),
                words.split(split),
                sample,
                Message::Split(split.clone()),
            )
            .into(),
        );
    }
    Part::card("preview", card)
}

/// The question which two columns make a pair, with a button for each column.
fn column_question(Scene { words, .. }: Scene, list: &List) -> Part<Message> {
    let button = |&column: &usize| {
        let side = list.chosen.iter().position(|&chosen| chosen == column);
        let role =
            t!(words, ["column-question", "column-answer", "column-left-out"][side.unwrap_or(2)]);
        let mut filled = list
            .rows
            .iter()
            .filter(|row| row.left_out != Some(LeftOut::Title))
            .map(|row| row.cell(column));
        let sample =
            cards::shortened(filled.find(|cell| !cell.is_empty()).unwrap_or_default(), SAMPLE);
        let name = t!(words, "column-named", card = sample, role = role);
        let text = if list.columns.len() > MOST_COLUMNS { name.clone() } else { role };
        let button = Button::new(format!("column-{column}"), text, Message::Column(column));
        button.named(name).chosen(side.is_some())
    };
    let question = t!(words, "columns-question", n = list.columns.len());
    let buttons = Row::new("columns", list.columns.iter().map(button).collect()).filling().into();
    Part::card(
        "column-card",
        vec![Text::new("which", question).style(TextStyle::Strong).announced().into(), buttons],
    )
}

/// A row's line, which takes it out or puts it back when pressed.
fn line(
    Scene { words, .. }: Scene,
    list: &List,
    columns: &[usize],
    row: &ListRow,
) -> TableLine<Message> {
    let cell = |(place, &column): (usize, &usize)| {
        let side = list.chosen.iter().position(|&chosen| chosen == column);
        let text = match side.filter(|_| row.left_out.is_none()) {
            Some(side) => &row.pair[side],
            None if list.has_one_column() && place > 0 => "",
            None => row.cell(column),
        };
        let cell =
            Cell::words(cards::shortened(text, MAX_CARD_CHARS)).in_language(TextLanguage::Unknown);
        match side.filter(|_| row.left_out.is_none()) {
            Some(_) => cell,
            None => Cell { style: TextStyle::Body, tone: Tone::Quiet, ..cell },
        }
    };
    let mut cells = Vec::from_iter(columns.iter().enumerate().map(cell));
    let mut name = cards::shortened(&line_of(&row.pair), 2 * MAX_CARD_CHARS + 3);
    if let Some(reason) = row.left_out.map(|reason| words.left_out_because(reason)) {
        name = format!("{name}, {reason}");
        cells[0].remark = reason;
    }
    let can_switch = !matches!(row.left_out, Some(LeftOut::TooLong | LeftOut::Repeat));
    TableLine {
        id: format!("row-{}", row.line),
        name,
        cells,
        message: can_switch.then(|| Message::Switch(row.key())),
    }
}
