//! Back, Forward, Escape and links.

use crate::challenges::CODE;
use crate::lesson::{ranking, take_turn};
use crate::rig::Rig;
use crate::simon;
use afterglow_page::{Event, GameState, Key};

/// Someone else has played today's Simon here, so it has a ranking. Ben is at the
/// result of his own try.
fn second_at_the_daily() -> Rig {
    let mut rig = Rig::after(&[]);
    for name in ["Ann", "Ben"] {
        rig.add_player(name);
        rig.send(Event::Back);
        rig.send(Event::Back);
        rig.click_all(&["Daily challenge", "Play Simon"]);
        rig.play_simon(1);
    }
    rig
}

#[test]
fn back_retraces_the_way_through_two_results() {
    let mut rig = second_at_the_daily();
    rig.click("More");
    let result = rig.names();
    rig.click_all(&["Ranking", "1. Ann"]);
    rig.expect("Ann · 15 January 2027, 08:00");
    rig.click("Back");
    assert_eq!(rig.view.page.title, "Challenge");
    assert_eq!(rig.focus, Some(rig.id("1. Ann")));
    rig.click("Back");
    assert_eq!(rig.names(), result);
    assert_eq!((rig.depth(), rig.focus.clone()), (4, Some(rig.id("Ranking"))));
}

#[test]
fn forward_returns_to_what_back_left() {
    let mut rig = second_at_the_daily();
    rig.click("Menu");
    for (title, depth) in [
        ("With others", 1),
        ("Daily challenge", 2),
        ("Result · Simon · 4 squares", 3),
        ("Result · Simon · 4 squares", 3),
    ] {
        rig.forward();
        assert_eq!((rig.view.page.title.as_str(), rig.depth()), (title, depth));
    }
    rig.send(Event::Back);
    rig.click("Ranking: Simon");
    rig.forward();
    assert_eq!((rig.view.page.title.as_str(), rig.depth()), ("Challenge", 3));
}

#[test]
fn forward_shows_a_result_as_it_was_left() {
    let mut rig = second_at_the_daily();
    let (result, address) = (rig.names(), rig.address().to_owned());
    rig.more("Ranking");
    rig.send(Event::Back);
    rig.click("More");
    rig.send(Event::Back);
    rig.forward();
    rig.forward();
    rig.send(Event::Back);
    assert_eq!((rig.names(), rig.address()), (result, &*address));
    assert_eq!(rig.bright(), ["Next: Shapes"]);
}

#[test]
fn in_a_game_back_asks_as_escape_does() {
    for leave in [Event::Back, crate::rig::key_down(Key::Escape, false)] {
        let mut rig = simon::at_first_turn();
        assert_eq!(rig.view.game, GameState::Running);
        rig.send(leave.clone());
        rig.expect("Leave this game?");
        assert_eq!((rig.view.game, rig.depth()), (GameState::Paused, 2));
        rig.keys(&[Key::Enter]);
        rig.expect("Your turn");

        rig.send(Event::FocusLost);
        rig.send(leave.clone());
        rig.click("Keep playing");
        rig.expect("Paused");
        rig.send(leave);
        rig.click("Leave");
        assert_eq!((rig.view.game, rig.depth()), (GameState::None, 0));
    }
}

#[test]
fn at_the_question_back_leaves_and_escape_keeps_the_game_paused() {
    let escape = crate::rig::key_down(Key::Escape, false);
    let mut rig = simon::at_first_turn();
    rig.send(escape.clone());
    rig.send(crate::rig::key_down(Key::Escape, true));
    rig.expect("Leave this game?");
    rig.send(escape);
    assert!(!rig.shows("Leave this game?") && rig.shows("Resume"));
    assert_eq!((rig.view.game, rig.depth()), (GameState::Paused, 2));

    rig.click("Resume");
    rig.send(Event::Back);
    rig.send(Event::Back);
    assert_eq!((rig.view.game, rig.depth()), (GameState::None, 1));
}

#[test]
fn the_code_is_in_the_address_only_while_its_challenge_is_open() {
    let mut rig = Rig::after(&["Settings"]);
    for (way_out, code) in [("Menu", ""), ("Play again", CODE)] {
        rig.send(Event::Link(CODE.to_lowercase()));
        rig.play_simon(0);
        assert!(rig.address().ends_with(CODE) && rig.depth() == 1);
        rig.click(way_out);
        assert_eq!(rig.address(), code);
    }
}

#[test]
fn a_link_waits_until_the_game_under_way_is_left() {
    let mut rig = simon::at_first_turn();
    rig.send(Event::Link(CODE.into()));
    assert!(rig.shows("Paused") && rig.address() != CODE);
    rig.click_all(&["Menu", "Leave"]);
    assert!(rig.shows("Ready"));
    assert_eq!((rig.address(), rig.view.next_change), (CODE, None));
}

#[test]
fn forward_keeps_what_was_chosen_on_ready() {
    let mut rig = Rig::after(&["Simon", "4 squares", "Options", "Reverse"]);
    rig.send(Event::Back);
    rig.send(Event::Back);
    rig.forward();
    rig.expect("Simon · 4 squares · Reverse");
}

