//! Picking the pairs of a Quiz from its deck.

use crate::parts::finder::{self, Finder};
use crate::parts::{done_mark, pair_table};
use crate::screen::{Effect, Scene};
use afterglow_history::cards::{Pair, PairId};
use afterglow_history::learning::can_be_asked;
use afterglow_history::{Cards, Deck};
use afterglow_page::{Part, Picture, Row, Size, TableLine, Text, TextStyle};
use afterglow_rules::games::asking::MOST_IN_QUIZ;
use std::collections::HashSet;

pub struct Picking {
    picked: HashSet<PairId>,
    finder: Finder,
}

#[derive(Clone)]
pub enum Message {
    /// Picks this pair, or takes it out again.
    Toggle(PairId),
    /// Picks these pairs and no others.
    Only(Vec<PairId>),
    Find(finder::Message),
}

impl Picking {
    /// Begins with the deck's first pairs, as many as a Quiz takes.
    pub fn new(deck: &Deck) -> Self {
        Self {
            picked: askable(deck).take(MOST_IN_QUIZ).map(|(id, _)| id).collect(),
            finder: Finder::default(),
        }
    }

    /// The picked pairs, in the deck's order.
    pub fn cards(&self, deck: &Deck) -> Cards {
        deck.cards_of(askable(deck).filter(|(id, _)| self.picked.contains(id)))
    }

    pub fn update(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::Toggle(id) if self.picked.contains(&id) => _ = self.picked.remove(&id),
            Message::Toggle(_) if self.picked.len() == MOST_IN_QUIZ => {
                return Some(Effect::Refuse("quiz-is-full"));
            }
            Message::Toggle(id) => _ = self.picked.insert(id),
            Message::Only(ids) => self.picked = ids.into_iter().collect(),
            Message::Find(message) => self.finder.update(message),
        }
        None
    }

    pub fn view(&self, scene @ Scene { words, .. }: Scene, deck: &Deck) -> Vec<Part<Message>> {
        let (all, languages) = (askable(deck).count(), pair_table::languages(deck.languages()));
        let found = Vec::from_iter(
            askable(deck).filter(|(_, pair)| pair.iter().any(|side| self.finder.finds(side))),
        );
        let shown = &found[self.finder.pager.lines_of_table(scene, found.len())];

        let count = Text::new("picked", t!(words, "quiz-takes", n = self.picked.len(), of = all));
        let mut lead =
            vec![count.style(TextStyle::Strong).announced(), words.text("press-a-row").small()];
        let left_out = deck.count() - all;
        lead.extend(
            (left_out > 0)
                .then(|| Text::new("not-asked", t!(words, "not-asked", n = left_out)).small()),
        );
        let button = match self.picked.is_empty() {
            true => {
                words.button("pick-these", Message::Only(shown.iter().map(|&(id, _)| id).collect()))
            }
            false => words.button("pick-none", Message::Only(Vec::new())),
        };
        let mut parts = vec![Row::single(button).led_by(lead).into()];
        parts.extend(Part::map_all(self.finder.view(words, all, found.len()), Message::Find));

        let line = |&(id, pair): &(PairId, &Pair)| {
            let (is_picked, mut sign) =
                (self.picked.contains(&id), Picture::new(Size::square(20.0)));
            let centre = sign.area().centre();
            done_mark(&mut sign, centre, 10.0, is_picked);
            let line: TableLine<_> = pair_table::line(
                scene.app,
                format!("pair-{}", id.0),
                pair,
                &languages,
                Some(Message::Toggle(id)),
            );
            pair_table::signed(
                line,
                Box::new(sign),
                Some(t!(words, if is_picked { "is-picked" } else { "row-taken-out" })),
            )
        };
        parts
            .extend((!shown.is_empty()).then(|| {
                Part::Table(pair_table::table("pairs", shown.iter().map(line).collect()))
            }));
        parts
    }
}

fn askable(deck: &Deck) -> impl Iterator<Item = (PairId, &Pair)> {
    deck.pairs().filter(|(_, pair)| can_be_asked(pair))
}
