//! A part of the workout: its rounds, its gentle verdicts and the next part.

use super::{Action, OccasionScreens, Trimmings};
use crate::art::steps;
use crate::game_screens::BoardView;
use crate::parts::{Memo, gentle};
use crate::place::Place;
use crate::screen::{BesideBoard, Effect, Scene};
use afterglow_app::occasion::Workout;
use afterglow_app::{App, Mode, Play, Stage};
use afterglow_history::Id;
use afterglow_history::workout::Workouts;
use afterglow_page::{Area, Button, Piece};
use afterglow_rules::games::workout::LAST_PLACE;
use afterglow_rules::{Input, Status};

pub struct WorkoutScreens {
    workout: Workout,
    /// The player whose level the part is at, once Ready has been shown.
    planned_for: Option<Id>,

    /// The player's workouts, which are kept current only while the result shows.
    workouts: Memo<Workouts>,
}

impl WorkoutScreens {
    pub fn new(workout: Workout) -> Self {
        Self { workout, planned_for: None, workouts: Memo::default() }
    }
}

impl OccasionScreens for WorkoutScreens {
    fn ready(&self, _: &Play) -> Place {
        Place::Workout
    }

    fn follow_app(&mut self, app: &App, play: &Play) -> Option<Effect> {
        let (is_ready, player) = (play.status() == Status::Ready, app.player().id);

        if play.stage() == Stage::Result {
            self.workouts.follow(app, (), || app.setups().workouts());
            return self.workout.is_last().then_some(Effect::Replace(Place::WorkoutDone));
        }
        let has_changed_hands = is_ready && *self.planned_for.get_or_insert(player) != player;
        has_changed_hands.then_some(Effect::Replace(Place::Workout))
    }

    fn beside_board(&self, _: &App) -> BesideBoard {
        BesideBoard::Rounds
    }

    fn trim_board(&self, scene: Scene, play: &Play, view: &mut BoardView) -> Trimmings {
        let (words, part, status) = (scene.words, self.workout.part, status(play));
        view.pieces.splice(0..0, rounds(scene, play, part.rounds, view.layout.players));
        // The bars of the rounds say how far the part is.
        view.progress.clear();
        let mut phrases =
            vec![t!(words, "workout"), t!(words, "n-of", n = part.place + 1, of = LAST_PLACE + 1)];
        phrases.extend((play.mode() == Mode::Replay).then(|| t!(words, "replay")));

        Trimmings {
            heading: Some(phrases.join(" · ")),
            status,
            status_instead: (status == Status::Wrong).then_some("not-quite"),

            message: None,
        }
    }

    fn next_steps(&self, Scene { app, words, .. }: Scene, _: &Play) -> Vec<Button<Action>> {
        // A result may stay open until its workout's day has passed.
        let part = self.workouts.next_part(app.platform.stamp());
        // Whoever has had no round of it right may want Ready's demonstration, or a slower pace.
        let is_known = self.workouts.latest(part.kind).is_some_and(|last| last.score > 0);
        let action = if is_known { Action::Start } else { Action::GoOn };
        let text = t!(words, "next-game", game = words.game(part.game));
        vec![Button::new("next-game", text, action(Place::Workout))]
    }

    fn further_steps(&self, _: Scene, _: &Play) -> Vec<Button<Action>> {
        Vec::new()
    }

    fn was_hard(&self, play: &Play) -> bool {
        gentle::is_hard(play.game().score())
    }

    fn has_more(&self) -> bool {
        false
    }

    fn is_for_beating(&self) -> bool {
        false
    }

    fn again_button(&self, Scene { words, .. }: Scene, play: &Play) -> Button<Action> {
        Button::new("play-again", t!(words, "workout"), Action::GoOn(self.ready(play)))
    }
}

/// The status to show. A part has no Game over, so its last verdict stands until its result.
fn status(play: &Play) -> Status {
    match play.status() {
        Status::Over(_) if play.game().rounds().last().is_some_and(|it| it.right) => {
            Status::Correct
        }
        Status::Over(_) => Status::Wrong,
        status => status,
    }
}

/// A bar for each round, and at least `least` bars.
fn rounds(
    Scene { words, .. }: Scene,
    play: &Play,
    least: usize,
    area: Area,
) -> Option<Piece<Input>> {
    let played = play.game().rounds();
    let count = (least > 0 && area.height > 0.0).then(|| least.max(played.len()))?;
    let picture =
        steps::picture(area.size(), count, &Vec::from_iter(played.iter().map(|it| it.right)));
    let description = t!(words, "rounds-played", n = played.len(), of = count);
    Some(Piece::Picture("rounds".into(), area, picture.described(description)))
}
