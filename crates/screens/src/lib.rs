//! Afterglow's screens and words. They know no toolkit and decide no rule.
//!
//! A shell gives a [`Session`] its events, and shows the page that comes back. Each screen is a
//! file with a `Message` enum, an `update` and a `view`; `settings.rs` is a short one to read first.

#[macro_use]
mod words;

// What screens are made of.
mod art;
mod double_click;
mod game_screens;
mod occasions;
mod open_screen;
mod our_decks;
mod parts;
mod place;
mod screen;

// The screens.
mod challenges;
mod daily;
mod decks;
mod games;
mod gentle_result;
mod learn;
mod menu;
mod play;
mod players;
mod progress;
mod projector;
mod ranking;
mod received;
mod result;
mod settings;
mod term;
mod together;
mod who_is_playing;
mod workout_done;

// What leads from one to another.
mod address;
mod route;
mod session;
mod stack;
mod start;

pub use our_decks::OurDeck;
pub use session::Session;
pub use start::Start;
pub use words::Words;
