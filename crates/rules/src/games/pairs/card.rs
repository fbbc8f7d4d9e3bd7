//! A card's place, and turning it over, which is all that a player does in Pairs.

use crate::{Action, Input, Verb};

const TURN: &str = "turn";
const MOST_CARDS: u8 = 20;

/// Records count cards from 1, in reading order.
pub const VERBS: &[Verb] = &[Verb { name: TURN, numbers: &[1..=MOST_CARDS] }];

/// The place of a card. It converts to the [`Input`] that turns that card over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    /// How many cards a row has.
    pub const COLUMNS: u8 = 5;

    /// The first so many cards, in reading order.
    pub fn first(count: usize) -> impl Iterator<Item = Self> {
        (0..MOST_CARDS).map(Self).take(count)
    }

    /// From 0, in reading order.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// From 0, at the top.
    pub fn row(self) -> u8 {
        self.0 / Self::COLUMNS
    }

    /// From 0, at the left.
    pub fn column(self) -> u8 {
        self.0 % Self::COLUMNS
    }

    /// The card so many rows down and columns right, stopping at the edges of a board that has
    /// `cards` in all.
    pub fn moved(self, rows: i8, columns: i8, cards: usize) -> Self {
        let last_row = cards as u8 / Self::COLUMNS - 1;
        let row = self.row().saturating_add_signed(rows).min(last_row);
        let column = self.column().saturating_add_signed(columns).min(Self::COLUMNS - 1);
        Self(row * Self::COLUMNS + column)
    }

    /// As records write it.
    pub(super) fn number(self) -> u8 {
        self.0 + 1
    }

    pub(super) fn turned_by(action: Action) -> Option<Self> {
        if action.verb == TURN { Some(Self(action.first?.checked_sub(1)?)) } else { None }
    }
}

impl From<Card> for Input {
    fn from(card: Card) -> Self {
        Self::Action(Action { verb: TURN, first: Some(card.number()), second: None })
    }
}
