//! Shapes. The seed's first pattern is `..30....74`.

use super::*;

fn full_cells(rig: &Rig) -> Vec<String> {
    rig.names()
        .into_iter()
        .filter(|name| name.starts_with("Row ") && !name.contains(": empty"))
        .collect()
}

fn at_first_turn() -> Rig {
    let mut rig = Rig::new(Start::Shapes);
    rig.click("Start");
    rig.click("Hide now");
    rig
}

fn drag(rig: &mut Rig, from: &str, to: Pos2) {
    rig.send([button(rig.rect(from).center(), PointerButton::Primary, true)]);
    rig.send([Event::PointerMoved(to)]);
    rig.send([button(to, PointerButton::Primary, false)]);
}

#[test]
fn a_whole_game_by_names() {
    let mut rig = Rig::new(Start::Menu);
    rig.click("Shapes");
    let places =
        |rig: &Rig| ["Row 2, column 5", "black rectangle", "Check"].map(|name| rig.rect(name));
    let on_ready = places(&rig);
    rig.click("Start");
    for count in [4, 6, 8, 10] {
        rig.wait_for("Watch");
        let pattern = full_cells(&rig);
        assert_eq!(pattern.len(), count);
        rig.wait(10_000);
        assert!(rig.shows("Your turn") && full_cells(&rig).is_empty());
        for (cell, object) in pattern.iter().filter_map(|name| name.split_once(": ")) {
            rig.click(object);
            rig.click(cell);
        }
        rig.click("Check");
        rig.expect(if count < 10 { "Correct" } else { "You win" });
        assert_eq!(places(&rig), on_ready);
    }
    rig.wait(2000);
    rig.expect("You passed 4 levels.");
}

#[test]
fn a_level_by_keyboard() {
    use Key::*;
    let mut rig = Rig::new(Start::Shapes);
    rig.keys(&[
        Enter, H, Num3, Space, Delete, ArrowRight, ArrowRight, Space, Num0, ArrowRight, Enter,
    ]);
    rig.keys(&[Num7, ArrowDown, ArrowDown, Space, Num1, Space, U, Num4, ArrowRight, Space, C]);
    rig.expect("Correct");
}

#[test]
fn the_mouse_places_clears_drags_and_undoes() {
    let mut rig = at_first_turn();
    rig.click("Row 1, column 1");
    rig.expect("Choose an object in the bar first");
    ["red octagon", "red octagon", "Row 1, column 1", "Row 1, column 1"]
        .into_iter()
        .for_each(|name| rig.click(name));
    assert_eq!(full_cells(&rig), ["Row 1, column 1: red octagon"], "a double click places once");
    rig.wait(500);
    rig.click("Row 1, column 1");
    assert!(full_cells(&rig).is_empty());

    let [second, third] =
        ["Row 1, column 2", "Row 2, column 3"].map(|cell| rig.rect(cell).center());
    drag(&mut rig, "tan diamond", second);
    drag(&mut rig, "Row 1, column 2", third);
    assert_eq!(full_cells(&rig), ["Row 2, column 3: tan diamond"]);
    drag(&mut rig, "Row 2, column 3", Pos2::new(5.0, 300.0));
    assert!(full_cells(&rig).is_empty());
    rig.click("Undo");
    assert_eq!(full_cells(&rig), ["Row 2, column 3: tan diamond"]);
    rig.send([button(third, PointerButton::Secondary, true)]);
    assert!(full_cells(&rig).is_empty());
}

#[test]
fn a_loss_shows_the_pattern_then_fades_to_the_result() {
    let mut rig = at_first_turn();
    ["purple diamond", "Row 1, column 1", "Check"].into_iter().for_each(|name| rig.click(name));
    for line in
        ["Game over", "Row 1, column 1: empty, differs", "Row 1, column 3: purple diamond, differs"]
    {
        rig.expect(line);
    }
    rig.wait(6499);
    assert!(!rig.shows("Play again"));
    rig.wait(1);
    rig.expect("Wrong cell: purple diamond belongs at row 1, column 3, not row 1, column 1.\nLeft out: pink");
}

#[test]
fn only_a_fresh_press_skips_the_ending() {
    let mut rig = at_first_turn();
    rig.send([key(Key::C, true)]);
    rig.wait(4500);
    rig.send([key(Key::C, true)]);
    assert!(!rig.shows("Play again"));
    rig.keys(&[Key::Enter]);
    rig.expect("Play again");
}

#[test]
fn the_press_that_skips_the_ending_clicks_nothing_on_the_result() {
    let lose = || {
        let mut rig = at_first_turn();
        rig.click("Check");
        rig.wait(4500);
        rig
    };
    let mut rig = lose();
    rig.wait(2000);
    for pos in ["Play again", "Menu"].map(|name| rig.rect(name).center()) {
        let mut rig = lose();
        click(pos).into_iter().for_each(|event| rig.send([event]));
        rig.expect("No level passed");
    }
}

#[test]
fn the_viewing_time_is_chosen_on_ready() {
    let mut rig = Rig::new(Start::Shapes);
    rig.click("Viewing: 10 s");
    for (typed, then) in [("101", "Type a whole number from 1 to 100."), ("42", "Viewing: 42 s")] {
        rig.fill("Another time, from 1 to 100 seconds", typed);
        rig.click("Set");
        rig.expect(then);
    }
    rig.click("Start");
    rig.wait(2000);
    rig.keys(&[Key::P]);
    assert!(full_cells(&rig).is_empty());
    rig.wait(60_000);
    let over_hide_now = rig.rect("Resume").right_center() - egui::vec2(10.0, 0.0);
    rig.send(click(over_hide_now));
    rig.send(click(over_hide_now));
    rig.expect("40 s left");
}
