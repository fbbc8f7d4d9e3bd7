//! What to do in a game, shown without words on Ready to someone who has never finished it.

use crate::art::{INK, WHITE, signs};
use crate::game_screens::{BoardView, GameBoard};
use crate::games::screens_of;
use crate::screen::Scene;
use afterglow_app::{App, Demonstration, Play};
use afterglow_history::{Ending, Id, Summary};
use afterglow_page::{Area, Mark, Millis, Outline, Piece, Point, Size};
use afterglow_rules::games::workout;
use afterglow_rules::{Input, Status};

const HAND: f32 = 52.0;

#[derive(Default)]
pub struct FirstTime {
    /// The player of whom it is settled whether they get a demonstration.
    settled_for: Option<Id>,
    demonstration: Option<Demonstration>,
}

impl FirstTime {
    /// Begins the demonstration if it is due, and moves it on.
    pub fn follow(&mut self, app: &App, play: &Play) {
        let (is_ready, kind) = (play.status() == Status::Ready, play.setup().kind());
        self.demonstration.take_if(|shown| !is_ready || !shown.advance(app.now()));
        let player = app.player().id;
        if is_ready && app.history.is_loaded() && self.settled_for.replace(player) != Some(player) {
            let is_part = workout::part_of(kind).is_some();
            let is_finished = |game: &Summary| {
                game.ending != Ending::Abandoned
                    && workout::game_of(game.kind()) == workout::game_of(kind)
            };
            let is_due = (is_part || screens_of(kind).is_demonstrated())
                && !app.history.games_of(player).any(is_finished);
            self.demonstration = is_due.then(|| Demonstration::new(play.setup(), app.now()));
        }
    }

    /// When the demonstration next changes.
    pub fn next_change(&self, now: Millis) -> Option<Millis> {
        self.demonstration.as_ref()?.next_change(now)
    }

    /// Shows the demonstration on the tiles of Ready, with a hand on the one to press. Their names stay.
    /// Returns the status that it has reached, while it runs.
    pub fn show(
        &self,
        scene: Scene,
        board: &dyn GameBoard,
        view: &mut BoardView,
    ) -> Option<Status> {
        let shown = self.demonstration.as_ref()?;
        let theirs = board.view(scene, shown.play())?.pieces;
        let pointed = match shown.next_input() {
            Some(Input::Action(action)) => board.tile_of(action),
            _ => None,
        };
        let mut hand = None;
        for piece in &mut view.pieces {
            if let Piece::Tile(tile) = piece
                && let Some(Piece::Tile(demonstrated)) =
                    theirs.iter().find(|it| *it.id() == tile.id)
            {
                tile.picture = demonstrated.picture.clone();
                hand = hand.or((pointed.as_ref() == Some(&tile.id)).then_some(tile.area));
            }
        }
        view.pieces.extend(hand.map(hand_on));
        Some(shown.play().status())
    }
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
