//! The languages that a deck can name for its sides.

use crate::name;

/// Each language's tag, and then its names: in that language, in English, and for those that schools
/// teach most, in the other languages that Afterglow speaks.
const LANGUAGES: [(&str, &str); 24] = [
    ("de", "Deutsch, German, Alemán, Allemand, Alemão"),
    ("en", "English, Englisch, Inglés, Anglais"),
    ("es", "Español, Spanish, Spanisch, Espagnol, Espanhol"),
    ("fr", "Français, French, Französisch, Francés"),
    ("it", "Italiano, Italian, Italienisch, Italien"),
    ("la", "Latina, Latin, Latein, Latim"),
    ("nl", "Nederlands, Dutch"),
    ("pl", "Polski, Polish"),
    ("pt", "Português, Portuguese, Portugiesisch, Portugais"),
    ("sv", "Svenska, Swedish"),
    ("tr", "Türkçe, Turkish"),
    ("vi", "Tiếng Việt, Vietnamese"),
    ("el", "Ελληνικά, Greek"),
    ("ru", "Русский, Russian, Russisch"),
    ("uk", "Українська, Ukrainian"),
    ("he", "עברית, Hebrew"),
    ("ar", "العربية, Arabic"),
    ("fa", "فارسی, Persian"),
    ("hi", "हिन्दी, Hindi"),
    ("th", "ไทย, Thai"),
    ("zh-Hans", "简体中文, Chinese, 中文"),
    ("zh-Hant", "繁體中文"),
    ("ja", "日本語, Japanese"),
    ("ko", "한국어, Korean"),
];

/// The tag of each language on offer, with its name in that language.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    LANGUAGES.into_iter().map(|(tag, names)| (tag, names.split(", ").next().unwrap_or(names)))
}

/// The tag of the language that this heading of a column names.
pub(crate) fn named_by(heading: &str) -> Option<&'static str> {
    let heading = name::plain(heading);
    let is_named = |names: &str| names.split(", ").any(|own| name::plain(own) == heading);
    LANGUAGES.into_iter().find(|(_, names)| is_named(names)).map(|(tag, _)| tag)
}
