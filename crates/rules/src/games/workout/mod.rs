//! The workout: three games at the player's own level, which nobody loses. Each part is a [`Kind`]
//! on the board of another game.

mod levels;
mod settings;

pub use crate::staircase::figure;
pub use levels::{Played, is_at_top, items_at, setup_after};

use super::lights::{self, LIGHTS};
use super::pairs::{self, PAIRS};
use super::shapes::{self, SHAPES};
use super::simon::{self, Course, Round, SIMON, SimonSetup};
use super::whats_new::{self, WHATS_NEW};
use crate::deal::Dealer;
use crate::staircase::Staircase;
use crate::{Better, DealStream, EndingTimes, Kind, Outcome, RoundFlags, Scoring, Seed};

/// One part of the workout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkoutPart {
    /// The kind that this part's games are stored as.
    pub kind: &'static Kind,
    /// The game whose board and pace this part has.
    pub game: &'static Kind,
    /// The part's place in a workout, from 0.
    pub place: usize,
    /// How many rounds this part has at least; 0 if they are not counted off.
    pub rounds: usize,
}

/// The place of the part that ends a workout.
pub const LAST_PLACE: usize = 2;

/// The workout's parts: the two that are played every day, and then those that take turns at the
/// last place.
pub static PARTS: [WorkoutPart; 5] = [
    WorkoutPart { kind: &SIMON_PART, game: &SIMON, place: 0, rounds: settings::SIMON_ROUNDS },
    WorkoutPart { kind: &SHAPES_PART, game: &SHAPES, place: 1, rounds: settings::SHAPES_ROUNDS },
    WorkoutPart { kind: &PAIRS_PART, game: &PAIRS, place: LAST_PLACE, rounds: 0 },
    WorkoutPart { kind: &WHATS_NEW_PART, game: &WHATS_NEW, place: LAST_PLACE, rounds: 0 },
    WorkoutPart { kind: &LIGHTS_PART, game: &LIGHTS, place: LAST_PLACE, rounds: lights::ROUNDS },
];

const SIMON_STREAM: DealStream = DealStream { number: 7, board: 0 };
const SHAPES_STREAM: DealStream = DealStream { number: 8, board: 0 };
const PAIRS_STREAM: u8 = 9;
const WHATS_NEW_STREAM: DealStream = DealStream { number: 14, board: 0 };
const LIGHTS_STREAM: DealStream = DealStream { number: 15, board: 0 };

const SCORING: Scoring = Scoring {
    better: Better::Higher,
    in_tenths: false,
    worth_of_a_step: 1.0,
    counts_when_left: false,
    keeps_best: true,
    most_pauses: None,
    step_name: "level",
    attempts: |_, _| Vec::new(),
    span: None,
};

/// The workout's first part, on Simon's squares.
pub static SIMON_PART: Kind = Kind {
    name: "workout-simon",
    number: 6,
    settings: &settings::SIMON,
    in_effect: |chosen| chosen,
    to_short_code: |_| None,
    from_short_code: |_| None,
    deal_stream: |_| SIMON_STREAM,
    scoring: Scoring {
        attempts: |chosen, achieved| {
            settings::simon(chosen).0.attempts(achieved.round_flags.unwrap_or(RoundFlags(0)))
        },
        ..SCORING
    },
    ending: EndingTimes { shown: 1500, fade: 0 },
    together: None,
    new_game: |chosen, seed| {
        let (staircase, speed) = settings::simon(chosen);
        let setup = SimonSetup { speed, ..SimonSetup::default() };
        Box::new(simon::State::new(setup, Box::new(Flashes { seed, staircase })))
    },
    ..SIMON
};

/// The workout's second part, on Shapes' grid.
pub static SHAPES_PART: Kind = Kind {
    name: "workout-shapes",
    number: 7,
    settings: &settings::SHAPES,
    in_effect: settings::shapes_in_effect,
    to_short_code: |_| None,
    from_short_code: |_| None,
    deal_stream: |_| SHAPES_STREAM,
    scoring: Scoring {
        attempts: |chosen, achieved| {
            settings::shapes(chosen).0.attempts(achieved.round_flags.unwrap_or(RoundFlags(0)))
        },
        ..SCORING
    },
    ending: EndingTimes { shown: 2000, fade: 0 },
    together: None,
    new_game: |chosen, seed| {
        let (staircase, viewing) = settings::shapes(chosen);
        Box::new(shapes::State::new(
            seed,
            viewing,
            shapes::Course::Workout(staircase, SHAPES_STREAM),
        ))
    },
    ..SHAPES
};

