//! A summary as stores keep it: a JSON object, apart from the working type so that that can change.

use super::first_summary;
use crate::model::cards::PairId;
use crate::model::summary::{Dealt, Recorded, SlipCounts, Summary};
use crate::{Cause, Ending, Given, Id, Stamp};
use afterglow_rules::{Challenge, Millis, RoundFlags, Seed, Setup, games};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The fields of a stored summary. What is usual is left out, since a hundred thousand of these may
/// be read at once.
#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    id: Id,
    player: Id,
    started_ms: i64,
    utc_offset_s: i32,
    game: &'a str,
    rules: u32,
    /// The settings that are not at their default.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    settings: BTreeMap<String, String>,
    seed: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    practice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<Given>,
    ending: &'a str,
    #[serde(default, skip_serializing_if = "is_default")]
    showed_nothing: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    gentle: bool,
    score: u32,
    duration_ms: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    pauses: u32,
    /// Written only for a game that was paused. Earlier releases did not write it.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted_pauses: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<u64>,
    /// The id of the deck that own cards came from, and the ids of their pairs.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt: Option<(Id, Vec<PairId>)>,
    /// The count of each kind of slip that occurred.
    #[serde(borrow, default, skip_serializing_if = "BTreeMap::is_empty")]
    slips: BTreeMap<&'a str, u16>,
}

impl Summary {
    /// This summary as the text that stores keep.
    pub fn encode(&self) -> String {
        let changed =
            self.played.setup.values().filter(|(setting, value)| *value != setting.default);
        let stored = Stored {
            id: self.id,
            player: self.recorded.player,
            started_ms: self.started.unix_ms,
            utc_offset_s: self.started.utc_offset,
            game: self.kind().name,
            rules: self.kind().version.into(),
            settings: changed.map(|(it, value)| (it.key.to_owned(), value.to_string())).collect(),
            seed: self.played.seed.bits(),
            practice: self.recorded.practice,
            challenge: self.challenge.map(Challenge::code),
            given: self.given,
            ending: self.ending.name(),
            showed_nothing: !self.has_shown,
            gentle: self.is_gentle,
            score: self.score,
            duration_ms: self.duration,
            pauses: self.pauses,
            counted_pauses: (self.pauses > 0).then_some(self.counted_pauses),
            marks: self.round_flags.map(|flags| flags.0),
            dealt: self.dealt.map(|dealt| (dealt.deck, dealt.pairs().to_vec())),
            slips: self.slips().filter(|&(_, count)| count > 0).collect(),
        };
        serde_json::to_string(&stored).expect("a summary holds only plain values")
    }

    /// Reads a stored summary for the ledger. `Ok(None)` if it has to be worked out
    /// [from the body](Self::from_body): it is damaged, or an earlier release wrote it without
    /// saying which of its many pauses count.
    pub fn read_stored(id: Id, text: &str) -> Result<Option<Self>, Cause> {
        match Self::decode(text) {
            Ok(summary) if summary.id == id => {
                Ok((summary.is_comparable() || text.contains("counted_pauses")).then_some(summary))
            }
            Err(Cause::Newer) => Err(Cause::Newer),
            _ => Ok(None),
        }
    }

    /// Reads what this release or an earlier one encoded.
    pub fn decode(text: &str) -> Result<Self, Cause> {
        if text.starts_with('[') {
            return first_summary::read_summary(text);
        }
        let stored: Stored = serde_json::from_str(text).map_err(|_| Cause::Damaged)?;
        // It is well formed, so a name that is unknown here is a later release's.
        stored.summary().ok_or(Cause::Newer)
    }
}

impl Stored<'_> {
    fn summary(&self) -> Option<Summary> {
        let kind = games::find(self.game, self.rules)?;
        let mut setup = Setup::new(kind);
        for (key, text) in &self.settings {
            setup = setup.with(key, kind.setting(key)?.parse(text).ok()?).ok()?;
        }
        let mut slips = SlipCounts::default();
        for (name, &count) in &self.slips {
            slips.add(kind, name, count)?;
        }
        Some(Summary {
            id: self.id,
            player: self.player,
            started: Stamp { unix_ms: self.started_ms, utc_offset: self.utc_offset_s },
            played: Challenge { setup, seed: Seed::from_bits(self.seed) },
            practice: self.practice,
            challenge: self.challenge.as_ref().and_then(|code| Challenge::from_code(code).ok()),
            recorded: Recorded { player: self.player, practice: self.practice },
            given: self.given,
            ending: Ending::from_name(self.ending)?,
            has_shown: !self.showed_nothing,
            is_gentle: self.gentle,
            score: self.score,
            duration: self.duration_ms,
            pauses: self.pauses,
            counted_pauses: self.counted_pauses.unwrap_or(self.pauses),
            round_flags: self.marks.map(RoundFlags),
            dealt: self.dealt.as_ref().and_then(|(deck, pairs)| Dealt::new(*deck, pairs)),
            slips,
        })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
