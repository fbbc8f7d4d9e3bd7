//! What a player does in Shapes.

use super::grid::Cell;
use super::object::Object;
use crate::{Input, Verb};
use std::ops::RangeInclusive;

/// Records count cells from 1, and name an object by its key.
const CELL: RangeInclusive<u8> = 1..=Cell::ROWS * Cell::COLUMNS;
const OBJECT: RangeInclusive<u8> = 0..=9;

pub const VERBS: &[Verb] = &[
    Verb { name: "hide", numbers: &[] },
    Verb { name: "select", numbers: &[OBJECT] },
    Verb { name: "place", numbers: &[CELL] },
    Verb { name: "drop", numbers: &[CELL] },
    Verb { name: "move", numbers: &[CELL, CELL] },
    Verb { name: "remove", numbers: &[CELL] },
    Verb { name: "undo", numbers: &[] },
    Verb { name: "check", numbers: &[] },
];

/// What a player does in Shapes. It converts to an [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Ends the viewing early.
    Hide,
    /// Chooses an object in the bar.
    Select(Object),
    /// Places the selected object, or clears the cell if it holds that object.
    Place(Cell),
    /// Places the selected object, at the end of a drag from the bar.
    Drop(Cell),
    /// Moves an object from the first cell to the second.
    Move(Cell, Cell),
    /// Clears a cell.
    Remove(Cell),
    /// Takes back the last change to the grid.
    Undo,
    /// Asks for the verdict.
    Check,
}

impl Action {
    pub(super) fn read(action: crate::Action) -> Option<Self> {
        let cell = |number: Option<u8>| Cell::from_index(number?.checked_sub(1)?);
        Some(match action.verb {
            "hide" => Self::Hide,
            "select" => Self::Select(Object::from_digit(action.first?)?),
            "place" => Self::Place(cell(action.first)?),
            "drop" => Self::Drop(cell(action.first)?),
            "move" => Self::Move(cell(action.first)?, cell(action.second)?),
            "remove" => Self::Remove(cell(action.first)?),
            "undo" => Self::Undo,
            "check" => Self::Check,
            _ => return None,
        })
    }
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        let number = |cell: Cell| Some(cell.index() + 1);
        let (verb, first, second) = match action {
            Action::Hide => ("hide", None, None),
            Action::Select(object) => ("select", Some(object.digit()), None),
            Action::Place(cell) => ("place", number(cell), None),
            Action::Drop(cell) => ("drop", number(cell), None),
            Action::Move(from, to) => ("move", number(from), number(to)),
            Action::Remove(cell) => ("remove", number(cell), None),
            Action::Undo => ("undo", None, None),
            Action::Check => ("check", None, None),
        };
        Self::Action(crate::Action { verb, first, second })
    }
}
