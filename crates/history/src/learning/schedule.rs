//! When each pair of a deck is due for one player. All of it follows from their stored rounds alone.

use super::options::LearnOptions;
use super::question::can_be_asked;
use crate::model::cards::{Pair, PairId};
use crate::{Cards, Deck, Id, Stamp, Summary};
use afterglow_rules::Setup;
use afterglow_rules::games::asking::{AskingSetup, FirstRecall, LEARN, MOST_IN_ROUND, MOST_NEW};
use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, FSRSItem, FSRSReview, MemoryState, current_retrievability};
use std::collections::{BTreeMap, HashMap};

/// A pair is due once the chance of recalling it has fallen to this.
const RETENTION: f32 = 0.9;
/// FSRS's ratings.
const AGAIN: u32 = 1;
const GOOD: u32 = 3;

/// One player's rounds, oldest first, by their deck's id and the side that they asked.
pub type Rounds<'a> = BTreeMap<(Id, usize), Vec<&'a Summary>>;

/// What one player remembers of one deck, in one direction.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schedule {
    asked_side: usize,
    /// Today's [number](Stamp::day_number).
    today: i64,
    memories: HashMap<PairId, Memory>,
}

/// What is known of one pair that was met.
#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    /// In how many days the pair is due: 0 or less if it is due today.
    pub due_in: i64,
    /// While the pair is known, the round in which it became so.
    pub known_since: Option<Id>,
    /// The number of the last day that set the pair's date.
    last_day: i64,
    /// In how many rounds it has been recalled since that day began.
    recalls: u32,
    /// How firm the memory is, in FSRS's terms.
    stability: f32,
}

/// How well a pair is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    /// It has not been met.
    New,
    /// It has been met, and is not known.
    Learning,
    /// Its latest first recall, on a later day than it was met, was right.
    Known,
}

/// How many of a deck's pairs stand how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The pairs that have not been met.
    pub new: usize,
    /// The pairs that have been met, and are not known.
    pub learning: usize,
    /// The pairs that are known.
    pub known: usize,
    /// The pairs that are due today.
    pub due: usize,
    /// The pairs that become due tomorrow.
    pub due_tomorrow: usize,
    /// In how many days the next pair is due, if any has been met. It is below 0 for one that is overdue.
    pub next_due_in: Option<i64>,
}

/// The best that can be said of a round, with a number of pairs that is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// So many pairs became known.
    Known(usize),
    /// So many new pairs were met.
    Met(usize),
    /// So many pairs were recalled at once.
    Recalled(usize),
    /// So many pairs were gone through.
    Practised(usize),
}

/// One pair's first recalls, as its rounds are gone through.
struct Past {
    memory: Memory,
    reviews: Vec<FSRSReview>,
}

