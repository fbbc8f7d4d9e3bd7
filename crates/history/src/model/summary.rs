//! The few numbers of a game that figures need, so that those never replay or parse a record.

use super::cards::{Origin, PairId};
use crate::{Ending, Given, Id, Record, Separator, Stamp};
use afterglow_rules::games::pairs::MOST_PAIRS;
use afterglow_rules::{
    Achievement, Attempt, Better, Challenge, Game, Kind, MAX_SLIP_KINDS, Millis, RoundFlags,
    RoundReport, Span,
};

pub(crate) const START_OF_2020: i64 = 1_577_836_800_000;
/// How far ahead another device's clock may be, in milliseconds, before its games count as from the
/// future.
const CLOCKS_DIFFER_BY: i64 = 3_600_000;

/// The ends of a memory check's 90% interval.
pub(crate) const INTERVAL_COLUMNS: [&str; 2] = ["interval_from", "interval_to"];

/// A game in brief.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// The game's id.
    pub id: Id,
    /// The id of the game's player. In a ledger, this follows the joins of players.
    pub player: Id,
    /// When Start was pressed.
    pub started: Stamp,
    /// The settings and seed in use.
    pub played: Challenge,
    /// Whether the player had seen this deal before. A ledger knows more than the record did.
    pub practice: bool,
    /// Whose the game is and whether it is practice, as the record itself has it.
    pub recorded: Recorded,
    /// The code that was opened. The first release's summaries don't say.
    pub challenge: Option<Challenge>,
    /// Set if the game was played under another player's name.
    pub given: Option<Given>,
    /// How the game ended.
    pub ending: Ending,
    /// False if the game was left before anything to remember was shown. It is then no try at its
    /// deal.
    pub has_shown: bool,
    /// Whether the game was played gently.
    pub is_gentle: bool,
    /// The score that the game had reached. [`Self::final_score`] says whether it counts.
    pub score: u32,
    /// The time from Start until the game ended or was left.
    pub duration: Millis,
    /// How often the game was paused.
    pub pauses: u32,
    /// How many of the pauses showed something again, and so count towards the game's limit.
    pub counted_pauses: u32,
    /// Which rounds were right, where the score doesn't tell; see [`RoundFlags`].
    pub round_flags: Option<RoundFlags>,
    /// Which pairs of which deck the game had, if it had few enough to be listed here.
    pub dealt: Option<Dealt>,
    pub(crate) slips: SlipCounts,
}

/// The pairs that one game took from a deck. It has a fixed size, so that a summary stays cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dealt {
    /// The deck's id.
    pub deck: Id,
    ids: [PairId; MOST_PAIRS as usize],
    count: u8,
}

impl Dealt {
    /// `None` if there are more pairs than a board of Pairs has.
    pub(crate) fn new(deck: Id, pairs: &[PairId]) -> Option<Self> {
        let mut ids = [PairId::default(); MOST_PAIRS as usize];
        ids.get_mut(..pairs.len())?.copy_from_slice(pairs);
        Some(Self { deck, ids, count: pairs.len() as u8 })
    }

    /// The ids of the pairs, in the order in which the rules number them.
    pub fn pairs(&self) -> &[PairId] {
        &self.ids[..self.count.into()]
    }
}

/// What a game's record says, which a ledger starts from and never changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recorded {
    /// The player whom the record names, whoever they were joined to since.
    pub player: Id,
    /// Whether the device knew that the player had seen the deal before.
    pub practice: bool,
}

/// A count for each of a game's kinds of slip, in the order of [`Kind::slips`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SlipCounts([u16; MAX_SLIP_KINDS]);

impl Summary {
    /// The challenge that was opened, or else this game's own settings and seed.
    pub fn challenge_as_set(&self) -> Challenge {
        self.challenge.unwrap_or(self.played)
    }

    /// Sums up a record whose replay is `game`, with these rounds.
    pub(crate) fn new(record: &Record, game: &Game, rounds: &[RoundReport]) -> Self {
        let mut slips = SlipCounts::default();
        for round in rounds.iter().filter(|round| !round.warm_up) {
            for name in &round.slips {
                slips.add(record.played.setup.kind(), name, 1).expect("a game lists its slips");
            }
        }
        Self {
            id: record.id,
            player: record.player.id,
            started: record.started,
            played: record.played,
            practice: record.practice,
            challenge: record.challenge,
            recorded: Recorded { player: record.player.id, practice: record.practice },
            given: record.given,
            ending: Ending::of(game),
            has_shown: game.has_shown(),
            is_gentle: game.is_gentle(),
            score: game.score(),
            duration: record.duration,
            pauses: record.pauses(),
            counted_pauses: game.counted_pauses(),
            round_flags: game.round_flags(),
            dealt: (record.cards.as_ref().and_then(|cards| cards.origin.as_deref()))
                .and_then(|Origin { deck, ids, .. }| Dealt::new(*deck, ids)),
            slips,
        }
    }

