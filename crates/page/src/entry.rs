//! A panel that is one button: a game on the menu, or a line of a list.

use crate::{Button, Id, Picture, TextLanguage};

/// A title with perhaps a detail, a note and a picture, as wide as its column.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<M = ()> {
    /// The entry's key.
    pub id: Id,
    /// The entry's first line, in bold. This may be a player's own text.
    pub title: String,
    /// The language of `title`.
    pub language: TextLanguage,
    /// A quiet line under the title; may be empty.
    pub detail: String,
    /// A few words in the accent tone, which stand under the title beside a picture, and
    /// otherwise at the end of the title's line if the entry is large or has a picture across it. They
    /// may be empty.
    pub note: String,
    /// A figure of a few characters, large and in the accent tone, at the end of an entry whose picture is
    /// [before](Arrangement::Before) its words. It may be empty.
    pub score: String,
    /// What a screen reader calls the whole entry.
    pub name: String,
    /// What a screen reader adds to the name; may be empty.
    pub description: String,
    /// The entry's picture, shown at its own size, or smaller if it must be.
    pub picture: Option<Picture>,
    /// Where the picture goes.
    pub arrangement: Arrangement,
    /// Whether the title has a heading's size.
    pub is_large: bool,
    /// For an entry of a choice, whether it is the chosen one. If set, it is a radio button.
    pub is_chosen: Option<bool>,
    /// A second button, at the end of the entry's panel, or at its foot if there is no room.
    pub action: Option<Button<M>>,
    /// What the entry sends when it is activated.
    pub message: M,
}

/// Where an entry's picture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The picture is centred above the words. Unless the entry is large, they are centred too.
    Above,
    /// The picture is at the start, with the words after it.
    Before,
    /// The picture is at the end, with at most 55% of the width.
    After,
    /// The picture lies across the entry, between the title's line and the detail.
    Across,
    /// The picture stands alone, with no padding and no panel. The words are only for a screen
    /// reader.
    Alone,
}

impl<M> Entry<M> {
    /// An entry that is named by its title.
    pub fn new(id: impl Into<Id>, title: String, message: M) -> Self {
        Self {
            id: id.into(),
            name: title.clone(),
            title,
            language: TextLanguage::OfPage,
            detail: String::new(),
            note: String::new(),
            score: String::new(),
            description: String::new(),
            picture: None,
            arrangement: Arrangement::Before,
            is_large: false,
            is_chosen: None,
            action: None,
            message,
        }
    }

    /// A line of a list, named by both its title and its detail.
    pub fn line(id: impl Into<Id>, title: String, detail: String, message: M) -> Self {
        Self { name: format!("{title}, {detail}"), detail, ..Self::new(id, title, message) }
    }

    /// Says which language the entry's title is in.
    pub fn in_language(self, language: TextLanguage) -> Self {
        Self { language, ..self }
    }

    /// Gives the entry a picture, in this place.
    pub fn pictured(self, picture: Picture, arrangement: Arrangement) -> Self {
        Self { picture: Some(picture), arrangement, ..self }
    }

    /// This entry with its messages wrapped in others.
    pub fn map<N>(self, wrap: fn(M) -> N) -> Entry<N> {
        Entry {
            id: self.id,
            title: self.title,
            language: self.language,
            detail: self.detail,
            note: self.note,
            score: self.score,
            name: self.name,
            description: self.description,
            picture: self.picture,
            arrangement: self.arrangement,
            is_large: self.is_large,
            is_chosen: self.is_chosen,
            action: self.action.map(|action| action.map(wrap)),
            message: wrap(self.message),
        }
    }

    /// Makes this entry a radio button, which is chosen or not.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }
}
