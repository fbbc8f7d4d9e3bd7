//! Playing together, by players who know only what was shown.

use crate::rig::{BACKGROUND, Rig, with_games};
use crate::robustness::{ROOMS, check_board, check_page};
use afterglow_app::Launch;
use afterglow_page::theme::TARGET;
use afterglow_page::{Event, GameState, Key, Means, Piece, Point, Pointer};
use afterglow_rules::games;
use afterglow_screens::Start;

fn match_of(game: &str, names: &[&str]) -> Rig {
    let mut rig = Rig::after(&["Play together", &format!("{} players", names.len()), "Add names"]);
    for (player, name) in names.iter().enumerate() {
        rig.fill(&format!("Name of player {}", player + 1), name);
    }
    rig.click(game);
    rig
}

/// Waits for this player's Ready, and starts.
#[track_caller]
fn start(rig: &mut Rig, name: &str) {
    rig.wait_for("Ready");
    assert!(rig.shows(name) && rig.shows(&format!("{name}’s turn")), "{:?}", rig.names());
    rig.click("Start");
}

/// Returns the sequence that was shown.
#[track_caller]
fn simon_turn(rig: &mut Rig, name: &str, rightly: bool) -> String {
    start(rig, name);
    let seen = rig.watch_flashes();
    if rightly {
        rig.type_keys(&seen);
    } else {
        seen.chars().for_each(|_| rig.tap(Pointer::Mouse, BACKGROUND));
    }
    assert!(rig.shows(if rightly { "Correct" } else { "Wrong" }), "{:?}", rig.names());
    seen
}

#[test]
fn four_presses_lead_from_the_menu_into_the_first_turn() {
    let rig = Rig::after(&["Play together", "4 players", "Shapes", "Start"]);
    assert_eq!(rig.full_cells().len(), 4);
    for name in ["Watch", "Player 1: 0, playing now", "Player 4: 0"] {
        assert!(rig.shows(name), "{name}");
    }
}

#[test]
fn a_match_of_simon_and_its_rematch() {
    let mut rig = match_of("Simon", &["Ana", "", "Cleo"]);
    assert_eq!(simon_turn(&mut rig, "Ana", true).len(), 2);
    rig.expect("Both were right. Player 2 is next.");
    simon_turn(&mut rig, "Player 2", false);
    rig.expect("Press 1 missed the squares. Player 2 is out.");
    assert_eq!(simon_turn(&mut rig, "Cleo", true).len(), 2);
    assert_eq!(simon_turn(&mut rig, "Ana", false).len(), 3);
    rig.wait_for("Get this one right to win.");
    rig.expect("Player 2: 0, out");
    simon_turn(&mut rig, "Cleo", true);

    rig.wait_for("Cleo wins");
    for line in ["1. Cleo, Length 3, 1 win", "2. Ana, Length 2, 0 wins", "Game over"] {
        rig.expect(line);
    }
    assert!(rig.is_idle() && rig.view.game == GameState::None);

    rig.keys(&[Key::Enter]);
    rig.expect("Wins so far: Ana\u{a0}0 · Player 2\u{a0}0 · Cleo\u{a0}1");
    for (name, rightly) in [("Player 2", false), ("Cleo", true), ("Ana", true)] {
        simon_turn(&mut rig, name, rightly);
    }
    simon_turn(&mut rig, "Cleo", false);
    simon_turn(&mut rig, "Ana", false);
    rig.wait_for("Ana and Cleo share the win");
    rig.expect("1. Cleo, Length 2, 2 wins");
    rig.click("Other game");
    rig.expect("Ana · Player 2 · Cleo");
}

#[test]
fn a_slip_in_shapes_shows_the_pattern_without_a_fade() {
    let mut rig = match_of("Shapes", &["Ana", "Ben"]);
    start(&mut rig, "Ana");
    let pattern = rig.full_cells();
    rig.click_all(&["Hide now", "Check"]);
    rig.expect("This was the pattern. The marked cells differed. Ana is out.");
    rig.wait(3900);
    let marked =
        Vec::from_iter(pattern.iter().map(|cell| format!("{cell}, differs from your answer")));
    assert_eq!((rig.full_cells(), rig.view.page.fade), (marked, None));

    start(&mut rig, "Ben");
    assert_ne!(rig.full_cells(), pattern);
    rig.pass_shapes_level();
    rig.wait_for("Ben wins");
}