/// Pairs as the workout's third part. Its score is the size of its board.
pub static PAIRS_PART: Kind = Kind {
    name: "workout-pairs",
    number: 8,
    settings: &settings::PAIRS,
    first_values: &[],
    own_cards: None,
    in_effect: |chosen| chosen,
    to_short_code: |_| None,
    from_short_code: |_| None,
    deal_stream: |chosen| DealStream {
        number: PAIRS_STREAM,
        ..settings::pairs(chosen).deal_stream()
    },
    scoring: SCORING,
    together: None,
    new_game: |chosen, seed| {
        Box::new(pairs::State::of_workout(
            seed,
            settings::pairs(chosen),
            (PAIRS_PART.deal_stream)(chosen),
        ))
    },
    ..PAIRS
};

/// What's new as the workout's third part.
pub static WHATS_NEW_PART: Kind = Kind {
    name: "workout-whats-new",
    number: 13,
    to_short_code: |_| None,
    from_short_code: |_| None,
    deal_stream: |_| WHATS_NEW_STREAM,
    new_game: |_, seed| Box::new(whats_new::State::new(seed, WHATS_NEW_STREAM)),
    ..WHATS_NEW
};

/// Lights as the workout's third part. Its level goes on from the last game of Lights, in a workout or not.
pub static LIGHTS_PART: Kind = Kind {
    name: "workout-lights",
    number: 14,
    to_short_code: |_| None,
    from_short_code: |_| None,
    deal_stream: |_| LIGHTS_STREAM,
    scoring: Scoring { most_pauses: None, ..LIGHTS.scoring },
    new_game: |chosen, seed| Box::new(lights::State::new(chosen, seed, LIGHTS_STREAM)),
    ..LIGHTS
};

/// The part of the workout that this game is, if it is one.
pub fn part_of(kind: &Kind) -> Option<WorkoutPart> {
    PARTS.into_iter().find(|part| part.kind.name == kind.name)
}

/// The game on whose board this one is played: itself, unless it is a part of the workout.
pub fn game_of(kind: &'static Kind) -> &'static Kind {
    part_of(kind).map_or(kind, |part| part.game)
}

/// The part that has this place on the day with this number. Days are counted from any fixed date.
pub fn part_at(place: usize, day: usize) -> WorkoutPart {
    let turn = if place == LAST_PLACE { day % (PARTS.len() - LAST_PLACE) } else { 0 };
    PARTS[place + turn]
}

/// The course of the workout's Simon part.
struct Flashes {
    seed: Seed,
    staircase: Staircase,
}

impl Course for Flashes {
    fn deal(&self, played: &[Round], attempt: u32) -> Vec<u8> {
        let mut dealer = Dealer::new(self.seed, SIMON_STREAM, played.len() as u32, attempt);
        let squares = SimonSetup::default().squares.get();
        (0..self.staircase.level_after(&answers(played))).map(|_| dealer.below(squares)).collect()
    }

    fn outcome(&self, played: &[Round]) -> Option<Outcome> {
        self.staircase.ends_after(&answers(played)).then_some(Outcome::Finished)
    }

    fn score(&self, played: &[Round]) -> u32 {
        self.staircase.highest_right(&answers(played))
    }

    fn keeps_paused_answer(&self) -> bool {
        false
    }

    /// No pause is held against anyone in a workout.
    fn does_starting_over_help(&self) -> bool {
        false
    }

    fn is_workout(&self) -> bool {
        true
    }

    fn round_flags(&self, played: &[Round]) -> Option<RoundFlags> {
        Some(Staircase::round_flags(&answers(played)))
    }
}

fn answers(played: &[Round]) -> Vec<bool> {
    played.iter().map(Round::is_right).collect()
}
