//! The stored photos that screens have asked for. None is read with the history.

use crate::{History, Platform, Request};
use afterglow_history::Change;
use afterglow_history::photos::{MAX_PHOTOS, Photo, PhotoId};
use std::cell::RefCell;
use std::collections::HashMap;

/// If more photos are held when the history changes, all are let go, and those in view are read again.
const MOST_HELD: usize = 5 * MAX_PHOTOS;

#[derive(Default)]
pub(crate) struct Photos {
    /// Each photo that was asked for. It is `None` while it is being read, or if it is gone.
    held: RefCell<HashMap<PhotoId, Option<Photo>>>,
    /// The history's revision when it was last followed.
    revision: u64,
}

impl Photos {
    /// The photo with this id if it is at hand. The first call asks the store for it.
    pub fn get(&self, id: PhotoId, history: &History, platform: &dyn Platform) -> Option<Photo> {
        let fetch = || {
            let unstored = history.unstored().filter_map(Change::photo).find(|it| it.id() == id);
            if unstored.is_none() {
                platform.request(Request::ReadPhoto(id));
            }
            unstored.cloned()
        };
        self.held.borrow_mut().entry(id).or_insert_with(fetch).clone()
    }

    /// Takes a photo that the store has read, unless it was deleted meanwhile.
    pub fn take(&mut self, photo: Photo, history: &History) {
        if history.decks().iter().flat_map(|deck| deck.photos()).any(|id| id == photo.id()) {
            self.held.get_mut().insert(photo.id(), Some(photo));
        }
    }

    /// After a change to the history, lets go of the photos that were deleted. Those that were missing
    /// will be asked for again, since an import may have brought them.
    pub fn follow(&mut self, history: &History) {
        let held = self.held.get_mut();
        if std::mem::replace(&mut self.revision, history.revision()) == history.revision()
            || held.is_empty()
        {
            return;
        }
        let (used, is_full) = (history.decks().photos(), held.len() > MOST_HELD);
        held.retain(|id, photo| !is_full && photo.is_some() && used.contains(id));
    }
}