    /// Which game this is.
    pub fn kind(&self) -> &'static Kind {
        self.played.setup.kind()
    }

    /// Whether this game is a try at the challenge, at any pace.
    pub fn is_try_at(&self, challenge: Challenge) -> bool {
        self.has_shown && challenge.includes(self.played)
    }

    /// Whether the game was played gently, or slower than its challenge was set.
    pub fn is_eased_from(&self, set: Challenge) -> bool {
        self.is_gentle || self.played.setup.is_slower_than(set.setup)
    }

    /// The score, unless the game was left early and its kind then gives none.
    pub fn final_score(&self) -> Option<u32> {
        let counts = self.ending != Ending::Abandoned || self.kind().scoring.counts_when_left;
        if counts { Some(self.score) } else { None }
    }

    /// The score, if it earns a rank. Practice and a game with too many pauses earn none.
    pub(crate) fn ranked_score(&self) -> Option<u32> {
        self.final_score().filter(|_| !self.practice && self.is_comparable())
    }

    /// Whether the game may enter a comparison: false if it was paused more than its kind allows.
    pub fn is_comparable(&self) -> bool {
        self.kind().scoring.allows_pauses(self.counted_pauses)
    }

    /// Whether the game's date can't be right: before 2020, or well after `now`. Such a game is
    /// listed, but enters no chart or verdict, and is never the latest.
    pub fn is_misdated(&self, now: Stamp) -> bool {
        self.started.unix_ms < START_OF_2020 || self.is_from_the_future(now)
    }

    /// Whether the game is dated later than `now`, by more than clocks may differ.
    pub(crate) fn is_from_the_future(&self, now: Stamp) -> bool {
        self.started.unix_ms > now.unix_ms + CLOCKS_DIFFER_BY
    }

    /// The score, if it can be a best. Practice, Gentle and much pausing set none, and some games keep none.
    pub fn score_for_best(&self) -> Option<u32> {
        let was_left_at_once = self.ending == Ending::Abandoned && self.score == 0;
        let scoring = &self.kind().scoring;
        // Where fewer is better, the score counts what it took to win.
        let fell_short = self.ending == Ending::Lost && scoring.better == Better::Lower;
        self.ranked_score()
            .filter(|_| scoring.keeps_best && !self.is_gentle && !was_left_at_once && !fell_short)
    }

    /// The span that a finished memory check measured. Working it out takes a moment.
    pub fn span(&self) -> Option<Span> {
        let span_of = self.kind().scoring.span?;
        Some(span_of(self.round_flags?))
    }

    /// What the game's figures are drawn from.
    pub fn achievement(&self) -> Achievement {
        let Self { score, round_flags, .. } = *self;
        Achievement { score, outcome: self.ending.outcome(), round_flags }
    }

    /// The lengths or levels that were answered.
    pub fn attempts(&self) -> Vec<Attempt> {
        self.played.setup.attempts(self.achievement())
    }

    /// Each of the game's kinds of slip by name, with how often it occurred.
    pub fn slips(&self) -> impl Iterator<Item = (&'static str, u16)> + use<> {
        self.kind().slips.iter().copied().zip(self.slips.0)
    }

    /// The stable order of games: by start, then by id.
    pub fn order(&self) -> (i64, Id) {
        (self.started.unix_ms, self.id)
    }

    /// Whether this is a later state of `stored`. A game is saved as abandoned while it goes on,
    /// so that not even a crash loses it; one that has ended only changes hands.
    pub fn continues(&self, stored: &Self) -> bool {
        let is_same_game = self.recorded.player == stored.recorded.player
            && self.started == stored.started
            && self.played == stored.played;
        let did_more = self.ending != Ending::Abandoned
            || self.has_shown && !stored.has_shown
            || self.score > stored.score
            || self.pauses > stored.pauses;
        let got_further =
            self.duration > stored.duration || self.duration == stored.duration && did_more;
        stored.ending == Ending::Abandoned && is_same_game && got_further
            || self.was_given_after(stored)
    }

    /// Whether both are states of one game, whoever has it.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.first_player() == other.first_player()
            && self.started == other.started
            && self.played == other.played
    }

    /// Whether this is the `stored` game, given to someone since. Where two copies each gave it
    /// away, the players' ids decide, so that the order of imports doesn't.
    pub fn was_given_after(&self, stored: &Self) -> bool {
        self.is_same_game(stored)
            && self.duration >= stored.duration
            && (self.times_given(), self.recorded.player)
                > (stored.times_given(), stored.recorded.player)
    }

    fn first_player(&self) -> Id {
        self.given.map_or(self.recorded.player, |given| given.from)
    }

    fn times_given(&self) -> u32 {
        self.given.map_or(0, |given| given.times)
    }

    /// Whether both sum up the same record. Earlier releases' summaries leave some things out.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        let Self { challenge, counted_pauses, has_shown, .. } = *other;
        Self { challenge, counted_pauses, has_shown, ..*self } == *other
    }

    /// The cells of [`INTERVAL_COLUMNS`], which are empty unless a span was measured.
    pub(crate) fn interval_cells(&self, separator: Separator) -> [String; 2] {
        let Some(Span::Measured(span)) = self.span() else { return Default::default() };
        [span.low, span.high]
            .map(|end| separator.number(self.kind().scoring.text((end * 10.0).round() as u32)))
    }

    /// The score for a spreadsheet, which is empty if the game has none.
    pub(crate) fn score_cell(&self, separator: Separator) -> String {
        let score = self.final_score().map(|score| self.kind().scoring.text(score));
        separator.number(score.unwrap_or_default())
    }
}

impl SlipCounts {
    /// `None` if the game has no slip of this name.
    pub fn add(&mut self, kind: &Kind, name: &str, count: u16) -> Option<()> {
        let place = kind.slips.iter().position(|own| *own == name)?;
        self.0[place] = self.0[place].saturating_add(count);
        Some(())
    }
}