#[test]
fn all_who_pass_level_four_share_the_win() {
    let mut rig = match_of("Shapes", &["Ana", "Ben"]);
    for name in ["Ana", "Ben"].repeat(4) {
        start(&mut rig, name);
        rig.pass_shapes_level();
    }
    assert!(rig.shows("All 10 were right."));
    rig.wait_for("You share the win");
    rig.expect("1. Ben, Level 4, 1 win");
}

/// Turns a card over, and returns what it shows.
fn turn_card(rig: &mut Rig, card: usize) -> String {
    rig.wait(500);
    let name = |rig: &Rig| rig.view.page.tiles().nth(card).unwrap().name.clone();
    rig.click(&name(rig));
    name(rig).split_once(": ").unwrap().1.trim_end_matches(", found").to_owned()
}

#[test]
fn in_pairs_a_pair_keeps_the_turn_and_two_that_differ_pass_it() {
    let mut rig = match_of("Pairs", &["Ana", "Ben"]);
    start(&mut rig, "Ana");
    let (names, mut due, mut found) = (["Ana", "Ben"], 0, [0, 0]);
    // They look at every card, two by two, and then pick up the twins that they have seen.
    let mut seen: Vec<(String, usize)> = Vec::new();
    let mut unseen = 0..20;
    while found[0] + found[1] < 10 {
        assert!(rig.shows(&format!("{}: {}, playing now", names[due], found[due])));
        assert!(rig.shows("Your turn") && rig.shows(names[due]));
        assert_eq!(
            rig.heard.iter().rfind(|said| said.ends_with("’s turn")).unwrap()[..3],
            *names[due]
        );
        seen.sort();
        let cards = [0, 1].map(|_| unseen.next().unwrap_or_else(|| seen.pop().unwrap().1));
        let objects = cards.map(|card| turn_card(&mut rig, card));
        if objects[0] == objects[1] {
            found[due] += 1;
            continue;
        }
        due = 1 - due;
        assert!(rig.heard[rig.heard.len() - 2].ends_with("No pair."), "{:?}", rig.heard);
        rig.wait(60_000);
        let face_up = rig.full_cells().into_iter().filter(|card| !card.ends_with("face down"));
        assert_eq!(face_up.count(), 2 * (found[0] + found[1]) + 2);
        seen.extend(objects.into_iter().zip(cards));
    }
    rig.wait_for(&format!("{} wins", names[due]));
    rig.expect(&format!("1. {}, Pairs {}, 1 win", names[due], found[due]));
}

#[test]
fn a_screen_reader_hears_each_verdict_and_whose_turn_it_is() {
    let mut rig = match_of("Simon", &["Ana", "Ben"]);
    assert!(rig.heard.ends_with(&["Ready".into(), "Ana’s turn".into()]), "{:?}", rig.heard);
    rig.heard.clear();
    simon_turn(&mut rig, "Ana", true);
    rig.wait_for("Ready");
    let verdict = "Both were right. Ben is next.";
    assert_eq!(rig.heard, ["Watch", "Your turn", "Correct", verdict, "Ready", "Ben’s turn"]);
    assert_eq!(rig.focus, Some(rig.id("Start")));
}

#[test]
fn settings_are_chosen_once_for_all_and_not_remembered() {
    let mut rig = Rig::after(&["Play together", "Change the settings of Simon"]);
    rig.click_all(&["Change the settings of Pairs", "6", "Reverse", "Simon"]);
    rig.expect("Square 6");
    assert_eq!(rig.chosen(), [""; 0]);
    for name in ["Player 1", "Player 2"] {
        start(&mut rig, name);
        let backwards = String::from_iter(rig.watch_flashes().chars().rev());
        rig.expect("Repeat the 2 flashes backwards.");
        rig.type_keys(&backwards);
        rig.expect("Correct");
    }
    assert_eq!(rig.fake.world().settings, None);
}

