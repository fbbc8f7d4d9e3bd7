//! N-back, played by what the places' names say.

use crate::rig::{Rig, key_down};
use afterglow_app::fake::Fake;
use afterglow_app::{Change, Launch, Letters, Sound};
use afterglow_page::{Event, GameState, Key, Pointer, PointerButton};
use afterglow_rules::games::nback::NBACK;
use afterglow_rules::{Challenge, Seed, Setup, Value};
use afterglow_screens::Start;

fn await_step(rig: &mut Rig) -> String {
    while !rig.full_cells().is_empty() {
        rig.next_change(u64::MAX);
    }
    while rig.full_cells().is_empty() {
        rig.next_change(u64::MAX);
    }
    rig.full_cells().remove(0)
}

/// Plays from Ready to the result. `answer` is told the step's number, and whether its place and
/// its object are the same as `n` steps before.
fn play(rig: &mut Rig, n: usize, mut answer: impl FnMut(&mut Rig, usize, bool, bool)) {
    rig.click("Start");
    let mut seen = Vec::new();
    for step in 1..=n + 20 {
        let name = await_step(rig);
        let (place, object) = name.split_once(": ").unwrap();
        seen.push((place.to_owned(), object.to_owned()));
        assert!(rig.shows(if step > n { "Your turn" } else { "Watch" }));
        if step > n {
            let earlier = &seen[step - 1 - n];
            answer(rig, step, earlier.0 == place, earlier.1 == object);
        }
    }
    rig.wait_for("Play again");
}

#[test]
fn a_perfect_dual_game_by_keys_leads_on_to_a_harder_one() {
    let mut rig = Rig::after(&["N-back", "Options", "Place and object", "Back"]);
    rig.expect("An example: step 1 is at the top right, and so is step 3.");
    play(&mut rig, 2, |rig, _, same_place, same_object| {
        rig.send(key_down(Key::Letter('a'), true));
        rig.type_keys(if same_place { "aa" } else { "" });
        rig.type_keys(if same_object { "l" } else { "" });
    });
    rig.expect("You spotted 12 of the 12 that came again. No press was wrong.");
    assert!(rig.shows("100") && rig.shows("Game over"));
    assert_eq!(rig.bright(), ["Try 3-back"]);
    let result = rig.names();
    rig.more("Watch replay");
    rig.wait_for("Yes, the same object.");
    rig.wait_for("Play again");
    assert_eq!(rig.names(), result);
    rig.click("Try 3-back");
    assert!(rig.shows("Pause"), "it starts at once");
    assert_eq!(rig.view.page.title, "N-back · 3-back · Place and object");
    rig.click_all(&["Menu", "Leave", "N-back", "Options"]);
    assert_eq!(rig.chosen()[0], "3-back", "the step up was earned");
}

#[test]
fn a_finger_gets_its_verdict_as_it_goes_down_and_the_result_names_each_slip() {
    let mut rig = Rig::after(&["N-back"]);
    let (mut missed, mut wrong) = (None, None);
    play(&mut rig, 2, |rig, step, same_place, _| {
        assert!(!rig.shows("Same object"));
        if same_place && missed.is_none() {
            missed = Some(step);
        } else if same_place || wrong.is_none() {
            wrong = if same_place { wrong } else { Some(step) };
            rig.press(Pointer::Finger(1), PointerButton::Primary, rig.area("Same place").centre());
            let verdict = if same_place { "Yes, the same place." } else { "No, another place." };
            assert_eq!(rig.heard.last().unwrap(), verdict);
        }
    });
    let (missed, wrong) = (missed.unwrap(), wrong.unwrap());
    assert!(rig.shows("71"));
    assert_eq!(rig.bright(), ["Next block"]);
    rig.click("More");
    rig.expect(&format!("Place missed: step {missed}.\nNot the same place: step {wrong}."));
}

#[test]
fn a_game_without_a_press_is_stored_whole_and_offers_an_easier_one() {
    let mut rig = Rig::after(&["N-back"]);
    play(&mut rig, 2, |_, _, _, _| {});
    assert_eq!(rig.bright(), ["Try 1-back"]);
    let stored = rig.fake.world().games.values().next().unwrap().summary;
    assert_eq!((stored.final_score(), stored.duration), (Some(0), 900 + 22 * 3000));
}

