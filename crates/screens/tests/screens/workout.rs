//! The workout, the pace that a player keeps, and a match at each one's own level.

use crate::decks::{PETS, with_deck};
use crate::rig::Rig;
use afterglow_history::WorkoutFigures;
use afterglow_page::{Event, Piece};
use afterglow_rules::Value;

const DAY: u64 = 24 * 3_600_000;

/// From the first flash to the part's result: right up to this length.
pub fn flashes(rig: &mut Rig, span: usize) {
    while !rig.shows("Next: Shapes") {
        let seen = rig.watch_flashes();
        let wrong = if seen.starts_with('1') { "2" } else { "1" };
        rig.type_keys(if seen.len() <= span { &seen } else { wrong });
        assert_eq!(rig.shows("Not quite") && rig.shows("Wrong"), seen.len() > span);
        while !rig.shows("Watch") && !rig.shows("Next: Shapes") {
            assert!(!rig.shows("Game over"));
            rig.next_change(u64::MAX);
        }
    }
}

fn start_if_ready(rig: &mut Rig) {
    if rig.shows("Start") {
        rig.click("Start");
    }
}

pub fn shapes(rig: &mut Rig) {
    start_if_ready(rig);
    for _ in 0..5 {
        rig.pass_shapes_level();
    }
    while rig.bright().iter().all(|name| !name.starts_with("Next: ")) {
        rig.next_change(u64::MAX);
    }
}

/// With a perfect memory.
fn pairs(rig: &mut Rig) {
    start_if_ready(rig);
    let places = Vec::from_iter(rig.full_cells().iter().map(|name| name.replace("face down", "")));
    let mut seen = std::collections::HashMap::new();
    let mut first_of_turn: Option<usize> = None;
    for (index, place) in places.iter().enumerate() {
        rig.click(place);
        let face = rig.full_cells()[index].replace(place, "").replace(", found", "");
        rig.wait(500);
        match (first_of_turn.take(), seen.insert(face, index)) {
            (None, None) => first_of_turn = Some(index),
            (None, Some(twin)) => rig.click(&places[twin]),
            (Some(first), Some(twin)) if first != twin => rig.click_all(&[&places[twin], place]),
            (Some(_), _) => {}
        }
    }
    rig.wait_for("Done");
}

/// Presses every cell in turn, until a game of What's new or Lights is over.
fn blunder(rig: &mut Rig) {
    start_if_ready(rig);
    for turn in 0.. {
        if rig.shows("Done") {
            return;
        } else if rig.offers("Go on") {
            rig.click("Go on");
        } else if rig.shows("Your turn") {
            let tiles = Vec::from_iter(rig.view.page.tiles().map(|tile| tile.name.clone()));
            rig.click(&tiles[turn % tiles.len()]);
        }
        assert!(turn < 1000, "{:?}", rig.names());
        rig.wait(400);
    }
}

/// Plays a whole workout, and gives the name of its third game.
fn work_out(rig: &mut Rig, span: usize) -> String {
    rig.click_all(&["Workout", "Start"]);
    flashes(rig, span);
    rig.click("Next: Shapes");
    shapes(rig);
    let third = rig.bright()[0].replace("Next: ", "");
    rig.click("Next: ");
    if third == "Pairs" {
        pairs(rig)
    } else {
        blunder(rig)
    }
    third
}

fn has_hand(rig: &Rig) -> bool {
    rig.view
        .page
        .pieces()
        .iter()
        .any(|piece| matches!(piece, Piece::Picture(id, ..) if id == "hand"))
}

/// Whether a hand shows on Ready within a while.
fn demonstrates(rig: &mut Rig) -> bool {
    let mut has_shown = false;
    for _ in 0..100 {
        rig.wait(150);
        has_shown |= has_hand(rig);
        assert!(rig.shows("Ready"));
    }
    assert!(rig.is_idle() && !has_hand(rig));
    has_shown
}

