//! Learn, from a deck's page to the day after.

use crate::decks::{PETS, with_deck};
use crate::rig::Rig;
use afterglow_page::Key;

const DAY: u64 = 24 * 3_600_000;
const HOUSE: &str = "the window = la fenêtre\nthe roof = le toit";

pub fn question(rig: &Rig) -> String {
    rig.names()
        .iter()
        .find_map(|name| name.strip_prefix("Question: "))
        .expect("a question is up")
        .to_owned()
}

/// The other side of the question, in this list.
pub fn answer_in(rig: &Rig, list: &str) -> String {
    let question = question(rig);
    let sides = list.lines().filter_map(|line| line.split_once(" = "));
    sides
        .flat_map(|(front, back)| [(front, back), (back, front)])
        .find(|it| it.0 == question)
        .unwrap()
        .1
        .into()
}

/// Thinks for a moment, and then types and checks an answer.
pub fn check(rig: &mut Rig, typed: &str) {
    rig.wait(700);
    rig.fill("Your answer", typed);
    rig.click("Check");
}

/// Answers the question that is up rightly, and waits for the next.
pub fn answer_rightly(rig: &mut Rig, list: &str) {
    let answer = answer_in(rig, list);
    if rig.shows("Your answer") {
        check(rig, &answer);
    } else if rig.shows("Show") {
        rig.click_all(&["Show", "I knew it"]);
    } else {
        rig.click(if rig.offers("Next") { "Next" } else { &answer });
    }
    rig.wait(1500);
    // The store answers.
    rig.look();
}

pub fn finish(rig: &mut Rig, list: &str) {
    for _ in 0..100 {
        if rig.view.screen != "Questions" {
            return;
        }
        answer_rightly(rig, list);
    }
    panic!("the round does not end");
}

fn next_day(rig: &mut Rig) {
    rig.fake.world().now += DAY;
    *rig = rig.reloaded();
}

/// At the first question of the day after this list was met.
fn recalling(list: &str) -> Rig {
    let mut rig = with_deck("House", list);
    rig.click("Learn");
    finish(&mut rig, list);
    next_day(&mut rig);
    rig.click_all(&["Your cards", "Learn"]);
    rig
}

#[test]
fn pairs_are_met_on_one_day_and_known_on_the_next() {
    let mut rig = with_deck("Pets", PETS);
    assert_eq!(rig.bright(), ["Learn"]);
    rig.click("Learn");
    assert!(rig.shows("Question: the dog") && rig.shows("le chien"));
    finish(&mut rig, PETS);
    assert!(rig.shows("new pairs met") && rig.shows("Coming back tomorrow"));
    rig.reload();
    rig.click("Done");
    rig.expect("5 due tomorrow");

    next_day(&mut rig);
    assert!(rig.shows("5 due today") && rig.shows("Pets · 5 of 5 met"));
    rig.click_all(&["Your cards", "Learn"]);
    assert!(!rig.names().concat().contains("chien"), "the answer is hidden");
    finish(&mut rig, PETS);
    assert!(rig.shows("of 5 known") && rig.bright() == ["Done"]);
    rig.click_all(&["Done", "Pets"]);
    rig.expect("the dog = le chien, known");
}

#[test]
fn a_round_that_forgets_more_than_it_gains_claims_no_rise() {
    let miss = |rig: &mut Rig| {
        check(rig, "no idea");
        rig.click("Next");
    };
    let mut rig = recalling(PETS);
    miss(&mut rig);
    finish(&mut rig, PETS);
    rig.expect("4 of 5 known");

    // The missed pair is the longest overdue, so it is asked first.
    rig.fake.world().now += 30 * DAY;
    next_day(&mut rig);
    rig.click_all(&["Your cards", "Learn"]);
    answer_rightly(&mut rig, PETS);
    miss(&mut rig);
    miss(&mut rig);
    finish(&mut rig, PETS);
    rig.expect("3 of 5 known");
    rig.expect("1 newly known");
}

