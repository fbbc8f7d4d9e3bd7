//! Sets a player's text apart within one of our sentences, with Unicode's isolation marks.
//!
//! Left alone, a name in Hebrew would swap places with the number after it, and one in Chinese would
//! be taken for English. The marks are only for what is drawn: a shell takes them out of names.

const START: char = '\u{2068}';
const END: char = '\u{2069}';

/// This text, made ready to be joined to other words. Only one with letters of a script from beyond
/// Europe, or with a control of direction, needs marks. One that has marks already gets no more.
pub fn isolated(text: &str) -> String {
    let needs_marks = |character: char| match character {
        '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}' | '\u{2067}' => true,
        _ => character >= '\u{590}' && character.is_alphabetic(),
    };
    if text.contains(needs_marks) && !text.contains(START) {
        format!("{START}{}{END}", plain(text))
    } else {
        text.to_owned()
    }
}

/// This text without isolation marks, for a screen reader or the clipboard.
pub fn plain(text: &str) -> String {
    text.replace([START, END], "")
}

/// The stretches between a text's marks, each with whether it is isolated.
pub fn stretches(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let stretches = text.split([START, END]).zip([false, true].into_iter().cycle());
    stretches.filter(|(stretch, _)| !stretch.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_could_disturb_a_sentence_is_marked() {
        for text in ["", "Zoë · 7…", "Иван", "🦊"] {
            assert_eq!(isolated(text), text);
        }
        for text in ["תודה רבה.", "محمد 3", "李明", "Ann\u{202e}"] {
            let sentence = isolated(&format!("1. {} 12", isolated(text)));
            let expected = [("1. ", false), (text, true), (" 12", false)];
            assert_eq!(Vec::from_iter(stretches(&sentence)), expected);
            assert_eq!(plain(&sentence), format!("1. {text} 12"));
        }
    }
}
