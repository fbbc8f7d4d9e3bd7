//! Pairs' screens.

mod board;
mod cards;
mod finished;
mod found;
mod layout;
mod result;

use crate::art::{self, DARK_GROUND, Squares, objects};
use crate::game_screens::{GameBoard, GameResult, GameScreens};
use crate::screen::Scene;
use afterglow_page::{Part, Picture, Size};
use afterglow_rules::games::pairs::PAIRS;
use afterglow_rules::games::shapes::Object;
use afterglow_rules::{Game, Kind};
use std::convert::Infallible;

pub struct Pairs;

impl GameScreens for Pairs {
    fn kind(&self) -> &'static Kind {
        &PAIRS
    }

    fn menu_picture(&self, most: Size) -> Picture {
        let mut picture = Picture::new(Size::square(most.width.min(most.height)));
        picture.fill(picture.area().shrunk(-2.0), 5.0, DARK_GROUND);
        let areas = Squares { columns: 2, rows: 2, gap_share: 0.12 }.within(picture.area());
        for (area, is_up) in areas.into_iter().zip([true, false, false, true]) {
            if is_up {
                objects::tile(&mut picture, area, Some(Object::RedOctagon));
            } else {
                art::cards::back(&mut picture, area);
            }
        }
        picture
    }

    fn board(&self) -> Box<dyn GameBoard> {
        Box::new(board::CardBoard::default())
    }

    fn found(&self, scene: Scene, game: &Game) -> Option<Part<Infallible>> {
        Some(Part::Picture("pairs".into(), found::picture(scene, game)?))
    }

    fn result(&self, scene: Scene, game: &Game) -> GameResult {
        result::view(scene, game)
    }
}
