//! Our own fonts, and the system's for whatever those lack.

use super::set_text::has_ink;
use afterglow_page::TextLanguage;
use fontique::Language;
use fontique::{
    Blob, Collection, CollectionOptions, FallbackKey, FontInfoOverride, Script, SourceCache,
};
use parley::{
    FontContext, FontFamily, FontFamilyName, FontWeight, GenericFamily, Layout, LineHeight,
    StyleProperty,
};
use std::sync::Arc;

/// The names of our own families, which no font of the system has.
const TYPEFACE: &str = "Afterglow";
const DECKS: &str = "Afterglow's decks";
const OWN: [(&str, &[u8]); 3] = [
    (TYPEFACE, include_bytes!("../../../page/fonts/AtkinsonHyperlegibleNext-Regular.ttf")),
    (TYPEFACE, include_bytes!("../../../page/fonts/AtkinsonHyperlegibleNext-Bold.ttf")),
    (DECKS, include_bytes!("../../../page/fonts/Twemoji-decks.ttf")),
];
/// Fontconfig ranks the fonts that it has no rule for by name, so Noto's Kufi, Looped and Rashi styles
/// would come before these. Debian 12's Looped Thai draws a tone mark on top of its vowel, unseen.
const PLAIN_NOTO: [&str; 5] =
    ["Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Lao", "Noto Sans Thai"];
const HAN: Script = Script::from_bytes(*b"Hani");

/// The fonts from which text is set.
pub struct Fonts {
    pub context: FontContext,
    /// Whether the system's fonts are to be listed when a glyph is next missing. Listing them is
    /// slow, and most runs never need them.
    awaits_need: bool,
}

impl Default for Fonts {
    fn default() -> Self {
        let source_cache = SourceCache::default();
        let context = FontContext { collection: collection(false), source_cache };
        Self { context, awaits_need: false }
    }
}

impl Fonts {
    /// Without this call there are only our own fonts, so that tests are alike on every system.
    pub fn allow_system_fonts(&mut self) {
        self.awaits_need = true;
    }

    /// Adds the system's fonts if this text's layout is the first to lack a glyph. Returns whether it did,
    /// in which case the text must be laid out again.
    pub fn add_any_needed_by(&mut self, text: &str, layout: &Layout<()>) -> bool {
        if !self.awaits_need || !lacks_a_glyph(text, layout) {
            return false;
        }
        self.awaits_need = false;
        self.context.collection = collection(true);
        set_last_resorts(&mut self.context.collection);
        true
    }

    /// The styles that choose the font for a text, and the height of its lines.
    pub fn styles(
        &mut self,
        text: &str,
        language: &TextLanguage,
        size: f32,
        is_bold: bool,
        line_height: f32,
    ) -> [StyleProperty<'static, ()>; 5] {
        let parsed = |language: &TextLanguage| {
            let tag = language.tag_for(text, || sys_locale::get_locales().collect())?;
            Language::parse(&tag).ok()
        };
        let (language, guess) = (parsed(language), parsed(&TextLanguage::Unknown));
        let of_han = language.filter(|it| matches!(it.language(), "ja" | "ko" | "zh")).or(guess);
        [
            StyleProperty::FontFamily(FontFamily::List(self.families(of_han).into())),
            StyleProperty::FontSize(size),
            StyleProperty::FontWeight(if is_bold { FontWeight::BOLD } else { FontWeight::NORMAL }),
            StyleProperty::Locale(language),
            StyleProperty::LineHeight(LineHeight::Absolute(line_height)),
        ]
    }

    /// The families to try in turn, before the one that the system names for a character's script.
    /// Left to the sans-serif ones, emoji would have no colour, and Han the forms of any language.
    fn families(&mut self, of_han: Option<Language>) -> Vec<FontFamilyName<'static>> {
        let collection = &mut self.context.collection;
        let emoji = collection.generic_families(GenericFamily::Emoji).next();
        let key = of_han.map(|language| FallbackKey::new(HAN, Some(&language)));
        let han = key.and_then(|key| collection.fallback_families(key).next());
        let mut named =
            |id| Some(FontFamilyName::Named(collection.family_name(id)?.to_owned().into()));
        let mut families = vec![FontFamilyName::named(TYPEFACE), FontFamilyName::named(DECKS)];
        families.extend(emoji.and_then(&mut named));
        families.extend(PLAIN_NOTO.map(FontFamilyName::named));
        families.extend(han.and_then(named));
        families.push(FontFamilyName::Generic(GenericFamily::SansSerif));
        families
    }
}

fn collection(system_fonts: bool) -> Collection {
    let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts });
    for (family, data) in OWN {
        let named = FontInfoOverride { family_name: Some(family), ..FontInfoOverride::default() };
        collection.register_fonts(Blob::new(Arc::new(data)), Some(named));
    }
    collection
}

/// Sets the default fonts for Han, which Fontique uses for Simplified Chinese, and also tries for
/// any character that no other font has.
///
/// Left alone, it asks the system for that default without naming a language, and may get a
/// Japanese font. Singapore's Chinese has the simplified forms, and is asked for by name.
fn set_last_resorts(collection: &mut Collection) {
    use GenericFamily::{Math, Serif};
    let simplified = FallbackKey::new(HAN, Language::parse("zh-SG").ok().as_ref());
    let mut families = Vec::from_iter(collection.fallback_families(simplified));
    for generic in [Math, Serif] {
        families.extend(collection.generic_families(generic));
    }
    collection.set_fallbacks(FallbackKey::new(HAN, None), families.into_iter());
}

fn lacks_a_glyph(text: &str, layout: &Layout<()>) -> bool {
    const MISSING: u32 = 0;
    let clusters = layout.lines().flat_map(|line| line.runs()).flat_map(|run| run.clusters());
    let drawn = clusters.filter(|cluster| has_ink(text, cluster));
    drawn.flat_map(|cluster| cluster.glyphs()).any(|glyph| glyph.id == MISSING)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Setting, Typesetter};

    #[test]
    fn the_systems_fonts_are_not_listed_for_what_our_own_cover() {
        let mut typesetter = Typesetter::default();
        typesetter.fonts.allow_system_fonts();
        for text in ["", "Zoë · Łukasz\n‹ Back…", "🦊", "⭐", "1\u{a0}000", "a\tb"] {
            typesetter.set(Setting::line(text, 16.0, true));
            assert!(typesetter.fonts.awaits_need, "{text}");
        }
        assert!(lacks_a_glyph(
            "ที่",
            &Typesetter::default().lay_out(&Setting::line("ที่", 16.0, true))
        ));
        assert_eq!(Fonts::default().context.collection.family_names().count(), 2);
    }
}
