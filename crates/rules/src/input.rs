//! What goes into a game, and the text in which records keep it.

use crate::Millis;
use std::fmt;
use std::ops::RangeInclusive;

/// Something that the player or the machine did. An input that makes no sense now is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Leaves Ready.
    Start,
    /// Makes the game a gentle one, which gives hints. It follows Start at once.
    Gentle,
    /// Stops the game's clock and blanks the board.
    Pause,
    /// Ends a pause. A limit on the time for the next press begins afresh, as it does in games that
    /// are stored with this input.
    Resume,
    /// Ends a pause that began during a limit on the time for the next press, and keeps the time
    /// that was left.
    Continue,
    /// The machine stood still for this long, from this input's moment on.
    Stall(Millis),
    /// Something done on the board. Each game has its own type for these, which converts to this.
    Action(Action),
}

/// Something done on a board, as records keep it: `check`, `press 3` or `move 1 10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// The name of one of the game's [`Verb`]s.
    pub verb: &'static str,
    /// The first number after the verb.
    pub first: Option<u8>,
    /// The second number after the verb.
    pub second: Option<u8>,
}

/// One kind of action that a game has.
#[derive(Debug)]
pub struct Verb {
    /// The verb as records write it, which is one word.
    pub name: &'static str,
    /// What each of the numbers after the verb may be. There are at most two.
    pub numbers: &'static [RangeInclusive<u8>],
}

impl Input {
    /// Reads an input as `to_string` writes it, for a game with these verbs.
    pub(crate) fn parse(text: &str, verbs: &[Verb]) -> Option<Self> {
        // In texts this short, searching for a list of one character is quicker than for the
        // character.
        let mut words = text.split([' ']);
        let input = match words.next()? {
            "start" => Self::Start,
            "gentle" => Self::Gentle,
            "pause" => Self::Pause,
            "resume" => Self::Resume,
            "continue" => Self::Continue,
            "stall" => Self::Stall(words.next()?.parse().ok()?),
            name => {
                let verb = verbs.iter().find(|verb| verb.name == name)?;
                Self::Action(verb.read_numbers(&mut words)?)
            }
        };
        if words.next().is_some() { None } else { Some(input) }
    }
}

impl Verb {
    fn read_numbers<'a>(&self, words: &mut impl Iterator<Item = &'a str>) -> Option<Action> {
        let mut numbers = [None; 2];
        for (place, allowed) in self.numbers.iter().enumerate() {
            let number = words.next()?.parse().ok()?;
            if !allowed.contains(&number) {
                return None;
            }
            numbers[place] = Some(number);
        }
        Some(Action { verb: self.name, first: numbers[0], second: numbers[1] })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Start => output.write_str("start"),
            Self::Gentle => output.write_str("gentle"),
            Self::Pause => output.write_str("pause"),
            Self::Resume => output.write_str("resume"),
            Self::Continue => output.write_str("continue"),
            Self::Stall(length) => write!(output, "stall {length}"),
            Self::Action(action) => {
                output.write_str(action.verb)?;
                for number in [action.first, action.second].into_iter().flatten() {
                    write!(output, " {number}")?;
                }
                Ok(())
            }
        }
    }
}
