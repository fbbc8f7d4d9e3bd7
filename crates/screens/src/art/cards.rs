//! The cards of Pairs: their backs, and what their fronts show.

use super::lettering::CardWords;
use super::{INK, marks, objects, photos};
use afterglow_app::{App, Platform};
use afterglow_history::photos::{Photo, PhotoId};
use afterglow_page::theme::{Colour, DARK, Rgb};
use afterglow_page::{Area, Label, Outline, Picture, Point, Size};
use afterglow_rules::games::shapes::Object;

const FOUND: Rgb = Rgb::hex(0xb7e8d2);
const ON_FOUND: Rgb = Rgb::hex(0x0b6e4f);
/// The ring and the dot on a card's back.
const EMBLEM: Rgb = Rgb::hex(0xa8906a);
/// The space that words leave free at each edge of a card, for the frame of one that is turned.
const PADDING: f32 = 7.0;

/// What a card's front shows.
#[derive(Clone)]
pub enum Content<'a> {
    Object(Object),
    Emoji(String),
    Words(CardWords<'a>),
    /// A photo, with the name that stands beneath it once it is found. The card is blank while the photo
    /// is being read, or if it is gone.
    Photo(Option<Photo>, Option<CardWords<'a>>),
}

impl<'a> Content<'a> {
    /// What a side of a pair shows: its photo, or else [its text](Self::of_text).
    pub fn of_side(
        app: &'a App,
        side: &'a str,
        language: Option<&'a str>,
        widest_card: f32,
    ) -> Self {
        match PhotoId::of_side(side) {
            Some(id) => Self::Photo(app.photo(id), None),
            None => Self::of_text(&*app.platform, side, language, widest_card),
        }
    }

    /// A photo with its name, if it has one.
    pub fn of_photo(app: &'a App, photo: Option<Photo>, name: Option<&'a str>) -> Self {
        Self::Photo(photo, name.map(|name| CardWords::new(&*app.platform, name, None)))
    }

    /// What one of a player's own cards shows, in the language with this tag if that is known. A
    /// word is split only if no card up to the width `widest_card` holds it.
    pub fn of_text(
        platform: &'a dyn Platform,
        text: &'a str,
        language: Option<&'a str>,
        widest_card: f32,
    ) -> Self {
        let widest = widest_card - 2.0 * PADDING;
        let words = || Self::Words(CardWords::new(platform, text, language).split_beyond(widest));
        Self::emoji(text).unwrap_or_else(words)
    }

    /// The content for a text that is one emoji; `None` for any other text.
    pub fn emoji(text: &str) -> Option<Self> {
        is_one_emoji(text).then(|| Self::Emoji(text.to_owned()))
    }

    /// The size of font that the content's words get on a card of this size, up to `most`; `None`
    /// if they don't fit.
    pub fn font_on(&self, card: Size, most: f32) -> Option<f32> {
        let most = largest_font(card).min(most);
        match self {
            Self::Words(words) => words.font_within(inside(card), most),
            Self::Object(_) | Self::Emoji(_) | Self::Photo(..) => Some(most),
        }
    }

    /// The height of card that the content needs; `None` if one of its words is too wide.
    pub fn height_on(&self, card_width: f32, font: f32) -> Option<f32> {
        let words = match self {
            Self::Words(words) => words,
            Self::Photo(..) => return Some(card_width),
            Self::Object(_) | Self::Emoji(_) => return Some(0.0),
        };
        let height = words.height(inside(Size::square(card_width)).width, font)?;
        Some(height.ceil() + 2.0 * PADDING + 1.0)
    }

    /// Draws the content on a card of this colour.
    fn draw(&self, picture: &mut Picture, card: Area, colour: Rgb) {
        let (centre, side) = (card.centre(), card.width.min(card.height));
        match self {
            Self::Object(object) => {
                objects::object(picture, Area::around(centre, Size::square(side)), *object, colour)
            }
            Self::Emoji(emoji) => {
                picture.label(Label::new(emoji.clone(), centre, (side * 0.66).floor(), INK))
            }
            Self::Photo(Some(photo), _) => {
                photos::cover(picture, photos::place_on(card), objects::tile_radius(card), photo)
            }
            Self::Photo(None, _) => {}
            Self::Words(words) => {
                words.draw(picture, card.shrunk(PADDING), largest_font(card.size()))
            }
        }
    }
}

pub fn back(picture: &mut Picture, area: Area) {
    let (centre, side, emblem) = (area.centre(), area.width.min(area.height), Colour::Own(EMBLEM));
    objects::dark_tile(picture, area);
    picture.ring(centre, side * 0.17, Outline::new((side * 0.025).max(1.0), emblem));
    picture.dot(centre, side * 0.06, emblem);
}

/// Draws a card that lies face up.
pub fn open(picture: &mut Picture, area: Area, content: &Content) {
    objects::tile(picture, area, None);
    content.draw(picture, area, objects::TILE);
}

/// Draws a card that is to be printed and cut out, with no ground that would use up ink.
pub fn on_paper(picture: &mut Picture, area: Area, content: &Content) {
    picture.frame(area, 0.0, Outline::new(1.0, Colour::Edge));
    content.draw(picture, area, objects::TILE);
}

/// A picture that is one square card, face up.
pub fn alone(side: f32, content: &Content) -> Picture {
    let mut picture = Picture::new(Size::square(side));
    open(&mut picture, Area::of(Size::square(side)), content);
    picture
}

/// Draws a card that was turned up in this turn. Its frame lies inside it, since a ring around it
/// is the keyboard's focus.
pub fn turned(picture: &mut Picture, area: Area, content: &Content) {
    let width = (area.width.min(area.height) * 0.04).round().clamp(3.0, 4.0);
    let inner = area.shrunk(width + 1.5);
    objects::tile(picture, inner, None);
    content.draw(
        picture,
        if matches!(content, Content::Photo(..)) { inner } else { area },
        objects::TILE,
    );
    let outline = Outline::new(width, Colour::Own(DARK.bright));
    picture.frame(area, objects::tile_radius(area) + width / 2.0, outline);
}

/// Draws a card whose pair is found. A tick tells it from a card of this turn without colour.
pub fn found(picture: &mut Picture, area: Area, content: &Content) {
    picture.fill(area, objects::tile_radius(area), Colour::Own(FOUND));
    content.draw(picture, area, FOUND);
    let side = area.width.min(area.height);
    let corner = Point::new(area.right() - side * 0.13, area.top + side * 0.12);
    if let Content::Photo(_, name) = content {
        picture.dot(corner, side * 0.1, Colour::Own(FOUND));
        if let Some(name) = name {
            photos::name_beneath(picture, area, objects::tile_radius(area), name, FOUND);
        }
    }
    marks::tick(picture, corner, side * 0.06, Colour::Own(ON_FOUND));
}

fn largest_font(card: Size) -> f32 {
    (card.height * 0.3).min(card.width * 0.24).clamp(18.0, 56.0)
}

fn inside(card: Size) -> Size {
    Area::of(card).shrunk(PADDING).size()
}

/// Whether this text is one emoji, with any skin tone and whatever is joined to it. A flag is two
/// letters of a kind of their own.
fn is_one_emoji(text: &str) -> bool {
    let is_flag_letter = |c: char| matches!(c, '\u{1f1e6}'..='\u{1f1ff}');
    let is_modifier = |c: &char| matches!(c, '\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e007f}');
    text.split('\u{200d}').all(|part| {
        match Vec::from_iter(part.chars().filter(|c| !is_modifier(c)))[..] {
            [
                '\u{231a}'..='\u{23ff}'
                | '\u{2600}'..='\u{27bf}'
                | '\u{2b05}'..='\u{2b55}'
                | '\u{1f000}'..='\u{1faff}',
            ] => true,
            [_] => part.contains('\u{fe0f}'),
            [one, other] => is_flag_letter(one) && is_flag_letter(other),
            _ => false,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_marks_on_a_card_can_be_seen() {
        assert!(ON_FOUND.contrast(FOUND) >= 3.0);
        assert!(EMBLEM.contrast(DARK.raised) >= 3.0);
    }

    #[test]
    fn only_a_single_emoji_is_a_picture() {
        for text in ["🐶", "👍🏽", "🇫🇷", "👩‍🚒", "❤️", "⭐", "7️⃣"] {
            assert!(is_one_emoji(text), "{text}");
        }
        for text in ["7", "é", "犬", "🐶🐶", "🐶 dog", "×", ""] {
            assert!(!is_one_emoji(text), "{text}");
        }
    }
}