#[test]
fn two_days_of_workouts_follow_the_player() {
    let mut rig = Rig::after(&[]);
    assert_eq!(rig.bright(), ["Workout"]);
    work_out(&mut rig, 4);
    for line in ["1-day streak", "Simon, 4 flashes", "Shapes, level 6", "Pairs, 4 pairs"] {
        rig.expect(line);
    }
    rig.click("Add a daily reminder");
    let (_, file) = rig.fake.world().files.pop().unwrap();
    assert!(
        String::from_utf8(file)
            .unwrap()
            .contains("DTSTART;TZID=Local:20270116T080000\r\nDURATION:PT5M\r\nRRULE:FREQ=DAILY")
    );
    rig.reload();
    rig.click("Done");
    assert_eq!((rig.bright(), rig.controls().len()), (vec!["Workout".to_owned()], 10));

    rig.wait(DAY);
    assert_eq!(rig.bright(), ["Workout"]);
    rig.click_all(&["Workout", "Start"]);
    assert_eq!(rig.watch_flashes().len(), 3);
    rig.click_all(&["Menu", "Leave"]);
    let mut rig = Rig::launched(rig.fake.clone(), Default::default(), Default::default());
    work_out(&mut rig, 6);
    rig.expect("2-day streak");
    rig.expect("Simon, 6 flashes · usually 4 · a new best");
    assert!(!rig.names().iter().any(|name| name.contains("reminder")));
    rig.click_all(&["Simon, ", "Watch replay"]);
    rig.expect("Workout · 1 of 3 · replay");
    rig.click_all(&["Back", "Back", "Done", "Progress"]);
    rig.expect("After 2 days of workouts");
}

#[test]
fn each_part_shows_once_what_to_do_and_a_workout_that_was_left_goes_on() {
    let mut rig = Rig::after(&["Workout"]);
    assert!(demonstrates(&mut rig));
    rig.click("Start");
    flashes(&mut rig, 3);
    rig.click_all(&["Menu", "Workout"]);
    rig.expect("Workout · 2 of 3");
    assert!(demonstrates(&mut rig));
    shapes(&mut rig);
    rig.reload();
    rig.click("Next: Pairs");
    assert!(demonstrates(&mut rig));
    pairs(&mut rig);
    rig.click_all(&["Done", "Workout"]);
    assert!(!demonstrates(&mut rig));
    rig.click("Start");
    flashes(&mut rig, 3);
    rig.click("Next: Shapes");
    rig.expect("Watch");
}

#[test]
fn two_people_at_one_device_keep_their_own_pace_and_levels() {
    let mut rig = Rig::after(&[]);
    rig.add_player("Ana");
    rig.click_all(&["Simon", "4 squares"]);
    rig.choose(&["Slow"]);
    rig.click_all(&["Menu", "Workout", "Start"]);
    flashes(&mut rig, 20);
    rig.expect("Workout · Simon · Slow");
    rig.click_all(&["Menu", "Daily challenge", "Play Simon"]);
    rig.expect("Simon · 4 squares · Slow");
    rig.add_player("Ben");
    assert!(rig.shows("Simon · 4 squares"));
    rig.click_all(&["Menu", "Workout"]);
    rig.expect("Workout · 1 of 3");
    rig.click_all(&["Someone else", "Ana"]);
    rig.expect("Workout · 2 of 3");

    rig.click("Menu");
    rig.send(Event::Link("85772-WV7DQ-NV5JD".into()));
    rig.reload();
    rig.expect("Simon · 4 squares · Slow");
    rig.choose(&["Normal"]);
    rig.click_all(&["Menu", "Simon", "4 squares"]);
    assert!(rig.shows("Simon · 4 squares"));
}

#[test]
fn in_a_match_each_can_start_at_their_own_level_and_the_names_are_remembered() {
    let mut rig = Rig::after(&["Play together", "Add names"]);
    rig.fill("Name of player 1", "Ana");
    rig.click_all(&["Change the settings of Simon", "Each at their own level"]);
    rig.send(Event::Activate("simon-start-0-1".into(), afterglow_page::Means::Reader));
    rig.click("Simon");
    rig.reload();
    for length in [1, 3, 2, 4] {
        rig.wait_for("Ready");
        rig.click("Start");
        let seen = rig.watch_flashes();
        assert_eq!(seen.len(), length);
        rig.type_keys(if length < 4 {
            &seen
        } else if seen == "1111" {
            "2222"
        } else {
            "1111"
        });
    }
    rig.wait_for("Ana wins");
    rig.expect("1. Ana, Rounds 2");
    let mut rig = rig.reloaded();
    rig.click("Play together");
    rig.expect("Ana · Player 2");
}

#[test]
fn the_number_of_flashes_shows_and_is_not_spoken_over_them() {
    let rig = Rig::after(&["Workout", "Start"]);
    assert!(rig.shows("Watch") && rig.shows("2 flashes"));
    assert!(!rig.heard.iter().any(|said| said.contains("2 flashes")), "{:?}", rig.heard);
}

