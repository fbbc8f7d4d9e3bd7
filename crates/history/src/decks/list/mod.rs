//! Reads a list of pairs as people have it: typed, pasted from a spreadsheet, or saved by a program.
//!
//! A list is first read as a table. Nothing is dropped or guessed in silence: each row says why it is
//! left out, and the list says what the player has yet to choose.

mod heading;
mod markers;
mod split;

pub use split::Split;

use crate::model::cards::{Languages, MAX_PAIRS, Pair};
use crate::text::card::{MAX_CARD_CHARS, has_at_most, tidy, tidy_title};
use crate::{Cards, Content, Deck, Id, Separator, name};
use serde::{Deserialize, Serialize};
use split::RawRow;
use std::collections::{BTreeSet, HashSet};

/// The most bytes that a list's text may have.
pub const MAX_LIST_BYTES: usize = 2_000_000;
/// The most columns that a list may have.
pub const MAX_COLUMNS: usize = 50;
/// A list with more lines than this is refused before any of them is split.
const MOST_LINES: usize = 2 * MAX_PAIRS;

/// What the player, or a file's name, has said about how to read a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListChoices {
    /// Whether the list is a spreadsheet's, which is never split at `=` or a dash.
    pub is_csv: bool,
    /// Where the lines are split.
    pub split: Option<Split>,
    /// The columns of the front and the back, from 0.
    pub columns: Option<[usize; 2]>,
    /// The [keys](Row::key) of the rows that the player took out or put back.
    pub switched: BTreeSet<String>,
}

/// A list as a table, with the pairs that it gives.
#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// Where the lines were split.
    pub split: Split,
    /// If several signs are equally good and the player has chosen none: each of those, with the cells
    /// of the first line that it splits.
    pub rival_splits: Vec<(Split, Vec<String>)>,
    /// The columns that are neither empty nor numbering, from 0.
    pub columns: Vec<usize>,
    /// The columns of the front and the back.
    pub chosen: [usize; 2],
    /// Whether numbers or bullets before the lines were left out.
    pub had_markers: bool,
    /// The languages that the heading names.
    pub languages: Languages,
    /// Every row that is not blank.
    pub rows: Vec<Row>,
}

/// One row of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The line on which the row begins, from 1.
    pub line: usize,
    /// The row's cells, tidied.
    pub cells: Vec<String>,
    /// The pair that the row gives if it is not left out. A lone entry stands on both cards.
    pub pair: Pair,
    /// Why the row is left out, if it is.
    pub left_out: Option<LeftOut>,
}

/// Why a row gives no pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// It is a lone entry above the pairs, which is taken as the title.
    Title,
    /// It names the columns.
    Heading,
    /// It has only one side.
    NotSplit,
    /// The player took it out.
    TakenOut,
    /// A side has more characters than a card holds.
    TooLong,
    /// The deck or an earlier row has this pair.
    Repeat,
}

/// Why a whole list was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListFault {
    /// It has more than [`MAX_LIST_BYTES`].
    TooLarge,
    /// With it, the deck would have this many pairs, which is more than [`MAX_PAIRS`].
    TooMany(usize),
    /// A row has more cells than [`MAX_COLUMNS`].
    TooWide,
}

impl ListChoices {
    /// What the file with this name holds as a list's text, with the choices that follow from its kind.
    pub fn for_content(name: &str, content: Content) -> (String, Self) {
        let is_csv = [".csv", ".tsv"].iter().any(|ending| name.to_lowercase().ends_with(ending));
        match content {
            Content::Text(text) => {
                (text.replace("\r\n", "\n").replace('\r', "\n"), Self { is_csv, ..Self::default() })
            }
            Content::Table(rows) => Self::for_table(&rows),
        }
    }

    /// A table's rows as a text, with the choices by which that is read as the same table.
    fn for_table(rows: &[Vec<String>]) -> (String, Self) {
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder.delimiter(b'\t').flexible(true).from_writer(Vec::new());
        rows.iter().try_for_each(|row| writer.write_record(row)).expect("a vector takes any bytes");
        let bytes = writer.into_inner().expect("a vector takes any bytes");
        let is_split =
            rows.iter().any(|row| row.iter().filter(|it| !it.trim().is_empty()).count() > 1);
        let choices =
            Self { is_csv: is_split, split: is_split.then_some(Split::Tab), ..Self::default() };
        (String::from_utf8(bytes).expect("the cells are texts"), choices)
    }
}

