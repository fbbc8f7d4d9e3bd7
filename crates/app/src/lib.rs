//! The middle of Afterglow: settings, the running game, pausing, saving and cues.
//! It asks a [`Platform`] for time, storage and sound, and knows nothing of how it is drawn.

mod app;
mod challenges;
mod decks;
mod drafts;
#[cfg(not(target_arch = "wasm32"))]
pub mod fake;
mod hand_in;
mod history;
mod launch;
mod learning;
mod new_photos;
mod notice;
pub mod occasion;
mod photos;
mod platform;
mod play;
mod players;
mod settings;
mod setups;
mod speaker;
mod transfers;

pub use afterglow_history::Change;
pub use afterglow_sound::{Cue, Sound};
pub use app::App;
pub use challenges::Challenges;
pub use decks::Decks;
pub use drafts::Drafts;
pub use hand_in::HandIn;
pub use history::History;
pub use launch::Launch;
pub use learning::{Learning, Standing, Standings};
pub use new_photos::{NewPhoto, NewPhotos};
pub use notice::Notice;
pub use occasion::Occasion;
pub use platform::{
    Letters, PickedFile, Platform, Reply, Request, Transfer, Utterance, Vibration, Wrapping,
};
pub use play::{Demonstration, Fade, Mode, Play, Stage};
pub use players::{NameAnswer, NameQuestion, Players, Turns};
pub use settings::{
    Draft, KeptSettings, MadeCodes, Preferences, Settings, SettingsChanges, TEXT_SIZES, Theme,
};
pub use setups::Setups;
pub use speaker::Unheard;
pub use transfers::Transfers;
