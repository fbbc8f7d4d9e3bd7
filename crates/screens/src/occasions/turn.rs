//! One pupil's turn at a challenge, under Take turns here.

use super::{Action, OccasionScreens, WhoIsNamed, challenge};
use crate::screen::{BesideBoard, Effect, Scene};
use afterglow_app::{App, Mode, Play, Turns};
use afterglow_page::{Button, Text};

pub struct TurnScreens;

impl OccasionScreens for TurnScreens {
    /// A turn that a reload came back to has no player yet, so the question is asked again.
    fn follow_app(&mut self, app: &App, play: &Play) -> Option<Effect> {
        (app.players.turns() == Turns::Asking && play.mode() == Mode::Live).then_some(Effect::Back)
    }

    /// A turn's way out leads to the question who is next, and not to the menu of the device's
    /// owner.
    fn leaves_by_back(&self) -> bool {
        true
    }

    fn who_is_named(&self) -> WhoIsNamed {
        WhoIsNamed::Always
    }

    fn beside_board(&self, _: &App) -> BesideBoard {
        BesideBoard::Name
    }

    fn line_on_ready(&self, scene: Scene, play: &Play) -> Option<Text> {
        challenge::line_on_ready(scene, play, None)
    }

    fn line_on_result(&self, scene: Scene) -> Option<String> {
        challenge::about_another_try(scene)
    }

    fn further_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        challenge::further_steps(scene, play, self.share_button(scene, play))
    }

    fn next_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        vec![scene.words.button("next-player", Action::Back), self.again_button(scene, play)]
    }
}
