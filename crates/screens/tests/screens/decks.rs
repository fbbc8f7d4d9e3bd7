//! Pairs with pictures and with own cards.

use crate::rig::Rig;
use afterglow_app::fake::Fake;
use afterglow_page::{Body, Event, Mark, Size};
use afterglow_screens::Start;
use std::collections::HashSet;

pub const LIST: &str = "One pair to a line, as in: dog = chien. You can paste from a spreadsheet.";
pub const PETS: &str = "the dog = le chien\nthe cat = le chat\nthe cow = la vache\nthe hen = la poule\nthe pig = le cochon";

pub fn device(number: u128) -> Rig {
    let fake = Fake::default();
    fake.world().become_another_device(number);
    Rig::on(fake, Start::Menu)
}

/// On Add words, with this list typed.
pub fn typing(title: &str, list: &str) -> Rig {
    let mut rig = Rig::after(&["Your cards", "Add words"]);
    rig.fill("Title", title);
    rig.fill(LIST, list);
    rig
}

/// On the page of a new deck with this list.
pub fn with_deck(title: &str, list: &str) -> Rig {
    let mut rig = typing(title, list);
    rig.click("Add ");
    rig
}

fn cards(rig: &Rig) -> Vec<String> {
    rig.controls()
        .into_iter()
        .map(|(name, _)| name)
        .filter(|name| name.starts_with("Row "))
        .collect()
}

/// On a board that lies face up, presses the cards with these texts.
fn turn(rig: &mut Rig, texts: &[&str]) {
    for text in texts {
        let card = cards(rig).into_iter().find(|name| name.ends_with(&format!(": {text}")));
        rig.wait(500);
        rig.click(&card.unwrap_or_else(|| panic!("no {text} among {:?}", rig.names())));
    }
}

/// From Ready to the result, face up, with these cards pressed first.
pub fn play_pets(rig: &mut Rig, slips: &[&str]) {
    rig.click("Start");
    turn(rig, slips);
    turn(rig, &Vec::from_iter(PETS.split('\n').flat_map(|line| line.split(" = "))));
    rig.wait_for("More");
}

#[test]
fn ready_shows_the_decks_and_a_choice_is_remembered() {
    let mut rig = Rig::after(&["Pairs", "Animals"]);
    rig.choose(&["18 pairs", "Face up"]);
    let mut rig = rig.reloaded();
    rig.click("Pairs");
    rig.expect("Pairs · 18 pairs · Animals · Face up");
    rig.click("Shapes");
    rig.expect("Pairs · 10 pairs · Face up");
    rig.click_all(&["Animals", "Start"]);
    turn(&mut rig, &["fox"]);
    assert_eq!(cards(&rig).len(), 36);
    assert!(rig.heard.contains(&"First card: fox.".to_owned()));
}

#[test]
fn every_board_lies_within_every_room_and_no_two_cards_touch() {
    for room in [
        Size::new(320.0, 480.0),
        Size::new(390.0, 844.0),
        Size::new(568.0, 260.0),
        Size::new(880.0, 600.0),
    ] {
        for pairs in [2, 3, 4, 5, 6, 8, 10, 12, 15, 18] {
            let mut rig = Rig::after(&["Pairs", "Food", "Options", &format!("{pairs} pairs")]);
            rig.resize(room);
            rig.click("Start");
            let areas = Vec::from_iter(rig.view.page.tiles().map(|tile| tile.area));
            assert_eq!(areas.len(), 2 * pairs);
            for (place, area) in areas.iter().enumerate() {
                assert!(
                    area.left >= 0.0 && area.right() <= room.width && area.bottom() <= room.height
                );
                assert!(
                    area.width.min(area.height) >= if room.height > 480.0 { 44.0 } else { 30.0 },
                    "{room:?} {pairs}: {area:?}"
                );
                assert!(
                    areas[..place]
                        .iter()
                        .all(|other| other.distance(area.centre())
                            > area.width.min(area.height) / 2.0)
                );
            }
        }
    }
}

