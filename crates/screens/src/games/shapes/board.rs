//! The grid and the bar, from Ready to the end of a game.

use super::layout::Layout;
use super::placing::{Placing, Spot};
use super::tiles;
use crate::Words;
use crate::game_screens::{BoardView, GameBoard};
use crate::parts;
use crate::screen::{Effect, Room, Scene};
use afterglow_app::{App, Mode, Play};
use afterglow_page::{Device, Event, Id, Key, KeyPress, Millis, Movement, Piece, Text};
use afterglow_rules::games::shapes::{Action, Board, Cell, Grid, LEVELS, Object, Viewing};
use afterglow_rules::{self as rules, Input, Outcome, Setup, Status};

const VIEWING: &str = "viewing";

#[derive(Default)]
pub struct GridBoard {
    /// The cell that the arrow keys have reached.
    cursor: Cell,
    turn: Turn,
    /// Since when the answer is known to be right, if it is.
    passed_at: Option<Millis>,
}

/// What is remembered only for the player's turn.
#[derive(Default)]
struct Turn {
    placing: Placing,
    /// How often in a row the player tried to place with nothing selected.
    hints: u32,
    /// The cells that the last action changed, and when.
    changed: Vec<Cell>,
    changed_at: Millis,
    /// The object that the last action selected.
    selected: Option<Object>,
    /// Counts the actions, so that the same one twice is announced twice.
    actions: u32,
}

impl GameBoard for GridBoard {
    fn handle(&mut self, app: &mut App, event: &Event, room: Room) -> Option<Effect> {
        let (status, layout) = (app.play()?.status(), Layout::new(room));
        if let Event::Focused(id) = event
            && let Some(Spot::Cell(cell)) = Spot::with_id(id)
        {
            self.cursor = cell;
        }
        if !matches!(status, Status::Watch | Status::YourTurn) {
            return None;
        }
        if let Some((rows, columns)) = parts::arrow(event) {
            self.cursor = self.cursor.moved(rows, columns);
            return Some(Effect::Focus(Spot::Cell(self.cursor).id()));
        }
        if status == Status::Watch {
            if matches!(event, Event::KeyDown(KeyPress { key: Key::Letter('h'), .. })) {
                app.input(Action::Hide);
            }
            return None;
        }
        let action = self.turn.placing.action(event, app.now(), self.cursor, &layout)?;
        match action {
            Action::Place(cell) | Action::Drop(cell) | Action::Move(_, cell) => self.cursor = cell,
            Action::Select(object) if !Board::of(app.play()?.view())?.bar.contains(&object) => {
                return None;
            }
            _ => {}
        }
        self.give(app, action.into());
        if let Action::Select(object) = action {
            self.turn.selected = Some(object);
        }
        None
    }

    fn give(&mut self, app: &mut App, input: Input) {
        let before = grid(app);
        let needs_hint = app.input(input).contains(&rules::Event::NeedsHint);
        let (after, turn) = (grid(app), &mut self.turn);
        turn.hints = if needs_hint { turn.hints + 1 } else { 0 };
        turn.changed = Cell::all().filter(|&cell| before.get(cell) != after.get(cell)).collect();
        turn.changed_at = app.now();
        turn.actions += 1;
        turn.selected = None;
        if input == Action::Hide.into() {
            // The grid changed, but the player placed nothing.
            *turn = Turn::default();
        }
    }

    fn follow(&mut self, play: &Play, now: Millis) {
        let is_passed = matches!(play.status(), Status::Correct | Status::Over(Outcome::Won));
        self.passed_at = is_passed.then(|| self.passed_at.unwrap_or(now));
        if play.status() != Status::YourTurn {
            self.turn = Turn::default();
        }
    }

    fn tile_of(&self, action: rules::Action) -> Option<Id> {
        Spot::all().find(|spot| Input::from(spot.action()) == Input::Action(action)).map(Spot::id)
    }

    fn uses_arrows(&self) -> bool {
        true
    }

    fn view(&self, scene: Scene, play: &Play) -> Option<BoardView> {
        let (words, status, board) = (scene.words, play.status(), Board::of(play.view())?);
        let layout = Layout::new(scene.room);
        let mut pieces = self.pieces(scene, &layout, &board, status);
        let mut around = layout.around;
        if status != Status::Ready {
            let share = time_left(scene, play, board.viewing_time);
            pieces.extend(share.map(|share| tiles::countdown(layout.countdown, share)));
            around.notes = around.notes.below(layout.countdown.bottom() + 4.0);
        } else if layout.bar.is_cramped {
            // Ready's sentence needs the height, so Start takes the bar's place.
            around.actions.top = scene.room.under_header().bottom() - around.actions.height;
        }
        let untimed = Setup::from(Viewing::UNTIMED).value(VIEWING)?;
        let offers_untimed = board.viewing_time.is_some() && scene.has_reader;
        Some(BoardView {
            layout: around,
            pieces,
            in_column: None,
            progress: t!(words, "at-level", n = board.level, of = LEVELS.len()),
            message: self.message(scene, play, &board),
            announces_message: matches!(status, Status::Correct | Status::Paused | Status::Over(_)),
            action: match status {
                Status::Watch => Some(("hide-now", Action::Hide.into())),
                Status::YourTurn if board.can_undo => Some(("undo", Action::Undo.into())),
                _ => None,
            },
            offers: Vec::from_iter(offers_untimed.then_some(("view-untimed", VIEWING, untimed))),
            hint: key_hint(scene, play),
            focus: Spot::Cell(self.cursor).id(),
            next_change: None,
            unseen: Vec::from_iter(self.spoken_action(words, &board)),
        })
    }
}

