//! The card at the top of a deck's page: what is known and due, and what the games leave out.

use crate::art::learning;
use crate::screen::Scene;
use afterglow_history::Deck;
use afterglow_history::cards::{MAX_CHARS_IN_PAIRS, MIN_PAIRS};
use afterglow_history::learning::{Counts, can_be_asked};
use afterglow_history::photos::photo_of;
use afterglow_page::{GroupKind, Part, Text, Tone};

pub fn view<M: 'static>(Scene { words, room, .. }: Scene, deck: &Deck, counts: Counts) -> Part<M> {
    let is_begun = counts.new < counts.all();
    let heading =
        if is_begun { words.known(counts) } else { t!(words, "pairs-number", n = deck.count()) };
    let tone = if counts.known > 0 { Tone::Right } else { Tone::Plain };
    let mut parts = vec![Text::new("count", heading).heading().tone(tone).announced().into()];

    let mut remarks = Vec::new();
    if is_begun {
        parts.push(Part::Picture("bar".into(), learning::bar(counts, room.card_width())));
        let others = [("n-learning", counts.learning), ("n-new", counts.new)]
            .into_iter()
            .filter(|&(_, n)| n > 0);
        let phrases =
            words.next_due(counts).into_iter().chain(others.map(|(key, n)| t!(words, key, n = n)));
        let tone = if counts.due > 0 { Tone::Accent } else { Tone::Quiet };
        remarks.push(Text::new("due", Vec::from_iter(phrases).join(" · ")).tone(tone));
    }
    let unnamed =
        deck.pairs().filter(|(_, pair)| photo_of(pair).is_some() && !can_be_asked(pair)).count();
    let (not_asked, too_long) = (
        (deck.count() - counts.all()).saturating_sub(unnamed),
        deck.count() - deck.pairs_that_fit().count(),
    );
    if not_asked > 0 {
        remarks.push(Text::new("not-asked", t!(words, "not-asked", n = not_asked)).small());
    }
    if too_long > 0 {
        remarks.push(
            Text::new(
                "too-long",
                t!(words, "too-long-for-pairs", n = too_long, most = MAX_CHARS_IN_PAIRS),
            )
            .small(),
        );
    } else if deck.most_on_a_board() < MIN_PAIRS {
        remarks.push(words.text("list-too-short").small());
    }
    if !remarks.is_empty() {
        parts.push(Part::group(
            "remarks",
            GroupKind::Close,
            remarks.into_iter().map(Part::from).collect(),
        ));
    }
    Part::card("standing", parts)
}