#[test]
fn long_words_get_fewer_columns_and_then_a_page_that_scrolls() {
    let list = |count| {
        String::from_iter(
            (0..count).map(|n| format!("Geschwindigkeit{n} = a very long answer {n}\n")),
        )
    };
    for (count, scrolls) in [(4, false), (18, true)] {
        let mut rig = with_deck("Long", &list(count));
        rig.click_all(&["Pairs", "Options", "Face up"]);
        rig.resize(Size::new(360.0, 640.0));
        rig.click("Start");
        assert_eq!(!matches!(rig.view.page.body, Body::Board(_)), scrolls);
        assert!(!cards(&rig).iter().any(|name| name.contains("column 3")));
        for mark in rig.view.page.tiles().flat_map(|tile| &tile.picture.marks) {
            if let Mark::Lettering(it) = mark {
                let is_whole = !it.words.starts_with('G') || 16.0 * 0.56 * it.size <= it.area.width;
                assert!(it.size >= 14.0 && is_whole, "{it:?}");
            }
        }
        turn(&mut rig, &["Geschwindigkeit1", "a very long answer 1"]);
        rig.expect(&format!("Long · 1 of {count}"));
    }
}

#[test]
fn slips_are_listed_and_practised_without_setting_a_best() {
    let mut rig = with_deck("French pets", PETS);
    rig.click_all(&["Pairs", "Options", "Face up", "Back"]);
    rig.expect("French pets · Pairs · 5 pairs · Face up");
    play_pets(&mut rig, &["the cat", "la poule"]);
    rig.expect("the cat = le chat\nthe hen = la poule");
    assert_eq!(rig.bright(), ["Practise these"]);
    rig.click("Practise these");
    assert_eq!(cards(&rig).len(), 4);
    turn(&mut rig, &["the cat", "le chat", "la poule", "the hen"]);
    rig.wait_for("More");
    assert!(rig.session.app().history.games()[1].practice);
    rig.click("More");
    assert!(rig.shows("Watch replay") && !rig.shows("Copy result"), "it is no try at a challenge");
    rig.click_all(&["Menu", "Pairs"]);
    rig.expect("French pets · Pairs · 5 pairs · Face up · Best 6 turns");
}

#[test]
fn a_class_plays_a_link_and_the_ranking_shows_its_hardest_pairs() {
    let mut teacher = with_deck("French pets", PETS);
    teacher.click_all(&[
        "Pairs",
        "Menu",
        "Challenges",
        "Pairs",
        "French pets",
        "Face up",
        "Make a code",
        "Copy challenge",
    ]);
    let (link, mut results) = (teacher.clipboard.clone(), String::new());
    for (number, slips) in [(1, ["the cat", "la poule"]), (2, ["the hen", "le chien"])] {
        let mut pupil = device(number);
        pupil.send(Event::Link(link[..29].to_owned()));
        pupil.wait(1);
        pupil.expect("This challenge has its own cards, so the code alone is not enough.");
        pupil.send(Event::Link(link.clone()));
        pupil.reload();
        pupil.add_player(&format!("Player {number}"));
        play_pets(&mut pupil, &slips);
        pupil.click("Copy result");
        results += &pupil.clipboard;
        pupil.more("Watch replay");
        pupil.expect("French pets · 0 of 5");
    }
    // A second device of the teacher's learns the cards from the results.
    let mut laptop = device(9);
    laptop.click("Challenges");
    laptop.fill("Code or link", &link[..29]);
    laptop.click("Ranking");
    for mut rig in [teacher, laptop] {
        rig.send(Event::Paste(results.clone()));
        let hardest =
            Vec::from_iter(rig.names().into_iter().filter(|name| name.ends_with(" of 2")));
        assert_eq!(
            hardest,
            [
                "the hen = la poule: 2 of 2",
                "the dog = le chien: 1 of 2",
                "the cat = le chat: 1 of 2"
            ]
        );
    }
}

