//! The menu.

use super::{Challenges, Players, Progress, notices};
use crate::art;
use crate::gestures::Gesture;
use crate::kit::{Button, Kit, Text};
use crate::route::{Go, Screen, Start};
use crate::theme::GAP;
use afterglow_app::App;
use afterglow_rules::Kind;
use afterglow_rules::games::shapes::{Object, SHAPES};
use afterglow_rules::games::{check::CHECK, simon::SIMON};
use egui::accesskit::Role;
use egui::{Align, Rect, Ui, UiBuilder, vec2};

/// Below this width the header and the cards stack.
const NARROW: f32 = 560.0;

#[derive(Clone, Copy)]
enum Entry {
    Player,
    Settings,
    Game(&'static Kind),
    Daily,
    Challenges,
    Progress,
}

pub fn menu(ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
    let window = ui.max_rect();
    let mut chosen = None;
    kit.column(ui, window, 800.0, |ui| {
        ui.add_space(((window.height() - 540.0) * 0.45).clamp(6.0, 120.0));
        chosen = header(ui, kit, app);
        notices(ui, kit, app);
        let columns = if ui.available_width() < NARROW { 1 } else { 2 };
        let card_height =
            if columns == 1 { 112.0 } else { (window.height() - 380.0).clamp(112.0, 220.0) }
                + 76.0 * kit.scale;
        for (kind, rect) in [&SIMON, &SHAPES].into_iter().zip(places(ui, 2, columns, card_height)) {
            chosen = game_card(ui, kit, app, rect, kind).then_some(Entry::Game(kind)).or(chosen);
        }
        let tiles = [
            (Entry::Daily, "daily", "daily-about"),
            (Entry::Game(&CHECK), "game-check", "check-about"),
            (Entry::Challenges, "challenges", "challenges-about"),
            (Entry::Progress, "progress", "progress-about"),
        ];
        let columns = [4, 2, 1]
            .into_iter()
            .find(|&n| ui.available_width() / n as f32 >= 180.0 * kit.scale)
            .unwrap_or(1);
        for ((entry, title, about), rect) in
            tiles.into_iter().zip(places(ui, 4, columns, 24.0 + 52.0 * kit.scale))
        {
            let (title, about) = (t!(kit, title), t!(kit, about));
            chosen = entry_button(ui, kit, rect, &title, &about).then_some(entry).or(chosen);
            let (top, bottom) = rect.shrink2(vec2(14.0, 10.0)).split_top_bottom_at_fraction(0.48);
            kit.paint_text(ui, top, &title, Text::STRONG.sized(18.0));
            kit.paint_text(ui, bottom, &about, Text::SMALL.sized(14.0));
        }
        kit.key_hints(ui);
    });
    if let Some(Gesture::Paste(text)) =
        kit.gestures.iter().find(|gesture| matches!(gesture, Gesture::Paste(_)))
    {
        return Some(Go::start(app, Start::Code(text.clone())));
    }
    Some(match chosen? {
        Entry::Player => Go::To(Screen::Players(Players::default())),
        Entry::Settings => Go::To(Screen::Settings),
        Entry::Game(kind) => Go::start(app, Start::game(kind, &Default::default())),
        Entry::Daily => Go::start(app, Start::Daily),
        Entry::Challenges => Go::To(Screen::Challenges(Challenges::default())),
        Entry::Progress => Go::To(Screen::Progress(Progress::default())),
    })
}

fn header(ui: &mut Ui, kit: &Kit, app: &App) -> Option<Entry> {
    let name = app.player().name;
    let player = match name.char_indices().nth(14) {
        _ if name.is_empty() => Button::new(Entry::Player, t!(kit, "player")),
        cut => {
            let short = cut.map_or(name.clone(), |(end, _)| format!("{}…", &name[..end]));
            Button::new(Entry::Player, short).named(t!(kit, "player-named", name = name.as_str()))
        }
    };
    let buttons = [player, Button::new(Entry::Settings, t!(kit, "settings"))];
    let beside = Rect::from_min_size(
        ui.cursor().min + vec2(260.0, 8.0),
        vec2(ui.available_width() - 260.0, 0.0),
    );
    kit.label(ui, "Afterglow", Text::HEADING.sized(44.0));
    ui.add_space(-GAP);
    kit.label(ui, &t!(kit, "tagline"), Text::QUIET);
    if buttons.iter().map(|button| kit.button_width(ui, button) + GAP).sum::<f32>() > beside.width()
    {
        return kit.buttons(ui, Align::Min, buttons);
    }
    ui.add_space(GAP);
    kit.buttons(&mut ui.new_child(UiBuilder::new().max_rect(beside)), Align::Max, buttons)
}

/// Makes room for `count` equal rectangles in so many columns.
fn places(ui: &mut Ui, count: usize, columns: usize, height: f32) -> Vec<Rect> {
    let gap = if ui.available_width() < NARROW { GAP } else { 18.0 };
    let size = vec2((ui.available_width() + gap) / columns as f32 - gap, height);
    let (_, space) = ui.allocate_space(vec2(
        ui.available_width(),
        (count / columns) as f32 * (height + gap) - GAP,
    ));
    let corner = |place: usize| {
        vec2((place % columns) as f32 * (size.x + gap), (place / columns) as f32 * (size.y + gap))
    };
    (0..count).map(|place| Rect::from_min_size(space.min + corner(place), size)).collect()
}

fn entry_button(ui: &Ui, kit: &Kit, rect: Rect, title: &str, description: &str) -> bool {
    let response = kit.control(ui, rect, ui.make_persistent_id(title), Role::Button, title);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(description));
    kit.surface(ui, &response, false, None);
    kit.default_focus.set(kit.default_focus.get().or(Some(response.id)));
    kit.activated(&response)
}

