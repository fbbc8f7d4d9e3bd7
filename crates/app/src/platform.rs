//! What the desktop and the browser each provide.

use crate::SettingsChanges;
use afterglow_history::export::Order;
use afterglow_history::files::Refusal;
use afterglow_history::import::{ImportAs, Report};
use afterglow_history::photos::{Cut, Photo, PhotoId, Square};
use afterglow_history::{
    Assumed, Cause, Change, Content, Id, Ledger, Problem, Record, Separator, Stamp, Unreadable,
    Written,
};
use afterglow_rules::Millis;
use afterglow_sound::Sound;
use std::ffi::OsString;

/// How a text wraps at some width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wrapping {
    /// How many lines the text takes, with any word split that is wider than a line.
    pub lines: usize,
    /// The width of the longest stretch within which no line may end, in units of the font's size.
    pub longest_word: f32,
}

/// Time, chance, sound and storage. Only [`Self::wait_for_reply`] may keep the caller waiting.
pub trait Platform {
    /// A clock that never jumps, and runs on while the window is hidden.
    fn now(&self) -> Millis;
    /// The date and time now, with the offset from UTC.
    fn stamp(&self) -> Stamp;
    /// The name of the system's time zone, such as `Europe/Berlin`, if it has one.
    fn time_zone(&self) -> Option<String>;
    /// How many seconds east of UTC the system's clocks are at this moment, in milliseconds since 1970.
    fn utc_offset_at(&self, unix_ms: i64) -> i32;

    /// Unpredictable bits, for seeds and ids.
    fn random(&self) -> u128;
    /// The system's languages as tags such as `pt-BR`, the preferred one first.
    fn languages(&self) -> Vec<String>;
    /// The separator that the system's spreadsheets expect, where that is set apart from its
    /// language.
    fn separator(&self) -> Option<Separator> {
        None
    }
    /// The locale by which the system writes dates, where that is set apart from its language.
    fn date_locale(&self) -> Option<String> {
        None
    }
    /// Whether the system asks for less motion.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }
    /// What is copied to share a code: the code itself, or a link to it.
    fn shareable(&self, code: String) -> String {
        code
    }
    /// How wide this line is in bold, in units of the font's size.
    fn text_width(&self, text: &str) -> f32;
    /// How this text wraps in bold, at a width in units of the font's size. `language` is its tag.
    fn wrap_text(&self, text: &str, language: Option<&str>, width: f32) -> Wrapping;
    /// Has this photo decoded in the background, so that it shows at once when a card turns.
    fn prepare_photo(&self, _photo: &Photo) {}
    /// Passes a command to the sound output.
    fn sound(&self, sound: Sound);
    /// False once there has proved to be no sound device.
    fn sound_works(&self) -> bool;
    /// How far the output is with what [`Sound::PrepareLetters`] asked of it.
    fn letters(&self) -> Letters;
    /// Whether the device itself has a voice for the language with this tag.
    fn can_speak(&self, _language: &str) -> bool {
        false
    }
    /// Says these texts in turn, in place of any that are being said. One that has no voice is left out.
    fn speak(&self, _utterances: Vec<Utterance>) {}
    /// Whether the device can vibrate.
    fn can_vibrate(&self) -> bool {
        false
    }
    /// Vibrates, in place of any vibration that is under way.
    fn vibrate(&self, _vibration: Vibration) {}
    /// Where the settings are, for messages.
    fn settings_place(&self) -> String;
    /// The stored settings; `None` if there are none yet.
    fn read_settings(&self) -> Result<Option<String>, Problem>;
    /// Moves the stored settings to where they are kept but never read, in place of any there.
    fn set_settings_aside(&self) -> Result<(), Problem>;
    /// False where the system may delete the history unasked, as a browser may.
    fn is_storage_lasting(&self) -> bool {
        true
    }
    /// Whether the site has a history of its own once it is installed, while links still open in
    /// the browser. That is so on Apple's devices.
    fn installs_apart(&self) -> bool {
        false
    }
    /// Starts some work, which is always answered by a [`Reply`].
    fn request(&self, request: Request);
    /// The next answer that has arrived. The platform wakes the screen when one does.
    fn reply(&self) -> Option<Reply>;
    /// Waits for the next answer, if the platform can wait. It is used only on closing.
    fn wait_for_reply(&self) -> Option<Reply> {
        self.reply()
    }
}