#[test]
fn each_game_deals_the_pairs_that_were_dealt_least_lately() {
    let mut rig =
        with_deck("Twice", &String::from_iter((10..35).map(|n| format!("{n} × 2 = {}\n", 2 * n))));
    rig.click_all(&["Pairs", "Options", "5 pairs", "Face up", "Back"]);
    let mut seen = HashSet::new();
    for _ in 0..5 {
        rig.click("Start");
        seen.extend(cards(&rig).iter().map(|name| name.split_once(": ").unwrap().1.to_owned()));
        rig.click_all(&["Menu", "Leave", "Pairs"]);
    }
    assert_eq!(seen.len(), 50);
}

#[test]
fn a_match_is_played_with_own_cards() {
    let mut rig = with_deck("French pets", PETS);
    rig.click_all(&[
        "Pairs",
        "Menu",
        "Play together",
        "Change the settings of Pairs",
        "Face up",
        "Pairs",
        "Start",
    ]);
    turn(&mut rig, &["the dog", "le chien", "the cat", "la poule"]);
    rig.expect("Player 1: 1");
    rig.expect("Player 2: 0, playing now");
}

#[test]
fn a_press_on_pairs_before_the_history_is_read_opens_the_own_deck() {
    let mut rig = with_deck("Pets", PETS);
    rig.click("Pairs");
    rig.fake.world().store_is_slow = true;
    let mut rig = rig.reloaded();
    rig.click("Pairs");
    assert!(!rig.shows("Start"));
    rig.fake.world().store_is_slow = false;
    rig.wait(100);
    rig.expect("Pets · Pairs · 5 pairs");
}

#[test]
fn a_challenge_keeps_its_title_when_its_deck_gets_another() {
    let mut rig = with_deck("5a Pets", PETS);
    rig.click_all(&[
        "More",
        "Make a challenge",
        "Make a code",
        "Back",
        "More",
        "Title and languages",
    ]);
    rig.fill("Title", "5b Pets");
    rig.click_all(&["Done", "More", "Make a challenge", "Make a code"]);
    let mut rig = rig.reloaded();
    rig.click("Challenges");
    let mut rows = rig.names();
    rows.retain(|name| name.contains("Pets"));
    assert!(rows.iter().any(|row| row.starts_with("5a Pets")), "{rows:?}");
    assert!(rows.iter().all(|row| row.matches("Pets").count() == 1), "{rows:?}");
}

#[test]
fn a_challenge_shows_its_settings_and_takes_none_from_the_last_game() {
    let mut rig =
        with_deck("Twice", &String::from_iter((10..30).map(|n| format!("{n} × 2 = {}\n", 2 * n))));
    rig.click_all(&[
        "Pairs",
        "Options",
        "4 pairs",
        "Face up",
        "Back",
        "Menu",
        "Your cards",
        "Twice",
    ]);
    rig.click_all(&["More", "Make a challenge", "Pairs"]);
    assert_eq!(rig.chosen(), ["Pairs", "18 pairs", "Face down"]);
    rig.click("12 pairs");
    rig.reload();
    rig.expect("The challenge takes 12 of the deck’s 20 pairs.");
    rig.click("Make a code");
    rig.expect("Pairs · 12 pairs");
}

#[test]
fn a_title_in_hebrew_is_set_apart_from_the_words_around_it() {
    let ways =
        [&["Pairs", "Start"][..], &["More", "Make a challenge", "Make a code", "More", "Play"]];
    for way in ways {
        let mut rig = with_deck("חיות", PETS);
        for button in way {
            rig.click(button);
            for text in rig.view.page.texts() {
                let mut stretches = afterglow_page::isolation::stretches(&text.words);
                assert!(
                    stretches.all(|(it, is_apart)| is_apart || !it.contains("חיות")),
                    "{text:?}"
                );
            }
        }
        assert!(rig.names().iter().any(|name| name.contains("חיות")), "{:?}", rig.names());
    }
}
