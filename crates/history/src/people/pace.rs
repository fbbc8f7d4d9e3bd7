//! The slower pace that a player keeps for a game.

use crate::{Change, Id, People};
use afterglow_rules::{Kind, Setup, Value};

impl People {
    /// This person's pace for this game, if that is slower than the usual one.
    pub fn eased_pace(&self, player: Id, kind: &'static Kind) -> Option<Value> {
        let pace =
            Setup::new(kind).pace()?.0.parse(&self.latest_fact(player, &key(kind))?.value).ok()?;
        Setup::new(kind).with_pace(pace).is_slower_than(Setup::new(kind)).then_some(pace)
    }

    /// The change that keeps this pace for this person, or with `None` the usual one.
    pub fn keep_pace(&self, player: Id, kind: &Kind, pace: Option<Value>, now_ms: i64) -> Change {
        let value = pace.map(|pace| pace.to_string()).unwrap_or_default();
        self.state(player, key(kind), value, now_ms)
    }
}

fn key(kind: &Kind) -> String {
    format!("pace {}", kind.name)
}
