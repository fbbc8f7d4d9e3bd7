//! Shapes' board.

mod hands;
mod layout;

pub use hands::Hands;

use super::{Action, Table, title};
use crate::art;
use crate::gestures::Device;
use crate::kit::{Button, Header, Kit, Text};
use crate::theme::{ACCENT, BACKGROUND, CHECK, HOVERED, INK, PANEL};
use afterglow_app::{App, Mode, Play};
use afterglow_rules::games::shapes::{
    Action as ShapesAction, Board, Cell, LEVELS, Object, Viewing,
};
use afterglow_rules::{Input, Millis, Outcome, Status, Value};
use egui::accesskit::Role;
use egui::{Id, LayerId, Order, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use hands::Part;
use layout::Layout;

/// How long a placed object takes to settle.
const LANDING: Millis = 120;

pub(super) fn show(
    ui: &mut Ui,
    kit: &Kit,
    app: &mut App,
    header: &Header,
    hands: &mut Hands,
    table: &mut Table,
) -> Option<Action> {
    let layout = Layout::new(ui, kit, header);
    hands.read(ui, kit, app, &layout);

    let (play, shapes) = (app.play()?, &shapes(app.play()?)?);
    let status = play.status();
    if let Some(rect) = layout.title {
        let level = t!(kit, "at-level", n = shapes.level, of = LEVELS.len());
        title(ui, kit, app, rect, (status != Status::Ready).then_some(level));
    }
    let keys = match status {
        _ if kit.device != Device::Keyboard
            || layout.title.is_none()
            || play.mode() != Mode::Live =>
        {
            None
        }
        Status::Watch => Some("keys-viewing"),
        Status::YourTurn => Some("keys-shapes"),
        _ => None,
    };
    let (words, hints) =
        layout.message.split_top_bottom_at_fraction(if keys.is_some() { 0.48 } else { 1.0 });
    table.tell(ui, kit, app, [layout.status, words], message(kit, play, shapes, hands));
    if let Some(keys) = keys {
        kit.label_in(
            ui,
            hints,
            Id::unique("keys"),
            &t!(kit, keys),
            Text::SMALL.sized(14.0).centred(),
        );
    }
    kit.announce(ui, Id::unique("said"), &hands.said);
    grid(ui, kit, app, &layout, hands);
    bar(ui, kit, &layout, shapes.selected);
    if matches!(status, Status::Watch | Status::YourTurn | Status::Correct | Status::Over(_)) {
        kit.default_focus.set(Some(cell_id(hands.cursor)));
    }

    let is_echo = kit.click_position().is_some_and(|pos| table.is_echo(app, pos));
    let action = match table.buttons(kit, play) {
        Some(buttons) => place(ui, kit, &layout, buttons),
        None if status == Status::Ready => {
            place(ui, kit, &layout, ready_buttons(kit, play, shapes.viewing))
        }
        None if status == Status::Watch => {
            countdown(ui, kit, &layout, play, shapes.viewing).filter(|_| !is_echo)
        }
        None if status == Status::YourTurn && shapes.can_undo => {
            let undo = Button::new((), t!(kit, "undo"));
            if kit.button_at(ui, layout.slots(1, kit.button_height())[0], undo).is_some()
                && !is_echo
            {
                hands.give(ShapesAction::Undo, kit, app);
            }
            None
        }
        None => None,
    };
    if status == Status::Ready && table.has_asides(app) {
        // The grid is empty until Start, so this hides nothing.
        ui.painter().rect_filled(layout.grid().expand(2.0), 0.0, BACKGROUND.gamma_multiply(0.92));
        let over_grid =
            ui.max_rect().with_min_y(layout.message.top()).with_max_y(layout.grid().bottom() + 4.0);
        let over_grid = if layout.title.is_none() {
            over_grid.with_max_x(layout.actions.left())
        } else {
            over_grid.with_min_y(layout.grid().top() - 12.0)
        };
        kit.column(ui, over_grid, 520.0, |ui| table.asides(ui, kit, app));
    }
    action
}

fn shapes(play: &Play) -> Option<Board> {
    Board::of(play.view())
}

fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

fn object_id(object: Object) -> Id {
    Id::unique(("object", object.digit()))
}

fn check_id() -> Id {
    Id::unique("check")
}

fn message(kit: &Kit, play: &Play, shapes: &Board, hands: &Hands) -> (String, Text) {
    match play.status() {
        Status::Ready => (t!(kit, "how-shapes"), Text::QUIET),
        Status::Watch => match play.view().time_left() {
            Some(left) => (t!(kit, "time-left", n = left.div_ceil(1000)), Text::QUIET),
            None => (t!(kit, "take-your-time"), Text::QUIET),
        },
        Status::YourTurn if hands.needs_hint => (t!(kit, "select-first"), Text::ACCENT.live()),
        Status::YourTurn => {
            (t!(kit, "placed", n = shapes.grid.count(), of = shapes.objects), Text::QUIET)
        }
        Status::Correct => (t!(kit, "level-right", n = LEVELS[shapes.level]), Text::QUIET.live()),
        Status::Paused => (t!(kit, "paused-shapes"), Text::QUIET),
        Status::Over(Outcome::Lost) => (t!(kit, "this-was-it"), Text::QUIET.live()),
        Status::Over(_) | Status::Wrong => (t!(kit, "all-levels"), Text::QUIET),
    }
}

fn grid(ui: &Ui, kit: &Kit, app: &App, layout: &Layout, hands: &Hands) {
    let Some((play, board)) = app.play().and_then(|play| Some((play, shapes(play)?))) else {
        return;
    };
    let is_lost = play.status() == Status::Over(Outcome::Lost);
    let shown = board.grid;
    for cell in Cell::all() {
        let (rect, content) = (layout.cell(cell), shown.get(cell));
        let differed = board.differed.contains(&cell);
        let name = if differed {
            t!(kit, "differed", cell = kit.cell(cell, content))
        } else {
            kit.cell(cell, content)
        };
        let response = kit.control(ui, rect, cell_id(cell), Role::Button, &name);
        art::tile(ui.painter(), rect, None);
        let age = hands
            .landed
            .filter(|(landed, _)| *landed == cell && !kit.reduced_motion)
            .map_or(LANDING, |(_, at)| app.now() - at);
        if age < LANDING {
            ui.ctx().request_repaint_after(std::time::Duration::from_millis(12));
        }
        if let Some(object) =
            content.filter(|_| !hands.drags().any(|(part, _)| part == Part::Cell(cell)))
        {
            let swell = 1.0 + 0.18 * (1.0 - age.min(LANDING) as f32 / LANDING as f32).powi(2);
            art::object(ui.painter(), rect.center(), rect.width() * swell, object);
        }
        if differed {
            art::wrong_cell(ui.painter(), rect);
        }
        if kit.shows_focus(&response) && !is_lost {
            // Dark inside and bright outside, to show against both the cell and the window.
            ui.painter().rect_stroke(
                rect,
                rect.width() * 0.12,
                Stroke::new(3.0, INK),
                StrokeKind::Inside,
            );
            ui.painter().rect_stroke(
                rect,
                rect.width() * 0.12,
                Stroke::new(3.5, ACCENT),
                StrokeKind::Outside,
            );
        }
    }
    let above = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("drag")));
    for (part, pos) in hands.drags() {
        let carried = match part {
            Part::Object(object) => Some(object),
            Part::Cell(cell) => shown.get(cell),
            Part::Check => None,
        };
        if carried.is_some() {
            let rect = Rect::from_center_size(pos, Vec2::splat(layout.grid().height() * 0.36));
            art::tile(&above, rect, carried);
            above.rect_stroke(
                rect,
                rect.width() * 0.12,
                Stroke::new(2.0, INK),
                StrokeKind::Outside,
            );
        }
    }
}

