//! What a text's beginning says about it.

/// The keys of the `#` lines with which Anki begins an export.
const ANKI_KEYS: [&str; 11] = [
    "separator",
    "html",
    "tags",
    "columns",
    "notetype",
    "deck",
    "if matches",
    "notetype column",
    "deck column",
    "tags column",
    "guid column",
];

/// Whether a text begins like Anki's text export, with a line such as `#separator:tab`.
pub fn is_anki_export(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').lines().next().and_then(anki_header).is_some()
}

/// Whether a text begins like a JSON object, or like an array of those.
pub fn is_json(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || "\u{feff}[".contains(c));
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// The key and the value in one of Anki's `#` lines.
pub(crate) fn anki_header(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    Some((ANKI_KEYS.into_iter().find(|known| key.trim().eq_ignore_ascii_case(known))?, value))
}
