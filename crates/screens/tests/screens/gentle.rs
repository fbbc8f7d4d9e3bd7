//! Gentle: its switch, its offer, and what it changes in each game.

use crate::decks::{PETS, with_deck};
use crate::learn::{answer_in, finish};
use crate::rig::Rig;
use afterglow_page::{Event, Point, Pointer, PointerButton};

const FINGER: Pointer = Pointer::Finger(1);

fn switch_on(rig: &mut Rig) {
    rig.click("Settings");
    rig.send(Event::Activate("gentle-on".into(), afterglow_page::Means::Key));
    rig.click("Back");
}

fn gentle(names: &[&str]) -> Rig {
    let mut rig = Rig::after(&[]);
    switch_on(&mut rig);
    rig.click_all(names);
    rig
}

/// Holds a tile down for half a second, and touches it again a moment after letting go.
fn tremble_on(rig: &mut Rig, tile: &str) {
    let area = rig.area(tile);
    rig.press(FINGER, PointerButton::Primary, area.centre());
    rig.wait(500);
    rig.send(Event::Release(FINGER, area.centre()));
    for _ in 0..2 {
        rig.wait(200);
        rig.tap(FINGER, area.centre().moved(area.width * 0.4, 0.0));
    }
    rig.wait(400);
}

/// Whether anything on the page is in the colour for what went wrong, or has a cross's description.
fn is_red(rig: &Rig) -> bool {
    format!("{:?}", rig.view.page).contains("Wrong)")
        || format!("{:?}", rig.view.page).contains("tone: Wrong")
}

#[test]
fn simon_is_slow_takes_a_trembling_touch_once_and_ends_without_a_score() {
    let mut rig = gentle(&["Simon", "4 squares"]);
    rig.expect("Simon · 4 squares · Slow");
    rig.click("Start");
    rig.wait_for("Your turn");
    tremble_on(&mut rig, "Square 1");
    assert!(rig.shows("1 of 2"), "{:?}", rig.names());
    tremble_on(&mut rig, "Square 1");
    assert!(!is_red(&rig));
    rig.wait_for("Play again");
    assert!(rig.shows("Thank you for playing") && !rig.names().concat().contains("score"));
}

#[test]
fn a_slow_second_touch_does_nothing_on_what_the_first_brought_up() {
    for (mut rig, counts) in [(gentle(&[]), false), (Rig::after(&[]), true)] {
        let place = Point::new(440.0, 480.0);
        rig.wait(1000);
        rig.click_at("Simon", place);
        rig.wait(800);
        rig.click_at("4 squares", place);
        assert_eq!(rig.shows("Start"), counts);
    }
}

#[test]
fn a_game_is_shared_as_its_name_and_its_link() {
    let mut rig = gentle(&["Pairs", "Start"]);
    crate::pairs::find_all(&mut rig);
    rig.wait_for("What was found");
    rig.more("Share");
    let lines = Vec::from_iter(rig.clipboard.lines());
    assert!(lines.len() == 2 && lines[0].contains("Pairs"), "{lines:?}");
}

#[test]
fn the_memory_check_ignores_it() {
    let mut rig = gentle(&["Memory check", "Start"]);
    rig.wait_for("Your turn");
    assert!(!rig.session.app().is_gentle());
}

#[test]
fn after_two_turns_without_a_pair_the_next_cards_twin_glows() {
    let mut rig = gentle(&["Pairs", "Start"]);
    let glowing = |rig: &Rig| {
        rig.view.page.tiles().find(|tile| tile.description == "glowing").map(|it| it.name.clone())
    };
    let turn = |rig: &mut Rig, name: &str| {
        rig.wait(500);
        rig.activate(name);
    };
    let face_down = |rig: &Rig| {
        rig.view.page.tiles().find(|it| it.name.ends_with("face down")).map(|it| it.name.clone())
    };
    while let Some(card) = face_down(&rig).filter(|_| rig.view.screen == "PlayScreen") {
        let misses = rig
            .session
            .app()
            .play()
            .unwrap()
            .game()
            .rounds()
            .iter()
            .rev()
            .take_while(|it| !it.right)
            .count();
        turn(&mut rig, &card);
        assert_eq!(glowing(&rig).is_some(), misses == 2);
        let second = glowing(&rig).or(face_down(&rig)).unwrap();
        turn(&mut rig, &second);
        if face_down(&rig).is_none()
            && !rig.shows("Well played")
            && rig.session.app().play().unwrap().game().outcome().is_none()
        {
            break;
        }
    }
    rig.wait_for("What was found");
    let app = rig.session.app();
    assert_eq!(app.history.games().iter().filter_map(|game| game.score_for_best()).count(), 0);
}

