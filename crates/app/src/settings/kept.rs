//! The settings in force, kept in step with the stored ones, which another copy may change too.

use crate::{Notice, Platform, Request, Settings, SettingsChanges, Sound, Vibration};
use afterglow_history::{Cause, Problem, Separator};
use std::ops::Deref;
use std::rc::Rc;

/// The [`Settings`] in force, which it dereferences to. Every change is stored.
pub struct KeptSettings {
    platform: Rc<dyn Platform>,
    in_force: Settings,
    /// What this run has changed, until the last write has been answered.
    unwritten: SettingsChanges,
    unanswered_writes: usize,
    /// Whether another copy may have changed the stored settings since they were read.
    pub(crate) is_stale: bool,
}

impl Deref for KeptSettings {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.in_force
    }
}

impl KeptSettings {
    /// Takes the stored settings, or sets damaged ones aside. Also gives what the player should know.
    pub(crate) fn open(platform: Rc<dyn Platform>) -> (Self, Option<Notice>) {
        let (in_force, unwritten) = Default::default();
        let mut kept =
            Self { platform, in_force, unwritten, unanswered_writes: 0, is_stale: false };
        let notice = kept.read().err().map(|problem| match problem.cause {
            Cause::Damaged => (kept.platform.set_settings_aside())
                .map_or_else(Notice::Settings, |()| Notice::SettingsSetAside),
            _ => Notice::Settings(problem),
        });
        kept.platform.sound(Sound::Gain(kept.gain()));
        (kept, notice)
    }

    /// Changes the settings, and stores them.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut changed = self.in_force.clone();
        change(&mut changed);
        if changed != self.in_force {
            self.unwritten.note(&self.in_force, &changed);
            self.put_in_force(changed);
            self.write();
        }
    }

    /// Whether to leave out what moves for the look of it.
    pub fn reduces_motion(&self) -> bool {
        self.reduced_motion.unwrap_or_else(|| self.platform.prefers_reduced_motion())
    }

    /// Whether presses and right answers are felt, on a device that can vibrate.
    pub fn vibrates(&self) -> bool {
        self.vibration.unwrap_or_else(|| !self.reduces_motion())
    }

    /// Vibrates, unless that is switched off.
    pub fn vibrate(&self, vibration: Vibration) {
        if self.vibrates() {
            self.platform.vibrate(vibration);
        }
    }

    /// What CSV is written with: as chosen, or else as is usual in the system's region.
    pub fn separator(&self) -> Separator {
        let chosen = self.separator.as_deref().and_then(Separator::from_name);
        chosen.or_else(|| self.platform.separator()).unwrap_or_else(|| {
            Separator::usual_for(self.platform.languages().first().map_or("", String::as_str))
        })
    }

    /// Chooses what CSV is written with, in later runs too.
    pub fn choose_separator(&mut self, separator: Separator) {
        self.change(|settings| settings.separator = Some(separator.name().to_owned()));
    }

    /// Whether something has been typed for a deck, and the settings that hold it could not be stored.
    pub fn has_unsaved_draft(&self) -> bool {
        !self.drafts.is_empty() && !self.unwritten.is_empty() && self.unanswered_writes == 0
    }

    /// Takes up what another copy has changed, once this one's own choices are stored.
    pub(crate) fn read_if_stale(&mut self) {
        if self.is_stale && self.unwritten.is_empty() {
            // Settings that can't be read are dealt with at the next change.
            _ = self.read();
        }
    }

    /// Asks the platform to store the changes that it lacks.
    pub(crate) fn write(&mut self) {
        if !self.unwritten.is_empty() {
            self.unanswered_writes += 1;
            self.platform.request(Request::ChangeSettings(self.unwritten.clone()));
        }
    }

    /// Takes the platform's answer to a write. Damaged settings are replaced, and any other problem
    /// is returned.
    pub(crate) fn write_was_answered(
        &mut self,
        answer: Result<(), Problem>,
    ) -> Result<(), Problem> {
        self.unanswered_writes -= 1;
        match answer {
            Err(problem) if problem.cause == Cause::Damaged => return self.replace_damaged(),
            Ok(()) if self.unanswered_writes == 0 => self.unwritten = SettingsChanges::default(),
            _ => {}
        }
        answer
    }

    /// Stores all the settings in force, in place of ones that were damaged during this run.
    fn replace_damaged(&mut self) -> Result<(), Problem> {
        // An earlier write, or another copy, may have replaced them already.
        if self.stored().is_err_and(|problem| problem.cause == Cause::Damaged) {
            self.platform.set_settings_aside()?;
        }
        self.unwritten.note(&Settings::default(), &self.in_force);
        self.write();
        Ok(())
    }

    fn read(&mut self) -> Result<(), Problem> {
        self.is_stale = false;
        if let Some(settings) = self.stored()? {
            self.put_in_force(settings);
        }
        Ok(())
    }

    /// The stored settings; `None` if there are none yet.
    fn stored(&self) -> Result<Option<Settings>, Problem> {
        let settings = self.platform.read_settings()?.map(|text| Settings::from_json(&text));
        settings.transpose().map_err(|cause| cause.at(self.platform.settings_place()))
    }

    fn put_in_force(&mut self, settings: Settings) {
        if settings.gain() != self.gain() {
            self.platform.sound(Sound::Gain(settings.gain()));
        }
        self.in_force = settings;
    }
}
