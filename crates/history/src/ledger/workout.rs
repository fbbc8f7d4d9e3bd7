//! One player's workouts: which part is next, and at what level. All of it follows from the games
//! alone, so it moves with an export.

use crate::{Day, Ending, Id, Ledger, Stamp, Summary, days_between};
use afterglow_rules::games::workout::{self, LAST_PLACE, Played, WorkoutPart};
use afterglow_rules::{Kind, Setup};

/// Past midnight, a workout goes on only within so many milliseconds of its latest part's end.
const LONGEST_BREAK: i64 = 3_600_000;
/// A player's usual score is taken from so many of their latest games of a part.
const GAMES_FOR_USUAL: usize = 7;

/// The part that has this place in the workout of this day.
pub fn part_on(day: Day, place: usize) -> WorkoutPart {
    workout::part_at(place, days_between(Day::ZERO, day).unsigned_abs() as usize)
}

/// The parts that a player has played to their end, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Workouts(pub(crate) Vec<PlayedPart>);

/// A part, with the day on which its workout began.
#[derive(Clone, Debug)]
pub(crate) struct PlayedPart {
    pub game: Summary,
    /// The part's place in a workout, from 0.
    pub place: usize,
    pub day: Day,
}

impl PlayedPart {
    /// Whether this part's workout is still the current one at this moment.
    fn is_current(&self, now: Stamp) -> bool {
        let ended = self.game.started.unix_ms.saturating_add_unsigned(self.game.duration);
        self.day == now.day()
            || (self.game.started.unix_ms..ended + LONGEST_BREAK).contains(&now.unix_ms)
    }
}

impl Workouts {
    /// This player's workouts. A game with a wrong date counts as the oldest, so that it sets no
    /// level for ever.
    pub fn of(ledger: &Ledger, player: Id, now: Stamp) -> Self {
        let latest_first = Vec::from_iter(ledger.latest_games_of(player, now));
        let mut workouts = Self::default();
        for game in latest_first.into_iter().rev() {
            workouts.push(*game);
        }
        workouts
    }

    /// Adds a game, if it is a part that counts. One that was opened by its code was at someone
    /// else's level.
    pub fn push(&mut self, game: Summary) {
        if let Some(part) = workout::part_of(game.kind())
            && game.ending != Ending::Abandoned
            && game.challenge.is_none()
        {
            let day = self.day_of(part.place, game.started);
            self.0.push(PlayedPart { game, place: part.place, day });
        }
    }

    /// The latest game of this kind of part.
    pub fn latest(&self, kind: &Kind) -> Option<&Summary> {
        self.games_of(kind).next_back()
    }

    /// The latest game at each place of the workout, in the order of the places.
    pub fn latest_at_each_place(&self) -> impl Iterator<Item = &Summary> {
        let latest = |place| self.0.iter().rfind(|played| played.place == place);
        (0..=LAST_PLACE).filter_map(latest).map(|played| &played.game)
    }

    /// The median score of the last seven games of this kind of part before its latest one, rounded.
    pub fn usual_score(&self, kind: &Kind) -> Option<u32> {
        let earlier = self.games_of(kind).rev().skip(1).filter(|game| !game.practice);
        let mut scores = Vec::from_iter(earlier.take(GAMES_FOR_USUAL).map(|game| game.score));
        scores.sort_unstable();
        let upper = scores.get(scores.len() / 2)?;
        Some((scores[(scores.len() - 1) / 2] + upper).div_ceil(2))
    }

    /// Whether a workout that began on this day was brought to its end.
    pub fn is_done(&self, day: Day) -> bool {
        self.0.iter().any(|played| played.day == day && played.place == LAST_PLACE)
    }

    /// Whether there is a summary to show: of today's workout, or of one that ran past midnight just now.
    pub fn has_summary(&self, now: Stamp) -> bool {
        self.0.iter().any(|played| played.place == LAST_PLACE && played.is_current(now))
    }

    /// The part that a workout begins or goes on with at this moment.
    pub fn next_part(&self, now: Stamp) -> WorkoutPart {
        match self.under_way(now) {
            Some(latest) => part_on(latest.day, latest.place + 1),
            None => part_on(now.day(), 0),
        }
    }

    /// This part as it is due after the player's earlier ones, at the usual pace.
    pub fn setup(&self, part: WorkoutPart) -> Setup {
        let played = |game: &Summary| Played {
            setup: game.played.setup,
            attempts: game.attempts(),
            slips: game.slips().map(|(_, count)| usize::from(count)).sum(),
        };
        workout::setup_after(part, self.latest(part.kind).map(played))
    }

    fn games_of(&self, kind: &Kind) -> impl DoubleEndedIterator<Item = &Summary> {
        let name = kind.name;
        self.0.iter().map(|played| &played.game).filter(move |game| game.kind().name == name)
    }

    /// The day of the workout to which a part at this place belongs if it begins at this moment.
    fn day_of(&self, place: usize, now: Stamp) -> Day {
        let before = self.under_way(now).filter(|latest| latest.place + 1 == place);
        before.map_or(now.day(), |before| before.day)
    }

    /// The latest part of a workout that can go on at this moment.
    fn under_way(&self, now: Stamp) -> Option<&PlayedPart> {
        self.0.last().filter(|latest| latest.place != LAST_PLACE && latest.is_current(now))
    }
}
