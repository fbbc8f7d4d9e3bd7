//! Why a game is on the screen. An occasion's [`Terms`] say how its game is dealt, stored and
//! changed. Its file in the screens says how it looks and what follows it.

mod chosen;
mod daily;
mod invited;
mod practice;
mod round;
mod terms;
mod together;
mod workout;

pub use chosen::ChosenGame;
pub use daily::Daily;
pub use invited::Invited;
pub use practice::Practice;
pub use round::Round;
pub(crate) use terms::{Freedom, Terms};
pub use together::MatchSetup;
pub use workout::Workout;

use crate::{Setups, Turns};
use afterglow_history::{Invitation, Record, Rival};

/// Why a game is on the screen, with what that occasion has to remember.
#[derive(Clone, Debug, PartialEq)]
pub enum Occasion {
    /// The game was chosen on the menu or the command line.
    Chosen(ChosenGame),
    /// The game has the own cards on which the player slipped.
    Practice(Practice),
    /// The game is one of a day's challenges.
    Daily(Daily),
    /// The game is any other challenge.
    Challenge(Invited),
    /// The game is someone's turn at a challenge, under Take turns here.
    Turn(Invited),
    /// The game is a part of a workout.
    Workout(Workout),
    /// The game is a round of Learn.
    Learn(Round),
    /// The game is a match.
    Together(MatchSetup),
    /// The game was opened from a list of past games, and had been played on the occasion inside.
    Past(Box<Occasion>),
}

impl Occasion {
    /// The occasion on which this challenge is played now.
    pub fn of_invitation(setups: Setups, turns: Turns, invitation: Invitation) -> Self {
        let invited = Invited(invitation);
        if turns != Turns::NotTaken {
            return Self::Turn(invited);
        }
        Daily::of(&invited, setups.platform.stamp().day())
            .map_or(Self::Challenge(invited), Self::Daily)
    }

    /// The occasion of a stored game, as far as its record tells. Any game that a friend has answered
    /// has become a challenge.
    pub(crate) fn of_record(
        setups: Setups,
        turns: Turns,
        record: &Record,
        rival: Option<Rival>,
    ) -> Self {
        if let Some(challenge) = record.challenge.or(rival.is_some().then_some(record.played)) {
            let cards = record.cards.clone().unwrap_or_default();
            let invitation = Invitation { cards, rival, ..challenge.into() };
            return Self::of_invitation(setups, turns, invitation);
        }
        (Workout::of_record(record).map(Self::Workout))
            .or_else(|| Round::of_record(record).map(Self::Learn))
            .or_else(|| Practice::of_record(record).map(Self::Practice))
            .unwrap_or(Self::Chosen(ChosenGame::new(setups, record.played.setup)))
    }

    pub(crate) fn terms(&self) -> &dyn Terms {
        match self {
            Self::Chosen(chosen) => chosen,
            Self::Practice(practice) => practice,
            Self::Daily(daily) => &daily.invited,
            Self::Challenge(invited) | Self::Turn(invited) => invited,
            Self::Workout(workout) => workout,
            Self::Learn(round) => round,
            Self::Together(together) => together,
            Self::Past(occasion) => occasion.terms(),
        }
    }
}
