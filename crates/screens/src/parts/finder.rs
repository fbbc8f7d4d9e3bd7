//! Shows a long list a page at a time, with a field to find something in it.

use super::Pager;
use crate::Words;
use afterglow_history::cards::reading;
use afterglow_page::{Field, Part};

#[derive(Default)]
pub struct Finder {
    typed: String,
    /// What was typed, as it is looked for.
    wanted: String,
    pub pager: Pager,
}

#[derive(Clone)]
pub enum Message {
    Type(String),
    Turn(Pager),
}

impl Finder {
    pub fn update(&mut self, message: Message) {
        match message {
            Message::Type(typed) => {
                *self = Self { wanted: reading(typed.trim()), typed, pager: Pager::default() }
            }
            Message::Turn(pager) => self.pager = pager,
        }
    }

    /// Whether this text has what is looked for.
    pub fn finds(&self, text: &str) -> bool {
        self.wanted.is_empty() || reading(text).contains(&self.wanted)
    }

    /// The field and the pages' buttons, for a list of `all` lines of which `found` are found. A list
    /// that fits one page needs neither.
    pub fn view(&self, words: &Words, all: usize, found: usize) -> Vec<Part<Message>> {
        if self.pager.lines(all).len() == all && self.typed.is_empty() {
            return Vec::new();
        }
        let field = Field::new("find", t!(words, "find"), &self.typed, Message::Type, None);
        let turns = [t!(words, "previous"), t!(words, "next")];
        let mut parts = vec![field.into()];
        parts.extend(self.pager.buttons(found, turns, Message::Turn));
        parts.extend(
            (found == 0).then(|| words.text("nothing-found").quiet().centred().announced().into()),
        );
        parts
    }
}
