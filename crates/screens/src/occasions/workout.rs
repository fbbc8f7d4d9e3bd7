//! A part of the workout: its rounds, its gentle verdicts, its demonstration, and the next part.

use super::{Action, OccasionScreens, Trimmings};
use crate::art::{INK, WHITE, signs, steps};
use crate::game_screens::{BoardView, GameBoard};
use crate::parts::Memo;
use crate::place::Place;
use crate::screen::{BesideBoard, Effect, Scene};
use afterglow_app::occasion::Workout;
use afterglow_app::{App, Demonstration, Mode, Play, Stage};
use afterglow_history::Id;
use afterglow_history::workout::Workouts;
use afterglow_page::{Area, Button, Mark, Millis, Outline, Piece, Point, Size};
use afterglow_rules::games::workout::LAST_PLACE;
use afterglow_rules::{Input, Status};

const HAND: f32 = 52.0;
/// A part with no level above this one right was hard for its player.
const HIGHEST_HARD_LEVEL: u32 = 3;

pub struct WorkoutScreens {
    workout: Workout,
    /// The player whose level the part is at, once Ready has been shown.
    planned_for: Option<Id>,
    /// Set while Ready shows what to do, which it does for a player's first game of a part.
    demonstration: Option<Demonstration>,
    /// The player's workouts, which are kept current only while the result shows.
    workouts: Memo<Workouts>,
}

impl WorkoutScreens {
    pub fn new(workout: Workout) -> Self {
        Self { workout, planned_for: None, demonstration: None, workouts: Memo::default() }
    }
}

impl OccasionScreens for WorkoutScreens {
    fn ready(&self, _: &Play) -> Place {
        Place::Workout
    }

    fn follow_app(&mut self, app: &App, play: &Play) -> Option<Effect> {
        let (is_ready, player) = (play.status() == Status::Ready, app.player().id);
        self.demonstration.take_if(|shown| !is_ready || !shown.advance(app.now()));
        if play.stage() == Stage::Result {
            self.workouts.follow(app, (), || app.setups().workouts());
            return self.workout.is_last().then_some(Effect::Replace(Place::WorkoutDone));
        }
        if is_ready && self.planned_for.is_none() {
            self.planned_for = Some(player);
            let is_first = app.setups().workouts().latest(self.workout.part.kind).is_none();
            self.demonstration = is_first.then(|| Demonstration::new(play.setup(), app.now()));
        }
        (is_ready && self.planned_for != Some(player)).then_some(Effect::Replace(Place::Workout))
    }

    fn next_change(&self, app: &App) -> Option<Millis> {
        self.demonstration.as_ref()?.next_change(app.now())
    }

    fn beside_board(&self, _: &App) -> BesideBoard {
        BesideBoard::Rounds
    }

    fn trim_board(
        &self,
        scene: Scene,
        play: &Play,
        board: &dyn GameBoard,
        view: &mut BoardView,
    ) -> Trimmings {
        let (words, part, status) = (scene.words, self.workout.part, status(play));
        view.pieces.splice(0..0, rounds(scene, play, part.rounds, view.layout.players));
        // The bars of the rounds say how far the part is.
        view.progress.clear();
        let mut phrases =
            vec![t!(words, "workout"), t!(words, "n-of", n = part.place + 1, of = LAST_PLACE + 1)];
        phrases.extend((play.mode() == Mode::Replay).then(|| t!(words, "replay")));
        if let Some(shown) = &self.demonstration {
            demonstrate(scene, shown, board, view);
        }
        Trimmings {
            heading: Some(phrases.join(" · ")),
            status,
            status_instead: (status == Status::Wrong).then_some("not-quite"),
            sign_of: self.demonstration.as_ref().map_or(status, |shown| shown.play().status()),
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
        play.game().score() <= HIGHEST_HARD_LEVEL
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

/// Shows the demonstration on the tiles of Ready, with a hand on the one to press. Their names stay.
fn demonstrate(
    scene: Scene,
    shown: &Demonstration,
    board: &dyn GameBoard,
    view: &mut BoardView,
) -> Option<()> {
    let theirs = board.view(scene, shown.play())?.pieces;
    let pointed = match shown.next_input() {
        Some(Input::Action(action)) => board.tile_of(action),
        _ => None,
    };
    let mut hand = None;
    for piece in &mut view.pieces {
        if let Piece::Tile(tile) = piece
            && let Some(Piece::Tile(demonstrated)) = theirs.iter().find(|it| *it.id() == tile.id)
        {
            tile.picture = demonstrated.picture.clone();
            hand = hand.or((pointed.as_ref() == Some(&tile.id)).then_some(tile.area));
        }
    }
    view.pieces.push(hand_on(hand?));
    Some(())
}

fn hand_on(tile: Area) -> Piece<Input> {
    let mut picture = *signs::hand();
    let centre = picture.area().centre();
    let (fill, outline) = (Some(INK), Some(Outline::new(1.0, WHITE)));
    picture.marks.insert(0, Mark::Circle { centre, radius: 16.0, fill, outline });
    let at = Point::new(tile.right() - 0.25 * tile.width, tile.bottom() - 0.2 * tile.height);
    let side = (0.42 * tile.width).min(HAND);
    Piece::Picture("hand".into(), Area::around(at, Size::square(side)), picture)
}
