//! Shapes' screens.

mod board;
mod layout;
mod placing;
mod result;
mod tiles;

use crate::art::objects;
use crate::game_screens::{GameBoard, GameResult, GameScreens};
use crate::screen::Scene;
use afterglow_page::{Part, Picture, Size};
use afterglow_rules::games::shapes::{Object, SHAPES, Viewing};
use afterglow_rules::{Game, Kind, Outcome, Setup};
use std::convert::Infallible;

pub struct Shapes;

impl GameScreens for Shapes {
    fn kind(&self) -> &'static Kind {
        &SHAPES
    }

    fn is_featured(&self) -> bool {
        true
    }

    fn menu_picture(&self, most: Size) -> Picture {
        let mut contents = [None; 10];
        contents[1] = Some(Object::RedOctagon);
        contents[3] = Some(Object::YellowTriangle);
        contents[5] = Some(Object::BlueParallelogram);
        contents[9] = Some(Object::PurpleDiamond);
        let mut picture = Picture::new(layout::GRID.size(layout::GRID.side_within(most)));
        for (area, content) in layout::GRID.within(picture.area()).into_iter().zip(contents) {
            objects::tile(&mut picture, area, content);
        }
        picture
    }

    fn board(&self) -> Box<dyn GameBoard> {
        Box::new(board::GridBoard::default())
    }

    fn found(&self, scene: Scene, game: &Game) -> Option<Part<Infallible>> {
        result::most_in_place(scene, game)
    }

    fn result(&self, scene: Scene, game: &Game) -> GameResult {
        result::view(scene, game)
    }

    /// After a win, offers less time to look.
    fn next_setup(&self, setup: Setup, game: &Game) -> Option<Setup> {
        const SHORTER_SECONDS: [u8; 5] = [7, 5, 3, 2, 1];
        if game.outcome() != Some(Outcome::Won) {
            return None;
        }
        let had = Viewing::of(setup)?.seconds().unwrap_or(u8::MAX);
        let shorter = SHORTER_SECONDS.into_iter().find(|&seconds| seconds < had)?;
        Some(Viewing::timed(shorter)?.into())
    }
}
