//! The settings: their values, what one run changes in them, and keeping them stored.

mod changes;
mod kept;
mod made_codes;
mod preferences;
mod values;

pub use changes::SettingsChanges;
pub use kept::KeptSettings;
pub use made_codes::MadeCodes;
pub(crate) use made_codes::Making;
pub use preferences::Preferences;
pub use values::{Draft, Settings, TEXT_SIZES, Theme};
