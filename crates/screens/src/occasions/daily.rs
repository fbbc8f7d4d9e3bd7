//! One of a day's challenges, which leads on to that day's others.

use super::{Action, OccasionScreens, challenge};
use crate::Words;
use crate::parts::{self, FollowedDay, sharing};
use crate::place::Place;
use crate::screen::{BesideBoard, Effect, Scene};
use afterglow_app::occasion::Daily;
use afterglow_app::{App, Play, Stage};
use afterglow_page::{Button, Millis, Text};

pub struct DailyScreens {
    daily: Daily,
    /// How the player stands with the day whose games are to follow the result.
    standing: FollowedDay,
}

impl DailyScreens {
    pub fn new(daily: Daily) -> Self {
        Self { daily, standing: FollowedDay::default() }
    }

    fn day_line(&self, words: &Words) -> String {
        t!(words, "daily-for", date = words.date_with_weekday(self.daily.day))
    }
}

impl OccasionScreens for DailyScreens {
    fn follow_app(&mut self, app: &App, play: &Play) -> Option<Effect> {
        if play.stage() == Stage::Result {
            let (played_on, today) = (play.record().started.day(), app.platform.stamp().day());
            self.standing.follow_day(app, self.daily.day_that_follows(played_on, today));
        }
        None
    }

    /// A result's next game depends on the date, so the result is looked at again every hour.
    fn next_change(&self, app: &App) -> Option<Millis> {
        app.play().filter(|play| play.stage() == Stage::Result).map(|_| parts::next_full_hour(app))
    }

    fn beside_board(&self, _: &App) -> BesideBoard {
        BesideBoard::Name
    }

    fn line_on_ready(&self, scene: Scene, play: &Play) -> Option<Text> {
        challenge::line_on_ready(scene, play, Some(self.day_line(scene.words)))
    }

    fn line_on_result(&self, scene: Scene) -> Option<String> {
        let mut sentences = vec![self.day_line(scene.words), t!(scene.words, "first-try-counts")];
        sentences.extend(challenge::about_another_try(scene));
        Some(sentences.join(" "))
    }

    fn further_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        challenge::further_steps(scene, play, self.share_button(scene, play))
    }

    fn next_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        let day = Some(self.standing.day).filter(|&day| day != self.standing.today);
        let next = (self.standing.next_button(scene.words, Action::GoOn))
            .unwrap_or_else(|| scene.words.button("days-summary", Action::GoOn(Place::Daily(day))));
        vec![next, self.again_button(scene, play)]
    }

    fn share_button(&self, Scene { app, words, .. }: Scene, play: &Play) -> Button<Action> {
        let text = match self.standing.day == self.daily.day {
            true => sharing::day_text(app, words, &self.standing),
            false => sharing::game_text(app, words, play),
        };
        words.button("share", Action::Share(text))
    }
}
