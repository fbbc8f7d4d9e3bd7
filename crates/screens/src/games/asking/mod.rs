//! The screens of Learn and of the Quiz, which ask one question at a time on a screen of their own.

mod asked;
mod questions;
mod ready;
mod result;
mod speech;
mod view;

use crate::art::{cards, decks};
use crate::game_screens::{GameBoard, GameResult, GameScreens};
use crate::open_screen::{OpenScreen, open};
use crate::screen::Scene;
use afterglow_page::{Part, Picture, Size};
use afterglow_rules::games::asking::{LEARN, QUIZ};
use afterglow_rules::games::pairs::Pictures;
use afterglow_rules::{Game, Kind};
use std::collections::BTreeSet;
use std::convert::Infallible;

/// The screens of both games.
pub const BOTH: &[&dyn GameScreens] = &[&Asking(&LEARN), &Asking(&QUIZ)];

struct Asking(&'static Kind);

impl GameScreens for Asking {
    fn kind(&self) -> &'static Kind {
        self.0
    }

    fn menu_picture(&self, most: Size) -> Picture {
        cards::alone(most.width.min(most.height), &decks::content(Pictures::Animals, 15))
    }

    fn board(&self) -> Box<dyn GameBoard> {
        Box::new(ready::Cover)
    }

    fn screen_in_play(&self) -> Option<Box<dyn OpenScreen>> {
        Some(open(questions::Questions::default()))
    }

    fn found(&self, scene: Scene, game: &Game) -> Option<Part<Infallible>> {
        let right = game
            .rounds()
            .into_iter()
            .filter(|round| round.right)
            .filter_map(|it| it.shown.parse::<usize>().ok());
        result::table(scene, BTreeSet::from_iter(right.map(|number| number - 1)))
    }

    fn result(&self, scene: Scene, game: &Game) -> GameResult {
        result::view(scene, game).unwrap_or_default()
    }
}
