//! Values for the attributes of any element.

use crate::host;
use afterglow_page::{TextLanguage, isolation};

/// This many points as a CSS length.
pub fn length(points: f32) -> String {
    format!("calc({points}*var(--pt))")
}

/// A name or a description for screen readers. `None` leaves the attribute of an empty one out.
pub fn spoken(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| isolation::plain(text))
}

/// The `lang` of a text that is not in our own words. An empty one says that it is unknown.
pub fn lang(text: &str, language: &TextLanguage) -> String {
    language.tag_for(text, host::languages).unwrap_or_default()
}
