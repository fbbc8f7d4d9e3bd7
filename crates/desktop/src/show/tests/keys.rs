//! Keys and the focus.

use super::*;
use afterglow_page::{Key as PageKey, KeyPress, Row};
use egui::Modifiers;

fn keys_down(rig: &mut Rig<Sample>) -> Vec<KeyPress> {
    let presses = rig.events().into_iter().filter_map(|event| match event {
        Event::KeyDown(press) => Some(press),
        _ => None,
    });
    presses.collect()
}

#[test]
fn tab_goes_round_and_the_focus_is_always_seen() {
    let mut rig = Rig::showing(long_page(), Size::new(320.0, 320.0));
    assert!(!rig.shows_its_focus());
    rig.change(|view| view.shows_focus = true);
    let order = (0..40).map(|number| number.to_string()).chain(["Done".into(), "Back".into()]);
    for expected in order {
        rig.keys(&[Key::Tab]);
        assert_eq!(rig.focused(), expected);
        assert!(rig.shows_its_focus(), "{expected}");
    }
    rig.send(key_with(Modifiers::SHIFT, Key::Tab));
    assert_eq!(rig.focused(), "Done");
}

#[test]
fn arrows_move_the_focus_only_if_the_screens_leave_them() {
    let rows = [["A", "B"], ["C", "D"]]
        .map(|names| Row::new(names[0].repeat(2), names.map(button).into()));
    let page = column(rows.map(|row| row.filling().into()).into()).focused_on("A");
    let mut rig = Rig::showing(page, USUAL_ROOM);
    for (arrow, expected) in [
        (Key::ArrowRight, "B"),
        (Key::ArrowRight, "B"),
        (Key::ArrowDown, "D"),
        (Key::ArrowLeft, "C"),
        (Key::ArrowUp, "A"),
        (Key::Escape, "A"),
    ] {
        rig.keys(&[arrow]);
        assert_eq!(rig.focused(), expected);
    }
    rig.shown().uses_keys = true;
    rig.keys(&[Key::ArrowDown, Key::Tab]);
    assert_eq!(rig.focused(), "A");
}

#[test]
fn arrows_go_through_all_that_scrolls_before_the_main_actions() {
    let mut rig = Rig::showing(long_page(), USUAL_ROOM);
    rig.keys(&[Key::ArrowDown; 40]);
    assert_eq!(rig.focused(), "39");
    rig.keys(&[Key::ArrowDown]);
    assert_eq!(rig.focused(), "Done");
}

#[test]
fn page_keys_scroll_and_the_next_key_brings_the_focus_back() {
    let mut rig = Rig::showing(long_page().focused_on("0"), USUAL_ROOM);
    let top = rig.rect("0");
    rig.keys(&[Key::PageDown]);
    rig.expect_idle();
    assert!(rig.rect("0").bottom() < 0.0);
    rig.keys(&[Key::A]);
    assert_eq!(rig.rect("0"), top);
}

#[test]
fn the_focus_falls_back_when_what_had_it_is_gone() {
    let mut rig = Rig::showing(long_page(), USUAL_ROOM);
    rig.click("Done");
    rig.change(|view| view.page.focus = Some("3".into()));
    assert_eq!(rig.focused(), "Done");
    rig.change(|view| view.page.actions.clear());
    assert_eq!(rig.focused(), "3");
    assert_eq!(rig.events().last(), Some(&Event::Focused("3".into())));
    rig.effects([Effect::Focus("39".into())]);
    assert!(rig.window().contains_rect(rig.rect(&rig.focused())) && rig.focused() == "39");
}

#[test]
fn a_held_enter_activates_once() {
    let mut rig = Rig::showing(long_page(), USUAL_ROOM);
    rig.send([key(Key::Enter, true)]);
    rig.change(|view| view.visit = 2);
    rig.send([key(Key::Enter, true), key(Key::Enter, true), key(Key::Enter, false)]);
    let expected = [
        Event::Activate("Back".into(), Means::Key),
        Event::Focused("Back".into()),
        Event::KeyUp(PageKey::Enter),
    ];
    assert_eq!(rig.events(), expected);
}

#[test]
fn a_burst_of_keys_means_what_it_would_slowly() {
    let mut rig = Rig::showing(long_page(), USUAL_ROOM);
    let burst = [Key::Tab, Key::Tab, Key::Enter, Key::Tab, Key::Space];
    rig.send(burst.into_iter().flat_map(|name| [key(name, true), key(name, false)]));
    assert_eq!(rig.activated(), ["1", "2"]);
}

#[test]
fn keys_are_told_apart_on_any_layout() {
    let mut rig = Rig::showing(board(Vec::new()), USUAL_ROOM);
    for (typed_key, place, typed, expected) in [
        (Key::Quote, Key::Num4, "'", PageKey::Digit(4)),
        (Key::ArrowDown, Key::Num2, "", PageKey::Digit(2)),
        (Key::A, Key::Q, "A", PageKey::Letter('a')),
        (Key::P, Key::P, "з", PageKey::Letter('p')),
        (Key::M, Key::M, "§", PageKey::Other),
        (Key::Enter, Key::Enter, "", PageKey::Enter),
    ] {
        let (physical_key, modifiers) = (Some(place), Modifiers::NONE);
        let down = egui::Event::Key {
            key: typed_key,
            physical_key,
            pressed: true,
            repeat: false,
            modifiers,
        };
        rig.send([down, text(typed), key(place, false)]);
        let press =
            KeyPress { key: expected, text: typed.into(), with_shift: false, is_repeat: false };
        assert_eq!(rig.events(), [Event::KeyDown(press), Event::KeyUp(expected)]);
    }
}

#[test]
fn of_shortcuts_only_undo_is_reported() {
    let mut rig = Rig::showing(board(Vec::new()), USUAL_ROOM);
    rig.send(key_with(Modifiers::COMMAND, Key::Z));
    rig.send(key_with(Modifiers::COMMAND, Key::P));
    rig.send(key_with(Modifiers::ALT, Key::Num1));
    rig.keys(&[Key::ShiftLeft]);
    assert_eq!(Vec::from_iter(keys_down(&mut rig).iter().map(|press| press.key)), [PageKey::Undo]);
}

#[test]
fn a_key_repeats_until_it_comes_up_or_the_window_loses_the_focus() {
    let mut rig = Rig::showing(board(Vec::new()), USUAL_ROOM);
    let down = || key(Key::Num1, true);
    rig.send([down(), down(), egui::Event::WindowFocused(false), down()]);
    let repeats = Vec::from_iter(keys_down(&mut rig).iter().map(|press| press.is_repeat));
    assert_eq!(repeats, [false, true, false]);
    rig.send([false, true, false].map(egui::Event::WindowFocused));
    assert_eq!(rig.events(), [Event::FocusGained, Event::FocusLost]);
}
