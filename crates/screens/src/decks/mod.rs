//! A player's own cards: the list of decks, a deck's page, and the forms that change one.

mod add_photos;
mod add_words;
mod cut_outs;
mod details;
mod offered;
mod page;
mod pair_editor;
mod photo_grid;
mod square;
mod standing;
mod your_cards;

pub use add_photos::AddPhotos;
pub use add_words::AddWords;
pub use details::DeckDetails;
pub use offered::OfferedDeck;
pub use page::DeckPage;
pub use pair_editor::PairEditor;
pub use your_cards::YourCards;
