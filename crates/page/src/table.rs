//! Lines of cells under headings.

use crate::{Id, Picture, TextLanguage, TextStyle, Tone};

/// A table on a panel. It never scrolls sideways, so the screen gives it only the columns that fit,
/// and one page of lines at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<M = ()> {
    /// The table's key.
    pub id: Id,
    /// The heading and the width of each column.
    pub columns: Vec<(Cell, ColumnWidth)>,
    /// The index of the column that says whose line it is.
    pub name_column: usize,
    /// The lines under the headings, from the top down.
    pub lines: Vec<TableLine<M>>,
}

impl<M> Table<M> {
    /// Whether any column has a heading. If none has, a shell leaves the line of headings out.
    pub fn has_headings(&self) -> bool {
        self.columns
            .iter()
            .any(|(heading, _)| !heading.words.is_empty() || !heading.remark.is_empty())
    }
}

/// How wide a table's column is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColumnWidth {
    /// As wide as its text, which is short.
    OfText,
    /// This many shares of the width that the `OfText` columns leave.
    Shares(f32),
}

/// One line of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct TableLine<M = ()> {
    /// The line's key.
    pub id: Id,
    /// What a screen reader calls the line.
    pub name: String,
    /// One cell for each column.
    pub cells: Vec<Cell>,
    /// With a message, the whole line is one button that sends it.
    pub message: Option<M>,
}

/// What stands in one column of a table's line, or over that column.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// The cell's main text. It may be empty, and may be a player's own.
    pub words: String,
    /// The language of `words`.
    pub language: TextLanguage,
    /// The style of `words`.
    pub style: TextStyle,
    /// The tone of `words`.
    pub tone: Tone,
    /// Small, quiet text under `words`. It may be empty.
    pub remark: String,
    /// A square picture before the text, as high as a line of it unless it is a [thumbnail](Self::thumbnail).
    /// The line's name must say the same.
    pub sign: Option<Box<Picture>>,
    /// A bar after the text: how much of the spare width it fills, from 0 to 1, and its tone.
    pub bar: Option<(f32, Tone)>,
}

impl Cell {
    /// Bold words over a remark.
    pub fn new(words: String, remark: String) -> Self {
        let language = TextLanguage::OfPage;
        Self {
            words,
            language,
            style: TextStyle::Strong,
            tone: Tone::Plain,
            remark,
            sign: None,
            bar: None,
        }
    }

    /// A cell that holds only bold words.
    pub fn words(words: String) -> Self {
        Self::new(words, String::new())
    }

    /// Says which language the cell's words are in.
    pub fn in_language(self, language: TextLanguage) -> Self {
        Self { language, ..self }
    }

    /// The cell's sign, if that is as large as a control. It then keeps its own size.
    pub fn thumbnail(&self) -> Option<&Picture> {
        self.sign.as_deref().filter(|sign| sign.size.width >= crate::theme::TARGET)
    }

    /// A cell that holds only a remark.
    pub fn remark(remark: String) -> Self {
        Self::new(String::new(), remark)
    }
}
