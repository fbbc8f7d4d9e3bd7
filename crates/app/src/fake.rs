//! A platform in memory, with a clock that tests move.

use crate::{Change, Platform, Reply, Request, Sound, Transfer};
use afterglow_history::{Cause, Entry, Id, Ledger, Player, Problem, Record, Stamp, new_id};
use afterglow_rules::Millis;
use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// Clones share one [`World`], so a test keeps one and gives the app another.
#[derive(Clone, Default)]
pub struct Fake(Rc<RefCell<World>>);

/// All that is outside the app.
#[derive(Default)]
pub struct World {
    /// The clock.
    pub now: Millis,
    /// The system's languages.
    pub languages: Vec<String>,
    /// Every command that the sound output got.
    pub sounds: Vec<Sound>,
    /// The stored settings.
    pub settings: Option<String>,
    /// The stored games.
    pub games: BTreeMap<Id, Entry>,
    /// The stored players.
    pub players: BTreeMap<Id, Player>,
    /// The files that were saved, by name.
    pub files: Vec<(String, Vec<u8>)>,
    /// While set, requests wait.
    pub store_is_slow: bool,
    /// While set, loads and changes fail.
    pub store_fails: Option<Cause>,
    requests: VecDeque<Request>,
    draws: u128,
}

impl Fake {
    /// The world, to look at or change.
    pub fn world(&self) -> RefMut<'_, World> {
        self.0.borrow_mut()
    }
}

impl World {
    /// Makes a change as a store would.
    pub fn store(&mut self, change: Change) {
        match change {
            Change::Game(entry) => {
                self.players.entry(entry.player.id).or_insert(entry.player.clone());
                self.games.insert(entry.summary.id, *entry);
            }
            Change::Player(player) => _ = self.players.insert(player.id, player),
            Change::RemovePlayer(id) => {
                self.players.remove(&id);
                self.games.retain(|_, entry| entry.player.id != id);
            }
        }
    }

    fn answer(&mut self, request: Request) -> Option<Reply> {
        Some(match request {
            Request::Load if let Some(cause) = self.store_fails.clone() => {
                Reply::Loaded(Err(cause.at("history")))
            }
            Request::Load => {
                let games = self.games.values().map(|entry| entry.summary).collect();
                Reply::Loaded(Ok(Ledger::new(
                    new_id(u128::MAX),
                    self.players.values().cloned().collect(),
                    games,
                )))
            }
            Request::Store(change) => Reply::Stored(match self.store_fails.clone() {
                Some(cause) => Err(cause.at("history")),
                None => {
                    self.store(change);
                    Ok(())
                }
            }),
            Request::Read(id) => Reply::Read(
                Record::from_body(&self.games[&id].body).map_err(|cause| cause.at("history")),
            ),
            Request::WriteSettings(text) => {
                self.settings = Some(text);
                return None;
            }
            Request::SaveFile(name, bytes) => {
                self.files.push((name.clone(), bytes));
                Reply::Transfer(Transfer::Saved(name))
            }
            Request::Import | Request::Export(..) => Reply::Transfer(Transfer::Cancelled),
        })
    }
}

impl Platform for Fake {
    fn now(&self) -> Millis {
        self.world().now
    }

    fn stamp(&self) -> Stamp {
        Stamp { unix_ms: 1_800_000_000_000 + self.now() as i64, utc_offset: 0 }
    }

    fn random(&self) -> u128 {
        let mut world = self.world();
        world.draws += 1;
        world.draws.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835)
    }

    fn languages(&self) -> Vec<String> {
        self.world().languages.clone()
    }

    fn sound(&self, sound: Sound) {
        self.world().sounds.push(sound);
    }

    fn sound_works(&self) -> bool {
        false
    }

    fn settings_place(&self) -> String {
        "settings".to_owned()
    }

    fn read_settings(&self) -> Result<Option<String>, Problem> {
        Ok(self.world().settings.clone())
    }

    fn request(&self, request: Request) {
        self.world().requests.push_back(request);
    }

    fn reply(&self) -> Option<Reply> {
        let mut world = self.world();
        while !world.store_is_slow {
            let request = world.requests.pop_front()?;
            if let Some(reply) = world.answer(request) {
                return Some(reply);
            }
        }
        None
    }
}
