//! One game on the screen, from Ready to its result: played live, or replayed from a record.

use afterglow_history::{Id, Player, Record, Stamp};
use afterglow_rules::{Challenge, Event, Game, Input, Kind, Millis, Outcome, Status};

/// How long the board stays after Simon's last press, so that the press shows and a spare one
/// can't hit the result's buttons.
const LINGER: Millis = 700;
const WON_GRID_SHOWS: Millis = 1200;
const PATTERN_SHOWS: Millis = 4000;
const FADE: Millis = 2500;
/// A press this soon after Check is the second half of a double click, not a wish to skip.
const SKIP_GUARD: Millis = 400;
/// How long `--once` shows an ending that has no fade.
const ONCE_SHOWS: Millis = 4000;
/// A replay waits no longer than this for a player who was thinking or away.
const LONGEST_REPLAYED_WAIT: Millis = 2000;
const FADE_FRAME: Millis = 16;

/// A game with its record, and the stage that it has reached on the screen.
pub struct Play {
    game: Game,
    record: Record,
    mode: Mode,
    stage: Stage,
    /// The platform's time when the game's was 0.
    began: Millis,
    /// The platform's time when the screen first said that the game was over.
    ended: Millis,
    /// In a replay: how many inputs were given, and how much waiting was cut.
    replayed: usize,
    skipped: Millis,
    /// The player's best before this game.
    pub(crate) best_before: Option<u32>,
}

/// Where a game's inputs come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// From the player, now.
    Live,
    /// From the record of a game just played.
    Replay,
    /// From the history.
    Past,
}

/// What the screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The board, from Ready on.
    Playing,
    /// The game is over, but the screen won't say so until the store has it.
    Saving,
    /// The board, showing how it ended.
    Ending,
    /// The result.
    Result,
}

impl Play {
    pub(crate) fn new(id: Id, played: Challenge, challenge: Option<Challenge>) -> Self {
        let (player, started) = (Player::default(), Stamp::default());
        let record = Record {
            id,
            player,
            started,
            played,
            challenge,
            practice: false,
            inputs: Vec::new(),
            duration: 0,
        };
        Self::of(Game::new(played), record, Mode::Live, Stage::Playing)
    }

    pub(crate) fn past(record: Record) -> Self {
        Self::of(record.replay(), record, Mode::Past, Stage::Result)
    }

    /// The game, to draw from.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What has been recorded so far; in a replay, the whole game.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Where the inputs come from.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// What the screen shows.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The status to show.
    pub fn status(&self) -> Status {
        if self.stage == Stage::Saving { Status::YourTurn } else { self.game.status() }
    }

    /// Whether the player is in the middle of this game.
    pub fn is_under_way(&self) -> bool {
        self.mode == Mode::Live && self.game.is_under_way()
    }

    /// Whether this game beat an earlier best.
    pub fn is_new_best(&self) -> bool {
        !self.record.practice && self.best_before.is_some_and(|best| self.game.score() > best)
    }

    /// The challenge to share: the one that was opened, or else this very game.
    pub fn challenge(&self) -> Challenge {
        self.record.challenge.unwrap_or(self.record.played)
    }

    /// How far the window has faded to black, from 0 to 1.
    pub fn darkness(&self, now: Millis) -> f32 {
        let faded = now.saturating_sub(self.ended + PATTERN_SHOWS);
        if self.stage == Stage::Ending && self.fades() {
            (faded as f32 / FADE as f32).min(1.0)
        } else {
            0.0
        }
    }

    pub(crate) fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    pub(crate) fn has_started(&self) -> bool {
        !self.record.inputs.is_empty()
    }

    /// Starts afresh, since the squares may have been tried on Ready.
    pub(crate) fn start(&mut self, now: Millis, started: Stamp) {
        self.game = Game::new(self.record.played);
        self.began = now;
        self.record.started = started;
        self.record.inputs.push((0, Input::Start));
        self.game.apply(0, Input::Start);
    }

    pub(crate) fn replay(&mut self, now: Millis) {
        let mode = if self.mode == Mode::Past { Mode::Past } else { Mode::Replay };
        let fresh =
            Self::of(Game::new(self.record.played), self.record.clone(), mode, Stage::Playing);
        *self = Self { began: now, best_before: self.best_before, ..fresh };
    }

    pub(crate) fn show_result(&mut self) {
        if self.mode != Mode::Live {
            self.game = self.record.replay();
        }
        self.stage = Stage::Result;
    }

