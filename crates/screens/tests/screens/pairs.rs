//! Pairs. The seed's ten pairs lie as `60855 29446 12313 70978`.

use crate::rig::{BACKGROUND, Rig, key_down};
use afterglow_app::Launch;
use afterglow_app::fake::Fake;
use afterglow_page::{Event, Key, Point, Pointer, PointerButton, Size};
use afterglow_rules::games::{self, pairs::PAIRS};
use afterglow_rules::{Setup, Value};
use afterglow_screens::Start;
use std::collections::BTreeMap;

fn face_up(rig: &Rig) -> Vec<String> {
    let names = rig.view.page.tiles().map(|tile| tile.name.clone());
    names.filter(|name| !name.ends_with(": face down")).collect()
}

/// Takes its time, then clicks this card and says what it shows.
fn turn(rig: &mut Rig, place: &str) -> String {
    rig.wait(500);
    rig.click(place);
    let name = face_up(rig).into_iter().find(|name| name.starts_with(place)).unwrap();
    name[place.len() + 2..].trim_end_matches(", found").to_owned()
}

/// Finds every pair that is left, knowing only what the cards' names say.
pub fn find_all(rig: &mut Rig) {
    let names = rig.view.page.tiles().filter(|tile| !tile.name.ends_with("found"));
    let mut unseen = Vec::from_iter(names.map(|tile| tile.name[..15].to_owned()));
    let mut seen = BTreeMap::<String, String>::new();
    while let Some(first) = unseen.pop() {
        let object = turn(rig, &first);
        if let Some(twin) = seen.remove(&object) {
            turn(rig, &twin);
            continue;
        }
        let second = unseen.pop().unwrap();
        let other = turn(rig, &second);
        if other != object {
            seen.insert(object, first);
            if let Some(twin) = seen.insert(other, second.clone()) {
                turn(rig, &twin);
                turn(rig, &second);
            }
        }
    }
}

#[test]
fn a_whole_game_by_names_sets_a_best_and_replays() {
    let mut rig = Rig::after(&["Pairs", "Start"]);
    rig.expect("Pairs · 0 of 10");
    find_all(&mut rig);
    rig.expect("You win");
    rig.wait(1500);
    rig.expect("You found all 10 pairs in ");
    rig.expect("No slips");
    rig.expect("3 of 3 stars");
    rig.expect("red octagon, pink parallelogram, ");
    assert!(!rig.names().concat().contains("by luck"), "that waits under More");
    let result = rig.names();
    rig.more("Watch replay");
    rig.wait_for("Row 4, column 5: tan diamond");
    rig.wait_for("No slips");
    assert_eq!(rig.names(), result);
}

#[test]
fn fewer_turns_are_a_new_best_and_a_game_left_early_is_none() {
    let mut rig = Rig::after(&["Pairs", "Options", "5 pairs", "Start"]);
    for place in ["Row 1, column 3", "Row 1, column 4"].repeat(10) {
        turn(&mut rig, place);
    }
    find_all(&mut rig);
    rig.wait(1500);
    rig.expect("1 of 3 stars");
    rig.click("More");
    rig.expect("Turn 2, tan diamond: this card had been turned before.");
    rig.click_all(&["Play again", "Start"]);
    assert_eq!(rig.view.page.tiles().count(), 10);
    turn(&mut rig, "Row 1, column 1");
    turn(&mut rig, "Row 1, column 2");
    rig.click_all(&["Menu", "Leave", "Pairs", "Start"]);
    find_all(&mut rig);
    rig.wait(1500);
    rig.expect("New best");
}

#[test]
fn what_is_hidden_is_nowhere_on_the_page() {
    let mut rig = Rig::after(&["Pairs", "Start"]);
    let untouched = rig.view.page.tiles().next().unwrap().picture.clone();
    assert!(rig.view.page.tiles().all(|tile| tile.picture == untouched));
    for place in ["Row 1, column 1", "Row 1, column 2", "Row 1, column 3"] {
        turn(&mut rig, place);
    }
    assert_eq!(face_up(&rig), ["Row 1, column 3: tan diamond"]);
    assert!(!format!("{:?}", rig.view.page).contains("octagon"));
    rig.click("Pause");
    assert!(!format!("{:?}", rig.view.page).contains("diamond"));
    rig.click("Resume");
    assert_eq!(face_up(&rig), ["Row 1, column 3: tan diamond"]);
}

#[test]
fn keys_turn_cards_and_a_reader_hears_each() {
    let mut rig = Rig::after(&["Pairs"]);
    rig.keys(&[Key::Enter]);
    rig.heard.clear();
    rig.keys(&[Key::Up, Key::Right, Key::Right, Key::Right, Key::Space]);
    rig.keys(&[Key::Right, Key::Right, Key::Enter, Key::Down, Key::Space, Key::Left]);
    rig.send(key_down(Key::Space, true));
    assert_eq!(face_up(&rig).len(), 3);
    rig.keys(&[Key::Space]);
    assert_eq!(
        rig.heard,
        [
            "First card: orange rectangle.",
            "Second card: orange rectangle. A pair! 1 of 10 found.",
            "First card: red octagon.",
            "Second card: grey triangle. No pair.",
        ]
    );
    rig.expect("Row 1, column 5: orange rectangle, found");
}