/// Whether a sound output has what it takes to speak N-back's letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Letters {
    /// A letter would be spoken at once.
    #[default]
    Ready,
    /// The clips are being fetched, or the device is being opened. The platform wakes the screen
    /// when that ends.
    Coming,
    /// The clips could not be fetched. [`Sound::PrepareLetters`] tries again.
    Missing,
}

/// A text to say aloud.
#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    /// What is said.
    pub text: String,
    /// The tag of the text's language.
    pub language: String,
}

/// A vibration of the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vibration {
    /// The vibration for a press on a tile.
    Tick,
    /// The vibration for a right answer.
    Success,
}

impl Vibration {
    /// Milliseconds of vibration and of rest, in turn.
    pub fn pattern(self) -> &'static [u32] {
        match self {
            Self::Tick => &[12],
            Self::Success => &[25, 70, 45],
        }
    }
}

/// A file that the player has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct PickedFile {
    /// The file's name, for messages.
    pub name: String,
    /// What the platform finds the file by, such as its path.
    pub handle: OsString,
}

/// Work that the app asks of the platform, and that is answered later.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Read every player, and every game in brief.
    Load,
    /// Make these changes durable, all or none. A player's removal always comes alone.
    Store(Vec<(Change, Assumed)>),
    /// Read one whole game.
    Read(Id),
    /// Read one stored photo.
    ReadPhoto(PhotoId),
    /// Ask for the files of pictures.
    PickPhotos,
    /// Make a photo of this square of the picture in a file.
    CutPhoto(PickedFile, Square),
    /// Read the stored settings, and replace them atomically with these changes made.
    ChangeSettings(SettingsChanges),
    /// Ask for files, and merge the games in them.
    Import(ImportAs),
    /// Ask for a file, and read it as a list.
    OpenList,
    /// Read this text as the list in a file of this name would be read.
    ReadList(String, String),
    /// Ask where to save these games, suggesting this name.
    Export(Order, String),
    /// Ask where to save these bytes, suggesting this name.
    SaveFile(String, Vec<u8>),
}

/// The answer to a [`Request`].
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// The answer to [`Request::Load`].
    Loaded(Result<Box<Ledger>, Problem>),
    /// The answer to [`Request::Load`] from a store that no other copy has changed since the last
    /// one.
    Unchanged,
    /// The answer to [`Request::Store`].
    Stored(Result<Written, Problem>),
    /// Another copy has changed the history or the settings. This comes without a request.
    ChangedElsewhere,
    /// The answer to [`Request::Read`].
    Read(Result<Record, Problem>),
    /// The answer to [`Request::ReadPhoto`], which is `None` if the photo can't be had.
    PhotoRead(Option<Photo>),
    /// The answer to [`Request::CutPhoto`], with what was asked for.
    PhotoCut(PickedFile, Square, Result<Cut, Cause>),
    /// The answer to [`Request::PickPhotos`], if any file was chosen. Otherwise that is a [`Transfer`].
    PhotosPicked(Vec<PickedFile>),
    /// The answer to [`Request::ChangeSettings`].
    SettingsChanged(Result<(), Problem>),
    /// The answer to a request about files. It may come several times, as an import goes on.
    Transfer(Transfer),
}

/// How the latest import or export stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    /// A dialog is open, or a file is being written.
    Waiting,
    /// This file is being read, and this many percent are done.
    Importing(String, u8),
    /// How the import of each chosen file went. A platform leaves their results to the app, which
    /// takes those before a screen sees this.
    Imported(Vec<Report>),
    /// The file of this name holds this list.
    Opened(String, Content),
    /// This file was written.
    Saved(String),
    /// The export was saved under this name, but these unreadable games were left out.
    SavedWithout(String, Vec<Unreadable>),
    /// No file was chosen.
    Cancelled,
    /// The system has no file dialog.
    NoDialog,
    /// A file could not be opened or written.
    Failed(Problem),
}

impl Transfer {
    /// How the reading of the list in the file of this name ended.
    pub fn of_list(name: String, read: Result<Content, Refusal>) -> Self {
        match read {
            Ok(content) => Self::Opened(name, content),
            Err(refusal) => Self::Failed(Cause::File(refusal).at(name)),
        }
    }

    /// How an export ended that was written to this file.
    pub fn exported(file: String, left_out: Vec<Unreadable>) -> Self {
        if left_out.is_empty() { Self::Saved(file) } else { Self::SavedWithout(file, left_out) }
    }
}
