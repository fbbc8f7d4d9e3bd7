//! The sizes of board and the decks to choose from on Ready, as small pictures.

use super::options::Message::Choose;
use super::state::Message;
use crate::art::cards::{self, Content};
use crate::art::{self, Squares, decks};
use crate::parts::BoardLayout;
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

/// The side of a size's or a deck's picture.
const PICTURE: f32 = 32.0;
/// The numbers of pairs on offer. Options has the others.
const SIZES: [u8; 4] = [2, 4, 6, 10];
/// The least width of a deck's entry, at the usual size of text.
const NARROWEST_DECK: f32 = 98.0;

/// The choosers, if the game on Ready has a deck to choose, and the height that they need unless a
/// title takes a second line.
pub fn view(scene @ Scene { app, room, .. }: Scene) -> Option<(Part<Message>, f32)> {
    let keys = app.play()?.setup().kind().own_cards?;
    let choices = app.choices();
    let choice = |key| choices.iter().find(|choice| choice.setting.key == key);
    let decks = deck_entries(scene, choice(keys.deck)?);
    let (columns, gap) = (deck_columns(room, decks.len()), theme::gap(room.size));
    let untitled = PICTURE + 2.0 * theme::GAP + gap;
    let title =
        theme::SMALL_GAP + theme::font_size(TextStyle::Strong, room.text_scale) * LINE_HEIGHT;
    let row = if room.is_low() { untitled } else { untitled + title };
    let mut height = decks.len().div_ceil(columns) as f32 * row;

    let group = |key: &str, columns, entries| {
        let grid = Part::group(format!("{key}-grid"), GroupKind::Columns(columns), entries);
        Part::group(key, GroupKind::Choice(scene.words.setting(key)), vec![grid])
    };
    let mut groups = vec![group(keys.deck, columns, decks)];
    if let Some(sizes) = choice(keys.count).map(|choice| size_entries(scene, choice)) {
        groups.insert(0, group(keys.count, sizes.len(), sizes));
        height += untitled;
    }
    Some((Part::group("choosers", GroupKind::Columns(1), groups), height))
}

/// An entry for each of the usual sizes, as far as the deck goes. A size that was chosen elsewhere
/// takes the place of the next larger one.
fn size_entries(Scene { words, .. }: Scene, choice: &Choice) -> Vec<Part<Message>> {
    let (key, most) = (choice.setting.key, choice.shown.last().unwrap_or(&choice.current));
    let mut sizes = SIZES.map(|size| Value::Number(size).min(*most));
    sizes[sizes.partition_point(|&size| size < choice.current).min(SIZES.len() - 1)] =
        choice.current;
    let mut sizes = sizes.to_vec();
    sizes.dedup();
    let entry = |size: Value| {
        let (Value::Number(pairs), is_chosen) = (size, size == choice.current) else { return None };
        let entry =
            Entry::new(format!("{key}-{size}"), String::new(), Message::Options(Choose(key, size)));
        let entry = Entry { name: words.value(key, size), ..entry }.chosen(is_chosen);
        Some(entry.pictured(small_board(pairs.into(), is_chosen), Arrangement::Above).into())
    };
    sizes.into_iter().filter_map(entry).collect()
}

/// A dot for each card of a board with so many pairs.
fn small_board(pairs: usize, is_chosen: bool) -> Picture {
    let mut picture = Picture::new(Size::new(1.5 * PICTURE, PICTURE));
    let (count, colour) = (2 * pairs, if is_chosen { Colour::ACCENT } else { Colour::TEXT });
    let squarish = (1..=count.isqrt()).rev();
    let rows = squarish.take(2).find(|&rows| count.is_multiple_of(rows)).unwrap_or(count.isqrt());
    let squares = Squares { columns: count.div_ceil(rows), rows, gap_share: 0.3 };
    let side = squares.side_within(picture.size).min(8.0);
    for area in squares.around(picture.area().centre(), side).into_iter().take(count) {
        picture.fill(area, side / 4.0, colour);
    }
    picture
}

/// An entry for each of our decks, one for the chosen or latest of the player's own, and one that
/// leads to all of those. In a low room they have no titles, and the heading names the chosen one.
fn deck_entries(Scene { app, words, room, .. }: Scene, choice: &Choice) -> Vec<Part<Message>> {
    let key = choice.setting.key;
    let entry = |value: Value, picture| {
        let choose = Message::Options(Choose(key, value));
        let entry = Entry::new(format!("{key}-{value}"), words.value(key, value), choose);
        entry.pictured(picture, Arrangement::Above).chosen(value == choice.current)
    };
    let mut entries = Vec::new();
    for pictures in [Pictures::Animals, Pictures::Food, Pictures::Things, Pictures::Shapes] {
        let content = match pictures {
            Pictures::Shapes => Content::Object(Object::RedOctagon),
            _ => decks::content(pictures, 0),
        };
        let picture = cards::alone(PICTURE, &content);
        entries.push(entry(choice.setting.values[pictures as usize], picture));
    }
    entries.extend([&choice.current].into_iter().chain(&choice.shown).find_map(|&value| {
        let Value::Own(deck) = value else { return None };
        Some(entry(value, cover(app, app.decks.with_key(&app.history, deck)?)))
    }));
    let own = Entry::new("your-cards", t!(words, "your-cards"), Message::YourCards);
    entries.push(own.pictured(plus(PICTURE), Arrangement::Above));
    entries.iter_mut().filter(|_| room.is_low()).for_each(|entry| entry.title.clear());
    entries.into_iter().map(Part::from).collect()
}

/// The fewest columns that give so many decks as few rows as fit.
fn deck_columns(room: Room, decks: usize) -> usize {
    let narrowest =
        if room.is_low() { 1.5 * theme::TARGET } else { NARROWEST_DECK * room.text_scale };
    let most = (BoardLayout::choosers_width(room) / narrowest).max(2.0);
    decks.div_ceil(decks.div_ceil(most as usize))
}

/// A deck's first photo or emoji, or else the start of its title.
fn cover(app: &App, deck: &Deck) -> Picture {
    let mut picture = Picture::new(Size::square(PICTURE));
    let whole = picture.area();
    let mut contents =
        deck.pairs().flat_map(|(_, pair)| pair).filter_map(|text| Content::emoji(text));
    let photo = deck.photos().next().map(|id| Content::Photo(app.photo(id), None));
    match photo.or_else(|| contents.next()) {
        Some(content) => cards::open(&mut picture, whole, &content),
        None => {
            art::objects::tile(&mut picture, whole, None);
            let start = letters(deck.title()).take(2).collect();
            let font = (whole.width * 0.45).floor();
            picture.label(Label::new(start, whole.centre(), font, art::INK).bold());
        }
    }
    picture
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
