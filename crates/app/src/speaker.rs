//! What a game sounds like as it moves.

use crate::{Cue, Letters, Platform, Play, Settings, Sound, Stage};
use afterglow_rules::games::nback::{Mode, NBackSetup};
use afterglow_rules::{Event, Outcome, Tones};
use std::rc::Rc;

/// Why a game's spoken letters would not be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unheard {
    /// There is no sound device.
    NoDevice,
    /// The sound is muted, or its volume is 0.
    SoundOff,
    /// The output is still getting ready to speak the letters.
    Coming,
    /// The letters' clips could not be fetched.
    Missing,
}

/// Keeps the platform's sound in step with the game on the screen.
pub(crate) struct Speaker {
    platform: Rc<dyn Platform>,
    tones: Tones,
    /// The letter that was spoken for what shows now.
    letter: Option<usize>,
}

impl Speaker {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        Self { platform, tones: Tones::NONE, letter: None }
    }

    /// Gets ready all that this game will sound.
    pub fn prepare(&self, play: &Play) {
        self.platform.sound(Sound::Prepare);
        if has_letters(play) {
            self.platform.sound(Sound::PrepareLetters);
        }
    }

    /// What keeps this game from being heard, if it speaks letters.
    pub fn why_unheard(&self, play: &Play, settings: &Settings) -> Option<Unheard> {
        if !has_letters(play) {
            return None;
        }
        match self.platform.letters() {
            _ if !self.platform.sound_works() => Some(Unheard::NoDevice),
            _ if settings.gain() == 0.0 => Some(Unheard::SoundOff),
            Letters::Ready => None,
            Letters::Coming => Some(Unheard::Coming),
            Letters::Missing => Some(Unheard::Missing),
        }
    }

    /// Sounds the game's tones and letter where they have changed, and the last event that has a cue.
    pub fn follow(&mut self, play: &Play, events: &[Event]) {
        let game = Some(play.game()).filter(|_| play.stage() != Stage::Result);
        let (tones, letter) =
            game.map_or((Tones::NONE, None), |game| (game.tones(), game.letter()));
        if std::mem::replace(&mut self.tones, tones) != tones {
            self.platform.sound(Sound::Tones(std::array::from_fn(|tone| tones.contains(tone))));
        }
        if std::mem::replace(&mut self.letter, letter) != letter
            && let Some(letter) = letter
        {
            self.platform.sound(Sound::Letter(letter));
        }
        if let Some(cue) = events.iter().rev().find_map(cue) {
            let is_too_harsh = cue == Cue::Wrong && play.game().is_gentle();
            self.platform.sound(Sound::Cue(if is_too_harsh { Cue::Flip } else { cue }));
        }
    }

    /// Stops all sound of a game that is left.
    pub fn stop(&mut self) {
        (self.tones, self.letter) = (Tones::NONE, None);
        self.platform.sound(Sound::Silence);
    }
}

fn has_letters(play: &Play) -> bool {
    NBackSetup::of(play.setup()).is_some_and(|setup| setup.mode == Mode::Sound)
}

fn cue(event: &Event) -> Option<Cue> {
    match event {
        Event::Changed => Some(Cue::Place),
        Event::Turned => Some(Cue::Flip),
        Event::Paired => Some(Cue::Pair),
        Event::Judged { right: true } => Some(Cue::Right),
        Event::Judged { right: false } => Some(Cue::Wrong),
        Event::Ended(Outcome::Won | Outcome::Finished) => Some(Cue::Win),
        Event::Ended(Outcome::Lost) | Event::NeedsHint => None,
    }
}
