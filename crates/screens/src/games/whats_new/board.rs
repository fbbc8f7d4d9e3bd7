//! The cards of What's new, from Ready to the end of a game.

use super::pictures;
use crate::art::{DARK_GROUND, cards, objects};
use crate::game_screens::{BoardView, GameBoard};
use crate::parts::BoardNeeds;
use crate::parts::cell_grid::{self, CellGrid, CellLayout};
use crate::screen::{Effect, Room, Scene};
use afterglow_app::{App, Play};
use afterglow_page::theme::TARGET;
use afterglow_page::{Event, Id, Millis, Movement, Text, Tile};
use afterglow_rules::Status;
use afterglow_rules::games::whats_new::{Board, MOST_PICTURES, MOST_SLIPS};
use afterglow_rules::picking::Action;

/// The key of the button that ends the first look.
const GO_ON: &str = "seen-them";

#[derive(Default)]
pub struct PictureBoard(CellGrid);

impl GameBoard for PictureBoard {
    fn handle(&mut self, app: &mut App, event: &Event, room: Room) -> Option<Effect> {
        let board = Board::of(app.play()?.view())?;
        self.0.handle(app, event, &layout(room, &board), room)
    }

    fn follow(&mut self, play: &Play, now: Millis) {
        self.0.follow(play, None, now);
    }

    fn tile_of(&self, action: afterglow_rules::Action) -> Option<Id> {
        cell_grid::tile_of(action)
    }

    fn uses_arrows(&self) -> bool {
        true
    }

    fn words_for(&self, status: Status, play: &Play) -> Option<&'static str> {
        cell_grid::verdict_words(status, play)
            .or((status == Status::YourTurn).then_some("which-is-new"))
    }

    fn view(&self, scene: Scene, play: &Play) -> Option<BoardView> {
        let (words, status, board) = (scene.words, play.status(), Board::of(play.view())?);
        let layout = layout(scene.room, &board);
        let tiles = (0..board.cells.len()).map(|it| self.tile(scene, status, &layout, &board, it));
        let mut view = self.0.view(scene, play, &layout, tiles.collect());
        let shown = pictures::names(words, board.cells.iter().flatten().copied());
        let is_first_look = status == Status::Watch && !shown.is_empty();
        if is_first_look {
            view.action = Some((GO_ON, Action::Hide.into()));
            (view.focus, view.hint) = (GO_ON.into(), None);
        }
        if is_first_look || status == Status::YourTurn {
            view.unseen.push(Text::new("pictures", shown).announced());
        }
        view.progress = t!(words, "n-of", n = board.count, of = MOST_PICTURES);
        view.message = match status {
            Status::Ready => t!(words, "how-whats-new"),
            Status::Paused => t!(words, "paused-pairs"),
            _ if is_first_look => t!(words, "remember-these"),
            _ => standing(scene, &board),
        };
        // The count was said with the verdict, and stands unchanged while the board is blank.
        view.announces_message &= status != Status::Watch || is_first_look;
        Some(view)
    }
}

impl PictureBoard {
    fn tile(
        &self,
        scene: Scene,
        status: Status,
        layout: &CellLayout,
        board: &Board,
        cell: usize,
    ) -> Tile {
        let (words, shown) = (scene.words, board.cells[cell]);
        let is_down = matches!(status, Status::Ready | Status::Paused);
        let content = match shown {
            Some(shown) if board.new == Some(cell) => {
                t!(words, "new-picture", picture = pictures::name(words, shown))
            }
            Some(shown) => pictures::name(words, shown),
            None => t!(words, if is_down { "card-face-down" } else { "empty" }),
        };
        let mut tile = layout.tile(scene, cell, content);
        let (area, picture) = (tile.picture.area(), &mut tile.picture);
        let Some(content) = shown.map(pictures::content) else {
            match is_down {
                true => cards::back(picture, area),
                false => picture.fill(area, objects::tile_radius(area), DARK_GROUND),
            }
            return tile;
        };
        let (is_new, is_picked) = (board.new == Some(cell), board.picked == Some(cell));
        let draw = if is_new && is_picked { cards::found } else { cards::open };
        draw(picture, area, &content);
        let since = self.0.changed_at;
        if is_new {
            if !is_picked {
                objects::glow(picture, area);
            }
            tile.movement = Some(Movement::bounce(since));
        } else if is_picked {
            if !scene.app.is_gentle() {
                objects::mark_wrong(picture, area);
            }
            tile.movement = Some(Movement::landing(since));
        } else if board.picked.is_none() {
            tile.movement = Some(Movement::flip(since));
        }
        tile
    }
}

/// The cells stand upright or on their side as suits the room, since no picture keeps its place anyway.
fn layout(room: Room, board: &Board) -> CellLayout {
    let (count, fewer) = (board.cells.len(), board.cells.len().isqrt());
    let shapes = [fewer, count / fewer].map(|columns| cell_grid::squares(columns, count / columns));
    let least = cell_grid::squares(6, 4).room_for(TARGET + 0.01);
    CellLayout::new(room, BoardNeeds { takes_any_shape: true, ..BoardNeeds::board(least) }, &shapes)
}

/// Which picture was new after a slip, and else how the game stands. A gentle game counts nothing.
fn standing(Scene { app, words, .. }: Scene, board: &Board) -> String {
    let missed = board.new.filter(|_| board.new != board.picked).and_then(|cell| board.cells[cell]);
    let mut phrases = Vec::new();
    if let Some(missed) = missed {
        phrases.push(t!(words, "new-one-was", picture = pictures::name(words, missed)));
    } else if board.found > 0 && !app.is_gentle() {
        phrases.push(t!(words, "count-whats-new", n = board.found));
    }
    if board.slips > 0 && !app.is_gentle() {
        phrases.push(t!(words, "slips-of", n = board.slips, of = MOST_SLIPS));
    }
    phrases.join(" · ")
}
