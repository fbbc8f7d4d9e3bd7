//! The screens of the workout's parts, which are played on other games' boards.

use super::{pairs, shapes, simon};
use crate::art::{Squares, cards, decks, objects};
use crate::game_screens::{GameBoard, GameResult, GameScreens};
use crate::screen::Scene;
use afterglow_page::{Part, Picture, Size};
use afterglow_rules::games::pairs::Pictures;
use afterglow_rules::games::shapes::Object;
use afterglow_rules::games::workout::{PAIRS_PART, SHAPES_PART, SIMON_PART};
use afterglow_rules::{Game, Kind};
use std::convert::Infallible;

/// The screens of those parts whose rules differ from their games'.
pub const PARTS: &[&dyn GameScreens] = &[
    &PartScreens { kind: &SIMON_PART, game: &simon::Simon, picture: simon::two_by_two },
    &PartScreens { kind: &SHAPES_PART, game: &shapes::Shapes, picture: four_cells },
    &PartScreens { kind: &PAIRS_PART, game: &pairs::Pairs, picture: animal },
];

/// A part of the workout, with the game whose board it uses.
struct PartScreens {
    kind: &'static Kind,
    game: &'static dyn GameScreens,
    picture: fn(Size) -> Picture,
}

impl GameScreens for PartScreens {
    fn kind(&self) -> &'static Kind {
        self.kind
    }

    fn menu_picture(&self, most: Size) -> Picture {
        (self.picture)(most)
    }

    fn board(&self) -> Box<dyn GameBoard> {
        self.game.board()
    }

    fn found(&self, scene: Scene, game: &Game) -> Option<Part<Infallible>> {
        self.game.found(scene, game)
    }

    fn result(&self, Scene { words, .. }: Scene, game: &Game) -> GameResult {
        let own_key = format!("result-{}", self.kind.name);
        let key = if game.score() > 0 { &own_key } else { "workout-none-right" };
        GameResult::new(game.score(), t!(words, key, n = game.score()))
    }
}

/// A corner of Shapes' grid. The whole grid's objects would be too small to make out.
fn four_cells(most: Size) -> Picture {
    let mut picture = Picture::new(Size::square(most.width.min(most.height)));
    let cells = Squares { columns: 2, rows: 2, gap_share: 0.1 }.within(picture.area());
    let contents = [Some(Object::RedOctagon), None, None, Some(Object::BlueParallelogram)];
    for (cell, object) in cells.into_iter().zip(contents) {
        objects::tile(&mut picture, cell, object);
    }
    picture
}

fn animal(most: Size) -> Picture {
    cards::alone(most.width.min(most.height), &decks::content(Pictures::Animals, 0))
}
