//! A turn of two cards, and what it says about memory and luck.

use super::card::{Card, Front};
use super::setup::Pictures;
use crate::RoundReport;
use crate::games::shapes::Object;

const FORGOT_TWIN: &str = "forgot-twin";
const SEEN_CARD: &str = "seen-card";
const NO_PAIR: &str = "no-pair";
pub const SLIPS: &[&str] = &[FORGOT_TWIN, SEEN_CARD, NO_PAIR];

/// Two cards that were turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The card that began the turn.
    pub first: Card,
    /// The card that ended the turn.
    pub second: Card,
    /// What the first card shows.
    pub first_front: Front,
    /// What the second card shows.
    pub second_front: Front,
    /// Whether the turn found a pair, and whether by memory or by luck.
    pub verdict: Verdict,
}

/// How a turn went, given all that had been seen before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A pair whose second card had been seen, or was the only one that hadn't.
    Remembered,
    /// A pair whose second card was a guess.
    Lucky,
    /// No pair, and no memory could have done better.
    Unlucky,
    /// A slip: no pair, although the first card's twin had been seen, at this place.
    ForgotTwin(Card),
    /// A slip: the second card had been seen, and did not match.
    SeenCard,
    /// A slip: no pair, although every card lay face up.
    NoPair,
}

impl Verdict {
    /// The verdict on a turn whose first card has this twin, with the cards face down. `seen` says
    /// of each card whether it had been turned before.
    pub(super) fn of(first: Card, second: Card, twin: Card, seen: &[bool]) -> Self {
        let was_seen = |card: Card| seen[card.index()];
        let unseen = Card::first(seen.len()).filter(|&card| card != first && !was_seen(card));
        if second == twin {
            if was_seen(twin) || unseen.count() == 1 { Self::Remembered } else { Self::Lucky }
        } else if was_seen(twin) {
            Self::ForgotTwin(twin)
        } else if was_seen(second) {
            Self::SeenCard
        } else {
            Self::Unlucky
        }
    }
}

impl Turn {
    /// Whether the turn found twins.
    pub fn is_pair(&self) -> bool {
        self.first_front.pair == self.second_front.pair
    }

    /// Whether a perfect memory would have done otherwise.
    pub fn is_slip(&self) -> bool {
        self.slip().is_some()
    }

    /// Whether this card is one of the turn's two.
    pub fn includes(&self, card: Card) -> bool {
        card == self.first || card == self.second
    }

    /// A bit for each pair that caused a slip in this turn.
    pub(super) fn slipped_pairs(&self) -> u64 {
        let [first, second] = [self.first_front, self.second_front].map(|front| 1 << front.pair);
        match self.verdict {
            Verdict::ForgotTwin(_) => first,
            Verdict::SeenCard => second,
            Verdict::NoPair => first | second,
            Verdict::Remembered | Verdict::Lucky | Verdict::Unlucky => 0,
        }
    }

    /// The turn as files write it. `cards_left` were not yet found when the turn began.
    pub(super) fn report(&self, pictures: Pictures, cards_left: usize) -> RoundReport {
        let between = if pictures == Pictures::Shapes { "" } else { " " };
        let shown = [self.first_front, self.second_front].map(|front| front.text(pictures));
        RoundReport {
            size: cards_left,
            shown: shown.join(between),
            answer: format!("{} {}", self.first.number(), self.second.number()),
            right: self.is_pair(),
            slips: Vec::from_iter(self.slip()),
            warm_up: false,
        }
    }

    fn slip(&self) -> Option<&'static str> {
        match self.verdict {
            Verdict::ForgotTwin(_) => Some(FORGOT_TWIN),
            Verdict::SeenCard => Some(SEEN_CARD),
            Verdict::NoPair => Some(NO_PAIR),
            Verdict::Remembered | Verdict::Lucky | Verdict::Unlucky => None,
        }
    }
}

impl Front {
    /// The front as files write it: an object's digit, or the pair's number from 1, and a letter
    /// for its side.
    pub(super) fn text(self, pictures: Pictures) -> String {
        match pictures {
            Pictures::Shapes => Object::ALL[usize::from(self.pair)].digit().to_string(),
            Pictures::Own => format!("{}{}", self.pair + 1, char::from(b'a' + self.side)),
            Pictures::Animals | Pictures::Food | Pictures::Things => (self.pair + 1).to_string(),
        }
    }
}
