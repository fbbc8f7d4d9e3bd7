//! What drives every game, and the clock that pauses and stalls hold back.

use crate::Millis;
use crate::answer::Answer;
use crate::challenge::Challenge;
use crate::input::Input;
use crate::rules::{RoundReport, Rules, Tones};
use crate::score::RoundFlags;
use crate::status::{Event, Outcome, Status};
use crate::together::Match;
use crate::view::View;
use std::any::Any;

/// A wake-up that is late by more than this shifts the schedule. A smaller delay leaves the
/// deadlines where they were.
const STALL_SHIFTS: Millis = 50;
/// A wake-up that is late by more than this pauses the game.
const STALL_PAUSES: Millis = 1000;
/// While time matters the game asks to be woken this often, so that it can tell how long a stall
/// was, and so that a countdown moves.
const HEARTBEAT: Millis = 100;

/// One game from Ready to its end. Live play, tests and replay all drive this.
pub struct Game {
    rules: Box<dyn Rules>,
    /// The latest time given from outside.
    now: Millis,
    /// The time on the board's clock, which pauses and stalls hold back.
    clock: Millis,
    /// What pauses and stalls have taken: the board's time is the outside time less this.
    held_back: Millis,
    paused: bool,
    is_gentle: bool,
    counted_pauses: u32,
    has_shown: bool,
}

impl Game {
    /// A game of this challenge that waits for Start.
    pub fn new(challenge: Challenge) -> Self {
        let setup = challenge.setup;
        Self::of((setup.kind.new_game)(setup.chosen, challenge.seed))
    }

    /// A game that drives this match.
    pub fn of_match(together: Match) -> Self {
        Self::of(Box::new(together))
    }

    /// The match, if this is one.
    pub fn together(&self) -> Option<&Match> {
        let rules: &dyn Any = &*self.rules;
        rules.downcast_ref()
    }

    /// Lets time pass until `now`. How often this is called changes nothing, and time never runs
    /// backwards.
    pub fn advance(&mut self, now: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        self.now = self.now.max(now);
        if !self.paused {
            self.clock = self.clock.max(self.now.saturating_sub(self.held_back));
            while let Some(deadline) = self.rules.deadline().filter(|&due| due <= self.clock) {
                self.rules.expire(deadline, &mut events);
                self.note_showing();
            }
        }
        events
    }

    /// Lets time pass until `at`, then takes the input.
    pub fn apply(&mut self, at: Millis, input: Input) -> Vec<Event> {
        let mut events = self.advance(at);
        if self.paused {
            if input == Input::Resume || input == self.input_to_resume() {
                self.paused = false;
                self.counted_pauses += u32::from(self.rules.does_pause_count());
                self.held_back = self.now - self.clock;
                if input == Input::Resume {
                    self.rules.resume(self.clock);
                }
            }
            return events;
        }
        match input {
            Input::Start if self.status() == Status::Ready => self.rules.start(self.clock),
            Input::Gentle => {
                self.is_gentle = true;
                self.rules.make_gentle();
            }
            Input::Pause if self.can_pause() => {
                self.paused = true;
                self.rules.pause();
            }
            Input::Stall(length) => self.held_back = self.held_back.saturating_add(length),
            Input::Action(action) => self.rules.act(self.clock, action, &mut events),
            Input::Start | Input::Pause | Input::Resume | Input::Continue => {}
        }
        self.note_showing();
        events
    }

    /// The input with which a live game ends its pause, so that pausing buys no time.
    pub fn input_to_resume(&self) -> Input {
        if self.rules.is_press_timed() { Input::Continue } else { Input::Resume }
    }

    /// The next moment at which the game must be woken, if any.
    pub fn next_wake(&self) -> Option<Millis> {
        if self.paused {
            return None;
        }
        let repaint = self.rules.next_repaint(self.clock);
        let wake = self.next_heartbeat().into_iter().chain(repaint).min()?;
        Some(wake.saturating_add(self.held_back))
    }

    /// The input, with its time, that makes up for being woken as late as `now`, if one is needed.
    pub fn make_up_for_stall(&self, now: Millis) -> Option<(Millis, Input)> {
        if self.paused {
            return None;
        }
        let heartbeat = self.next_heartbeat()?.saturating_add(self.held_back);
        let deadline = self.rules.deadline()?.saturating_add(self.held_back);
        if now.saturating_sub(heartbeat) > STALL_PAUSES {
            Some((heartbeat - 1, Input::Pause))
        } else if now.saturating_sub(deadline) > STALL_SHIFTS {
            Some((deadline - 1, Input::Stall(now - deadline)))
        } else {
            None
        }
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        if self.paused { Status::Paused } else { self.rules.status() }
    }

    /// Whether the game has started and not ended. A match is not, while a turn waits for Start.
    pub fn is_under_way(&self) -> bool {
        !matches!(self.status(), Status::Ready | Status::Over(_))
    }

    /// Whether the game is under way, and of a kind that has pauses.
    pub fn can_pause(&self) -> bool {
        self.is_under_way() && self.rules.can_pause()
    }

    /// Whether the game was given [`Input::Gentle`].
    pub fn is_gentle(&self) -> bool {
        self.is_gentle
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.status() {
            Status::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The score so far. The game's `Scoring` says what it means.
    pub fn score(&self) -> u32 {
        self.rules.score()
    }

    /// Whether anything that is to be remembered has been in view.
    pub fn has_shown(&self) -> bool {
        self.has_shown
    }

    /// How many pauses have shown something again.
    pub fn counted_pauses(&self) -> u32 {
        self.counted_pauses
    }

    /// Whether the game is in a pause that will add to [`Self::counted_pauses`] once it ends.
    pub fn is_in_counted_pause(&self) -> bool {
        self.paused && self.rules.does_pause_count()
    }

    /// Every round that has been judged, in order.
    pub fn rounds(&self) -> Vec<RoundReport> {
        self.rules.rounds()
    }

    /// Each single answer so far, in order.
    pub fn answers(&self) -> Vec<Answer> {
        self.rules.answers()
    }

    /// Which rounds were right, if the game's figures need that besides its score.
    pub fn round_flags(&self) -> Option<RoundFlags> {
        self.rules.round_flags()
    }

    /// What the player may see now.
    pub fn view(&self) -> View<'_> {
        View {
            rules: &*self.rules,
            status: self.status(),
            clock: self.clock,
            is_gentle: self.is_gentle,
        }
    }

    /// The tones that sound now.
    pub fn tones(&self) -> Tones {
        if self.paused { Tones::NONE } else { self.rules.tones(self.clock) }
    }

    /// The number of the spoken letter that goes with what shows now.
    pub fn letter(&self) -> Option<usize> {
        self.rules.letter().filter(|_| !self.paused)
    }

    fn of(rules: Box<dyn Rules>) -> Self {
        Self {
            rules,
            now: 0,
            clock: 0,
            held_back: 0,
            paused: false,
            is_gentle: false,
            counted_pauses: 0,
            has_shown: false,
        }
    }

    fn note_showing(&mut self) {
        self.has_shown =
            self.has_shown || self.status() != Status::Ready && self.rules.is_showing();
    }

    /// The board's time at the next heartbeat. Heartbeats are counted back from the deadline, so
    /// that no heartbeat's frame gets in its way.
    fn next_heartbeat(&self) -> Option<Millis> {
        let time_left = self.rules.deadline()? - self.clock;
        Some(self.clock + (time_left - 1) % HEARTBEAT + 1)
    }
}
