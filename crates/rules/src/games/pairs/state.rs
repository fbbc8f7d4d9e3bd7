//! Pairs in play. It has no clock, and doesn't know who takes a turn.

use super::card::{Card, Front};
use super::setup::{PairsSetup, Pictures};
use super::turn::{Turn, Verdict};
use crate::deal::Dealer;
use crate::{
    Action, Answer, DealStream, Event, Millis, Outcome, RoundFlags, RoundReport, Rules, Seed,
    Status,
};

/// A game on a classic board is lost if so many turns have not found every pair.
pub const MOST_TURNS: usize = 200;
/// A second press on one card within this time is half of a double click.
const DOUBLE_PRESS: Millis = 400;

/// A game of Pairs.
pub struct State {
    pub setup: PairsSetup,
    /// What each card shows, in reading order.
    pub deal: Vec<Front>,
    /// Whether each card's twin was found.
    pub found: Vec<bool>,
    /// Whether each card was in a complete turn.
    seen: Vec<bool>,
    /// The turns that are complete.
    pub turns: Vec<Turn>,
    /// The first card of a turn that has begun.
    pub first: Option<Card>,
    /// When each card was last pressed.
    pressed_at: Vec<Option<Millis>>,
    /// When Start was pressed, and then when each card was turned over.
    times: Vec<Millis>,
    status: Status,
    /// Whether this is a workout's board, which is neither won nor lost, and scores its pairs and
    /// not its turns.
    is_workout: bool,
}

impl State {
    pub fn new(seed: Seed, setup: PairsSetup) -> Self {
        Self::dealt(Dealer::new(seed, setup.deal_stream(), 0, 0), setup)
    }

    pub fn of_workout(seed: Seed, setup: PairsSetup, stream: DealStream) -> Self {
        Self { is_workout: true, ..Self::dealt(Dealer::new(seed, stream, 0, 0), setup) }
    }

    fn dealt(mut dealer: Dealer, setup: PairsSetup) -> Self {
        let pairs = dealer.pick(setup.pairs.into(), (0..setup.pool()).collect());
        let fronts = [0, 1].map(|side| pairs.iter().map(move |&pair| Front { pair, side }));
        let count = 2 * pairs.len();
        Self {
            setup,
            deal: dealer.pick(count, fronts.into_iter().flatten().collect()),
            found: vec![false; count],
            seen: vec![false; count],
            turns: Vec::new(),
            first: None,
            pressed_at: vec![None; count],
            times: Vec::new(),
            status: Status::Ready,
            is_workout: false,
        }
    }

    pub fn twin_of(&self, card: Card) -> Card {
        let pair = |card: Card| self.deal[card.index()].pair;
        let twin = Card::first(self.deal.len()).find(|&it| it != card && pair(it) == pair(card));
        twin.expect("each pair is dealt whole")
    }

    fn press(&mut self, now: Millis, card: Card, events: &mut Vec<Event>) {
        let Some(pressed_at) = self.pressed_at.get_mut(card.index()) else { return };
        let is_double = pressed_at.replace(now).is_some_and(|before| now < before + DOUBLE_PRESS);
        if is_double || self.first == Some(card) || self.found[card.index()] {
            return;
        }
        self.times.push(now);
        match self.first.take() {
            Some(first) => self.end_turn(first, card, events),
            None => {
                self.first = Some(card);
                events.push(Event::Turned);
            }
        }
    }

    fn end_turn(&mut self, first: Card, second: Card, events: &mut Vec<Event>) {
        let twin = self.twin_of(first);
        let verdict = match self.setup.is_face_up {
            false => Verdict::of(first, second, twin, &self.seen),
            true if second == twin => Verdict::Remembered,
            true => Verdict::NoPair,
        };
        let [first_front, second_front] = [first, second].map(|card| self.deal[card.index()]);
        let turn = Turn { first, second, first_front, second_front, verdict };
        self.turns.push(turn);
        for card in [first, second] {
            (self.seen[card.index()], self.found[card.index()]) = (true, turn.is_pair());
        }
        events.push(Event::Judged { right: turn.is_pair() });
        // The last event is the one that is heard, and bad luck should not sound like failure.
        events.push(if turn.is_pair() { Event::Paired } else { Event::Turned });
        if !self.found.contains(&false) {
            self.end(if self.is_workout { Outcome::Finished } else { Outcome::Won }, events);
        } else if self.turns.len() == MOST_TURNS && self.setup.is_classic() {
            self.end(Outcome::Lost, events);
        }
    }

    /// The answer that one card of the turn with this index makes. A turn begins as the one before
    /// it ends.
    fn answer(&self, turn: usize, step: usize, card: Card, cards_left: usize) -> Answer {
        Answer {
            round: turn + 1,
            size: cards_left,
            step,
            shown: self.deal[card.index()].text(self.setup.pictures),
            given: card.number().to_string(),
            since_turn: Some(self.times[2 * turn + step] - self.times[2 * turn]),
            ..Answer::default()
        }
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.status = Status::Over(outcome);
        events.push(Event::Ended(outcome));
    }
}

impl Rules for State {
    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u32 {
        let found = self.found.iter().filter(|&&is_found| is_found).count() / 2;
        (if self.is_workout { found } else { self.turns.len() }) as u32
    }

    fn rounds(&self) -> Vec<RoundReport> {
        let mut cards_left = self.deal.len();
        let mut rounds = Vec::new();
        for turn in &self.turns {
            rounds.push(turn.report(self.setup.pictures, cards_left));
            if turn.is_pair() {
                cards_left -= 2;
            }
        }
        rounds
    }

    /// An answer for each card turned. Any card may come first, so only the second is right or
    /// wrong.
    fn answers(&self) -> Vec<Answer> {
        let (mut answers, mut cards_left) = (Vec::new(), self.deal.len());
        for (index, turn) in self.turns.iter().enumerate() {
            answers.push(self.answer(index, 1, turn.first, cards_left));
            answers.push(Answer {
                due: self.twin_of(turn.first).number().to_string(),
                right: Some(turn.is_pair()),
                since_previous: Some(self.times[2 * index + 2] - self.times[2 * index + 1]),
                ..self.answer(index, 2, turn.second, cards_left)
            });
            cards_left -= if turn.is_pair() { 2 } else { 0 };
        }
        answers.extend(self.first.map(|card| self.answer(self.turns.len(), 1, card, cards_left)));
        answers
    }

    fn round_flags(&self) -> Option<RoundFlags> {
        let slipped = self.turns.iter().fold(0, |pairs, turn| pairs | turn.slipped_pairs());
        (self.setup.pictures == Pictures::Own).then_some(RoundFlags(slipped))
    }

    fn is_showing(&self) -> bool {
        self.setup.is_face_up || self.first.is_some()
    }

    fn start(&mut self, now: Millis) {
        self.times.push(now);
        self.status = Status::YourTurn;
    }

    fn act(&mut self, now: Millis, action: Action, events: &mut Vec<Event>) {
        if self.status == Status::YourTurn
            && let Some(card) = Card::turned_by(action)
        {
            self.press(now, card, events);
        }
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _: Millis, _: &mut Vec<Event>) {}
}
