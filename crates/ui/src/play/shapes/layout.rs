//! Where Shapes' grid, bar and Check are. It depends on nothing but the window and the text size,
//! so nothing moves during a game.

use crate::art;
use crate::kit::{Header, Kit};
use afterglow_rules::games::shapes::{Cell, Object};
use egui::{Pos2, Rect, Ui, Vec2, pos2, vec2};

pub struct Layout {
    /// `None` in a low window, where the status takes its place.
    pub title: Option<Rect>,
    pub status: Rect,
    pub message: Rect,
    cells: [Rect; 10],
    /// The room for buttons: a row under the grid, or a column beside it.
    pub actions: Rect,
    pub bar: Rect,
    objects: [Rect; 10],
    /// The height of the key hint under each object.
    pub hint_height: f32,
    pub check: Rect,
}

impl Layout {
    pub fn new(ui: &Ui, kit: &Kit, header: &Header) -> Self {
        let (window, strip) = (ui.max_rect(), header.strip);
        let is_low = window.height() < 440.0 && window.width() > window.height();
        let (rows, columns) =
            if window.width() < 620.0 && !is_low { (2.0, 5.0) } else { (1.0, 10.0) };
        let is_roomy = window.width() >= 620.0 && !is_low;
        let (gap, padding, hint_height) =
            if is_roomy { (8.0, 16.0, 24.0) } else { (4.0, 6.0, 15.0) };
        // Check is larger than an object by this factor.
        let check_share = 1.25;
        let side = ((strip.width() - (columns + 1.0) * gap) / (columns + check_share))
            .clamp(4.0, 64.0)
            .floor();
        let bar = window.with_min_y(window.bottom() - rows * (side + hint_height) - 1.5 * padding);
        let left = window.center().x - (columns * (side + gap) + gap + check_share * side) / 2.0;
        let objects = std::array::from_fn(|place| {
            let (row, column) = ((place as f32 / columns).floor(), place as f32 % columns);
            Rect::from_min_size(
                pos2(
                    left + column * (side + gap),
                    bar.top() + padding + row * (side + hint_height),
                ),
                Vec2::splat(side),
            )
        });
        let check_centre =
            pos2(left + columns * (side + gap) + gap + check_share * side / 2.0, bar.center().y);
        let check = Rect::from_center_size(check_centre, Vec2::splat((check_share * side).floor()));

        let free = strip.with_min_y(strip.bottom() + 2.0).with_max_y(bar.top() - padding.max(8.0));
        let (title, status, message, grid, actions);
        if is_low {
            let (rest, beside) = free
                .with_min_y(free.top() + 4.0)
                .split_left_right_at_x(free.right() - (free.width() * 0.28).max(120.0));
            (title, status, actions) = (None, header.title, beside.with_min_x(beside.left() + 8.0));
            (message, grid) = rest.split_top_bottom_at_y(rest.top() + 42.0);
        } else {
            let words = 58.0 * kit.scale.sqrt();
            let fixed = 42.0 + words + 12.0 + kit.button_height();
            let grid_height = (free.height() - fixed).min(free.width().min(620.0) * 0.39).max(8.0);
            let top = free.top() + ((free.height() - fixed - grid_height) * 0.5).max(0.0);
            let band = |top: f32, height: f32| free.with_min_y(top).with_max_y(top + height);
            (title, status, message) =
                (Some(header.title), band(top, 42.0), band(top + 42.0, words - 8.0));
            grid = band(top + 42.0 + words, grid_height);
            actions = band(grid.bottom() + 12.0, kit.button_height());
        }
        Self {
            title,
            status,
            message,
            cells: art::grid(grid),
            actions,
            bar,
            objects,
            hint_height,
            check,
        }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        self.cells[usize::from(cell.index())]
    }

    pub fn object(&self, object: Object) -> Rect {
        self.objects[object as usize]
    }

    /// The whole grid.
    pub fn grid(&self) -> Rect {
        self.cells[0].union(self.cells[9])
    }

    /// The cell here. A gap belongs to the nearest cell, so a drop between two is not a drop off.
    pub fn cell_at(&self, pos: Pos2) -> Option<Cell> {
        let distance = |cell: &Cell| self.cell(*cell).distance_sq_to_pos(pos);
        Cell::all()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|_| self.grid().contains(pos))
    }

    pub fn object_at(&self, pos: Pos2) -> Option<Object> {
        Object::ALL.into_iter().find(|&object| self.object(object).expand(2.0).contains(pos))
    }

    /// The places of `count` buttons.
    pub fn slots(&self, count: usize, height: f32) -> Vec<Rect> {
        let (count, is_column) = (count as f32, self.title.is_none());
        let size = match is_column {
            true => {
                vec2(self.actions.width(), height.min((self.actions.height() + 8.0) / count - 8.0))
            }
            false => vec2(((self.actions.width() + 8.0) / count - 8.0).min(200.0), height),
        };
        let step = if is_column { vec2(0.0, size.y + 8.0) } else { vec2(size.x + 8.0, 0.0) };
        let slot = |place| {
            Rect::from_center_size(
                self.actions.center() + step * (place as f32 - (count - 1.0) / 2.0),
                size,
            )
        };
        (0..count as usize).map(slot).collect()
    }
}