fn bar(ui: &Ui, kit: &Kit, layout: &Layout, selected: Option<Object>) {
    ui.painter().rect_filled(layout.bar, 0.0, PANEL);
    for object in Object::ALL {
        let (rect, is_selected) = (layout.object(object), selected == Some(object));
        let response = kit.control(ui, rect, object_id(object), Role::Button, &kit.object(object));
        if is_selected {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_description(t!(kit, "is-selected"))
            });
            // The tile shrinks to make room for the ring, so it shows without colour as well.
            ui.painter().rect_stroke(
                rect,
                rect.width() * 0.16,
                Stroke::new(3.0, ACCENT),
                StrokeKind::Middle,
            );
        }
        art::tile(ui.painter(), rect.shrink(if is_selected { 4.0 } else { 0.0 }), Some(object));
        kit.focus_ring(ui, &response, rect.width() * 0.12);
        if kit.device != Device::Touch {
            let hint =
                rect.with_min_y(rect.bottom() + 1.0).with_max_y(rect.bottom() + layout.hint_height);
            kit.paint_text(
                ui,
                hint,
                &object.digit().to_string(),
                if is_selected { Text::ACCENT } else { Text::SMALL }.sized(14.0).centred(),
            );
        }
    }
    let (rect, name) = (layout.check, t!(kit, "check"));
    let response = kit.control(ui, rect, check_id(), Role::Button, &name);
    ui.painter().rect_filled(rect, rect.width() * 0.14, CHECK);
    let (top, bottom) = rect.shrink(3.0).split_top_bottom_at_fraction(0.6);
    art::tick(ui.painter(), top.center() + vec2(0.0, 2.0), rect.width() * 0.2, INK);
    kit.paint_text(ui, bottom, &name, Text::STRONG.sized(16.0).coloured(INK).centred());
    kit.focus_ring(ui, &response, rect.width() * 0.14);
}

