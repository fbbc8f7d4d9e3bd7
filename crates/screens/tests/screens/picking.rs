//! Lights and What's new, by pointer, keys and screen reader.

use crate::rig::Rig;
use afterglow_app::Launch;
use afterglow_app::fake::Fake;
use afterglow_history::{DaysLately, Figures};
use afterglow_page::theme::{Colour, Rgb, TARGET};
use afterglow_page::{Key, Mark, Pointer, PointerButton, Size};
use afterglow_rules::games::lights::LIGHTS;
use afterglow_rules::games::whats_new::WHATS_NEW;
use afterglow_rules::{Challenge, Kind, Seed, Setup, Value};
use afterglow_screens::Start;

/// On Ready, with the rig's seed.
fn open(kind: &'static Kind) -> Rig {
    Rig::on(Fake::default(), Start::Game(kind))
}

/// Each cell as its place and what it shows.
fn cells(rig: &Rig) -> Vec<(String, String)> {
    let names = rig.names().into_iter().filter(|name| name.starts_with("Row "));
    names.map(|name| name.split_once(": ").map(|(a, b)| (a.into(), b.into())).unwrap()).collect()
}

fn places_of(rig: &Rig, content: &str) -> Vec<String> {
    cells(rig).into_iter().filter(|(_, own)| own == content).map(|(place, _)| place).collect()
}

/// Plays a round of Lights, and gives its level.
fn answer_lights(rig: &mut Rig, is_right: bool) -> usize {
    rig.wait_for("Watch");
    rig.wait(1000);
    let (lit, dark) = (places_of(rig, "lit"), places_of(rig, "dark"));
    rig.wait_for("Your turn");
    for place in if is_right { &lit[..] } else { &dark[..1] } {
        rig.click(place);
    }
    lit.len()
}

/// Plays Lights from Ready to its result, with the first rounds right, and gives the first level.
fn play_lights(rig: &mut Rig, right: usize) -> usize {
    rig.click("Start");
    let levels = Vec::from_iter((0..8).map(|round| answer_lights(rig, round < right)));
    rig.wait_for("Play again");
    levels[0]
}

/// From a board of What's new, plays the next round.
fn answer_whats_new(rig: &mut Rig, is_right: bool) {
    let seen = Vec::from_iter(cells(rig).into_iter().map(|(_, it)| it.replace(", new", "")));
    if rig.shows("Go on") {
        rig.click("Go on");
    }
    rig.wait_for("Your turn");
    let suits = |(_, it): &(String, String)| it != "empty" && seen.contains(it) != is_right;
    rig.click(&cells(rig).into_iter().find(suits).unwrap().0);
}

fn has_red(rig: &Rig) -> bool {
    let is_red = |mark: &Mark| matches!(mark, Mark::Rectangle { outline: Some(line), .. } if line.colour == Colour::Own(Rgb::hex(0xd42a2a)));
    rig.view.page.tiles().any(|tile| tile.picture.marks.iter().any(is_red))
}

#[test]
fn a_light_answers_as_the_finger_goes_down_and_the_other_button_does_nothing() {
    let mut rig = open(&LIGHTS);
    rig.click("Start");
    rig.wait_for("Your turn");
    assert!(!rig.names().iter().any(|name| name.to_lowercase().contains("lit")));
    let (wrong, right) = (rig.area("Row 1, column 1"), rig.area("Row 2, column 2"));
    rig.press(Pointer::Mouse, PointerButton::Secondary, wrong.centre());
    rig.press(Pointer::Finger(1), PointerButton::Primary, right.centre());
    assert_eq!(places_of(&rig, "lit"), ["Row 2, column 2"]);
    rig.click("Row 1, column 1");
    assert!(rig.shows("Wrong") && rig.shows("Row 1, column 3: lit, not pressed") && has_red(&rig));
}

#[test]
fn lights_is_played_by_ear_and_keys() {
    let mut rig = open(&LIGHTS);
    rig.session.surroundings_mut().has_reader = true;
    rig.look();
    rig.click_all(&["View untimed", "Start"]);
    rig.wait(60_000);
    let said = afterglow_page::isolation::plain(&rig.heard.join(" "));
    assert!(said.contains("Lit: row 1, column 3; row 2, column 2; row 3, column 3."), "{said}");
    assert_eq!(rig.bright(), ["Hide now"]);
    rig.keys(&[Key::Letter('h'), Key::Down, Key::Right, Key::Space]);
    assert!(rig.heard.last().unwrap().contains("1 of 3 found."));
    rig.keys(&[Key::Up, Key::Right, Key::Right, Key::Enter, Key::Down, Key::Down, Key::Space]);
    assert!(rig.shows("Correct"));
}

