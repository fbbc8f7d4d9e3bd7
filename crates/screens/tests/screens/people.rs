//! One person has one history, however they come to a device. The simulated clock begins on Friday
//! 15 January 2027, at 08:00.

use crate::lesson::{NAME, actions, copied, pupil, ranking, set_code, take_turn};
use crate::rig::Rig;
use afterglow_app::fake::Fake;
use afterglow_history::hand_in;
use afterglow_page::Event;
use afterglow_screens::Start;

const DAY: u64 = 24 * 3_600_000;
const EARLIER: &str = "Are the earlier games yours?";

fn device(number: u128) -> Rig {
    let fake = Fake::default();
    fake.world().become_another_device(number);
    Rig::on(fake, Start::Menu)
}

fn play_simon(rig: &mut Rig, right_rounds: usize) {
    rig.click_all(&["Simon", "4 squares"]);
    rig.play_simon(right_rounds);
    rig.click("Menu");
}

fn play_daily(rig: &mut Rig, right_rounds: usize) {
    rig.click_all(&["Daily challenge", "Play Simon"]);
    rig.play_simon(right_rounds);
}

/// From the menu and back to it.
fn exported(rig: &mut Rig, button: &str) -> (String, Vec<u8>) {
    rig.click_all(&["Progress", "Files", button, "Back"]);
    rig.fake.world().files.pop().unwrap()
}

/// From the menu and back to it.
fn import(rig: &mut Rig, file: &(String, Vec<u8>)) {
    rig.fake.world().files_to_import.push(file.clone());
    rig.click_all(&["Progress", "Files", "Import", "Back"]);
}

/// Each person's name and number of games.
fn people(rig: &mut Rig) -> Vec<String> {
    rig.look();
    let mut later = rig.reloaded();
    later.click("Player");
    let names = later.controls().into_iter().map(|(name, _)| name);
    names.filter(|name| name.ends_with("game") || name.ends_with("games")).collect()
}

#[test]
fn daily_games_alone_are_a_history_and_its_question_waits_for_an_answer() {
    let mut old = device(1);
    for _ in 0..2 {
        play_daily(&mut old, 1);
        old.click("Menu");
        old.wait(DAY);
    }
    let (file, mut new) = (exported(&mut old, "Export a backup"), device(2));
    new.wait(2 * DAY);
    import(&mut new, &file);
    import(&mut new, &file);
    let mut new = new.reloaded();
    new.expect(EARLIER);
    new.click("Yes");
    assert!(new.reloaded().shows("2-day streak") && !new.reloaded().shows(EARLIER));
    assert_eq!(people(&mut new), ["Unnamed, 2 games"]);
}

#[test]
fn an_old_phones_games_join_those_of_the_new_one() {
    let (mut old, mut new) = (device(1), device(2));
    old.add_player("Ann");
    play_simon(&mut old, 3);
    new.wait(DAY);
    play_daily(&mut new, 1);
    new.click("Menu");
    import(&mut new, &exported(&mut old, "Export a backup"));
    new.click("Yes");
    new.expect("2-day streak");
    assert_eq!(people(&mut new), ["Ann, 2 games"]);

    // The old phone learns of the join, so it has nothing to ask.
    import(&mut old, &exported(&mut new, "Export a backup"));
    assert!(!old.shows(EARLIER));
    assert_eq!(people(&mut old), ["Ann, 2 games"]);
}

#[test]
fn of_several_imported_players_one_is_you_or_none_and_all_are_the_devices_own() {
    let mut family = device(1);
    for name in ["Ann", "Ben"] {
        family.add_player(name);
        play_simon(&mut family, 0);
    }
    let file = exported(&mut family, "Export a backup");
    for (answer, playing) in [("Ben, 1 game", "Ben"), ("None of them", "")] {
        let mut rig = device(2);
        import(&mut rig, &file);
        rig.expect("Which of these is you?");
        rig.click_all(&[answer, "Player"]);
        assert!(!rig.shows("From rankings and turns") && !rig.reloaded().shows("None of them"));
        assert_eq!(rig.session.app().player().name, playing);
    }
}

