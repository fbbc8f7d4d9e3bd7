//! What one run has changed in the settings. Only that is written, so another copy's changes stay.

use crate::{MadeCodes, Preferences, Settings, Theme};
use afterglow_history::{Cause, Id, Separator};

/// The new value of each of the [`Settings`] that has changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingsChanges {
    volume: Option<u8>,
    muted: Option<bool>,
    text_size: Option<u8>,
    reduced_motion: Option<Option<bool>>,
    language: Option<Option<String>>,
    theme: Option<Theme>,
    separator: Option<Option<Separator>>,
    player: Option<Option<Id>>,
    made_codes: Option<MadeCodes>,
    /// The games' settings; `None` for one that went back to its default.
    games: Vec<(String, Option<String>)>,
}

impl SettingsChanges {
    /// The text to store in place of `stored`. Settings that can't be read are to be kept.
    pub fn applied_to_text(&self, stored: Option<&str>) -> Result<String, Cause> {
        let stored = stored.map(Settings::from_json).transpose()?.unwrap_or_default();
        Ok(self.applied_to(stored).to_json())
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn note(&mut self, before: &Settings, after: &Settings) {
        // Taken apart, so that the compiler points out a setting that is missing here.
        let Settings {
            volume,
            muted,
            text_size,
            reduced_motion,
            language,
            theme,
            separator,
            games,
            player,
            made_codes,
        } = after;
        note(&mut self.volume, &before.volume, volume);
        note(&mut self.muted, &before.muted, muted);
        note(&mut self.text_size, &before.text_size, text_size);
        note(&mut self.reduced_motion, &before.reduced_motion, reduced_motion);
        note(&mut self.language, &before.language, language);
        note(&mut self.theme, &before.theme, theme);
        note(&mut self.separator, &before.separator, separator);
        note(&mut self.player, &before.player, player);
        note(&mut self.made_codes, &before.made_codes, made_codes);
        let (games_before, games_after) = (before.games.entries(), games.entries());
        for name in games_before.keys().chain(games_after.keys()) {
            if games_before.get(name) != games_after.get(name) {
                self.games.retain(|(noted, _)| noted != name);
                self.games.push((name.clone(), games_after.get(name).cloned()));
            }
        }
    }

    fn applied_to(&self, stored: Settings) -> Settings {
        let mut made_codes = self.made_codes.clone().unwrap_or_default();
        made_codes.merge(&stored.made_codes);
        let mut games = stored.games.entries().clone();
        for (name, value) in &self.games {
            match value {
                Some(value) => games.insert(name.clone(), value.clone()),
                None => games.remove(name),
            };
        }
        Settings {
            volume: self.volume.unwrap_or(stored.volume),
            muted: self.muted.unwrap_or(stored.muted),
            text_size: self.text_size.unwrap_or(stored.text_size),
            reduced_motion: self.reduced_motion.unwrap_or(stored.reduced_motion),
            language: self.language.clone().unwrap_or(stored.language),
            theme: self.theme.unwrap_or(stored.theme),
            separator: self.separator.unwrap_or(stored.separator),
            player: self.player.unwrap_or(stored.player),
            made_codes,
            games: Preferences::from_entries(games),
        }
    }
}

fn note<T: Clone + PartialEq>(change: &mut Option<T>, before: &T, after: &T) {
    if before != after {
        *change = Some(after.clone());
    }
}
