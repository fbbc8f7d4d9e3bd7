//! What one run has changed in the settings. Only that is written, so another copy's changes stay.

use crate::{Preferences, Settings};
use afterglow_history::Cause;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// Settings with their new values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingsChanges {
    /// All but the games' settings, by their stored names.
    fields: Map<String, Value>,
    /// The games' settings; `None` for one that went back to its default.
    games: BTreeMap<String, Option<String>>,
}

impl SettingsChanges {
    /// The text to store in place of `stored`. Settings that can't be read are to be kept.
    pub fn applied_to_text(&self, stored: Option<&str>) -> Result<String, Cause> {
        let stored = stored.map(Settings::from_json).transpose()?.unwrap_or_default();
        Ok(self.applied_to(&stored).to_json())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.games.is_empty()
    }

    pub(crate) fn note(&mut self, before: &Settings, after: &Settings) {
        let fields_before = fields(before);
        for (name, value) in fields(after) {
            if fields_before.get(&name) != Some(&value) {
                self.fields.insert(name, value);
            }
        }
        let (games_before, games_after) = (before.games.entries(), after.games.entries());
        for name in games_before.keys().chain(games_after.keys()) {
            if games_before.get(name) != games_after.get(name) {
                self.games.insert(name.clone(), games_after.get(name).cloned());
            }
        }
    }

    fn applied_to(&self, stored: &Settings) -> Settings {
        let mut fields = fields(stored);
        fields.extend(self.fields.clone());
        let mut settings = Settings::from_json(&Value::from(fields).to_string())
            .expect("each field comes from valid settings");
        settings.made_codes.merge(&stored.made_codes);
        let mut games = stored.games.entries().clone();
        for (name, value) in &self.games {
            match value {
                Some(value) => games.insert(name.clone(), value.clone()),
                None => games.remove(name),
            };
        }
        Settings { games: Preferences::from_entries(games), ..settings }
    }
}

fn fields(settings: &Settings) -> Map<String, Value> {
    let without_games = Settings { games: Preferences::default(), ..settings.clone() };
    let mut fields: Map<String, Value> =
        serde_json::from_str(&without_games.to_json()).expect("settings are a JSON object");
    // The system's theme is not written, but going back to it is a change too.
    fields.entry("theme").or_insert(Value::Null);
    fields
}
