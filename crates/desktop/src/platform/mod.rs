//! The desktop as the app's platform. Whatever could take time runs on another thread.

mod dialogs;
mod storage;

use crate::files;
use crate::window::Waker;
use afterglow_app::{Platform, Reply, Request, Sound};
use afterglow_history::{Cause, Problem, Stamp};
use afterglow_rules::Millis;
use afterglow_sound::Speaker;
use std::io::Read;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Instant;

/// Far more than any settings; a larger file is not read to its end.
const LARGEST_SETTINGS: u64 = 64 * 1024;

/// The desktop.
pub struct Desktop {
    origin: Instant,
    speaker: Speaker,
    /// `None` only while being dropped.
    storage: Option<(Sender<Request>, JoinHandle<()>)>,
    replier: Replier,
    replies: Receiver<Reply>,
}

/// Carries an answer to the window, and wakes it.
#[derive(Clone)]
struct Replier(Sender<Reply>, Waker);

impl Replier {
    fn send(&self, reply: Reply) {
        if self.0.send(reply).is_ok() {
            self.1.wake();
        }
    }
}

impl Desktop {
    /// Its clock counts from `origin`.
    pub fn new(origin: Instant, waker: Waker) -> Self {
        let (sender, replies) = mpsc::channel();
        let replier = Replier(sender, waker.clone());
        let (requests, queue) = mpsc::channel();
        let for_storage = replier.clone();
        let worker = thread::spawn(move || storage::serve(queue, &for_storage));
        let speaker = Speaker::new(move || waker.wake());
        Self { origin, speaker, storage: Some((requests, worker)), replier, replies }
    }
}

impl Drop for Desktop {
    /// Waits until all that was asked for is stored.
    fn drop(&mut self) {
        if let Some((requests, worker)) = self.storage.take() {
            drop(requests);
            // A panic has been reported by its own thread.
            _ = worker.join();
        }
    }
}

impl Platform for Desktop {
    fn now(&self) -> Millis {
        self.origin.elapsed().as_millis() as Millis
    }

    fn stamp(&self) -> Stamp {
        let now = jiff::ZonedDateTime::now();
        Stamp { unix_ms: now.timestamp().as_millisecond(), utc_offset: now.offset().seconds() }
    }

    fn random(&self) -> u128 {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("every desktop has a source of randomness");
        u128::from_le_bytes(bytes)
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn sound(&self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn sound_works(&self) -> bool {
        self.speaker.works()
    }

    fn settings_place(&self) -> String {
        files::settings_path()
            .map_or_else(|problem| problem.place, |path| path.display().to_string())
    }

    fn read_settings(&self) -> Result<Option<String>, Problem> {
        let (path, mut bytes) = (files::settings_path()?, Vec::new());
        let read = std::fs::File::open(&path)
            .and_then(|file| file.take(LARGEST_SETTINGS).read_to_end(&mut bytes));
        match read.map_err(Cause::from) {
            Ok(_) => {
                String::from_utf8(bytes).map(Some).map_err(|_| Cause::Damaged.at(path.display()))
            }
            Err(Cause::Missing) => Ok(None),
            Err(cause) => Err(cause.at(path.display())),
        }
    }

    fn request(&self, request: Request) {
        match (request, &self.storage) {
            // A dialog may stay open for long, and saving must not wait for it.
            (request @ (Request::Import | Request::Export(..) | Request::SaveFile(..)), _) => {
                let replier = self.replier.clone();
                thread::spawn(move || dialogs::serve(request, &replier));
            }
            (request, Some((requests, _))) => {
                requests.send(request).expect("the storage thread lives as long as this")
            }
            (_, None) => {}
        }
    }

    fn reply(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }
}
