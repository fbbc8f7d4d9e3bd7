//! Played games: their records, the figures drawn from them, the files they travel in, and the
//! desktop's store. Figures are worked out here, never in SQL, so that every store gives the same.
//!
//! The folders are layers, and each uses only those before it: `text`, `model`, `store`, `decks`,
//! `people`, `ledger`, `learning`, `figures`, `class`, `exchange` and `sqlite`.

mod class;
mod decks;
mod exchange;
mod figures;
pub mod learning;
mod ledger;
mod model;
mod people;
#[cfg(not(target_arch = "wasm32"))]
pub mod sqlite;
mod store;
mod text;

/// A player's own cards, and the lists that they are read from.
pub mod cards {
    pub use crate::decks::dealing::MAX_CHARS_IN_PAIRS;
    pub use crate::decks::languages;
    pub use crate::{decks::list::*, model::cards::*, text::card::*};
}

/// A player's own photos.
pub mod photos {
    pub use crate::model::photo::*;
    pub use crate::store::deck::unused_photos;
    pub use crate::text::jpeg::is_cut_off;
}

pub use afterglow_files::{self as files, Content, is_anki_export};
pub use class::codes::KnownCode;
pub use class::ranking::{Ranking, Standing};
pub use class::term::{Term, TermColumn, TermRow};
pub use decks::link::{Invitation, LinkFault, MAX_LINK_BYTES, Query, Rival};
pub use decks::stored_invitations::StoredInvitations;
pub use decks::{
    arriving::{DeckNews, Deletion},
    deck_link::DECK_PATH,
    stored_decks::StoredDecks,
};
#[cfg(not(target_arch = "wasm32"))]
pub use exchange::disk::{import_file, read_list};
pub use exchange::{export, hand_in, import};
pub use figures::{
    BlockFigures, Compared, DaysLately, Figures, KnownSpans, LatestDay, Level, OffScale, Overall,
    PartFigures, Spot, Success, Timeline, Trend, Verdict, WorkoutFigures,
};
pub use ledger::streak::{CountedDays, Streak};
pub use ledger::{Ledger, daily, tries::Tries, workout};
pub use model::deck::{Deck, Difference};
pub use model::id::{Id, new_id};
pub use model::problem::{Cause, LineFault, Problem};
pub use model::record::{Ending, Given, Record};
pub use model::stamp::{Day, Stamp, days_between};
pub use model::summary::{Dealt, Recorded, Summary};
pub use model::{cards::Cards, fact::Fact, player::Player, sample};
pub use people::{People, listing::Listing, version_2::ApartInVersion2};
pub use store::change::{Assumed, Change, Written};
pub use store::merge::{Merge, StoredGame};
pub use store::setting_fields::{RELEASED_SETTINGS, SettingFields};
pub use store::{entry::Entry, unreadable::Unreadable};
pub use text::name::{self, MAX_NAME_CHARS};
pub use text::spreadsheet::Separator;
