//! A turn of two cards, and what it says about memory and luck.

use super::card::Card;
use crate::RoundReport;
use crate::games::shapes::Object;

const FORGOT_TWIN: &str = "forgot-twin";
const SEEN_CARD: &str = "seen-card";
pub const SLIPS: &[&str] = &[FORGOT_TWIN, SEEN_CARD];

/// Two cards that were turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The card that began it.
    pub first: Card,
    /// The card that ended it.
    pub second: Card,
    /// What the first card shows.
    pub first_object: Object,
    /// What the second card shows.
    pub second_object: Object,
    /// How it went.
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
}

impl Turn {
    /// Judges two cards of this deal after the `earlier` turns.
    pub(super) fn judge(deal: &[Object], earlier: &[Self], first: Card, second: Card) -> Self {
        let was_seen = |card: Card| earlier.iter().any(|turn| turn.includes(card));
        let (first_object, second_object) = (deal[first.index()], deal[second.index()]);
        let others = || Card::first(deal.len()).filter(|&card| card != first);
        let twin = others().find(|card| deal[card.index()] == first_object);
        let twin = twin.expect("each object is dealt twice");
        let unseen = others().filter(|&card| !was_seen(card)).count();

        let verdict = if second == twin {
            if was_seen(twin) || unseen == 1 { Verdict::Remembered } else { Verdict::Lucky }
        } else if was_seen(twin) {
            Verdict::ForgotTwin(twin)
        } else if was_seen(second) {
            Verdict::SeenCard
        } else {
            Verdict::Unlucky
        };
        Self { first, second, first_object, second_object, verdict }
    }

    /// Whether it found twins.
    pub fn is_pair(&self) -> bool {
        self.first_object == self.second_object
    }

    /// Whether a perfect memory would have done otherwise.
    pub fn is_slip(&self) -> bool {
        self.slip().is_some()
    }

    /// Whether this card is one of its two.
    pub fn includes(&self, card: Card) -> bool {
        card == self.first || card == self.second
    }

    /// `cards_left` were not yet found when the turn began.
    pub(super) fn report(&self, cards_left: usize) -> RoundReport {
        RoundReport {
            size: cards_left,
            shown: format!("{}{}", self.first_object.digit(), self.second_object.digit()),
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
            Verdict::Remembered | Verdict::Lucky | Verdict::Unlucky => None,
        }
    }
}
