//! Where the program opens.

use crate::address;
use crate::games::screens_of;
use crate::our_decks::OurDeck;
use crate::place::Place;
use afterglow_app::{App, Launch};
use afterglow_history::Id;
use afterglow_page::theme::USUAL_ROOM;
use afterglow_rules::{Challenge, Kind};

/// Where the program opens.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Start {
    /// The menu.
    #[default]
    Menu,
    /// This game, after its question unless a flag has answered that.
    Game(&'static Kind),
    /// The workout.
    Workout,
    /// Today's challenges.
    Daily,
    /// The next round of Learn, of the deck with this id.
    Learn(Id),
    /// The question in which language one of Afterglow's own decks is to be learnt.
    OurDeck(&'static OurDeck),
    /// The challenge in this code or link; or, if it has none, the screen that says why.
    Code(String),
}

impl Start {
    /// The width at which the window opens.
    pub fn width(&self, launch: &Launch) -> f32 {
        let setup = match self {
            Self::Game(kind) if launch.question(kind).is_none() => Some(launch.setup(kind)),
            Self::Code(text) => Challenge::from_code(text).ok().map(|challenge| challenge.setup),
            _ => None,
        };
        match setup {
            Some(setup) => screens_of(setup.kind()).window_width(setup),
            None => USUAL_ROOM.width,
        }
    }

    /// The address that leads here once the history is read.
    pub(crate) fn address(&self, place: Place) -> String {
        let place = if let Self::Game(kind) = self { Place::Question(kind) } else { place };
        address::print(&place.into())
    }

    pub(crate) fn place(&self, app: &App) -> Option<Place> {
        match self {
            Self::Menu => None,
            Self::Game(kind) => Some(Place::new_game(app, kind)),
            Self::Workout => Some(Place::Workout),
            Self::Daily => Some(Place::Daily(None)),
            Self::Learn(deck) => Some(Place::Learn(*deck)),
            Self::OurDeck(deck) => Some(Place::OurDeck(deck)),
            Self::Code(text) => Some(Place::of_code(text)),
        }
    }
}
