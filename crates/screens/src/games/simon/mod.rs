//! Simon's screens. The memory check shares its board.

mod art;
mod board;
mod dots;
mod layout;
mod presses;
mod question;
mod result;

pub use art::two_by_two;
pub use board::{Interrupted, RowBoard};

use crate::game_screens::{GameBoard, GameResult, GameScreens};
use crate::open_screen::{self, OpenScreen};
use crate::screen::Scene;
use afterglow_page::theme::USUAL_ROOM;
use afterglow_page::{Part, Picture, Size};
use afterglow_rules::games::simon::{SIMON, SimonSetup};
use afterglow_rules::{Game, Kind, Setup};
use std::convert::Infallible;

pub struct Simon;

impl GameScreens for Simon {
    fn kind(&self) -> &'static Kind {
        &SIMON
    }

    fn is_featured(&self) -> bool {
        true
    }

    fn menu_picture(&self, most: Size) -> Picture {
        art::menu_picture(most)
    }

    fn question(&self) -> Option<Box<dyn OpenScreen>> {
        Some(open_screen::open(question::Question::default()))
    }

    fn window_width(&self, setup: Setup) -> f32 {
        const BESIDE_THE_ROW: f32 = 240.0;
        const FOR_EACH_SQUARE: f32 = 140.0;
        match SimonSetup::of(setup) {
            Some(simon) => BESIDE_THE_ROW + FOR_EACH_SQUARE * f32::from(simon.squares.get()),
            None => USUAL_ROOM.width,
        }
    }

    fn board(&self) -> Box<dyn GameBoard> {
        Box::new(RowBoard::default())
    }

    fn found(&self, scene: Scene, game: &Game) -> Option<Part<Infallible>> {
        result::longest_right(scene, game)
    }

    fn result(&self, scene: Scene, game: &Game) -> GameResult {
        result::view(scene, game)
    }
}
