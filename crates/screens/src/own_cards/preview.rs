//! The cards as they are read, so that a heading which was taken for a pair is seen.

use crate::art::cards::{self, Content};
use crate::screen::Scene;
use afterglow_history::Cards;
use afterglow_history::cards::{Pair, line_of};
use afterglow_page::theme::{self, SMALLEST_FONT, TARGET};
use afterglow_page::{Area, GroupKind, Part, Picture, Size, Text, TextStyle};
use afterglow_rules::games::pairs::MOST_PAIRS;

const BETWEEN_TWINS: f32 = 6.0;

pub fn view<M: 'static>(scene: Scene, deck: &Cards) -> Part<M> {
    let Scene { words, room, .. } = scene;
    let count = t!(words, "pairs-number", n = deck.pairs.len());
    let mut card = vec![Text::new("count", count).style(TextStyle::Strong).announced().into()];
    if deck.most_on_a_board() < deck.pairs.len() {
        card.push(Text::new("clashes", t!(words, "list-has-clashes")).small().into());
    }
    if deck.pairs.len() > MOST_PAIRS.into() {
        card.push(Text::new("in-part", t!(words, "list-in-part")).small().into());
    }
    let half = (theme::column_width(room.size) - theme::gap(room.size)) / 2.0
        - 2.0 * theme::padding(room.size);
    let width = if room.is_narrow() { room.card_width() } else { half };
    let pairs = deck.pairs.iter().enumerate();
    let pictures = pairs
        .map(|(place, pair)| Part::Picture(format!("pair-{place}"), twins(scene, pair, width)));
    card.push(Part::group("pairs", GroupKind::Close, pictures.collect()));
    Part::card("preview", card)
}

fn twins(Scene { app, .. }: Scene, pair: &Pair, width: f32) -> Picture {
    let card_width = ((width - BETWEEN_TWINS) / 2.0).floor();
    let contents =
        pair.each_ref().map(|text| Content::of_text(&*app.platform, text, None, card_width));
    let heights =
        contents.iter().filter_map(|content| content.height_on(card_width, SMALLEST_FONT));
    let height = heights.fold(TARGET, f32::max);
    let mut picture = Picture::new(Size::new(2.0 * card_width + BETWEEN_TWINS, height));
    for (content, left) in contents.iter().zip([0.0, card_width + BETWEEN_TWINS]) {
        cards::open(&mut picture, Area::new(left, 0.0, card_width, height), content);
    }
    picture.described(line_of(pair))
}
