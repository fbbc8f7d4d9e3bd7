//! A round of Learn, which has no Ready, and a screen of its own for its end.

use super::{Action, OccasionScreens, WhoIsNamed};
use crate::place::Place;
use crate::screen::{Effect, Scene};
use afterglow_app::{App, Play, Stage};
use afterglow_history::Id;
use afterglow_page::Button;
use afterglow_rules::games::asking::AskingSetup;

/// Holds the id of the deck that is learnt.
pub struct RoundScreens(pub Id);

impl OccasionScreens for RoundScreens {
    fn ready(&self, _: &Play) -> Place {
        Place::Learn(self.0)
    }

    /// Leads on from a round that is over, and from one that the player's options no longer fit.
    fn follow_app(&mut self, app: &App, play: &Play) -> Option<Effect> {
        let options = app.learning().options(self.0);
        if play.stage() == Stage::Result {
            Some(Effect::Replace(Place::Learnt(play.record().id)))
        } else if options.is_stopped {
            Some(Effect::Back)
        } else {
            let is_turned = options.asked_side != AskingSetup::of(play.setup())?.asked_side;
            let has_other_pace = app.setups().plays_gently() != play.game().is_gentle();
            (is_turned || has_other_pace).then(|| Effect::Replace(self.ready(play)))
        }
    }

    fn who_is_named(&self) -> WhoIsNamed {
        WhoIsNamed::Never
    }

    fn next_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        vec![self.again_button(scene, play)]
    }

    fn further_steps(&self, _: Scene, _: &Play) -> Vec<Button<Action>> {
        Vec::new()
    }

    fn is_for_beating(&self) -> bool {
        false
    }

    fn again_button(&self, Scene { app, words, .. }: Scene, play: &Play) -> Button<Action> {
        match app.history.decks().get(self.0) {
            Some(_) => words.button("game-learn", Action::GoOn(self.ready(play))),
            None => words.button("your-cards", Action::GoOn(Place::YourCards)),
        }
    }
}