#[test]
fn only_a_finger_is_forgiven_a_gap_and_only_the_primary_button_turns() {
    let mut rig = Rig::after(&["Pairs", "Start"]);
    let card = rig.area("Row 1, column 1");
    let gap = card.centre().moved(card.width / 2.0 + 2.0, 0.0);
    rig.tap(Pointer::Mouse, gap);
    rig.tap(Pointer::Finger(1), BACKGROUND);
    rig.press(Pointer::Mouse, PointerButton::Secondary, card.centre());
    assert_eq!(face_up(&rig), [""; 0]);
    rig.tap(Pointer::Finger(2), gap);
    assert_eq!(face_up(&rig), ["Row 1, column 1: red octagon"]);
}

#[test]
fn a_game_warns_before_its_turns_run_out() {
    let mut rig = Rig::after(&["Pairs", "Start"]);
    for number in 1..=200 {
        turn(&mut rig, "Row 1, column 1");
        turn(&mut rig, "Row 1, column 2");
        if number == 180 {
            rig.expect("180 turns · 20 left");
        }
    }
    rig.expect("All 200 turns are used up.");
    rig.wait(1500);
    rig.expect("You found 0 of 10 pairs in 200 turns.");
    rig.expect("199 slips");
    assert!(!rig.names().concat().contains("stars"));
    assert!(!rig.names().concat().contains("best"), "a lost game sets none");
}

#[test]
fn the_systems_swipe_turns_no_card() {
    let mut rig = Rig::after(&["Pairs", "Start"]);
    rig.resize(Size::new(640.0, 280.0));
    let (finger, card) = (Pointer::Finger(1), rig.area("Row 1, column 1: face down"));
    let at = Point::new(card.left + 1.0, card.centre().y);
    rig.press(finger, PointerButton::Primary, at);
    rig.send(Event::Cancel(finger));
    assert!(rig.shows("Row 1, column 1: face down"));
    rig.tap(finger, at);
    assert!(!rig.shows("Row 1, column 1: face down"));
}

/// On Pairs' Ready, in a run without a seed.
pub fn unseeded(fake: &Fake) -> Rig {
    let mut rig = Rig::launched(fake.clone(), Start::Menu, Launch::default());
    rig.click("Pairs");
    rig
}

fn setup(rig: &mut Rig) -> Setup {
    rig.session.app().play().unwrap().setup()
}

#[test]
fn a_new_device_opens_on_six_animals_and_keeps_each_choice() {
    let fake = Fake::default();
    for (choice, then) in [
        ("Start", "Pairs · 6 pairs · Animals"),
        ("Food", "Pairs · 6 pairs · Food"),
        ("10 pairs", "Pairs · 10 pairs · Food"),
        ("Shapes", "Pairs · 10 pairs"),
    ] {
        unseeded(&fake).click(choice);
        assert_eq!(unseeded(&fake).view.page.title, then);
    }
}

#[test]
fn a_seed_a_flag_and_the_daily_challenge_keep_the_released_board() {
    let mut rig = unseeded(&Fake::default());
    rig.click("Start");
    let mut rig = Rig::on(rig.fake.clone(), Start::Menu);
    rig.click_all(&["Pairs", "Start"]);
    assert_eq!(turn(&mut rig, "Row 1, column 1"), "red octagon");
    let released = setup(&mut rig);
    assert_eq!(
        released.value("pairs").zip(released.value("deck")),
        Some((Value::Number(10), Value::Name("shapes")))
    );
    assert_eq!(games::daily(2027, 1, 2)[2].setup, released);
    assert_eq!(setup(&mut unseeded(&rig.fake)), released, "whoever has played that board keeps it");

    let mut launch = Launch::default();
    launch.flags.set(&PAIRS, "deck", Value::Name("food"));
    let mut rig = Rig::launched(Fake::default(), Start::Menu, launch);
    rig.click("Pairs");
    assert_eq!(rig.view.page.title, "Pairs · 10 pairs · Food");
}

#[test]
fn ready_has_the_board_four_sizes_and_the_decks_on_a_phone_either_way_up() {
    let mut rig = unseeded(&Fake::default());
    for room in [Size::new(360.0, 640.0), Size::new(640.0, 360.0)] {
        rig.resize(room);
        let names = Vec::from_iter(rig.controls().into_iter().map(|(name, _)| name));
        assert_eq!(rig.view.page.tiles().count(), 12);
        assert_eq!(
            Vec::from_iter(names.into_iter().filter(|name| !name.starts_with("Row "))).join(", "),
            "Menu, Start, Options, 2 pairs, 4 pairs, 6 pairs, 10 pairs, Animals, Food, Things, Shapes, Your cards"
        );
    }
}
