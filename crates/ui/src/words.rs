//! The Fluent catalogues, which hold every word that players see.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// Each language's tag, its name in itself, and its catalogue. English comes first.
pub const LANGUAGES: [(&str, &str, &str); 5] = [
    ("en", "English", include_str!("../words/en.ftl")),
    ("de", "Deutsch", include_str!("../words/de.ftl")),
    ("es", "Español", include_str!("../words/es.ftl")),
    ("fr", "Français", include_str!("../words/fr.ftl")),
    ("pt", "Português", include_str!("../words/pt.ftl")),
];

/// Looks a message up: `t!(words, "placed", n = 4, of = 6)`.
macro_rules! t {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($key, &[$((stringify!($name), $value.into())),*])
    };
}

/// One language's catalogue.
pub struct Words {
    tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// The first of these languages, given as tags such as `pt-BR`, that has a catalogue; or English.
    pub fn new(wanted: &[String]) -> Self {
        let offered = |wanted: &String| {
            let language = wanted.split(['-', '_', '.']).next()?;
            LANGUAGES.into_iter().find(|(tag, ..)| tag.eq_ignore_ascii_case(language))
        };
        let (tag, _, catalogue) = wanted.iter().find_map(offered).unwrap_or(LANGUAGES[0]);
        let mut bundle = FluentBundle::new(vec![tag.parse().expect("the tags are valid")]);
        // The font has no glyphs for Unicode's isolation marks, and they would enter accessible names.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(catalogue.to_owned()).expect("a test parses every catalogue"),
        );
        Self { tag, bundle }
    }

    /// The language in use.
    pub fn tag(&self) -> &'static str {
        self.tag
    }

    /// The message with this key.
    pub fn say(&self, key: &str, arguments: &[(&'static str, FluentValue)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "the catalogue lacks {key}");
            return key.to_owned();
        };
        let arguments = FluentArgs::from_iter(arguments.iter().cloned());
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use skrifa::MetadataProvider;
    use std::collections::{BTreeMap, BTreeSet};

    /// Each key, with the variables that its message uses.
    fn messages(catalogue: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in catalogue.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                key = line.split(" =").next().unwrap();
            }
            let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            messages.entry(key).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_catalogue_is_complete_and_in_the_font() {
        let english = messages(LANGUAGES[0].2);
        for (tag, name, catalogue) in LANGUAGES {
            let (words, own) = (Words::new(&[format!("{tag}-XX")]), messages(catalogue));
            assert_eq!((words.tag(), own.len()), (tag, english.len()));
            for (key, variables) in &english {
                assert_eq!(own.get(key), Some(variables), "{tag}: {key}");
                let arguments: Vec<_> =
                    variables.iter().map(|&variable| (variable, 1.into())).collect();
                assert!(!words.say(key, &arguments).is_empty());
            }
            for font in [crate::theme::REGULAR_FONT, crate::theme::BOLD_FONT] {
                let map = skrifa::FontRef::new(font).unwrap().charmap();
                let missing = catalogue
                    .chars()
                    .chain(name.chars())
                    .find(|&c| c != '\n' && map.map(c).is_none());
                assert_eq!(missing, None, "{tag}");
            }
        }
    }

    #[test]
    fn the_first_language_on_offer_is_taken() {
        assert_eq!(Words::new(&["ja".into(), "fr_CA.UTF-8".into(), "de".into()]).tag(), "fr");
        assert_eq!(Words::new(&["C".into()]).tag(), "en");
    }
}
