//! Changes to a history.

use super::deck::DECK;
use crate::model::photo::Photo;
use crate::{Entry, Fact, Id, Player};

/// One change to the history.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A game, or a later state of one.
    Game(Box<Entry>),
    /// A new player, or a new name.
    Player(Player),
    /// A new fact, or a later one in place of another.
    Fact(Fact),
    /// A photo. A store keeps it only if a deck names it by the end of the same transaction.
    Photo(Photo),
    /// A player goes, with their games and the facts about them.
    RemovePlayer(Id),
}

/// What was true of the store when a change was made. A store checks it in the transaction that
/// makes the change, since another copy may have deleted the player or replaced the whole history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumed {
    /// The [id](crate::People::history_id) of the history that the change was made for.
    pub home: Id,
    /// A player whom the store must still have, if the change depends on one.
    pub player: Option<Id>,
}

/// What a working store did with a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// The change is on the disk.
    Done,
    /// Nothing was changed, since what was [`Assumed`] no longer holds.
    Outdated,
}

impl Change {
    /// The player whom this change concerns.
    pub fn player(&self) -> Id {
        match self {
            Self::Game(entry) => entry.player.id,
            Self::Player(player) => player.id,
            Self::Fact(fact) => fact.about,
            Self::Photo(_) => Id::nil(),
            Self::RemovePlayer(id) => *id,
        }
    }

    /// Whether this change holds a player's work: a game, or something about a deck.
    pub fn holds_work(&self) -> bool {
        match self {
            Self::Game(_) | Self::Photo(_) => true,
            Self::Fact(fact) => fact.key.starts_with(DECK),
            Self::Player(_) | Self::RemovePlayer(_) => false,
        }
    }

    /// Whether this change may leave a store with a photo that no deck names.
    pub fn concerns_decks(&self) -> bool {
        self.holds_work() && self.game().is_none()
    }

    /// The photo that this change stores, if it stores one.
    pub fn photo(&self) -> Option<&Photo> {
        if let Self::Photo(photo) = self { Some(photo) } else { None }
    }

    /// The game that this change stores, if it stores one.
    pub fn game(&self) -> Option<&Entry> {
        if let Self::Game(entry) = self { Some(entry) } else { None }
    }
}
