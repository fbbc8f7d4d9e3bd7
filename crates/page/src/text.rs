//! Words to read.

use crate::{Id, Picture, TextLanguage, TextStyle, Tone};
use std::ops::Range;

/// A paragraph or a heading. It wraps, also inside a word that is longer than a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// The text's key. A text takes the focus only as its page's [`focus`](crate::Page::focus).
    pub id: Id,
    /// What the text says, with `\n` between lines. This may hold a player's own text.
    pub words: String,
    /// The language of `words`.
    pub language: TextLanguage,
    /// The text's role in the page, which gives its size and weight.
    pub style: TextStyle,
    /// The text's meaning, which gives its colour.
    pub tone: Tone,
    /// The bytes of `words` that are underlined in the accent tone, in order.
    pub marked: Vec<Range<usize>>,
    /// Whether the text's lines are centred.
    pub is_centred: bool,
    /// A square picture before the words, which says the same to someone who can't read.
    pub sign: Option<Box<Picture>>,
    /// If set, the text is announced when it appears, and when its words or this number change.
    /// Shells need not look: they get an [`Effect::Announce`](crate::Effect::Announce).
    pub announcement: Option<u32>,
}

impl Text {
    /// An ordinary paragraph.
    pub fn new(id: impl Into<Id>, words: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            words: words.into(),
            language: TextLanguage::OfPage,
            style: TextStyle::Body,
            tone: Tone::Plain,
            marked: Vec::new(),
            is_centred: false,
            sign: None,
            announcement: None,
        }
    }

    /// Says which language the text is in.
    pub fn in_language(self, language: TextLanguage) -> Self {
        Self { language, ..self }
    }

    /// Gives the text this style.
    pub fn style(self, style: TextStyle) -> Self {
        Self { style, ..self }
    }

    /// Gives the text this tone.
    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Makes the text a section's heading.
    pub fn heading(self) -> Self {
        self.style(TextStyle::Heading)
    }

    /// Gives the text the quiet tone.
    pub fn quiet(self) -> Self {
        self.tone(Tone::Quiet)
    }

    /// Makes the text a small, quiet remark.
    pub fn small(self) -> Self {
        self.style(TextStyle::Small).quiet()
    }

    /// Centres the text's lines.
    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    /// Has a screen reader announce the text when it appears or changes.
    pub fn announced(self) -> Self {
        self.announced_for(0)
    }

    /// Has a screen reader announce the text again for each new `occasion`, even in the same words.
    pub fn announced_for(self, occasion: u32) -> Self {
        Self { announcement: Some(occasion), ..self }
    }
}
