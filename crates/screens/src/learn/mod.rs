//! The screens around a round of Learn. The round itself is in `games/asking`.

mod done;
mod language;
mod options;

pub use done::RoundDone;
pub use language::ChooseLanguage;
pub use options::OptionsOfLearn;
