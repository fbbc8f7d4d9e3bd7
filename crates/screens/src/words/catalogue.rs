//! One language's messages, read by Fluent.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// Each language's tag, and its files as one text. `build.rs` joins them.
pub(super) static TEXTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// Gives the text of the catalogue with a tag, or `None` while that is still being fetched.
pub type Catalogues = dyn Fn(&str) -> Option<String>;

/// One language's messages.
pub struct Catalogue(FluentBundle<FluentResource>);

/// The text of the catalogue with this tag, from those that are compiled into the program.
pub fn built_in(tag: &str) -> Option<String> {
    TEXTS.iter().find(|(folder, _)| *folder == tag).map(|(_, text)| (*text).to_owned())
}

impl Catalogue {
    /// Parses the messages of the language with this tag.
    pub fn new(tag: &str, text: String) -> Self {
        let resource = FluentResource::try_new(text);
        let mut bundle = FluentBundle::new(vec![tag.parse().expect("the tags are valid")]);
        // Fluent would mark every number and word. `Words::say` marks only what needs it.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource.expect("a test parses every catalogue"));
        Self(bundle)
    }

    /// Whether there is a message with this key.
    pub fn has(&self, key: &str) -> bool {
        self.0.has_message(key)
    }

    /// The message with this key, if there is one, with its variables filled in by name.
    pub fn say(&self, key: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
        let pattern = self.0.get_message(key)?.value()?;
        let arguments = FluentArgs::from_iter(arguments.iter().cloned());
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(tag: &str, key: &str, count: u32) -> String {
        let text = built_in(tag).unwrap();
        let names = text.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        let arguments = Vec::from_iter(names.map(|name| (name, count.into())));
        Catalogue::new(tag, text.clone()).say(key, &arguments).unwrap()
    }

    #[test]
    fn a_count_of_one_is_singular() {
        for (tag, key, sentence) in [
            ("en", "pattern-right", "That was right."),
            ("en", "result-workout-pairs", "You found 1 pair."),
            ("de", "result-nback", "Du hast 1 von 1 Wiederholung erkannt."),
            ("es", "of-known", "de 1 sabida"),
            ("fr", "objects-right", "1 sur 1 à sa place"),
            ("pt", "pattern-right", "Estava certo."),
        ] {
            assert_eq!(said(tag, key, 1), sentence);
        }
    }
}
