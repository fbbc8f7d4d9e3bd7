//! The desktop as the app's platform. Whatever could take time runs on another thread.

mod dialogs;
mod replier;
mod settings;
mod storage;
mod worker;

use crate::paint::DecodedPhotos;
use crate::text::Typesetter;
use crate::window::{self, Waker};
use crate::{files, photos};
use afterglow_app::{
    Letters, Platform, Reply, Request, SettingsChanges, Sound, Transfer, Wrapping,
};
use afterglow_history::photos::Photo;
use afterglow_history::{Problem, Separator, Stamp};
use afterglow_rules::Millis;
use afterglow_sound::Speaker;
use replier::Replier;
use std::io::Cursor;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};
use worker::Worker;

/// The app's clock, sound and storage on the desktop.
pub struct Desktop {
    origin: Instant,
    /// egui's context, which measures text and owns the file dialogs.
    ctx: egui::Context,
    speaker: Speaker,
    history: Worker<Request>,
    settings: Worker<SettingsChanges>,
    replier: Replier,
    replies: Receiver<Reply>,
}

impl Desktop {
    /// Starts the threads for sound, history and settings. The app's clock counts from `origin`.
    pub fn new(origin: Instant, ctx: egui::Context, waker: Waker) -> Self {
        let (sender, replies) = mpsc::channel();
        let replier = Replier(sender, waker.clone());
        Self {
            origin,
            ctx,
            speaker: Speaker::new(move || waker.wake()),
            history: Worker::start(storage::serve, replier.clone()),
            settings: Worker::start(settings::serve, replier.clone()),
            replier,
            replies,
        }
    }
}

impl Platform for Desktop {
    fn now(&self) -> Millis {
        self.origin.elapsed().as_millis() as Millis
    }

    fn stamp(&self) -> Stamp {
        now()
    }

    fn time_zone(&self) -> Option<String> {
        jiff::tz::TimeZone::system().iana_name().map(str::to_owned)
    }

    fn utc_offset_at(&self, unix_ms: i64) -> i32 {
        let moment = jiff::Timestamp::from_millisecond(unix_ms).unwrap_or_default();
        jiff::tz::TimeZone::system().to_offset(moment).seconds()
    }

    fn random(&self) -> u128 {
        random()
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    #[cfg(windows)]
    fn separator(&self) -> Option<Separator> {
        crate::win32::separator()
    }

    #[cfg(not(windows))]
    fn separator(&self) -> Option<Separator> {
        locale_for("LC_NUMERIC").map(|locale| Separator::usual_for(&locale))
    }

    fn date_locale(&self) -> Option<String> {
        locale_for("LC_TIME")
    }

    fn text_width(&self, text: &str) -> f32 {
        Typesetter::of(&self.ctx).lock().text_width(text)
    }

    fn wrap_text(&self, text: &str, language: Option<&str>, width: f32) -> Wrapping {
        let (lines, longest_word) =
            Typesetter::of(&self.ctx).lock().wrap_text(text, language, width);
        Wrapping { lines, longest_word }
    }

    fn prepare_photo(&self, photo: &Photo) {
        DecodedPhotos::of(&self.ctx).prepare(photo.id().0, photo.jpeg());
    }

    fn sound(&self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn sound_works(&self) -> bool {
        self.speaker.works()
    }

    /// Whether letters can be spoken yet. Their clips are part of the program, so only the sound
    /// device can keep them waiting.
    fn letters(&self) -> Letters {
        if self.speaker.is_untried() { Letters::Coming } else { Letters::Ready }
    }

    fn settings_place(&self) -> String {
        files::settings_path()
            .map_or_else(|problem| problem.place, |path| path.display().to_string())
    }

    fn read_settings(&self) -> Result<Option<String>, Problem> {
        settings::read()
    }

    fn set_settings_aside(&self) -> Result<(), Problem> {
        settings::set_aside(&files::settings_path()?)
    }

    fn request(&self, request: Request) {
        match request {
            Request::Load | Request::Store(..) | Request::Read(_) | Request::ReadPhoto(_) => {
                self.history.ask(request)
            }
            Request::ChangeSettings(changes) => self.settings.ask(changes),
            Request::ReadList(name, text) => {
                let replier = self.replier.clone();
                thread::spawn(move || {
                    let read = afterglow_history::files::read_list(Cursor::new(text));
                    replier.send(Reply::Transfer(Transfer::of_list(name, read)));
                });
            }
            Request::CutPhoto(file, square) => {
                let replier = self.replier.clone();
                thread::spawn(move || {
                    let cut = photos::cut(file.handle.as_ref(), square);
                    replier.send(Reply::PhotoCut(file, square, cut));
                });
            }
            // A dialog may stay open for long, and saving must not wait for it.
            Request::Import(_)
            | Request::OpenList
            | Request::PickPhotos
            | Request::Export(..)
            | Request::SaveFile(..) => {
                let (replier, dialog) = (self.replier.clone(), window::file_dialog(&self.ctx));
                thread::spawn(move || dialogs::serve(request, dialog, &replier));
            }
        }
    }

    fn reply(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    fn wait_for_reply(&self) -> Option<Reply> {
        while self.history.is_alive() {
            if let Ok(reply) = self.replies.recv_timeout(Duration::from_secs(1)) {
                return Some(reply);
            }
        }
        None
    }
}

/// The locale for a category such as `LC_TIME`, from the environment, as POSIX looks it up.
fn locale_for(category: &str) -> Option<String> {
    let mut variables = ["LC_ALL", category, "LANG"].into_iter().flat_map(std::env::var);
    variables.find(|locale| !locale.is_empty())
}

/// The date and time now, with the system's offset from UTC.
pub fn now() -> Stamp {
    let now = jiff::ZonedDateTime::now();
    Stamp { unix_ms: now.timestamp().as_millisecond(), utc_offset: now.offset().seconds() }
}

/// Unpredictable bits, for seeds and ids.
pub fn random() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("every desktop has a source of randomness");
    u128::from_le_bytes(bytes)
}
