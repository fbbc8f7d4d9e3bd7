//! Values of games' settings that a player or a flag has asked for.

use afterglow_rules::{DeckKey, Kind, Setup, Value};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Values as text, by the game's name and the setting's key. What this release doesn't know is
/// kept and ignored, since a later one may have written it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences(BTreeMap<String, String>);

impl Preferences {
    /// The value asked for this setting of this game.
    pub fn get(&self, kind: &Kind, key: &str) -> Option<Value> {
        let text = self.0.get(&entry_name(kind, key))?;
        kind.setting(key)?.parse(text).ok()
    }

    /// Asks for this value of this game's setting.
    pub fn set(&mut self, kind: &Kind, key: &str, value: Value) {
        self.0.insert(entry_name(kind, key), value.to_string());
    }

    pub(crate) fn remove(&mut self, kind: &Kind, key: &str) {
        self.0.remove(&entry_name(kind, key));
    }

    /// Whether a value is asked for any setting of this game.
    pub(crate) fn has_any(&self, kind: &Kind) -> bool {
        kind.settings.iter().any(|setting| self.get(kind, setting.key).is_some())
    }

    /// The number of pairs that was chosen for a board of this deck.
    pub(crate) fn board_of(&self, kind: &Kind, deck: DeckKey) -> Option<usize> {
        self.0.get(&entry_name(kind, &deck.to_string()))?.parse().ok()
    }

    /// Asks for so many pairs on a board of this deck.
    pub(crate) fn set_board(&mut self, kind: &Kind, deck: DeckKey, pairs: usize) {
        self.0.insert(entry_name(kind, &deck.to_string()), pairs.to_string());
    }

    /// `setup` with the values that were asked for.
    pub(crate) fn applied_to(&self, mut setup: Setup) -> Setup {
        for setting in setup.kind().settings {
            if let Some(value) = self.get(setup.kind(), setting.key) {
                setup = setup.with(setting.key, value).unwrap_or(setup);
            }
        }
        setup
    }
}

fn entry_name(kind: &Kind, key: &str) -> String {
    format!("{}.{key}", kind.name)
}