impl List {
    /// Reads a list that is to be added to this deck, or to become a new one.
    pub fn read(text: &str, choices: &ListChoices, deck: Option<&Deck>) -> Result<Self, ListFault> {
        if text.len() > MAX_LIST_BYTES {
            return Err(ListFault::TooLarge);
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        let (text, stated) = without_excels_line(text.trim_start_matches('\u{feff}'));
        let lines =
            text.lines().filter(|line| line.contains(|c: char| !" \t,;".contains(c))).count();
        if lines > MOST_LINES {
            return Err(ListFault::TooMany(lines));
        }
        let mut list = Self::as_table(text, choices.split.clone().or(stated), choices.is_csv)?;
        list.choose_rows(choices, deck);
        match list.count() + deck.map_or(0, Deck::count) {
            count if count > MAX_PAIRS => Err(ListFault::TooMany(count)),
            _ => Ok(list),
        }
    }

    /// The pairs of the rows that are not left out.
    pub fn pairs(&self) -> Vec<Pair> {
        self.rows.iter().filter(|row| row.left_out.is_none()).map(|row| row.pair.clone()).collect()
    }

    /// How many rows are not left out.
    pub fn count(&self) -> usize {
        self.rows.iter().filter(|row| row.left_out.is_none()).count()
    }

    /// Whether no line has two sides, so that each entry stands on both cards.
    pub fn has_one_column(&self) -> bool {
        self.columns.len() < 2
    }

    /// A deck of this list's pairs. Without a title, it has the list's, or is called after its first
    /// word. Without an id, it gets the one that follows from its pairs.
    pub fn new_deck(&self, id: Option<Id>, title: &str, now_ms: i64) -> Deck {
        let pairs = self.pairs();
        let first_word = pairs.iter().flatten().find(|card| card.contains(char::is_alphanumeric));
        let title = (Some(tidy_title(title)).filter(|title| !title.is_empty()))
            .or_else(|| self.title())
            .or_else(|| {
                Some(tidy_title(&format!("{}…", first_word.or(pairs.first().map(|it| &it[0]))?)))
            })
            .unwrap_or_default();
        let mut deck = Deck::of_cards(&Cards { title, pairs, origin: None }, now_ms);
        deck.id = id.unwrap_or(deck.id);
        deck.languages.value.clone_from(&self.languages);
        deck
    }

    /// The title that stands above the pairs, if one does.
    pub fn title(&self) -> Option<String> {
        let first = self.rows.first().filter(|row| row.left_out == Some(LeftOut::Title))?;
        Some(tidy_title(&first.pair[0]))
    }

    /// Splits the text. Numbers or bullets go first, unless they were what the lines split at.
    fn as_table(text: &str, split: Option<Split>, is_csv: bool) -> Result<Self, ListFault> {
        let best = Split::best_for(text, is_csv);
        let unmarked = markers::without_markers(text)
            .map(|text| (Split::best_for(&text, is_csv), text))
            .filter(|((_, split_lines), _)| *split_lines >= best.1);
        let had_markers = unmarked.is_some();
        let ((mut splits, _), text) = unmarked.unwrap_or((best, text.to_owned()));
        splits = split.map_or(splits, |split| vec![split]);
        let mut rows = Vec::new();
        for raw in splits[0].rows(&text, is_csv) {
            let unguarded = |cell: &String| {
                tidy(&if is_csv { Separator::with_formulas(cell) } else { cell.clone() })
            };
            let mut cells = Vec::from_iter(raw.cells.iter().map(unguarded));
            cells.iter_mut().filter(|cell| !name::is_visible(cell)).for_each(String::clear);
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if cells.len() > MAX_COLUMNS {
                return Err(ListFault::TooWide);
            }
            let row = Row { line: raw.line, cells, pair: Pair::default(), left_out: None };
            rows.extend((!row.cells.is_empty()).then_some(row));
        }
        let with_sample = |split: &Split| {
            let first = split.rows(&text, is_csv).into_iter().find(RawRow::is_split);
            (split.clone(), first.iter().flat_map(|row| &row.cells).map(|it| tidy(it)).collect())
        };
        Ok(Self {
            split: splits[0].clone(),
            rival_splits: splits.iter().filter(|_| splits.len() > 1).map(with_sample).collect(),
            columns: Vec::new(),
            chosen: [0, 0],
            had_markers,
            languages: Languages::default(),
            rows,
        })
    }

    /// Settles the columns, and which rows are left out.
    fn choose_rows(&mut self, choices: &ListChoices, deck: Option<&Deck>) {
        let heading = self.find_heading_and_columns();
        let first_two =
            [0, 1].map(|place| *self.columns.get(place).or(self.columns.first()).unwrap_or(&0));
        self.chosen = choices.columns.filter(|_| self.columns.len() > 1).unwrap_or(first_two);
        let has_pairs = self.rows.iter().any(Row::is_split);
        let mut known: HashSet<Pair> =
            deck.iter().flat_map(|it| it.pairs()).map(|(_, pair)| pair.clone()).collect();
        for (place, row) in self.rows.iter_mut().enumerate() {
            let sides = self.chosen.map(|column| row.cell(column).to_owned());
            let is_whole = sides.iter().all(|side| !side.is_empty()) && row.is_split();
            let lone = sides.iter().chain(&row.cells).find(|cell| !cell.is_empty());
            row.pair =
                if is_whole { sides } else { [0, 1].map(|_| lone.cloned().unwrap_or_default()) };
            let by_itself = if Some(place) == heading {
                Some(LeftOut::Heading)
            } else if is_whole || !has_pairs {
                None
            } else if place == 0 && !row.is_split() {
                Some(LeftOut::Title)
            } else {
                Some(LeftOut::NotSplit)
            };
            row.left_out = match choices.switched.contains(&row.key()) {
                true => by_itself.is_none().then_some(LeftOut::TakenOut),
                false => by_itself,
            };
            match row.left_out {
                Some(LeftOut::Heading) => {
                    self.languages = heading::languages_of(&row.cells, self.chosen)
                }
                None if !row.pair.iter().all(|side| has_at_most(side, MAX_CARD_CHARS)) => {
                    row.left_out = Some(LeftOut::TooLong);
                }
                None if !known.insert(row.pair.clone()) => row.left_out = Some(LeftOut::Repeat),
                _ => {}
            }
        }
    }

    /// Notes the columns that count, and gives the place of the row that is a heading. The first row
    /// is one if it reads like one, or if it stands above a column's numbering.
    fn find_heading_and_columns(&mut self) -> Option<usize> {
        let first = self.rows.iter().position(Row::is_split)?;
        let rows = Vec::from_iter(self.rows.iter().filter(|row| row.is_split()));
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let filled = |rows: &[&Row]| {
            Vec::from_iter((0..width).filter(|&it| rows.iter().any(|row| !row.cell(it).is_empty())))
        };
        let numbering = |rows: &[&Row]| {
            let counts = |&column: &usize| {
                (1..)
                    .zip(rows)
                    .all(|(number, row)| markers::is_number_of_row(row.cell(column), number))
            };
            (0..width).find(counts).filter(|_| rows.len() > 1 && filled(rows).len() > 2)
        };
        let has_heading = rows.len() > 1
            && (heading::is_heading(&rows[0].cells)
                || numbering(&rows[1..])
                    .is_some_and(|it| rows[0].cell(it).parse::<i64>().is_err()));
        let body = &rows[usize::from(has_heading)..];
        let numbers = numbering(body);
        self.columns = filled(body).into_iter().filter(|&it| Some(it) != numbers).collect();
        self.had_markers |= numbers.is_some();
        has_heading.then_some(first)
    }
}

impl Row {
    /// What tells this row from others when the lines above it change.
    pub fn key(&self) -> String {
        self.cells.join("\t")
    }

    /// The cell in this column, which is empty if the row ends before it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn is_split(&self) -> bool {
        self.cells.iter().filter(|cell| !cell.is_empty()).nth(1).is_some()
    }
}

/// The text without the `sep=;` that Excel understands as its first line, and the split that it states.
/// The line break stays, so that every line keeps its number.
fn without_excels_line(text: &str) -> (&str, Option<Split>) {
    match text.strip_prefix("sep=").and_then(|rest| rest.split_at_checked(1)) {
        Some((sign, rest)) if rest.starts_with('\n') => (rest, Some(Split::at(sign))),
        _ => (text, None),
    }
}

impl Deck {
    /// The pairs as a spreadsheet, under a heading. Read as a list, it gives these pairs again.
    pub fn to_csv(&self, separator: Separator) -> Vec<u8> {
        let row = |(_, pair): (_, &Pair)| {
            pair.each_ref().map(|it| separator.without_formulas(crate::photos::as_text(it)))
        };
        [separator.header(["Front", "Back"]), separator.rows(self.pairs().map(row))].concat()
    }
}
