//! A part of the workout.

use super::{Freedom, Terms};
use crate::Setups;
use afterglow_history::Record;
use afterglow_rules::games::workout::{self, LAST_PLACE, WorkoutPart};
use afterglow_rules::{Challenge, Setup};

/// One part of a workout, at the level that the player's earlier ones give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Workout {
    /// Which game this is, and its place in the workout.
    pub part: WorkoutPart,
}

impl Workout {
    /// The part with which the current player's workout begins or goes on now.
    pub fn next(setups: Setups) -> Self {
        Self { part: setups.workouts().next_part(setups.platform.stamp()) }
    }

    /// Whether the workout ends with this part.
    pub fn is_last(self) -> bool {
        self.part.place == LAST_PLACE
    }

    /// The part of a workout that this stored game was, if it was one.
    pub(super) fn of_record(record: &Record) -> Option<Self> {
        Some(Self { part: workout::part_of(record.played.setup.kind())? })
    }
}

impl Terms for Workout {
    fn deal(&self, setups: Setups) -> Challenge {
        let setup = setups.earned(setups.workouts().setup(self.part));
        Challenge { setup: setups.eased(setup), seed: setups.seed() }
    }

    fn freedom(&self, shown: Setup) -> Freedom {
        Freedom::SlowerThan(shown.at_usual_pace())
    }

    fn passes_seed_on(&self) -> bool {
        !self.is_last()
    }
}