fn game_card(ui: &Ui, kit: &Kit, app: &App, rect: Rect, kind: &Kind) -> bool {
    // The best shown is that of the settings last played.
    let last = app
        .ledger()
        .games_of(app.player().id)
        .rfind(|game| game.played.setup.kind() == kind && !game.practice);
    let best =
        last.and_then(|game| kit.best(kind, app.best(game.played.setup)?)).unwrap_or_default();
    let (title, about) =
        (kit.game(kind), t!(kit, if kind == &SIMON { "simon-about" } else { "shapes-about" }));
    let activated = entry_button(ui, kit, rect, &title, format!("{about} {best}").trim());

    let inside = rect.shrink(if rect.height() < 240.0 { 16.0 } else { 26.0 });
    let (picture, words) = inside.split_top_bottom_at_y(inside.bottom() - 62.0 * kit.scale);
    let picture = picture.with_max_y(picture.bottom() - 10.0);
    let (heading, below) = words.split_top_bottom_at_fraction(0.58);
    let (left, right) = heading.split_left_right_at_fraction(0.45);
    kit.paint_text(ui, left, &title, Text::STRONG.sized(28.0));
    kit.paint_text(ui, right, &best, Text::ACCENT.right());
    kit.paint_text(ui, below, &about, Text::QUIET);
    if kind == &SIMON {
        let side = (picture.width() / 4.42).min(picture.height() - 8.0);
        for (square, place) in (0..).zip(art::row(picture.center(), 4, side, side * 0.14)) {
            art::square(ui.painter(), place, square, square == 2);
        }
    } else {
        let shown = [
            (1, Object::RedOctagon),
            (3, Object::YellowTriangle),
            (5, Object::BlueParallelogram),
            (9, Object::PurpleDiamond),
        ];
        for (index, place) in art::grid(picture).into_iter().enumerate() {
            art::tile(
                ui.painter(),
                place,
                shown.iter().find(|(at, _)| *at == index).map(|(_, object)| *object),
            );
        }
    }
    activated
}
