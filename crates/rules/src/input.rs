//! What goes into a game, and what comes out.

use crate::Millis;
use crate::shapes::{Cell, Object};
use crate::simon::Step;

/// Something that the player or the machine did. An input that makes no sense now is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Leaves Ready.
    Start,
    /// Stops the game's clock and blanks the board.
    Pause,
    /// Ends a pause.
    Resume,
    /// The machine stood still for this long, from this input's moment on.
    Stall(Millis),
    /// Simon: a button, finger or key went down.
    Press(Step),
    /// Simon: it came up again.
    Release(Step),
    /// Shapes: ends the viewing early.
    Hide,
    /// Shapes: chooses an object in the bar.
    Select(Object),
    /// Shapes: places the selected object, or clears the cell if it holds that object.
    Place(Cell),
    /// Shapes: places the selected object, at the end of a drag from the bar.
    Drop(Cell),
    /// Shapes: moves an object from the first cell to the second.
    Move(Cell, Cell),
    /// Shapes: clears a cell.
    Remove(Cell),
    /// Shapes: takes back the last change to the grid.
    Undo,
    /// Shapes: asks for the verdict.
    Check,
}

/// Something that happened, for cues and hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A flash of the sequence began on this square.
    Flash(u8),
    /// The player changed the grid.
    Placed,
    /// The player tried to place with no object selected.
    NothingSelected,
    /// A whole answer was judged.
    Judged {
        /// Whether it was right.
        right: bool,
    },
    /// The game is over.
    Ended(Outcome),
}

/// How a game that was played to its end ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A wrong answer, or none in time.
    Lost,
    /// The last round or level was passed.
    Won,
    /// A memory check had all its tries.
    Finished,
}

/// Where a game stands, as the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Waiting for Start.
    Ready,
    /// A sequence or pattern is being shown.
    Watch,
    /// The player answers.
    YourTurn,
    /// The answer was right, and another round follows.
    Correct,
    /// The answer was wrong, and play goes on.
    Wrong,
    /// Waiting for Resume.
    Paused,
    /// The game is over.
    Over(Outcome),
}