/// The rig's clock begins at 08:00.
const MIDNIGHT: u64 = 16 * 3_600_000;

fn pictures(rig: &mut Rig) -> Option<Value> {
    rig.session.app().play().unwrap().record().played.setup.value("deck")
}

#[test]
fn a_workout_that_runs_past_midnight_is_one_on_the_day_when_it_began() {
    let mut by_day = Rig::after(&["Workout", "Start"]);
    let mut rig = Rig::after(&[]);
    rig.wait(MIDNIGHT - 5000);
    rig.click_all(&["Workout", "Start"]);
    for rig in [&mut by_day, &mut rig] {
        flashes(rig, 3);
        rig.click_all(&["Menu", "Workout"]);
        rig.expect("Workout · 2 of 3");
        shapes(rig);
        rig.click("Next: Pairs");
    }
    assert!(pictures(&mut rig).is_some() && pictures(&mut rig) == pictures(&mut by_day));
    pairs(&mut rig);
    rig.reload();
    rig.expect("That one counts for the day on which you began it.");
    rig.click("Done");
    assert_eq!(rig.bright(), ["Workout"]);
    let app = rig.session.app();
    assert_eq!(
        WorkoutFigures::of(&app.setups().workouts(), app.platform.stamp()).unwrap().days_played,
        1
    );
    rig.click("Workout");
    rig.expect("Workout · 1 of 3");
}

#[test]
fn a_workout_that_was_left_yesterday_does_not_go_on() {
    for (begun, away) in [(8 * 3_600_000, 8 * 3_600_000), (MIDNIGHT - 5000, 3_600_000)] {
        let mut rig = Rig::after(&[]);
        rig.wait(begun);
        rig.click_all(&["Workout", "Start"]);
        flashes(&mut rig, 3);
        rig.wait(away);
        assert_eq!(rig.bright(), ["Next: Simon"]);
        rig.click_all(&["Menu", "Workout"]);
        rig.expect("Workout · 1 of 3");
    }
}

#[test]
fn cards_that_are_due_follow_the_workout_and_can_be_skipped() {
    let mut rig = with_deck("Pets", PETS);
    rig.click("Learn");
    crate::learn::finish(&mut rig, PETS);
    rig.click("Menu");
    rig.wait(DAY);
    work_out(&mut rig, 3);
    assert!(rig.bright()[0].starts_with("Learn ") && rig.offers("Done"));
    rig.click("Learn ");
    crate::learn::finish(&mut rig, PETS);
    rig.click("Done");
    assert_eq!(rig.depth(), 0);
    work_out(&mut rig, 3);
    assert_eq!(rig.bright(), ["Done"]);
}

#[test]
fn the_third_game_goes_by_the_date_and_is_told_the_day_before() {
    let mut rig = Rig::after(&[]);
    let mut decks = Vec::new();
    for (today, tomorrow) in [
        ("Pairs", "What’s new"),
        ("What’s new", "Lights"),
        ("Lights", "Pairs"),
        ("Pairs", "What’s new"),
    ] {
        assert_eq!(work_out(&mut rig, 3), today);
        rig.expect(&format!("Tomorrow’s third game is {tomorrow}."));
        assert_eq!(rig.shows("Three days!"), today == "Lights");
        rig.click(&format!("{today}, "));
        decks.extend(pictures(&mut rig));
        rig.click("Watch replay");
        rig.expect("Workout · 3 of 3 · replay");
        rig.click_all(&["Back", "Back", "Done"]);
        rig.wait(DAY);
    }
    assert_eq!(decks, ["animals", "food"].map(Value::Name));
}

#[test]
fn the_usual_score_is_the_median_of_the_seven_before() {
    let mut rig = Rig::after(&[]);
    for span in [2, 2, 3, 3, 4, 5, 5, 6, 3] {
        work_out(&mut rig, span);
        rig.click("Done");
    }
    rig.send(Event::Link("/workout/done".into()));
    assert!(rig.shows("Simon, 3 flashes · usually 4"), "{:?}", rig.names());
}

#[test]
fn gentle_is_offered_on_the_summary_if_only_the_third_part_went_hard() {
    let mut rig = Rig::after(&[]);
    while work_out(&mut rig, 6) == "Pairs" {
        assert!(!rig.shows("Would a gentler pace suit?"));
        rig.click("Done");
        rig.wait(DAY);
    }
    rig.expect("Would a gentler pace suit?");
    rig.click("On");
    assert!(rig.session.app().setups().plays_gently());
}
