//! A class: who is playing, and handing in.

use crate::rig::{Rig, with_games};
use afterglow_app::fake::Fake;
use afterglow_history::{hand_in, import, sample};
use afterglow_page::{Event, Key};
use afterglow_rules::games::simon::SIMON;
use afterglow_rules::{Challenge, Seed, Setup};
use afterglow_screens::Start;

pub const NAME: &str = "Your name, to go with your result";

/// Simon on four squares, and no day's challenge.
pub fn set_code() -> String {
    Challenge { setup: Setup::new(&SIMON), seed: Seed::from_bits(7) }.code()
}

/// A pupil at the result of a challenge, on a device of their own.
pub fn pupil(code: &str, name: &str, right_rounds: usize) -> Rig {
    let fake = Fake::default();
    fake.world()
        .become_another_device(name.bytes().fold(1, |sum, byte| sum * 31 + u128::from(byte)));
    let mut rig = Rig::on(fake, Start::Code(code.to_owned()));
    rig.fill(NAME, name);
    rig.play_simon(right_rounds);
    rig
}

/// What Copy result gives, without the line for people above it.
pub fn copied(mut rig: Rig) -> String {
    rig.click("Copy result");
    rig.clipboard.lines().last().unwrap().to_owned()
}

pub fn ranking() -> Rig {
    let mut rig = Rig::after(&["Challenges"]);
    rig.fill("Code or link", &set_code());
    rig.click("Ranking");
    rig
}

/// At the question who is playing, someone new takes their turn.
pub fn take_turn(rig: &mut Rig, name: &str, right_rounds: usize) {
    rig.fill("Someone new", name);
    rig.click("Add");
    if rig.shows("Is this you?") {
        rig.click("No, I am new here");
    }
    rig.play_simon(right_rounds);
}

#[test]
fn pupils_take_turns_at_one_computer() {
    let mut rig = ranking();
    rig.more("Take turns here");
    for (name, right_rounds) in [("Ann", 1), ("Ben", 3), ("Ann", 2)] {
        take_turn(&mut rig, name, right_rounds);
        assert_eq!(actions(&rig), ["Next player", "Play again", "More"]);
        rig.click("Next player");
    }
    rig.click("Ben");
    assert!(
        rig.shows("Playing as Ben") && rig.shows("This try is practice. The first one counts.")
    );
    rig.play_simon(4);
    rig.click_all(&["Next player", "Ranking"]);
    for line in ["1. Ben, 4 flashes", "2. Ann (2), 3 flashes", "3. Ann, 2 flashes"] {
        assert!(rig.shows(line), "{line} among {:?}", rig.names());
    }
    let can_open = rig.controls().iter().any(|(name, _)| name.starts_with("1. "));
    assert!(!can_open && !rig.shows("Play"), "anyone may be at the computer");
}

#[test]
fn no_way_out_of_a_turn_skips_the_question() {
    let mut rig = ranking();
    rig.more("Take turns here");
    take_turn(&mut rig, "Ann", 0);
    rig.keys(&[Key::Escape]);
    rig.expect("Who is playing?");
    rig.click("Ann");
    rig.play_simon(0);
    rig.reload();
    rig.click("Play again");
    rig.expect("Who is playing?");
    rig.click_all(&["Ann", "Start", "Back", "Leave"]);
    rig.expect("Who is playing?");
}

#[test]
fn a_typed_name_first_offers_whoever_has_it_apart_from_capitals_and_accents() {
    let mut rig = ranking();
    rig.more("Take turns here");
    take_turn(&mut rig, "Émile", 0);
    rig.click("Next player");
    rig.fill("Someone new", " emile");
    rig.click("Add");
    rig.expect("Is this you?");
    rig.click("Back");
    rig.click_all(&["Add", "Émile, 1 game"]);
    rig.expect("Playing as Émile");
}

#[test]
fn every_list_has_namesakes_in_the_order_of_their_numbers() {
    let mut rig = ranking();
    rig.more("Take turns here");
    for _ in 0..4 {
        take_turn(&mut rig, "Ann", 1);
        rig.click("Next player");
    }
    assert_eq!(anns(&rig), ["Ann", "Ann (2)", "Ann (3)", "Ann (4)"]);
    rig.click("Ranking");
    assert_eq!(anns(&rig), ["Ann", "Ann (2)", "Ann (3)", "Ann (4)"]);
    let mut later = rig.reloaded();
    later.click("Player");
    assert_eq!(anns(&later), ["Ann", "Ann (2)", "Ann (3)", "Ann (4)"]);
}

/// The buttons at the bottom, of which the first is the bright one.
pub fn actions(rig: &Rig) -> Vec<String> {
    assert_eq!(rig.bright(), [rig.view.page.actions[0].name.clone()]);
    rig.view.page.actions.iter().map(|button| button.name.clone()).collect()
}

