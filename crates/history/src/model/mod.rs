//! What a history consists of: players, games, facts and cards. Nothing here knows how it is
//! stored.

pub mod cards;
pub mod deck;
pub mod fact;
pub mod id;
pub mod photo;
pub mod player;
pub mod problem;
pub mod record;
pub mod sample;
pub mod stamp;
pub mod summary;