impl GridBoard {
    fn pieces(
        &self,
        scene: Scene,
        layout: &Layout,
        board: &Board,
        status: Status,
    ) -> Vec<Piece<Input>> {
        let turn = &self.turn;
        let mut pieces = Vec::from_iter(parts::board_ground(scene, layout.grid()));
        for cell in Cell::all() {
            let is_lifted = turn.placing.drags().any(|(spot, _)| spot == Spot::Cell(cell));
            let mut tile = tiles::cell(scene, layout, board, cell, is_lifted);
            if board.grid.get(cell).is_some() {
                let landed =
                    turn.changed.contains(&cell).then(|| Movement::landing(turn.changed_at));
                tile.movement = landed.or(self.passed_at.map(Movement::bounce));
            }
            pieces.push(Piece::Tile(tile));
        }
        if status != Status::Ready || !layout.bar.is_cramped {
            pieces.extend(tiles::bar(scene, layout, board, status == Status::YourTurn));
        }
        for (number, (spot, at)) in turn.placing.drags().enumerate() {
            let object = match spot {
                Spot::Object(object) => Some(object),
                Spot::Cell(cell) => board.grid.get(cell),
                Spot::Check => None,
            };
            pieces.extend(object.map(|object| tiles::carried(number, layout, object, at)));
        }
        pieces
    }

    fn message(&self, scene: Scene, play: &Play, board: &Board) -> String {
        let words = scene.words;
        match play.status() {
            Status::Ready => t!(words, "how-shapes"),
            Status::Watch => match play.view().time_left() {
                Some(left) => t!(words, "time-left", n = left.div_ceil(1000)),
                None => t!(words, "take-your-time"),
            },
            Status::YourTurn if self.turn.hints > 0 => t!(words, "select-first"),
            Status::YourTurn => t!(words, "placed", n = board.grid.count(), of = board.objects),
            Status::Paused if !board.has_levels => t!(words, "paused-new-pattern"),
            Status::Paused => t!(words, "paused-shapes"),
            _ if !board.differed.is_empty() => t!(words, "this-was-it"),
            _ if !board.has_levels => t!(words, "pattern-right", n = board.objects),
            Status::Over(_) => t!(words, "all-levels"),
            Status::Correct | Status::Wrong => t!(words, "level-right", n = LEVELS[board.level]),
        }
    }

    /// What the last action did, for a screen reader.
    fn spoken_action(&self, words: &Words, board: &Board) -> Option<Text> {
        let mut sentences = Vec::new();
        for &cell in &self.turn.changed {
            let name = words.cell(cell.row(), cell.column(), board.grid.get(cell));
            sentences.push(t!(words, "changed", cell = name));
        }
        if self.turn.hints > 0 {
            sentences.push(t!(words, "nothing-selected"));
        } else if let Some(object) = self.turn.selected {
            sentences.push(t!(words, "selected", object = words.object(object)));
        }
        Some(Text::new("last-action", sentences.join(" ")).announced_for(self.turn.actions))
            .filter(|text| !text.words.is_empty())
    }
}

fn grid(app: &App) -> Grid {
    app.play().and_then(|play| Board::of(play.view())).map(|board| board.grid).unwrap_or_default()
}

/// The hint that names the keys, for someone who is using them and has the room.
fn key_hint(scene: Scene, play: &Play) -> Option<String> {
    let key = match play.status() {
        Status::Watch => "keys-viewing",
        Status::YourTurn => "keys-shapes",
        _ => return None,
    };
    let has_room = !scene.room.is_narrow() && !scene.room.is_low();
    let is_wanted = scene.device == Device::Keyboard && play.mode() == Mode::Live;
    (has_room && is_wanted).then(|| t!(scene.words, key))
}

/// The share of the viewing time that is left, while it runs.
fn time_left(scene: Scene, play: &Play, whole: Option<Millis>) -> Option<f32> {
    let left = play.view().time_left().filter(|_| play.status() == Status::Watch)?;
    let seconds = left as f32 / 1000.0;
    let shown = if scene.app.settings.reduces_motion() { seconds.ceil() } else { seconds };
    Some((shown * 1000.0 / whole? as f32).min(1.0))
}
