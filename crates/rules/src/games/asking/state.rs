//! A round of Learn, or a Quiz, in play: a queue of questions. It has no clock.

use super::action::{Action, Judgement};
use super::board::{Board, Phase, Step};
use super::setup::AskingSetup;
use crate::deal::Dealer;
use crate::{Answer, Event, Input, Millis, Outcome, RoundFlags, RoundReport, Rules, Seed, Status};
use std::collections::VecDeque;

/// After so many misses in a round, a pair waits for tomorrow.
pub const MOST_MISSES: usize = 3;
/// In a gentle round, the right answer glows once its question has been up for this long.
pub const GLOWS_AFTER: Millis = 8000;
/// How many other questions come before a pair is chosen, and before it is then recalled.
const BEFORE_CHOOSING: usize = 2;
const BEFORE_RECALLING: usize = 3;

/// What a round of Learn says of one pair. Its flags hold two bits for each, with these values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstRecall {
    /// The round was left before the pair came up.
    NotAsked,
    /// The pair was met, and never recalled in this round.
    OnlyMet,
    /// The first recall was a miss.
    Missed,
    /// The first recall was right.
    Right,
}

/// A round of Learn, or a Quiz.
pub struct State {
    setup: AskingSetup,
    /// In a Quiz each pair is asked once, and nothing overrules a judgement.
    is_quiz: bool,
    is_gentle: bool,
    has_started: bool,
    /// The questions to come, of which the first is up.
    queue: VecDeque<(usize, Step)>,
    phase: Phase,
    /// When the question that is up came up.
    asked_at: Millis,
    /// How many questions are behind.
    passed: usize,
    /// The pairs that were met.
    met: Vec<usize>,
    given: Vec<Given>,
}

/// One answer that was judged.
struct Given {
    pair: usize,
    step: Step,
    action: Action,
    judgement: Judgement,
    took: Millis,
}

impl FirstRecall {
    /// What a round's flags say of the pair with this number.
    pub fn of(flags: RoundFlags, pair: usize) -> Self {
        [Self::NotAsked, Self::OnlyMet, Self::Missed, Self::Right]
            [(flags.0 >> (2 * pair) & 0b11) as usize]
    }
}

impl State {
    pub fn of_learn(setup: AskingSetup) -> Self {
        let first_step = |pair| if setup.is_new(pair) { Step::Meet } else { Step::Recall };
        Self::new(setup, false, (0..setup.pairs).map(|pair| (pair, first_step(pair))).collect())
    }

    pub fn of_quiz(seed: Seed, setup: AskingSetup) -> Self {
        let order = Dealer::new(seed, setup.quiz_stream(), 0, 0)
            .pick(setup.pairs, (0..setup.pairs).collect());
        let step = if setup.is_by_choosing { Step::Choose } else { Step::Recall };
        Self::new(setup, true, order.into_iter().map(|pair| (pair, step)).collect())
    }

    pub fn board(&self) -> Option<Board> {
        let &(pair, step) = self.queue.front()?;
        let is_done = matches!(self.phase, Phase::Judged(..)) && self.step_after().is_none();
        let is_begun =
            |pair| self.met.contains(&pair) || self.given.iter().any(|it| it.pair == pair);
        Some(Board {
            setup: self.setup,
            pair,
            step,
            phase: self.phase,
            number: self.passed,
            done: self.setup.pairs - self.queue.len() + usize::from(is_done),
            begun: self.queue.iter().filter(|&&(pair, _)| is_begun(pair)).count()
                - usize::from(is_done),
            is_gentle: self.is_gentle,
            waits_for_tomorrow: self.misses(pair) >= MOST_MISSES,
        })
    }

    fn new(setup: AskingSetup, is_quiz: bool, queue: VecDeque<(usize, Step)>) -> Self {
        Self {
            setup,
            is_quiz,
            is_gentle: false,
            has_started: false,
            queue,
            phase: Phase::Asking,
            asked_at: 0,
            passed: 0,
            met: Vec::new(),
            given: Vec::new(),
        }
    }

    fn misses(&self, pair: usize) -> usize {
        self.given.iter().filter(|it| it.pair == pair && it.judgement != Judgement::Right).count()
    }

    /// What is asked next about the pair that is up, once the player goes on.
    fn step_after(&self) -> Option<Step> {
        let &(pair, step) = self.queue.front()?;
        let is_miss = matches!(self.phase, Phase::Judged(_, Judgement::Wrong | Judgement::Almost));
        match step {
            _ if self.is_quiz || self.misses(pair) >= MOST_MISSES => None,
            _ if is_miss => Some(Step::Choose),
            Step::Meet => Some(Step::Choose),
            Step::Choose => Some(Step::Recall),
            Step::Recall => None,
        }
    }

    fn judge(
        &mut self,
        now: Millis,
        action: Action,
        judgement: Judgement,
        events: &mut Vec<Event>,
    ) {
        let (pair, step) = self.queue[0];
        self.given.push(Given { pair, step, action, judgement, took: now - self.asked_at });
        self.phase = Phase::Judged(action, judgement);
        events.push(Event::Judged { right: judgement == Judgement::Right });
        // The last event is the one that is heard, and a miss in Learn should not sound like failure.
        events.extend((!self.is_quiz && judgement != Judgement::Right).then_some(Event::Turned));
    }