#[test]
fn a_reload_returns_to_each_screen_and_its_tab_with_the_same_way_back() {
    let walks: [&[&str]; 9] = [
        &["Settings"],
        &["Player"],
        &["Progress", "Games", "Simon"],
        &["Progress", "Files"],
        &["Progress", "Simon"],
        &["Daily challenge", "Play Shapes", "Options"],
        &["Simon", "6 squares", "Options", "Reverse"],
        &["Play together", "3 players", "Pairs"],
        &["Challenges", "Make a code"],
    ];
    for walk in walks {
        let mut rig = Rig::after(&["Simon", "4 squares"]);
        rig.play_simon(1);
        rig.click("Menu");
        // Each reload brings the rig's seed back, and with it Pairs' default board.
        rig.reload();
        for name in walk {
            rig.click(name);
            let before = (rig.names(), rig.view.addresses.clone());
            rig.reload();
            assert_eq!((rig.names(), rig.view.addresses.clone()), before, "{walk:?}");
        }
    }
}

#[test]
fn a_reload_of_a_result_keeps_its_occasion_and_its_best() {
    let mut chosen = Rig::after(&["Simon", "4 squares"]);
    chosen.play_simon(1);
    chosen.click("Play again");
    chosen.play_simon(2);
    chosen.expect("New best");
    let mut set =
        Rig::on(Default::default(), afterglow_screens::Start::Code(crate::lesson::set_code()));
    set.play_simon(1);
    assert_eq!(set.bright(), ["Copy result"]);
    for mut rig in [chosen, set, second_at_the_daily()] {
        let before = (rig.names(), rig.bright());
        rig.reload();
        assert_eq!((rig.names(), rig.bright()), before);
    }
}

#[test]
fn a_result_that_a_reload_had_covered_comes_back() {
    let mut rig = second_at_the_daily();
    rig.click("More");
    let result = rig.names();
    rig.click_all(&["Ranking", "1. Ann"]);
    rig.reload();
    rig.expect("Ann · 15 January 2027, 08:00");
    rig.click_all(&["Back", "Back"]);
    assert_eq!(rig.names(), result);
}

#[test]
fn taking_turns_survives_a_reload() {
    let mut rig = ranking();
    rig.more("Take turns here");
    take_turn(&mut rig, "Ann", 1);
    rig.reload();
    assert_eq!(rig.bright(), ["Next player"]);
    rig.more("Copy result");
    assert!(afterglow_history::hand_in::has_result(&rig.clipboard));
    rig.click_all(&["Next player", "Ann"]);
    rig.reload();
    rig.expect("Who is playing?");
}

#[test]
fn an_address_from_elsewhere_opens_what_it_can_and_says_what_it_cannot() {
    const ID: &str = "0b0e7f3c-52d1-4c6a-9d55-0d2f6a7c1e90";
    for (link, address) in [
        (format!("/result/{ID}?code={CODE}"), CODE),
        ("/play/shapes".into(), "/ready/shapes"),
        ("/daily/9999-12-31".into(), "/daily"),
        ("/settings/options".into(), "/settings"),
        (format!("/result/{ID}"), ""),
        (format!("/player/{ID}"), ""),
        ("/match/check?name=A&name=B".into(), ""),
        ("/match/simon?name=A".into(), ""),
        ("/nowhere".into(), ""),
    ] {
        let mut rig = Rig::after(&["Progress"]);
        rig.send(Event::Link(link));
        assert_eq!(rig.address(), address);
        assert_eq!(rig.shows("That page can’t be opened here."), address.is_empty());
    }
}

#[test]
fn forward_returns_to_options_and_a_reload_keeps_what_was_chosen() {
    let mut rig = Rig::after(&["Shapes", "Options"]);
    rig.send(Event::Back);
    rig.forward();
    assert_eq!((rig.depth(), rig.address()), (2, "/ready/shapes/options"));

    for steps in
        [&["Challenges", "Shapes"][..], &["Play together", "Change the settings of Simon", "6"]]
    {
        let mut rig = Rig::after(steps);
        let address = rig.address().to_owned();
        rig.reload();
        assert!(
            address.contains("shapes") != address.contains("squares=6") && rig.address() == address,
            "{address}"
        );
    }
}

#[test]
fn back_from_more_or_from_an_earlier_day_skips_no_screen() {
    for back in [Event::Back, crate::rig::key_down(Key::Escape, false)] {
        let mut rig = second_at_the_daily();
        let result = (rig.names(), rig.depth());
        rig.click("More");
        assert_eq!(rig.depth(), result.1 + 1);
        rig.send(back.clone());
        assert!(rig.shows("Next: Shapes") && !rig.shows("Watch replay") && rig.depth() == result.1);

        let mut rig = Rig::after(&["Daily challenge", "14 January", "13 January"]);
        assert_eq!(rig.view.addresses[1..], ["/daily", "/daily/2027-01-13"]);
        rig.send(back);
        assert_eq!(rig.view.addresses[1..], ["/daily"]);
        rig.click_all(&["14 January", "15 January"]);
        assert_eq!(rig.view.addresses[1..], ["/daily"]);
    }
}
