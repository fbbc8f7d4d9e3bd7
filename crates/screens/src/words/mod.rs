//! The Fluent catalogues, which hold every word that players see.

/// Looks a message up: `t!(words, "placed", n = 4, of = 6)`. The values are only borrowed.
macro_rules! t {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($key, &[$((stringify!($name), $value.to_owned().into())),*])
    };
}

mod cards;
mod catalogue;
mod dates;
mod figures;
mod games;
mod handing_in;
mod learning;
mod problems;
mod region;
mod streak;

use afterglow_page::{Button, Text, isolation};
use afterglow_rules::DeckKey;
use catalogue::Catalogue;
pub use catalogue::{Catalogues, built_in};
use fluent_bundle::FluentValue;
use region::Region;
use std::rc::Rc;

/// A language that Afterglow speaks.
pub struct Language {
    pub tag: &'static str,
    /// The language's name in that language, such as "Deutsch".
    pub name: &'static str,
}

/// English comes first. Each has its catalogue in the folder of `words` that its tag names.
pub static LANGUAGES: &[Language] = &[
    Language { tag: "en", name: "English" },
    Language { tag: "de", name: "Deutsch" },
    Language { tag: "es", name: "Español" },
    Language { tag: "fr", name: "Français" },
    Language { tag: "pt", name: "Português" },
];

impl Language {
    /// The first of these, given as tags such as `pt-BR`, that Afterglow speaks; or English.
    pub fn first_of(wanted: &[String]) -> &'static Self {
        let offered = |wanted: &String| {
            let tag = wanted.split(['-', '_', '.']).next()?;
            LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(tag))
        };
        wanted.iter().find_map(offered).unwrap_or(&LANGUAGES[0])
    }
}

/// One language's catalogue, shared by the screens and the command line.
#[derive(Clone)]
pub struct Words {
    tag: &'static str,
    catalogue: Rc<Catalogue>,
    region: Region,
    is_about_another: bool,
    /// Whether the words are for a page. Those for a terminal get no isolation marks.
    is_for_page: bool,
    /// The title of each deck of own cards.
    titles: Rc<Vec<(DeckKey, String)>>,
}

impl Words {
    /// The first of these languages, given as tags such as `pt-BR`, that has a catalogue; or English.
    pub fn new(wanted: &[String]) -> Self {
        let words = Self::read(Language::first_of(wanted), &built_in);
        Self { is_for_page: false, ..words.expect("each language has a folder") }
    }

    /// The words for pages in this language, if its catalogue is there.
    pub(crate) fn read(&Language { tag, .. }: &Language, catalogues: &Catalogues) -> Option<Self> {
        Some(Self {
            tag,
            catalogue: Rc::new(Catalogue::new(tag, catalogues(tag)?)),
            region: Region::default(),
            is_about_another: false,
            is_for_page: true,
            titles: Rc::default(),
        })
    }

    /// Words whose dates are written as in the region of these locales, the preferred one first.
    pub(crate) fn in_region_of(self, locales: &[String]) -> Self {
        Self { region: Region::of(locales), ..self }
    }

    /// Words for a game that may be another player's. If it is, a message that says "you" gives
    /// way to the one with `their-` before its key.
    pub(crate) fn about_another(&self, is_about_another: bool) -> Self {
        Self { is_about_another, ..self.clone() }
    }

