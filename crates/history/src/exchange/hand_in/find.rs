//! Finds the results in any text.
//!
//! Only letters and digits are looked at. So whatever a mail program, a chat or a spreadsheet puts
//! around a result or into it (line breaks, `>`, quotes, hyphens) makes no difference.

use super::pack::{self, Head};
use super::scores::shared_scores;
use super::{Fault, MAX_RESULTS, MAX_TEXT_BYTES, Refused, TextFault};
use crate::text::bytes::{self, MARKER};
use crate::{Entry, name};
use afterglow_rules::Challenge;
use std::collections::HashSet;

/// The results of one text, without repeats.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// The sound results, oldest first, each with the line on which it begins.
    pub results: Vec<(usize, Entry)>,
    /// The results that are not sound, in the text's order.
    pub refused: Vec<Refused>,
}

/// The results of one text, while they are checked by replay. That is the slow part, and is done one
/// result at a time so that its progress can be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    /// The line and the content of each whole result.
    whole: Vec<(usize, Vec<u8>)>,
    checked: usize,
    found: Found,
}

/// A text's letters and digits, in capitals.
struct Letters {
    text: String,
    /// For each line, how many letters and digits stand before its end.
    line_ends: Vec<u32>,
    /// For each unbroken run of letters and digits, how many stand before its end.
    run_ends: Vec<u32>,
}

/// Whether a result, whole or not, begins in as much of this text as would be searched.
pub fn has_result(text: &str) -> bool {
    let markers = |text: &str| Letters::of(text).text.match_indices(MARKER).count();
    // A challenge's code can hold the marker's letters by chance.
    let in_code = Challenge::from_code(text).map_or(0, |challenge| markers(&challenge.code()));
    markers(&text[..text.floor_char_boundary(MAX_TEXT_BYTES)]) > in_code
}

/// Finds every result, and checks it by replay.
pub fn find(text: &str) -> Result<Found, TextFault> {
    Search::begin(text).map(Search::finish)
}

impl Search {
    /// Finds where the results are, and checks none yet.
    pub fn begin(text: &str) -> Result<Self, TextFault> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(TextFault::TooLarge);
        }
        let letters = Letters::of(text);
        let (mut whole, mut whole_letters, mut cut_off) = (Vec::new(), Vec::new(), Vec::new());
        let mut seen = HashSet::new();
        for (marker, _) in letters.text.match_indices(MARKER) {
            let start = marker + MARKER.len();
            let bytes = bytes::whole_groups(&letters.text[start..]);
            match bytes::content(&bytes) {
                Some(content) if seen.insert(content.to_vec()) => {
                    whole.push((letters.line_of(marker), content.to_vec()));
                    whole_letters.push(&letters.text[marker..]);
                }
                Some(_) => {}
                None => cut_off.push((marker, Head::of(bytes::unchecked_content(&bytes)))),
            }
            if whole.len() > MAX_RESULTS {
                return Err(TextFault::TooMany);
            }
        }
        // A chat's preview of a link is the start of that link.
        whole_letters.sort();
        cut_off.retain(|&(start, _)| {
            let run = letters.run_from(start);
            let place = whole_letters.partition_point(|&letters| letters < run);
            !whole_letters.get(place).is_some_and(|letters| letters.starts_with(run))
        });
        let mut scores = Vec::from_iter(shared_scores(text).take(MAX_RESULTS));
        if whole.is_empty() && cut_off.is_empty() && scores.is_empty() {
            return Err(TextFault::NoResult);
        }

        // A second attempt at pasting is only a repeat.
        let heads = Vec::from_iter(whole.iter().map(|(_, content)| Head::of(content)));
        let mut games: HashSet<_> = heads.iter().filter_map(|head| head.game).collect();
        cut_off.retain(|(_, head)| head.game.is_none_or(|game| games.insert(game)));
        if cut_off.len() > MAX_RESULTS {
            return Err(TextFault::TooMany);
        }
        let mut found = Found::default();
        for (start, Head { name, .. }) in cut_off {
            found.refused.push(Refused {
                line: letters.line_of(start),
                name,
                fault: Fault::CutOff,
            });
        }
        let mut names: HashSet<_> = heads.iter().map(|head| name::plain(&head.name)).collect();
        scores.retain(|score| score.name.is_empty() || names.insert(name::plain(&score.name)));
        found.refused.extend(scores);
        Ok(Self { whole, checked: 0, found })
    }

    /// Whether every result has been checked.
    pub fn is_checked(&self) -> bool {
        self.checked == self.whole.len()
    }

    /// Checks one more result, and says how many percent are done; `None` if none was left.
    pub fn check_next(&mut self) -> Option<u8> {
        let &(line, ref content) = self.whole.get(self.checked)?;
        match pack::unpack(content) {
            Ok(entry) => self.found.results.push((line, entry)),
            Err(fault) => {
                self.found.refused.push(Refused { line, name: Head::of(content).name, fault })
            }
        }
        self.checked += 1;
        Some((self.checked * 100 / self.whole.len()) as u8)
    }

    /// Checks the results that are left.
    pub fn finish(mut self) -> Found {
        while self.check_next().is_some() {}
        self.found.results.sort_by_key(|(_, entry)| entry.summary.order());
        self.found.refused.sort_by_key(|refused| refused.line);
        self.found
    }
}

impl Letters {
    fn of(text: &str) -> Self {
        let mut letters = Self { text: String::new(), line_ends: Vec::new(), run_ends: Vec::new() };
        let bytes = text.as_bytes();
        for (place, &byte) in bytes.iter().enumerate() {
            let (next, count) = (bytes.get(place + 1), letters.text.len() as u32);
            if byte.is_ascii_alphanumeric() {
                letters.text.push(byte.to_ascii_uppercase().into());
                if !next.is_some_and(u8::is_ascii_alphanumeric) {
                    letters.run_ends.push(count + 1);
                }
            } else if byte == b'\n' || byte == b'\r' && next != Some(&b'\n') {
                letters.line_ends.push(count);
            }
        }
        letters
    }

    /// The letters from a marker to where they first break off in the original text.
    fn run_from(&self, marker: usize) -> &str {
        let run = self.run_ends.partition_point(|&end| (end as usize) < marker + MARKER.len());
        &self.text[marker..self.run_ends[run] as usize]
    }

    fn line_of(&self, letter: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end as usize <= letter)
    }
}