impl Schedule {
    /// The rounds that set dates, among these games of one player. A round from the future waits for its
    /// time, so a clock that was wrong spoils no date.
    pub fn rounds_among<'a>(games: impl Iterator<Item = &'a Summary>, now: Stamp) -> Rounds<'a> {
        let mut rounds = Rounds::new();
        for round in games.filter(|game| *game.kind() == LEARN && !game.is_from_the_future(now)) {
            if let Some((dealt, setup)) = round.dealt.zip(AskingSetup::of(round.played.setup)) {
                rounds.entry((dealt.deck, setup.asked_side)).or_default().push(round);
            }
        }
        rounds
    }

    /// The schedule after these rounds of one deck in one direction, which must be oldest first.
    pub fn of(rounds: &[&Summary], asked_side: usize, now: Stamp) -> Self {
        let mut pasts = HashMap::<PairId, Past>::new();
        for round in rounds {
            let (Some(dealt), Some(flags), Some(setup)) =
                (&round.dealt, round.round_flags, AskingSetup::of(round.played.setup))
            else {
                continue;
            };
            let day = round.started.day_number();
            for (number, &id) in dealt.pairs().iter().enumerate() {
                let recall = FirstRecall::of(flags, number);
                if recall != FirstRecall::NotAsked {
                    let past = pasts.entry(id).or_insert_with(|| Past::met_on(day));
                    past.note(round.id, day, recall, setup.is_new(number));
                }
            }
        }
        let (fsrs, today) = (FSRS::default(), now.day_number());
        let memories = pasts.into_iter().map(|(id, past)| (id, past.into_memory(&fsrs, today)));
        Self { asked_side, today, memories: memories.collect() }
    }

    /// Whether any pair has been met.
    pub fn is_begun(&self) -> bool {
        !self.memories.is_empty()
    }

    /// What is known of this pair, if it was met.
    pub fn memory(&self, pair: PairId) -> Option<&Memory> {
        self.memories.get(&pair)
    }

    /// How well this pair is known.
    pub fn knowledge(&self, pair: PairId) -> Knowledge {
        match self.memory(pair) {
            None => Knowledge::New,
            Some(memory) if memory.known_since.is_some() => Knowledge::Known,
            Some(_) => Knowledge::Learning,
        }
    }

    /// How this deck's pairs stand, apart from those that can't be asked. Nothing is due unless the
    /// player's options go on with the deck in this direction.
    pub fn counts(&self, deck: &Deck, options: LearnOptions) -> Counts {
        let goes_on = !options.is_stopped && options.asked_side == self.asked_side;
        let mut counts = Counts::default();
        for (id, _) in deck.pairs().filter(|(_, pair)| can_be_asked(pair)) {
            match self.knowledge(id) {
                Knowledge::New => counts.new += 1,
                Knowledge::Learning => counts.learning += 1,
                Knowledge::Known => counts.known += 1,
            }
            if let Some(&Memory { due_in, .. }) = self.memory(id).filter(|_| goes_on) {
                counts.due += usize::from(due_in <= 0);
                counts.due_tomorrow += usize::from(due_in == 1);
                counts.next_due_in =
                    Some(counts.next_due_in.map_or(due_in, |next| next.min(due_in)));
            }
        }
        counts
    }

    /// What this round, which is one of the schedule's own, has gained.
    pub fn gain_of(&self, round: &Summary) -> Gain {
        let known = self.memories.values().filter(|it| it.known_since == Some(round.id)).count();
        let (pairs, new) =
            AskingSetup::of(round.played.setup).map_or((0, 0), |it| (it.pairs, it.new));
        match (known, new, round.score) {
            (1.., ..) => Gain::Known(known),
            (_, 1.., _) => Gain::Met(new),
            (.., 1..) => Gain::Recalled(round.score as usize),
            _ => Gain::Practised(pairs),
        }
    }

    /// The settings and the cards of the next round: the pairs that are due, the longest overdue first,
    /// and then new ones, beginning with any that are `wanted`. With neither, it has the least sure
    /// ones. `None` if no pair can be asked.
    pub fn next_round(&self, deck: &Deck, wanted: &[PairId]) -> Option<(Setup, Cards)> {
        let (mut new, mut met) = (Vec::new(), Vec::new());
        for pair in deck.pairs().filter(|(_, pair)| can_be_asked(pair)) {
            // A pair that was met today in a round that was left is met again.
            match self.memory(pair.0).filter(|it| it.recalls > 0 || it.due_in <= 0) {
                Some(memory) => met.push((pair, memory)),
                None => new.push(pair),
            }
        }
        if new.is_empty() && met.iter().all(|(_, memory)| memory.due_in > 0) {
            met.sort_by_key(|(_, memory)| self.sureness(memory));
        } else {
            met.retain(|(_, memory)| memory.due_in <= 0);
            met.sort_by_key(|(_, memory)| memory.due_in);
        }
        met.truncate(MOST_IN_ROUND);
        new.sort_by_key(|(id, _)| !wanted.contains(id));
        new.truncate(MOST_NEW.min(MOST_IN_ROUND - met.len()));
        let setup = AskingSetup::for_round(deck.key, met.len(), new.len(), self.asked_side)?;
        let pairs: Vec<(PairId, &Pair)> =
            met.into_iter().map(|(pair, _)| pair).chain(new).collect();
        Some((setup, deck.cards_of(pairs)))
    }

    /// Puts the least sure pairs first: those recalled least often today, and among them those that are
    /// least likely to be recalled tomorrow.
    fn sureness(&self, memory: &Memory) -> (u32, u32) {
        let state = MemoryState { stability: memory.stability, difficulty: 0.0 };
        let days = (self.today - memory.last_day).max(0);
        let chance = current_retrievability(state, days as f32 + 1.0, FSRS6_DEFAULT_DECAY);
        (if days == 0 { memory.recalls } else { 0 }, (chance * 1e6) as u32)
    }
}

impl Counts {
    /// How many pairs can be asked.
    pub fn all(self) -> usize {
        self.new + self.learning + self.known
    }
}

impl Past {
    /// The day on which a pair is met counts as Again.
    fn met_on(day: i64) -> Self {
        let memory =
            Memory { due_in: 0, known_since: None, last_day: day, recalls: 0, stability: 0.0 };
        Self { memory, reviews: vec![FSRSReview { rating: AGAIN, delta_t: 0 }] }
    }

    /// Takes what one round says of the pair. Only its first recall of a later day counts.
    fn note(&mut self, round: Id, day: i64, recall: FirstRecall, was_new: bool) {
        let memory = &mut self.memory;
        let is_later_day = day > memory.last_day;
        if is_later_day && !was_new {
            let is_right = recall == FirstRecall::Right;
            let delta_t = u32::try_from(day - memory.last_day).unwrap_or(u32::MAX);
            self.reviews.push(FSRSReview { rating: if is_right { GOOD } else { AGAIN }, delta_t });
            memory.known_since = is_right.then(|| memory.known_since.unwrap_or(round));
            (memory.last_day, memory.recalls) = (day, 0);
        } else if is_later_day && self.reviews.len() == 1 {
            // It was met anew, as on a second device. Its answer was in view, so that is no recall.
            *self = Self::met_on(day);
        }
        self.memory.recalls += u32::from(recall != FirstRecall::OnlyMet);
    }

    fn into_memory(self, fsrs: &FSRS, today: i64) -> Memory {
        let state = fsrs.memory_state(FSRSItem { reviews: self.reviews }, None);
        let stability = state.map_or(1.0, |state| state.stability);
        let interval = fsrs.next_interval(Some(stability), RETENTION, GOOD).round().max(1.0) as i64;
        Memory { due_in: self.memory.last_day + interval - today, stability, ..self.memory }
    }
}
