//! Which tries count, are handed in, and stand in a teacher's tables.

use crate::decks::device;
use crate::lesson::{NAME, copied, pupil, ranking, set_code, take_turn};
use crate::pairs::find_all;
use crate::rig::Rig;
use afterglow_app::fake::Fake;
use afterglow_history::hand_in;
use afterglow_page::{Event, Piece};
use afterglow_rules::games::{self, pairs::PAIRS};
use afterglow_rules::{Challenge, Seed, Setup};
use afterglow_screens::Start;

fn challenge_of_pairs() -> String {
    Challenge { setup: Setup::new(&PAIRS), seed: Seed::from_bits(7) }.code()
}

/// The program ends with no warning, and the link is opened again.
fn crash_and_reopen(rig: &mut Rig, link: &str) {
    *rig = Rig::on(rig.fake.clone(), Start::Code(link.to_owned()));
    rig.wait(1000);
}

fn saved_file(rig: &Rig) -> String {
    String::from_utf8(rig.fake.world().files.pop().unwrap().1).unwrap()
}

#[test]
fn a_game_becomes_a_try_as_soon_as_it_shows_something_and_no_sooner() {
    for kind in games::offered() {
        let code = Challenge { setup: Setup::new(kind), seed: Seed::from_bits(7) }.code();
        for has_looked in [false, true] {
            let mut rig = Rig::on(Fake::default(), Start::Code(code.clone()));
            rig.click("Start");
            rig.wait(if has_looked { 901 } else { 899 });
            if has_looked && kind == &PAIRS {
                rig.click("Row 1, column 1");
            }
            crash_and_reopen(&mut rig, &code);
            let is_practice = rig.shows("This try is practice. The first one counts.");
            assert_eq!(
                is_practice,
                has_looked || ["shapes", "whats-new"].contains(&kind.name),
                "{}",
                kind.name
            );
        }
    }
}

#[test]
fn after_a_try_that_was_left_the_first_finished_one_is_handed_in_too() {
    for has_looked in [false, true] {
        let (code, mut ann, mut teacher) = (challenge_of_pairs(), device(1), device(2));
        ann.send(Event::Link(code.clone()));
        ann.fill(NAME, "Ann");
        ann.click("Start");
        if has_looked {
            ann.click("Row 1, column 1");
        }
        for _ in 0..2 {
            crash_and_reopen(&mut ann, &code);
            ann.click("Start");
            find_all(&mut ann);
            ann.wait_for("Copy result");
        }
        let turns = ann.session.app().history.games()[1].score;
        teacher.send(Event::Link(copied(ann)));
        teacher.expect(&turns.to_string());
        teacher.click_all(&["Add to ranking", "More", "Save table as CSV"]);
        if !has_looked {
            teacher.expect(&format!("1. Ann, {turns} turns"));
            continue;
        }
        teacher.expect(&format!("Ann, left early · later try: {turns} turns"));
        let table = saved_file(&teacher);
        assert!(table.contains(",later_score\r\n") && table.ends_with(&format!(",{turns}\r\n")));
        teacher.send(Event::Link("/results".into()));
        teacher.expect(&format!("Ann, Pairs: – left early · later try: {turns} turns"));
        teacher.more("Save table as CSV");
        assert!(saved_file(&teacher).ends_with(&format!("{code}): later try {turns}\r\n")));
    }
}

#[test]
fn ready_offers_a_result_that_was_not_copied() {
    assert!(!Rig::on(Fake::default(), Start::Code(set_code())).shows("Copy result"));
    let mut rig = pupil(&set_code(), "Ann", 2);
    crash_and_reopen(&mut rig, &set_code());
    assert_eq!(rig.bright(), ["Start"]);
    let results = hand_in::find(&copied(rig)).unwrap().results;
    let [(_, entry)] = &results[..] else { panic!("{results:?}") };
    assert_eq!((&*entry.player.name, entry.summary.score), ("Ann", 3));
}

#[test]
fn a_teacher_leaves_their_own_try_out_of_every_table() {
    let mut teacher = Rig::after(&["Challenges", "Make a code", "Copy challenge", "More", "Play"]);
    let code = teacher.clipboard.clone();
    teacher.play_simon(4);
    teacher.send(Event::Back);
    teacher.send(Event::Paste(copied(pupil(&code, "Ann", 1))));
    teacher.expect("1. Unnamed");
    teacher.more("Leave it out");
    for address in ["/projector/CODE", "/results", "/challenges", "/ranking/CODE"] {
        teacher = teacher.reloaded();
        teacher.send(Event::Link(address.replace("CODE", &code)));
        let names = teacher.names().join("\n");
        assert!(!names.contains("Unnamed, 5") && !names.contains("Unnamed, Simon"), "{names}");
        assert!(names.contains("Ann, ") || names.contains("1 player"), "{names}");
    }
    teacher.more("Save table as CSV");
    assert_eq!(saved_file(&teacher).lines().count(), 2);
    teacher.click("Put it back");
    assert!(teacher.shows("1. Unnamed, 5 flashes") && teacher.shows("2. Ann, 2 flashes"));
}

