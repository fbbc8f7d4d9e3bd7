//! The language of a text, which chooses the forms of its letters and a screen reader's voice.

/// The language that a text is in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum TextLanguage {
    /// The text is in Afterglow's own words, in the page's language.
    #[default]
    OfPage,
    /// The text is a player's own, and nobody has named its language.
    Unknown,
    /// The text is in the language with this BCP 47 tag, such as `fr` or `zh-Hans`.
    Named(String),
}

impl TextLanguage {
    /// The language of a player's own text: the one with this tag, or else an unknown one.
    pub fn own(tag: Option<&str>) -> Self {
        tag.map_or(Self::Unknown, |tag| Self::Named(tag.to_owned()))
    }

    /// The language's tag, if it has been named.
    pub fn tag(&self) -> Option<&str> {
        match self {
            Self::Named(tag) => Some(tag),
            Self::OfPage | Self::Unknown => None,
        }
    }

    /// The tag by which to choose a font for `text`. `preferred` gives the system's languages.
    ///
    /// Chinese, Japanese and Korean share characters, and each draws them its own way. Told no
    /// language, a system takes the first font that has them, which on Linux is the Japanese one.
    pub fn tag_for(&self, text: &str, preferred: impl FnOnce() -> Vec<String>) -> Option<String> {
        if let Self::Named(tag) = self {
            Some(tag.clone())
        } else if text.contains(is_kana) {
            Some("ja".to_owned())
        } else if text.contains(is_hangul) {
            Some("ko".to_owned())
        } else if text.contains(is_han) {
            let uses_han = |tag: &String| matches!(tag.split('-').next(), Some("ja" | "ko" | "zh"));
            Some(preferred().into_iter().find(uses_han).unwrap_or_else(|| "zh-Hans".to_owned()))
        } else {
            None
        }
    }
}

/// Leaves out the middle dot, which stands in Chinese spellings of foreign names too.
fn is_kana(character: char) -> bool {
    matches!(character, '\u{3041}'..='\u{30fa}' | '\u{ff66}'..='\u{ff9d}')
}

fn is_hangul(character: char) -> bool {
    matches!(character, '\u{1100}'..='\u{11ff}' | '\u{ac00}'..='\u{d7a3}')
}

fn is_han(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn han_is_chinese_unless_the_text_its_deck_or_the_system_says_otherwise() {
        for (text, named, system, expected) in [
            ("直接", None, "en-GB", Some("zh-Hans")),
            ("直接", None, "en-GB ja-JP zh", Some("ja-JP")),
            ("直接", None, "zh-TW ja", Some("zh-TW")),
            ("直接", Some("ja"), "zh-CN", Some("ja")),
            ("直す", None, "zh-CN", Some("ja")),
            ("直接 직접", None, "en", Some("ko")),
            ("约翰・史密斯", None, "kok", Some("zh-Hans")),
            ("chien", None, "ja", None),
        ] {
            let preferred = || system.split(' ').map(str::to_owned).collect();
            let tag = TextLanguage::own(named).tag_for(text, preferred);
            assert_eq!(tag.as_deref(), expected, "{text} on {system}");
        }
    }
}
