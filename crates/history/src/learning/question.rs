//! One question: the answers that are right, the others to choose among, and the letters to type it with.

use super::answers::{Verdict, alternatives, is_literal, judge};
use crate::model::cards::Pair;
use crate::text::card::reading;
use afterglow_rules::Seed;
use afterglow_rules::games::asking::Judgement;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The most letters that are offered as keys, unless the answer alone has more.
const MOST_LETTERS: usize = 12;

/// A pair as it is asked.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// The pairs of the round or the Quiz.
    pub pairs: &'a [Pair],
    /// The number of the pair that is asked for, from 0.
    pub pair: usize,
    /// Which side of the pair is the question: the front (0) or the back (1).
    pub asked_side: usize,
    /// The pairs of the whole deck, in Learn. A Quiz has none, so that it is the same for everyone.
    pub deck: &'a [&'a Pair],
}

/// One of the answers to choose from.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// The answer's text.
    pub text: String,
    /// The number of the answer's pair; `None` for a pair from elsewhere in the deck.
    pub pair: Option<usize>,
}

/// Whether a pair makes a question. One whose sides are the same does not.
pub fn can_be_asked([front, back]: &Pair) -> bool {
    front != back
}

/// Whether a keyboard has what this answer takes, which it hasn't for an emoji.
pub fn can_be_typed(answer: &str) -> bool {
    answer.contains(|c: char| c.is_alphanumeric() || c.is_ascii_punctuation())
}

impl<'a> Question<'a> {
    /// The question's text.
    pub fn text(self) -> &'a str {
        &self.pairs[self.pair][self.asked_side]
    }

    /// The text of the pair's answer.
    pub fn answer(self) -> &'a str {
        self.answer_of(&self.pairs[self.pair])
    }

    /// Judges a typed answer. That of another pair with the same question is right too.
    pub fn judge(self, typed: &str) -> Verdict {
        judge(typed, self.right_answers())
    }

    /// Up to `count` answers in an order that the seed gives: the right one, and others that are wrong and
    /// that differ. The round's own pairs give them first, since those are the ones to tell apart.
    pub fn offers(self, count: usize, seed: Seed) -> Vec<Offer> {
        let right = self.right_answers();
        let of_round = seed
            .shuffled(self.pairs.iter().enumerate().map(|(it, pair)| (Some(it), pair)).collect());
        let (before, after) = self.deck.split_at(seed.bits() as usize % self.deck.len().max(1));
        let of_deck = after.iter().chain(before).map(|&pair| (None, pair));

        let mut offers = vec![Offer { text: self.answer().to_owned(), pair: Some(self.pair) }];
        for (number, pair) in
            of_round.into_iter().chain(of_deck).filter(|(_, pair)| can_be_asked(pair))
        {
            let text = self.answer_of(pair);
            let mut taken =
                right.iter().copied().chain(offers.iter().map(|offer| offer.text.as_str()));
            if offers.len() == count {
                break;
            } else if !taken.any(|other| counts_as(text, other) || counts_as(other, text)) {
                offers.push(Offer { text: text.to_owned(), pair: number });
            }
        }
        Seed::from_bits(!seed.bits()).shuffled(offers)
    }

    /// The accented letters and the signs of the deck's answers, which a keyboard may lack. Those of this
    /// answer are among them, and the commonest of the others.
    pub fn special_letters(self) -> Vec<char> {
        let mut counts = BTreeMap::<char, usize>::new();
        for letter in self.all_pairs().flat_map(|pair| special_letters_of(self.answer_of(pair))) {
            *counts.entry(letter).or_default() += 1;
        }
        let own = Vec::from_iter(special_letters_of(self.answer()));
        let mut letters = Vec::from_iter(counts.keys().copied());
        letters.sort_by_key(|letter| (!own.contains(letter), Reverse(counts[letter])));
        letters.truncate(
            letters.iter().filter(|letter| own.contains(letter)).count().max(MOST_LETTERS),
        );
        letters.sort_unstable();
        letters
    }

    fn answer_of(self, pair: &'a Pair) -> &'a str {
        &pair[1 - self.asked_side]
    }

    fn all_pairs(self) -> impl Iterator<Item = &'a Pair> {
        self.pairs.iter().chain(self.deck.iter().copied())
    }

    /// The answer of each pair that has this question, beginning with the one that is asked for.
    fn right_answers(self) -> Vec<&'a str> {
        let question = reading(self.text());
        let alike = self
            .all_pairs()
            .filter(|pair| can_be_asked(pair) && reading(&pair[self.asked_side]) == question);
        [self.answer()].into_iter().chain(alike.map(|pair| self.answer_of(pair))).collect()
    }
}

/// Whether typing this text would be right, where this card is asked for.
fn counts_as(text: &str, card: &str) -> bool {
    alternatives(text).into_iter().any(|part| judge(part, [card]).judgement == Judgement::Right)
}

/// The signs of arithmetic, and the Latin, Greek and Cyrillic letters beyond ASCII, that an answer needs.
/// Other scripts are typed with an input method.
fn special_letters_of(answer: &str) -> impl Iterator<Item = char> {
    let needed = if answer.is_ascii() {
        String::new()
    } else if is_literal(answer) {
        answer.to_owned()
    } else {
        answer.to_lowercase()
    };
    let is_in_alphabet = |c: char| matches!(c, '\u{80}'..='\u{2af}' | '\u{370}'..='\u{52f}' | '\u{1e00}'..='\u{1fff}');
    let is_special = move |&c: &char| "×÷°".contains(c) || is_in_alphabet(c) && c.is_alphanumeric();
    Vec::from_iter(needed.chars().filter(is_special)).into_iter()
}
