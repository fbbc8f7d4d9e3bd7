//! Shapes in play: viewing, placing and verdicts.

use super::action::Action;
use super::grid::{Cell, Grid};
use super::object::Object;
use super::setup::Viewing;
use crate::deal::Dealer;
use crate::{Answer, Deck, Event, Millis, Outcome, RoundReport, Rules, Seed, Status};
use std::ops::Range;

pub const DECK: Deck = Deck { number: 3, board: 0 };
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
pub struct State {
    pub viewing: Viewing,
    /// The levels that have been judged.
    pub played: Vec<Level>,
    /// The level being shown or answered, or the one just judged.
    pub level: Level,
    /// The object chosen in the bar.
    pub selected: Option<Object>,
    /// What Undo goes back to, the latest last.
    pub earlier_answers: Vec<Grid>,
    seed: Seed,
    /// The levels to play, as places in [`LEVELS`]: all of them, or one for a turn in a match.
    levels: Range<usize>,
    phase: Phase,
    turn_began: Millis,
    /// For each level that was judged, the time from the start of its turn to Check.
    turn_lengths: Vec<Millis>,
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
        let pattern = Grid::deal(Dealer::new(seed, DECK, index as u32, 0), LEVELS[index]);
        Self { number: index + 1, pattern, answer: Grid::default() }
    }

    fn report(&self) -> RoundReport {
        let differences = self.pattern.differences(&self.answer);
        RoundReport {
            size: self.pattern.count(),
            shown: self.pattern.text(),
            answer: self.answer.text(),
            right: self.is_right(),
            slips: differences.into_iter().map(|difference| difference.name()).collect(),
            warm_up: false,
        }
    }

    /// What one cell held at Check, which came so long after the pattern was hidden.
    fn answer_in(&self, cell: Cell, turn_length: Millis) -> Answer {
        let content = |grid: Grid| match grid.get(cell) {
            Some(object) => object.digit().to_string(),
            None => "empty".to_owned(),
        };
        Answer {
            round: self.number,
            size: self.pattern.count(),
            step: usize::from(cell.index()) + 1,
            due: content(self.pattern),
            given: content(self.answer),
            right: Some(self.pattern.get(cell) == self.answer.get(cell)),
            since_turn: Some(turn_length),
            ..Answer::default()
        }
    }
}

impl State {
    pub fn new(seed: Seed, viewing: Viewing, levels: Range<usize>) -> Self {
        Self {
            seed,
            viewing,
            phase: Phase::Ready,
            played: Vec::new(),
            level: Level::deal(seed, levels.start),
            levels,
            selected: None,
            earlier_answers: Vec::new(),
            turn_began: 0,
            turn_lengths: Vec::new(),
        }
    }

    fn show_next_level(&mut self, now: Millis) {
        self.level = Level::deal(self.seed, self.levels.start + self.played.len());
        self.selected = None;
        self.earlier_answers.clear();
        let until = self.viewing.seconds().map(|seconds| now + Millis::from(seconds) * 1000);
        self.phase = Phase::View { until };
    }

    fn begin_turn(&mut self, now: Millis) {
        self.phase = Phase::Answer;
        self.turn_began = now;
    }

    fn edit(&mut self, action: Action, events: &mut Vec<Event>) {
        let before = self.level.answer;
        let grid = &mut self.level.answer;
        match (action, self.selected) {
            (Action::Select(object), _) => self.selected = Some(object),
            (Action::Place(_) | Action::Drop(_), None) => events.push(Event::NeedsHint),
            (Action::Place(cell), selected) if grid.get(cell) == selected => grid.set(cell, None),
            (Action::Place(cell) | Action::Drop(cell), selected) => grid.set(cell, selected),
            (Action::Move(from, to), _) if grid.get(from).is_some() => {
                grid.set(from, None);
                grid.set(to, before.get(from));
            }
            (Action::Remove(cell), _) => grid.set(cell, None),
            (Action::Undo, _) => *grid = self.earlier_answers.pop().unwrap_or(before),
            _ => {}
        }
        if *grid != before {
            events.push(Event::Changed);
            if action != Action::Undo {
                self.earlier_answers.push(before);
            }
        }
    }

    fn judge(&mut self, now: Millis, events: &mut Vec<Event>) {
        let right = self.level.is_right();
        self.played.push(self.level);
        self.turn_lengths.push(now - self.turn_began);
        events.push(Event::Judged { right });
        if right && self.played.len() < self.levels.len() {
            self.phase = Phase::Verdict { until: now + VERDICT };
        } else {
            let outcome = if right { Outcome::Won } else { Outcome::Lost };
            self.phase = Phase::Over(outcome);
            events.push(Event::Ended(outcome));
        }
    }
}

impl Rules for State {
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
        let highest = self.played.iter().rfind(|level| level.is_right());
        highest.map_or(0, |level| level.number as u32)
    }

    fn rounds(&self) -> Vec<RoundReport> {
        self.played.iter().map(Level::report).collect()
    }

    fn answers(&self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for (level, &turn_length) in self.played.iter().zip(&self.turn_lengths) {
            answers.extend(Cell::all().map(|cell| level.answer_in(cell, turn_length)));
        }
        answers
    }

    fn start(&mut self, now: Millis) {
        self.show_next_level(now);
    }

    fn act(&mut self, now: Millis, action: crate::Action, events: &mut Vec<Event>) {
        let Some(action) = Action::read(action) else { return };
        match (self.phase, action) {
            (Phase::View { .. }, Action::Hide) => self.begin_turn(now),
            (Phase::Answer, Action::Check) => self.judge(now, events),
            (Phase::Answer, _) => self.edit(action, events),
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
            _ => self.begin_turn(now),
        }
    }
}
