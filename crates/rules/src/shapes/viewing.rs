//! Shapes' one setting.

/// How long a pattern shows. Longer compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Viewing(u8);

impl Viewing {
    /// Until Hide now.
    pub const UNTIMED: Self = Self(u8::MAX);

    /// `None` unless the time is from 1 to 100 seconds.
    pub fn timed(seconds: u8) -> Option<Self> {
        (1..=100).contains(&seconds).then_some(Self(seconds))
    }

    /// `None` when untimed.
    pub fn seconds(self) -> Option<u8> {
        (self != Self::UNTIMED).then_some(self.0)
    }

    /// As files and the command line write it: the seconds, or `untimed`.
    pub fn name(self) -> String {
        self.seconds().map_or("untimed".to_owned(), |seconds| seconds.to_string())
    }

    /// The reverse of [`Self::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        if name == "untimed" { Some(Self::UNTIMED) } else { Self::timed(name.parse().ok()?) }
    }
}

impl Default for Viewing {
    fn default() -> Self {
        Self(10)
    }
}
