//! The decks of pictures. Stored games name a picture by its place, so the order never changes.

use super::cards::Content;
use crate::Words;
use afterglow_rules::games::pairs::Pictures;
use afterglow_rules::games::shapes::Object;

/// The decks of emoji, each with the key of its pictures' names and the pictures themselves.
const DECKS: [(Pictures, &str, &str); 3] = [
    (Pictures::Animals, "animals-names", "🦊🐸🐘🦒🐢🐟🦋🐍🐌🦆🐎🐙🦀🐝🐈🦉🐖🐳"),
    (Pictures::Food, "food-names", "🍓🍌🍎🍇🥕🍕🍦🧀🍞🍉🍍🍒🌽🥦🎂🍭🍐🍔"),
    (Pictures::Things, "things-names", "🚲🚗🚂⛵🚀🏠🌳🌻⭐🌙🎈⚽🔑🎸👑👟🥁⏰"),
];

/// What the pair with this number shows, in a deck that is no player's own.
pub fn content(pictures: Pictures, pair: u8) -> Content<'static> {
    match DECKS.iter().find(|(own, ..)| *own == pictures) {
        Some((.., emoji)) => Content::Emoji(emoji.chars().skip(pair.into()).take(1).collect()),
        None => Content::Object(Object::ALL[usize::from(pair)]),
    }
}

/// The name of the picture on the pair with this number, in a deck that is no player's own.
pub fn name(words: &Words, pictures: Pictures, pair: u8) -> String {
    match DECKS.iter().find(|(own, ..)| *own == pictures) {
        Some((_, key, _)) => {
            t!(words, key).split(", ").nth(pair.into()).unwrap_or_default().to_owned()
        }
        None => words.object(Object::ALL[usize::from(pair)]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::LANGUAGES;
    use afterglow_rules::games::pairs::MOST_PAIRS;
    use skrifa::MetadataProvider;
    use std::collections::HashSet;

    #[test]
    fn every_picture_is_in_our_font_and_has_a_name_of_its_own_in_every_language() {
        let font =
            skrifa::FontRef::new(include_bytes!("../../../page/fonts/Twemoji-decks.ttf")).unwrap();
        for (pictures, _, emoji) in DECKS {
            let drawn =
                HashSet::<_>::from_iter(emoji.chars().filter_map(|c| font.charmap().map(c)));
            assert_eq!(drawn.len(), usize::from(MOST_PAIRS));
            for language in LANGUAGES {
                let words = Words::new(&[language.tag.into()]);
                let names = HashSet::<_>::from_iter(
                    (0..MOST_PAIRS).map(|pair| name(&words, pictures, pair)),
                );
                assert!(names.len() == drawn.len() && !names.contains(""), "{}", language.tag);
            }
        }
    }
}