#[test]
fn adding_a_name_on_players_asks_before_it_parts_anyone_from_their_games() {
    for (answer, expected) in
        [("Yes", &["Ann, 1 game"][..]), ("No", &["Unnamed, 1 game", "Ann, 0 games"])]
    {
        let mut rig = device(1);
        play_simon(&mut rig, 2);
        rig.click("Player");
        rig.fill("New player’s name", "Ann");
        rig.click("Add");
        rig.expect(EARLIER);
        rig.click(answer);
        rig.expect("Playing as Ann");
        assert_eq!(people(&mut rig), expected);
    }
}

#[test]
fn a_pupils_name_takes_neither_the_teachers_games_nor_their_code() {
    let mut rig = device(1);
    play_simon(&mut rig, 2);
    rig.click_all(&["Challenges", "Make a code", "Copy challenge", "More", "Play"]);
    rig.fill(NAME, "Pia");
    rig.click_all(&["Start", "Back"]);
    assert_eq!(people(&mut rig), ["Unnamed, 1 game"], "leaving the question changes nothing");
    rig.click_all(&["Start", "No"]);
    let challenge = afterglow_rules::Challenge::from_code(&rig.clipboard).unwrap();
    assert!(!rig.session.app().challenges().may_open(challenge));
    rig.play_simon(0);
    assert_eq!(people(&mut rig), ["Unnamed, 1 game", "Pia, 1 game"]);
}

#[test]
fn every_turn_has_a_name_and_a_reload_gives_nobody_an_earlier_score() {
    let mut rig = ranking();
    rig.click_all(&["More", "Take turns here", "Add"]);
    rig.expect("A name has 1 to 64 characters.");
    take_turn(&mut rig, "Ann", 2);
    rig.click("Next player");
    let mut rig = Rig::on(rig.fake, Start::Code(set_code()));
    rig.fill(NAME, "Ben");
    rig.play_simon(0);
    rig.more("Ranking");
    assert!(rig.shows("1. Ann, 3 flashes") && rig.shows("2. Ben, 0 flashes"));
}

#[test]
fn a_name_typed_for_a_result_is_kept_and_takes_only_that_game() {
    for (has_played_before, expected) in
        [(false, &["Ann, 1 game"][..]), (true, &["Unnamed, 1 game", "Ann, 1 game"])]
    {
        let mut rig = device(1);
        if has_played_before {
            play_simon(&mut rig, 0);
        }
        rig.send(Event::Link(set_code()));
        rig.play_simon(1);
        rig.click_all(&["Copy result", "Back", "Copy result"]);
        rig.fill(NAME, "Ann");
        assert_eq!(rig.controls().len(), 2, "no other way on could lose the name");
        rig.click("Save name");
        if has_played_before {
            rig.click("No");
        }
        assert_eq!(hand_in::find(&rig.clipboard).unwrap().results[0].1.player.name, "Ann");
        assert_eq!(people(&mut rig), expected);
    }
}

#[test]
fn after_a_class_the_devices_own_player_is_back() {
    let mut rig = Rig::after(&["Challenges", "Make a code", "More", "Take turns here"]);
    take_turn(&mut rig, "Ann", 1);
    assert_eq!(rig.reloaded().session.app().player().name, "");
    rig.click_all(&["Back", "Back", "Back", "Make a code", "More", "Play"]);
    assert!(rig.shows(NAME) && rig.session.app().player().name.is_empty());
    let app = rig.session.app();
    assert!(app.challenges().known().iter().all(|code| app.challenges().may_open(code.challenge)));
}

