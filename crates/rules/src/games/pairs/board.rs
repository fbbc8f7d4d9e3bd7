//! What a player sees of Pairs.

use super::card::{Card, Front};
use super::setup::PairsSetup;
use super::state::State;
use super::turn::Turn;
use crate::{Status, View};

const MISSES_BEFORE_GLOW: usize = 2;

/// The cards as they look now. What lies face down is not in here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The game's settings.
    pub setup: PairsSetup,
    /// How each card looks, in reading order. On Ready and in a pause all are face down.
    pub faces: Vec<Face>,
    /// The first card of a turn that has begun.
    pub first: Option<Card>,
    /// In a gentle game, the first card's twin, once two turns running have found no pair.
    pub glowing: Option<Card>,
    /// The turn just taken, until the next begins.
    pub last_turn: Option<Turn>,
    /// How many turns are complete.
    pub turns: usize,
    /// How many pairs have been found.
    pub found: usize,
}

/// How one card looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// The card shows its back.
    Down,
    /// The card shows its front, as all do on a board that lies face up.
    Open(Front),
    /// The card was turned over in this turn.
    Up(Front),
    /// The card's twin was found, so it stays up.
    Found(Front),
}

impl Board {
    /// What the player sees in this view; `None` unless the game is Pairs.
    pub fn of(view: View) -> Option<Self> {
        let state = view.state::<State>()?;
        let mut board = Self {
            setup: state.setup,
            faces: vec![Face::Down; state.deal.len()],
            first: None,
            glowing: None,
            last_turn: None,
            turns: state.turns.len(),
            found: state.found.iter().filter(|&&is_found| is_found).count() / 2,
        };
        if matches!(view.status(), Status::Ready | Status::Paused) {
            return Some(board);
        }
        board.first = state.first;
        let misses = state.turns.iter().rev().take_while(|turn| !turn.is_pair()).count();
        let wants_hint = view.is_gentle && misses >= MISSES_BEFORE_GLOW;
        board.glowing = state.first.filter(|_| wants_hint).map(|first| state.twin_of(first));
        if state.first.is_none() {
            board.last_turn = state.turns.last().copied();
        }
        for (card, &front) in Card::first(state.deal.len()).zip(&state.deal) {
            let is_in_last_turn = board.last_turn.is_some_and(|turn| turn.includes(card));
            if state.found[card.index()] {
                board.faces[card.index()] = Face::Found(front);
            } else if board.first == Some(card) || is_in_last_turn {
                board.faces[card.index()] = Face::Up(front);
            } else if state.setup.is_face_up {
                board.faces[card.index()] = Face::Open(front);
            }
        }
        Some(board)
    }

    /// Every card, in reading order.
    pub fn cards(&self) -> impl Iterator<Item = Card> + use<> {
        Card::first(self.faces.len())
    }

    /// How this card looks.
    pub fn face(&self, card: Card) -> Face {
        self.faces[card.index()]
    }

    /// How many pairs there are in all.
    pub fn pairs(&self) -> usize {
        self.faces.len() / 2
    }
}

/// The turns that are complete, for a result. Empty for another game.
pub fn judged_turns(view: View<'_>) -> &[Turn] {
    view.state::<State>().map_or(&[], |state| &state.turns)
}
