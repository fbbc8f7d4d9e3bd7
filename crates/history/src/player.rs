//! Who played.

use crate::Id;
use serde::{Deserialize, Serialize};

/// The longest name, in Unicode characters.
pub const MAX_NAME_CHARS: usize = 64;

/// A player. The id lasts; the name may change, be shared, or be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// Never changes.
    pub id: Id,
    /// Empty until one is given.
    pub name: String,
    /// When the name was given, in milliseconds since 1970.
    pub named_ms: i64,
}

impl Player {
    /// A player with no name yet.
    pub fn unnamed(id: Id) -> Self {
        Self { id, ..Self::default() }
    }

    /// A typed name as it is kept: trimmed, on one line. `None` if that is empty or too long.
    pub fn tidy_name(typed: &str) -> Option<String> {
        let name = typed.replace(char::is_control, " ").trim().to_owned();
        (1..=MAX_NAME_CHARS).contains(&name.chars().count()).then_some(name)
    }

    /// Takes a new name, which outranks the old one even if the clock was put back.
    pub fn rename(&mut self, name: String, now_ms: i64) {
        self.name = name;
        self.named_ms = now_ms.max(self.named_ms.saturating_add(1));
    }

    /// Whether this name replaces `other`'s. The later one wins, in whatever order they arrive.
    pub fn outranks(&self, other: &Self) -> bool {
        (self.named_ms, &self.name) > (other.named_ms, &other.name)
    }
}