#[test]
fn a_long_name_is_refused_and_namesakes_are_told_apart() {
    let mut rig = match_of("Simon", &["Ana", &"n".repeat(21)]);
    rig.expect("A name has 1 to 20 characters.");
    assert_eq!(rig.focus.as_deref(), Some("name-2"));
    rig.fill("Name of player 2", " ana ");
    rig.click("Simon");
    rig.expect("Ana (1): 0, playing now");
    rig.expect("ana (2): 0");
}

#[test]
fn a_pause_holds_a_turn_and_its_verdict() {
    let mut rig = match_of("Shapes", &["Ana", "Ben"]);
    start(&mut rig, "Ana");
    rig.send(Event::FocusLost);
    rig.wait(60_000);
    assert!(rig.shows("Paused") && rig.shows("Ana’s turn") && rig.full_cells().is_empty());
    rig.click("Resume");
    rig.pass_shapes_level();
    rig.type_keys("p");
    rig.wait(60_000);
    rig.click("Resume");
    rig.expect("All 4 were right. Ben is next.");

    // A turn that waits for Start has nothing to pause.
    rig.wait_for("Ready");
    rig.type_keys("p");
    rig.send(Event::Hidden);
    assert!(rig.shows("Ready") && !rig.shows("Pause") && rig.is_idle());
}

#[test]
fn leaving_asks_first_also_between_turns() {
    let mut rig = match_of("Simon", &["Ana", "Ben"]);
    assert_eq!(rig.view.game, GameState::None);
    rig.keys(&[Key::Escape]);
    rig.click("Simon");
    simon_turn(&mut rig, "Ana", true);
    rig.wait_for("Ready");
    assert_eq!(rig.view.game, GameState::Paused);

    rig.keys(&[Key::Escape]);
    rig.click("Keep playing");
    rig.send(Event::Link(crate::challenges::CODE.into()));
    start(&mut rig, "Ben");
    rig.send(Event::Back);
    assert!(rig.shows("Paused") && rig.shows("Leave"));
    rig.click("Keep playing");
    assert_eq!(rig.view.game, GameState::Running);
    rig.click_all(&["Menu", "Leave"]);
    assert_eq!(rig.address(), crate::challenges::CODE, "the link waited until the match was left");
}

#[test]
fn back_forward_and_a_reload_keep_a_matchs_names_and_tally() {
    let mut rig = match_of("Simon", &["Ana", "Ben"]);
    simon_turn(&mut rig, "Ana", true);
    simon_turn(&mut rig, "Ben", false);
    rig.wait_for("Rematch");
    let result = rig.names();
    rig.click("Menu");
    rig.forward();
    rig.forward();
    rig.expect("Ana · Ben");
    rig.forward();
    assert_eq!(rig.names(), result);
    rig.reload();
    assert_eq!(rig.names(), result);

    rig.click("Rematch");
    rig.reload();
    simon_turn(&mut rig, "Ben", false);
    simon_turn(&mut rig, "Ana", true);
    rig.wait_for("Rematch");
    assert!(rig.names().iter().any(|name| name.starts_with("1. Ana") && name.ends_with("2 wins")));
}

#[test]
fn a_double_click_starts_nobodys_turn() {
    const HERE: Point = Point::new(440.0, 480.0);
    let mut rig = Rig::after(&["Play together"]);
    rig.click_at("Simon", HERE);
    rig.click_at("Start", HERE);
    simon_turn(&mut rig, "Player 1", true);
    // A spare press after the last answer is nobody's either.
    rig.click("Square 1");
    simon_turn(&mut rig, "Player 2", false);
    rig.wait_for("Player 1 wins");
    rig.click_at("Rematch", HERE);
    rig.click_at("Start", HERE);
    assert!(rig.shows("Ready"));
}

