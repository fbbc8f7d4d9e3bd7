//! What a player sees of What's new.

use super::state::{Phase, Picture, Round, State};
use crate::{Rules, Status, View};

/// The board as it looks now. Which picture is new is not in here until one has been picked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// What shows in each cell, in reading order: nothing on Ready, in a pause and while the board is
    /// blank.
    pub cells: Vec<Option<Picture>>,
    /// How many pictures this round has.
    pub count: usize,
    /// After a pick, the cell of the new picture.
    pub new: Option<usize>,
    /// The cell that was picked in this round.
    pub picked: Option<usize>,
    /// How many new pictures have been found.
    pub found: usize,
    /// How many slips there have been.
    pub slips: usize,
}

impl Board {
    /// What the player sees in this view; `None` unless the game is What's new.
    pub fn of(view: View) -> Option<Self> {
        let state = view.state::<State>()?;
        let (Round { cells, picks }, found) = (&state.round, state.score() as usize);
        let is_blank = view.status() == Status::Paused
            || matches!(state.phase, Phase::Ready | Phase::Blank { .. });
        let picked = picks.picked.first().copied().filter(|_| !is_blank);
        Some(Self {
            cells: cells.iter().map(|cell| cell.filter(|_| !is_blank)).collect(),
            count: state.round.count(),
            new: picked.map(|_| picks.due[0]),
            picked,
            found,
            slips: state.played.len() - found,
        })
    }
}

/// The rounds that have been judged, for a result. Empty for another game.
pub fn judged_rounds(view: View<'_>) -> &[Round] {
    view.state::<State>().map_or(&[], |state| &state.played)
}
