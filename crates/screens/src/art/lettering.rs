//! A card's words, sized to fit. The platform says how they wrap, and the shell wraps them.

use super::INK;
use afterglow_app::Platform;
use afterglow_page::theme::{LETTERING_LINE_HEIGHT, SMALLEST_FONT};
use afterglow_page::{Area, Lettering, Mark, Picture, Size, TextLanguage};

/// How much of a place's width is counted on. The rest allows for a shell's rounding.
const SURE_SHARE: f32 = 0.99;

/// A player's own text, which can be measured and drawn on a card.
#[derive(Clone)]
pub struct CardWords<'a> {
    pub text: &'a str,
    language: Option<&'a str>,
    platform: &'a dyn Platform,
    /// The text's width on one line, in units of the font's size.
    unwrapped: f32,
    /// A word that is wider than this many points even in the smallest font may be split.
    widest_word: f32,
}

impl<'a> CardWords<'a> {
    /// A text in the language with this tag, if that is known.
    pub fn new(platform: &'a dyn Platform, text: &'a str, language: Option<&'a str>) -> Self {
        let unwrapped = platform.text_width(text);
        Self { text, language, platform, unwrapped, widest_word: f32::INFINITY }
    }

    /// Lets the text count as fitting with a word split, if no place up to this width holds it.
    pub fn split_beyond(self, widest_word: f32) -> Self {
        Self { widest_word: widest_word * SURE_SHARE, ..self }
    }

    /// How high the text is in a place of this width; `None` if a word is too wide for that.
    pub fn height(&self, width: f32, font: f32) -> Option<f32> {
        let (line, width) = (LETTERING_LINE_HEIGHT * font, width * SURE_SHARE / font);
        if self.unwrapped <= width {
            return Some(line);
        }
        let wrapping = self.platform.wrap_text(self.text, self.language, width.max(1.0));
        let may_split = font <= SMALLEST_FONT && wrapping.longest_word * font > self.widest_word;
        (wrapping.longest_word <= width || may_split).then_some(wrapping.lines as f32 * line)
    }

    /// The largest font in whole points, up to `most`, in which the text fits this place; `None` if
    /// not even the smallest readable one does.
    pub fn font_within(&self, place: Size, most: f32) -> Option<f32> {
        let fits =
            |&font: &f32| self.height(place.width, font).is_some_and(|it| it <= place.height);
        // No font is worth measuring whose lines would cover more than the whole place.
        let filling =
            (place.width * place.height / (self.unwrapped * LETTERING_LINE_HEIGHT)).sqrt();
        let most = most.min(filling.ceil()).max(SMALLEST_FONT);
        let fonts = Vec::from_iter((SMALLEST_FONT as u16..=most as u16).map(f32::from));
        let largest = fonts.last().copied().filter(fits);
        largest.or_else(|| fonts[..fonts.partition_point(fits)].last().copied())
    }

    /// Draws the text in the middle of a place, as large as fits, up to a font of `most` points.
    pub fn draw(&self, picture: &mut Picture, area: Area, most: f32) {
        picture.marks.push(Mark::Lettering(Lettering {
            words: self.text.to_owned(),
            language: TextLanguage::own(self.language),
            area,
            size: self.font_within(area.size(), most).unwrap_or(SMALLEST_FONT),
            colour: INK,
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use afterglow_app::fake::Fake;

    /// Each of the fake platform's letters is 0.56 of the font's size wide.
    #[test]
    fn words_get_the_largest_font_that_keeps_them_whole() {
        let (platform, place) = (Fake::default(), Size::new(100.0, 60.0));
        let words = |text| CardWords::new(&platform, text, None);
        assert_eq!(words("dog").font_within(place, 30.0), Some(30.0));
        assert_eq!(words("le petit chien").font_within(place, 30.0), Some(22.0));
        assert_eq!(words("Geschwindigkeit").font_within(place, 30.0), None);
        assert_eq!(words("Geschwindigkeit").split_beyond(200.0).font_within(place, 30.0), None);
        let split = words("Geschwindigkeit").split_beyond(100.0);
        assert_eq!(split.font_within(place, 30.0), Some(SMALLEST_FONT));
    }
}