fn place(ui: &Ui, kit: &Kit, layout: &Layout, buttons: Vec<Button<Action>>) -> Option<Action> {
    let slots = layout.slots(buttons.len(), kit.button_height());
    buttons
        .into_iter()
        .zip(slots)
        .fold(None, |action, (button, slot)| kit.button_at(ui, slot, button).or(action))
}

fn ready_buttons(kit: &Kit, play: &Play, viewing: Viewing) -> Vec<Button<Action>> {
    let mut buttons = vec![Button::new(Action::Give(Input::Start), t!(kit, "start")).primary()];
    let set = play.record().challenge.and_then(|challenge| Viewing::of(challenge.setup));
    if set.is_none() {
        buttons.push(Button::new(
            Action::ChooseViewing,
            t!(kit, "viewing-is", time = kit.viewing(viewing)),
        ));
    }
    let other = match set {
        _ if viewing != Viewing::UNTIMED && (kit.reader || set.is_some()) => {
            Some((Viewing::UNTIMED, t!(kit, "view-untimed")))
        }
        Some(set) if set != viewing => Some((set, t!(kit, "view-timed", time = kit.viewing(set)))),
        _ => None,
    };
    buttons.extend(other.map(|(viewing, text)| {
        Button::new(
            Action::Choose(
                "viewing",
                viewing.seconds().map_or(Value::Name("untimed"), Value::Number),
            ),
            text,
        )
    }));
    buttons
}

/// The time left, where Start was, so that a double click on Start doesn't land on Hide now.
fn countdown(ui: &Ui, kit: &Kit, layout: &Layout, play: &Play, viewing: Viewing) -> Option<Action> {
    let slots = layout.slots(2, kit.button_height());
    let track = Rect::from_center_size(slots[0].center(), vec2(slots[0].width() - 16.0, 10.0));
    ui.painter().rect_filled(track, 5.0, HOVERED);
    let share = play.view().time_left().zip(viewing.seconds()).map_or(1.0, |(left, whole)| {
        let seconds = left as f32 / 1000.0;
        (if kit.reduced_motion { seconds.ceil() } else { seconds }) / f32::from(whole)
    });
    ui.painter().rect_filled(track.with_max_x(track.left() + track.width() * share), 5.0, ACCENT);
    kit.button_at(
        ui,
        slots[1],
        Button::new(Action::Give(ShapesAction::Hide.into()), t!(kit, "hide-now")),
    )
}
