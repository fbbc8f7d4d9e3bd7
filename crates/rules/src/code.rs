//! A challenge as 15 characters of Crockford's base 32, or as 25 where those have no room for it.
//! The layouts are in `docs/formats.md`.

use crate::challenge::Challenge;
use crate::deal::Seed;
use crate::games;
use crate::kind::{Kind, ShortCode};
use crate::pasted;
use crate::setting::{DeckKey, MAX_SETTINGS};
use crate::setup::Setup;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_PER_CHARACTER: u32 = 5;
const GROUP: u32 = 5;
const SHORT_CHARACTERS: u32 = 15;
const LONG_CHARACTERS: u32 = 25;
const CHECK_BITS: u32 = 15;
/// A short code begins with the rules' version, the slot and the settings. Version 0 means a long
/// code.
const VERSION_BITS: u32 = 2;
const SLOT_BITS: u32 = 3;
const SETTINGS_BITS: u32 = 7;
/// Beside a deck's key, a long code's third byte of settings has so many bits for the third setting.
const THIRD_SETTING_BITS: u32 = 6;
/// The longest text in which a code is looked for. It is longer than any link that a code travels
/// in.
const MAX_PASTE_BYTES: usize = 4096;

/// Why a text is no challenge code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The text has this many characters, and a code has 15 or 25.
    Length(usize),
    /// No code has this character.
    Character(char),
    /// The check characters don't fit the rest.
    Mistyped,
    /// The code is sound, but names a game, rules or settings that this release lacks.
    Newer,
}

impl Challenge {
    /// This challenge's code, in groups of five characters.
    pub fn code(self) -> String {
        let (head, characters) = match short_head(self.setup) {
            Some(head) => (head, SHORT_CHARACTERS),
            None => (long_head(self.setup), LONG_CHARACTERS),
        };
        let content = u128::from(head) << Seed::BITS | u128::from(self.seed.bits());
        let value = content << CHECK_BITS | checksum(content, characters);
        let mut code = String::new();
        for place in (0..characters).rev() {
            let digit = (value >> (BITS_PER_CHARACTER * place)) as usize % ALPHABET.len();
            code.push(char::from(ALPHABET[digit]));
            if place % GROUP == 0 && place > 0 {
                code.push('-');
            }
        }
        code
    }

