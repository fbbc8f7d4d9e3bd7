//! The decks to choose from, with their pictures.

use super::options::Message::Choose;
use super::state::Message;
use crate::art::cards::{self, Content};
use crate::art::decks;
use crate::screen::{Room, Scene};
use afterglow_app::App;
use afterglow_history::Deck;
use afterglow_history::cards::letters;
use afterglow_page::theme::{self, Colour, LINE_HEIGHT};
use afterglow_page::{
    Arrangement, Entry, GroupKind, Label, Outline, Part, Picture, Size, TextStyle,
};
use afterglow_rules::games::pairs::Pictures;
use afterglow_rules::games::shapes::Object;
use afterglow_rules::{Choice, Value};

const PICTURE: f32 = 44.0;

/// The choice of a deck, if the game on Ready has one. Of the player's own decks it shows one: the
/// chosen one, or else the latest.
pub fn choice(scene: Scene) -> Option<Choice> {
    let keys = scene.app.play()?.record().played.setup.kind().own_cards?;
    let mut choice =
        scene.app.choices().into_iter().find(|choice| choice.setting.key == keys.deck)?;
    let is_own = |value: &Value| matches!(value, Value::Own(_));
    let own = [choice.current].into_iter().chain(choice.shown.clone()).find(is_own);
    choice.shown.retain(|value| !is_own(value) || Some(*value) == own);
    Some(choice)
}

/// An entry for each deck, and one that leads to all of the player's own.
pub fn view(scene: Scene, choice: &Choice) -> Part<Message> {
    let Scene { app, words, room, .. } = scene;
    let key = choice.setting.key;
    let mut entries = Vec::new();
    for (place, &value) in choice.shown.iter().enumerate() {
        let mut picture = Picture::new(Size::square(PICTURE));
        let whole = picture.area();
        let own = if let Value::Own(deck) = value {
            app.decks.with_key(&app.history, deck)
        } else {
            None
        };
        match own {
            Some(deck) => cover(app, &mut picture, deck),
            None if place == 0 => {
                cards::open(&mut picture, whole, &Content::Object(Object::RedOctagon))
            }
            None => cards::open(&mut picture, whole, &decks::content(Pictures::ALL[place], 0)),
        }
        let choose = Message::Options(Choose(key, value));
        let entry = Entry::new(format!("{key}-{value}"), words.value(key, value), choose);
        let entry = entry.pictured(picture, Arrangement::Above);
        entries.push(entry.chosen(value == choice.current).into());
    }
    let own = Entry::new("your-cards", t!(words, "your-cards"), Message::YourCards);
    entries.push(own.pictured(plus(PICTURE), Arrangement::Above).into());
    let grid =
        Part::group("deck-grid", GroupKind::Columns(columns(room).min(entries.len())), entries);
    Part::group(key, GroupKind::Choice(words.setting(key)), vec![grid])
}

/// The height that the entries need, unless a title takes a second line.
pub fn height(room: Room, choice: &Choice) -> f32 {
    let title = theme::font_size(TextStyle::Strong, room.text_scale) * LINE_HEIGHT;
    let rows = (choice.shown.len() + 1).div_ceil(columns(room));
    rows as f32 * (PICTURE + title + 3.5 * theme::gap(room.size) + 12.0)
}

fn columns(room: Room) -> usize {
    (room.size.width / (115.0 * room.text_scale)).clamp(2.0, 6.0) as usize
}

/// A deck's first photo or emoji, or else the start of its title.
fn cover(app: &App, picture: &mut Picture, deck: &Deck) {
    let whole = picture.area();
    let mut contents =
        deck.pairs().flat_map(|(_, pair)| pair).filter_map(|text| Content::emoji(text));
    let photo = deck.photos().next().map(|id| Content::Photo(app.photo(id), None));
    match photo.or_else(|| contents.next()) {
        Some(content) => cards::open(picture, whole, &content),
        None => {
            crate::art::objects::tile(picture, whole, None);
            let start = letters(deck.title()).take(2).collect();
            let font = (whole.width * 0.42).floor();
            picture.label(Label::new(start, whole.centre(), font, crate::art::INK).bold());
        }
    }
}

fn plus(side: f32) -> Picture {
    let mut picture = Picture::new(Size::square(side));
    let (centre, reach, stroke) =
        (picture.area().centre(), side * 0.2, Outline::new(3.0, Colour::QUIET));
    picture.frame(picture.area(), side * 0.12, Outline::new(1.5, Colour::Edge));
    picture.line(vec![centre.moved(-reach, 0.0), centre.moved(reach, 0.0)], stroke);
    picture.line(vec![centre.moved(0.0, -reach), centre.moved(0.0, reach)], stroke);
    picture
}
