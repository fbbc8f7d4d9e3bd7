//! Where a part starts, given how it went the last time.

use super::settings::{self, LEVEL, SECOND};
use super::{LAST_PLACE, PAIRS_PART, SHAPES_PART, WorkoutPart};
use crate::games::pairs::OFFERED_SIZES;
use crate::games::shapes::TOP_UNTIMED_LEVEL;
use crate::staircase::Staircase;
use crate::{Attempt, Kind, Setup};

/// The largest board that a workout deals. Stored workouts may have larger ones.
const MOST_PAIRS: u8 = 12;

/// A part that was played to its end.
pub struct Played {
    /// The settings that the part was played with.
    pub setup: Setup,
    /// The level of each of the part's rounds, and whether it was right.
    pub attempts: Vec<Attempt>,
    /// How many slips the part had.
    pub slips: usize,
}

/// How many flashes or objects a round of this part has at this level. Shapes' highest levels only
/// shorten the time.
pub fn items_at(kind: &Kind, level: usize) -> usize {
    if kind == &SHAPES_PART { level.min(TOP_UNTIMED_LEVEL) } else { level }
}

/// Whether a round was played at the highest level there is, so that no slip need ever come.
pub fn is_at_top(setup: Setup, attempts: &[Attempt]) -> bool {
    let top = settings::shapes(setup.chosen).0.top;
    setup.kind == &SHAPES_PART && attempts.iter().any(|attempt| attempt.step == top)
}

/// The settings of a part at the default pace, given how the `last` one of its kind went. Lights
/// keeps its default, since its level is [earned](Setup::earned_by) outside workouts too.
pub fn setup_after(part: WorkoutPart, last: Option<Played>) -> Setup {
    let Setup { kind, mut chosen } = Setup::new(part.kind);
    let Some(last) = last else { return Setup { kind, chosen } };
    if kind == &PAIRS_PART {
        let next_deck = (last.setup.chosen.get(SECOND) + 1) % kind.settings[SECOND].values.len();
        let largest = OFFERED_SIZES.partition_point(|&size| size < MOST_PAIRS);
        chosen = chosen.with(LEVEL, next_size(&last).min(largest)).with(SECOND, next_deck);
    } else if part.place < LAST_PLACE {
        let levels = kind.settings[LEVEL].values.len();
        chosen = chosen.with(LEVEL, Staircase::next_start(&last.attempts).min(levels) - 1);
    }
    Setup { kind, chosen }
}

/// The size of the next board of Pairs, as a place among the sizes on offer.
fn next_size(last: &Played) -> usize {
    let (place, pairs) =
        (last.setup.chosen.get(LEVEL), usize::from(settings::pairs(last.setup.chosen).pairs));
    match last.slips {
        0 => place + 2,
        slips if 3 * slips <= pairs => place + 1,
        slips if slips > pairs => place.saturating_sub(1),
        _ => place,
    }
}