#[test]
fn looking_at_a_pupils_games_does_not_make_you_them() {
    let mut teacher = Rig::after(&["Challenges", "Make a code", "Copy challenge"]);
    let mut ann = pupil(&teacher.clipboard, "Ann", 1);
    ann.click("Copy result");
    teacher.send(Event::Paste(ann.clipboard.clone()));
    teacher.click_all(&["Back", "Back", "Back", "Player", "Ann, 1 game", "Simon · 4 squares"]);
    assert_eq!(actions(&teacher), ["Watch replay", "Play again", "More"]);
    assert_eq!(teacher.session.app().player().name, "");

    ann.send(Event::Link(set_code()));
    ann.play_simon(0);
    teacher.send(Event::Link(copied(ann)));
    teacher.click("Add to ranking");
    assert_eq!(people(&mut teacher), ["Unnamed, 0 games", "Ann, 2 games"]);

    let mut later = teacher.reloaded();
    later.click_all(&["Player", "Ann, 2 games", "Plays on this device", "Ann, 2 games"]);
    assert!(later.shows("Playing as Ann") && !later.shows("From rankings and turns"));
}

#[test]
fn a_pupil_with_two_browsers_becomes_one_row_and_that_can_be_undone() {
    let (mut phone, mut teacher) = (pupil(&set_code(), "Ann", 1), ranking());
    let mut laptop = device(7);
    laptop.wait(60_000);
    laptop.send(Event::Link(set_code()));
    laptop.fill(NAME, "Ann");
    laptop.play_simon(3);
    phone.click("Copy result");
    teacher.send(Event::Paste(format!("{} {}", copied(laptop), phone.clipboard)));
    teacher.click_all(&["More", "Save table as CSV", "Same person"]);
    assert!(String::from_utf8_lossy(&teacher.fake.world().files[0].1).contains(",Ann (2)\r\n"));
    teacher.expect("Are Ann and Ann (2) one person?");
    teacher.click_all(&["Join them", "Back"]);
    assert!(teacher.shows("1. Ann, 2 flashes"), "the earlier try counts: {:?}", teacher.names());

    phone.click("Menu");
    play_daily(&mut phone, 0);
    phone.more("Copy result");
    teacher.send(Event::Paste(phone.clipboard));
    assert_eq!(people(&mut teacher), ["Unnamed, 0 games", "Ann, 3 games"]);
    let mut later = teacher.reloaded();
    later.click_all(&["Player", "Ann, 3 games", "Same person", "Undo"]);
    assert_eq!(people(&mut later), ["Unnamed, 0 games", "Ann, 2 games", "Ann (2), 1 game"]);
}

#[test]
fn same_person_asks_which_name_stays() {
    let mut rig = device(1);
    for name in ["Ann", "Annie"] {
        rig.add_player(name);
        play_simon(&mut rig, 0);
    }
    rig.click_all(&["Player", "Same person", "Ann, 1 game"]);
    assert_eq!(rig.chosen(), ["Annie"]);
    rig.click_all(&["Cancel", "Ann, 1 game", "Ann", "Join them", "Back"]);
    assert!(rig.shows("Playing as Ann") && rig.shows("Ann, 2 games"));
    rig.click_all(&["Delete player", "Delete"]);
    assert!(rig.fake.world().games.is_empty() && rig.fake.world().players.is_empty());
}

#[test]
fn a_daily_game_given_away_and_back_leaves_the_other_players_first_try_alone() {
    let mut rig = device(1);
    for name in ["Ben", "Ann"] {
        rig.add_player(name);
        play_daily(&mut rig, 1);
        rig.click("Menu");
    }
    rig.click_all(&["Player", "Ben", "Back", "Progress", "Games", "Simon"]);
    for (name, are_practice) in [("Ann", [false, true]), ("Ben", [false, false])] {
        rig.more("Someone else");
        rig.click_all(&[name, &format!("Give it to {name}")]);
        let games = rig.session.app().history.games().iter();
        assert_eq!(Vec::from_iter(games.map(|game| game.practice)), are_practice);
    }
}

