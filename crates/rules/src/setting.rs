//! One setting of a game, such as its speed, and the values that it can have.

use std::fmt;

/// The most settings that a game can have. The long form of a code has room for this many.
pub(crate) const MAX_SETTINGS: usize = 5;

/// One setting of a game.
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    /// The setting's lasting name in files. Games that share a key must agree on
    /// [`Self::is_numeric`].
    pub key: &'static str,
    /// Every value that the setting can have. Codes keep the order, so a new one goes last.
    pub values: &'static [Value],
    /// Which of the values a screen shows.
    pub offer: Offer,
    /// The value unless another is chosen. It never changes, since stores leave it out.
    pub default: Value,
    /// How the setting is chosen.
    pub role: Role,
    /// Whether the setting came after its game's first release. Exports then leave its default out,
    /// and a line that lacks it has the default.
    pub added_later: bool,
    /// How the command line takes the setting.
    pub flag: Flag,
}

/// Which of a setting's values a screen shows.
#[derive(Debug, PartialEq, Eq)]
pub enum Offer {
    /// Every value is shown, in the setting's order.
    All,
    /// Only these values are shown, the least first.
    Only(&'static [Value]),
    /// These values are shown, and any other can be typed.
    OrTyped(&'static [Value]),
}

/// Tells one deck of a player's own cards from another. The rules know nothing else of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeckKey(pub u16);

/// A value of a setting. As text it is `4`, `slow` or `own-1a2b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// A count, or seconds.
    Number(u8),
    /// A lasting lowercase name.
    Name(&'static str),
    /// A deck of own cards. Among a setting's values, [`Self::ANY_OWN`] stands for them all.
    Own(DeckKey),
}

/// How a setting is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The player is asked before Ready, unless a flag gave it. It is not remembered.
    Asked,
    /// The setting is chosen on Ready, and remembered. A challenge fixes it.
    Remembered,
    /// The setting follows from the player's earlier games, and no screen or flag offers it. Games
    /// that differ in it share their bests and figures.
    Planned,
    /// The setting follows from the player's earlier games, and can be chosen on Ready for one
    /// game. A challenge fixes it.
    Earned,
    /// The setting is chosen on Ready and remembered, but it changes only how much time there is,
    /// so a challenge may be played at a slower value. A game has at most one.
    Pace(Slowest),
}

/// Which end of a pace's values gives the player the most time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slowest {
    /// The first value is the slowest.
    First,
    /// The last value is the slowest.
    Last,
}

/// A setting on the command line, which speaks English.
#[derive(Debug, PartialEq, Eq)]
pub struct Flag {
    /// The flag's name, without the dashes.
    pub name: &'static str,
    /// What stands for the value in the help.
    pub placeholder: &'static str,
    /// The flag's line in the help.
    pub help: &'static str,
    /// What to tell someone who gives a value that the setting can't have.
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
pub struct Chosen {
    places: [u8; MAX_SETTINGS],
    /// The key of the deck of own cards, while one is chosen.
    pub(crate) deck_key: Option<DeckKey>,
}

impl Value {
    /// Stands for every deck of own cards, among a setting's values.
    pub const ANY_OWN: Self = Self::Own(DeckKey(0));

    /// These numbers as values.
    pub const fn numbers<const COUNT: usize>(numbers: [u8; COUNT]) -> [Self; COUNT] {
        let (mut values, mut place) = ([Self::Number(0); COUNT], 0);
        while place < COUNT {
            values[place] = Self::Number(numbers[place]);
            place += 1;
        }
        values
    }

    /// The numbers from 1 to `COUNT`, as values.
    pub const fn up_to<const COUNT: usize>() -> [Self; COUNT] {
        let (mut values, mut place) = ([Self::Number(0); COUNT], 0);
        while place < COUNT {
            values[place] = Self::Number(place as u8 + 1);
            place += 1;
        }
        values
    }
}

impl Setting {
    /// A setting that [follows from the player's earlier games](Role::Planned).
    pub const fn planned(key: &'static str, values: &'static [Value], default: Value) -> Self {
        let flag = Flag { name: key, placeholder: "", help: "", advice: "" };
        Self {
            key,
            values,
            offer: Offer::All,
            default,
            role: Role::Planned,
            added_later: false,
            flag,
        }
    }

    /// The value that this text names.
    pub fn parse(&self, text: &str) -> Result<Value, SettingError> {
        let number = text.parse().ok();
        let found = self.values.iter().find_map(|&value| match value {
            Value::Number(own) => (number == Some(own)).then_some(value),
            Value::Name(name) => (name == text).then_some(value),
            Value::Own(_) => Some(Value::Own(DeckKey::parse(text.strip_prefix("own-")?)?)),
        });
        found.ok_or(SettingError::NoSuchValue)
    }

    /// Whether every value is a number. JSON then writes it as one, and else as a string.
    pub fn is_numeric(&self) -> bool {
        self.values.iter().all(|value| matches!(value, Value::Number(_)))
    }

    pub(crate) fn place_of(&self, value: Value) -> Option<usize> {
        let listed = if matches!(value, Value::Own(_)) { Value::ANY_OWN } else { value };
        self.values.iter().position(|own| *own == listed)
    }

    pub(crate) fn default_place(&self) -> usize {
        self.place_of(self.default).expect("a setting's default is one of its values")
    }
}

impl Chosen {
    /// The place of the value chosen for the setting at this index.
    pub fn get(self, setting: usize) -> usize {
        self.places[setting].into()
    }

    /// These choices, with another value chosen for the setting at this index.
    pub fn with(mut self, setting: usize, place: usize) -> Self {
        self.places[setting] = place as u8;
        self
    }
}

impl DeckKey {
    /// Reads a key from the hexadecimal digits that `to_string` writes.
    pub fn parse(text: &str) -> Option<Self> {
        u16::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for DeckKey {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        write!(output, "{:04x}", self.0)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(output, "{number}"),
            Self::Name(name) => output.write_str(name),
            Self::Own(deck_key) => write!(output, "own-{deck_key}"),
        }
    }
}
