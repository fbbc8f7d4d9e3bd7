//! Whether a player plays gently.

use crate::{Change, Id, People};

const KEY: &str = "gentle";

impl People {
    /// Whether this person plays gently; `None` if that has been neither offered nor chosen.
    pub fn plays_gently(&self, player: Id) -> Option<bool> {
        self.latest_fact(player, KEY).map(|fact| fact.value == "yes")
    }

    /// The change that switches Gentle on or off for this person.
    pub fn keep_gentle(&self, player: Id, is_on: bool, now_ms: i64) -> Change {
        self.state(player, KEY.into(), if is_on { "yes" } else { "no" }.into(), now_ms)
    }
}
