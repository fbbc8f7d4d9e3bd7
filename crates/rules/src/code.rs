//! A challenge as 15 characters of Crockford's base 32. The layout is in `docs/formats.md`.

use crate::shapes::Viewing;
use crate::simon::{SimonSetup, Speed, Squares, Variant};
use crate::{Challenge, RULES_VERSION, Seed, Setup};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHARACTERS: usize = 15;
const CHECK_BITS: u32 = 15;
/// Longer than any link that a code travels in.
const MAX_PASTE_BYTES: usize = 4096;

/// Why a text is no challenge code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It has this many characters instead of 15.
    Length(usize),
    /// No code has this character.
    Character(char),
    /// The check characters don't fit the rest.
    Mistyped,
    /// It is sound, but names rules or settings that this release lacks.
    Newer,
}

impl Challenge {
    /// The code, in three groups of five.
    pub fn code(self) -> String {
        let value = u128::from(self.bits()) << CHECK_BITS | u128::from(checksum(self.bits()));
        let mut code = String::new();
        for place in (0..CHARACTERS).rev() {
            code.push(char::from(ALPHABET[(value >> (5 * place)) as usize % 32]));
            if place % 5 == 0 && place > 0 {
                code.push('-');
            }
        }
        code
    }

    /// Reads a code however it was typed or pasted, a whole link included.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        if text.len() > MAX_PASTE_BYTES {
            return Err(CodeError::Length(text.chars().count()));
        }
        let fragment = text.rsplit('#').next().unwrap_or(text).replace("%20", " ");
        // Word processors turn dashes and spaces into look-alikes, and people add quotes and stops.
        let digits = fragment.chars().filter(|c| c.is_alphanumeric()).map(digit);
        let digits = digits.collect::<Result<Vec<u8>, _>>()?;
        if digits.len() != CHARACTERS {
            return Err(CodeError::Length(digits.len()));
        }
        let value = digits.iter().fold(0_u128, |value, &digit| value << 5 | u128::from(digit));
        let bits = (value >> CHECK_BITS) as u64;
        if u128::from(checksum(bits)) != value % (1 << CHECK_BITS) {
            return Err(CodeError::Mistyped);
        }
        Self::from_bits(bits).ok_or(CodeError::Newer)
    }

    /// The 60 bits that a code carries before its check characters.
    pub fn bits(self) -> u64 {
        let (game, settings) = match self.setup {
            Setup::Simon(simon) => {
                (simon.variant as u8, (simon.speed as u8) << 3 | simon.squares.get())
            }
            Setup::Shapes(viewing) => (3, viewing.seconds().unwrap_or(0)),
            Setup::Check => (4, 0),
        };
        let head = u64::from(RULES_VERSION) << 10 | u64::from(game) << 7 | u64::from(settings);
        head << Seed::BITS | self.seed.bits()
    }

    /// The reverse of [`Self::bits`].
    pub fn from_bits(bits: u64) -> Option<Self> {
        let head = bits >> Seed::BITS;
        let settings = (head % 128) as u8;
        let setup = match (head >> 7) % 8 {
            game @ 0..=2 => Setup::Simon(SimonSetup {
                squares: Squares::new(settings % 8)?,
                variant: Variant::ALL[game as usize],
                speed: *Speed::ALL.get(usize::from(settings >> 3))?,
            }),
            3 if settings == 0 => Setup::Shapes(Viewing::UNTIMED),
            3 => Setup::Shapes(Viewing::timed(settings)?),
            4 if settings == 0 => Setup::Check,
            _ => return None,
        };
        (head >> 10 == u64::from(RULES_VERSION))
            .then_some(Self { setup, seed: Seed::from_bits(bits) })
    }
}

fn digit(character: char) -> Result<u8, CodeError> {
    let meant = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let position = ALPHABET.iter().position(|&letter| char::from(letter) == meant);
    position.map(|position| position as u8).ok_or(CodeError::Character(character))
}

/// A 15-bit CRC, which catches every mistake within three neighbouring characters.
fn checksum(bits: u64) -> u16 {
    (0..60).rev().fold(0x7fff, |crc: u16, place| {
        let feedback = (crc >> 14) ^ (bits >> place) as u16 & 1;
        (crc << 1 & 0x7fff) ^ if feedback == 1 { 0x4599 } else { 0 }
    })
}
