//! The one value that screens draw from and send inputs to.
//!
//! Its parts own their state, and screens call them directly. Its own methods are those that need
//! several parts, in files that each call only those before them: `filing`, `gentle`, `running`, `opening`,
//! `choosing`, `learning`, `sharing`, `importing` and `ticking`.

mod choosing;
mod filing;
mod gentle;
mod importing;
mod learning;
mod opening;
mod running;
mod sharing;
mod ticking;

use crate::learning::Schedules;
use crate::photos::Photos;
use crate::speaker::Speaker;
use crate::{
    Challenges, Decks, Drafts, HandIn, History, KeptSettings, Launch, Learning, NewPhotos, Notice,
    Platform, Play, Players, Setups, Transfers,
};
use afterglow_history::photos::{Photo, PhotoId};
use afterglow_history::{Id, Player, Rival};
use afterglow_rules::Millis;
use std::rc::Rc;

/// Afterglow, without its screens.
pub struct App {
    /// The clock, sound, storage and all else that the desktop or the browser provides.
    pub platform: Rc<dyn Platform>,
    /// The settings in force.
    pub settings: KeptSettings,
    /// The players and their games.
    pub history: History,
    /// Who is playing.
    pub players: Players,
    /// The own cards that can be played.
    pub decks: Decks,
    /// What is being typed into a deck.
    pub drafts: Drafts,
    /// The photos that are being added to a deck.
    pub new_photos: NewPhotos,
    /// Imports and exports.
    pub transfers: Transfers,
    /// What is handed in for the game on the screen.
    pub hand_in: HandIn,
    /// The problems that the player has not dismissed.
    pub notices: Vec<Notice>,
    /// Set when `--once` has played its game: the line to print before quitting.
    pub exit_message: Option<String>,
    /// What the command line asked for, as far as that still holds.
    pub launch: Launch,
    schedules: Schedules,
    photos: Photos,
    speaker: Speaker,
    play: Option<Play>,
    awaited: Option<Awaited>,
    now: Millis,
}

/// A stored game that has been asked for, to be shown once the store has answered.
enum Awaited {
    /// The game is to be shown as one of a list of past games.
    Past(Id),
    /// The game's result is to be shown as it was at its end, compared with the rival if there is
    /// one.
    Result(Id, Option<Rival>),
}

impl App {
    /// Reads the settings. The history follows on [`Self::refresh`].
    pub fn new(platform: impl Platform + 'static, mut launch: Launch) -> Self {
        let platform: Rc<dyn Platform> = Rc::new(platform);
        let (settings, notice) = KeptSettings::open(platform.clone());
        Self {
            settings,
            history: History::new(platform.clone()),
            players: Players::new(platform.clone(), launch.player.take()),
            decks: Decks { in_hand: launch.deck.take() },
            drafts: Drafts::default(),
            new_photos: NewPhotos::new(platform.clone()),
            photos: Photos::default(),
            transfers: Transfers::new(platform.clone()),
            hand_in: HandIn::default(),
            notices: Vec::from_iter(notice),
            exit_message: None,
            launch,
            schedules: Schedules::default(),
            speaker: Speaker::new(platform.clone()),
            play: None,
            awaited: None,
            now: platform.now(),
            platform,
        }
    }

    /// The time of the last tick. Every input counts as given at this time.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// The game on the screen.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// The stored photo with this id; `None` until it has been read, and if it is gone.
    pub fn photo(&self, id: PhotoId) -> Option<Photo> {
        self.photos.get(id, &self.history, &*self.platform)
    }

    /// The person who is playing.
    pub fn player(&self) -> Player {
        self.players.current(&self.history)
    }

    /// The settings with which the current player's games open.
    pub fn setups(&self) -> Setups<'_> {
        Setups {
            platform: &*self.platform,
            launch: &self.launch,
            remembered: &self.settings.games,
            history: &self.history,
            decks: &self.decks,
            player: self.players.chosen(&self.history),
        }
    }

    /// The challenges that are known here, as they stand for the current player.
    pub fn challenges(&self) -> Challenges<'_> {
        Challenges {
            platform: &*self.platform,
            history: &self.history,
            made: &self.settings.made_codes,
            player: self.players.chosen(&self.history),
            turns: self.players.turns(),
            on_screen: self.play().map(Play::record),
        }
    }

    /// What the current player has learnt of each deck, and what is due.
    pub fn learning(&self) -> Learning<'_> {
        Learning {
            platform: &*self.platform,
            history: &self.history,
            schedules: &self.schedules,
            player: self.players.chosen(&self.history),
        }
    }

    /// Whether closing the program would lose a game, a change to a deck or something typed for one.
    pub fn has_unsaved_work(&self) -> bool {
        self.history.has_unsaved_work() || self.settings.has_unsaved_draft()
    }

    /// Reads the history and the settings anew, since another copy may have changed them.
    pub fn refresh(&mut self) {
        self.settings.is_stale = true;
        self.history.read_anew();
    }
}
