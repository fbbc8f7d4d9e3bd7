//! What a player sees of Shapes.

use super::course::Course;
use super::grid::{Cell, Grid};
use super::object::Object;
use super::state::{Level, State};
use crate::{Millis, Status, View};

/// The grid and the bar as they look now. A pattern that is hidden is not in here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// How long this pattern shows, unless it is untimed. [`View::time_left`] has what is left.
    pub viewing_time: Option<Millis>,
    /// Whether the game has the four levels of Shapes itself, unlike a workout's part or a turn in
    /// a match.
    pub has_levels: bool,
    /// The level being shown or answered, or the one just judged, from 1.
    pub level: usize,
    /// How many objects this level's pattern has.
    pub objects: usize,
    /// What the cells show: nothing on Ready and in a pause, the pattern while it is viewed and
    /// after a slip, and else the player's answer.
    pub grid: Grid,
    /// After a slip, the cells in which the answer differed.
    pub differed: Vec<Cell>,
    /// The objects in the bar. In a gentle workout they are those of the pattern, and two others.
    pub bar: Vec<Object>,
    /// In the player's turn, the object chosen in the bar.
    pub selected: Option<Object>,
    /// Whether there is a step to take back now.
    pub can_undo: bool,
}

impl Board {
    /// What the player sees in this view; `None` unless the game is played on Shapes' grid.
    pub fn of(view: View) -> Option<Self> {
        let state = view.state::<State>()?;
        let Level { number, pattern, answer } = state.level;
        let has_verdict =
            matches!(view.status(), Status::Correct | Status::Wrong | Status::Over(_));
        let grid = match view.status() {
            Status::Ready | Status::Paused => Grid::default(),
            Status::YourTurn => answer,
            Status::Watch | Status::Correct | Status::Wrong | Status::Over(_) => pattern,
        };
        let mut differed = Vec::new();
        if has_verdict {
            differed.extend(Cell::all().filter(|&cell| pattern.get(cell) != answer.get(cell)));
        }
        let is_turn = view.status() == Status::YourTurn;
        let mut bar = Object::ALL.to_vec();
        let is_short = view.is_gentle && matches!(state.course, Course::Workout(..));
        if is_short && view.status() == Status::Paused {
            // The short bar would tell of the hidden pattern, and the whole one would bewilder.
            bar.clear();
        } else if is_short && view.status() != Status::Ready {
            let is_shown =
                |object: &Object| Cell::all().any(|cell| pattern.get(cell) == Some(*object));
            let others = Vec::from_iter(Object::ALL.into_iter().filter(|it| !is_shown(it)));
            // The two follow from where the pattern lies, so no place in the bar gives them away.
            let start = Cell::all()
                .filter(|&cell| pattern.get(cell).is_some())
                .map(|cell| usize::from(cell.index()))
                .sum();
            let added = Vec::from_iter(others.iter().cycle().skip(start).take(2));
            bar.retain(|object| is_shown(object) || added.contains(&object));
        }
        Some(Self {
            bar,
            viewing_time: state.viewing_time,
            has_levels: matches!(state.course, Course::Levels),
            level: number,
            objects: pattern.count(),
            grid,
            differed,
            selected: if is_turn { state.selected } else { None },
            can_undo: is_turn && !state.earlier_answers.is_empty(),
        })
    }
}

/// The levels that have been judged, for a result. Empty for another game.
pub fn judged_levels(view: View<'_>) -> &[Level] {
    view.state::<State>().map_or(&[], |state| &state.played)
}
