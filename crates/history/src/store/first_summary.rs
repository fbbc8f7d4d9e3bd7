//! A summary as version 1 of the stores kept it. None of this may change, and a later game adds
//! nothing here.

use crate::model::summary::{Recorded, SlipCounts, Summary};
use crate::{Cause, Ending, Id, Stamp};
use afterglow_rules::{Challenge, Millis, RoundFlags};
use serde::Deserialize;

const ENDINGS: [Ending; 4] = [Ending::Abandoned, Ending::Lost, Ending::Won, Ending::Finished];
const SLIPS: [&str; 10] = [
    "swapped",
    "skipped",
    "miss",
    "wrong-square",
    "too-slow",
    "several",
    "left-out",
    "wrong-cell",
    "wrong-object",
    "extra",
];

/// A summary as version 1 of the stores kept it: a JSON array, in this order.
#[derive(Deserialize)]
struct ArraySummary {
    id: Id,
    player: Id,
    started_ms: i64,
    utc_offset_s: i32,
    code_bits: u64,
    practice: bool,
    ending: usize,
    score: u32,
    duration_ms: Millis,
    pauses: u32,
    marks: Option<u16>,
    slips: [u8; SLIPS.len()],
}

/// Reads a summary that version 1 of a store wrote.
pub(crate) fn read_summary(text: &str) -> Result<Summary, Cause> {
    let stored: ArraySummary = serde_json::from_str(text).map_err(|_| Cause::Damaged)?;
    let played = Challenge::from_short_code_bits(stored.code_bits).ok_or(Cause::Newer)?;
    let mut slips = SlipCounts::default();
    for (name, count) in SLIPS.into_iter().zip(stored.slips) {
        if count > 0 {
            slips.add(played.setup.kind(), name, count.into()).ok_or(Cause::Damaged)?;
        }
    }
    Ok(Summary {
        id: stored.id,
        player: stored.player,
        started: Stamp { unix_ms: stored.started_ms, utc_offset: stored.utc_offset_s },
        played,
        practice: stored.practice,
        is_gentle: false,
        ending: *ENDINGS.get(stored.ending).ok_or(Cause::Damaged)?,
        has_shown: true,
        score: stored.score,
        duration: stored.duration_ms,
        challenge: None,
        recorded: Recorded { player: stored.player, practice: stored.practice },
        given: None,
        pauses: stored.pauses,
        counted_pauses: stored.pauses,
        round_flags: stored.marks.map(|bits| RoundFlags(bits.into())),
        dealt: None,
        slips,
    })
}
