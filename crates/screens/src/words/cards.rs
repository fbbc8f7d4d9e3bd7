//! The words for decks, and for the lists that they are read from.

use super::Words;
use afterglow_history::cards::Pair;
use afterglow_history::cards::{
    self, LeftOut, List, ListFault, MAX_CARD_CHARS, MAX_COLUMNS, MAX_LIST_BYTES, MAX_PAIRS,
    MAX_TITLE_CHARS, Split,
};
use afterglow_history::photos::{name_of_photo, photo_of};
use afterglow_history::{Deck, DeckNews, Difference};
use afterglow_rules::DeckKey;
use std::rc::Rc;

/// How many characters of a line that was left out are quoted.
const QUOTED: usize = 40;
/// So many decks are named in one sentence.
const MOST_TITLES: usize = 10;

impl Words {
    /// Words that call decks by these titles. Of two titles for one deck, the later counts.
    pub fn with_titles(self, titles: Vec<(DeckKey, String)>) -> Self {
        Self { titles: Rc::new(titles), ..self }
    }

    /// Why a list was refused.
    pub fn list_fault(&self, fault: ListFault) -> String {
        match fault {
            ListFault::TooLarge => t!(self, "list-too-large", n = MAX_LIST_BYTES / 1_000_000),
            ListFault::TooMany(count) => t!(self, "list-too-many", n = count, most = MAX_PAIRS),
            ListFault::TooWide => t!(self, "list-too-wide", n = MAX_COLUMNS),
        }
    }

    /// A sentence on all that a list's reading guessed or left out. It names at most so many rows.
    pub fn list_notes(&self, list: &List, most: usize) -> Vec<String> {
        let mut notes = Vec::from_iter(list.has_one_column().then(|| t!(self, "list-one-column")));
        notes.extend(list.had_markers.then(|| t!(self, "list-had-markers")));
        let rows = list.rows.iter().filter_map(|row| Some((row, row.left_out?)));
        let mut rows = rows.filter(|&(_, reason)| reason != LeftOut::TakenOut);
        for (row, reason) in rows.by_ref().take(most) {
            let filled = row.cells.iter().filter(|cell| !cell.is_empty()).map(String::as_str);
            let text = cards::shortened(&Vec::from_iter(filled).join(" | "), QUOTED);
            notes.push(t!(
                self,
                "list-line",
                line = row.line,
                reason = self.left_out_because(reason),
                text = text
            ));
        }
        notes.extend(
            Some(rows.count()).filter(|&more| more > 0).map(|n| t!(self, "list-more-lines", n = n)),
        );
        notes
    }

    /// Why a title was refused.
    pub fn long_title(&self) -> String {
        t!(self, "title-too-long", n = MAX_TITLE_CHARS)
    }

    /// A sentence on the decks that an import added, one on those that it changed, and one on its photos.
    pub(crate) fn deck_news(&self, news: &DeckNews) -> Vec<String> {
        let sentence = |(key, titles): (&str, &Vec<String>)| {
            let quoted =
                titles.iter().take(MOST_TITLES).map(|title| t!(self, "quoted", text = title));
            let more = (titles.len() > MOST_TITLES).then(|| "…".to_owned());
            t!(self, key, n = titles.len(), titles = Vec::from_iter(quoted.chain(more)).join(", "))
        };
        let lists = [("decks-added", &news.added), ("decks-changed", &news.changed)];
        let photos = (news.photos > 0).then(|| t!(self, "file-has-photos", n = news.photos));
        lists
            .into_iter()
            .filter(|(_, titles)| !titles.is_empty())
            .map(sentence)
            .chain(photos)
            .collect()
    }

    /// What a photo is called: by its name, or else by its place among others, which counts from 0.
    pub(crate) fn photo(&self, name: Option<&str>, place: usize) -> String {
        name.map_or_else(|| t!(self, "photo-number", n = place + 1), str::to_owned)
    }

    /// A pair in one line. A photo has its name, or else the number of this place among the photos.
    pub(crate) fn pair(&self, pair: &Pair, place: usize) -> String {
        match photo_of(pair) {
            Some(_) => self.isolated(&self.photo(name_of_photo(pair), place)),
            None if pair[0] == pair[1] => self.isolated(&pair[0]),
            None => pair.each_ref().map(|side| self.isolated(side)).join(" = "),
        }
    }

    /// What an update would change in a deck.
    pub(crate) fn difference(&self, difference: &Difference) -> String {
        let Difference { added, corrected, removed, title, has_other_languages } = difference;
        let counts = [
            ("n-added", added.len()),
            ("n-corrected", corrected.len()),
            ("n-removed", removed.len()),
        ];
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        let mut phrases = Vec::from_iter(counts.map(|(key, count)| t!(self, key, n = count)));
        phrases.extend(title.as_ref().map(|title| t!(self, "new-title", title = title)));
        phrases.extend(has_other_languages.then(|| t!(self, "new-languages")));
        phrases.join(" · ")
    }

    /// A few words on why a row gives no pair.
    pub(crate) fn left_out_because(&self, reason: LeftOut) -> String {
        let key = match reason {
            LeftOut::Title => "row-is-title",
            LeftOut::Heading => "row-is-heading",
            LeftOut::NotSplit => "row-not-split",
            LeftOut::TakenOut => "row-taken-out",
            LeftOut::TooLong => "row-too-long",
            LeftOut::Repeat => "row-is-repeat",
        };
        t!(self, key, n = MAX_CARD_CHARS)
    }

    /// Says where a list's lines are split, as "Split at commas" does.
    pub(crate) fn split(&self, split: &Split) -> String {
        match split {
            Split::Nowhere => self.split_sign(split),
            _ => t!(self, "split-at", sign = self.split_sign(split)),
        }
    }

    /// The name of a sign that lines are split at.
    pub(crate) fn split_sign(&self, split: &Split) -> String {
        let key = match split {
            Split::Nowhere => "split-nowhere",
            Split::Tab => "sign-tab",
            Split::Dash => "sign-dash",
            Split::Colon => "sign-colon",
            Split::Semicolon => "sign-semicolon",
            Split::Comma => "sign-comma",
            Split::Equals | Split::Bar | Split::Other(_) => {
                return cards::shortened(split.sign(), QUOTED);
            }
        };
        t!(self, key)
    }

    /// A deck's title, or what stands for none.
    pub fn title_of(&self, deck: &Deck) -> String {
        if deck.title().is_empty() { t!(self, "your-cards") } else { self.isolated(deck.title()) }
    }

    /// The title of the deck with this key, or what stands for none.
    pub(crate) fn deck(&self, key: DeckKey) -> String {
        let known = self.titles.iter().rfind(|(own, title)| *own == key && !title.is_empty());
        known.map_or_else(|| t!(self, "own-cards"), |(_, title)| self.isolated(title))
    }
}
