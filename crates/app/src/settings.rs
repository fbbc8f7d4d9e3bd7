//! What a player has chosen, and the text in which it is stored.

use afterglow_history::{Cause, Id};
use afterglow_rules::shapes::Viewing;
use afterglow_rules::simon::{Speed, Variant};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The sizes of text on offer, in percent.
pub const TEXT_SIZES: [u8; 3] = [100, 125, 150];
const VERSION: u32 = 1;

/// Everything that lasts from one run to the next, apart from the history.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// From 0 to 100.
    pub volume: u8,
    /// Silent, whatever the volume.
    pub muted: bool,
    /// One of [`TEXT_SIZES`].
    pub text_size: u8,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// A tag such as `de`; `None` follows the system.
    pub language: Option<String>,
    /// Simon's rules, as last chosen on Ready.
    pub variant: Variant,
    /// Simon's speed, as last chosen on Ready.
    pub speed: Speed,
    /// Shapes' viewing time, as last chosen on Ready.
    pub viewing: Viewing,
    /// The player last chosen.
    pub player: Option<Id>,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u32,
    volume: u8,
    muted: bool,
    text_size: u8,
    reduced_motion: Option<bool>,
    language: Option<String>,
    variant: String,
    speed: String,
    viewing: String,
    player: Option<Id>,
}

/// Some of the settings, by their stored names.
#[derive(Default)]
pub(crate) struct Changes(Map<String, Value>);

#[derive(Deserialize)]
struct Version {
    version: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            muted: false,
            text_size: 100,
            reduced_motion: None,
            language: None,
            variant: Variant::default(),
            speed: Speed::default(),
            viewing: Viewing::default(),
            player: None,
        }
    }
}

impl Default for Stored {
    fn default() -> Self {
        Settings::default().stored()
    }
}

impl Changes {
    pub fn note(&mut self, before: &Settings, after: &Settings) {
        let before = before.fields();
        self.0.extend(
            after.fields().into_iter().filter(|(name, value)| before.get(name) != Some(value)),
        );
    }

    pub fn applied_to(&self, settings: &Settings) -> Settings {
        let fields: Map<_, _> = settings.fields().into_iter().chain(self.0.clone()).collect();
        Settings::from_json(&Value::from(fields).to_string())
            .expect("each field comes from valid settings")
    }
}

impl Settings {
    /// Reads stored settings. What they leave out has its default.
    pub fn from_json(text: &str) -> Result<Self, Cause> {
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Version>(text).map_err(|_| Cause::Damaged)?.version {
            VERSION => {
                serde_json::from_str(text).ok().and_then(Self::from_stored).ok_or(Cause::Damaged)
            }
            0 => Err(Cause::Damaged),
            _ => Err(Cause::Newer),
        }
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.stored()).expect("settings hold only plain values")
            + "\n"
    }

    /// The factor on the samples. Squared, since the ear hears ratios.
    pub(crate) fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.volume) / 100.0).powi(2) }
    }

    fn fields(&self) -> Map<String, Value> {
        serde_json::from_str(&self.to_json()).expect("settings are a JSON object")
    }

    fn stored(&self) -> Stored {
        Stored {
            version: VERSION,
            volume: self.volume,
            muted: self.muted,
            text_size: self.text_size,
            reduced_motion: self.reduced_motion,
            language: self.language.clone(),
            variant: self.variant.name().to_owned(),
            speed: self.speed.name().to_owned(),
            viewing: self.viewing.name(),
            player: self.player,
        }
    }

    fn from_stored(stored: Stored) -> Option<Self> {
        Some(Self {
            volume: (stored.volume <= 100).then_some(stored.volume)?,
            muted: stored.muted,
            text_size: TEXT_SIZES.contains(&stored.text_size).then_some(stored.text_size)?,
            reduced_motion: stored.reduced_motion,
            language: stored.language,
            variant: Variant::from_name(&stored.variant)?,
            speed: Speed::from_name(&stored.speed)?,
            viewing: Viewing::from_name(&stored.viewing)?,
            player: stored.player,
        })
    }
}
