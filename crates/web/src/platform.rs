//! The browser as the app's platform.

use crate::host::{self, Speaker};
use crate::store::{History, PLACE, Store, problem};
use afterglow_app::{
    Letters, Platform, Reply, Request, SettingsChanges, Sound, Utterance, Vibration, Wrapping,
};
use afterglow_history::photos::Photo;
use afterglow_history::{Problem, Stamp};
use afterglow_page::TextLanguage;
use afterglow_rules::Millis;
use std::rc::Rc;

pub struct Browser {
    speaker: Speaker,
    store: Rc<Store>,
}

impl Browser {
    /// Makes the browser's platform from the scripts' history and speaker. `wake` asks for a frame.
    pub fn new(history: History, speaker: Speaker, wake: js_sys::Function) -> Self {
        Self { speaker, store: Rc::new(Store::new(history, wake)) }
    }
}

impl Platform for Browser {
    fn now(&self) -> Millis {
        host::now() as Millis
    }

    fn stamp(&self) -> Stamp {
        let unix_ms = js_sys::Date::now() as i64;
        Stamp { unix_ms, utc_offset: self.utc_offset_at(unix_ms) }
    }

    fn utc_offset_at(&self, unix_ms: i64) -> i32 {
        host::utc_offset(unix_ms as f64)
    }

    fn time_zone(&self) -> Option<String> {
        host::time_zone()
    }

    fn random(&self) -> u128 {
        host::random()
    }

    fn languages(&self) -> Vec<String> {
        host::languages()
    }

    fn prefers_reduced_motion(&self) -> bool {
        host::prefers_reduced_motion()
    }

    fn shareable(&self, code: String) -> String {
        host::link_to(&code)
    }

    fn text_width(&self, text: &str) -> f32 {
        host::text_width(text)
    }

    fn wrap_text(&self, text: &str, language: Option<&str>, width: f32) -> Wrapping {
        let tag = TextLanguage::own(language).tag_for(text, host::languages).unwrap_or_default();
        let lines = host::count_lines(text, &tag, width);
        Wrapping { lines, longest_word: host::longest_word(text, &tag) }
    }

    fn prepare_photo(&self, photo: &Photo) {
        host::prepare_photo(&photo.id().0.to_string(), photo.jpeg());
    }

    fn sound(&self, sound: Sound) {
        match sound {
            Sound::Prepare => {}
            Sound::PrepareLetters => self.speaker.fetch_letters(),
            Sound::Letter(letter) => self.speaker.letter(Some(letter)),
            Sound::Tones(lit) => {
                for (tone, sounds) in lit.into_iter().enumerate() {
                    self.speaker.tone(tone, sounds);
                }
            }
            Sound::Cue(cue) => self.speaker.cue(Some(cue as u8)),
            Sound::Gain(gain) => self.speaker.gain(gain),
            Sound::Silence => {
                self.sound(Sound::Tones(Default::default()));
                self.speaker.cue(None);
                self.speaker.letter(None);
            }
        }
    }

    fn sound_works(&self) -> bool {
        self.speaker.works()
    }

    fn letters(&self) -> Letters {
        match self.speaker.letters().as_str() {
            "ready" => Letters::Ready,
            "coming" => Letters::Coming,
            _ => Letters::Missing,
        }
    }

    fn can_speak(&self, language: &str) -> bool {
        host::can_speak(language)
    }

    fn speak(&self, utterances: Vec<Utterance>) {
        let (texts, languages) = utterances.into_iter().map(|it| (it.text, it.language)).unzip();
        host::speak(texts, languages);
    }

    fn can_vibrate(&self) -> bool {
        host::can_vibrate()
    }

    fn vibrate(&self, vibration: Vibration) {
        host::vibrate(vibration.pattern());
    }

    fn settings_place(&self) -> String {
        PLACE.to_owned()
    }

    fn read_settings(&self) -> Result<Option<String>, Problem> {
        host::read_settings().map_err(problem)
    }

    fn set_settings_aside(&self) -> Result<(), Problem> {
        host::set_settings_aside().map_err(problem)
    }

    fn is_storage_lasting(&self) -> bool {
        self.store.is_lasting()
    }

    fn installs_apart(&self) -> bool {
        host::installs_apart()
    }

    fn request(&self, request: Request) {
        match request {
            Request::ChangeSettings(changes) => {
                self.store.answer(Reply::SettingsChanged(change_settings(&changes)));
            }
            request => self.store.request(request),
        }
    }

    fn reply(&self) -> Option<Reply> {
        self.store.reply()
    }
}

fn change_settings(changes: &SettingsChanges) -> Result<(), Problem> {
    let stored = host::read_settings().map_err(problem)?;
    let text = changes.applied_to_text(stored.as_deref()).map_err(|cause| cause.at(PLACE))?;
    host::write_settings(&text).map_err(problem)
}