    /// Lets time pass, making up for a late wake-up first.
    pub(crate) fn advance(&mut self, now: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        if self.mode != Mode::Live {
            events = self.advance_replay(now);
        } else {
            if let Some((at, input)) = self.game.make_up_for_stall(self.game_time(now)) {
                events = self.give_at(at, input);
            }
            let was_under_way = self.game.is_under_way();
            events.extend(self.game.advance(self.game_time(now)));
            self.note_progress(was_under_way, self.game_time(now));
        }
        if self.stage == Stage::Ending && now >= self.ended + self.ending_length() {
            self.show_result();
        }
        events
    }

    /// Gives a live game an input. Time must have been advanced to `now`.
    pub(crate) fn give(&mut self, now: Millis, input: Input) -> Vec<Event> {
        self.give_at(self.game_time(now), input)
    }

    pub(crate) fn begin_ending(&mut self, now: Millis) {
        self.stage = Stage::Ending;
        self.ended = now;
    }

    pub(crate) fn skip_ending(&mut self, now: Millis) {
        if self.stage == Stage::Ending && self.fades() && now >= self.ended + SKIP_GUARD {
            self.show_result();
        }
    }

    /// When `--once` has shown enough, once the result is reached.
    pub(crate) fn quits_at(&self) -> Option<Millis> {
        (self.stage == Stage::Result)
            .then_some(self.ended + if self.fades() { 0 } else { ONCE_SHOWS })
    }

    pub(crate) fn next_wake(&self, now: Millis) -> Option<Millis> {
        let stage = match self.stage {
            Stage::Result => return None,
            Stage::Ending if self.fades() => {
                Some((self.ended + PATTERN_SHOWS).max(now + FADE_FRAME))
            }
            Stage::Ending => Some(self.ended + self.ending_length()),
            Stage::Playing if self.mode != Mode::Live => {
                Some(self.platform_time(self.next_replayed()))
            }
            Stage::Playing | Stage::Saving => None,
        };
        self.game.next_wake().map(|wake| self.platform_time(wake)).into_iter().chain(stage).min()
    }

    fn of(game: Game, record: Record, mode: Mode, stage: Stage) -> Self {
        Self {
            game,
            record,
            mode,
            stage,
            began: 0,
            ended: 0,
            replayed: 0,
            skipped: 0,
            best_before: None,
        }
    }

    fn game_time(&self, now: Millis) -> Millis {
        now - self.began + self.skipped
    }

    fn platform_time(&self, game_time: Millis) -> Millis {
        game_time.saturating_add(self.began).saturating_sub(self.skipped)
    }

    fn give_at(&mut self, at: Millis, input: Input) -> Vec<Event> {
        let was_under_way = self.game.is_under_way();
        if was_under_way {
            self.record.inputs.push((at, input));
        }
        let events = self.game.apply(at, input);
        self.note_progress(was_under_way, at);
        events
    }

    fn note_progress(&mut self, was_under_way: bool, at: Millis) {
        if was_under_way {
            self.record.duration = at;
            if self.game.outcome().is_some() {
                self.stage = Stage::Saving;
            }
        }
    }

    fn next_replayed(&self) -> Millis {
        self.record.inputs.get(self.replayed).map_or(self.record.duration, |&(at, _)| at)
    }

    fn advance_replay(&mut self, now: Millis) -> Vec<Event> {
        let time = self.game_time(now);
        let mut events = Vec::new();
        if self.stage != Stage::Playing {
            return events;
        }
        while let Some(&(at, input)) =
            self.record.inputs.get(self.replayed).filter(|(at, _)| *at <= time)
        {
            events.extend(self.game.apply(at, input));
            self.replayed += 1;
        }
        events.extend(self.game.advance(time.min(self.record.duration)));
        if time >= self.record.duration {
            self.begin_ending(now);
        } else if self.game.next_wake().is_none() {
            self.skipped += (self.next_replayed() - time).saturating_sub(LONGEST_REPLAYED_WAIT);
        }
        events
    }

    fn fades(&self) -> bool {
        self.record.played.setup.kind() == Kind::Shapes
            && self.game.outcome() == Some(Outcome::Lost)
    }

    fn ending_length(&self) -> Millis {
        match self.record.played.setup.kind() {
            Kind::Shapes if self.fades() => PATTERN_SHOWS + FADE,
            Kind::Shapes => WON_GRID_SHOWS,
            Kind::Simon | Kind::Check => LINGER,
        }
    }
}
