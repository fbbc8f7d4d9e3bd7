//! The memory check's screens. It is played on Simon's row.

mod board;
mod result;

use crate::game_screens::{GameBoard, GameResult, GameScreens};
use crate::screen::Scene;
use afterglow_page::theme::Colour;
use afterglow_page::{Outline, Picture, Point, Size};
use afterglow_rules::games::check::CHECK;
use afterglow_rules::{Game, Kind};

pub struct Check;

impl GameScreens for Check {
    fn kind(&self) -> &'static Kind {
        &CHECK
    }

    /// A staircase that goes up and down, as the tries do.
    fn menu_picture(&self, most: Size) -> Picture {
        const HEIGHTS: [f32; 5] = [0.8, 0.58, 0.36, 0.58, 0.2];
        let side = most.width.min(most.height);
        let tread = side / HEIGHTS.len() as f32;
        let mut points = Vec::new();
        for (step, height) in HEIGHTS.into_iter().enumerate() {
            let start = Point::new(step as f32 * tread, height * side);
            points.extend([start, start.moved(tread, 0.0)]);
        }
        let mut picture = Picture::new(Size::square(side));
        picture.line(points, Outline::new(side * 0.06, Colour::ACCENT));
        picture
    }

    fn board(&self) -> Box<dyn GameBoard> {
        Box::new(board::CheckBoard::default())
    }

    fn result(&self, scene: Scene, game: &Game) -> GameResult {
        result::view(scene, game)
    }
}
