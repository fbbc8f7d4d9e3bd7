//! The text on a card or in a title: how it is tidied, counted and compared.

use super::name;
use unicode_segmentation::UnicodeSegmentation;

/// The most characters on a card, as a reader counts them.
pub const MAX_CARD_CHARS: usize = 120;
/// The most characters in a title, as a reader counts them.
pub const MAX_TITLE_CHARS: usize = 40;
/// The most bytes of a stored text: a full card of the longest emoji. What is stored is measured in
/// bytes, since the count of characters can change with the version of Unicode.
const MOST_BYTES: usize = MAX_CARD_CHARS * 35;

/// A side that is a photo begins with this character, which [`tidy`] takes out of every text.
pub(crate) const PHOTO_MARK: char = '\u{fffc}';

/// Makes a text fit for a card or a title: on one line, and without invisible characters.
pub fn tidy(text: &str) -> String {
    let shown = name::shown(
        &text.replace(char::is_whitespace, " ").replace(['\u{feff}', '\u{200b}', PHOTO_MARK], ""),
    );
    name::key(&Vec::from_iter(shown.split_whitespace()).join(" "))
}

/// Whether this text has at most so many characters. A letter with its accents or vowel marks is
/// one, and so is an emoji.
pub fn has_at_most(text: &str, characters: usize) -> bool {
    text.len() <= characters || text.len() <= MOST_BYTES && letters(text).nth(characters).is_none()
}

/// The characters of a text, as a reader counts them.
pub fn letters(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.graphemes(true)
}

/// The text, cut to so many characters. One that was cut ends with `…`.
pub fn shortened(text: &str, characters: usize) -> String {
    if has_at_most(text, characters) {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(MOST_BYTES - '…'.len_utf8())];
    format!("{}…", String::from_iter(letters(start).take(characters - 1)).trim_end())
}

/// Whether a typed title is longer than a title may be.
pub fn is_too_long_for_title(text: &str) -> bool {
    !has_at_most(&tidy(text), MAX_TITLE_CHARS)
}

/// Makes a text fit for a title. One that is too long is cut.
pub fn tidy_title(text: &str) -> String {
    shortened(&tidy(text), MAX_TITLE_CHARS)
}

/// A file's name without its folder and its ending, as a title.
pub fn title_of_file(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    tidy_title(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}

/// A text that is equal for two cards which read the same: they differ only by case, the kind of
/// apostrophe, or invisible characters.
pub fn reading(card: &str) -> String {
    let visible = card.chars().filter(|&c| !name::is_blank(c));
    let plain = visible.map(|c| if "’‘ʼ′´`".contains(c) { '\'' } else { c });
    String::from_iter(plain).to_lowercase()
}

/// Whether a card or a title from a file, a link or a store can be kept.
pub(crate) fn is_storable(text: &str) -> bool {
    text.len() <= MOST_BYTES
        && !text.contains(|c: char| c.is_control() || name::is_direction_override(c))
}