#[test]
fn learn_offers_two_answers_and_one_that_follows_the_glow_is_praised_but_not_known() {
    let mut rig = with_deck("Pets", PETS);
    rig.click_all(&["Back", "Back"]);
    switch_on(&mut rig);
    rig.click_all(&["Your cards", "Pets", "Learn"]);
    finish(&mut rig, PETS);
    rig.fake.world().now += 24 * 3_600_000;
    rig = rig.reloaded();
    rig.click_all(&["Your cards", "Learn"]);
    assert_eq!(rig.view.page.buttons().iter().filter(|it| it.is_answer).count(), 2);
    assert!(!rig.shows("Your answer") && rig.bright().is_empty());
    rig.wait(8000);
    let answer = answer_in(&rig, PETS);
    assert_eq!(rig.bright(), [answer.as_str()]);
    rig.click(&answer);
    rig.expect("Correct");
    rig.wait(1500);
    finish(&mut rig, PETS);
    assert!(rig.shows("Well played") && !rig.names().concat().contains("known"));
    rig.click_all(&["Done", "Pets"]);
    rig.expect("4 of 5 known");
}

#[test]
fn it_is_offered_once_after_a_hard_part_and_then_shortens_the_workouts_bar() {
    let lose_simon = |rig: &mut Rig| {
        rig.click_all(&["Workout", "Start"]);
        for _ in 0..1000 {
            if rig.view.screen == "ResultScreen" {
                return;
            }
            rig.activate("Square 1");
            rig.wait(500);
        }
    };
    let mut rig = Rig::after(&[]);
    lose_simon(&mut rig);
    rig.expect("Would a gentler pace suit?");
    rig.click_all(&["On", "Next: Shapes", "Start"]);
    rig.wait(60_000);
    let shown = rig
        .names()
        .iter()
        .filter(|it| it.starts_with("Row ") && !it.ends_with("empty"))
        .map(|it| it.split(": ").last().unwrap().to_owned())
        .collect::<std::collections::HashSet<_>>();
    rig.click("Hide now");
    let bar = Vec::from_iter(
        rig.view.page.tiles().filter(|it| it.id.starts_with("object")).map(|it| it.name.clone()),
    );
    assert!(bar.len() == shown.len() + 2 && shown.iter().all(|it| bar.contains(it)), "{bar:?}");
    rig.click("Pause");
    assert!(!rig.view.page.tiles().any(|it| it.id.starts_with("object")));
    assert!(!format!("{:?}", rig.view.page).contains("countdown"));

    let mut rig = Rig::after(&[]);
    lose_simon(&mut rig);
    rig.wait(100);
    rig.reload();
    assert!(rig.view.screen == "ResultScreen" && !rig.shows("Would a gentler pace suit?"));
}

#[test]
fn a_match_has_no_score_or_winner() {
    let mut rig = gentle(&["Play together", "Pairs", "Start"]);
    assert!(rig.shows("Player 2"), "{:?}", rig.names());
    crate::pairs::find_all(&mut rig);
    rig.wait_for("Rematch");
    assert!(rig.shows("What was found") && !rig.names().concat().contains("win"));
}

#[test]
fn progress_leads_with_the_days() {
    let mut rig = Rig::after(&["Pairs", "Start"]);
    crate::pairs::find_all(&mut rig);
    rig.wait(1500);
    rig.click("Menu");
    switch_on(&mut rig);
    rig.click("Progress");
    rig.expect("Pairs, 1 day");
    assert!(!rig.names().concat().contains("turns"));
}

#[test]
fn a_backup_is_offered_all_the_same() {
    let mut rig = with_deck("Pets", PETS);
    rig.fake.world().may_be_deleted = true;
    rig.click_all(&["Back", "Back"]);
    switch_on(&mut rig);
    assert!(rig.offers("Save a backup"));
}

#[test]
fn games_with_hints_are_not_compared_with_those_without() {
    let mut rig = Rig::after(&[]);
    for day in 0..3 {
        if day == 2 {
            switch_on(&mut rig);
        }
        rig.click_all(&["Pairs", "Start"]);
        crate::pairs::find_all(&mut rig);
        rig.wait(24 * 3_600_000);
        rig.click("Menu");
    }
    let app = rig.session.app();
    let figures =
        afterglow_history::Figures::of(&app.history, app.player().id, app.platform.stamp());
    assert_eq!((figures.len(), figures[0].games, figures[0].recent.len()), (1, 3, 1));
    assert!(figures[0].latest_day.is_none(), "a third day would have been set beside the others");
}

#[test]
fn a_whole_workout_has_no_red_and_is_shared_without_scores() {
    let mut rig = gentle(&["Workout"]);
    for turn in 0..5000 {
        assert!(!is_red(&rig), "{:?}", rig.names());
        if rig.shows("Done") {
            break;
        }
        let tiles = Vec::from_iter(rig.view.page.tiles().map(|tile| tile.name.clone()));
        let buttons = ["Start", "Next: ", "Hide now", "Go on"];
        match buttons.into_iter().find(|name| rig.names().iter().any(|it| it.starts_with(name))) {
            Some(button) => rig.activate(button),
            None if rig.shows("Your turn") => rig.activate(&tiles[turn * turn / 7 % tiles.len()]),
            None => {}
        }
        rig.wait(500);
    }
    rig.click("Share");
    assert!(rig.clipboard.contains("\nSimon\nShapes\n"), "{}", rig.clipboard);
}
