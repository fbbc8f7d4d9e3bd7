//! What can be done after a game.

use crate::Words;
use crate::place::Place;
use afterglow_app::Play;
use afterglow_app::occasion::Practice;
use afterglow_page::Button;
use afterglow_rules::Setup;
use afterglow_rules::games::asking::QUIZ;

/// What one of a result's buttons does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Opens this place instead of the result.
    GoOn(Place),
    /// Opens this game instead of the result, and starts it without its Ready.
    Start(Place),
    /// Remembers the settings that the score has earned, and starts a game with them.
    Try(Setup),
    /// Returns to the screen before the game.
    Back,
    /// Adds a Quiz's pairs to the decks, and begins a round of them.
    Learn,
    WatchReplay,
    /// Shares these lines.
    Share(String),
    CopyResult,
    SaveResult,
    /// Copies the link of the challenge that was played.
    CopyChallenge,
    /// Makes a challenge of the game that was played, and copies its link.
    MakeChallenge,
    Ranking,
    SomeoneElse,
}

/// The button that starts a game of the own cards which caused slips, if any did. After a Quiz, that is
/// a round of Learn.
pub fn practise_button(words: &Words, play: &Play) -> Option<Button<Action>> {
    if *play.setup().kind() == QUIZ {
        return play.record().cards.as_ref().map(|_| words.button("learn-these", Action::Learn));
    }
    let practice =
        Practice::after(play.record(), play.game()).filter(|_| !play.game().is_gentle())?;
    Some(words.button("practise-these", Action::Start(Place::Practice(practice))))
}
