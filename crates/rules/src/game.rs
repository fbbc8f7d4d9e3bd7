//! The one door into every game, and the clock that pauses and stalls hold back.

use crate::shapes::Shapes;
use crate::simon::Simon;
use crate::{Challenge, Event, Input, Millis, Outcome, Setup, Status};

/// A wake-up later than this shifts the schedule. Below it, deadlines stay absolute.
const STALL_SHIFTS: Millis = 50;
/// A wake-up later than this pauses the game.
const STALL_PAUSES: Millis = 1000;
/// While time matters the game asks to be woken this often, so that it can tell how long a stall
/// was, and so that a countdown moves.
const HEARTBEAT: Millis = 100;

/// What each game gives to [`Game`]. Its times are on a clock that pauses and stalls hold back.
pub(crate) trait Rules {
    fn status(&self) -> Status;
    fn score(&self) -> u32;
    fn input(&mut self, now: Millis, input: Input, events: &mut Vec<Event>);
    /// When the game next moves on by itself.
    fn deadline(&self) -> Option<Millis>;
    /// Moves on; `now` is exactly the deadline.
    fn expire(&mut self, now: Millis, events: &mut Vec<Event>);
    /// When the picture next changes without the game moving on.
    fn next_repaint(&self, _now: Millis) -> Option<Millis> {
        None
    }
}

/// The state of one of the games, to draw from.
#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    /// Simon, or the memory check on Simon's board.
    Simon(Simon),
    /// Shapes.
    Shapes(Shapes),
}

/// One game from Ready to its end. Live play, tests and replay all drive this.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    board: Board,
    /// The latest time given from outside.
    now: Millis,
    /// The board's time.
    clock: Millis,
    /// What pauses and stalls have taken: the board's time is the outside time less this.
    held_back: Millis,
    paused: bool,
}

impl Game {
    /// A game on Ready.
    pub fn new(challenge: Challenge) -> Self {
        let board = match challenge.setup {
            Setup::Simon(setup) => Board::Simon(Simon::new(challenge.seed, setup)),
            Setup::Check => Board::Simon(Simon::check(challenge.seed)),
            Setup::Shapes(viewing) => Board::Shapes(Shapes::new(challenge.seed, viewing)),
        };
        Self { board, now: 0, clock: 0, held_back: 0, paused: false }
    }

    /// Lets time pass until `now`. How often this is called changes nothing, and time never runs
    /// backwards.
    pub fn advance(&mut self, now: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        self.now = self.now.max(now);
        if !self.paused {
            self.clock = self.clock.max(self.now.saturating_sub(self.held_back));
            while let Some(deadline) = self.rules().deadline().filter(|&due| due <= self.clock) {
                self.rules_mut().expire(deadline, &mut events);
            }
        }
        events
    }

    /// Lets time pass until `at`, then takes the input.
    pub fn apply(&mut self, at: Millis, input: Input) -> Vec<Event> {
        let mut events = self.advance(at);
        match (input, self.paused) {
            (Input::Resume, true) => {
                self.paused = false;
                self.held_back = self.now - self.clock;
            }
            (Input::Pause, false) if self.is_under_way() => self.paused = true,
            (Input::Stall(length), false) => self.held_back = self.held_back.saturating_add(length),
            (Input::Pause | Input::Resume, _) | (_, true) => return events,
            _ => {}
        }
        let clock = self.clock;
        self.rules_mut().input(clock, input, &mut events);
        events
    }

    /// The next moment at which the game must be woken, if any.
    pub fn next_wake(&self) -> Option<Millis> {
        if self.paused {
            return None;
        }
        let repaint = self.rules().next_repaint(self.clock);
        let wake = self.next_heartbeat().into_iter().chain(repaint).min()?;
        Some(wake.saturating_add(self.held_back))
    }

    /// The input, with its time, that makes up for being woken as late as `now`, if one is needed.
    pub fn make_up_for_stall(&self, now: Millis) -> Option<(Millis, Input)> {
        if self.paused {
            return None;
        }
        let heartbeat = self.next_heartbeat()?.saturating_add(self.held_back);
        let deadline = self.rules().deadline()?.saturating_add(self.held_back);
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
        if self.paused { Status::Paused } else { self.rules().status() }
    }

    /// Whether the game has started and not ended.
    pub fn is_under_way(&self) -> bool {
        !matches!(self.status(), Status::Ready | Status::Over(_))
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.status() {
            Status::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The longest sequence repeated, the levels passed, or a finished check's span in tenths.
    pub fn score(&self) -> u32 {
        self.rules().score()
    }

    /// The state to draw.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Which of Simon's squares are lit now, from the left.
    pub fn lit(&self) -> [bool; 6] {
        match &self.board {
            Board::Simon(simon) if !self.paused => simon.lit(self.clock),
            _ => [false; 6],
        }
    }

    /// How long until the game moves on by itself: in Shapes' viewing, the time left.
    pub fn time_left(&self) -> Option<Millis> {
        Some(self.rules().deadline()? - self.clock)
    }

    /// Counted back from the deadline, so that no heartbeat's frame gets in its way.
    fn next_heartbeat(&self) -> Option<Millis> {
        Some(self.clock + (self.time_left()? - 1) % HEARTBEAT + 1)
    }

    fn rules(&self) -> &dyn Rules {
        match &self.board {
            Board::Simon(simon) => simon,
            Board::Shapes(shapes) => shapes,
        }
    }

    fn rules_mut(&mut self) -> &mut dyn Rules {
        match &mut self.board {
            Board::Simon(simon) => simon,
            Board::Shapes(shapes) => shapes,
        }
    }
}
