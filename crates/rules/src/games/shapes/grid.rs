//! The 2×5 grid that holds both pattern and answer.

use super::object::Object;
use crate::deal::Dealer;

/// Every [`Difference::name`].
pub const SLIPS: &[&str] = &["left-out", "wrong-cell", "wrong-object", "extra"];

/// A place in the grid. There is no way to name one outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(u8);

/// Ten cells, each empty or with one object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid([Option<Object>; 10]);

/// One way in which an answer differs from its pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The pattern had this object here, and the answer lacks it.
    LeftOut(Object, Cell),
    /// The object belonged in the first cell and was put in the second.
    WrongCell(Object, Cell, Cell),
    /// The cell held the first object and was given the second.
    WrongObject(Cell, Object, Object),
    /// The answer has this object here, and the pattern lacks it.
    Extra(Object, Cell),
}

impl Difference {
    /// The lasting name of this kind of slip.
    pub fn name(self) -> &'static str {
        match self {
            Self::LeftOut(..) => "left-out",
            Self::WrongCell(..) => "wrong-cell",
            Self::WrongObject(..) => "wrong-object",
            Self::Extra(..) => "extra",
        }
    }
}

impl Cell {
    /// The grid's height.
    pub const ROWS: u8 = 2;
    /// The grid's width.
    pub const COLUMNS: u8 = 5;

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::ROWS * Self::COLUMNS).map(Self)
    }

    /// The cell at this place in reading order, from 0.
    pub fn from_index(index: u8) -> Option<Self> {
        Self::all().nth(index.into())
    }

    /// The place in reading order, from 0.
    pub fn index(self) -> u8 {
        self.0
    }

    /// The cell's row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / Self::COLUMNS
    }

    /// The cell's column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.0 % Self::COLUMNS
    }

    /// The cell so many rows down and columns right, stopping at the edges.
    pub fn moved(self, rows: i8, columns: i8) -> Self {
        let row = self.row().saturating_add_signed(rows).min(Self::ROWS - 1);
        let column = self.column().saturating_add_signed(columns).min(Self::COLUMNS - 1);
        Self(row * Self::COLUMNS + column)
    }
}

impl Grid {
    /// What the cell holds.
    pub fn get(&self, cell: Cell) -> Option<Object> {
        self.0[usize::from(cell.0)]
    }

    /// Fills or, with `None`, clears the cell.
    pub fn set(&mut self, cell: Cell, object: Option<Object>) {
        self.0[usize::from(cell.0)] = object;
    }

    /// How many cells are full.
    pub fn count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// The objects that this grid and `other` have in the same cells.
    pub fn shared_with(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|cell| self.0[cell].filter(|_| self.0[cell] == other.0[cell])))
    }

    /// How `answer` differs from this pattern. An object that is missing in one cell and surplus in
    /// another counts once, as being in the wrong cell.
    pub fn differences(&self, answer: &Self) -> Vec<Difference> {
        let (mut missing, mut surplus) = (*self, *answer);
        for cell in Cell::all().filter(|&cell| self.get(cell) == answer.get(cell)) {
            missing.set(cell, None);
            surplus.set(cell, None);
        }
        let mut differences = Vec::new();
        for cell in Cell::all() {
            if let Some(object) = missing.get(cell)
                && let Some(put) = Cell::all().find(|&other| surplus.get(other) == Some(object))
            {
                differences.push(Difference::WrongCell(object, cell, put));
                missing.set(cell, None);
                surplus.set(put, None);
            }
        }
        differences.extend(Cell::all().filter_map(|cell| {
            match (missing.get(cell), surplus.get(cell)) {
                (Some(due), Some(given)) => Some(Difference::WrongObject(cell, due, given)),
                (Some(due), None) => Some(Difference::LeftOut(due, cell)),
                (None, Some(given)) => Some(Difference::Extra(given, cell)),
                (None, None) => None,
            }
        }));
        differences
    }

    /// Ten characters in reading order: an object's key, or `.` for an empty cell.
    pub(super) fn text(&self) -> String {
        let digit = |object: Object| char::from(b'0' + object.digit());
        self.0.iter().map(|content| content.map_or('.', digit)).collect()
    }

    /// Deals a pattern. For each object, it draws one of the cells still free and then the object.
    pub(super) fn deal(mut dealer: Dealer, objects: usize) -> Self {
        let mut free: Vec<Cell> = Cell::all().collect();
        let mut grid = Self::default();
        for _ in 0..objects {
            let cell = free.remove(dealer.below(free.len() as u8).into());
            grid.set(cell, Some(Object::ALL[usize::from(dealer.below(10))]));
        }
        grid
    }
}