#[test]
fn keep_going_is_bright_while_new_pairs_remain() {
    let list = &Vec::from_iter((1..=8).map(|n| format!("{n} × 11 = {}", n * 11))).join("\n");
    let mut rig = with_deck("Eleven", list);
    rig.click("Learn");
    finish(&mut rig, list);
    assert_eq!(rig.bright(), ["Keep going"]);
    rig.click("Keep going");
    assert_eq!(question(&rig), "7 × 11");
    finish(&mut rig, list);
    assert_eq!(rig.bright(), ["Done"]);
    rig.click("Keep going");
    finish(&mut rig, list);
    rig.expect("pairs remembered");
}

#[test]
fn a_near_miss_is_marked_stays_and_can_be_overruled() {
    let mut rig = recalling(HOUSE);
    check(&mut rig, "la fenetre");
    rig.wait(10_000);
    let marked = rig.view.page.texts().into_iter().find(|text| !text.marked.is_empty()).unwrap();
    assert_eq!(&marked.words[marked.marked[0].clone()], "ê");
    assert!(rig.shows("Almost") && rig.focus.as_deref() == Some("your-answer"));
    rig.click("I was right");
    finish(&mut rig, HOUSE);
    rig.expect("2 of 2 known");
}

#[test]
fn the_decks_letters_are_keys_and_a_late_enter_is_no_answer() {
    let mut rig = recalling(HOUSE);
    rig.fill("Your answer", "la fen");
    rig.click("ê");
    rig.click("Check");
    rig.expect("The answer is");
    rig.click("Next");
    check(&mut rig, "le toit");
    rig.wait(900);
    rig.type_keys("12");
    rig.keys(&[Key::Enter]);
    assert_eq!(question(&rig), "the window");

    let mut rig = recalling(HOUSE);
    check(&mut rig, "la fenêtre");
    rig.wait(900);
    rig.activate("Check");
    assert!(rig.offers("Check") && question(&rig) == "the roof");
}

#[test]
fn a_round_ends_however_often_its_pairs_are_missed() {
    let mut rig = recalling("the roof = le toit");
    for _ in 0..3 {
        check(&mut rig, "");
        assert!(!rig.shows("I was right"));
        rig.click("Next");
    }
    rig.look();
    assert!(rig.shows("pair practised") && rig.shows("the roof = le toit"));
}

#[test]
fn a_round_that_is_left_keeps_its_answers_and_asks_nothing() {
    let mut rig = recalling(PETS);
    answer_rightly(&mut rig, PETS);
    rig.reload();
    assert_eq!(question(&rig), "the cat");
    answer_rightly(&mut rig, PETS);
    rig.click("Menu");
    rig.expect("House · 2 of 5 known");
    rig.expect("3 due today");
}

#[test]
fn options_turn_the_deck_round_take_typing_away_and_stop_it() {
    let mut rig = recalling(HOUSE);
    rig.click_all(&["Options", "Off", "Done", "Show", "I knew it"]);
    rig.click_all(&["Options", "la fenêtre › the window", "Done"]);
    assert!(rig.shows("Question: la fenêtre") && rig.shows("New"));
    rig.click_all(&["Options", "the window › la fenêtre", "Done", "Menu"]);
    rig.expect("1 due today");
    rig.click_all(&["Your cards", "Learn", "Options", "Stop learning", "Back"]);
    assert!(rig.shows("House · 1 of 2 known") && !rig.shows("1 due today"));
}

#[test]
fn two_people_on_one_device_each_have_their_own_dates() {
    let mut rig = recalling(HOUSE);
    rig.click("Menu");
    rig.add_player("Ann");
    rig = rig.reloaded();
    assert!(!rig.shows("2 due today"));
    rig.click_all(&["Your cards", "House"]);
    assert!(rig.shows("Playing as Ann") && rig.shows("2 pairs"));
}

#[test]
fn our_decks_are_learnt_in_any_language_and_only_what_shows_is_spoken() {
    let mut rig = Rig::after(&["Your cards", "Animals"]);
    rig.fake.world().voices.push("fr".into());
    rig.click("Français");
    assert!(rig.shows("Question: 🦊") && rig.shows("renard"));
    rig.wait(2000);
    rig.click_all(&["Question: 🦊", "Next", "Next", "Next"]);
    assert_eq!(question(&rig), "🦊");
    assert_eq!(rig.fake.world().spoken, ["renard", "renard", "grenouille", "éléphant"]);
    rig.click_all(&["Menu", "Your cards", "Animals · Français"]);
    rig.expect("3 of 18 met");
}
