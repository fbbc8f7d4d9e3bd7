//! Pieces of pages that several screens share.

mod board_layout;
pub mod cell_grid;
mod challenge;
pub mod claim;
mod clock;
mod day_standing;
mod deck_entry;
pub mod deck_news;
mod direction_choice;
pub mod finder;
mod frame;
pub mod game_list;
pub mod gentle;
pub mod intake;
pub mod keeping;
mod memo;
mod name_field;
pub mod namesakes;
pub mod naming;
mod pager;
pub mod pair_table;
pub mod ranks;
mod refusal;
pub mod reminder;
mod reports;
pub mod rivalry;
mod separator_choice;
pub mod setting_choice;
pub mod sharing;
pub mod taps;
pub mod who;

pub use board_layout::{BoardLayout, BoardNeeds};
pub use challenge::{
    challenge_name, challenge_title, code_to_type, game_title, qr_code, titled_setup,
};
pub use clock::next_full_hour;
pub use day_standing::{DayStanding, FollowedDay, done_mark, first_try_words};
pub use deck_entry::with_standing;
pub use direction_choice::direction_choice;
pub use frame::{
    BACK, arrow, back_button, board_ground, centred_page, focused_on_field, further_buttons,
    large_figure, loading, menu_button, moved_in_grid, mute_hint, quiet_heading, titled_page,
};
pub use memo::Memo;
pub use name_field::NameField;
pub use pager::Pager;
pub use refusal::Refusal;
pub use reports::{
    DISMISS_NOTICES, EXPORT_UNSAVED, MOST_NAMED, export_unsaved_button, notices, transfer,
    unreadable_games,
};
pub use separator_choice::separator_choice;
