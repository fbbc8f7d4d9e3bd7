//! The last pattern beside the answer, and under More each difference by name.

use super::layout::GRID;
use crate::Words;
use crate::art::{self, DARK_GROUND, objects};
use crate::game_screens::GameResult;
use crate::screen::Scene;
use afterglow_page::theme::GAP;
use afterglow_page::{GroupKind, Part, Picture, Size, Text};
use afterglow_rules::Game;
use afterglow_rules::games::shapes::{Cell, Difference, Grid, Level, judged_levels};
use std::convert::Infallible;

const WIDEST_GRID: f32 = 260.0;
/// The width of the dark border around a grid, by which pale tiles show on a pale card.
const BORDER: f32 = 5.0;

pub fn view(scene: Scene, game: &Game) -> GameResult {
    let words = scene.words;
    let mut sentence = t!(words, "result-shapes", n = game.score());
    let (mut comparison, mut more) = (Vec::new(), Vec::new());
    if let Some(level) = judged_levels(game.view()).last() {
        let (pattern, answer) = (&level.pattern, &level.answer);
        let right = pattern.shared_with(answer).count();
        if game.score() == 0 && right > 0 {
            sentence = t!(words, "objects-in-place", n = right);
        }
        if pattern != answer && right > 0 {
            let heading = if right < pattern.count() {
                t!(words, "objects-right", n = right, of = pattern.count())
            } else {
                t!(words, "objects-too-many", n = answer.count() - right)
            };
            comparison.push(Text::new("how-near", heading).heading().centred().announced().into());
        }
        comparison.push(compare(scene, level));
        let differences = pattern.differences(answer).into_iter();
        let lines = Vec::from_iter(differences.map(|it| difference_words(words, it)));
        if !lines.is_empty() {
            let named = Text::new("differences", lines.join("\n")).centred().announced();
            more = vec![compare(scene, level), named.into()];
        }
    }
    GameResult { comparison, more, ..GameResult::new(game.score(), sentence) }
}

/// The objects that were put in their places, in the level that had the most. `None` if none was.
pub fn most_in_place(scene: Scene, game: &Game) -> Option<Part<Infallible>> {
    let of_levels = judged_levels(game.view()).iter().map(|it| it.pattern.shared_with(&it.answer));
    let right = of_levels.max_by_key(Grid::count).filter(|right| right.count() > 0)?;
    let width = scene.room.card_width().min(2.0 * WIDEST_GRID);
    Some(Part::Picture("you-grid".into(), grid_picture(scene.words, width, &right, &right)))
}

fn compare(scene: Scene, level: &Level) -> Part<Infallible> {
    let words = scene.words;
    let columns = if scene.room.card_width() > 400.0 { 2 } else { 1 };
    let width = ((scene.room.card_width() + GAP) / columns as f32 - GAP).min(WIDEST_GRID);
    let grids = vec![
        captioned_grid(words, "shown", width, &level.pattern, &level.pattern),
        captioned_grid(words, "you", width, &level.answer, &level.pattern),
    ];
    Part::group("grids", GroupKind::Columns(columns), grids)
}

/// A [picture of `grid`](grid_picture) under the caption with this key.
fn captioned_grid(
    words: &Words,
    key: &str,
    width: f32,
    grid: &Grid,
    pattern: &Grid,
) -> Part<Infallible> {
    let (caption, mut picture) = (t!(words, key), grid_picture(words, width, grid, pattern));
    picture.description = format!("{caption}: {}", picture.description);
    let parts = vec![
        Text::new(format!("{key}-caption"), caption).quiet().centred().into(),
        Part::Picture(format!("{key}-grid"), picture),
    ];
    Part::group(key, GroupKind::Close, parts)
}

/// A picture of `grid`, in which the cells that differ from `pattern` are marked.
fn grid_picture(words: &Words, width: f32, grid: &Grid, pattern: &Grid) -> Picture {
    let side = GRID.side_within(Size::square(width - 2.0 * BORDER));
    let inside = GRID.size(side);
    let size = Size::new(inside.width + 2.0 * BORDER, inside.height + 2.0 * BORDER);
    let mut picture = art::ground(size, 2.0 * BORDER, DARK_GROUND);
    let areas = GRID.around(picture.area().centre(), side);
    let mut full_cells = Vec::new();
    for (cell, &area) in Cell::all().zip(&areas) {
        objects::tile(&mut picture, area, grid.get(cell));
        if grid.get(cell).is_some() {
            full_cells.push(words.cell(cell.row(), cell.column(), grid.get(cell)));
        }
    }
    // After all the tiles, since a badge reaches over the next one.
    for (cell, &area) in Cell::all().zip(&areas) {
        if grid.get(cell) != pattern.get(cell) {
            objects::mark_wrong(&mut picture, area);
        }
    }
    picture.described(if full_cells.is_empty() {
        t!(words, "empty")
    } else {
        full_cells.join("; ")
    })
}

fn difference_words(words: &Words, difference: Difference) -> String {
    let place = |cell: Cell| t!(words, "place", row = cell.row() + 1, column = cell.column() + 1);
    match difference {
        Difference::LeftOut(object, cell) => {
            t!(words, "left-out", object = words.object(object), place = place(cell))
        }
        Difference::Extra(object, cell) => {
            t!(words, "extra", object = words.object(object), place = place(cell))
        }
        Difference::WrongCell(object, due, put) => {
            let (due, put) = (place(due), place(put));
            t!(words, "wrong-cell", object = words.object(object), due = due, put = put)
        }
        Difference::WrongObject(cell, due, put) => {
            let (due, put) = (words.object(due), words.object(put));
            t!(words, "wrong-object", place = place(cell), due = due, put = put)
        }
    }
}