/// The names that stand for a player called Ann, without their rank or details.
fn anns(rig: &Rig) -> Vec<String> {
    let mut anns = Vec::new();
    for name in rig.names() {
        let player = name.trim_start_matches("1. ").split(',').next().unwrap();
        if player.starts_with("Ann") && !anns.iter().any(|ann| ann == player) {
            anns.push(player.to_owned());
        }
    }
    anns
}

#[test]
fn a_game_under_the_wrong_name_goes_to_the_right_player() {
    let mut rig = pupil(&set_code(), "Ann", 1);
    rig.click("Play again");
    rig.play_simon(2);
    rig.more("Someone else");
    rig.fill("New player’s name", "Ben");
    rig.click_all(&["Add", "Give it to Ben"]);
    rig.expect("This game now belongs to Ben, who is playing now.");
    assert!(!rig.names().iter().any(|name| name.contains("was practice")));

    let mut later = Rig::on(rig.fake, Start::Menu);
    later.click_all(&["Challenges", &set_code()]);
    assert!(later.shows("1. Ben, 3 flashes") && later.shows("2. Ann, 2 flashes"));
    later.click_all(&["2. Ann", "More"]);
    assert!(!later.shows("Someone else") && !later.shows("Give it to Ben"));
}

#[test]
fn what_is_handed_in_holds_the_try_that_counts() {
    let mut rig = pupil(&set_code(), "Ann", 1);
    rig.click("Play again");
    rig.play_simon(3);
    rig.more("Save result");
    let (_, file) = rig.fake.world().files.pop().unwrap();
    let scores =
        import::Reader::new(&file[..]).map(|entry| entry.unwrap().game().unwrap().summary.score);
    assert_eq!(Vec::from_iter(scores), [2, 4]);
    let (_, entry) = hand_in::find(&copied(rig)).unwrap().results.remove(0);
    assert_eq!((entry.summary.score, entry.summary.practice), (2, false));
}

#[test]
fn a_first_try_that_cannot_be_read_is_not_passed_over_in_silence() {
    let mut rig = pupil(&set_code(), "Ann", 1);
    for entry in rig.fake.world().games.values_mut() {
        entry.body = "damaged".to_owned();
    }
    rig.click("Play again");
    rig.play_simon(2);
    rig.click("Copy result");
    rig.expect("The first try can’t be read");
}

#[test]
fn the_daily_asks_for_a_name_only_before_handing_in() {
    let mut rig = Rig::after(&["Daily challenge", "Play Simon"]);
    assert!(!rig.shows(NAME));
    rig.play_simon(1);
    assert!(!rig.shows(NAME));
    rig.more("Copy result");
    assert_eq!(rig.clipboard, "");
    rig.fill(NAME, "Ann");
    rig.click("Save name");
    assert_eq!(hand_in::find(&rig.clipboard).unwrap().results[0].1.player.name, "Ann");
}

#[test]
fn a_teacher_pastes_a_chat_and_opens_the_games_without_playing() {
    let mut teacher = Rig::after(&["Challenges", "Make a code", "Copy challenge"]);
    let code = teacher.clipboard.clone();
    let [ann, ben, cy] =
        [("Ann", 2), ("Ben", 1), ("Cy", 1)].map(|(name, n)| copied(pupil(&code, name, n)));
    let other = copied(pupil(&set_code(), "Di", 1));
    teacher.click("Paste results");
    let chat = format!("Ann: {ann}\nBen: “{ben}”\n> {ann}\n{}\n{other}", &cy[..90]);
    teacher.fill("Paste any text with results, such as a whole chat", &chat);
    teacher.click("Add results");
    teacher.wait(10);
    teacher.expect("1 refused · 2 new · 1 for another challenge");
    teacher.expect("Line 4: From Cy. The result is cut off");
    teacher.expect(&format!("For {} (Simon · 4 squares): Di", set_code()));
    teacher.send(Event::Paste(format!("{cy} {ben}")));
    teacher.wait(10);
    teacher.expect("1 new · 1 already here");

    teacher.click("1. Ann, 3 flashes");
    let says_you = |name: &String| name.to_lowercase().contains("you");
    assert_eq!(teacher.names().into_iter().find(says_you), None);

    let mut later = Rig::on(teacher.fake, Start::Menu);
    later.click("Player");
    later.expect("From rankings and turns");
    assert!(later.shows("Playing as Unnamed") && later.shows("Unnamed, 0 games"));
    later.click_all(&["Back", "Challenges"]);
    later.expect(&format!("{code}, Simon · 4 squares · 3 players"));
    later.click_all(&[&code, "More", "Play"]);
    assert!(later.names().iter().any(|name| name.ends_with("practice")));
}

