//! Shapes. The seed's first pattern is `..30....74`.

use crate::rig::{BACKGROUND, Rig, key_down};
use afterglow_app::Launch;
use afterglow_page::{Event, Fade, Key, Point, Pointer, PointerButton};
use afterglow_rules::games::shapes::SHAPES;
use afterglow_screens::Start;

pub fn at_first_turn() -> Rig {
    Rig::after(&["Shapes", "Start", "Hide now"])
}

fn drag(rig: &mut Rig, from: &str, to: Point) {
    rig.press(Pointer::Mouse, PointerButton::Primary, rig.area(from).centre());
    rig.send(Event::Move(Pointer::Mouse, to));
    rig.send(Event::Release(Pointer::Mouse, to));
}

#[test]
fn a_whole_game_by_names() {
    let mut rig = Rig::after(&["Shapes"]);
    let places =
        |rig: &Rig| ["Row 2, column 5", "black rectangle", "Check"].map(|name| rig.area(name));
    let on_ready = places(&rig);
    rig.click("Start");
    for count in [4, 6, 8, 10] {
        rig.wait_for("Watch");
        assert_eq!(rig.full_cells().len(), count);
        rig.pass_shapes_level();
        rig.expect(if count < 10 { "Correct" } else { "You win" });
        assert_eq!(places(&rig), on_ready);
    }
    rig.wait(2000);
    rig.expect("You passed 4 levels.");
}

#[test]
fn the_pattern_shows_for_ten_seconds_and_is_then_nowhere() {
    let mut rig = Rig::after(&["Shapes", "Start"]);
    rig.wait(9999);
    assert_eq!(rig.full_cells().len(), 4);
    rig.wait(1);
    assert!(rig.shows("Your turn"));
    assert!(rig.names().iter().all(|name| !name.contains("Row") || name.ends_with(": empty")));
}

#[test]
fn a_level_by_keyboard() {
    use Key::*;
    let mut rig = Rig::after(&["Shapes"]);
    rig.keys(&[
        Enter,
        Letter('h'),
        Digit(3),
        Space,
        Delete,
        Right,
        Right,
        Space,
        Digit(0),
        Right,
        Enter,
    ]);
    rig.keys(&[Digit(7), Down, Down, Space, Digit(1), Space, Letter('u'), Digit(4), Right, Space]);
    assert_eq!(rig.focus, Some(rig.id("Row 2, column 5")));
    rig.keys(&[Letter('c')]);
    rig.expect("Correct");
}

#[test]
fn the_mouse_places_clears_drags_and_undoes() {
    let mut rig = at_first_turn();
    rig.click("Row 1, column 1");
    rig.expect("Choose an object in the bar first");
    rig.click_all(&["red octagon", "red octagon", "Row 1, column 1", "Row 1, column 1"]);
    assert_eq!(rig.full_cells(), ["Row 1, column 1: red octagon"], "a double click places once");
    rig.wait(500);
    rig.click("Row 1, column 1");
    assert!(rig.full_cells().is_empty());

    let [second, third] =
        ["Row 1, column 2", "Row 2, column 3"].map(|cell| rig.area(cell).centre());
    drag(&mut rig, "tan diamond", second);
    drag(&mut rig, "Row 1, column 2", third);
    assert_eq!(rig.full_cells(), ["Row 2, column 3: tan diamond"]);
    drag(&mut rig, "Row 2, column 3", BACKGROUND);
    assert!(rig.full_cells().is_empty());
    rig.click("Undo");
    assert_eq!(rig.full_cells(), ["Row 2, column 3: tan diamond"]);

    rig.press(Pointer::Finger(1), PointerButton::Primary, third);
    rig.send(Event::Move(Pointer::Finger(1), BACKGROUND));
    rig.send(Event::Cancel(Pointer::Finger(1)));
    assert_eq!(rig.full_cells().len(), 1, "a cancelled drag changes nothing");
    rig.press(Pointer::Mouse, PointerButton::Secondary, third);
    assert!(rig.full_cells().is_empty());
}

#[test]
fn check_looks_live_only_in_the_players_turn() {
    let is_live =
        |rig: &Rig| rig.view.page.tiles().any(|tile| tile.name == "Check" && !tile.is_unavailable);
    let mut rig = Rig::after(&["Shapes"]);
    for (button, then_live) in
        [("Start", false), ("Hide now", true), ("Pause", false), ("Resume", true), ("Check", false)]
    {
        rig.click(button);
        assert_eq!(is_live(&rig), then_live, "after {button}");
    }
}

#[test]
fn a_loss_shows_the_pattern_then_fades_to_the_result() {
    let mut rig = at_first_turn();
    rig.click_all(&[
        "purple diamond",
        "Row 1, column 1",
        "yellow triangle",
        "Row 2, column 4",
        "Check",
    ]);
    for line in
        ["Game over", "Row 1, column 1: empty, differs", "Row 1, column 3: purple diamond, differs"]
    {
        rig.expect(line);
    }
    assert_eq!(rig.view.page.fade, Some(Fade { begins: rig.view.now + 4000, length: 2500 }));
    rig.wait(6499);
    assert!(!rig.shows("Play again"));
    rig.wait(1);
    rig.expect("1 of 4 right");
    assert!(!rig.names().concat().contains("Wrong cell"));
    rig.click("More");
    rig.expect("Wrong cell: purple diamond belongs at row 1, column 3, not row 1, column 1.\nLeft out: pink");
}

#[test]
fn only_a_fresh_press_skips_the_ending() {
    let mut rig = at_first_turn();
    rig.send(key_down(Key::Letter('c'), false));
    rig.wait(4500);
    rig.send(key_down(Key::Letter('c'), true));
    assert!(!rig.shows("Play again"));
    rig.keys(&[Key::Enter]);
    rig.expect("Play again");
}

#[test]
fn with_once_the_window_stays_black_after_the_fade() {
    let launch = Launch { once: true, ..Launch::default() };
    let mut rig = Rig::launched(Default::default(), Start::Game(&SHAPES), launch);
    rig.click_all(&["Start", "Hide now", "Check"]);
    rig.wait(6500);
    assert_eq!(rig.session.app().exit_message.as_deref(), Some("score 0"));
    assert_eq!(rig.view.page.fade.map(|fade| fade.darkness(rig.view.now)), Some(1.0));
}

#[test]
fn the_viewing_time_is_chosen_on_ready() {
    let mut rig = Rig::after(&["Shapes", "Options"]);
    for (typed, then) in [("101", "Type a whole number from 1 to 100."), ("42", "42 s")] {
        rig.fill("Another time, from 1 to 100 seconds", typed);
        rig.click("Set");
        rig.expect(then);
    }
    rig.click("Start");
    rig.wait(2000);
    rig.keys(&[Key::Letter('p')]);
    assert!(rig.full_cells().is_empty());
    rig.wait(60_000);
    rig.click("Resume");
    rig.expect("40 s left");
}

#[test]
fn on_an_upright_phone_the_grid_rests_on_the_bar_and_both_fill_the_width() {
    let mut rig = Rig::after(&["Shapes"]);
    rig.resize(afterglow_page::Size::new(360.0, 640.0));
    let [cell, object, check] =
        ["Row 2, column 5", "orange rectangle", "Check"].map(|it| rig.area(it));
    assert!(cell.width >= 60.0 && object.width == cell.width);
    assert!(object.top - cell.bottom() < cell.height);
    assert!(check.right() > 340.0 && check.bottom() > 620.0 && check.width == check.height);
}