    /// Reads a code however it was typed or pasted, a whole link included.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        Self::from_code_among(text, games::ALL)
    }

    /// Reads a code as a release with these games would.
    pub fn from_code_among(text: &str, kinds: &[&'static Kind]) -> Result<Self, CodeError> {
        if text.len() > MAX_PASTE_BYTES {
            return Err(CodeError::Length(text.chars().count()));
        }
        let text = pasted::restored(text);
        let fragment = text.rsplit('#').next().unwrap_or(&text);
        let read = Self::from_characters(fragment, kinds);
        match read {
            Ok(_) | Err(CodeError::Newer) => read,
            Err(_) => Self::from_among_words(&text, kinds).unwrap_or(read),
        }
    }

    /// Finds a code in a sentence, or in a link to which something was added. Its check characters
    /// tell it from the words around it.
    fn from_among_words(text: &str, kinds: &[&'static Kind]) -> Option<Result<Self, CodeError>> {
        let mut words =
            Vec::from_iter(text.split(|character: char| !character.is_ascii_alphanumeric()));
        words.retain(|word| !word.is_empty());
        for first in 0..words.len() {
            let mut joined = String::new();
            for word in words[first..].iter().take(LONG_CHARACTERS as usize) {
                joined.push_str(word);
                let read = Self::from_characters(&joined, kinds);
                if matches!(read, Ok(_) | Err(CodeError::Newer)) {
                    return Some(read);
                }
            }
        }
        None
    }

    /// Reads a text whose letters and digits are a code and nothing else.
    fn from_characters(text: &str, kinds: &[&'static Kind]) -> Result<Self, CodeError> {
        let digits = digits(text)?;
        let characters = digits.len() as u32;
        let is_long = characters == LONG_CHARACTERS && digits[0] == 0;
        if characters != SHORT_CHARACTERS && !is_long {
            return Err(CodeError::Length(digits.len()));
        }
        let mut value = 0;
        for digit in digits {
            value = value << BITS_PER_CHARACTER | u128::from(digit);
        }
        let content = value >> CHECK_BITS;
        if checksum(content, characters) != value % (1 << CHECK_BITS) {
            return Err(CodeError::Mistyped);
        }
        let head = (content >> Seed::BITS) as u64;
        let setup =
            if is_long { read_long_head(head, kinds) } else { read_short_head(head, kinds) };
        let setup = setup.filter(|setup| setup.pointless_setting().is_none());
        Ok(Self { setup: setup.ok_or(CodeError::Newer)?, seed: Seed::from_bits(content as u64) })
    }

    /// Reads the 60 bits before a short code's check characters, which the first release stored.
    pub fn from_short_code_bits(bits: u64) -> Option<Self> {
        let setup = read_short_head(bits >> Seed::BITS, games::ALL)?;
        Some(Self { setup, seed: Seed::from_bits(bits) })
    }
}

/// The bits of a short code before its seed; `None` if the setup doesn't fit.
fn short_head(setup: Setup) -> Option<u64> {
    let ShortCode { slot, settings } = (setup.kind.to_short_code)(setup.chosen)?;
    let mut head = 0;
    for (part, bits) in
        [(setup.kind.version, VERSION_BITS), (slot, SLOT_BITS), (settings, SETTINGS_BITS)]
    {
        if part >> bits != 0 {
            return None;
        }
        head = head << bits | u64::from(part);
    }
    Some(head)
}

fn read_short_head(head: u64, kinds: &[&'static Kind]) -> Option<Setup> {
    let version = head >> (SLOT_BITS + SETTINGS_BITS);
    let code = ShortCode {
        slot: ((head >> SETTINGS_BITS) % (1 << SLOT_BITS)) as u8,
        settings: (head % (1 << SETTINGS_BITS)) as u8,
    };
    let mut of_version = kinds.iter().filter(|kind| u64::from(kind.version) == version);
    of_version.find_map(|&kind| Some(Setup { kind, chosen: (kind.from_short_code)(code)? }))
}

/// The bits of a long code before its seed: a zero byte, the game's number and version, and a byte
/// for each setting. A default is 0, so that a setting can be added without changing a code. With
/// own cards, the last two bytes are the deck's key, and the fourth setting shares the third's byte.
fn long_head(setup: Setup) -> u64 {
    let mut settings = [0; MAX_SETTINGS];
    for (index, setting) in setup.kind.settings.iter().enumerate() {
        let place = setup.chosen.get(index);
        if place != setting.default_place() {
            settings[index] = place as u8 + 1;
        }
    }
    let [a, b, c, d, e] = settings;
    let (c, [d, e]) = match setup.chosen.deck_key {
        Some(deck_key) => (c | d << THIRD_SETTING_BITS, deck_key.0.to_be_bytes()),
        None => (c, [d, e]),
    };
    u64::from_be_bytes([0, setup.kind.number, setup.kind.version, a, b, c, d, e])
}

fn read_long_head(head: u64, kinds: &[&'static Kind]) -> Option<Setup> {
    let [0, number, version, mut settings @ ..] = head.to_be_bytes() else { return None };
    let kind = kinds.iter().find(|kind| kind.number == number && kind.version == version)?;
    let mut setup = Setup::new(kind);
    for index in 0..MAX_SETTINGS {
        // The first two settings say whether the last two bytes hold a deck's key.
        if let (2, Some(deck_key)) = (index, &mut setup.chosen.deck_key) {
            let [a, b, shared, high, low] = settings;
            *deck_key = DeckKey(u16::from_be_bytes([high, low]));
            settings = [a, b, shared % (1 << THIRD_SETTING_BITS), shared >> THIRD_SETTING_BITS, 0];
        }
        if let Some(place) = settings[index].checked_sub(1) {
            let setting = kind.settings.get(index)?;
            setup = setup.with(setting.key, *setting.values.get(usize::from(place))?).ok()?;
        }
    }
    Some(setup)
}

fn digits(text: &str) -> Result<Vec<u8>, CodeError> {
    // Word processors turn dashes and spaces into look-alikes, and people add quotes and stops.
    text.chars().filter(|character| character.is_alphanumeric()).map(digit).collect()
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
fn checksum(content: u128, characters: u32) -> u128 {
    const POLYNOMIAL: u16 = 0x4599;
    const ALL_ONES: u16 = (1 << CHECK_BITS) - 1;
    let mut crc = ALL_ONES;
    for place in (0..characters * BITS_PER_CHARACTER - CHECK_BITS).rev() {
        let bit = (content >> place) as u16 & 1;
        let top = crc >> (CHECK_BITS - 1);
        crc = (crc << 1) & ALL_ONES;
        if bit != top {
            crc ^= POLYNOMIAL;
        }
    }
    crc.into()
}
