//! Where a screen can lead. This is a value, so that no screen imports another.

use crate::our_decks::OurDeck;
use afterglow_app::NameQuestion;
use afterglow_app::occasion::{MatchSetup, Practice};
use afterglow_history::cards::PairId;
use afterglow_history::hand_in;
use afterglow_history::{DECK_PATH, Day, Deck, Id, Invitation, Rival};
use afterglow_rules::{Challenge, Kind, Setup};

/// A screen, with what is needed to open it.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Menu,
    /// The games that have no card on the menu.
    MoreGames,
    /// The ways to play with other people.
    WithOthers,
    /// The question that comes before this game, such as "How many squares?".
    Question(&'static Kind),
    /// A new game on Ready.
    Game(Setup),
    /// A game of the own cards that caused slips, on Ready.
    Practice(Practice),
    /// A shared challenge on Ready.
    Challenge(Invitation),
    /// The next part of the workout, on Ready.
    Workout,
    /// The summary of today's workout.
    WorkoutDone,
    /// Choosing a match.
    Together(MatchPlan),
    /// A match on its first Ready or at its end.
    Match(MatchSetup),
    /// A game's result as it was when the game ended. On a device that lacks the game, this leads
    /// to its challenge.
    Played(Id, Option<Challenge>, Option<Rival>),
    /// The result of a game in the history.
    Past(Id),
    /// The board of the game that the app has open.
    Board,
    /// The result of the game that the app has open.
    Result,
    /// The result of the match that the app has open, whose players gave these names.
    MatchResult(Vec<String>),
    Settings,
    Players,
    /// The question who is playing.
    Who(Asking),
    /// The games of someone who is listed apart.
    GamesOf(Id),
    /// The screen that joins this player to another, who may have been chosen already.
    SamePerson(Id, Option<Id>),
    Progress,
    /// The daily challenge of an earlier day, or else of today.
    Daily(Option<Day>),
    /// The screen that opens and makes codes, with this refused text in its field unless it is
    /// empty.
    Challenges(String),
    Ranking(Challenge),
    /// A challenge's ranking in large letters, for a projector.
    Podium(Challenge),
    /// All results, with a column for each challenge.
    Term,
    /// A challenge's QR code.
    Projector(Challenge),
    /// Every deck on this device.
    YourCards,
    Deck(Id),
    /// A deck that came as a link, and may not be kept yet.
    OfferedDeck(Box<Deck>),
    /// The screen that adds a list to this deck, or makes a new one. Any text here was just pasted.
    AddWords(Option<Id>, String),
    /// The screen that adds photos to this deck, or else to the deck of a title that it asks for.
    AddPhotos(Option<Id>),
    /// The screen that corrects one pair of a deck.
    Pair(Id, PairId),
    /// A deck's title and languages.
    DeckDetails(Id),
    /// The screen that makes a challenge from this deck.
    NewChallenge(Id),
    /// The current player's next round of this deck.
    Learn(Id),
    /// The end of the round of Learn with this id.
    Learnt(Id),
    /// How the current player learns this deck.
    LearnOptions(Id),
    /// The question in which language one of Afterglow's own decks is to be learnt.
    OurDeck(&'static OurDeck),
    /// The results in this link or text.
    Received(String),
}

/// What has been chosen for a match so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatchPlan {
    /// A name for each player, of which any may be empty. With none, the last match's are used.
    pub names: Vec<String>,
    /// The games whose settings were changed. Where each plays at their own level, each comes with
    /// the sizes of the players' first rounds.
    pub games: Vec<(Setup, Vec<u32>)>,
}

/// A tab, or another part of a screen that shows in place of the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    /// The options of a game on Ready.
    Options,
    /// The further buttons and details of a result or a deck.
    More,
    /// The past games, on Progress.
    Games,
    Files,
    /// The figures for these settings; or where a game is chosen, the settings so far.
    Details(Setup),
}

/// Where a reload returns to. `address.rs` has it as text.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub place: Place,
    pub section: Option<Section>,
}

