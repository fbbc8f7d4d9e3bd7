//! Whether a person pairs a photo with its name, or with the same photo.

use crate::model::fact::YES;
use crate::{Change, Id, People};

const KEY: &str = "photo with name";

impl People {
    /// Whether Pairs shows this person a named photo on one card, and its name on the other.
    pub fn pairs_photo_with_name(&self, player: Id) -> bool {
        self.latest_fact(player, KEY).is_some_and(|fact| fact.value == YES)
    }

    /// The change that says whether this person [pairs a photo with its name](Self::pairs_photo_with_name).
    pub fn pair_photo_with_name(&self, player: Id, does: bool, now_ms: i64) -> Change {
        self.state(player, KEY.to_owned(), if does { YES } else { "" }.to_owned(), now_ms)
    }
}
