//! Players, Progress, challenges and settings.

use super::*;
use afterglow_app::Change;
use afterglow_history::{Cause, import, sample};

pub fn with_games(count: u64) -> Fake {
    let fake = Fake::default();
    sample::games(1, count)
        .for_each(|game| fake.world().store(Change::Game(Box::new(game.entry()))));
    fake
}

/// From Ready: passes the first round and misses the second.
fn score_two(rig: &mut Rig) {
    rig.activate("Start");
    rig.wait_for("Your turn");
    let keys = simon::right_keys(rig);
    rig.keys(&keys);
    rig.wait_for("Your turn");
    rig.send([Pos2::new(5.0, 400.0); 3].into_iter().flat_map(click));
    rig.wait(1000);
}

#[test]
fn a_game_reaches_progress_and_can_be_replayed() {
    let mut rig = Rig::new(Start::Menu);
    rig.click("Progress");
    rig.expect("No games yet");
    ["Choose a game", "Simon", "4 squares"].into_iter().for_each(|name| rig.click(name));
    score_two(&mut rig);
    ["Menu", "Progress"].into_iter().for_each(|name| rig.click(name));
    for line in [
        "1 game · Best 2",
        "Latest results, oldest first: 2",
        "Length 2: 1 of 1",
        "Length 3: 0 of 1",
        "Miss: 1",
    ] {
        rig.expect(line);
    }
    ["Games", "Simon · 4 squares", "Watch replay"].into_iter().for_each(|name| rig.click(name));
    ["Watch", "Correct", "Press 1 missed the squares.", "Watch replay"]
        .into_iter()
        .for_each(|name| rig.wait_for(name));
    rig.click("Back");
    rig.expect("Progress");
    assert_eq!(rig.fake.world().games.len(), 1);
}

#[test]
fn a_challenge_is_made_played_handed_in_and_ranked() {
    let mut rig = Rig::new(Start::Menu);
    ["Challenges", "Make a code"].into_iter().for_each(|name| rig.activate(name));
    let code = rig.names().into_iter().find(|name| name.matches('-').count() == 2).unwrap();
    rig.click("Back");
    rig.fill("Code or link", &code[1..]);
    rig.click("Play");
    rig.expect("A code has 15 letters and digits, and this has 14.");
    rig.fill("Code or link", &code.to_lowercase());
    rig.click("Play");
    rig.fill("Your name, to go with your result", "Zoë");
    assert!(!rig.shows("Fast") && !rig.shows("Reverse"));
    rig.activate("Slow");
    score_two(&mut rig);
    rig.activate("Save result");
    let (name, bytes) = rig.fake.world().files.pop().unwrap();
    assert_eq!(name, format!("afterglow-{code}-Zoë.jsonl"));
    assert_eq!(import::Reader::new(&bytes[..]).next().unwrap().unwrap().player.name, "Zoë");

    rig.activate("Ranking");
    rig.expect("1. Zoë, Score 2 · eased: Slow");
    rig.click("Play");
    score_two(&mut rig);
    rig.expect("You repeated 2 flashes. You had seen this deal, so it was practice.");
    ["Ranking", "Save table as CSV"].into_iter().for_each(|name| rig.activate(name));
    assert_eq!(String::from_utf8_lossy(&rig.fake.world().files[0].1).lines().count(), 2);
}

#[test]
fn the_daily_challenge_shows_the_first_try() {
    let mut rig = Rig::new(Start::Daily);
    rig.click("Play Simon");
    score_two(&mut rig);
    ["Menu", "Daily challenge"].into_iter().for_each(|name| rig.click(name));
    assert!(rig.shows("Score 2") && rig.shows("Not played yet"));

    // Someone else sees the score, but can't open the game and read its answers.
    rig.harness.state_mut().app().add_player("Ben".to_owned());
    rig.click("Ranking: Simon");
    assert!(rig.harness.query_by_role_and_label(Role::Label, "1. Unnamed, Score 2").is_some());
    ["Back", "Back", "Progress", "Play as Unnamed"].into_iter().for_each(|name| rig.click(name));
    rig.expect("1 game · Best 2");
}

#[test]
fn players_are_added_renamed_switched_and_deleted() {
    let mut rig = Rig::on(with_games(12), Start::Menu, WINDOW_SIZE);
    rig.click("Player");
    for (name, then) in
        [("x".repeat(65), "A name has 1 to 64 characters."), ("Ана".to_owned(), "Playing as Ана")]
    {
        rig.fill("New player’s name", &name);
        rig.activate("Add");
        rig.expect(then);
    }
    rig.activate("Zoë");
    rig.fill("New name", "Zoe");
    ["Rename", "Delete player", "Keep"].into_iter().for_each(|name| rig.activate(name));
    rig.expect("Playing as Zoe");
    assert_eq!(rig.fake.world().games.len(), 12);
    ["Delete player", "Delete"].into_iter().for_each(|name| rig.activate(name));
    let others = sample::games(1, 12).filter(|game| game.player.name != "Zoë").count();
    assert!(others < 12 && rig.fake.world().games.len() == others);
}

#[test]
fn settings_take_effect_and_last() {
    let mut rig = Rig::new(Start::Menu);
    rig.keys(&[Key::M]);
    rig.click("Settings");
    rig.expect("No sound device was found");
    ["150%", "Reduced", "Deutsch"].into_iter().for_each(|name| rig.activate(name));
    let mut next = Rig::on(rig.fake, Start::Menu, WINDOW_SIZE);
    next.expect("Einstellungen");
    let settings = next.harness.state_mut().app().settings();
    assert_eq!(
        (settings.muted, settings.text_size, settings.reduced_motion),
        (true, 150, Some(true))
    );
}

#[test]
fn a_store_that_fails_is_named_on_the_result() {
    let mut rig = Rig::new(Start::Daily);
    rig.fake.world().store_fails = Some(Cause::DiskFull);
    rig.click("Play Simon");
    score_two(&mut rig);
    rig.expect("The history is not being kept, but you can play on. history: The disk is full.");
    rig.expect("You repeated 2 flashes.");
}
