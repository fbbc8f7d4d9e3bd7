//! A player's own cards: the lists that they are read from, the decks that a history keeps, the boards
//! that are dealt from those, and the links that carry cards and challenges.

pub mod arriving;
pub mod dealing;
pub mod deck_link;
pub mod languages;
pub mod link;
pub mod list;
mod packed_origin;
pub mod stored_decks;
pub mod stored_invitations;
