//! Learn and the Quiz, as far as they need texts and dates: when a pair is due, which answers are
//! right, and which others are offered beside them.

mod answers;
mod options;
mod question;
mod schedule;

pub use answers::{Difference, Verdict, judge};
pub use options::LearnOptions;
pub use question::{Offer, Question, can_be_asked, can_be_typed};
pub use schedule::{Counts, Gain, Knowledge, Memory, Rounds, Schedule};
