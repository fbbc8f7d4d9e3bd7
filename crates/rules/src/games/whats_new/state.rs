//! What's new in play: a first look, and then a blank board, a pick and a verdict in turn.

use crate::deal::Dealer;
use crate::games::pairs::{MOST_PAIRS, Pictures};
use crate::picking::{Action, Picks, TONES};
use crate::staircase::Staircase;
use crate::{
    Answer, DealStream, Event, Millis, Outcome, RoundFlags, RoundReport, Rules, Seed, Status, Tones,
};

pub const SEEN_CARD: &str = "seen-card";
/// How many pictures show before the first round.
pub const FIRST_PICTURES: usize = 2;
/// The game ends with the round that has so many pictures.
pub const MOST_PICTURES: usize = 24;
/// The game ends with this slip.
pub const MOST_SLIPS: usize = 3;
const DECKS: [Pictures; 3] = [Pictures::Animals, Pictures::Food, Pictures::Things];

const BLANK: Millis = 1000;
/// How long the board stays after a right answer, and after a slip.
const VERDICT: Millis = 800;
pub const SLIP_SHOWN: Millis = 2500;

/// One of the pictures of the three decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture(u8);

/// One board, and the pick that answers it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// What lies in each cell, in reading order.
    pub cells: Vec<Option<Picture>>,
    /// The cell of the new picture, and the cell that was picked.
    pub picks: Picks,
}

/// A game of What's new.
pub struct State {
    pub(super) phase: Phase,
    /// The rounds that have been judged.
    pub(super) played: Vec<Round>,
    /// The first look, the round being answered, or the one just judged.
    pub(super) round: Round,
    /// The game's pictures, in the order in which they come.
    pictures: Vec<Picture>,
    seed: Seed,
    stream: DealStream,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Ready,
    FirstLook,
    Blank { until: Millis },
    Answer,
    Verdict { until: Millis },
    Over,
}

impl Picture {
    /// The picture's deck, and its number there from 0.
    pub fn in_deck(self) -> (Pictures, u8) {
        (DECKS[usize::from(self.0 / MOST_PAIRS)], self.0 % MOST_PAIRS)
    }

    /// The picture as files write it: its number from 1, counted through the three decks.
    fn text(self) -> String {
        (self.0 + 1).to_string()
    }
}

impl Round {
    /// The picture that was not there before.
    pub fn new_picture(&self) -> Picture {
        self.cells[self.picks.due[0]].expect("a picture was dealt to the cell that is due")
    }

    /// How many pictures lie on the board.
    pub fn count(&self) -> usize {
        self.cells.iter().flatten().count()
    }
}

impl State {
    /// A game on Ready that is dealt from this stream.
    pub fn new(seed: Seed, stream: DealStream) -> Self {
        let all = (0..DECKS.len() as u8 * MOST_PAIRS).map(Picture).collect();
        let pictures = Dealer::new(seed, stream, 0, 0).pick(MOST_PICTURES, all);
        let (played, round) = Default::default();
        let mut state = Self { phase: Phase::Ready, played, round, pictures, seed, stream };
        state.deal(FIRST_PICTURES);
        state
    }

    /// Lays so many of the pictures out. The board grows so that they always have room to move.
    fn deal(&mut self, count: usize) {
        let room = match count {
            ..=4 => 6,
            5..=10 => 12,
            11..=18 => 20,
            _ => MOST_PICTURES,
        };
        let mut dealer = Dealer::new(self.seed, self.stream, count as u32, 0);
        let places = dealer.pick(count, (0..room).collect());
        self.round = Round { cells: vec![None; room], picks: Picks::of(vec![places[count - 1]]) };
        for (&place, &picture) in places.iter().zip(&self.pictures) {
            self.round.cells[place] = Some(picture);
        }
    }

    fn go_blank(&mut self, now: Millis) {
        self.deal(self.round.count() + 1);
        self.phase = Phase::Blank { until: now + BLANK };
    }

    fn judge(&mut self, now: Millis, events: &mut Vec<Event>) {
        let right = self.round.picks.is_right();
        self.played.push(self.round.clone());
        events.push(Event::Judged { right });
        self.phase = Phase::Verdict { until: now + if right { VERDICT } else { SLIP_SHOWN } };
        let slips = self.played.len() - self.score() as usize;
        if slips == MOST_SLIPS || self.round.count() == MOST_PICTURES {
            self.phase = Phase::Over;
            events.push(Event::Ended(Outcome::Finished));
        }
    }
}

impl Rules for State {
    fn status(&self) -> Status {
        match self.phase {
            Phase::Ready => Status::Ready,
            Phase::FirstLook | Phase::Blank { .. } => Status::Watch,
            Phase::Answer => Status::YourTurn,
            Phase::Verdict { .. } if self.round.picks.is_right() => Status::Correct,
            Phase::Verdict { .. } => Status::Wrong,
            Phase::Over => Status::Over(Outcome::Finished),
        }
    }

    fn score(&self) -> u32 {
        self.played.iter().filter(|round| round.picks.is_right()).count() as u32
    }

    fn rounds(&self) -> Vec<RoundReport> {
        let report = |round: &Round| {
            let cells = round.cells.iter().map(|cell| cell.map_or(".".to_owned(), Picture::text));
            round.picks.report(round.count(), Vec::from_iter(cells).join(" "), SEEN_CARD)
        };
        self.played.iter().map(report).collect()
    }

    fn answers(&self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for (number, round) in (1..).zip(&self.played) {
            let own = round.picks.answers(number, round.count());
            answers.extend(own.map(|it| Answer { shown: round.new_picture().text(), ..it }));
        }
        answers
    }

    fn round_flags(&self) -> Option<RoundFlags> {
        let rights = Vec::from_iter(self.played.iter().map(|round| round.picks.is_right()));
        Some(Staircase::round_flags(&rights))
    }

    fn start(&mut self, _: Millis) {
        self.phase = Phase::FirstLook;
    }

    fn act(&mut self, now: Millis, action: crate::Action, events: &mut Vec<Event>) {
        match (self.phase, Action::read(action)) {
            (Phase::FirstLook, Some(Action::Hide)) => self.go_blank(now),
            (Phase::Answer, Some(Action::Pick(cell)))
                if self.round.cells.get(cell).is_some_and(Option::is_some) =>
            {
                self.round.picks.pick(cell, now);
                self.judge(now, events);
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        match self.phase {
            Phase::Blank { until } | Phase::Verdict { until } => Some(until),
            Phase::Ready | Phase::FirstLook | Phase::Answer | Phase::Over => None,
        }
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        if let Phase::Blank { .. } = self.phase {
            self.round.picks.begin_turn(now);
            self.phase = Phase::Answer;
            events.push(Event::Turned);
        } else {
            self.go_blank(now);
        }
    }

    fn next_repaint(&self, now: Millis) -> Option<Millis> {
        self.round.picks.tone_ends(now)
    }

    /// Each picture that is found sounds one tone higher, and then the scale begins again.
    fn tones(&self, now: Millis) -> Tones {
        self.round.picks.sounding((self.score() as usize + TONES - 1) % TONES, now)
    }
}
