//! A player's name: what may be typed, when two are the same, and what is safe to show.

pub use super::unicode::is_combining_mark;
use super::unicode::{composed, decomposed};

/// The longest name, in Unicode characters.
pub const MAX_NAME_CHARS: usize = 64;
/// The most combining marks that are shown on one letter. Burmese and Tibetan need this many.
const MOST_MARKS: usize = 4;
/// The most accents that are shown on one letter. Vietnamese and Greek stack this many.
const MOST_ACCENTS: usize = 2;
/// A number in a name is sorted by its value if it has at most this many digits.
const MOST_DIGITS: usize = 12;

/// A typed name as it is kept: trimmed, on one line. `None` if that is too long, or shows nothing.
pub fn tidy(typed: &str) -> Option<String> {
    let name = typed.replace(char::is_control, " ").trim().to_owned();
    (is_visible(&name) && name.chars().count() <= MAX_NAME_CHARS).then_some(name)
}

/// Whether a name from a file can be kept.
pub(crate) fn is_storable(name: &str) -> bool {
    name.chars().count() <= MAX_NAME_CHARS && !name.contains(char::is_control)
}

/// Whether anything of this name can be seen.
pub fn is_visible(name: &str) -> bool {
    name.chars().any(|c| !c.is_whitespace() && !is_blank(c) && !is_combining_mark(c))
}

/// A text that is equal for names that differ only in their Unicode form, outer spaces or direction
/// overrides.
pub fn key(name: &str) -> String {
    if name.is_ascii() {
        return name.trim().to_owned();
    }
    composed(name.replace(is_direction_override, "").trim())
}

/// The [`key`] in small letters: equal for names that differ only in their capitals, too.
pub fn caseless(name: &str) -> String {
    if name.is_ascii() { name.trim().to_ascii_lowercase() } else { key(name).to_lowercase() }
}

/// The name in small letters and without accents, so that Émile is listed and found under e, and
/// Łukasz under l.
pub fn plain(name: &str) -> String {
    let mut plain = String::new();
    for letter in decomposed(&caseless(name)).chars().filter(|&c| !is_accent(c)) {
        // Unicode does not take these apart.
        match letter {
            'æ' => plain.push_str("ae"),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ł' => plain.push('l'),
            'ø' => plain.push('o'),
            'œ' => plain.push_str("oe"),
            'ß' => plain.push_str("ss"),
            'ς' => plain.push('σ'),
            other => plain.push(other),
        }
    }
    plain
}

/// The [`plain`] name with zeros before its numbers, so that Pupil 2 comes before Pupil 10.
pub fn for_sorting(name: &str) -> String {
    let plain = plain(name);
    let (mut padded, mut rest) = (String::new(), plain.as_str());
    while let Some(start) = rest.bytes().position(|byte| byte.is_ascii_digit()) {
        let digits = rest[start..].bytes().take_while(u8::is_ascii_digit).count();
        padded += &rest[..start];
        padded += &"0".repeat(MOST_DIGITS.saturating_sub(digits));
        padded += &rest[start..start + digits];
        rest = &rest[start + digits..];
    }
    padded + rest
}

/// The name for a screen or a terminal. It can't turn the text after it around, nor pile accents
/// into the row above.
pub fn shown(name: &str) -> String {
    let (mut text, mut marks, mut accents) = (String::new(), 0, 0);
    for c in name.chars() {
        if is_direction_override(c) || c.is_control() {
            continue;
        }
        if is_combining_mark(c) {
            marks += 1;
            accents += usize::from(is_accent(c));
        } else if !is_blank(c) {
            (marks, accents) = (0, 0);
        }
        let is_piled = marks > MOST_MARKS || accents > MOST_ACCENTS || text.ends_with(c);
        if !(is_combining_mark(c) && is_piled) {
            text.push(if matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c });
        }
    }
    text.trim().to_owned()
}

/// The name of the player who is this many-th to bear it: "Ann", and then "Ann (2)".
pub fn numbered(name: &str, number: usize) -> String {
    if number > 1 { format!("{name} ({number})") } else { name.to_owned() }
}

/// Whether this character sets the direction of the text that follows it.
pub fn is_direction_override(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether this is one of Unicode's default-ignorable characters, or the empty Braille cell.
pub(crate) fn is_blank(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    )
}

/// Whether this is a combining mark that belongs to no one script, as an acute accent is.
fn is_accent(c: char) -> bool {
    matches!(
        c,
        '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}'
            | '\u{20d0}'..='\u{20ff}' | '\u{fe20}'..='\u{fe2f}'
    )
}
