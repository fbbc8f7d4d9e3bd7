//! The description of a game: all that the rest of Afterglow knows of it.

use crate::Millis;
use crate::deal::{DealStream, Seed};
use crate::input::Verb;
use crate::rules::Rules;
use crate::score::{Achievement, Scoring};
use crate::setting::{Chosen, Role, Setting, Value};
use crate::together::Together;
use crate::view::TestPlayer;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

/// The most kinds of slip that a game can have.
pub const MAX_SLIP_KINDS: usize = 8;

/// One game, by one version of its rules. Each is a `static` in the game's folder.
pub struct Kind {
    /// The game's lasting name in files, in words' keys and on the command line.
    pub name: &'static str,
    /// The game's lasting number, which long codes keep.
    pub number: u8,
    /// The version of the rules, from 1. Whatever would change a deal, or the result of a replay,
    /// needs a second `Kind` of the same name and number beside this one. The two never share bests
    /// or rankings.
    pub version: u8,
    /// The game's help on the command line.
    pub command: Command,
    /// The game's settings, in the order of files and screens. A new one goes last.
    pub settings: &'static [Setting],
    /// The values that a newcomer begins with, where the defaults would be too hard. The defaults
    /// themselves never change, since seeds, codes and stores rely on them.
    pub first_values: &'static [(&'static str, Value)],
    /// Which settings are about a player's own cards, if the game can be played with those.
    pub own_cards: Option<OwnCards>,
    /// How the level follows from the player's last game, if it does.
    pub earned_level: Option<EarnedLevel>,
    /// Replaces a value that the other settings leave without effect by the one that is played.
    pub in_effect: fn(Chosen) -> Chosen,
    /// Writes the game's part of a code of 15 characters. Where this gives `None`, the code is a
    /// long one.
    pub to_short_code: fn(Chosen) -> Option<ShortCode>,
    /// Reads the game's part of a code of 15 characters, and gives `None` for whatever is not this
    /// game's.
    pub from_short_code: fn(ShortCode) -> Option<Chosen>,
    /// The stream of draws that the game is dealt from. It is equal for two sets of settings
    /// exactly when a seed deals the same for both.
    pub deal_stream: fn(Chosen) -> DealStream,
    /// The game's actions, as records write them.
    pub verbs: &'static [Verb],
    /// The lasting names of the game's kinds of slip.
    pub slips: &'static [&'static str],
    /// What the game's score means.
    pub scoring: Scoring,
    /// How many of the scale's tones the game uses, from the lowest.
    pub tones: usize,
    /// How the board stays on the screen after a loss.
    pub ending_if_lost: EndingTimes,
    /// How the board stays on the screen after a game that was not lost.
    pub ending: EndingTimes,
    /// How the game is played together, if it is.
    pub together: Option<Together>,
    /// Makes a game on Ready.
    pub new_game: fn(Chosen, Seed) -> Box<dyn Rules>,
    /// Makes a simulated player.
    pub new_test_player: fn() -> Box<dyn TestPlayer>,
}

/// Works out the level of a game with the `wanted` settings from an earlier one; `None` if that game has no
/// bearing on it.
type EarnedLevel = fn(wanted: Chosen, played: Chosen, achieved: Achievement) -> Option<u8>;

/// A game on the command line, which speaks English.
#[derive(Clone, Copy)]
pub struct Command {
    /// The game's line in the help.
    pub help: &'static str,
    /// The help for `--seed`.
    pub seed_help: &'static str,
}

/// How a game takes own cards. Its long codes hold the deck's key after three bytes of settings, so the
/// third setting can have at most 63 values, and a fourth and last one at most three.
#[derive(Clone, Copy)]
pub struct OwnCards {
    /// The key of the setting that chooses the deck.
    pub deck: &'static str,
    /// The key of the setting that says how many of the deck's pairs are dealt.
    pub count: &'static str,
    /// Whether the cards lie on one board, where no two may be alike.
    pub lie_together: bool,
}

/// A game's ten bits in a code of 15 characters. `docs/formats.md` lists those that are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortCode {
    /// The slot that says which game it is, below 8.
    pub slot: u8,
    /// The game's settings as a number below 128.
    pub settings: u8,
}

/// What comes between a game's end and its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndingTimes {
    /// How long the board stays, showing how the game ended.
    pub shown: Millis,
    /// How long the window then takes to fade to black; 0 for no fade. An ending that fades is a
    /// long one, so a press skips it.
    pub fade: Millis,
}

impl Kind {
    /// The setting with this key.
    pub fn setting(&self, key: &str) -> Option<&'static Setting> {
        self.settings.iter().find(|setting| setting.key == key)
    }

    /// The setting that takes the [level that was earned](Self::earned_level), if the game has one.
    pub fn earned_setting(&self) -> Option<&'static Setting> {
        self.earned_level?;
        self.settings.iter().find(|setting| matches!(setting.role, Role::Earned | Role::Planned))
    }

    fn identity(&self) -> (u8, u8) {
        (self.number, self.version)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Kind {}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        write!(output, "{} {}", self.name, self.version)
    }
}
