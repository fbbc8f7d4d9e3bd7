//! Simon's board, which the memory check shares.

use super::{Action, Table, title};
use crate::art;
use crate::gestures::{Device, Gesture, Source};
use crate::kit::{Button, Header, Kit, Text};
use crate::pages::options;
use crate::theme::{ACCENT, QUIET, TEXT};
use afterglow_app::{App, Mode, Play};
use afterglow_rules::games::check::{CHECK, TRIES, WARM_UPS};
use afterglow_rules::games::simon::{Action as SimonAction, Board, Speed, Step, Variant};
use afterglow_rules::{Input, Outcome, Status};
use egui::accesskit::Role;
use egui::{Align, FocusDirection, Id, Key, Rect, Stroke, Ui, pos2, vec2};

/// Longer sequences are counted in words instead of dots.
const MOST_DOTS: usize = 16;

/// What each button, finger and key is holding down.
#[derive(Default)]
pub struct Hands(Vec<(Source, Step)>);

/// Depends on nothing but the window, the text size and the number of squares, so the row never
/// moves during a game.
struct Layout {
    status: Rect,
    message: Rect,
    squares: Vec<Rect>,
    below: Rect,
}

impl Layout {
    fn new(ui: &Ui, kit: &Kit, header: &Header, count: u8) -> Self {
        let window = ui.max_rect();
        let free = header.strip.with_min_y(header.strip.bottom()).with_max_y(window.bottom());
        let is_short = window.height() < 440.0;
        let gap_share = if free.width() < 440.0 { 0.07 } else { 0.1 };
        let side = free.width() / (f32::from(count) + f32::from(count - 1) * gap_share);
        let side = side.min(free.height() * 0.28).clamp(8.0, 144.0).floor();
        let top = free.top() + ((free.height() - side - 320.0 * kit.scale) * 0.45).max(0.0);
        let status = free.with_min_y(top).with_max_y(top + if is_short { 36.0 } else { 50.0 });
        let lines = if is_short {
            1.5
        } else if free.width() < 440.0 {
            3.0
        } else {
            2.0
        };
        let message = free
            .with_min_y(status.bottom())
            .with_max_y(status.bottom() + lines * 21.0 * kit.scale.sqrt());
        let centre = pos2(free.center().x, message.bottom() + 8.0 + side / 2.0);
        let squares = art::row(centre, count, side, (side * gap_share).floor()).collect();
        Self {
            status,
            message,
            squares,
            below: window.with_min_y(centre.y + side / 2.0 + if is_short { 10.0 } else { 16.0 }),
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    kit: &Kit,
    app: &mut App,
    header: &Header,
    hands: &mut Hands,
    table: &mut Table,
) -> Option<Action> {
    let setup = simon(app.play()?)?.setup;
    let layout = Layout::new(ui, kit, header, setup.squares.get());
    // Before anything is painted, so that a press lights its square in this very frame.
    hands.read(ui, kit, app, &layout, header, table);

    let (play, simon) = (app.play()?, &simon(app.play()?)?);
    let (status, is_check) = (play.status(), play.record().played.setup.kind() == &CHECK);
    title(
        ui,
        kit,
        app,
        header.title,
        (status != Status::Ready).then(|| stage(kit, simon, is_check)),
    );
    table.tell(ui, kit, app, [layout.status, layout.message], message(kit, play, simon));
    for ((square, &rect), lit) in (0..).zip(&layout.squares).zip(simon.lit.iter().copied()) {
        let response = kit.control(ui, rect, square_id(square), Role::Button, &kit.square(square));
        art::numbered_square(ui.painter(), rect, square, lit);
        if kit.shows_focus(&response) {
            // A bar beneath, since a ring around could be taken for a flash.
            let bar = Rect::from_center_size(
                rect.center_bottom() + vec2(0.0, 8.0),
                vec2(rect.width() * 0.6, 4.0),
            );
            ui.painter().rect_filled(bar, 2.0, TEXT);
        }
    }

    let mut action = None;
    if let Some(buttons) = table.buttons(kit, play) {
        if status != Status::Paused {
            dots(ui, kit, layout.below, simon);
        }
        let below = layout
            .below
            .with_min_y(layout.below.top() + if status == Status::Paused { 0.0 } else { 44.0 });
        kit.column(ui, below, 560.0, |ui| action = kit.buttons(ui, Align::Center, buttons));
    } else if status == Status::Ready {
        kit.column(ui, layout.below, 520.0, |ui| {
            let start = Button::new(Action::Give(Input::Start), t!(kit, "start")).primary();
            action = kit.buttons(ui, Align::Center, [start]);
            table.asides(ui, kit, app);
            if is_check {
                kit.label(ui, &t!(kit, "check-intro"), Text::QUIET.centred());
                kit.label(ui, &t!(kit, "not-medical"), Text::SMALL.centred());
                return;
            }
            if kit.reader && setup.speed >= Speed::Normal {
                kit.label(ui, &t!(kit, "reader-simon"), Text::BODY.sized(15.0).centred().live());
            }
            if let Some((key, value)) = options::rows(ui, kit, &app.choices()) {
                action = Some(Action::Choose(key, value));
            }
            kit.label(ui, &t!(kit, "try-squares"), Text::SMALL.sized(14.0).centred());
        });
    } else {
        dots(ui, kit, layout.below, simon);
        footer(ui, kit, layout.below, setup.squares.get());
    }
    action
}

impl Hands {
    fn read(
        &mut self,
        ui: &Ui,
        kit: &Kit,
        app: &mut App,
        layout: &Layout,
        header: &Header,
        table: &Table,
    ) {
        let count = layout.squares.len() as u8;
        let focused =
            (0..count).find(|&square| ui.memory(|memory| memory.has_focus(square_id(square))));
        for gesture in kit.gestures {
            let press = match *gesture {
                Gesture::Down(_, pos)
                    if header.left.contains(pos) || header.right.contains(pos) =>
                {
                    None
                }
                Gesture::Down(_, pos) if table.is_echo(app, pos) => None,
                Gesture::Down(source, pos) => {
                    let hit = layout.squares.iter().position(|square| square.contains(pos));
                    Some((
                        Some(source),
                        hit.map_or(Step::Miss, |square| Step::Square(square as u8)),
                    ))
                }
                Gesture::Digit(source, digit) if !kit.typing => {
                    // With Num Lock off, egui takes the keypad for arrows.
                    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                    (1..=count).contains(&digit).then(|| (Some(source), Step::Square(digit - 1)))
                }
                Gesture::Key(Key::Space | Key::Enter) => {
                    focused.map(|square| (None, Step::Square(square)))
                }
                Gesture::Activate(node) => (0..count)
                    .find(|&square| square_id(square).accesskit_id() == node)
                    .map(|square| (None, Step::Square(square))),
                Gesture::Up(source, _) => {
                    if let Some(place) = self.0.iter().position(|(holder, _)| *holder == source) {
                        app.input(SimonAction::Release(self.0.remove(place).1));
                    }
                    None
                }
                _ => None,
            };
            let counts = app
                .play()
                .is_some_and(|play| matches!(play.status(), Status::Ready | Status::YourTurn));
            if let Some((holder, step)) = press.filter(|_| counts) {
                app.input(SimonAction::Press(step));
                match holder {
                    Some(source) => self.0.push((source, step)),
                    None => _ = app.input(SimonAction::Release(step)),
                }
            }
        }
    }
}

fn simon(play: &Play) -> Option<Board> {
    Board::of(play.view())
}

fn square_id(square: u8) -> Id {
    Id::unique(("square", square))
}

/// The length in play, or in a check the number of the try.
fn stage(kit: &Kit, simon: &Board, is_check: bool) -> String {
    match simon.round_number {
        _ if !is_check => t!(kit, "at-length", n = simon.length),
        number if number <= WARM_UPS => t!(kit, "warm-up", n = number, of = WARM_UPS),
        number => t!(kit, "try", n = number - WARM_UPS, of = TRIES),
    }
}

fn message(kit: &Kit, play: &Play, simon: &Board) -> (String, Text) {
    let setup = simon.setup;
    let is_check = play.record().played.setup.kind() == &CHECK;
    let quiet = |text| (text, Text::QUIET);
    let told = |text| (text, Text::QUIET.live());
    match play.status() {
        Status::Ready if is_check => quiet(t!(kit, "how-standard")),
        Status::Ready if setup.variant == Variant::Toy && !setup.has_toy_tempo() => {
            quiet(t!(kit, "how-toy-slow"))
        }
        Status::Ready => quiet(t!(
            kit,
            &format!("how-{}", ["standard", "reverse", "toy"][setup.variant as usize])
        )),
        // The step's number makes a repeated square a new text, which is then spoken too.
        Status::Watch => match simon.flashing.filter(|_| setup.speed == Speed::Spoken) {
            Some(square) => (
                t!(kit, "spoken-step", step = simon.progress, square = square + 1),
                Text::BODY.live(),
            ),
            None => quiet(String::new()),
        },
        Status::YourTurn => quiet(t!(
            kit,
            if setup.variant == Variant::Reverse { "repeat-backwards" } else { "repeat" },
            n = simon.length
        )),
        Status::Correct => quiet(t!(kit, "round-right", n = simon.length)),
        Status::Paused if play.mode() != Mode::Live || setup.variant == Variant::Toy => {
            quiet(String::new())
        }
        Status::Paused => told(t!(kit, if is_check { "paused-check" } else { "paused-simon" })),
        Status::Wrong | Status::Over(Outcome::Lost) => quiet(
            simon
                .verdict
                .as_ref()
                .and_then(|round| round.slip())
                .map(|slip| kit.slip(slip))
                .unwrap_or_default(),
        ),
        Status::Over(_) => quiet(String::new()),
    }
}

/// How far the playback or the answer has come.
fn dots(ui: &Ui, kit: &Kit, below: Rect, simon: &Board) {
    let (done, length) = (simon.progress, simon.length);
    let line = below.with_max_y(below.top() + 44.0);
    let count = t!(kit, "n-of", n = done, of = length);
    if length > MOST_DOTS {
        return kit.label_in(ui, line, Id::unique("dots"), &count, Text::ACCENT.centred());
    }
    kit.picture(ui, line, Id::unique("dots"), &count);
    let pitch = ((line.width() - 24.0) / length as f32).min(24.0);
    for (place, dot) in
        art::row(line.center(), length as u8, pitch * 0.64, pitch * 0.36).enumerate()
    {
        if place < done {
            ui.painter().circle_filled(dot.center(), dot.width() / 2.0, ACCENT);
        } else {
            ui.painter().circle_stroke(
                dot.center(),
                dot.width() / 2.0 - 1.5,
                Stroke::new(1.5, QUIET),
            );
        }
    }
}

fn footer(ui: &Ui, kit: &Kit, below: Rect, count: u8) {
    let rect =
        below.with_min_y((below.bottom() - 64.0).max(below.top() + 44.0)).shrink2(vec2(12.0, 6.0));
    if kit.device != Device::Touch {
        let text = format!("{} · {}", t!(kit, "keys-simon", n = count), kit.mute_hint());
        kit.label_in(ui, rect, Id::unique("footer"), &text, Text::SMALL.centred());
    }
}