    fn go_on(&mut self, now: Millis, events: &mut Vec<Event>) {
        let next = self.step_after();
        let Some((pair, step)) = self.queue.pop_front() else { return };
        self.met.extend((step == Step::Meet).then_some(pair));
        if let Some(next) = next {
            let between = if next == Step::Choose { BEFORE_CHOOSING } else { BEFORE_RECALLING };
            self.queue.insert(between.min(self.queue.len()), (pair, next));
        }
        (self.phase, self.asked_at) = (Phase::Asking, now);
        self.passed += 1;
        events.extend(self.queue.is_empty().then_some(Event::Ended(Outcome::Finished)));
    }

    /// How this pair's answer that counts went: its only one in a Quiz, and its first recall in Learn.
    fn first_recall(&self, pair: usize) -> FirstRecall {
        let first = self
            .given
            .iter()
            .find(|it| it.pair == pair && (self.is_quiz || it.step == Step::Recall));
        let had_glow = |given: &Given| {
            self.is_gentle && matches!(given.action, Action::Choose(_)) && given.took >= GLOWS_AFTER
        };
        match first {
            Some(given) if given.judgement == Judgement::Right && !had_glow(given) => {
                FirstRecall::Right
            }
            Some(_) => FirstRecall::Missed,
            // Its misses in choosing make it wait for tomorrow, as a missed recall does.
            None if self.misses(pair) >= MOST_MISSES => FirstRecall::Missed,
            None if self.met.contains(&pair) => FirstRecall::OnlyMet,
            None => FirstRecall::NotAsked,
        }
    }
}

impl Rules for State {
    fn status(&self) -> Status {
        match (self.queue.front(), self.phase) {
            _ if !self.has_started => Status::Ready,
            (None, _) => Status::Over(Outcome::Finished),
            (Some((_, Step::Meet)), _) => Status::Watch,
            (_, Phase::Asking | Phase::Shown) => Status::YourTurn,
            (_, Phase::Judged(_, Judgement::Right)) => Status::Correct,
            (_, Phase::Judged(..)) => Status::Wrong,
        }
    }

    fn score(&self) -> u32 {
        (0..self.setup.pairs).filter(|&pair| self.first_recall(pair) == FirstRecall::Right).count()
            as u32
    }

    fn rounds(&self) -> Vec<RoundReport> {
        let report = |given: &Given| RoundReport {
            size: 1,
            shown: (given.pair + 1).to_string(),
            answer: Input::from(given.action).to_string(),
            right: given.judgement == Judgement::Right,
            slips: Vec::from_iter(given.judgement.slip()),
            warm_up: false,
        };
        self.given.iter().map(report).collect()
    }

    fn answers(&self) -> Vec<Answer> {
        let answer = |(round, given): (usize, &Given)| {
            let number = |pair: usize| (pair + 1).to_string();
            let (stream, due, said) = match given.action {
                Action::Choose(chosen) => {
                    ("choose", number(given.pair), chosen.map_or("other".into(), number))
                }
                _ => ("recall", "right".into(), given.judgement.slip().unwrap_or("right").into()),
            };
            Answer {
                round,
                size: 1,
                step: 1,
                stream,
                shown: number(given.pair),
                due,
                given: said,
                right: Some(given.judgement == Judgement::Right),
                since_turn: Some(given.took),
                ..Answer::default()
            }
        };
        (1..).zip(&self.given).map(answer).collect()
    }

    /// For a Quiz, a bit for each pair that was missed. For Learn, each pair's [`FirstRecall`].
    fn round_flags(&self) -> Option<RoundFlags> {
        let bits = |pair: usize| match self.first_recall(pair) {
            first if self.is_quiz => u64::from(first == FirstRecall::Missed) << pair,
            first => (first as u64) << (2 * pair),
        };
        Some(RoundFlags((0..self.setup.pairs).map(bits).sum()))
    }

    fn make_gentle(&mut self) {
        self.is_gentle = !self.is_quiz;
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn start(&mut self, now: Millis) {
        (self.has_started, self.asked_at) = (true, now);
    }

    fn act(&mut self, now: Millis, action: crate::Action, events: &mut Vec<Event>) {
        let up = self.queue.front().copied().filter(|_| self.has_started);
        let Some(((pair, step), action)) = up.zip(Action::of(action)) else { return };
        let rightly = |is_right| if is_right { Judgement::Right } else { Judgement::Wrong };
        match (step, self.phase, action) {
            (Step::Meet, _, Action::Next) | (_, Phase::Judged(..), Action::Next) => {
                self.go_on(now, events)
            }
            (_, Phase::Asking, Action::Choose(chosen))
                if step == Step::Choose || self.is_gentle && step == Step::Recall =>
            {
                self.judge(now, action, rightly(chosen == Some(pair)), events);
            }
            (Step::Recall, Phase::Asking, Action::Typed(judgement)) => {
                self.judge(now, action, judgement, events)
            }
            _ if self.is_quiz => {}
            (Step::Choose, Phase::Asking, Action::Skip) => self.go_on(now, events),
            (Step::Recall, Phase::Asking, Action::Show) => self.phase = Phase::Shown,
            (_, Phase::Shown, Action::Knew | Action::NotYet) => {
                self.judge(now, action, rightly(action == Action::Knew), events);
                self.go_on(now, events);
            }
            (
                _,
                Phase::Judged(Action::Typed(Judgement::Wrong | Judgement::Almost), _),
                Action::Overrule,
            ) => {
                self.given.pop();
                self.judge(now, action, Judgement::Right, events);
                self.go_on(now, events);
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _: Millis, _: &mut Vec<Event>) {}
}
