//! A platform in memory, with a clock that tests move.

mod store;

use crate::{Letters, Platform, Reply, Request, Sound, Utterance, Vibration, Wrapping};
use afterglow_history::photos::{Photo, PhotoId};
use afterglow_history::{Cause, Entry, Fact, Id, Player, Problem, Stamp};
use afterglow_rules::Millis;
use std::cell::{Cell, RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// Clones share one [`World`], so a test keeps one and gives each copy of the app another.
#[derive(Default)]
pub struct Fake {
    world: Rc<RefCell<World>>,
    requests: RefCell<VecDeque<Request>>,
    /// The world's count of changes when this copy last knew of them all.
    changes_seen: Cell<Option<u64>>,
}

/// The state of the fake device: its clock, sound, store and files.
#[derive(Default)]
pub struct World {
    /// The clock.
    pub now: Millis,
    /// How far the clock moves whenever it is read, as on a slow device.
    pub clock_step: Millis,
    /// The system's languages.
    pub languages: Vec<String>,
    /// Every command that the sound output got.
    pub sounds: Vec<Sound>,
    /// Whether there is a sound device.
    pub has_speaker: bool,
    /// How far the sound output is with the letters.
    pub letters: Letters,
    /// The tags of the languages that have a voice.
    pub voices: Vec<String>,
    /// Every text that a voice said.
    pub spoken: Vec<String>,
    /// Every vibration; `None` on a device that has no motor.
    pub vibrations: Option<Vec<Vibration>>,
    /// The stored settings.
    pub settings: Option<String>,
    /// The damaged settings that were set aside last.
    pub settings_aside: Option<String>,
    /// The stored games.
    pub games: BTreeMap<Id, Entry>,
    /// The stored players.
    pub players: BTreeMap<Id, Player>,
    /// The stored facts.
    pub facts: BTreeMap<(Id, String), Fact>,
    /// The stored photos.
    pub photos: BTreeMap<PhotoId, Photo>,
    /// The files that are picked as photos, by name. Only a stored photo's bytes count as a picture.
    pub pictures: Vec<(String, Vec<u8>)>,
    /// Stored texts that stand in place of games' summaries, as damage or a later release leaves.
    pub odd_summaries: BTreeMap<Id, String>,
    /// The files that an import is given, by name.
    pub files_to_import: Vec<(String, Vec<u8>)>,
    /// The files that were saved, by name.
    pub files: Vec<(String, Vec<u8>)>,
    /// While set, requests about the history wait.
    pub store_is_slow: bool,
    /// While set, loads and changes fail.
    pub store_fails: Option<Cause>,
    /// While set, changes fail.
    pub changes_fail: Option<Cause>,
    /// While set, a copy is not told of another's changes.
    pub hides_changes: bool,
    /// While set, the history is not promised to last.
    pub may_be_deleted: bool,
    /// While set, an installed app would have a history of its own.
    pub installs_apart: bool,
    /// The address of the site, which the desktop lacks.
    pub site: String,
    /// The name of the time zone.
    pub time_zone: Option<String>,
    /// The time zone's offset at any moment; `None` for UTC. Games are stamped in UTC all the same.
    pub utc_offset_at: Option<Box<dyn Fn(i64) -> i32>>,
    /// How often the history was moved away.
    histories: u128,
    changes: u64,
    draws: u128,
}

impl Fake {
    /// The world, to look at or change.
    pub fn world(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }
}

impl World {
    /// Gives this world ids of its own, which one with another number doesn't share.
    pub fn become_another_device(&mut self, number: u128) {
        self.histories = number;
        self.draws = number << 32;
    }
}

impl Clone for Fake {
    fn clone(&self) -> Self {
        Self { world: Rc::clone(&self.world), ..Self::default() }
    }
}

impl Platform for Fake {
    fn now(&self) -> Millis {
        let mut world = self.world();
        world.now += world.clock_step;
        world.now
    }

    fn stamp(&self) -> Stamp {
        Stamp { unix_ms: 1_800_000_000_000 + self.now() as i64, utc_offset: 0 }
    }

    fn time_zone(&self) -> Option<String> {
        self.world().time_zone.clone()
    }

    fn utc_offset_at(&self, unix_ms: i64) -> i32 {
        self.world().utc_offset_at.as_ref().map_or(0, |offset_at| offset_at(unix_ms))
    }

    fn random(&self) -> u128 {
        let mut world = self.world();
        world.draws += 1;
        world.draws.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835)
    }

    fn languages(&self) -> Vec<String> {
        self.world().languages.clone()
    }

    fn shareable(&self, code: String) -> String {
        self.world().site.clone() + &code
    }

    fn text_width(&self, text: &str) -> f32 {
        text.chars().map(|c| if c < '\u{2e80}' { 0.56 } else { 1.0 }).sum()
    }

    /// A line may end only at a space.
    fn wrap_text(&self, text: &str, _: Option<&str>, width: f32) -> Wrapping {
        let (mut lines, mut used, mut longest_word) = (0, f32::INFINITY, 0.0_f32);
        for word in text.split(' ').map(|word| self.text_width(word)) {
            used += self.text_width(" ") + word;
            if used > width {
                (lines, used) = (lines + 1 + (word / width) as usize, word % width);
            }
            longest_word = longest_word.max(word);
        }
        Wrapping { lines, longest_word }
    }

    fn sound(&self, sound: Sound) {
        self.world().sounds.push(sound);
    }

    fn sound_works(&self) -> bool {
        self.world().has_speaker
    }

    fn letters(&self) -> Letters {
        self.world().letters
    }

    fn can_speak(&self, language: &str) -> bool {
        self.world().voices.iter().any(|voice| voice == language)
    }

    fn speak(&self, mut utterances: Vec<Utterance>) {
        utterances.retain(|it| self.can_speak(&it.language));
        self.world().spoken.extend(utterances.into_iter().map(|it| it.text));
    }

    fn can_vibrate(&self) -> bool {
        self.world().vibrations.is_some()
    }

    fn vibrate(&self, vibration: Vibration) {
        if let Some(vibrations) = &mut self.world().vibrations {
            vibrations.push(vibration);
        }
    }

    fn settings_place(&self) -> String {
        "settings".to_owned()
    }

    fn read_settings(&self) -> Result<Option<String>, Problem> {
        Ok(self.world().settings.clone())
    }

    fn set_settings_aside(&self) -> Result<(), Problem> {
        let mut world = self.world();
        world.settings_aside = world.settings.take();
        Ok(())
    }

    fn is_storage_lasting(&self) -> bool {
        !self.world().may_be_deleted
    }

    fn installs_apart(&self) -> bool {
        self.world().installs_apart
    }

    fn request(&self, request: Request) {
        self.requests.borrow_mut().push_back(request);
    }

    fn reply(&self) -> Option<Reply> {
        let (mut world, mut requests) = (self.world(), self.requests.borrow_mut());
        let is_current = self.changes_seen.get() == Some(world.changes);
        if !is_current && self.changes_seen.get().is_some() && !world.hides_changes {
            self.changes_seen.set(Some(world.changes));
            return Some(Reply::ChangedElsewhere);
        }
        let is_served = |request: &Request| {
            !world.store_is_slow || matches!(request, Request::ChangeSettings(_))
        };
        let place = requests.iter().position(is_served)?;
        let reply = world.answer(requests.remove(place)?);
        if is_current || matches!(reply, Reply::Loaded(Ok(_))) {
            self.changes_seen.set(Some(world.changes));
        }
        Some(reply)
    }
}
