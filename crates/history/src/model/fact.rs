//! What a history knows besides games and names.

use super::player::{credible_date, date_after};
use crate::Id;
use serde::{Deserialize, Serialize};

/// The value of a fact that either holds or doesn't, for as long as it holds.
pub(crate) const YES: &str = "yes";

/// One statement, such as that two players are one person. Every store keeps all kinds of fact alike,
/// so a new kind needs no new version of a store, and an unknown one is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    /// The player whom it is about, and with whom it is deleted; nil if it is about nobody.
    pub about: Id,
    /// What kind of statement it is, such as `listed`. A later fact with the same `about` and `key`
    /// replaces it.
    pub key: String,
    /// What is stated, which is empty if it was taken back.
    pub value: String,
    /// When it was stated, in milliseconds since 1970.
    pub set_ms: i64,
}

impl Fact {
    /// A fact that either holds or was taken back, such as a join.
    pub(crate) fn yes_or_no(about: Id, key: String, holds: bool, set_ms: i64) -> Self {
        Self { about, key, value: if holds { YES } else { "" }.to_owned(), set_ms }
    }

    /// Whether this fact replaces `other`. The later one wins, in whatever order they arrive.
    pub(crate) fn outranks(&self, other: &Self) -> bool {
        (credible_date(self.set_ms), &self.value) > (credible_date(other.set_ms), &other.value)
    }

    /// This fact, dated so that it replaces `earlier`, even if that is dated in the future.
    pub(crate) fn after(self, earlier: Option<&Self>) -> Self {
        let set_ms = earlier.map_or(self.set_ms, |earlier| date_after(earlier.set_ms, self.set_ms));
        Self { set_ms, ..self }
    }
}
