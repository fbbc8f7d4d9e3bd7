//! What a player sees of Lights.

use super::setup::Pace;
use super::state::{Phase, Round, State};
use crate::{Status, View};

/// The grid as it looks now. A pattern that is hidden is not in here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// How long the lights show.
    pub pace: Pace,
    /// The round being shown or answered, or the one just judged, from 1.
    pub round: usize,
    /// How many lights this round has.
    pub level: usize,
    /// How many rows and columns the grid has.
    pub side: usize,
    /// How each cell looks, in reading order.
    pub cells: Vec<Light>,
    /// The cell that was picked last in this round.
    pub latest: Option<usize>,
}

/// How one cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The cell shows nothing.
    Dark,
    /// The cell is in the pattern, which shows, or the player has picked it rightly.
    Lit,
    /// The cell is in the pattern, and a slip came before it was picked.
    Missed,
    /// The cell was picked, and is not in the pattern.
    Slip,
}

impl Board {
    /// What the player sees in this view; `None` unless the game is Lights.
    pub fn of(view: View) -> Option<Self> {
        let State { pace, phase, played, round, .. } = view.state::<State>()?;
        let is_hidden = view.status() == Status::Paused;
        let is_judged = matches!(phase, Phase::Verdict { .. } | Phase::Over);
        let light = |cell| match phase {
            _ if is_hidden => Light::Dark,
            Phase::Lit { .. } if round.picks.due.contains(&cell) => Light::Lit,
            _ if is_judged || round.picks.picked.contains(&cell) => round.light(cell),
            _ => Light::Dark,
        };
        Some(Self {
            pace: *pace,
            round: played.len() + usize::from(!is_judged),
            level: round.level(),
            side: round.side,
            cells: (0..round.side.pow(2)).map(light).collect(),
            latest: round.picks.picked.last().copied().filter(|_| !is_hidden),
        })
    }

    /// The cells that look like this, in reading order.
    pub fn cells_that_are(&self, light: Light) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == light).collect()
    }
}

impl Round {
    /// How this cell looks once the round is judged.
    pub fn light(&self, cell: usize) -> Light {
        match (self.picks.due.contains(&cell), self.picks.picked.contains(&cell)) {
            (true, true) => Light::Lit,
            (true, false) => Light::Missed,
            (false, true) => Light::Slip,
            (false, false) => Light::Dark,
        }
    }
}

/// The rounds that have been judged, for a result. Empty for another game.
pub fn judged_rounds(view: View<'_>) -> &[Round] {
    view.state::<State>().map_or(&[], |state| &state.played)
}
