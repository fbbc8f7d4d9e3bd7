//! What all boards share: Ready, Options, signs, hints and movements.

use crate::rig::{BACKGROUND, Rig, with_games};
use afterglow_page::{Event, Key, Movement, Part, Piece, Pointer, Size};
use afterglow_screens::Start;

/// Simon, and no day's challenge.
const CODE: &str = "85772-WV7DQ-NV5JD";
const LOWEST: Size = Size::new(568.0, 260.0);
const GAMES: [&[&str]; 5] =
    [&["Simon", "4 squares"], &["Shapes"], &["Pairs"], &["N-back"], &["Memory check"]];

fn buttons(rig: &Rig) -> Vec<String> {
    rig.view.page.buttons().iter().map(|button| button.name.clone()).collect()
}

fn movements(rig: &Rig) -> Vec<Movement> {
    rig.view.page.tiles().filter_map(|tile| tile.movement).collect()
}

#[test]
fn ready_has_one_sentence_start_and_options() {
    for way in GAMES {
        let rig = Rig::after(way);
        let expected = ["Menu", "Start", "Options"];
        assert_eq!(buttons(&rig), expected[..if way == ["Memory check"] { 2 } else { 3 }]);
        let texts = rig.view.page.texts();
        let message = texts.iter().find(|text| text.id == "message").unwrap();
        assert_eq!(message.words.matches('.').count(), 1, "{}", message.words);
    }
}

#[test]
fn the_header_names_what_was_chosen_and_escape_closes_options() {
    let mut rig = Rig::after(GAMES[0]);
    rig.choose(&["Reverse", "Slow", "From 5"]);
    rig.expect("Simon · 4 squares · Reverse · Slow · From 5");
    rig.click("Options");
    rig.type_keys("1");
    rig.keys(&[Key::Escape]);
    assert!(rig.shows("Ready") && rig.lit_square().is_none());
    assert_eq!(rig.focus.as_deref(), Some("start"));
}

#[test]
fn start_under_options_takes_a_typed_time_or_says_why_not() {
    let mut rig = Rig::after(&["Shapes", "Options"]);
    for (typed, then) in [("abc", "Type a whole number"), ("42", "42 s left")] {
        rig.fill("Another time, from 1 to 100 seconds", typed);
        rig.click("Start");
        rig.expect(then);
    }
}

#[test]
fn a_reader_gets_untimed_viewing_with_one_press() {
    let mut rig = Rig::after(&[]);
    for name in ["Shapes", "View untimed", "Start"] {
        rig.activate(name);
    }
    rig.expect("Take as long as you like.");
}

#[test]
fn the_lowest_room_keeps_the_name_field_the_status_and_the_level() {
    let mut rig = Rig::on(Default::default(), Start::Code(CODE.into()));
    rig.resize(LOWEST);
    assert!(rig.view.page.parts().iter().any(|part| matches!(part, Part::Field(_))));
    assert!(rig.shows("Ready"));

    for (way, progress) in
        GAMES.into_iter().zip(["length 2", "level 1 of 4", "0 of 10", " of 22", "warm-up 1"])
    {
        let mut rig = Rig::after(way);
        rig.resize(LOWEST);
        rig.click("Start");
        rig.wait_for("Your turn");
        let heading = &rig.view.page.header.as_ref().unwrap().heading.words;
        assert!(heading.contains(progress), "{heading}");
    }
}

#[test]
fn the_smallest_room_has_height_for_shapes_sentence_and_a_gap_between_its_rows() {
    let mut rig = Rig::after(&["Shapes"]);
    rig.resize(Size::new(480.0, 260.0));
    let words = rig.view.page.pieces().iter().find(|piece| piece.id() == "words");
    let Some(Piece::Panel(words)) = words else { panic!("no words") };
    assert!(words.area.height >= 120.0, "{:?}", words.area);

    rig.click("Start");
    let area = |id: &str| rig.view.page.tiles().find(|tile| tile.id == id).unwrap().area;
    assert_eq!(area("object-6").top - area("object-1").bottom(), 4.0);
}

