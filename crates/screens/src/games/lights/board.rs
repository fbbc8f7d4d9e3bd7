//! The grid of Lights, from Ready to the end of a game.

use super::art;
use crate::Words;
use crate::game_screens::{BoardView, GameBoard};
use crate::parts::BoardNeeds;
use crate::parts::cell_grid::{self, CellGrid, CellLayout};
use crate::screen::{Effect, Room, Scene};
use afterglow_app::{App, Play};
use afterglow_page::theme::TARGET;
use afterglow_page::{Event, Id, Millis, Movement, Text};
use afterglow_rules::games::lights::{Board, Light, Pace, ROUNDS};
use afterglow_rules::picking::Action;
use afterglow_rules::{Status, Value};

/// The rows and columns of the largest grid, for which every grid keeps room.
const MOST_ROWS: usize = 6;

#[derive(Default)]
pub struct LightBoard(CellGrid);

impl GameBoard for LightBoard {
    fn handle(&mut self, app: &mut App, event: &Event, room: Room) -> Option<Effect> {
        let board = Board::of(app.play()?.view())?;
        self.0.handle(app, event, &layout(room, &board), room)
    }

    fn follow(&mut self, play: &Play, now: Millis) {
        self.0.follow(play, Board::of(play.view()).and_then(|board| board.latest), now);
    }

    fn tile_of(&self, action: afterglow_rules::Action) -> Option<Id> {
        cell_grid::tile_of(action)
    }

    fn uses_arrows(&self) -> bool {
        true
    }

    fn words_for(&self, status: Status, play: &Play) -> Option<&'static str> {
        cell_grid::verdict_words(status, play)
    }

    fn view(&self, scene: Scene, play: &Play) -> Option<BoardView> {
        let (words, status, board) = (scene.words, play.status(), Board::of(play.view())?);
        let (layout, lit) = (layout(scene.room, &board), board.cells_that_are(Light::Lit));
        let is_complete = board.latest.is_some() && lit.len() == board.level;
        let tile = |(cell, &light): (usize, &Light)| {
            let mut tile = layout.tile(scene, cell, t!(words, name_key(light)));
            art::cell(&mut tile.picture, light, scene.app.is_gentle());
            if is_complete && light == Light::Lit {
                tile.movement = Some(Movement::bounce(self.0.changed_at));
            } else if board.latest == Some(cell) {
                tile.movement = Some(Movement::landing(self.0.changed_at));
            }
            tile
        };
        let tiles = board.cells.iter().enumerate().map(tile).collect();
        let is_shown = status == Status::Watch && !lit.is_empty();
        let mut view = self.0.view(scene, play, &layout, tiles);
        if is_shown && board.pace != Pace::Normal {
            view.action = Some(("hide-now", Action::Hide.into()));
            view.hint = view.hint.map(|_| t!(words, "keys-viewing"));
        }
        if scene.has_reader && board.pace != Pace::Untimed {
            view.offers.push(("view-untimed", "speed", Value::Name("untimed")));
        }
        Some(BoardView {
            progress: t!(words, "n-of", n = board.round, of = ROUNDS),
            message: message(scene, play, &board, lit.len()),
            unseen: Vec::from_iter(spoken(words, status, &layout, &board)),
            ..view
        })
    }
}

fn layout(room: Room, board: &Board) -> CellLayout {
    let least = cell_grid::squares(MOST_ROWS, MOST_ROWS).room_for(TARGET + 0.01);
    CellLayout::new(room, BoardNeeds::board(least), &[cell_grid::squares(board.side, board.side)])
}

fn name_key(light: Light) -> &'static str {
    match light {
        Light::Dark => "light-dark",
        Light::Lit => "light-lit",
        Light::Missed => "light-missed",
        Light::Slip => "light-slip",
    }
}

fn message(Scene { words, .. }: Scene, play: &Play, board: &Board, lit: usize) -> String {
    match play.status() {
        Status::Ready => t!(words, "how-lights"),
        Status::Paused if play.game().is_in_counted_pause() => t!(words, "paused-new-pattern"),
        Status::Paused => t!(words, "paused-shapes"),
        Status::Watch => t!(words, "count-lights", n = board.level),
        _ if board.cells.contains(&Light::Slip) => t!(words, "these-were-lit"),
        _ => t!(words, "n-of", n = lit, of = board.level),
    }
}

/// For a screen reader: where the lights are while they show, and each right pick but the last.
fn spoken(words: &Words, status: Status, layout: &CellLayout, board: &Board) -> Option<Text> {
    let lit = board.cells_that_are(Light::Lit);
    let place = |&cell: &usize| {
        let (row, column) = layout.row_and_column(cell);
        t!(words, "place", row = row + 1, column = column + 1)
    };
    let said = match status {
        _ if lit.is_empty() => return None,
        Status::Watch => {
            t!(words, "said-lights", places = Vec::from_iter(lit.iter().map(place)).join("; "))
        }
        Status::YourTurn => t!(words, "said-light", n = lit.len(), of = board.level),
        _ => return None,
    };
    Some(Text::new("lights", said).announced())
}
