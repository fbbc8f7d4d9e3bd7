//! A panel that says how a deck stands, on the menu and under Your cards.

use crate::Words;
use crate::art::learning;
use afterglow_history::learning::Counts;
use afterglow_page::{Arrangement, Entry};

/// The entry with a bar of this width and a note on what is due, once any of the deck has been met.
pub fn with_standing<M>(words: &Words, entry: Entry<M>, counts: Counts, width: f32) -> Entry<M> {
    if counts.new == counts.all() {
        return entry;
    }
    let note = words.due(counts).unwrap_or_default();
    let description = format!("{} {note}", entry.description).trim().to_owned();
    Entry { note, description, ..entry }.pictured(learning::bar(counts, width), Arrangement::Across)
}
