//! What the decks of an imported file do to a history.

use super::stored_decks::StoredDecks;
use crate::model::cards::PairId;
use crate::model::photo::{Photo, photo_of};
use crate::store::deck::DeckState;
use crate::{Change, Deck, Id};

/// What an import has to tell, and to ask, about decks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeckNews {
    /// The titles of the decks that were added.
    pub added: Vec<String>,
    /// The titles of the decks that were changed.
    pub changed: Vec<String>,
    /// The decks and photos that were deleted where the file was made. They are still here.
    pub deleted_there: Vec<Deletion>,
    /// The file's decks that were deleted here since. They have not been brought back.
    pub deleted_here: Vec<Deck>,
    /// The file's photos of those decks, which bringing one back has to store.
    pub photos_deleted_here: Vec<Photo>,
    /// How many photos the file holds.
    pub photos: usize,
}

/// Says that another device has deleted a deck, or photos of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Deletion {
    /// The deck's id.
    pub id: Id,
    /// The title that the deck has here.
    pub title: String,
    /// When it was deleted, in milliseconds since 1970 on that device's clock.
    pub deleted_ms: i64,
    /// The pairs whose photos were deleted. It is empty if the whole deck was.
    pub photos: Vec<PairId>,
}

impl DeckNews {
    /// Compares a file's decks with those that are `here`, and gives the changes to make. No deck or
    /// photo is deleted by them.
    pub(crate) fn of(file: StoredDecks, mut here: StoredDecks) -> (Self, Vec<Change>) {
        let (mut news, mut changes) = (Self::default(), Vec::new());
        for arriving in file.into_states() {
            let known = here.state(arriving.id());
            let merged = known.cloned().map_or(arriving.clone(), |it| it.merged(arriving.clone()));
            let merged = match (known.and_then(DeckState::kept), merged, arriving) {
                (Some(deck), DeckState::Deleted(id, deleted_ms), _) => {
                    news.deleted_there.push(Deletion {
                        id,
                        title: deck.title().to_owned(),
                        deleted_ms,
                        photos: Vec::new(),
                    });
                    continue;
                }
                (None, DeckState::Deleted(..), DeckState::Kept(deck)) => {
                    news.deleted_here.push(deck);
                    continue;
                }
                (None, DeckState::Kept(deck), _) => {
                    news.added.push(deck.title().to_owned());
                    DeckState::Kept(here.keyed(deck))
                }
                (Some(before), DeckState::Kept(mut deck), _) => {
                    news.deleted_there.extend(spare_photos(&mut deck, before));
                    let is_changed = !deck.difference_from(before).is_none();
                    news.changed.extend(is_changed.then(|| deck.title().to_owned()));
                    DeckState::Kept(deck)
                }
                (None, deleted, _) => deleted,
            };
            if known != Some(&merged) {
                changes.push(Change::Fact(merged.fact()));
                here.put(merged);
            }
        }
        (news, changes)
    }
}

/// Gives a merged deck back the photos that it had `before`, and says which those are.
fn spare_photos(merged: &mut Deck, before: &Deck) -> Option<Deletion> {
    let mut photos = Vec::new();
    for own in &before.slots {
        let Some(photo) = own.pair.value.as_ref().and_then(photo_of) else { continue };
        let slot = merged.slots.iter_mut().find(|slot| slot.id == own.id)?;
        if slot.pair.value.as_ref().and_then(photo_of) != Some(photo) {
            slot.pair = own.pair.clone();
            photos.push(own.id);
        }
    }
    let (id, title, deleted_ms) = (merged.id, merged.title().to_owned(), merged.changed_ms);
    (!photos.is_empty()).then_some(Deletion { id, title, deleted_ms, photos })
}