#[test]
fn the_level_goes_on_from_the_last_game_but_not_with_a_seed_or_for_a_friend() {
    let mut rig = open(&LIGHTS);
    assert_eq!(play_lights(&mut rig, 8), 3);
    rig.click("Play again");
    assert_eq!(play_lights(&mut rig, 2), 10);
    assert!(rig.shows("New best"));
    let app = rig.session.app();
    let figures = Figures::of(&app.history, app.player().id, app.platform.stamp());
    assert_eq!(Vec::from_iter(figures.iter().map(|it| (it.games, it.best))), [(2, Some(11))]);

    rig.click("Share");
    let link = rig.clipboard.lines().last().unwrap().to_owned();
    assert!(!link.contains("score="), "the friend's game is another one");
    assert_eq!(play_lights(&mut Rig::on(rig.fake.clone(), Start::Code(link)), 0), 3);
    assert_eq!(cells(&Rig::on(rig.fake.clone(), Start::Game(&LIGHTS))).len(), 9);
    let mut later = Rig::launched(rig.fake.clone(), Start::Game(&LIGHTS), Launch::default());
    assert_eq!(play_lights(&mut later, 0), 9);
}

#[test]
fn whats_new_says_its_pictures_and_shows_which_was_new() {
    let mut rig = open(&WHATS_NEW);
    rig.activate("Start");
    assert_eq!((rig.bright(), rig.focus.clone()), (vec!["Go on".into()], Some(rig.id("Go on"))));
    rig.keys(&[Key::Enter]);
    rig.wait(1000);
    assert!(rig.heard.last().unwrap().contains("shoe, whale, cat"), "{:?}", rig.heard);
    assert!(!cells(&rig).iter().any(|(_, content)| content.contains("new")));
    rig.click(&places_of(&rig, "shoe")[0]);
    assert!(rig.shows("New: whale · 1 of 3 slips") && has_red(&rig), "{:?}", rig.names());
    assert_eq!(places_of(&rig, "whale, new").len(), 1);
    for is_right in [true, false, true, false] {
        answer_whats_new(&mut rig, is_right);
    }
    rig.wait_for("Play again");
    rig.expect("You found 2 new pictures.");
    rig.more("Watch replay");
    rig.wait_for("Not quite");
    rig.wait_for("Play again");
}

#[test]
fn a_hand_shows_what_to_do_until_a_game_has_been_finished() {
    let points = |rig: &mut Rig| {
        (0..100).any(|_| {
            rig.wait(100);
            assert!(cells(rig).iter().all(|(_, it)| it == "dark" || it == "face down"));
            rig.view.page.pieces().iter().any(|piece| piece.id() == "hand")
        })
    };
    assert!(points(&mut open(&WHATS_NEW)));
    let mut rig = open(&LIGHTS);
    assert!(points(&mut rig));
    play_lights(&mut rig, 0);
    rig.click("Play again");
    assert!(!points(&mut rig) && rig.is_idle());
}

#[test]
fn gentle_games_have_no_red_and_no_score() {
    let mut rig = open(&LIGHTS);
    rig.choose(&["On"]);
    rig.click("Start");
    rig.wait(4800);
    assert!(rig.shows("Hide now"), "the lights are slow");
    rig.wait_for("Your turn");
    rig.click("Row 1, column 1");
    assert!(rig.shows("Not quite") && !has_red(&rig));

    let mut rig = Rig::on(rig.fake.clone(), Start::Game(&WHATS_NEW));
    rig.click("Start");
    for is_right in [true, false, false, false] {
        answer_whats_new(&mut rig, is_right);
        assert!(!has_red(&rig) && !rig.names().iter().any(|name| name.contains("slips")));
    }
    rig.wait_for("What was found");
    assert!(rig.shows("whale") && !rig.shows("1"));
}

#[test]
fn the_largest_boards_suit_a_finger_on_a_phone() {
    let setup = Setup::new(&LIGHTS).with("level", Value::Number(18)).unwrap();
    let code = Challenge { setup, seed: Seed::from_bits(1) }.code();
    let mut pictures = open(&WHATS_NEW);
    pictures.click("Start");
    (0..22).for_each(|_| answer_whats_new(&mut pictures, true));
    for (mut rig, count) in [(Rig::on(Fake::default(), Start::Code(code)), 36), (pictures, 24)] {
        for room in [(360.0, 640.0), (640.0, 360.0), (320.0, 480.0)] {
            rig.resize(Size::new(room.0, room.1));
            assert_eq!(rig.view.page.tiles().filter(|it| it.area.width >= TARGET).count(), count);
        }
    }
}

#[test]
fn days_of_lights_count_together_whatever_their_levels() {
    let mut rig = open(&LIGHTS);
    assert_eq!(play_lights(&mut rig, 8), 3);
    rig.wait(24 * 3_600_000);
    rig.click("Play again");
    assert!(play_lights(&mut rig, 8) > 3);
    let app = rig.session.app();
    let lately = DaysLately::of(&app.history, app.player().id, app.platform.stamp());
    assert_eq!(lately.with_setup(Setup::new(&LIGHTS)), 2);
}
