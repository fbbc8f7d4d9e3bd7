//! Lights' screens.

mod art;
mod board;

use crate::art::{DARK_GROUND, gallery};
use crate::game_screens::{GameBoard, GameResult, GameScreens};
use crate::screen::Scene;
use afterglow_page::{Area, Part, Picture, Size};
use afterglow_rules::games::lights::{LIGHTS, Light, Round, judged_rounds};
use afterglow_rules::{Game, Kind};
use std::convert::Infallible;

/// The least side of a round's grid on the result.
const SMALLEST_GRID: f32 = 56.0;

pub struct Lights;

impl GameScreens for Lights {
    fn kind(&self) -> &'static Kind {
        &LIGHTS
    }

    fn is_demonstrated(&self) -> bool {
        true
    }

    fn menu_picture(&self, most: Size) -> Picture {
        let mut picture = Picture::new(Size::square(most.width.min(most.height)));
        let area = picture.area();
        picture.fill(area.shrunk(-2.0), 5.0, DARK_GROUND);
        let light = |cell| if [1, 5, 6].contains(&cell) { Light::Lit } else { Light::Dark };
        art::small_grid(&mut picture, area, 3, &light);
        picture
    }

    fn board(&self) -> Box<dyn GameBoard> {
        Box::new(board::LightBoard::default())
    }

    fn found(&self, scene: Scene, game: &Game) -> Option<Part<Infallible>> {
        let rounds = judged_rounds(game.view()).iter().filter(|round| round.picks.is_right());
        patterns(scene, &Vec::from_iter(rounds))
    }

    fn result(&self, scene: Scene, game: &Game) -> GameResult {
        let rounds = Vec::from_iter(judged_rounds(game.view()));
        GameResult {
            comparison: Vec::from_iter(patterns(scene, &rounds)),
            ..GameResult::new(game.score(), t!(scene.words, "result-lights", n = game.score()))
        }
    }
}

/// The grids of these rounds as they were judged; `None` if there are none.
fn patterns(Scene { words, room, .. }: Scene, rounds: &[&Round]) -> Option<Part<Infallible>> {
    let draw = |picture: &mut Picture, area: Area, index: usize| {
        let round = rounds[index];
        art::small_grid(picture, area.shrunk(3.0), round.side, &|cell| round.light(cell));
    };
    let describe = |round: &&Round| {
        let found = round.picks.picked.len() - usize::from(round.picks.slip().is_some());
        t!(words, "said-light", n = found, of = round.level())
    };
    let picture = gallery::picture(room.card_width(), rounds.len(), SMALLEST_GRID, &draw)?;
    let description = Vec::from_iter(rounds.iter().map(describe)).join(" ");
    Some(Part::Picture("patterns".into(), picture.described(description)))
}
