//! Whether a player plays gently.

use crate::{Change, Id, People};

const KEY: &str = "gentle";
/// The offer is a fact of its own, so that making it overrules no choice from another device.
const OFFERED: &str = "gentle offered";

impl People {
    /// Whether this person has switched Gentle on.
    pub fn plays_gently(&self, player: Id) -> bool {
        self.latest_fact(player, KEY).is_some_and(|fact| fact.value == "yes")
    }

    /// The change that notes an offer of Gentle; `None` if this person has had one, or has used the switch.
    pub fn note_offer_of_gentle(&self, player: Id, now_ms: i64) -> Option<Change> {
        let is_new = [KEY, OFFERED].iter().all(|key| self.latest_fact(player, key).is_none());
        is_new.then(|| self.state(player, OFFERED.into(), "yes".into(), now_ms))
    }

    /// The change that switches Gentle on or off for this person.
    pub fn keep_gentle(&self, player: Id, is_on: bool, now_ms: i64) -> Change {
        self.state(player, KEY.into(), if is_on { "yes" } else { "no" }.into(), now_ms)
    }
}
