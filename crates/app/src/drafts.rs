//! What is being typed into a deck. It is kept with the settings until the store has the deck, so that
//! neither a reload, nor closing the window, nor a failing store loses it.

use crate::{Draft, History, KeptSettings};
use afterglow_history::Change;

/// Reads and writes the drafts in the settings, each under the key of the form that it was typed into.
#[derive(Default)]
pub struct Drafts {
    /// The keys of the drafts that have gone into a deck which the store still lacks.
    used: Vec<String>,
}

impl Drafts {
    /// What was last typed into this form, unless that has gone into its deck.
    pub fn get(&self, settings: &KeptSettings, key: &str) -> Option<Draft> {
        settings.drafts.get(key).filter(|_| !self.used.iter().any(|used| used == key)).cloned()
    }

    /// Keeps what this form holds now; or with `None`, forgets what it held.
    pub fn put(&mut self, settings: &mut KeptSettings, key: &str, draft: Option<Draft>) {
        self.used.retain(|used| used != key);
        settings.change(|settings| match draft {
            Some(draft) => _ = settings.drafts.insert(key.to_owned(), draft),
            None => _ = settings.drafts.remove(key),
        });
    }

    /// Notes that this form's draft has gone into its deck.
    pub fn mark_used(&mut self, key: &str) {
        self.used.push(key.to_owned());
    }

    /// Forgets the used drafts, once the store has all that they went into.
    pub(crate) fn follow(&mut self, history: &History, settings: &mut KeptSettings) {
        if !history.unstored().any(Change::holds_work) {
            for key in std::mem::take(&mut self.used) {
                self.put(settings, &key, None);
            }
        }
    }
}
