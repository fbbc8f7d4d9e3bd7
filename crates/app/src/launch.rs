//! What the command line asks for.

use crate::Preferences;
use afterglow_history::Deck;
use afterglow_rules::{Kind, Role, Seed, Setting, Setup};

/// What the command line asks for. It holds for this run, and is never stored.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The seed of the first game that is started.
    pub seed: Option<Seed>,
    /// The settings that flags gave.
    pub flags: Preferences,
    /// The own cards in the file that a flag named.
    pub deck: Option<Deck>,
    /// The name of the player to pick or create.
    pub player: Option<String>,
    /// Whether to quit after one game.
    pub once: bool,
}

impl Launch {
    /// The setting to ask the player for before this game opens, unless a flag has given it.
    pub fn question(&self, kind: &'static Kind) -> Option<&'static Setting> {
        kind.settings.iter().find(|setting| {
            setting.role == Role::Asked && self.flags.get(kind, setting.key).is_none()
        })
    }

    /// This game with the flags' values, for sizing a window before the settings are read.
    pub fn setup(&self, kind: &'static Kind) -> Setup {
        self.flags.applied_to(Setup::new(kind))
    }
}
