//! Simon: a row of squares flashes a sequence, and the player repeats it.

mod course;
mod round;
mod setup;

pub use round::{Round, Slip, Step};
pub use setup::{SimonSetup, Speed, Squares, Variant};

use crate::game::Rules;
use crate::{Event, Input, Millis, Outcome, Seed, Status};
use course::Course;

/// From Start, or from the last release, to the first flash.
const LEAD_IN: Millis = 900;
/// The part of the lead-in in which the verdict stands, so that Watch comes before the flash.
const VERDICT: Millis = 600;
const SHORTEST_LIGHT: Millis = 120;
const TOY_TIME_LIMIT: Millis = 3000;

/// A game on Simon's board.
#[derive(Clone, Debug, PartialEq)]
pub struct Simon {
    course: Course,
    phase: Phase,
    played: Vec<Round>,
    round: Round,
    attempt: u32,
    held: [bool; 6],
    glows_until: [Millis; 6],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Ready,
    Dark { next: usize, until: Millis },
    Lit { step: usize, until: Millis },
    Answer { until: Option<Millis> },
    AwaitRelease(Step),
    Verdict { until: Millis },
    Over(Outcome),
}

impl Simon {
    pub(crate) fn new(seed: Seed, setup: SimonSetup) -> Self {
        Self::on(Course { seed, setup, is_check: false })
    }

    pub(crate) fn check(seed: Seed) -> Self {
        let setup =
            SimonSetup { squares: Squares::MAX, variant: Variant::Standard, speed: Speed::Normal };
        Self::on(Course { seed, setup, is_check: true })
    }

    /// The row, rules and speed in use.
    pub fn setup(&self) -> SimonSetup {
        self.course.setup
    }

    /// The rounds that have been judged.
    pub fn played(&self) -> &[Round] {
        &self.played
    }

    /// The round being shown or answered, or the one just judged.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// During playback, how many flashes have begun; afterwards, how many presses were given.
    pub fn progress(&self) -> usize {
        match self.phase {
            Phase::Dark { next, .. } => next,
            Phase::Lit { step, .. } => step + 1,
            _ => self.round.answer.len(),
        }
    }

    /// The square that the sequence is lighting now.
    pub fn flashing(&self) -> Option<u8> {
        match self.phase {
            Phase::Lit { step, .. } => Some(self.round.shown[step]),
            _ => None,
        }
    }

    pub(crate) fn lit(&self, now: Millis) -> [bool; 6] {
        std::array::from_fn(|square| {
            self.held[square]
                || now < self.glows_until[square]
                || self.flashing() == Some(square as u8)
        })
    }

    fn on(course: Course) -> Self {
        Self {
            course,
            phase: Phase::Ready,
            played: Vec::new(),
            round: course.deal(&[], 0),
            attempt: 0,
            held: [false; 6],
            glows_until: [0; 6],
        }
    }

    fn begin_playback(&mut self, attempt: u32, first_flash: Millis) {
        self.attempt = attempt;
        self.round = self.course.deal(&self.played, attempt);
        self.phase = Phase::Dark { next: 0, until: first_flash };
        self.darken();
    }

    fn darken(&mut self) {
        self.held = [false; 6];
        self.glows_until = [0; 6];
    }

    fn await_press(&mut self, now: Millis) {
        let until = self.setup().has_toy_tempo().then_some(now + TOY_TIME_LIMIT);
        self.phase = Phase::Answer { until };
    }

    fn press(&mut self, now: Millis, step: Step, events: &mut Vec<Event>) {
        let answering = matches!(self.phase, Phase::Answer { .. });
        if !answering && self.phase != Phase::Ready {
            return;
        }
        if let Step::Square(square) = step {
            if square >= self.setup().squares.get() {
                return;
            }
            self.held[usize::from(square)] = true;
            self.glows_until[usize::from(square)] = now + SHORTEST_LIGHT;
        }
        if answering {
            self.round.answer.push(step);
            if self.course.is_answered(&self.round) {
                self.phase = Phase::AwaitRelease(step);
                self.judge(events);
            } else {
                self.await_press(now);
            }
        }
    }

    fn release(&mut self, now: Millis, step: Step) {
        if let Step::Square(square @ ..6) = step {
            self.held[usize::from(square)] = false;
        }
        if self.phase == Phase::AwaitRelease(step) {
            self.phase = Phase::Verdict { until: now + VERDICT };
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        self.played.push(self.round.clone());
        events.push(Event::Judged { right: self.round.is_right() });
        if let Some(outcome) = self.course.outcome(&self.played) {
            self.phase = Phase::Over(outcome);
            events.push(Event::Ended(outcome));
        }
    }

    /// A sequence of which anything was seen is dealt afresh, so that pausing earns no second look.
    fn resume(&mut self, now: Millis) {
        match self.phase {
            Phase::Dark { next: 0, .. } => self.begin_playback(self.attempt, now + LEAD_IN),
            Phase::Answer { .. } if !self.course.is_check => self.await_press(now),
            Phase::Dark { .. } | Phase::Lit { .. } | Phase::Answer { .. } => {
                self.begin_playback(self.attempt + 1, now + LEAD_IN);
            }
            Phase::AwaitRelease(_) | Phase::Verdict { .. } => self.begin_playback(0, now + LEAD_IN),
            Phase::Ready | Phase::Over(_) => {}
        }
    }
}

impl Rules for Simon {
    fn status(&self) -> Status {
        match self.phase {
            Phase::Ready => Status::Ready,
            Phase::Dark { .. } | Phase::Lit { .. } => Status::Watch,
            Phase::Answer { .. } => Status::YourTurn,
            Phase::AwaitRelease(_) | Phase::Verdict { .. } if self.round.is_right() => {
                Status::Correct
            }
            Phase::AwaitRelease(_) | Phase::Verdict { .. } => Status::Wrong,
            Phase::Over(outcome) => Status::Over(outcome),
        }
    }

    fn score(&self) -> u32 {
        self.course.score(&self.played)
    }

    fn input(&mut self, now: Millis, input: Input, events: &mut Vec<Event>) {
        match input {
            Input::Start if self.phase == Phase::Ready => self.begin_playback(0, now + LEAD_IN),
            Input::Press(step) => self.press(now, step, events),
            Input::Release(step) => self.release(now, step),
            Input::Pause => self.darken(),
            Input::Resume => self.resume(now),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        match self.phase {
            Phase::Dark { until, .. } | Phase::Lit { until, .. } | Phase::Verdict { until } => {
                Some(until)
            }
            Phase::Answer { until } => until,
            Phase::Ready | Phase::AwaitRelease(_) | Phase::Over(_) => None,
        }
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        let length = self.round.shown.len();
        let (lit, dark) = self.setup().tempo(length);
        match self.phase {
            Phase::Dark { next, .. } => {
                self.phase = Phase::Lit { step: next, until: now + lit };
                events.push(Event::Flash(self.round.shown[next]));
            }
            Phase::Lit { step, .. } if step + 1 == length => self.await_press(now),
            Phase::Lit { step, .. } => {
                self.phase = Phase::Dark { next: step + 1, until: now + dark }
            }
            Phase::Verdict { .. } => self.begin_playback(0, now + LEAD_IN - VERDICT),
            Phase::Answer { .. } => self.judge(events),
            Phase::Ready | Phase::AwaitRelease(_) | Phase::Over(_) => {}
        }
    }

    fn next_repaint(&self, now: Millis) -> Option<Millis> {
        self.glows_until.into_iter().filter(|&until| until > now).min()
    }
}