impl Address {
    /// Whether Back leads from this address's section to its place, so that the section is a step
    /// of its own.
    pub fn is_within_place(&self) -> bool {
        matches!(
            (&self.place, self.section),
            (_, Some(Section::Options | Section::More))
                | (Place::Progress, Some(Section::Details(_)))
        )
    }
}

impl From<Place> for Address {
    fn from(place: Place) -> Self {
        Self { place, section: None }
    }
}

/// Why the player is asked who they are.
#[derive(Clone, Debug, PartialEq)]
pub enum Asking {
    /// Someone else is to play. The answer leads back.
    Someone,
    /// This name was typed, and raised this question. The answer leads back.
    About(String, NameQuestion),
    /// Turns are taken at this challenge. The answer leads to the game, and its result back to the
    /// question.
    NextTurn(Challenge),
}

impl Place {
    /// Where a new game of this kind begins.
    pub fn new_game(app: &afterglow_app::App, kind: &'static Kind) -> Self {
        let waits = Self::Question(kind).needs_history() && !app.history.is_loaded();
        if app.launch.question(kind).is_some() || waits {
            Self::Question(kind)
        } else {
            Self::Game(app.setups().of(kind))
        }
    }

    /// A challenge of which nothing but its code is known yet.
    pub fn challenge(challenge: Challenge) -> Self {
        Self::Challenge(challenge.into())
    }

    /// The result, the deck or the challenge in a text or a link; or else the screen that says why not.
    pub fn of_code(text: &str) -> Self {
        if hand_in::has_result(text) {
            return Self::Received(text.to_owned());
        }
        let place = match Deck::in_link(text) {
            Some(deck) => deck.map(Box::new).map(Self::OfferedDeck),
            None => Invitation::read(text).map(Self::Challenge),
        };
        place.unwrap_or_else(|_| Self::Challenges(text.to_owned()))
    }

    /// Where a deck's link in this text leads, if the text has one.
    pub fn of_link(text: &str) -> Option<Self> {
        text.contains(DECK_PATH).then(|| Self::of_code(text))
    }

    /// Whether this place can't be opened before the history has been read.
    pub fn needs_history(&self) -> bool {
        match self {
            Self::Played(..) | Self::Past(_) | Self::GamesOf(_) | Self::SamePerson(..) => true,
            Self::Workout | Self::WorkoutDone => true,
            // Own cards are kept in the history, and an earned level follows from it.
            Self::Question(kind) => kind.own_cards.is_some() || kind.earned_setting().is_some(),
            Self::Game(setup) if setup.kind().earned_setting().is_some() => true,
            Self::Game(setup) | Self::Match(MatchSetup { setup, .. }) => {
                setup.own_cards().is_some()
            }
            Self::Challenge(it) => {
                !it.is_whole() || it.rival.is_some() || !it.participant.is_empty()
            }
            Self::YourCards => true,
            _ => self.is_about_one_deck(),
        }
    }

    /// Whether this place shows, changes or asks for the pairs of one deck.
    pub fn is_about_one_deck(&self) -> bool {
        matches!(
            self,
            Self::Deck(_)
                | Self::OfferedDeck(_)
                | Self::AddWords(..)
                | Self::AddPhotos(_)
                | Self::Pair(..)
                | Self::DeckDetails(_)
                | Self::NewChallenge(_)
                | Self::Learn(_)
                | Self::Learnt(_)
                | Self::LearnOptions(_)
                | Self::OurDeck(_)
        )
    }

    /// Whether opening this place puts another game on the screen, or takes the one there away.
    pub fn opens_game(&self) -> bool {
        matches!(
            self,
            Self::Game(_)
                | Self::Practice(_)
                | Self::Challenge(_)
                | Self::Workout
                | Self::Learn(_)
                | Self::Learnt(_)
                | Self::Played(..)
                | Self::Past(_)
                | Self::Match(..)
                | Self::Who(Asking::NextTurn(_))
        )
    }
}
