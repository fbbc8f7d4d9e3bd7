//! What each occasion adds to the play screen and to the result. A new occasion is a file here, one
//! in the app, and an arm in [`of`].

mod action;
mod challenge;
mod chosen;
mod daily;
mod occasion_screens;
mod past;
mod practice;
mod round;
mod together;
mod turn;
mod workout;

pub use action::{Action, practise_button};
pub use occasion_screens::{OccasionScreens, Trimmings, WhoIsNamed};

use afterglow_app::Occasion;

/// The screens of this occasion, for one opening of its board or its result.
pub fn of(occasion: &Occasion) -> Box<dyn OccasionScreens> {
    match occasion {
        Occasion::Chosen(_) => Box::new(chosen::ChosenScreens),
        Occasion::Practice(practice) => Box::new(practice::PracticeScreens(practice.clone())),
        Occasion::Daily(daily) => Box::new(daily::DailyScreens::new(daily.clone())),
        Occasion::Challenge(_) => Box::new(challenge::ChallengeScreens),
        Occasion::Turn(_) => Box::new(turn::TurnScreens),
        Occasion::Workout(workout) => Box::new(workout::WorkoutScreens::new(*workout)),
        Occasion::Learn(round) => Box::new(round::RoundScreens(round.deck)),
        Occasion::Together(together) => Box::new(together::TogetherScreens(together.clone())),
        Occasion::Past(occasion) => Box::new(past::PastScreens(of(occasion))),
    }
}