#[test]
fn spoken_announces_each_step_and_no_other_speed_gives_one_away() {
    let mut rig = Rig::after(&["N-back", "Start"]);
    let name = await_step(&mut rig);
    rig.wait(500);
    let object = name.split_once(": ").unwrap().1;
    assert!(!format!("{:?}{:?}", rig.view.page, rig.heard).contains(object));

    let mut rig = Rig::after(&["N-back", "Options", "Place and object", "Spoken", "Start"]);
    for step in 1..=4 {
        let name = await_step(&mut rig);
        let heard = rig.heard.last().unwrap();
        assert!(heard.starts_with(&format!("step {step}: ")), "{heard}");
        assert!(heard.ends_with(name.split_once(": ").unwrap().1), "{heard}");
    }
}

#[test]
fn a_pause_blanks_the_board_and_resume_picks_up_the_thread() {
    let mut rig = Rig::after(&["N-back", "Start"]);
    let seen = [(); 5].map(|()| await_step(&mut rig));
    rig.click("Pause");
    assert!(rig.full_cells().is_empty());
    rig.click("Resume");
    assert!(rig.shows("Watch") && rig.shows("Once more, to pick up the thread."));
    assert_eq!([(); 3].map(|()| await_step(&mut rig)), seen[2..]);
    assert!(rig.shows("Your turn") && rig.shows("N-back · 2-back · 5 of 22"));
}

#[test]
fn letters_are_spoken_and_blocks_follow_each_other_at_the_earned_level() {
    let mut rig = Rig::after(&["N-back", "Options", "Place and sound", "Back"]);
    rig.fake.world().has_speaker = true;
    assert!(rig.fake.world().sounds.contains(&Sound::PrepareLetters));
    play(&mut rig, 2, |rig, step, same_place, _| {
        let mut heard = rig.fake.world().sounds.clone();
        heard.retain(|sound| matches!(sound, Sound::Letter(_)));
        assert_eq!(heard.len(), step);
        assert!(rig.shows("Same sound") && !rig.shows("Same object"));
        rig.type_keys(if same_place { "f" } else { "" });
        rig.type_keys(if heard[step - 1] == heard[step - 3] { "j" } else { "" });
    });
    for line in ["Sound: 100", "Block 1 of the day · average n 2.0"] {
        rig.expect(line);
    }
    rig.click("Try 3-back");
    rig.wait_for("Play again");
    rig.expect("Block 2 of the day · average n 2.5");
    rig.click_all(&["Menu", "Progress", "N-back, 2.5-back lately"]);
    rig.expect("Average n · Place and sound");
}

#[test]
fn without_sound_ready_says_so_and_offers_the_other_modes() {
    let mut rig = Rig::after(&["N-back", "Options", "Place and sound", "Back"]);
    rig.expect("This game speaks letters, and no sound is available");
    rig.fake.world().has_speaker = true;
    rig.look();
    assert!(!rig.shows("Place and object"));
    rig.type_keys("m");
    rig.expect("This game speaks letters, and the sound is off.");
    rig.click("Place and object");
    rig.expect("Press when the place or the object");
}

fn on_ready_with(letters: Letters) -> Rig {
    let mut rig = Rig::after(&["N-back", "Options", "Place and sound", "Back"]);
    rig.fake.world().has_speaker = true;
    set_letters(&mut rig, letters);
    rig
}

fn set_letters(rig: &mut Rig, letters: Letters) {
    rig.fake.world().letters = letters;
    rig.look();
}

#[test]
fn start_waits_for_the_letters_from_ready_and_from_options() {
    for way in [&["Start"][..], &["Options", "Start"]] {
        let mut rig = on_ready_with(Letters::Coming);
        assert!(!rig.shows("Getting the sound ready…") && !rig.shows("Place and object"));
        rig.click_all(way);
        rig.wait(10_000);
        rig.expect("Getting the sound ready…");
        assert!(rig.view.game == GameState::None && rig.fake.world().games.is_empty());
        set_letters(&mut rig, Letters::Ready);
        assert_eq!(rig.view.game, GameState::Running);
    }
}

#[test]
fn letters_that_come_start_no_game_once_the_player_has_turned_away() {
    let turns_away: [fn(&mut Rig); 3] = [
        |rig| _ = rig.send(Event::FocusLost),
        |rig| _ = rig.send(Event::Hidden),
        |rig| rig.click("Options"),
    ];
    for turn_away in turns_away {
        let mut rig = on_ready_with(Letters::Coming);
        rig.click("Start");
        turn_away(&mut rig);
        set_letters(&mut rig, Letters::Ready);
        assert_eq!(rig.view.game, GameState::None);
    }
}

