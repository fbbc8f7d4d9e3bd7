//! What names need of Unicode's tables, which a library brings to the desktop and a browser has.

#[cfg(target_arch = "wasm32")]
pub use browser::{composed, decomposed, is_combining_mark};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{composed, decomposed, is_combining_mark};

#[cfg(not(target_arch = "wasm32"))]
mod desktop {
    use unicode_normalization::UnicodeNormalization;
    pub use unicode_normalization::char::is_combining_mark;

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }
}

#[cfg(target_arch = "wasm32")]
mod browser {
    use js_sys::{JsString, RegExp};

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn decomposed(text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }

    /// Whether this belongs to the letter before it, as an accent does.
    pub fn is_combining_mark(character: char) -> bool {
        // No mark comes before U+0300, and asking the browser is slow.
        character >= '\u{300}' && RegExp::new(r"\p{M}", "u").test(&character.to_string())
    }
}
