//! The few numbers of a game that figures need, so that those never replay or parse a record.

use crate::{Cause, Ending, Id, Record, Stamp};
use afterglow_rules::check::{Tries, WARM_UPS};
use afterglow_rules::shapes::Difference;
use afterglow_rules::simon::{Round, Slip};
use afterglow_rules::{Board, Challenge, Game, Millis, Setup};

/// The kinds of slip by name, in the order of [`Summary::slips`].
pub const SLIP_KINDS: [&str; 10] = [
    "swapped",
    "skipped",
    "miss",
    "wrong-square",
    "too-slow",
    "several",
    "left-out",
    "wrong-cell",
    "wrong-object",
    "extra",
];

/// A game in brief.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// The game's id.
    pub id: Id,
    /// The player's id.
    pub player: Id,
    /// When it began.
    pub started: Stamp,
    /// The settings and seed in use.
    pub played: Challenge,
    /// Whether the player had seen this deal before.
    pub practice: bool,
    /// How it ended.
    pub ending: Ending,
    /// As [`Game::score`].
    pub score: u32,
    /// From Start to the end.
    pub duration: Millis,
    /// How often it was paused.
    pub pauses: u32,
    /// A finished check's tries.
    pub tries: Option<Tries>,
    /// How many slips of each of the [`SLIP_KINDS`] it had.
    pub slips: [u8; 10],
}

/// The stored form: a JSON array, since a hundred thousand of them may be read at once.
type Stored = (Id, Id, i64, i32, u64, bool, usize, u32, Millis, u32, Option<u16>, [u8; 10]);

impl Summary {
    /// Sums up a record whose replay is `game`.
    pub fn new(record: &Record, game: &Game) -> Self {
        let mut slips = [0; 10];
        let mut tries = None;
        match game.board() {
            Board::Simon(simon) => {
                let is_check = record.played.setup == Setup::Check;
                let scored = simon.played().iter().skip(if is_check { WARM_UPS } else { 0 });
                scored.filter_map(Round::slip).for_each(|slip| slips[slip_kind(slip)] += 1);
                tries = Tries::of(simon.played()).filter(|_| is_check);
            }
            Board::Shapes(shapes) => {
                let differences = shapes
                    .played()
                    .iter()
                    .flat_map(|level| level.pattern.differences(&level.answer));
                differences.for_each(|difference| slips[difference_kind(difference)] += 1);
            }
        }
        Self {
            id: record.id,
            player: record.player.id,
            started: record.started,
            played: record.played,
            practice: record.practice,
            ending: Ending::of(game),
            score: game.score(),
            duration: record.duration,
            pauses: record.pauses(),
            tries,
            slips,
        }
    }

    /// The stable order of games: by start, then by id.
    pub fn order(&self) -> (i64, Id) {
        (self.started.unix_ms, self.id)
    }

    /// Whether this is a later state of `stored`. A game is saved as abandoned while it goes on,
    /// so that not even a crash loses it; one that has ended never changes.
    pub fn continues(&self, stored: &Self) -> bool {
        let progress = |game: &Self| (game.duration, game.ending != Ending::Abandoned);
        stored.ending == Ending::Abandoned
            && (self.player, self.started, self.played)
                == (stored.player, stored.started, stored.played)
            && progress(self) > progress(stored)
    }

    /// The text that stores keep.
    pub fn encode(&self) -> String {
        let stored: Stored = (
            self.id,
            self.player,
            self.started.unix_ms,
            self.started.utc_offset,
            self.played.bits(),
            self.practice,
            self.ending as usize,
            self.score,
            self.duration,
            self.pauses,
            self.tries.map(|tries| tries.0),
            self.slips,
        );
        serde_json::to_string(&stored).expect("a summary holds only ids and numbers")
    }

    /// The reverse of [`Self::encode`].
    pub fn decode(text: &str) -> Result<Self, Cause> {
        let (
            id,
            player,
            unix_ms,
            utc_offset,
            bits,
            practice,
            ending,
            score,
            duration,
            pauses,
            tries,
            slips,
        ): Stored = serde_json::from_str(text).map_err(|_| Cause::Damaged)?;
        Ok(Self {
            id,
            player,
            started: Stamp { unix_ms, utc_offset },
            played: Challenge::from_bits(bits).ok_or(Cause::Newer)?,
            practice,
            ending: *Ending::ALL.get(ending).ok_or(Cause::Damaged)?,
            score,
            duration,
            pauses,
            tries: tries.map(Tries),
            slips,
        })
    }
}

pub(crate) fn slip_kind(slip: Slip) -> usize {
    match slip {
        Slip::Swapped(..) => 0,
        Slip::Skipped(_) => 1,
        Slip::Miss(_) => 2,
        Slip::WrongSquare(_) => 3,
        Slip::TooSlow(_) => 4,
        Slip::Several(_) => 5,
    }
}

pub(crate) fn difference_kind(difference: Difference) -> usize {
    match difference {
        Difference::LeftOut(..) => 6,
        Difference::WrongCell(..) => 7,
        Difference::WrongObject(..) => 8,
        Difference::Extra(..) => 9,
    }
}