#[test]
fn someone_with_no_games_is_nobodys_namesake() {
    let mut teacher = Rig::after(&[]);
    teacher.send(Event::Link(set_code() + "?id=P-17"));
    teacher.send(Event::Link(copied(pupil(&set_code(), "P-17", 1))));
    teacher.click("Add to ranking");
    teacher.expect("1. P-17, 2 flashes");
    for address in ["/results", "/players"] {
        teacher.send(Event::Link(address.into()));
        assert!(!teacher.names().join(" ").contains("(2)"), "{:?}", teacher.names());
    }
}

#[test]
fn the_next_turn_begins_in_the_field_and_cannot_reach_the_last_answers() {
    let mut rig = ranking();
    rig.more("Take turns here");
    take_turn(&mut rig, "Ann", 0);
    rig.click_all(&["Next player", "Ann"]);
    rig.play_simon(0);
    rig.click("Next player");
    assert_eq!(rig.focus.as_deref(), Some("name"));
    for _ in 0..2 {
        rig.forward();
        assert_eq!(rig.view.page.title, "Who is playing?");
        rig.reload();
    }
}

#[test]
fn the_projector_and_the_terms_file_tell_of_an_eased_pace() {
    let mut ann = device(1);
    ann.send(Event::Link(set_code()));
    ann.choose(&["Slow"]);
    ann.fill(NAME, "Ann");
    ann.play_simon(1);
    let mut teacher = ranking();
    teacher.send(Event::Paste(copied(ann)));
    teacher.click("Show on projector");
    teacher.expect("1 Ann, 2 flashes · eased: Slow");
    let [Piece::Picture(_, _, picture)] = teacher.view.page.pieces() else { panic!() };
    assert!(format!("{picture:?}").contains("* at an easier pace"));
    teacher.send(Event::Link("/results".into()));
    teacher.more("Save table as CSV");
    assert!(
        saved_file(&teacher)
            .ends_with(&format!(",2,simon (2027-01-15 {}): eased slow\r\n", set_code()))
    );
}

#[test]
fn no_table_says_that_nobody_has_played_while_the_history_loads() {
    for address in ["/ranking/CODE", "/projector/CODE", "/results", "/daily"] {
        let fake = pupil(&set_code(), "Ann", 1).fake;
        fake.world().store_is_slow = true;
        let mut rig = Rig::on(fake, Start::Menu);
        rig.send(Event::Link(address.replace("CODE", &set_code())));
        let names = rig.names().join("\n");
        assert!(
            !["Nobody", "No results", "Not played"].iter().any(|it| names.contains(it)),
            "{names}"
        );
    }
}

#[test]
fn a_draw_with_a_friend_is_never_announced_as_a_win() {
    let mut friend = Rig::on(Fake::default(), Start::Code(challenge_of_pairs()));
    friend.click("Start");
    find_all(&mut friend);
    let turns = friend.session.app().history.games()[0].score;
    let mut rig = Rig::after(&[]);
    rig.send(Event::Link(format!("{}?score={turns}&by=Ann", challenge_of_pairs())));
    rig.click("Start");
    find_all(&mut rig);
    rig.wait_for("It’s a draw");
    assert!(rig.shows("You win"), "the listed status keeps its name");
    assert!(rig.heard.contains(&"It’s a draw".into()) && !rig.heard.contains(&"You win".into()));
}

#[test]
fn a_check_with_every_try_wrong_is_not_praised() {
    let mut rig = Rig::after(&["Memory check", "Start"]);
    for _ in 0..16 {
        for _ in rig.watch_flashes().chars() {
            rig.tap(afterglow_page::Pointer::Mouse, crate::rig::BACKGROUND);
        }
    }
    rig.wait_for("Span below 2");
    assert!(rig.shows("Good try") && !rig.shows("Well played"));
}

#[test]
fn a_title_that_is_too_long_is_refused_in_words() {
    let (title, refusal) = ("x".repeat(41), "A title can have 40 characters.");
    let mut rig = Rig::after(&["Challenges"]);
    rig.fill("Title (if you like)", &title);
    rig.click("Make a code");
    rig.expect(refusal);
    let mut rig = crate::decks::with_deck(&title, "a = b\nc = d");
    rig.expect(refusal);
    rig.send(Event::Link(format!("{}?title={title}", set_code())));
    rig.expect(&format!("{}…", &title[..39]));
}