    /// The tag of the language in use, such as `de`.
    pub fn tag(&self) -> &'static str {
        self.tag
    }

    /// A button that shows the message with this key, which is the button's key too.
    pub(crate) fn button<M>(&self, key: &str, message: M) -> Button<M> {
        Button::new(key, t!(self, key), message)
    }

    /// A text that shows the message with this key, which is the text's key too.
    pub(crate) fn text(&self, key: &str) -> Text {
        Text::new(key, t!(self, key))
    }

    /// A player's text, made ready to be joined to other words. See [`isolation`].
    pub(crate) fn isolated(&self, text: &str) -> String {
        if self.is_for_page { isolation::isolated(text) } else { text.to_owned() }
    }

    /// The message with this key, with its variables filled in by name.
    pub fn say(&self, key: &str, arguments: &[(&str, FluentValue)]) -> String {
        let arguments = &Vec::from_iter(arguments.iter().map(|(name, value)| match value {
            FluentValue::String(text) => (*name, self.isolated(text).into()),
            other => (*name, other.clone()),
        }));
        let theirs = || self.catalogue.say(&format!("their-{key}"), arguments);
        let text = self.is_about_another.then(theirs).flatten();
        let text = text.or_else(|| self.catalogue.say(key, arguments));
        debug_assert!(text.is_some(), "the catalogue lacks {key}");
        text.unwrap_or_else(|| key.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::catalogue::TEXTS;
    use super::*;
    use skrifa::MetadataProvider;
    use std::collections::{BTreeMap, BTreeSet};

    const FONTS: [&[u8]; 2] = [
        include_bytes!("../../../page/fonts/AtkinsonHyperlegibleNext-Regular.ttf"),
        include_bytes!("../../../page/fonts/AtkinsonHyperlegibleNext-Bold.ttf"),
    ];

    /// Each key, with the variables that its message uses. A region's own forms are left out.
    fn messages(catalogue: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in catalogue.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                key = line.split(" =").next().unwrap();
                assert!(!messages.contains_key(key), "{key} stands twice");
            }
            let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            messages.entry(key).or_default().extend(variables);
        }
        messages.retain(|key, _| !key.ends_with(char::is_uppercase));
        messages
    }

    #[test]
    fn every_catalogue_is_complete_and_in_the_font() {
        assert_eq!(TEXTS.len(), LANGUAGES.len(), "each folder has its line in LANGUAGES");
        let text_of = |tag| TEXTS.iter().find(|(folder, _)| *folder == tag).unwrap().1;
        let english = messages(text_of("en"));
        for &Language { tag, name } in LANGUAGES {
            let catalogue = text_of(tag);
            let (words, own) = (Words::new(&[format!("{tag}-XX")]), messages(catalogue));
            assert_eq!((words.tag(), own.len()), (tag, english.len()));
            for (key, variables) in &english {
                assert_eq!(own.get(key), Some(variables), "{tag}: {key}");
                // A message that quotes another passes its number on.
                let names = variables.iter().chain(&["n"]);
                let arguments = Vec::from_iter(names.map(|&name| (name, 1.into())));
                assert!(!words.say(key, &arguments).is_empty());
            }
            for font in FONTS {
                let map = skrifa::FontRef::new(font).unwrap().charmap();
                let mut characters = catalogue.chars().chain(name.chars());
                assert_eq!(characters.find(|&c| c != '\n' && map.map(c).is_none()), None, "{tag}");
            }
        }
    }

    #[test]
    fn numbers_are_plain_digits_and_choose_their_languages_plural() {
        let games = |tag: &str, n: u32| t!(Words::new(&[tag.into()]), "games", n = n);
        let said = [games("en", 0), games("en", 1), games("en", 2026), games("fr", 0)];
        assert_eq!(said, ["0 games", "1 game", "2026 games", "0 partie"]);
    }

    #[test]
    fn a_name_is_isolated_on_a_page_and_not_in_a_terminal() {
        let said = |words: Words| t!(words, "playing-as", name = "שרה");
        let on_page = said(Words::read(&LANGUAGES[0], &built_in).unwrap());
        assert_eq!(on_page, "Playing as \u{2068}שרה\u{2069}");
        assert_eq!(said(Words::new(&[])), "Playing as שרה");
    }

    #[test]
    fn the_first_language_on_offer_is_taken() {
        assert_eq!(Words::new(&["ja".into(), "fr_CA.UTF-8".into(), "de".into()]).tag(), "fr");
        assert_eq!(Words::new(&["C".into()]).tag(), "en");
    }
}
