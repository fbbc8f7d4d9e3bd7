//! The advice on keeping a history that the browser may delete.

use crate::decks::typing;
use crate::rig::Rig;
use afterglow_page::{Effect, Event, Means, Size};

const DAY: u64 = 24 * 3_600_000;
const BACK_UP: &str = "Save a backup";

/// On the menu, in a browser that has promised nothing.
fn with_a_deck() -> Rig {
    let line = |n| format!("a rather long card, number {n} = and its other side, number {n}\n");
    let mut rig = typing("Long", &String::from_iter((1..=12).map(line)));
    rig.fake.world().may_be_deleted = true;
    rig.look();
    assert!(!rig.shows(BACK_UP));
    rig.click_all(&["Add 12 pairs", "Pairs", "Menu"]);
    rig
}

#[test]
fn it_comes_with_the_seventh_day_of_play_unless_the_history_lasts() {
    let mut rig = Rig::after(&["Simon", "4 squares"]);
    rig.fake.world().may_be_deleted = true;
    for day in 1..=7 {
        rig.play_simon(0);
        assert!(!rig.shows(BACK_UP), "a result is not pushed aside");
        rig.click("Menu");
        assert_eq!(rig.shows(BACK_UP), day == 7);
        rig.wait(DAY);
        rig.click_all(&["Simon", "4 squares"]);
    }
    rig.fake.world().may_be_deleted = false;
    rig.click("Menu");
    assert!(!rig.shows(BACK_UP));
}

#[test]
fn it_comes_with_a_pupils_result() {
    let mut pupil = crate::decks::device(1);
    pupil.add_player("Ana");
    pupil.send(Event::Link("85772-WV7DQ-NV5JD".into()));
    pupil.play_simon(1);
    pupil.click("Copy result");
    let mut teacher = crate::decks::device(2);
    teacher.fake.world().may_be_deleted = true;
    teacher.wait(1);
    teacher.send(Event::Paste(pupil.clipboard));
    assert!(!teacher.shows(BACK_UP));
    teacher.click("Add to ranking");
    assert!(teacher.shows(BACK_UP));
    teacher.session.surroundings_mut().is_printing = true;
    teacher.look();
    assert!(!teacher.shows(BACK_UP), "it is not for paper");
}

#[test]
fn it_comes_with_a_deck_and_never_stands_over_a_board() {
    let mut rig = with_a_deck();
    assert!(rig.shows(BACK_UP));
    rig.resize(Size::new(320.0, 568.0));
    rig.click_all(&["Pairs", "Start"]);
    assert_eq!(rig.view.page.tiles().count(), 0, "the cards scroll");
    assert!(!rig.shows(BACK_UP));
}

#[test]
fn it_never_pushes_a_qr_code_out_of_view() {
    let mut rig = with_a_deck();
    rig.fake.world().site = "https://example.org/#".into();
    rig.click_all(&["Challenges", "Make a code"]);
    assert!(rig.shows("A QR code with this challenge’s link") && !rig.shows(BACK_UP));
    rig.more("Show QR code");
    assert!(!rig.shows(BACK_UP));
}

#[test]
fn it_stays_away_for_a_month_once_followed_or_put_off() {
    for (answer, files) in [(BACK_UP, 1), ("Not now", 0)] {
        let mut rig = with_a_deck();
        rig.click(answer);
        assert_eq!(rig.fake.world().files.len(), files);
        for (days, is_back) in [(29, false), (2, true)] {
            rig.fake.world().now += days * DAY;
            rig.reload();
            assert!(!rig.shows(BACK_UP), "it would move the buttons that are already in view");
            rig.click_all(&["Settings", "Back"]);
            assert_eq!(rig.shows(BACK_UP), is_back);
        }
    }
}

#[test]
fn it_offers_to_install_or_says_how_and_that_the_app_starts_empty() {
    let says_how = |rig: &Rig| rig.names().concat().contains("starts empty");
    let mut rig = with_a_deck();
    assert!(!rig.shows("Install") && !says_how(&rig));
    rig.session.surroundings_mut().can_install = true;
    rig.look();
    let (install, now) = (rig.id("Install"), rig.view.now);
    rig.session.handle(Event::Activate(install, Means::Key), now);
    assert_eq!(rig.session.take_effects(), [Effect::Install]);

    rig.fake.world().installs_apart = true;
    rig.look();
    assert!(says_how(&rig));
    rig.click_all(&[BACK_UP, "Progress", "Files"]);
    assert!(says_how(&rig), "the steps can be looked up after the backup");
}