#[test]
fn the_way_on_from_yesterdays_daily_game_leads_to_todays() {
    let yesterdays = "Daily challenge for Friday 15 January. The first try counts.";
    let mut rig = Rig::after(&["Daily challenge", "Play Simon"]);
    rig.expect(yesterdays);
    rig.play_simon(1);
    assert_eq!(actions(&rig), ["Next: Shapes", "Play again", "More"]);
    rig.wait(DAY);
    rig.expect(yesterdays);
    rig.click("Next: Simon");
    rig.expect("Daily challenge for Saturday 16 January. The first try counts.");
    rig.play_simon(0);
    rig.click("Play again");
    rig.expect("Daily challenge for Saturday 16 January. This try is practice.");
    rig.click("Menu");
    rig.expect("2-day streak");
}

#[test]
fn choosing_an_imported_player_answers_the_question_and_a_later_import_asks_anew() {
    let [first, second] = [1, 2].map(|number| {
        let mut old = device(number);
        play_simon(&mut old, 1);
        old.add_player(&format!("Player {number}"));
        play_simon(&mut old, 1);
        exported(&mut old, "Export a backup")
    });
    let mut new = device(3);
    import(&mut new, &first);
    new.click_all(&["Player", "Player 1, 1 game"]);
    let mut new = new.reloaded();
    assert!(!new.shows("Which of these is you?"));
    import(&mut new, &second);
    new.expect("Which of these is you?");
}

#[test]
fn a_deleted_players_id_is_never_used_again() {
    for first_names in [&["Ann", "Ben"][..], &["Ann"]] {
        let mut rig = device(1);
        for name in first_names {
            rig.add_player(name);
            play_simon(&mut rig, 0);
        }
        let backup = exported(&mut rig, "Export a backup");
        rig.click_all(&["Player", "Ann", "Delete player", "Delete", "Back"]);
        let mut rig = rig.reloaded();
        let remaining = first_names.get(1).unwrap_or(&"");
        assert_eq!(rig.session.app().player().name, *remaining);
        rig.add_player("Cy");
        play_simon(&mut rig, 0);
        import(&mut rig, &backup);
        let expected =
            Vec::from_iter(first_names.iter().chain(&["Cy"]).map(|it| format!("{it}, 1 game")));
        assert_eq!(people(&mut rig), expected);
    }
}

#[test]
fn a_game_played_during_a_mistaken_join_goes_back_with_its_player() {
    for stays in ["Ann", "Ben"] {
        let mut rig = device(1);
        for name in ["Ann", "Ben"] {
            rig.add_player(name);
            play_simon(&mut rig, 0);
        }
        rig.click_all(&[
            "Player",
            "Same person",
            "Ann, 1 game",
            stays,
            "Join them",
            "Back",
            "Back",
        ]);
        let mut rig = rig.reloaded();
        play_simon(&mut rig, 1);
        rig.click_all(&["Player", "Same person", "Undo", "Back"]);
        rig.expect("Playing as Ben");
        assert_eq!(people(&mut rig), ["Ann, 1 game", "Ben, 2 games"]);
    }
}

#[test]
fn a_pupil_keeps_their_row_after_moving_to_a_new_phone() {
    let (mut old, mut new, mut teacher) = (pupil(&set_code(), "Ann", 1), device(2), ranking());
    old.click_all(&["Copy result", "Menu"]);
    import(&mut new, &exported(&mut old, "Export a backup"));
    new.click("Yes");
    play_daily(&mut new, 1);
    new.more("Copy result");
    teacher.send(Event::Paste(format!("{} {}", old.clipboard, new.clipboard)));
    assert_eq!(people(&mut teacher), ["Unnamed, 0 games", "Ann, 2 games"]);
}

#[test]
fn giving_a_daily_game_away_costs_no_first_try() {
    let mut rig = device(1);
    rig.add_player("Ann");
    play_daily(&mut rig, 1);
    rig.more("Someone else");
    rig.fill("New player’s name", "Ben");
    rig.click_all(&["Add", "Give it to Ben", "Menu", "Player", "Ann", "Back"]);
    play_daily(&mut rig, 2);
    rig.more("Ranking");
    assert!(rig.shows("1. Ann, 3 flashes") && rig.shows("2. Ben, 2 flashes"));
}