#[test]
fn a_match_stores_nothing_and_leaves_the_command_lines_game_unseen() {
    let mut alone = Rig::after(&["Simon", "4 squares", "Start"]);
    let seeded = [alone.watch_flashes()];

    let mut rig = Rig::on(with_games(8), Start::Menu);
    let stored = |rig: &Rig| {
        let world = rig.fake.world();
        (world.games.clone(), world.players.clone(), world.settings.clone())
    };
    let (before, menu) = (stored(&rig), rig.names());
    rig.click_all(&["Play together", "Simon"]);
    simon_turn(&mut rig, "Player 1", true);
    simon_turn(&mut rig, "Player 2", false);
    rig.wait_for("Rematch");
    rig.click_all(&["Rematch", "Start", "Menu", "Leave"]);
    rig.session.app().close();
    rig.wait(1000);
    assert_eq!((stored(&rig), rig.names()), (before, menu));

    rig.click_all(&["Simon", "4 squares", "Start"]);
    assert_eq!([rig.watch_flashes()], seeded);
    assert!(!rig.names().iter().any(|name| name.contains("practice")));
}

#[test]
fn once_waits_for_a_game_played_alone() {
    let launch = Launch { once: true, ..Launch::default() };
    let mut rig = Rig::launched(Default::default(), Start::Menu, launch);
    rig.click_all(&["Play together", "Simon"]);
    simon_turn(&mut rig, "Player 1", false);
    simon_turn(&mut rig, "Player 2", false);
    rig.wait(60_000);
    rig.click("Menu");
    assert_eq!(rig.session.app().exit_message.as_deref(), None);
}

#[test]
fn every_match_fits_every_room_and_its_board_never_moves() {
    for kind in games::offered().filter(|kind| kind.together.is_some()) {
        for (room, text_size) in ROOMS.into_iter().flat_map(|room| [(room, 100), (room, 150)]) {
            let mut rig = Rig::after(&["Play together", "4 players"]);
            rig.session.app().settings.change(|settings| settings.text_size = text_size);
            rig.session.surroundings_mut().room = room;
            rig.send(Event::Activate(format!("game-{}", kind.name), Means::Key));
            let places = |rig: &Rig| Vec::from_iter(rig.view.page.tiles().map(|tile| tile.area));
            let on_ready = places(&rig);
            for piece in rig.view.page.pieces() {
                if let Piece::Panel(panel) = piece
                    && panel.id == "controls"
                {
                    assert!(panel.area.height >= TARGET, "{kind:?}: Start is cut off in {room:?}");
                }
            }
            for button in ["Start", "Pause", "Menu", "Keep playing"] {
                check_page(&rig.view.page);
                check_board(&rig, room);
                rig.click(button);
                assert_eq!(places(&rig), on_ready);
            }
        }
    }
}

#[test]
fn a_reload_keeps_each_games_settings_and_everyones_own_level() {
    let mut rig = Rig::after(&["Play together", "3 players", "Change the settings of Simon"]);
    rig.click_all(&["Reverse", "Each at their own level"]);
    rig.send(Event::Activate("simon-start-2-7".into(), afterglow_page::Means::Reader));
    let chosen = rig.chosen();
    rig.click_all(&["Change the settings of Pairs", "Animals"]);
    rig.reload();
    rig.expect("10 pairs · Animals");
    rig.click("Change the settings of Simon");
    assert_eq!(rig.chosen(), chosen);
    rig.click("Simon");
    assert!(rig.address().contains("start=3&start=3&start=7"), "{}", rig.address());
}

#[test]
fn a_name_enters_the_address_only_once_it_is_whole() {
    let mut rig = Rig::after(&["Play together", "Add names"]);
    for typed in ["A", "An", "Ana"] {
        rig.fill("Name of player 1", typed);
        assert_eq!(rig.address(), "/together");
    }
    rig.click("Next");
    rig.fill("Name of player 2", "Be");
    assert_eq!(rig.address(), "/together?name=Ana&name=");
}
