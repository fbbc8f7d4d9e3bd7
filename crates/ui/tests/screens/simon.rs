//! Simon and the memory check. The seed deals 43, 122, 1243.

use super::*;
use afterglow_rules::games::simon::Squares;
use egui::{TouchDeviceId, TouchId, TouchPhase};

pub fn at_first_turn() -> Rig {
    let mut rig = Rig::new(Start::Simon(Squares::new(4)));
    rig.click("Start");
    rig.wait_for("Your turn");
    rig
}

/// The keys that answer the round in play.
pub fn right_keys(rig: &mut Rig) -> Vec<Key> {
    digits(&rig.seen.iter().map(|square| (square + 1).to_string()).collect::<String>())
}

#[test]
fn a_whole_game_by_mouse_from_the_menu() {
    let mut rig = Rig::new(Start::Menu);
    rig.click("Simon");
    rig.click("4 squares");
    let row = rig.rect("Square 3, yellow");
    rig.click("Start");
    for (answer, status) in [("43", "Correct"), ("122", "Correct"), ("1423", "Game over")] {
        rig.wait_for("Watch");
        rig.wait_for("Your turn");
        answer.chars().for_each(|square| rig.click(&format!("Square {square}")));
        assert!(rig.shows(status));
        assert_eq!(rig.rect("Square 3, yellow"), row);
    }
    rig.wait(60_000);
    for line in [
        "Game over",
        "You repeated 3 flashes.",
        "Shown: 1, 2, 4, 3",
        "You: 1, 4 (wrong), 2 (wrong), 3",
        "You swapped steps 2 and 3.",
    ] {
        rig.expect(line);
    }
    rig.expect_idle();
    rig.click("Play again");
    rig.expect("Ready");
}

#[test]
fn the_question_takes_only_a_whole_number_from_2_to_6() {
    let mut rig = Rig::new(Start::Simon(None));
    for answer in ["9", "abc", "2.5", "12", "-3", ""] {
        rig.send([Event::Text(answer.to_owned())]);
        rig.keys(&[Key::Enter]);
        assert!(
            rig.shows("How many squares?")
                && rig.names().iter().any(|name| name.contains("whole number from 2 to 6"))
        );
    }
    let dollar = Event::Key {
        key: Key::Num4,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::SHIFT,
    };
    rig.send([dollar, Event::Text("$".to_owned())]);
    rig.keys(&[Key::Enter]);
    rig.expect("“$” won’t do.");
    // AZERTY's 3 key, unshifted.
    let three = Event::Key {
        key: Key::Quote,
        physical_key: Some(Key::Num3),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    rig.send([three, Event::Text("\"".to_owned()), key(Key::Enter, true)]);
    rig.expect("Simon · 3 squares");
    // Enter is still held.
    rig.send([key(Key::Enter, true)]);
    rig.expect("Ready");
}

#[test]
fn every_press_counts_exactly_once() {
    let mut rig = at_first_turn();
    let [one, two, three, four] =
        ["1", "2", "3", "4"].map(|square| rig.rect(&format!("Square {square}")).center());
    rig.send([
        button(one, PointerButton::Secondary, true),
        button(one, PointerButton::Middle, true),
    ]);
    rig.send([
        key(Key::Num4, true),
        key(Key::Num4, true),
        key(Key::Num4, true),
        key(Key::Num4, false),
    ]);
    rig.keys(&[Key::Num5, Key::Space]);
    rig.expect("1 of 2");
    rig.send(click(three));
    rig.wait_for("Your turn");
    rig.send([one, two, two].into_iter().flat_map(click));
    rig.expect("Correct");

    rig.wait_for("Your turn");
    let touch = |id, phase, pos| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos,
        force: None,
    };
    rig.send([
        touch(1, TouchPhase::Start, one),
        Event::PointerMoved(one),
        button(one, PointerButton::Primary, true),
    ]);
    rig.send([(2, two), (3, four)].map(|(id, pos)| touch(id, TouchPhase::Start, pos)));
    rig.expect("3 of 4");
    rig.activate("Square 3");
    rig.expect("Correct");
}

#[test]
fn a_press_beside_the_squares_is_a_miss_but_one_on_a_control_is_not() {
    let mut rig = at_first_turn();
    rig.send(click(Pos2::new(30.0, 500.0)));
    rig.click("Pause");
    let resume = rig.rect("Resume").center();
    rig.click("Resume");
    // The second half of a double click.
    rig.send(click(resume));
    rig.expect("1 of 2");
    rig.click("Square 3");
    rig.wait(1000);
    rig.expect("Press 1 missed the squares.");
}

#[test]
fn escape_asks_first_and_only_a_focus_that_was_had_can_be_lost() {
    let mut rig = at_first_turn();
    rig.send([Event::WindowFocused(false)]);
    rig.expect("Your turn");
    rig.send([Event::WindowFocused(true), Event::WindowFocused(false)]);
    rig.expect("Paused");
    rig.keys(&[Key::P, Key::Escape]);
    rig.expect("Leave this game?");
    rig.keys(&[Key::Enter]);
    rig.expect("Your turn");
    // A link that is opened meanwhile waits its turn.
    rig.harness.state_mut().open(Start::Daily);
    rig.keys(&[Key::Escape, Key::Tab, Key::Enter]);
    rig.expect("Play Simon");
    assert_eq!(rig.harness.state_mut().app().next_wake(), None);
}

#[test]
fn variants_are_chosen_on_ready_and_only_spoken_steps_enter_the_tree() {
    let mut rig = Rig::new(Start::Simon(Squares::new(4)));
    rig.click("Reverse");
    rig.click("Spoken");
    rig.click("Start");
    rig.wait_for("step 1: square 4");
    rig.wait_for("step 2: square 3");
    rig.wait_for("Your turn");
    rig.keys(&digits("34"));
    rig.expect("Correct");

    let mut rig = Rig::new(Start::Simon(Squares::new(4)));
    rig.click("Start");
    let dark = rig.names();
    rig.wait(1000);
    assert_eq!(
        Vec::from_iter(rig.names().into_iter().filter(|name| !dark.contains(name))),
        ["1 of 2"]
    );
}

#[test]
fn a_memory_check_goes_on_through_slips_to_a_span() {
    let mut rig = Rig::new(Start::Check);
    rig.keys(&[Key::Enter]);
    for number in 1..=16 {
        rig.wait_for("Your turn");
        rig.expect(&if number > 2 {
            format!("Memory check · try {} of 14", number - 2)
        } else {
            "Memory check · warm-up".to_owned()
        });
        let mut keys = right_keys(&mut rig);
        if keys.len() > 5 {
            keys.swap(0, 1);
        }
        rig.keys(&keys);
        rig.expect(if number == 16 {
            "Game over"
        } else if keys.len() > 5 {
            "Wrong"
        } else {
            "Correct"
        });
    }
    rig.wait(1000);
    for line in [
        "Span 5.5",
        "90% interval: ",
        "The 14 tries by length: 3 right, 4 right, 5 right, 6 wrong",
        "This is not a medical test.",
    ] {
        rig.expect(line);
    }
}