#[test]
fn no_game_of_someone_else_says_you() {
    for mut record in sample::games(5, 60) {
        record.player.name = "Ann".into();
        let mut rig = Rig::after(&[]);
        rig.session.app().note_made_code(&record.played.into());
        rig.send(Event::Link(hand_in::text_of(&record).unwrap()));
        rig.click("Add to ranking");
        let line = rig.controls().into_iter().find(|(name, _)| name.contains("Ann, ")).unwrap();
        rig.click(&line.0);
        let names = rig.names();
        assert!(rig.shows("Watch replay"));
        assert_eq!(names.iter().find(|name| name.to_lowercase().contains("you")), None);
    }
}

#[test]
fn a_link_shows_a_score_and_stores_nothing_until_asked() {
    let mut friend = Rig::after(&[]);
    let link = copied(pupil(&set_code(), "Ann", 2));
    friend.send(Event::Link(link[..60].to_owned()));
    friend.expect("From Ann. The result is cut off");
    friend.send(Event::Link(link));
    friend.expect("Simon · 4 squares · 3 flashes");
    friend.click("Play");
    assert_eq!(friend.address(), set_code() + "?score=3&by=Ann");
    assert!(friend.fake.world().games.is_empty() && friend.fake.world().players.is_empty());
    friend.send(Event::Back);
    friend.click("Add to ranking");
    friend.expect("1. Ann, 3 flashes");
}

#[test]
fn imported_files_are_summed_up_in_one_line() {
    let mut teacher = ranking();
    for name in ["Ann", "Ben", "Cy"] {
        let mut rig = pupil(&set_code(), name, 1);
        rig.more("Save result");
        teacher.fake.world().files_to_import.append(&mut rig.fake.world().files);
    }
    teacher.fake.world().files_to_import.push(("essay.txt".into(), b"Hello".to_vec()));
    teacher.more("Import results");
    teacher.expect("1 refused · 3 new");
    let file_lines = |rig: &Rig| {
        rig.view.page.texts().iter().filter(|text| text.words.contains(".jsonl: 1 new")).count()
    };
    assert_eq!(file_lines(&teacher), 0);
    teacher.click("Details");
    assert_eq!(file_lines(&teacher), 3);
}

#[test]
fn a_zip_gives_the_same_under_results_and_under_files() {
    let zip = include_bytes!("../../../history/tests/fixtures/handed-in/one-damaged.zip");
    for (way, counts) in [
        (&["Challenges", "All results", "Import results"][..], "1 refused · 9 new"),
        (&["Progress", "Files", "Import"], "class.zip: 9 new games"),
    ] {
        let mut teacher = Rig::after(&["Challenges", "Make a code", "Back", "Back", "Back"]);
        teacher.fake.world().files_to_import.push(("class.zip".into(), zip.to_vec()));
        teacher.click_all(way);
        teacher.wait(10);
        teacher.expect(counts);
        teacher.expect("class.zip/0.txt: The file is damaged.");
        assert_eq!(teacher.fake.world().games.len(), 9);
    }
}

#[test]
fn ready_says_who_plays_and_the_devices_own_player_can_be_chosen() {
    assert!(!Rig::after(&["Simon", "4 squares"]).shows("Someone else"));
    let device = with_games(0);
    // One of the sample's players is unnamed too.
    for game in afterglow_history::sample::games(1, 12).filter(|it| !it.player.name.is_empty()) {
        device.world().store(afterglow_app::Change::Game(Box::new(game.entry())));
    }
    let mut rig = Rig::on(device, Start::Menu);
    rig.click_all(&["Simon", "4 squares", "Someone else", "Zoë"]);
    rig.expect("Playing as Zoë");
    rig.click_all(&["Someone else", "Unnamed"]);
    let app = rig.session.app();
    assert_eq!(app.player().id, app.history.people().home());
}

#[test]
fn two_copies_keep_each_others_codes() {
    let mut one = Rig::after(&[]);
    let mut other = Rig::on(one.fake.clone(), Start::Menu);
    one.click_all(&["Challenges", "Make a code"]);
    other.click_all(&["Challenges", "Make a code"]);
    assert_eq!(Rig::on(one.fake, Start::Menu).session.app().challenges().known().len(), 2);
}

#[test]
fn a_code_made_before_the_history_was_read_is_its_makers() {
    let fake = Fake::default();
    fake.world().store_is_slow = true;
    let mut rig = Rig::on(fake, Start::Menu);
    rig.click_all(&["Challenges", "Make a code", "Copy challenge"]);
    let challenge = Challenge::from_code(&rig.clipboard).unwrap();
    rig.fake.world().store_is_slow = false;
    rig.look();
    assert!(
        rig.session.app().history.is_loaded() && rig.session.app().challenges().may_open(challenge)
    );
    assert!(Rig::on(rig.fake, Start::Menu).session.app().challenges().may_open(challenge));
}
