//! Clicks, drags and keys on Shapes' board, as inputs for the rules.

use super::layout::Layout;
use super::{cell_id, check_id, object_id, shapes};
use crate::gestures::{Gesture, Source};
use crate::kit::Kit;
use crate::play::DOUBLE_CLICK;
use afterglow_app::App;
use afterglow_rules::games::shapes::{Action as ShapesAction, Cell, Object};
use afterglow_rules::{Event, Millis, Status};
use egui::{FocusDirection, Key, Pos2, Ui};

/// How far a press must travel to become a drag.
const DRAG_DISTANCE: f32 = 10.0;

#[derive(Default)]
pub struct Hands {
    /// The cell that the arrow keys have reached.
    pub cursor: Cell,
    grips: Vec<Grip>,
    last_click: Option<(Cell, Millis)>,
    /// The cell last filled and when, for the small motion that greets an object.
    pub landed: Option<(Cell, Millis)>,
    /// Whether the player tried to place with nothing selected.
    pub needs_hint: bool,
    /// What the last input did, for a screen reader to say.
    pub said: String,
}

/// A press that has not ended.
struct Grip {
    source: Source,
    on: Part,
    from: Pos2,
    /// Where it is, once it has become a drag.
    dragged_to: Option<Pos2>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Object(Object),
    Cell(Cell),
    Check,
}

impl Hands {
    /// What is being dragged, and where it is.
    pub fn drags(&self) -> impl Iterator<Item = (Part, Pos2)> {
        self.grips.iter().filter_map(|grip| Some((grip.on, grip.dragged_to?)))
    }

