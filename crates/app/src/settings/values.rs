//! What a player has chosen, and the text in which it is stored.

use crate::{MadeCodes, Preferences};
use afterglow_history::cards::ListChoices;
use afterglow_history::{Cause, Id};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// The sizes of text on offer, in percent.
pub const TEXT_SIZES: [u8; 3] = [100, 125, 150];
const VERSION: u64 = 1;

/// The fields in which three settings of games were once stored, each with its entry in
/// [`Settings::games`] and its default.
const OLD_FIELDS: [[&str; 3]; 3] = [
    ["variant", "simon.variant", "standard"],
    ["speed", "simon.speed", "normal"],
    ["viewing", "shapes.viewing", "10"],
];

/// Everything that lasts from one run to the next, apart from the history. The fields' names are
/// those of the stored JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The loudness, from 0 to 100.
    pub volume: u8,
    /// Whether all is silent, whatever the volume.
    pub muted: bool,
    /// The size of text in percent, which is one of [`TEXT_SIZES`].
    pub text_size: u8,
    /// Whether to leave out what moves for the look of it; `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// Whether presses are felt; `None` vibrates unless motion is reduced.
    pub vibration: Option<bool>,
    /// The language's tag, such as `de`; `None` follows the system.
    pub language: Option<String>,
    /// The colours of the screens.
    pub theme: Theme,
    /// The name of the separator for CSV; `None` follows the system's region.
    pub separator: Option<String>,
    /// The games' settings as last chosen on Ready, where that is not the default.
    pub games: Preferences,
    /// The player last chosen.
    pub player: Option<Id>,
    /// Whose turn it is under Take turns here, so that a reload shows their result and no earlier one.
    pub turn_of: Option<Id>,
    /// What was typed for a deck and is not yet stored in it, by the key of its form.
    pub drafts: BTreeMap<String, Draft>,
    /// The codes that were made here.
    pub made_codes: MadeCodes,
    /// When the advice to back up was last followed or dismissed, in milliseconds since 1970.
    pub advised_ms: Option<i64>,
    /// Whether a daily reminder has been offered.
    pub has_offered_reminder: bool,
    /// The names of the last match's players, of which any may be empty.
    pub match_names: Vec<String>,
    /// All results shows only the challenges whose title has this in it, such as a class's name.
    pub wanted_title: String,
}

/// What stands in one of the forms that change a deck.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// The form's two fields as typed: a title and a list, or a pair's two sides.
    pub fields: [String; 2],
    /// How a list is to be read.
    pub choices: ListChoices,
}

/// Which colours the screens have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Light on dark.
    Dark,
    /// Dark on light.
    Light,
    /// Whichever of the two the system prefers. A theme from a later release reads as this.
    #[default]
    #[serde(other)]
    System,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            muted: false,
            text_size: 100,
            reduced_motion: None,
            vibration: None,
            language: None,
            theme: Theme::System,
            separator: None,
            games: Preferences::default(),
            player: None,
            turn_of: None,
            drafts: BTreeMap::new(),
            made_codes: MadeCodes::default(),
            advised_ms: None,
            has_offered_reminder: false,
            match_names: Vec::new(),
            wanted_title: String::new(),
        }
    }
}

impl Settings {
    /// Reads stored settings. What they leave out has its default, and so has a setting with a
    /// value that only a later release knows.
    pub fn from_json(text: &str) -> Result<Self, Cause> {
        Self::read(text).map(|(settings, _)| settings)
    }

    /// Reads a stored text, and also gives all that it holds, known here or not.
    pub(crate) fn read(text: &str) -> Result<(Self, Value), Cause> {
        let json = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        let mut json: Value = json.map_err(|_| Cause::Damaged)?;
        match json["version"].as_u64() {
            Some(VERSION) => {}
            None | Some(0) => return Err(Cause::Damaged),
            Some(_) => return Err(Cause::Newer),
        }
        move_old_fields(&mut json).ok_or(Cause::Damaged)?;
        let settings = Self::deserialize(&json).ok().filter(|settings| settings.volume <= 100);
        let mut settings = settings.ok_or(Cause::Damaged)?;
        if !TEXT_SIZES.contains(&settings.text_size) {
            settings.text_size = TEXT_SIZES[0];
        }
        Ok((settings, json))
    }

    /// These settings as they are stored.
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::to_value(self).expect("settings hold only plain values");
        json["version"] = VERSION.into();
        json
    }

    /// The factor on the samples. It is the volume squared, since the ear hears ratios.
    pub(crate) fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.volume) / 100.0).powi(2) }
    }
}

/// Moves each of the [`OLD_FIELDS`] into `games`. `None` if that is no object.
fn move_old_fields(json: &mut Value) -> Option<()> {
    let fields = json.as_object_mut()?;
    for [field, entry, default] in OLD_FIELDS {
        if let Some(value) = fields.remove(field).filter(|value| value != default) {
            let games = fields.entry("games").or_insert(Value::Object(Default::default()));
            games.as_object_mut()?.insert(entry.to_owned(), value);
        }
    }
    Some(())
}