#[test]
fn letters_that_fail_are_named_and_start_asks_for_them_again() {
    let mut rig = on_ready_with(Letters::Coming);
    rig.click("Start");
    set_letters(&mut rig, Letters::Missing);
    let at_start = rig.view.confirmation.as_ref().unwrap();
    assert!(at_start.words.starts_with("The spoken letters did not load."));
    rig.fake.world().sounds.clear();
    rig.click("Start");
    assert!(rig.fake.world().sounds.contains(&Sound::PrepareLetters));
    assert!(rig.view.game == GameState::None && rig.fake.world().games.is_empty());
}

#[test]
fn a_block_runs_only_while_its_letters_can_be_heard() {
    let mute: fn(&mut Rig) = |rig| rig.type_keys("m");
    let unplug: fn(&mut Rig) = |rig| {
        rig.fake.world().has_speaker ^= true;
        rig.look();
    };
    for (switch, why) in [(mute, "the sound is off"), (unplug, "no sound is available")] {
        let mut rig = on_ready_with(Letters::Ready);
        for (button, state) in [("Start", GameState::None), ("Resume", GameState::Paused)] {
            switch(&mut rig);
            rig.expect(&format!("This game speaks letters, and {why}"));
            rig.click(button);
            assert_eq!(rig.view.game, state);
            assert!(rig.view.confirmation.as_ref().unwrap().words.contains(why));
            switch(&mut rig);
            rig.click(button);
            assert_eq!(rig.view.game, GameState::Running);
        }
    }
}

fn play_perfectly(rig: &mut Rig, n: usize) {
    play(rig, n, |rig, _, same_place, _| rig.type_keys(if same_place { "a" } else { "" }));
}

#[track_caller]
fn expect_n(rig: &Rig, n: usize) {
    assert!(rig.view.page.title.starts_with(&format!("N-back · {n}-back")), "{:?}", rig.names());
}

#[test]
fn n_follows_the_blocks_of_whoever_is_about_to_play() {
    let mut rig = Rig::after(&[]);
    rig.add_player("Ana");
    rig.click("N-back");
    play_perfectly(&mut rig, 2);
    rig.click_all(&["Menu", "N-back"]);
    expect_n(&rig, 3);
    rig.choose(&["Place and object"]);
    expect_n(&rig, 2);
    rig.choose(&["Place"]);
    rig.reload();
    expect_n(&rig, 3);
    rig.add_player("Ben");
    expect_n(&rig, 2);
    rig.click_all(&["Someone else", "Ana"]);
    expect_n(&rig, 3);
    play(&mut rig, 3, |_, _, _, _| {});
    rig.click_all(&["Menu", "N-back"]);
    expect_n(&rig, 2);
}

#[test]
fn n_comes_with_the_games_however_slowly_they_are_read() {
    let mut rig = Rig::after(&["N-back"]);
    play_perfectly(&mut rig, 2);
    rig.click("Try 3-back");
    let other = Fake::default();
    for game in rig.fake.world().games.values() {
        other.world().store(Change::Game(Box::new(game.clone())));
    }
    other.world().store_is_slow = true;
    let mut rig = Rig::on(other, Start::Game(&NBACK));
    assert!(!rig.shows("Start"));
    rig.fake.world().store_is_slow = false;
    rig.wait_for("Start");
    expect_n(&rig, 3);
}

#[test]
fn an_n_that_was_asked_for_holds_and_is_not_kept_with_the_device() {
    let mut rig = Rig::after(&["N-back"]);
    rig.choose(&["5-back", "Place and object"]);
    rig.add_player("Ana");
    rig.reload();
    expect_n(&rig, 5);
    assert!(!rig.fake.world().settings.clone().unwrap().contains("nback.n"));
    rig.click("Menu");

    let setup = Setup::new(&NBACK).with("n", Value::Number(7)).unwrap();
    rig.send(Event::Link(Challenge { setup, seed: Seed::from_bits(1) }.code()));
    play_perfectly(&mut rig, 7);
    rig.click_all(&["Menu", "N-back"]);
    rig.choose(&["Place"]);
    expect_n(&rig, 2);

    play_perfectly(&mut rig, 2);
    let mut launch = Launch::default();
    launch.flags.set(&NBACK, "n", Value::Number(2));
    let mut rig = Rig::launched(rig.fake.clone(), Start::Game(&NBACK), launch);
    rig.wait_for("Start");
    expect_n(&rig, 2);
}
