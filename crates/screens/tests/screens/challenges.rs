//! Codes, rankings and the daily challenge.

use crate::rig::Rig;
use afterglow_history::import;
use afterglow_page::Event;
use afterglow_rules::{Challenge, Seed};
use afterglow_screens::Start;

/// Simon on four squares.
pub const CODE: &str = "856ZQ-1T876-DBWH3";

#[test]
fn a_challenge_is_made_played_handed_in_and_ranked() {
    let mut rig = Rig::after(&["Challenges", "Make a code", "Copy challenge", "Back"]);
    let code = rig.clipboard.clone();
    rig.fill("Code or link", &code[1..]);
    rig.click("Play");
    rig.expect("A code has 15 letters and digits, and this has 14.");
    rig.fill("Code or link", &code.to_lowercase());
    rig.click("Play");
    rig.fill("Your name, to go with your result", "Zoë");
    rig.click("Options");
    assert!(!rig.shows("Fast") && !rig.shows("Reverse"));
    rig.click("Slow");
    rig.play_simon(1);
    rig.more("Save result");
    let (name, bytes) = rig.fake.world().files.pop().unwrap();
    assert_eq!(name, format!("afterglow-{code}-Zoë.jsonl"));
    assert_eq!(
        import::Reader::new(&bytes[..]).next().unwrap().unwrap().game().unwrap().player.name,
        "Zoë"
    );

    assert!(!rig.shows("Ranking"), "a lone player needs none");
    rig.click_all(&["Menu", "Challenges", &code]);
    rig.expect("1. Zoë, 2 flashes · eased: Slow");
    rig.more("Play");
    rig.play_simon(1);
    assert!(rig.names().iter().any(|name| name.ends_with("so it was practice.")));
    rig.send(Event::Back);
    assert!(!rig.shows("Semicolon"));
    rig.click_all(&["More", "Save table as CSV", "Semicolon"]);
    assert!(String::from_utf8_lossy(&rig.fake.world().files[1].1).contains("rank;player;"));
    assert_eq!(String::from_utf8_lossy(&rig.fake.world().files[0].1).lines().count(), 2);
}

#[test]
fn a_typed_time_goes_into_the_code_without_set() {
    let mut rig = Rig::after(&["Challenges", "Shapes"]);
    rig.fill("Another time, from 1 to 100 seconds", "700");
    rig.click("Make a code");
    rig.expect("Type a whole number from 1 to 100.");
    rig.fill("Another time, from 1 to 100 seconds", "7");
    assert_eq!(rig.chosen(), ["Shapes", "7 s"]);
    rig.click("Make a code");
    rig.expect("Shapes · 7 s");
}

#[test]
fn a_code_pasted_on_the_menu_opens_or_is_explained() {
    let mut rig = Rig::after(&[]);
    rig.send(Event::Paste(CODE.replace('Z', "Y")));
    rig.expect("This code is mistyped.");
    rig.click("Back");
    rig.send(Event::Paste(format!("{CODE}\n")));
    rig.expect("Ready");
}

#[test]
fn a_code_that_looks_like_the_start_of_a_result_opens_its_challenge() {
    let seed = Seed::from_bits(11_276_153_856);
    let code = Challenge { seed, ..Challenge::from_code(CODE).unwrap() }.code();
    assert!(code.contains("-AG1RX-"), "{code}");
    let mut rig = Rig::after(&[]);
    rig.send(Event::Link(code));
    rig.expect("Ready");
}

#[test]
fn a_code_that_is_made_in_another_copy_joins_the_open_list() {
    let mut first = Rig::after(&["Challenges"]);
    let mut second = Rig::on(first.fake.clone(), Start::Menu);
    second.click_all(&["Challenges", "Make a code", "Copy challenge"]);
    first.look();
    first.expect(&second.clipboard);
}

#[test]
fn the_daily_challenge_shows_the_first_try() {
    let mut rig = Rig::after(&["Daily challenge", "Play Simon"]);
    rig.play_simon(1);
    rig.click_all(&["Menu", "Daily challenge"]);
    assert!(rig.shows("2 flashes") && rig.shows("Not played yet"));

    // Someone else sees the score, but can't open the game and read its answers.
    assert!(!rig.shows("Ranking: Simon"), "a lone player needs none");
    rig.add_player("Ben");
    rig.click("Play Simon");
    rig.play_simon(0);
    rig.click_all(&["Menu", "Daily challenge"]);
    rig.add_player("Cy");
    rig.click("Ranking: Simon");
    rig.expect("1. Unnamed, 2 flashes");
    assert!(rig.controls().iter().all(|(name, _)| !name.starts_with("1. ")));
}