    pub fn read(&mut self, ui: &Ui, kit: &Kit, app: &mut App, layout: &Layout) {
        let focused = ui.memory(|memory| memory.focused());
        let mut focus = parts().find(|part| Some(part.id()) == focused);
        if let Some(Part::Cell(cell)) = focus {
            self.cursor = cell;
        }
        for gesture in kit.gestures.iter().filter(|_| !kit.typing) {
            let status = app.play().map(|play| play.status());
            if let (Some((rows, columns)), Some(Status::Watch | Status::YourTurn)) =
                (arrow(gesture), status)
            {
                self.cursor = self.cursor.moved(rows, columns);
                focus = Some(Part::Cell(self.cursor));
            }
            match (gesture, status) {
                (Gesture::Key(Key::H), Some(Status::Watch)) => _ = app.input(ShapesAction::Hide),
                (_, Some(Status::YourTurn)) => self.take(gesture, kit, app, layout, &mut focus),
                _ => {}
            }
            if matches!(status, Some(Status::Watch | Status::YourTurn))
                && (arrow(gesture).is_some() || matches!(gesture, Gesture::Digit(..)))
            {
                // egui would move the focus too, also for the keypad with Num Lock off.
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        if let Some(id) = focus.map(Part::id).filter(|&id| Some(id) != focused) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        if app.play().is_none_or(|play| play.status() != Status::YourTurn) {
            *self = Self { cursor: self.cursor, ..Self::default() };
        }
    }

    fn take(
        &mut self,
        gesture: &Gesture,
        kit: &Kit,
        app: &mut App,
        layout: &Layout,
        focus: &mut Option<Part>,
    ) {
        let input = match *gesture {
            Gesture::Down(source, pos) => {
                let check = layout.check.contains(pos).then_some(Part::Check);
                let Some(on) = layout
                    .cell_at(pos)
                    .map(Part::Cell)
                    .or(layout.object_at(pos).map(Part::Object))
                    .or(check)
                else {
                    return;
                };
                self.grips.push(Grip { source, on, from: pos, dragged_to: None });
                matches!(on, Part::Object(_)).then(|| on.input())
            }
            Gesture::Moved(source, pos) => {
                let moving = self.grips.iter_mut().filter(|grip| grip.source == source);
                moving
                    .filter(|grip| {
                        grip.dragged_to.is_some() || grip.from.distance(pos) > DRAG_DISTANCE
                    })
                    .for_each(|grip| grip.dragged_to = Some(pos));
                None
            }
            Gesture::Up(source, pos) => {
                let Some(place) = self.grips.iter().position(|grip| grip.source == source) else {
                    return;
                };
                let grip = self.grips.remove(place);
                pos.and_then(|pos| self.let_go(&grip, pos, app.now(), layout))
            }
            Gesture::RightClick(pos) => layout.cell_at(pos).map(ShapesAction::Remove),
            Gesture::Digit(_, digit) => Object::from_digit(digit).map(ShapesAction::Select),
            Gesture::Key(Key::Space | Key::Enter) => focus.map(Part::input),
            Gesture::Key(Key::Delete | Key::Backspace) => Some(ShapesAction::Remove(self.cursor)),
            Gesture::Key(Key::C) => Some(ShapesAction::Check),
            Gesture::Key(Key::U) | Gesture::Undo => Some(ShapesAction::Undo),
            Gesture::Activate(node) => {
                parts().find(|part| part.id().accesskit_id() == node).map(Part::input)
            }
            _ => None,
        };
        let Some(input) = input else { return };
        if let ShapesAction::Place(cell) | ShapesAction::Drop(cell) | ShapesAction::Move(_, cell) =
            input
        {
            self.cursor = cell;
            *focus = Some(Part::Cell(cell));
        }
        self.give(input, kit, app);
    }

    fn let_go(
        &mut self,
        grip: &Grip,
        pos: Pos2,
        now: Millis,
        layout: &Layout,
    ) -> Option<ShapesAction> {
        match (grip.on, layout.cell_at(pos)) {
            (Part::Check, _) => layout.check.contains(pos).then_some(ShapesAction::Check),
            (Part::Object(_), cell) => cell.map(ShapesAction::Drop),
            (Part::Cell(from), to)
                if to == Some(from) || grip.from.distance(pos) <= DRAG_DISTANCE =>
            {
                let is_double = self
                    .last_click
                    .is_some_and(|(cell, at)| cell == from && now - at < DOUBLE_CLICK);
                let was_carried =
                    grip.dragged_to.is_some() && grip.from.distance(pos) > 3.0 * DRAG_DISTANCE;
                self.last_click = Some((from, now));
                (!is_double && !was_carried).then_some(ShapesAction::Place(from))
            }
            (Part::Cell(from), Some(to)) => Some(ShapesAction::Move(from, to)),
            (Part::Cell(from), None) => Some(ShapesAction::Remove(from)),
        }
    }

    pub fn give(&mut self, input: ShapesAction, kit: &Kit, app: &mut App) {
        let answer =
            |app: &App| app.play().and_then(shapes).map(|shapes| shapes.grid).unwrap_or_default();
        let before = answer(app);
        self.needs_hint = app.input(input).contains(&Event::NeedsHint);
        let after = answer(app);
        if !matches!(input, ShapesAction::Place(_)) {
            self.last_click = None;
        }
        let changed = || Cell::all().filter(|&cell| before.get(cell) != after.get(cell));
        self.landed = changed()
            .find(|&cell| after.get(cell).is_some())
            .map(|cell| (cell, app.now()))
            .or(self.landed);
        self.said = match input {
            ShapesAction::Select(object) => t!(kit, "selected", object = kit.object(object)),
            _ => changed()
                .map(|cell| t!(kit, "changed", cell = kit.cell(cell, after.get(cell))))
                .collect::<Vec<_>>()
                .join(" "),
        };
    }
}

impl Part {
    fn id(self) -> egui::Id {
        match self {
            Self::Object(object) => object_id(object),
            Self::Cell(cell) => cell_id(cell),
            Self::Check => check_id(),
        }
    }

    /// What activating it does.
    fn input(self) -> ShapesAction {
        match self {
            Self::Object(object) => ShapesAction::Select(object),
            Self::Cell(cell) => ShapesAction::Place(cell),
            Self::Check => ShapesAction::Check,
        }
    }
}

fn parts() -> impl Iterator<Item = Part> {
    Cell::all().map(Part::Cell).chain(Object::ALL.map(Part::Object)).chain([Part::Check])
}

/// Rows down and columns right.
fn arrow(gesture: &Gesture) -> Option<(i8, i8)> {
    let (Gesture::Key(key) | Gesture::Repeat(key)) = gesture else { return None };
    match key {
        Key::ArrowUp => Some((-1, 0)),
        Key::ArrowDown => Some((1, 0)),
        Key::ArrowLeft => Some((0, -1)),
        Key::ArrowRight => Some((0, 1)),
        _ => None,
    }
}
