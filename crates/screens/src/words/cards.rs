//! The words for own cards.

use super::Words;
use afterglow_history::cards::{ListFault, MAX_CARD_CHARS, MAX_LIST_BYTES, MAX_PAIRS};
use afterglow_rules::DeckKey;
use std::rc::Rc;

impl Words {
    /// Words that call decks by these titles. Of two titles for one deck, the later counts.
    pub fn with_titles(self, titles: Vec<(DeckKey, String)>) -> Self {
        Self { titles: Rc::new(titles), ..self }
    }

    /// Why a list was refused.
    pub fn list_fault(&self, fault: ListFault) -> String {
        match fault {
            ListFault::TooLarge => t!(self, "list-too-large", n = MAX_LIST_BYTES / 1000),
            ListFault::TooMany(lines) => t!(self, "list-too-many", n = lines, most = MAX_PAIRS),
            ListFault::Encoding => t!(self, "list-encoding"),
        }
    }

    /// Why a title was refused.
    pub fn long_title(&self) -> String {
        t!(self, "title-too-long", n = MAX_CARD_CHARS)
    }

    /// Says that a list's line, given by its number and its start, was too long and was left out.
    pub fn overlong_line(&self, (line, start): &(usize, String)) -> String {
        t!(self, "list-overlong", line = *line, start = start.as_str(), most = MAX_CARD_CHARS)
    }

    /// A deck's title, or what stands for none.
    pub(crate) fn deck(&self, key: DeckKey) -> String {
        let known = self.titles.iter().rfind(|(own, title)| *own == key && !title.is_empty());
        known.map_or_else(|| t!(self, "own-cards"), |(_, title)| self.isolated(title))
    }
}
