//! Splitting a list's lines into cells, and finding the sign at which to do that.

use serde::{Deserialize, Serialize};

const DASHES: [&str; 3] = [" - ", " – ", " — "];

/// What stands between the cells of a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Split {
    /// Nothing does: each line is one entry.
    Nowhere,
    /// A tab.
    Tab,
    /// The first `=` or `＝`.
    Equals,
    /// A dash between spaces.
    Dash,
    /// A colon.
    Colon,
    /// An upright bar.
    Bar,
    /// A semicolon.
    Semicolon,
    /// A comma.
    Comma,
    /// This text, which the player typed.
    Other(String),
}

/// One row of a list, before its cells are tidied.
pub struct RawRow {
    /// The line on which the row begins, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Split {
    /// The signs that are tried in a text, and that a player can choose with one press.
    pub const USUAL: [Self; 7] =
        [Self::Tab, Self::Equals, Self::Dash, Self::Colon, Self::Bar, Self::Semicolon, Self::Comma];

    /// The split at this text. `tab` and `\t` stand for a tab, and an empty text for no split.
    pub fn at(text: &str) -> Self {
        match text {
            "" => Self::Nowhere,
            "tab" | "\\t" => Self::Tab,
            _ => (Self::USUAL.into_iter().find(|usual| usual.sign() == text))
                .unwrap_or_else(|| Self::Other(text.to_owned())),
        }
    }

    /// The sign itself.
    pub fn sign(&self) -> &str {
        match self {
            Self::Nowhere => "",
            Self::Tab => "\t",
            Self::Equals => "=",
            Self::Dash => DASHES[0],
            Self::Colon => ":",
            Self::Bar => "|",
            Self::Semicolon => ";",
            Self::Comma => ",",
            Self::Other(text) => text,
        }
    }

    /// The splits that suit this text best, and how many of its lines they split. There are several if
    /// they are equally good.
    pub(super) fn best_for(text: &str, is_csv: bool) -> (Vec<Self>, usize) {
        let (mut best, mut most) = (vec![Self::Nowhere], (0, 0));
        let tried =
            if is_csv { &[Self::Tab, Self::Semicolon, Self::Comma][..] } else { &Self::USUAL };
        for split in tried {
            let rows = split.rows(text, is_csv);
            let with_sign = rows.iter().filter(|row| row.cells.len() > 1).count();
            let split_rows = rows.iter().filter(|row| row.is_split());
            // A sign that cuts a quotation in two is less likely than one that splits as many lines.
            let worth =
                (split_rows.clone().count(), split_rows.filter(|it| it.is_balanced()).count());
            if matches!(split, Self::Tab | Self::Equals) {
                if 2 * with_sign >= rows.len() && worth.0 > 0 {
                    return (vec![split.clone()], worth.0);
                }
            } else if worth > most {
                (best, most) = (vec![split.clone()], worth);
            } else if worth == most && worth.0 > 0 {
                best.push(split.clone());
            }
        }
        (best, most.0)
    }

    /// The rows of a text that are not blank.
    pub(super) fn rows(&self, text: &str, is_csv: bool) -> Vec<RawRow> {
        let takes_quotes = matches!(self, Self::Tab | Self::Semicolon | Self::Comma);
        let quoted =
            (takes_quotes && text.contains('"')).then(|| csv_rows(text, self.sign())).flatten();
        let mut rows = quoted.unwrap_or_else(|| {
            (1..)
                .zip(text.lines())
                .map(|(line, it)| RawRow { line, cells: self.cells(it) })
                .collect()
        });
        rows.retain(|row| row.filled().next().is_some());
        if !is_csv && *self != Self::Tab {
            self.rejoin_extra_cells(&mut rows);
        }
        rows
    }

    fn cells(&self, line: &str) -> Vec<String> {
        match self {
            Self::Nowhere => vec![line.to_owned()],
            Self::Equals => line.splitn(2, ['=', '＝']).map(str::to_owned).collect(),
            Self::Dash => {
                let first =
                    DASHES.iter().min_by_key(|dash| line.find(**dash).unwrap_or(usize::MAX));
                line.split(first.unwrap_or(&DASHES[0])).map(str::to_owned).collect()
            }
            _ => line.split(self.sign()).map(str::to_owned).collect(),
        }
    }

    /// In running text, a sign that only some lines have once more is part of their last cell, as the
    /// second comma is in `yes, oui, si`.
    fn rejoin_extra_cells(&self, rows: &mut [RawRow]) {
        let split_rows = rows.iter().filter(|row| row.is_split());
        let Some(columns) = split_rows.map(|row| row.cells.len()).min() else { return };
        for row in rows.iter_mut().filter(|row| row.cells.len() > columns) {
            let last = row.cells.split_off(columns - 1).join(self.sign());
            row.cells.push(last);
        }
    }
}

impl RawRow {
    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.trim().is_empty())
    }

    pub fn is_split(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    fn is_balanced(&self) -> bool {
        self.cells.iter().all(|cell| cell.matches('"').count().is_multiple_of(2))
    }
}

/// The rows by CSV's rules; `None` if the text's quotes are not CSV's, as in `"Hello" he said`.
fn csv_rows(text: &str, sign: &str) -> Option<Vec<RawRow>> {
    let mut builder = csv::ReaderBuilder::new();
    let builder = builder.delimiter(sign.as_bytes()[0]).has_headers(false).flexible(true);
    let (mut rows, mut rest, mut line) = (Vec::new(), text, 1);
    for record in builder.from_reader(text.as_bytes()).into_records() {
        let cells = Vec::from_iter(record.ok()?.iter().map(str::to_owned));
        let start = rest.trim_start_matches('\n');
        line += rest.len() - start.len();
        rest = start;
        for cell in &cells {
            let is_quoted = rest.starts_with('"');
            let written =
                if is_quoted { &format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
            rest = rest.strip_prefix(written.as_str())?;
            rest = rest.strip_prefix(sign).unwrap_or(rest);
        }
        let breaks: usize = cells.iter().map(|cell| cell.matches('\n').count()).sum();
        rows.push(RawRow { line, cells });
        line += breaks;
    }
    Some(rows)
}
