//! One setting of a game, such as its speed, and the values that it can have.

use std::fmt;

/// The most settings that a game can have. The long form of a code has room for this many.
pub(crate) const MAX_SETTINGS: usize = 5;

/// One setting of a game.
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its lasting name in files. Games that share a key must agree on [`Self::is_numeric`].
    pub key: &'static str,
    /// Every value, in the order in which they are offered. Codes keep that order.
    pub values: &'static [Value],
    /// Where there are too many values to show them all, the few to show. Else empty.
    pub usual: &'static [Value],
    /// The value unless another is chosen. It never changes, since stores leave it out.
    pub default: Value,
    /// How it is chosen.
    pub role: Role,
    /// Whether it came after its game's first release. Exports then leave its default out, so
    /// that earlier games keep their bytes.
    pub added_later: bool,
    /// How the command line takes it.
    pub flag: Flag,
}

/// A value of a setting. As text it is `4` or `slow`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A count, or seconds.
    Number(u8),
    /// A lasting lowercase name.
    Name(&'static str),
}

/// How a setting is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The player is asked before Ready, unless a flag gave it. It is not remembered.
    Asked,
    /// It is chosen on Ready, and remembered. A challenge fixes it.
    Remembered,
    /// As `Remembered`, but it changes only how much time there is, so a challenge may be played
    /// at a slower value. A game has at most one.
    Pace(Slowest),
}

/// Which end of a pace's values gives the player the most time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slowest {
    /// The first value.
    First,
    /// The last value.
    Last,
}

/// A setting on the command line, which speaks English.
#[derive(Debug, PartialEq, Eq)]
pub struct Flag {
    /// Without the dashes.
    pub name: &'static str,
    /// What stands for the value in the help.
    pub placeholder: &'static str,
    /// Its line in the help.
    pub help: &'static str,
    /// What to say to a value that it can't have.
    pub advice: &'static str,
}

/// Why a setting was not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingError {
    /// The game has no setting with that key.
    NoSuchSetting,
    /// The setting never has that value.
    NoSuchValue,
    /// With the other settings as they are, that value would have no effect.
    NotOffered,
    /// The game is a challenge, which may only be slowed.
    FixedByChallenge,
    /// No game is waiting on Ready.
    NotOnReady,
}

/// What is chosen for each of a game's settings, as a place among its [`Setting::values`].
/// Only the game's own folder reads this; all others ask a `Setup`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chosen([u8; MAX_SETTINGS]);

impl Setting {
    /// The value that this text names.
    pub fn parse(&self, text: &str) -> Result<Value, SettingError> {
        let number = text.parse().ok();
        let found = self.values.iter().find(|value| match **value {
            Value::Number(own) => number == Some(own),
            Value::Name(name) => name == text,
        });
        found.copied().ok_or(SettingError::NoSuchValue)
    }

    /// Whether every value is a number. JSON then writes it as one, and else as a string.
    pub fn is_numeric(&self) -> bool {
        self.values.iter().all(|value| matches!(value, Value::Number(_)))
    }

    pub(crate) fn place_of(&self, value: Value) -> Option<usize> {
        self.values.iter().position(|own| *own == value)
    }

    pub(crate) fn default_place(&self) -> usize {
        self.place_of(self.default).expect("a setting's default is one of its values")
    }
}

impl Chosen {
    /// The place of the value chosen for the setting at this index.
    pub fn get(self, setting: usize) -> usize {
        self.0[setting].into()
    }

    /// The same, with another value chosen for the setting at this index.
    pub fn with(mut self, setting: usize, place: usize) -> Self {
        self.0[setting] = place as u8;
        self
    }
}

impl fmt::Display for Value {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(output, "{number}"),
            Self::Name(name) => output.write_str(name),
        }
    }
}
