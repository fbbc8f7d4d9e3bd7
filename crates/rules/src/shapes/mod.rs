//! Shapes: objects show in a grid, and the player rebuilds it.

mod grid;
mod object;
mod viewing;

pub use grid::{Cell, Difference, Grid};
pub use object::{Object, Shape};
pub use viewing::Viewing;

use crate::deal::{Dealer, Deck};
use crate::game::Rules;
use crate::{Event, Input, Millis, Outcome, Seed, Status};

/// How many objects each level shows.
pub const LEVELS: [usize; 4] = [4, 6, 8, 10];
/// From a right answer to the next level.
const VERDICT: Millis = 1400;

/// One pattern and the grid that answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// From 1.
    pub number: usize,
    /// What was shown.
    pub pattern: Grid,
    /// What the player has built.
    pub answer: Grid,
}

/// A game of Shapes.
#[derive(Clone, Debug, PartialEq)]
pub struct Shapes {
    seed: Seed,
    viewing: Viewing,
    phase: Phase,
    played: Vec<Level>,
    level: Level,
    selected: Option<Object>,
    earlier_answers: Vec<Grid>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Ready,
    View { until: Option<Millis> },
    Answer,
    Verdict { until: Millis },
    Over(Outcome),
}

impl Level {
    /// Whether all ten cells match.
    pub fn is_right(&self) -> bool {
        self.pattern == self.answer
    }

    fn deal(seed: Seed, index: usize) -> Self {
        let pattern =
            Grid::deal(Dealer::new(seed, Deck::Shapes, 0, index as u32, 0), LEVELS[index]);
        Self { number: index + 1, pattern, answer: Grid::default() }
    }
}

impl Shapes {
    pub(crate) fn new(seed: Seed, viewing: Viewing) -> Self {
        Self {
            seed,
            viewing,
            phase: Phase::Ready,
            played: Vec::new(),
            level: Level::deal(seed, 0),
            selected: None,
            earlier_answers: Vec::new(),
        }
    }

    /// How long each pattern shows.
    pub fn viewing(&self) -> Viewing {
        self.viewing
    }

    /// The levels that have been judged.
    pub fn played(&self) -> &[Level] {
        &self.played
    }

    /// The level being shown or answered, or the one just judged.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The object chosen in the bar.
    pub fn selected(&self) -> Option<Object> {
        self.selected
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier_answers.is_empty()
    }

    fn show_next_level(&mut self, now: Millis) {
        self.level = Level::deal(self.seed, self.played.len());
        self.selected = None;
        self.earlier_answers.clear();
        let until = self.viewing.seconds().map(|seconds| now + Millis::from(seconds) * 1000);
        self.phase = Phase::View { until };
    }

    fn edit(&mut self, input: Input, events: &mut Vec<Event>) {
        let before = self.level.answer;
        let grid = &mut self.level.answer;
        match (input, self.selected) {
            (Input::Select(object), _) => self.selected = Some(object),
            (Input::Place(_) | Input::Drop(_), None) => events.push(Event::NothingSelected),
            (Input::Place(cell), selected) if grid.get(cell) == selected => grid.set(cell, None),
            (Input::Place(cell) | Input::Drop(cell), selected) => grid.set(cell, selected),
            (Input::Move(from, to), _) if grid.get(from).is_some() => {
                grid.set(from, None);
                grid.set(to, before.get(from));
            }
            (Input::Remove(cell), _) => grid.set(cell, None),
            (Input::Undo, _) => *grid = self.earlier_answers.pop().unwrap_or(before),
            _ => {}
        }
        if *grid != before {
            events.push(Event::Placed);
            if input != Input::Undo {
                self.earlier_answers.push(before);
            }
        }
    }

    fn judge(&mut self, now: Millis, events: &mut Vec<Event>) {
        let right = self.level.is_right();
        self.played.push(self.level);
        events.push(Event::Judged { right });
        if right && self.played.len() < LEVELS.len() {
            self.phase = Phase::Verdict { until: now + VERDICT };
        } else {
            let outcome = if right { Outcome::Won } else { Outcome::Lost };
            self.phase = Phase::Over(outcome);
            events.push(Event::Ended(outcome));
        }
    }
}

impl Rules for Shapes {
    fn status(&self) -> Status {
        match self.phase {
            Phase::Ready => Status::Ready,
            Phase::View { .. } => Status::Watch,
            Phase::Answer => Status::YourTurn,
            Phase::Verdict { .. } => Status::Correct,
            Phase::Over(outcome) => Status::Over(outcome),
        }
    }

    fn score(&self) -> u32 {
        self.played.iter().filter(|level| level.is_right()).count() as u32
    }

    fn input(&mut self, now: Millis, input: Input, events: &mut Vec<Event>) {
        match (self.phase, input) {
            (Phase::Ready, Input::Start) => self.show_next_level(now),
            (Phase::View { .. }, Input::Hide) => self.phase = Phase::Answer,
            (Phase::Answer, Input::Check) => self.judge(now, events),
            (Phase::Answer, _) => self.edit(input, events),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        match self.phase {
            Phase::View { until } => until,
            Phase::Verdict { until } => Some(until),
            Phase::Ready | Phase::Answer | Phase::Over(_) => None,
        }
    }

    fn expire(&mut self, now: Millis, _: &mut Vec<Event>) {
        match self.phase {
            Phase::Verdict { .. } => self.show_next_level(now),
            _ => self.phase = Phase::Answer,
        }
    }
}
