//! The list of games. A new game is a folder here, and an entry in [`ALL`].

pub mod asking;
pub mod check;
pub mod lights;
pub mod nback;
pub mod pairs;
pub mod shapes;
pub mod simon;
pub mod whats_new;
pub mod workout;

use crate::challenge::Challenge;
use crate::deal::Seed;
use crate::input::Input;
use crate::kind::{Kind, OwnCards};
use crate::setting::Setting;
use crate::setup::Setup;

/// Every game by every version of its rules, in the order of menus and of the help.
pub static ALL: &[&Kind] = &[
    &simon::SIMON,
    &shapes::SHAPES,
    &pairs::PAIRS,
    &whats_new::WHATS_NEW,
    &lights::LIGHTS,
    &nback::NBACK,
    &check::CHECK,
    &workout::SIMON_PART,
    &workout::SHAPES_PART,
    &workout::PAIRS_PART,
    &workout::WHATS_NEW_PART,
    &workout::LIGHTS_PART,
    &asking::LEARN,
    &asking::QUIZ,
];

/// The games of the daily challenge, in the order in which they are played. Past days' challenges
/// follow from this list too, so it must not change.
pub static DAILY: &[&Kind] = &[&simon::SIMON, &shapes::SHAPES, &pairs::PAIRS];

/// The games that can be chosen by themselves: each by the newest version of its rules.
pub fn offered() -> impl Iterator<Item = &'static Kind> {
    ALL.iter()
        .copied()
        .filter(|&kind| newest(kind.name) == Some(kind) && workout::part_of(kind).is_none())
        .filter(|kind| !asking::includes(kind))
}

/// The game of this name, by the newest version of its rules.
pub fn newest(name: &str) -> Option<&'static Kind> {
    ALL.iter().copied().filter(|kind| kind.name == name).max()
}

/// The game of this name, by this version of its rules.
pub fn find(name: &str, version: u32) -> Option<&'static Kind> {
    ALL.iter().copied().find(|kind| kind.name == name && u32::from(kind.version) == version)
}

/// The game that lays own cards on a board, with the keys of its settings for them.
pub fn with_own_cards() -> (&'static Kind, OwnCards) {
    offered().find_map(|kind| Some((kind, kind.own_cards?))).expect("one game takes own cards")
}

/// A setting with this key, of whichever game.
pub fn any_setting(key: &str) -> Option<&'static Setting> {
    ALL.iter().find_map(|kind| kind.setting(key))
}

/// The challenges for a calendar date, the same for everyone.
pub fn daily(year: i16, month: i8, day: i8) -> Vec<Challenge> {
    let mut challenges = Vec::new();
    for kind in DAILY {
        let text = format!("daily {} {year:04}-{month:02}-{day:02}", kind.name);
        challenges.push(Challenge { setup: Setup::new(kind), seed: Seed::hash(text.as_bytes()) });
    }
    challenges
}

/// Reads an input of a record of this game. Another game's input is read too, and ignored in the
/// replay, since the first release imported and stored such records.
pub fn parse_input(kind: &Kind, text: &str) -> Option<Input> {
    Input::parse(text, kind.verbs)
        .or_else(|| ALL.iter().find_map(|other| Input::parse(text, other.verbs)))
}
