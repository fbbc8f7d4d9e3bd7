//! How one player learns one deck.

use crate::{Change, Id, People};
use afterglow_rules::Challenge;

/// The words that the fact's value has for each option that is not as usual.
const FROM_BACK: &str = "back";
const WITHOUT_TYPING: &str = "shown";
const STOPPED: &str = "stopped";

/// One player's options for one deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LearnOptions {
    /// Which side of a pair is the question: the front (0) or the back (1). Each has its own dates.
    pub asked_side: usize,
    /// Whether answers are shown and not typed.
    pub is_typing_off: bool,
    /// Whether nothing of the deck is due, until the player begins another round.
    pub is_stopped: bool,
    /// The Quiz that the player last learnt for. Its pairs are met before the deck's other new ones.
    pub quiz: Option<Challenge>,
}

impl LearnOptions {
    /// This person's options for this deck.
    pub fn of(people: &People, player: Id, deck: Id) -> Self {
        let value = people.latest_fact(player, &key(deck)).map_or("", |fact| &fact.value);
        let has = |word| value.split(' ').any(|own| own == word);
        Self {
            asked_side: has(FROM_BACK).into(),
            is_typing_off: has(WITHOUT_TYPING),
            is_stopped: has(STOPPED),
            quiz: value.split(' ').find_map(|word| Challenge::from_code(word).ok()),
        }
    }

    /// The change that makes these this person's options for this deck.
    pub fn keep(self, people: &People, player: Id, deck: Id, now_ms: i64) -> Change {
        let words = [
            (self.asked_side == 1, FROM_BACK),
            (self.is_typing_off, WITHOUT_TYPING),
            (self.is_stopped, STOPPED),
        ];
        let words = words.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word.to_owned());
        let value = Vec::from_iter(words.chain(self.quiz.map(Challenge::code))).join(" ");
        people.state(player, key(deck), value, now_ms)
    }
}

fn key(deck: Id) -> String {
    format!("learn {deck}")
}
