//! What an occasion tells the screens that all occasions share.

use super::{Action, practise_button};
use crate::game_screens::BoardView;
use crate::parts::sharing;
use crate::place::Place;
use crate::screen::{BesideBoard, Effect, Scene};
use afterglow_app::{App, Mode, Play, Stage};
use afterglow_page::{Button, Millis, Text};
use afterglow_rules::{Outcome, Status};

/// How one occasion looks from Ready to the result, and what follows it. The defaults suit a game
/// that the player chose.
pub trait OccasionScreens {
    /// The place that opens this game on Ready again.
    fn ready(&self, play: &Play) -> Place {
        play.invitation().map_or(Place::Game(play.setup()), |it| Place::Challenge(it.clone()))
    }

    /// The place to which a reload returns. A game under way can only be begun anew.
    fn place(&self, play: &Play) -> Place {
        if play.mode() == Mode::Live && play.stage() == Stage::Playing {
            return self.ready(play);
        }
        Place::Played(play.record().id, play.record().challenge, play.rival().cloned())
    }

    /// Catches up with the app before each event and each view, and may lead elsewhere.
    fn follow_app(&mut self, _app: &App, _play: &Play) -> Option<Effect> {
        None
    }

    /// When what the occasion shows next changes by itself.
    fn next_change(&self, _app: &App) -> Option<Millis> {
        None
    }

    /// Whether the header's button leads one screen back, and not to the menu.
    fn leaves_by_back(&self) -> bool {
        false
    }

    /// How Ready and the result say who is playing.
    fn who_is_named(&self) -> WhoIsNamed {
        WhoIsNamed::OnSharedDevice
    }

    /// What the board must leave room for.
    fn beside_board(&self, app: &App) -> BesideBoard {
        let is_shared = app.players.is_device_shared(&app.history);
        if is_shared { BesideBoard::WhoPlays } else { BesideBoard::Nothing }
    }

    /// Adds the occasion's pieces to the view of a board, and gives the words around it.
    fn trim_board(&self, _scene: Scene, play: &Play, _view: &mut BoardView) -> Trimmings {
        Trimmings::of(play)
    }

    /// What Ready says of the occasion.
    fn line_on_ready(&self, _scene: Scene, _play: &Play) -> Option<Text> {
        None
    }

    /// What the result says of the occasion.
    fn line_on_result(&self, _scene: Scene) -> Option<String> {
        None
    }

    /// The result's buttons, of which the first is the bright one.
    fn next_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>>;

    /// The buttons under the result's More. Those that are next steps too are left out there.
    fn further_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        let words = scene.words;
        let mut buttons = Vec::from_iter(practise_button(words, play));
        buttons.extend([
            words.button("watch-replay", Action::WatchReplay),
            self.share_button(scene, play),
            words.button("copy-result", Action::CopyResult),
            words.button("copy-challenge", Action::MakeChallenge),
        ]);
        buttons
    }

    /// Whether the game went so hard that its result may offer Gentle.
    fn was_hard(&self, _play: &Play) -> bool {
        false
    }

    /// Whether the result has More.
    fn has_more(&self) -> bool {
        true
    }

    /// Whether the score is one to beat, which the result sets against the player's best.
    fn is_for_beating(&self) -> bool {
        true
    }

    /// Whether the game was opened only to be looked at, perhaps long after it was played.
    fn is_past(&self) -> bool {
        false
    }

    /// The result's button that opens the same game again.
    fn again_button(&self, scene: Scene, play: &Play) -> Button<Action> {
        let place = match self.ready(play) {
            // A friend's score is for the first try only.
            Place::Challenge(invitation) => {
                Place::Challenge(afterglow_history::Invitation { rival: None, ..invitation })
            }
            place => place,
        };
        scene.words.button("play-again", Action::GoOn(place))
    }

    /// The result's button that shares a few lines for a chat.
    fn share_button(&self, Scene { app, words, .. }: Scene, play: &Play) -> Button<Action> {
        words.button("share", Action::Share(sharing::game_text(app, words, play)))
    }
}

/// How the screens of a game say who is playing.
#[derive(Clone, Copy, PartialEq)]
pub enum WhoIsNamed {
    /// The player is named only if others play on the device too.
    OnSharedDevice,
    /// The result is for handing in, so Ready names the player or asks for a name.
    ForHandingIn,
    /// The player has just said who they are, and is named throughout.
    Always,
    /// The occasion names its players itself.
    Never,
}

/// The words around a board that an occasion may change.
pub struct Trimmings {
    /// The header's heading, in place of the game's own.
    pub heading: Option<String>,
    /// The status. It is shown and announced unless `status_instead` is set, and programs always
    /// find it.
    pub status: Status,
    /// The key of words that are shown and announced in place of the status.
    pub status_instead: Option<&'static str>,

    /// What stands in place of the board's message.
    pub message: Option<Text>,
}

impl Trimmings {
    /// The game's own words. Against a friend only the result can say who wins.
    pub fn of(play: &Play) -> Self {
        let status = play.status();
        let is_open = status == Status::Over(Outcome::Won) && play.rival().is_some();
        let status_instead = match status {
            Status::Wrong | Status::Over(Outcome::Lost) if play.game().is_gentle() => {
                Some("not-quite")
            }
            _ => is_open.then_some("well-played"),
        };
        Self { heading: None, status, status_instead, message: None }
    }
}
