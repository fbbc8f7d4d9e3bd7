//! One game, whole: enough to play it again through the rules.

use crate::line::Line;
use crate::{Cause, Id, Player, Summary};
use afterglow_rules::{Challenge, Game, Input, Kind, Millis, Outcome};
use jiff::{Timestamp, civil::DateTime, tz::Offset};

/// A game as it was played.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Unique to this game.
    pub id: Id,
    /// Who played.
    pub player: Player,
    /// When Start was pressed.
    pub started: Stamp,
    /// The settings and seed in use.
    pub played: Challenge,
    /// The shared challenge that was opened, whose pace the player may have eased.
    pub challenge: Option<Challenge>,
    /// Whether the player had seen this deal before.
    pub practice: bool,
    /// Every input, timed from Start.
    pub inputs: Vec<(Millis, Input)>,
    /// From Start until the game ended or was left.
    pub duration: Millis,
}

/// A record as stores keep it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// What figures are drawn from.
    pub summary: Summary,
    /// Kept apart from the body, so that renaming touches no game.
    pub player: Player,
    /// The record as a line of JSON, with the player's name left empty.
    pub body: String,
}

/// A moment with the UTC offset of the place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// Milliseconds since 1970 began in UTC.
    pub unix_ms: i64,
    /// Seconds east of UTC.
    pub utc_offset: i32,
}

/// How a game ended. Stores keep the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It was left before its end.
    Abandoned,
    /// By a wrong answer.
    Lost,
    /// By passing the last round.
    Won,
    /// A memory check had all its tries.
    Finished,
}

impl Record {
    /// The game as it stood at the end.
    pub fn replay(&self) -> Game {
        let mut game = Game::new(self.played);
        for &(at, input) in &self.inputs {
            game.apply(at, input);
        }
        game.advance(self.duration);
        game
    }

    /// How often the game was paused.
    pub fn pauses(&self) -> u32 {
        self.inputs.iter().filter(|(_, input)| *input == Input::Pause).count() as u32
    }

    /// The form to store.
    pub fn entry(&self) -> Entry {
        self.entry_for(&self.replay())
    }

    /// Reads a stored [`Entry::body`]. The player comes back unnamed.
    pub fn from_body(body: &str) -> Result<Self, Cause> {
        Line::parse(body).and_then(|line| line.record()).map_err(|_| Cause::Damaged)
    }

    pub(crate) fn entry_for(&self, game: &Game) -> Entry {
        let line = Line { player: Player::unnamed(self.player.id), ..Line::new(self, game) };
        Entry {
            summary: Summary::new(self, game),
            player: self.player.clone(),
            body: line.to_json(),
        }
    }
}

impl Stamp {
    /// What the calendar and the clock on the wall said; `None` for a moment that no calendar has.
    pub fn local(self) -> Option<DateTime> {
        let offset = Offset::from_seconds(self.utc_offset).ok()?;
        Some(offset.to_datetime(Timestamp::from_millisecond(self.unix_ms).ok()?))
    }

    /// The local date, as `2027-01-31`.
    pub fn date(self) -> String {
        let local = self.local().unwrap_or_default();
        format!("{:04}-{:02}-{:02}", local.year(), local.month(), local.day())
    }

    /// The local date and time, as `2027-01-31 09:05`.
    pub fn date_and_time(self) -> String {
        let local = self.local().unwrap_or_default();
        format!("{} {:02}:{:02}", self.date(), local.hour(), local.minute())
    }

    /// The two daily challenges of the local date.
    pub fn daily(self) -> [Challenge; 2] {
        let local = self.local().unwrap_or_default();
        Challenge::daily(local.year(), local.month(), local.day())
    }
}

impl Ending {
    pub(crate) const ALL: [Self; 4] = [Self::Abandoned, Self::Lost, Self::Won, Self::Finished];

    /// How this game ends if it goes no further.
    pub fn of(game: &Game) -> Self {
        match game.outcome() {
            None => Self::Abandoned,
            Some(Outcome::Lost) => Self::Lost,
            Some(Outcome::Won) => Self::Won,
            Some(Outcome::Finished) => Self::Finished,
        }
    }

    /// The name that files use.
    pub fn name(self) -> &'static str {
        ["abandoned", "lost", "won", "finished"][self as usize]
    }
}

/// A score as files and the command line write it: `7`, or a check's `5.8`.
pub fn score_text(kind: Kind, score: u32) -> String {
    match kind {
        Kind::Check => format!("{}.{}", score / 10, score % 10),
        Kind::Simon | Kind::Shapes => score.to_string(),
    }
}
