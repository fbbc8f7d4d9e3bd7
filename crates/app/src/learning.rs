//! What the current player has learnt of each deck, and what is due.

use crate::{History, Platform};
use afterglow_history::learning::{Counts, LearnOptions, Rounds, Schedule};
use afterglow_history::{Cards, Deck, Id};
use afterglow_rules::{Millis, Setup};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// The schedules that have been worked out, by deck and direction. Years of rounds take a moment to go
/// through, so each is kept until its player, the day or its own rounds change.
#[derive(Default)]
pub(crate) struct Schedules(RefCell<HashMap<(Id, usize), KeptSchedule>>);

type KeptSchedule = (Source, Rc<Schedule>);

/// What a schedule was worked out from: the player, the day's number, and how many rounds there are
/// and how long they took in all.
type Source = (Id, i64, usize, Millis);

/// A view of the current player's learning.
#[derive(Clone, Copy)]
pub struct Learning<'a> {
    pub(crate) platform: &'a dyn Platform,
    pub(crate) history: &'a History,
    pub(crate) schedules: &'a Schedules,
    pub(crate) player: Id,
}

/// How the current player stands with one deck.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// The player's options for the deck.
    pub options: LearnOptions,
    /// The schedule of the direction that the options name.
    pub schedule: Rc<Schedule>,
    /// How the deck's pairs stand. Nothing is due in a deck that the player has stopped learning.
    pub counts: Counts,
}

/// How the pairs stand in each deck of which the current player has played a round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings {
    counts: HashMap<Id, Counts>,
    /// The deck of the player's latest round.
    latest: Option<Id>,
}

impl Standings {
    /// How the pairs of this deck stand, if the player has begun it.
    pub fn of(&self, deck: Id) -> Option<Counts> {
        self.counts.get(&deck).copied()
    }

    /// The deck that has the pair which is longest overdue, if any pair is due.
    pub fn most_due(&self) -> Option<Id> {
        let due = self.counts.iter().filter(|(_, counts)| counts.due > 0);
        due.min_by_key(|&(id, counts)| (counts.next_due_in, id)).map(|(&id, _)| id)
    }

    /// The deck that matters most: the one that is longest overdue, or else the one last learnt.
    pub fn foremost(&self) -> Option<Id> {
        self.most_due().or(self.latest)
    }

    /// How many pairs are due in all decks together.
    pub fn due(&self) -> usize {
        self.counts.values().map(|counts| counts.due).sum()
    }
}

impl Learning<'_> {
    /// The player's options for this deck.
    pub fn options(self, deck: Id) -> LearnOptions {
        let options = LearnOptions::of(self.history.people(), self.player, deck);
        // A photo can only be the question.
        let has_photos = self.history.decks().get(deck).is_some_and(Deck::has_photos);
        LearnOptions { asked_side: if has_photos { 0 } else { options.asked_side }, ..options }
    }

    /// How the player stands with this deck.
    pub fn standing(self, deck: &Deck) -> Standing {
        self.standing_after(deck, &self.rounds())
    }

    /// How the player stands with all the decks that they have begun.
    pub fn standings(self) -> Standings {
        let rounds = self.rounds();
        let kept =
            rounds.iter().filter_map(|(&(id, _), own)| Some((self.history.decks().get(id)?, own)));
        Standings {
            latest: kept
                .clone()
                .max_by_key(|(_, own)| own.last().map(|it| it.order()))
                .map(|(deck, _)| deck.id),
            counts: kept
                .map(|(deck, _)| (deck.id, self.standing_after(deck, &rounds).counts))
                .collect(),
        }
    }

    /// The settings and the cards of the player's next round of this deck; `None` if it has no pair to
    /// ask for.
    pub fn next_round(self, deck: Id) -> Option<(Setup, Cards)> {
        let deck = self.history.decks().get(deck)?;
        let Standing { options, schedule, .. } = self.standing(deck);
        let quiz = options.quiz.and_then(|quiz| self.history.invitations().get(quiz).cards.origin);
        schedule.next_round(deck, &quiz.map(|it| it.ids).unwrap_or_default())
    }

    fn rounds(&self) -> Rounds<'_> {
        Schedule::rounds_among(self.history.games_of(self.player), self.platform.stamp())
    }

    fn standing_after(self, deck: &Deck, rounds: &Rounds) -> Standing {
        let (options, now) = (self.options(deck.id), self.platform.stamp());
        let key = (deck.id, options.asked_side);
        let rounds = rounds.get(&key).map_or(&[][..], Vec::as_slice);
        let source = (
            self.player,
            now.day_number(),
            rounds.len(),
            rounds.iter().map(|it| it.duration).sum(),
        );
        let mut schedules = self.schedules.0.borrow_mut();
        let kept = schedules.remove(&key).filter(|(own, _)| *own == source);
        let schedule = kept.map_or_else(|| Rc::new(Schedule::of(rounds, key.1, now)), |(_, it)| it);
        schedules.insert(key, (source, schedule.clone()));

        Standing { options, counts: schedule.counts(deck, options), schedule }
    }
}