#[test]
fn a_shared_device_keeps_ready_whole_and_its_board_in_place() {
    for way in GAMES {
        let mut rig = Rig::on(with_games(12), Start::Menu);
        rig.click_all(way);
        let texts = rig.view.page.texts();
        let seen = Vec::from_iter(texts.iter().map(|text| text.id.as_str()));
        assert!(
            seen.starts_with(&["heading", "status", "message"]) && rig.shows("Someone else"),
            "{seen:?}"
        );
        let first_tile = |rig: &Rig| rig.view.page.tiles().next().map(|tile| tile.area);
        // A board grows into the place of its decks, and is empty until then.
        let before = first_tile(&rig).filter(|_| !rig.shows("Your cards"));
        rig.click("Start");
        assert!(before.is_none() || before == first_tile(&rig));
    }
}

#[test]
fn start_watch_and_your_turn_each_have_a_sign_of_their_own() {
    for room in [Size::new(360.0, 640.0), LOWEST] {
        let mut rig = Rig::after(&["Shapes"]);
        rig.resize(room);
        let mut signs =
            Vec::from_iter(rig.view.page.buttons().iter().filter_map(|button| button.sign.clone()));
        for button in ["Start", "Hide now"] {
            rig.click(button);
            signs.extend(rig.view.page.texts().iter().filter_map(|text| text.sign.clone()));
        }
        signs.dedup();
        assert_eq!(signs.len(), 3);
    }
}

#[test]
fn keys_are_hinted_at_only_with_a_mouse_or_after_a_key() {
    let has_hint = |rig: &Rig| rig.names().iter().any(|name| name.contains("P pauses"));
    assert!(has_hint(&Rig::after(&["Simon", "4 squares", "Start"])));

    let mut rig = Rig::after(&["Simon"]);
    rig.tap(Pointer::Finger(1), BACKGROUND);
    for id in [rig.id("4 squares"), "start".into()] {
        rig.send(Event::Activate(id, afterglow_page::Means::Pointer));
        rig.wait(500);
        rig.tap(Pointer::Finger(1), BACKGROUND);
    }
    assert!(rig.shows("Watch") && !has_hint(&rig));
    rig.keys(&[Key::Other]);
    assert!(has_hint(&rig));

    let mut rig = Rig::after(&["Shapes", "Start"]);
    rig.keys(&[Key::Right]);
    assert!(has_hint(&rig), "the grid leaves no room under it, so this one stands above");
}

#[test]
fn cards_flip_and_a_pair_bounces_but_a_pause_moves_nothing() {
    let mut rig = Rig::after(&["Pairs", "Start"]);
    assert_eq!(movements(&rig), []);
    rig.click("Row 1, column 1");
    assert_eq!(movements(&rig), [Movement::flip(rig.view.now)]);
    rig.click_all(&["Pause", "Resume"]);
    assert_eq!(movements(&rig), []);

    let mut rig = Rig::after(&["Pairs", "Start"]);
    crate::pairs::find_all(&mut rig);
    let bounces = movements(&rig).into_iter().filter(|own| *own == Movement::bounce(own.begins));
    assert_eq!(bounces.count(), 20);
}

#[test]
fn a_passed_level_bounces_and_simons_squares_never_move() {
    let mut rig = Rig::after(&["Shapes", "Start"]);
    rig.pass_shapes_level();
    assert_eq!(movements(&rig), [Movement::bounce(rig.view.now); 4]);

    let mut rig = crate::simon::at_first_turn();
    rig.type_keys("43");
    assert!(rig.shows("Correct") && movements(&rig).is_empty());
}

#[test]
fn the_menu_keeps_a_best_after_a_lost_try_at_a_harder_setting() {
    let mut rig = Rig::after(GAMES[0]);
    rig.play_simon(2);
    rig.click_all(&["Menu", "Simon", "4 squares", "Options", "From 8"]);
    rig.play_simon(0);
    rig.click("Menu");
    assert!(rig.shows("Best 3 flashes"));
}
