//! What the players of a match are called.

use crate::Words;
use afterglow_history::name::caseless;

/// A name for each player, no two alike. `given` has an empty one for a player who gave none.
pub fn all(words: &Words, given: &[String]) -> Vec<String> {
    let mut names = Vec::new();
    for (player, name) in given.iter().enumerate() {
        if name.is_empty() {
            names.push(t!(words, "player-number", n = player + 1));
        } else {
            names.push(name.clone());
        }
    }
    let mut told_apart = names.clone();
    for (player, name) in names.iter().enumerate() {
        let namesakes = names.iter().filter(|other| caseless(other) == caseless(name));
        if namesakes.count() > 1 {
            told_apart[player] = format!("{name} ({})", player + 1);
        }
    }
    told_apart
}
