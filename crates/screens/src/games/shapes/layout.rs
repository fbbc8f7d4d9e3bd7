//! Where the grid, the bar and Check are. Nothing that it depends on changes during a game.

use crate::art::{self, Squares};
use crate::screen::Room;
use afterglow_app::Play;
use afterglow_page::theme::{self, GAP, SMALL_GAP};
use afterglow_page::{Area, Point, Size};
use afterglow_rules::games::shapes::{Cell, Object};

pub const GRID: Squares =
    Squares { columns: Cell::COLUMNS as usize, rows: Cell::ROWS as usize, gap_share: 0.09 };
/// From this width on, the ten objects fit in one row.
const ONE_ROW_WIDTH: f32 = 620.0;
/// Check is larger than an object by this factor.
const CHECK_FACTOR: f32 = 1.25;
const STATUS_HEIGHT: f32 = 48.0;
/// A field with its label, and the gap above it.
const NAME_FIELD_HEIGHT: f32 = 80.0;

pub struct Layout {
    /// `None` where there is no height for it.
    pub status: Option<Area>,
    pub message: Area,
    cells: Vec<Area>,
    /// Under the grid, or in a low room beside it.
    pub controls: Area,
    pub bar: Bar,
}

pub struct Bar {
    pub area: Area,
    objects: Vec<Area>,
    /// The height of the key's number under each object.
    pub hint_height: f32,
    pub check: Area,
}

impl Layout {
    pub fn new(room: Room, play: &Play) -> Self {
        let bar = Bar::new(room);
        let under_header = room.under_header();
        let free = under_header.band(under_header.top, bar.area.top - SMALL_GAP - under_header.top);
        if room.is_low() {
            Self::beside_each_other(free, bar)
        } else {
            Self::under_each_other(room, free, bar, play.record().challenge.is_some())
        }
    }

    pub fn cell(&self, cell: Cell) -> Area {
        self.cells[usize::from(cell.index())]
    }

    /// The whole grid.
    pub fn grid(&self) -> Area {
        self.cells[0].joined(self.cells[self.cells.len() - 1])
    }

    /// The cell here. A gap belongs to the nearest cell, so a drop between two is not a drop off.
    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        Cell::from_index(art::nearest(&self.cells, at)? as u8)
    }

    fn beside_each_other(free: Area, bar: Bar) -> Self {
        let free = free.below(free.top + 4.0);
        let controls_width = (free.width * 0.32).max(150.0);
        let controls =
            Area::new(free.right() - controls_width, free.top, controls_width, free.height);
        let rest = Area { width: free.width - controls_width - GAP, ..free };
        // The message gives way before a cell gets too small to hit.
        let least_grid = GRID.size(theme::TARGET + 1.0).height + GAP;
        let message = rest.band(rest.top, (rest.height - least_grid).clamp(40.0, 56.0));
        let cells = GRID.within(rest.below(message.bottom() + 4.0).shrunk(4.0));
        Self { status: None, message, cells, controls, bar }
    }

    /// A challenge keeps room for its name field, so that nothing covers the grid.
    fn under_each_other(room: Room, free: Area, bar: Bar, is_challenge: bool) -> Self {
        let is_slim = free.width < 440.0;
        let plain_message = if is_slim { 74.0 } else { 50.0 };
        let grown_message = (plain_message * room.text_scale.sqrt()).round();
        // Where one button would not fit under the least grid, the status moves into the header.
        let least_rest = SMALL_GAP + GRID.size(theme::TARGET).height + GAP + theme::TARGET;
        let has_status = free.height >= STATUS_HEIGHT + grown_message + least_rest;
        let status_height = if has_status { STATUS_HEIGHT } else { 0.0 };
        let message_height = if has_status { grown_message } else { plain_message };
        let mut controls_height = room.button_height();
        if is_challenge {
            controls_height += NAME_FIELD_HEIGHT;
        } else if is_slim {
            controls_height += SMALL_GAP + theme::TARGET;
        }
        let besides_grid = status_height + message_height + SMALL_GAP + GAP + controls_height;
        let widest = free.width.min((free.width * 0.5).max(ONE_ROW_WIDTH));
        // Rather than let a cell get too small to hit, the controls scroll.
        let side =
            GRID.side_within(Size::new(widest, free.height - besides_grid)).max(theme::TARGET);
        let grid_height = GRID.size(side).height;

        let spare = (free.height - besides_grid - grid_height).max(0.0);
        let status = free.band((free.top + spare / 2.0).round(), status_height);
        let message = free.band(status.bottom(), message_height);
        let grid = free.band(message.bottom() + SMALL_GAP, grid_height);
        let controls = free.below(grid.bottom() + GAP).narrowed_to(ONE_ROW_WIDTH);
        Self {
            status: has_status.then_some(status),
            message,
            cells: GRID.around(grid.centre(), side),
            controls,
            bar,
        }
    }
}

impl Bar {
    pub fn object(&self, object: Object) -> Area {
        self.objects[object as usize]
    }

    fn new(room: Room) -> Self {
        let window = Area::of(room.size);
        let is_roomy = window.width >= ONE_ROW_WIDTH && !room.is_low();
        let columns =
            if is_roomy || room.is_low() { Object::ALL.len() } else { Object::ALL.len() / 2 };
        let rows = Object::ALL.len() / columns;
        let (gap, padding, hint_height) =
            if is_roomy { (8.0, 16.0, 24.0) } else { (4.0, 6.0, 17.0) };

        let gaps = (columns + 1) as f32 * gap;
        let sides = columns as f32 + CHECK_FACTOR;
        let mut largest = (window.height * 0.08).max(64.0);
        if rows > 1 {
            // Two rows must leave height for the grid.
            largest = largest.min(window.height * 0.09).max(theme::TARGET);
        }
        let side = ((room.under_header().width - gaps) / sides).min(largest).floor();
        let area =
            window.below(window.bottom() - rows as f32 * (side + hint_height) - 1.5 * padding);
        let left = ((window.width - gaps - sides * side) / 2.0).round();

        let mut objects = Vec::new();
        for place in 0..Object::ALL.len() {
            let (row, column) = ((place / columns) as f32, (place % columns) as f32);
            let top = area.top + padding + row * (side + hint_height);
            objects.push(Area::new(left + column * (side + gap), top, side, side));
        }
        let check_side = (CHECK_FACTOR * side).floor();
        let check_top = (area.centre().y - check_side / 2.0).round();
        let check =
            Area::new(left + columns as f32 * side + gaps, check_top, check_side, check_side);
        Self { area, objects, hint_height, check }
    }
}
