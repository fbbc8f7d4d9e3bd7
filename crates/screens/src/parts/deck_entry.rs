//! A panel that says how a deck stands, on the menu and under Your cards.

use crate::Words;
use crate::art::learning;
use afterglow_history::learning::Counts;
use afterglow_page::{Arrangement, Entry};

/// The entry with a note on what is due, and a bar of this width once any of the deck has been met.
pub fn with_standing<M>(words: &Words, entry: Entry<M>, counts: Counts, width: f32) -> Entry<M> {
    let note = words.due(counts).unwrap_or_default();
    let description = format!("{} {note}", entry.description).trim().to_owned();
    let entry = Entry { note, description, ..entry };
    if counts.new == counts.all() {
        entry
    } else {
        entry.pictured(learning::bar(counts, width), Arrangement::Across)
    }
}
