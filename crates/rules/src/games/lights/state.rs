//! Lights in play: a dark grid, its lights, the player's picks and a verdict, eight times over.

use super::setup::{self, Pace, ROUNDS};
use crate::deal::Dealer;
use crate::picking::{self, Action, Picks, TONES};
use crate::staircase::Staircase;
use crate::{
    Answer, Chosen, DealStream, Event, Millis, Outcome, RoundFlags, RoundReport, Rules, Seed,
    Status, Tones,
};

pub const WRONG_CELL: &str = "wrong-cell";
/// How long the grid is dark before its lights come, so that the eye can take its size in.
const DARK: Millis = 900;
/// The time from a right answer to the next round.
const VERDICT: Millis = 800;
/// How long the pattern shows after a slip: at the normal pace, and at a slower one.
const SLIP_SHOWN: Millis = 2000;
const SLIP_SHOWN_SLOWLY: Millis = 4000;

/// One pattern, and the picks that answer it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// How many rows and columns the grid has.
    pub side: usize,
    /// The cells that were lit, and those that were picked.
    pub picks: Picks,
}

/// A game of Lights.
pub struct State {
    pub(super) pace: Pace,
    pub(super) phase: Phase,
    /// The rounds that have been judged.
    pub(super) played: Vec<Round>,
    /// The round being shown or answered, or the one just judged.
    pub(super) round: Round,
    staircase: Staircase,
    seed: Seed,
    stream: DealStream,
    /// How often this round has been dealt before.
    attempt: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Ready,
    Dark { until: Millis },
    Lit { until: Option<Millis> },
    Answer,
    Verdict { until: Millis },
    Over,
}

impl Round {
    /// The round's level, which is its number of lights.
    pub fn level(&self) -> usize {
        self.picks.due.len()
    }
}

impl State {
    /// A game on Ready, with Lights' settings, that is dealt from this stream.
    pub fn new(chosen: Chosen, seed: Seed, stream: DealStream) -> Self {
        let mut state = Self {
            pace: Pace::read(chosen),
            phase: Phase::Ready,
            played: Vec::new(),
            round: Round::default(),
            staircase: setup::staircase(chosen),
            seed,
            stream,
            attempt: 0,
        };
        state.deal(0);
        state
    }

    fn rights(&self) -> Vec<bool> {
        self.played.iter().map(|round| round.picks.is_right()).collect()
    }

    fn deal(&mut self, attempt: u32) {
        let level = self.staircase.level_after(&self.rights());
        let side = setup::side_at(level);
        let mut dealer = Dealer::new(self.seed, self.stream, self.played.len() as u32, attempt);
        self.round =
            Round { side, picks: Picks::of(dealer.pick(level, (0..side * side).collect())) };
        self.attempt = attempt;
    }

    fn begin_round(&mut self, now: Millis, attempt: u32) {
        self.deal(attempt);
        self.phase = Phase::Dark { until: now + DARK };
    }

    fn begin_turn(&mut self, now: Millis) {
        self.round.picks.begin_turn(now);
        self.phase = Phase::Answer;
    }

    fn judge(&mut self, now: Millis, events: &mut Vec<Event>) {
        let right = self.round.picks.is_right();
        self.played.push(self.round.clone());
        events.push(Event::Judged { right });
        let shown = match self.pace {
            _ if right => VERDICT,
            Pace::Normal => SLIP_SHOWN,
            Pace::Slow | Pace::Untimed => SLIP_SHOWN_SLOWLY,
        };
        self.phase = Phase::Verdict { until: now + shown };
        if self.played.len() == ROUNDS {
            self.phase = Phase::Over;
            events.push(Event::Ended(Outcome::Finished));
        }
    }
}

impl Rules for State {
    fn status(&self) -> Status {
        match self.phase {
            Phase::Ready => Status::Ready,
            Phase::Dark { .. } | Phase::Lit { .. } => Status::Watch,
            Phase::Answer => Status::YourTurn,
            Phase::Verdict { .. } if self.round.picks.is_right() => Status::Correct,
            Phase::Verdict { .. } => Status::Wrong,
            Phase::Over => Status::Over(Outcome::Finished),
        }
    }

    fn score(&self) -> u32 {
        self.staircase.highest_right(&self.rights())
    }

    fn rounds(&self) -> Vec<RoundReport> {
        let report = |round: &Round| {
            round.picks.report(round.level(), picking::text(&round.picks.due), WRONG_CELL)
        };
        self.played.iter().map(report).collect()
    }

    fn answers(&self) -> Vec<Answer> {
        let rounds = self.played.iter().chain((self.phase == Phase::Answer).then_some(&self.round));
        (1..).zip(rounds).flat_map(|(number, it)| it.picks.answers(number, it.level())).collect()
    }

    fn round_flags(&self) -> Option<RoundFlags> {
        Some(Staircase::round_flags(&self.rights()))
    }

    fn is_showing(&self) -> bool {
        matches!(self.phase, Phase::Lit { .. })
    }

    fn start(&mut self, now: Millis) {
        self.begin_round(now, 0);
    }

    fn act(&mut self, now: Millis, action: crate::Action, events: &mut Vec<Event>) {
        match (self.phase, Action::read(action)) {
            (Phase::Lit { .. }, Some(Action::Hide)) => self.begin_turn(now),
            (Phase::Answer, Some(Action::Pick(cell))) if cell < self.round.side.pow(2) => {
                let ends_round = self.round.picks.pick(cell, now);
                if ends_round {
                    self.judge(now, events);
                }
            }
            _ => {}
        }
    }

    fn does_pause_count(&self) -> bool {
        matches!(self.phase, Phase::Lit { .. } | Phase::Answer)
    }

    /// Deals a round that was seen again, so that an interruption costs no level.
    fn resume(&mut self, now: Millis) {
        if self.does_pause_count() {
            self.begin_round(now, self.attempt + 1);
        } else if let Phase::Dark { until } = &mut self.phase {
            *until = now + DARK;
        }
    }

    fn deadline(&self) -> Option<Millis> {
        match self.phase {
            Phase::Lit { until } => until,
            Phase::Dark { until } | Phase::Verdict { until } => Some(until),
            Phase::Ready | Phase::Answer | Phase::Over => None,
        }
    }

    fn expire(&mut self, now: Millis, _: &mut Vec<Event>) {
        match self.phase {
            Phase::Dark { .. } => {
                self.phase = Phase::Lit { until: self.pace.viewing().map(|time| now + time) }
            }
            Phase::Lit { .. } => self.begin_turn(now),
            _ => self.begin_round(now, 0),
        }
    }

    fn next_repaint(&self, now: Millis) -> Option<Millis> {
        self.round.picks.tone_ends(now)
    }

    /// The picks of a round climb the scale, and the last one reaches its top.
    fn tones(&self, now: Millis) -> Tones {
        let Round { picks, .. } = &self.round;
        let (level, left) = (picks.due.len(), picks.due.len() - picks.picked.len());
        picks.sounding(TONES - 1 - left * (TONES - 1) / level.max(TONES - 1), now)
    }
}
