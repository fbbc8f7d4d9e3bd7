//! A Quiz, from its maker to a pupil's result.

use crate::decks::{PETS, device, with_deck};
use crate::learn::{answer_in, answer_rightly, check, finish, question};
use crate::rig::Rig;
use afterglow_page::Event;

/// The link of a Quiz of this list, after these presses on its form.
pub fn quiz_link(list: &str, presses: &[&str]) -> (Rig, String) {
    let mut teacher = with_deck("Pets", list);
    teacher.click_all(&["More", "Make a challenge"]);
    teacher.click_all(presses);
    teacher.click_all(&["Make a code", "Copy challenge"]);
    let link = teacher.clipboard.clone();
    (teacher, link)
}

pub fn pupil_at(number: u128, link: &str) -> Rig {
    let mut pupil = device(number);
    pupil.send(Event::Link(link.into()));
    pupil.wait(100);
    pupil
}

#[test]
fn each_pair_is_asked_once_in_the_same_way_for_everyone() {
    let (_, link) = quiz_link(PETS, &[]);
    let [one, other] = [1, 2].map(|number| {
        let (mut pupil, mut seen) = (pupil_at(number, &link), Vec::new());
        pupil.click("Start");
        while pupil.view.screen == "Questions" {
            seen.push(pupil.names());
            answer_rightly(&mut pupil, PETS);
        }
        pupil.expect("5 of 5 right.");
        seen
    });
    assert_eq!((one.len(), one), (5, other));
}

#[test]
fn almost_is_wrong_and_nothing_overrules_it() {
    let (_, link) = quiz_link(PETS, &["Typing", "le chien › the dog", "the pig = le cochon"]);
    let mut pupil = pupil_at(1, &link);
    pupil.click("Start");
    let (front, back) = (answer_in(&pupil, PETS), question(&pupil));
    check(&mut pupil, &format!("{front}s"));
    assert!(pupil.shows("Almost") && !pupil.shows("I was right"));
    pupil.click_all(&["Menu", "Keep playing", "Next"]);
    finish(&mut pupil, PETS);
    pupil.reload();
    pupil.expect("3 of 4 right.");
    assert!(pupil.shows(&format!("{front} = {back}")));
    pupil.click("More");
    assert!(pupil.shows("Learn these") && !pupil.shows("Watch replay"));
}

#[test]
fn learn_first_keeps_the_pairs_and_leaves_the_first_try_unused() {
    let (_, link) = quiz_link(PETS, &[]);
    let mut pupil = pupil_at(1, &link);
    pupil.click("Learn first");
    finish(&mut pupil, PETS);
    pupil.click_all(&["Done", "Start"]);
    finish(&mut pupil, PETS);
    assert!(pupil.shows("5 of 5 right."), "it is no practice: {:?}", pupil.names());
    pupil.click("Menu");
    pupil.expect("Pets · 5 of 5 met");
}

#[test]
fn of_a_long_deck_the_maker_picks_at_most_fifty() {
    let list = Vec::from_iter((1..=60).map(|n| format!("{n} × 11 = {}", n * 11))).join("\n");
    let mut rig = with_deck("Eleven", &list);
    rig.click_all(&["More", "Make a challenge", "Next", "60 × 11"]);
    assert!(
        rig.shows("The quiz asks 50 of 60")
            && rig.shows("A quiz can have 50 pairs. Take one out first.")
    );
    rig.click_all(&["Take all out", "Make a code"]);
    rig.expect("Put some pairs in first.");
    rig.click("Put these in");
    rig.expect("The quiz asks 20 of 60");
}

#[test]
fn learn_first_begins_with_the_quizs_pairs_and_turns_no_begun_deck_round() {
    let mut rig = with_deck("Pets", PETS);
    rig.click("Learn");
    rig.wait(1000);
    rig.click_all(&[
        "Next",
        "Menu",
        "Your cards",
        "Pets",
        "More",
        "Make a challenge",
        "le chien › the dog",
    ]);
    rig.click_all(&[
        "Take all out",
        "the pig = le cochon",
        "Make a code",
        "More",
        "Play",
        "Learn first",
    ]);
    assert_eq!(question(&rig), "the pig");
}
