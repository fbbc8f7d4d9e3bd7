//! A deck on paper, as cards to cut out. A pair's sides lie side by side, to be cut apart for Pairs or
//! folded back to back.

use crate::art::cards::{self, Content};
use crate::screen::Scene;
use afterglow_history::Deck;
use afterglow_history::cards::{Pair, PairId};
use afterglow_page::theme;
use afterglow_page::{Area, GroupKind, Part, Picture, Size};

const PAIRS_IN_A_LINE: usize = 2;

pub fn view<M: 'static>(Scene { app, words, room, .. }: Scene, deck: &Deck) -> Part<M> {
    let side = (theme::column_width(room.size) / (2 * PAIRS_IN_A_LINE) as f32).floor();
    let picture = |(number, (id, pair)): (usize, (PairId, &Pair))| {
        let mut picture = Picture::new(Size::new(2.0 * side, side));
        for (place, (text, tag)) in pair.iter().zip(deck.languages()).enumerate() {
            let language = Some(tag.as_str()).filter(|tag| !tag.is_empty());
            let content = Content::of_side(app, text, language, side);
            cards::on_paper(
                &mut picture,
                Area::new(place as f32 * side, 0.0, side, side),
                &content,
            );
        }
        Part::Picture(format!("cut-out-{}", id.0), picture.described(words.pair(pair, number)))
    };
    Part::group(
        "cut-outs",
        GroupKind::Columns(PAIRS_IN_A_LINE),
        deck.pairs().enumerate().map(picture).collect(),
    )
}
