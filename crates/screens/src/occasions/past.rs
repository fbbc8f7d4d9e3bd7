//! A game that was opened from a list of past games.

use super::{Action, OccasionScreens, Trimmings, WhoIsNamed};
use crate::game_screens::BoardView;
use crate::place::Place;
use crate::screen::{BesideBoard, Scene};
use afterglow_app::{App, Play};
use afterglow_page::Button;

/// Holds the screens of the occasion on which the game was played, so that a replay looks as it did.
pub struct PastScreens(pub Box<dyn OccasionScreens>);

impl OccasionScreens for PastScreens {
    fn place(&self, play: &Play) -> Place {
        Place::Past(play.record().id)
    }

    fn leaves_by_back(&self) -> bool {
        true
    }

    fn who_is_named(&self) -> WhoIsNamed {
        WhoIsNamed::Never
    }

    fn beside_board(&self, app: &App) -> BesideBoard {
        self.0.beside_board(app)
    }

    fn trim_board(&self, scene: Scene, play: &Play, view: &mut BoardView) -> Trimmings {
        self.0.trim_board(scene, play, view)
    }

    fn line_on_result(&self, scene: Scene) -> Option<String> {
        self.0.line_on_result(scene)
    }

    fn next_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        vec![
            scene.words.button("watch-replay", Action::WatchReplay),
            self.0.again_button(scene, play),
        ]
    }

    fn further_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        self.0.further_steps(scene, play)
    }

    fn is_for_beating(&self) -> bool {
        self.0.is_for_beating()
    }

    fn is_past(&self) -> bool {
        true
    }
}
