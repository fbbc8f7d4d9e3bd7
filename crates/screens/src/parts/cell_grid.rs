//! A board of square cells that the player picks, by a pointer, the keys or a screen reader.

use super::taps::{PendingTaps, may_be_swipe};
use super::{BoardLayout, BoardNeeds, arrow, board_ground, moved_in_grid};
use crate::art::{self, Squares};
use crate::game_screens::BoardView;
use crate::screen::{Effect, Room, Scene};
use afterglow_app::{App, Mode, Play};
use afterglow_page::{
    Area, Event, Id, Key, KeyPress, Millis, Picture, Piece, Pointer, PointerButton, Target, Tile,
};
use afterglow_rules::Status;
use afterglow_rules::picking::Action;

/// Where the cells are, and all around them.
pub struct CellLayout {
    around: BoardLayout,
    columns: usize,
    cells: Vec<Area>,
}

/// What a board of cells remembers of pointers and keys, and of when it last changed.
#[derive(Default)]
pub struct CellGrid {
    /// The cell that the arrow keys have reached.
    cursor: usize,
    taps: PendingTaps<usize>,
    /// The status and the latest pick, as `follow` last saw them.
    seen: Option<(Status, Option<usize>)>,
    /// When the status or the latest pick last changed, which is when a tile's movement begins.
    pub changed_at: Millis,
}

/// Cells in so many columns and rows.
pub fn squares(columns: usize, rows: usize) -> Squares {
    Squares { columns, rows, gap_share: 0.09 }
}

/// The key of the tile of the cell that this action picks.
pub fn tile_of(action: afterglow_rules::Action) -> Option<Id> {
    match Action::read(action)? {
        Action::Pick(cell) => Some(id(cell)),
        Action::Hide => None,
    }
}

/// The words for a status in a game that nobody loses, where the last verdict stands until the result.
pub fn verdict_words(status: Status, play: &Play) -> Option<&'static str> {
    match status {
        Status::Over(_) if play.game().rounds().last()?.right => Some("well-played"),
        Status::Wrong | Status::Over(_) => Some("not-quite"),
        _ => None,
    }
}

impl CellLayout {
    /// Lays the cells out in whichever of these `shapes` makes them largest.
    pub fn new(room: Room, needs: BoardNeeds, shapes: &[Squares]) -> Self {
        let around = BoardLayout::new(room, room.under_header(), needs);
        let side = |shape: &&Squares| shape.side_within(around.board.size()) as u32;
        let shape = shapes.iter().max_by_key(side).expect("a board has a shape");
        Self { around, columns: shape.columns, cells: shape.within(around.board) }
    }

    /// A cell's row and column, which count from 0.
    pub fn row_and_column(&self, cell: usize) -> (u8, u8) {
        ((cell / self.columns) as u8, (cell % self.columns) as u8)
    }

    /// A cell's tile, with an empty picture. `content` is the end of its name.
    pub fn tile(&self, scene: Scene, cell: usize, content: String) -> Tile {
        let (area, (row, column)) = (self.cells[cell], self.row_and_column(cell));
        let name = scene.words.cell_showing(row, column, content);
        Tile::new(id(cell), name, area, Picture::new(area.size()))
    }

    fn cell_with_id(&self, key: &str) -> Option<usize> {
        (0..self.cells.len()).find(|&cell| id(cell) == key)
    }
}

impl CellGrid {
    /// Turns an event into a move of the focus, or into an input for the app.
    pub fn handle(
        &mut self,
        app: &mut App,
        event: &Event,
        layout: &CellLayout,
        room: Room,
    ) -> Option<Effect> {
        self.cursor = self.cursor_in(layout);
        if let Event::Focused(key) = event {
            self.cursor = layout.cell_with_id(key)?;
        }
        let play = app.play().filter(|play| play.is_running())?;
        if let Some(step) = arrow(event) {
            self.cursor = moved_in_grid(self.cursor, step, layout.columns, layout.cells.len());
            return Some(Effect::Focus(id(self.cursor)));
        }
        if play.status() != Status::YourTurn {
            self.taps.clear();
            if matches!(event, Event::KeyDown(KeyPress { key: Key::Letter('h'), .. })) {
                app.input(Action::Hide);
            }
            return None;
        }
        let cell = self.taps.follow(event, app.now()).or_else(|| self.pressed(event, layout))?;
        match *event {
            Event::Press { pointer, at, .. } if may_be_swipe(pointer, at, room.size.width) => {
                self.taps.begin(pointer, at, app.now(), cell);
            }
            _ => {
                self.cursor = cell;
                app.input(Action::Pick(cell));
            }
        }
        None
    }

    /// Catches up with the game, in which this cell is the latest pick.
    pub fn follow(&mut self, play: &Play, latest: Option<usize>, now: Millis) {
        let state = Some((play.status(), latest));
        if std::mem::replace(&mut self.seen, state) != state {
            self.changed_at = now;
        }
    }

    /// The view of a board with these tiles, to which a game adds its words.
    pub fn view(
        &self,
        scene: Scene,
        play: &Play,
        layout: &CellLayout,
        tiles: Vec<Tile>,
    ) -> BoardView {
        let ground = board_ground(scene, Area::enclosing(&layout.cells));
        let has_hint = play.is_running() && play.mode() == Mode::Live && scene.has_keys();
        BoardView {
            layout: layout.around,
            pieces: ground.into_iter().chain(tiles.into_iter().map(Piece::Tile)).collect(),
            announces_message: !matches!(play.status(), Status::Ready | Status::YourTurn),
            hint: has_hint.then(|| t!(scene.words, "keys-picking")),
            focus: id(self.cursor_in(layout)),
            ..BoardView::default()
        }
    }

    /// The cursor, on a grid that may have shrunk since it was set.
    fn cursor_in(&self, layout: &CellLayout) -> usize {
        self.cursor.min(layout.cells.len() - 1)
    }

    fn pressed(&self, event: &Event, layout: &CellLayout) -> Option<usize> {
        match event {
            Event::Activate(key, _) => layout.cell_with_id(key),
            Event::Press { button: PointerButton::Primary, pointer, at, target } => match target {
                Target::Tile(key) => layout.cell_with_id(key),
                // A finger is forgiven the gap between two cells.
                Target::Nothing if *pointer != Pointer::Mouse => art::nearest(&layout.cells, *at),
                Target::Nothing | Target::Control => None,
            },
            Event::KeyDown(KeyPress { key: Key::Enter | Key::Space, is_repeat: false, .. }) => {
                Some(self.cursor)
            }
            _ => None,
        }
    }
}

fn id(cell: usize) -> Id {
    format!("cell-{cell}")
}
