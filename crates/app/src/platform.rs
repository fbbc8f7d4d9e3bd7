//! What the desktop and the browser each provide.

use afterglow_history::export::{Format, Selection};
use afterglow_history::import::Imported;
use afterglow_history::{Entry, Id, Ledger, Player, Problem, Record, Stamp};
use afterglow_rules::Millis;
use afterglow_sound::Sound;

/// Time, chance, sound and storage. No method may keep the caller waiting.
pub trait Platform {
    /// A clock that never jumps, and runs on while the window is hidden.
    fn now(&self) -> Millis;
    /// The calendar's time.
    fn stamp(&self) -> Stamp;
    /// Unpredictable bits, for seeds and ids.
    fn random(&self) -> u128;
    /// The system's languages as tags such as `pt-BR`, the preferred one first.
    fn languages(&self) -> Vec<String>;
    /// Whether the system asks for less motion.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }
    /// What is copied to share a code: the code itself, or a link to it.
    fn shareable(&self, code: String) -> String {
        code
    }
    /// Passes a command to the sound output.
    fn sound(&self, sound: Sound);
    /// False once there has proved to be no sound device.
    fn sound_works(&self) -> bool;
    /// Where the settings are, for messages.
    fn settings_place(&self) -> String;
    /// The stored settings; `None` if there are none yet.
    fn read_settings(&self) -> Result<Option<String>, Problem>;
    /// Starts some work. Loads and changes are done, and answered, in the order asked.
    fn request(&self, request: Request);
    /// The next answer that has arrived. The platform wakes the screen when one does.
    fn reply(&self) -> Option<Reply>;
}

/// Work that takes time.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Read every player, and every game in brief.
    Load,
    /// Make a change durable.
    Store(Change),
    /// Read one whole game.
    Read(Id),
    /// Replace the stored settings, atomically.
    WriteSettings(String),
    /// Ask for exports, and merge them.
    Import,
    /// Ask where to save these games, suggesting this name.
    Export(Format, Selection, String),
    /// Ask where to save these bytes, suggesting this name.
    SaveFile(String, Vec<u8>),
}

/// One change to the history.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A game, or a later state of one.
    Game(Box<Entry>),
    /// A new player, or a new name.
    Player(Player),
    /// A player goes, with their games.
    RemovePlayer(Id),
}

/// The answer to a [`Request`].
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// To [`Request::Load`].
    Loaded(Result<Ledger, Problem>),
    /// To [`Request::Store`].
    Stored(Result<(), Problem>),
    /// To [`Request::Read`].
    Read(Result<Record, Problem>),
    /// To [`Request::WriteSettings`], if it failed.
    SettingsUnwritten(Problem),
    /// To the requests about files, perhaps several times.
    Transfer(Transfer),
}

/// How the latest import or export stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    /// A dialog is open, or a file is being written.
    Waiting,
    /// This file is being read, and this many percent are done.
    Importing(String, u8),
    /// How each chosen file went.
    Imported(Vec<Result<(String, Imported), Problem>>),
    /// This file was written.
    Saved(String),
    /// No file was chosen.
    Cancelled,
    /// The system has no file dialog.
    NoDialog,
    /// A file could not be written.
    Failed(Problem),
}
