//! Where the grid, the bar and Check are. Nothing that it depends on changes during a game.

use crate::art::{self, Squares};
use crate::parts::{BoardLayout, BoardNeeds};
use crate::screen::Room;
use afterglow_page::theme::{self, GAP};
use afterglow_page::{Area, Point, Size};
use afterglow_rules::games::shapes::{Cell, Object};

pub const GRID: Squares =
    Squares { columns: Cell::COLUMNS as usize, rows: Cell::ROWS as usize, gap_share: 0.09 };
/// From this width on, the ten objects fit in one row.
const ONE_ROW_WIDTH: f32 = 630.0;
/// From this width on, a row of ten objects and Check can give each the least size of a control.
const TIGHT_ROW_WIDTH: f32 = 560.0;
/// A room that is lower than this has no height for the keys' numbers.
const LEAST_FOR_HINTS: f32 = 320.0;
/// From this height on, Check has a row under the objects, so that those can fill the width.
const LEAST_FOR_OWN_ROW: f32 = 540.0;
/// How far the focus ring reaches past an object, which must stay inside the window.
const FOCUS_RING: f32 = 5.0;
/// Check is larger than an object by this factor.
const CHECK_FACTOR: f32 = 1.25;
/// The height of the line that shows the time left, with the gap under it.
const COUNTDOWN_PLACE: f32 = 14.0;
const COUNTDOWN_HEIGHT: f32 = 6.0;

pub struct Layout {
    pub around: BoardLayout,
    cells: Vec<Area>,
    pub countdown: Area,
    pub bar: Bar,
}

/// The strip at the bottom of the window, with the ten objects and Check.
pub struct Bar {
    pub area: Area,
    objects: Vec<Area>,
    /// The height of the key's number under each object.
    pub hint_height: f32,
    pub check: Area,
    /// The place of the game's buttons, if they stand in the bar beside Check.
    actions: Option<Area>,
    /// Whether the bar has two rows in a room so low that little height is left above it.
    pub is_cramped: bool,
}

impl Layout {
    pub fn new(room: Room) -> Self {
        let (bar, under_header) = (Bar::new(room), room.under_header());
        let gap = match room.is_low() {
            true if bar.is_cramped => 2.0,
            true => 6.0,
            false => GAP,
        };
        let free = under_header.band(under_header.top, bar.area.top - gap - under_header.top);
        let least = GRID.room_for(theme::TARGET + 0.5);
        let needs = BoardNeeds { notes: COUNTDOWN_PLACE, ..BoardNeeds::board(least) };
        let around = match bar.actions {
            Some(actions) => BoardLayout::above_bar(room, free, needs, actions),
            None => BoardLayout::new(room, free, needs),
        };
        let countdown =
            around.notes.band(around.notes.top, COUNTDOWN_HEIGHT).narrowed_to(around.board.width);
        Self { around, cells: GRID.within(around.board), countdown, bar }
    }

    pub fn cell(&self, cell: Cell) -> Area {
        self.cells[usize::from(cell.index())]
    }

    /// The whole grid.
    pub fn grid(&self) -> Area {
        Area::enclosing(&self.cells)
    }

    /// The cell at this point. A gap belongs to the nearest cell, so that a drop between two still
    /// lands on the grid.
    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        Cell::from_index(art::nearest(&self.cells, at)? as u8)
    }
}

impl Bar {
    pub fn object(&self, object: Object) -> Area {
        self.objects[object as usize]
    }

    fn new(room: Room) -> Self {
        let window = Area::of(room.size);
        if window.width < ONE_ROW_WIDTH.min(window.height) && window.height >= LEAST_FOR_OWN_ROW {
            return Self::upright(room);
        }
        let is_roomy = window.width >= ONE_ROW_WIDTH && !room.is_low();
        let rows = if is_roomy || room.is_low() && window.width >= TIGHT_ROW_WIDTH { 1 } else { 2 };
        let columns = Object::ALL.len() / rows;
        let (gap, padding, hint_height): (f32, f32, f32) = if is_roomy {
            (8.0, 14.0, 22.0)
        } else if window.height < LEAST_FOR_HINTS {
            (4.0, if rows == 1 { 11.0 } else { 2.0 }, 0.0)
        } else {
            (4.0, 6.0, 17.0)
        };

        let gaps = (columns + 1) as f32 * gap;
        let sides = columns as f32 + CHECK_FACTOR;
        let mut largest = (window.height * 0.18).clamp(theme::TARGET, 64.0);
        if rows > 1 {
            // Two rows must leave height for the grid.
            largest = largest.min(window.height * 0.09).max(theme::TARGET);
        }
        let side = ((room.under_header().width - gaps) / sides).min(largest).floor();
        let under = if hint_height > 0.0 { padding / 2.0 } else { padding.max(FOCUS_RING) };
        // Without hints, a gap keeps the rows apart.
        let pitch = side + gap.max(hint_height);
        let height = (rows - 1) as f32 * pitch + side + hint_height;
        let area = window.below(window.bottom() - height - padding - under);
        let left = ((window.width - gaps - sides * side) / 2.0).round();

        let mut objects = Vec::new();
        for place in 0..Object::ALL.len() {
            let (row, column) = ((place / columns) as f32, (place % columns) as f32);
            let top = area.top + padding + row * pitch;
            objects.push(Area::new(left + column * (side + gap), top, side, side));
        }
        let check_side = (CHECK_FACTOR * side).floor();
        let check_top = (area.centre().y - check_side / 2.0).round();
        let check =
            Area::new(left + columns as f32 * side + gaps, check_top, check_side, check_side);
        let is_cramped = rows > 1 && hint_height == 0.0;
        Self { area, objects, hint_height, check, actions: None, is_cramped }
    }

    /// The bar of an upright phone: two rows of objects, and under them the buttons beside Check.
    fn upright(room: Room) -> Self {
        let (inside, hint_height) = (room.under_header(), 17.0);
        let row = Squares { rows: 1, ..GRID };
        let side = row.side_within(Size::new(inside.width, 0.1 * room.size.height + 4.0));
        let (pitch, check_side) = (side + hint_height, side.max(room.button_height()));
        let foot = inside.below(inside.bottom() - check_side);
        let first_top = foot.top - 2.0 * pitch;
        let rows = [0.0, 1.0].map(|it| row.within(inside.band(first_top + it * pitch, side)));
        let objects = rows.concat();
        let foot = foot.narrowed_to(Area::enclosing(&objects).width);
        let check = Area::new(foot.right() - check_side, foot.top, check_side, check_side);
        let actions = Some(Area { width: check.left - GAP - foot.left, ..foot });
        let area = Area::of(room.size).below(first_top - GAP);
        Self { area, objects, hint_height, check, actions, is_cramped: false }
    }
}
