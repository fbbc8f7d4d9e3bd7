//! Spans that were already worked out.

use crate::Summary;
use afterglow_rules::{Kind, Span};
use std::collections::HashMap;

/// Spans by the game and the round flags that they follow from. A span is slow to work out, and
/// among many players the same tries come again and again.
#[derive(Default)]
pub struct KnownSpans(HashMap<(&'static Kind, u64), Option<Span>>);

impl KnownSpans {
    /// The game's [`Summary::span`], which is worked out only the first time.
    pub(super) fn of(&mut self, game: &Summary) -> Option<Span> {
        *self.0.entry((game.kind(), game.round_flags?.0)).or_insert_with(|| game.span())
    }
}
