//! Lights and What's new. The pinned deals were worked out apart from this crate, by the method in
//! `docs/formats.md`.

use afterglow_rules::Value::{Name, Number};
use afterglow_rules::bot::Bot;
use afterglow_rules::games::lights::{self, LIGHTS, Light};
use afterglow_rules::games::whats_new::{self, WHATS_NEW};
use afterglow_rules::picking::Action::{Hide, Pick};
use afterglow_rules::{Achievement, Challenge, Input, Outcome, Seed, Setup, Status, Tones};

fn challenge(setup: Setup) -> Challenge {
    Challenge { setup, seed: Seed::from_text("class 4b") }
}

fn lights_from(level: u8) -> Setup {
    Setup::new(&LIGHTS).with("level", Number(level)).unwrap()
}

/// A whole game, with a `+` for each right answer and a `-` for each slip.
fn play(setup: Setup, answers: &str) -> Bot {
    let mut answers = answers.chars();
    let bot = Bot::play(challenge(setup), |_| answers.next().expect("the game goes on") == '+');
    assert_eq!((answers.next(), bot.game.outcome()), (None, Some(Outcome::Finished)));
    bot
}

fn lit(bot: &Bot) -> Vec<usize> {
    lights::Board::of(bot.game.view()).unwrap().cells_that_are(Light::Lit)
}

fn pictures(bot: &Bot) -> usize {
    whats_new::Board::of(bot.game.view()).unwrap().cells.iter().flatten().count()
}

#[test]
fn seeds_deal_the_lights_and_pictures_that_they_always_did() {
    let shown = |bot: Bot| Vec::from_iter(bot.game.rounds().into_iter().map(|round| round.shown));
    assert_eq!(
        shown(play(Setup::new(&LIGHTS), "++++++++"))[..5],
        ["3 5 9", "2 3 15 16", "1 4 7 11 14", "4 7 8 9 13 16", "3 5 10 14 15 17 23"]
    );
    let boards = shown(play(Setup::new(&WHATS_NEW), &"+".repeat(22)));
    assert_eq!(
        [0, 2, 8, 21].map(|round| &boards[round]),
        [
            "52 . . 18 15 .",
            "15 18 . . 52 . . 43 . . . 23",
            "18 . . . 23 . 38 43 45 6 . 15 17 . . 42 . 29 52 .",
            "42 53 34 21 37 17 20 15 6 46 43 18 50 52 40 33 22 4 45 23 29 44 38 32"
        ]
    );
}

#[test]
fn released_codes_keep_their_games() {
    for (code, kind) in [("F08N2-ANZ32-X6026", &WHATS_NEW), ("F2JFY-5ZW76-SVNG6", &LIGHTS)] {
        assert_eq!(Challenge::from_code(code).unwrap().setup, Setup::new(kind));
    }
}

#[test]
fn eight_rounds_move_the_level_and_the_next_game_goes_on_from_them() {
    for (start, answers, levels, score, next) in [
        (3, "++++++++", [3, 4, 5, 6, 7, 8, 9, 10], 10, 10),
        (3, "+++-++--", [3, 4, 5, 6, 5, 5, 6, 5], 5, 4),
        (3, "--------", [3, 2, 1, 1, 1, 1, 1, 1], 0, 1),
        (16, "++++++++", [16, 17, 18, 18, 18, 18, 18, 18], 18, 18),
    ] {
        let (setup, game) = (lights_from(start), play(lights_from(start), answers).game);
        assert_eq!(Vec::from_iter(game.rounds().iter().map(|round| round.size)), levels);
        assert_eq!(game.score(), score);
        let achieved =
            Achievement { score, outcome: game.outcome(), round_flags: game.round_flags() };
        assert_eq!(Setup::new(&LIGHTS).earned_by(setup, achieved), Some(lights_from(next)));
    }
}

#[test]
fn the_grid_grows_with_the_level() {
    let side = |level| lights::Board::of(Bot::start(challenge(lights_from(level))).game.view());
    assert_eq!(
        [1, 3, 4, 6, 7, 10, 11, 18].map(|it| side(it).unwrap().side),
        [3, 3, 4, 4, 5, 5, 6, 6]
    );
}

#[test]
fn the_lights_show_for_as_long_as_the_pace_says_and_take_no_pick_meanwhile() {
    for (speed, length) in [("normal", Some(1500)), ("slow", Some(4000)), ("untimed", None)] {
        let mut bot = Bot::start(challenge(Setup::new(&LIGHTS).with_pace(Name(speed))));
        bot.give(899, Hide);
        assert_eq!((lit(&bot), bot.game.has_shown()), (vec![], false));
        bot.give(1, Pick(0));
        assert_eq!((lit(&bot), bot.game.view().time_left()), (vec![2, 4, 8], length));
        bot.give(1, Hide);
        assert_eq!((lit(&bot), bot.game.status()), (vec![], Status::YourTurn));
    }
}

#[test]
fn right_cells_stay_lit_with_rising_tones_and_a_wrong_one_shows_the_pattern() {
    let mut bot = Bot::start(challenge(Setup::new(&LIGHTS)));
    bot.await_turn();
    for (cell, tone) in [(8, 5), (2, 6)] {
        bot.give(300, Pick(cell));
        assert_eq!(bot.game.tones(), Tones::NONE.with(tone));
    }
    // Neither a cell that is lit already nor one outside the grid is a slip.
    bot.give(300, Pick(8));
    bot.give(0, Pick(9));
    assert_eq!((lit(&bot), bot.game.tones()), (vec![2, 8], Tones::NONE));
    bot.give(100, Pick(0));
    let board = lights::Board::of(bot.game.view()).unwrap();
    assert_eq!([Light::Missed, Light::Slip].map(|it| board.cells_that_are(it)), [[4], [0]]);
    let slip = bot.game.answers().pop().unwrap();
    assert_eq!((&*slip.due, &*slip.given, slip.since_previous), ("5", "1", Some(400)));
}

#[test]
fn a_pause_after_the_lights_brings_another_pattern_of_the_same_level() {
    let mut bot = Bot::start(challenge(Setup::new(&LIGHTS)));
    bot.await_turn();
    bot.give(0, Pick(2));
    bot.give(0, Input::Pause);
    assert_eq!(lit(&bot), []);
    bot.give(5000, Input::Resume);
    bot.wait(900);
    assert!(lit(&bot).len() == 3 && lit(&bot) != [2, 4, 8]);
    assert_eq!((bot.game.counted_pauses(), bot.game.answers()), (1, vec![]));
}

#[test]
fn two_pictures_wait_and_come_back_with_a_third_after_a_blank_second() {
    let mut bot = Bot::start(challenge(Setup::new(&WHATS_NEW)));
    assert_eq!((pictures(&bot), bot.game.next_wake()), (2, None));
    bot.give(60_000, Hide);
    bot.give(999, Pick(0));
    assert_eq!(pictures(&bot), 0);
    // The second cell is empty.
    bot.give(1, Pick(1));
    let board = whats_new::Board::of(bot.game.view()).unwrap();
    assert_eq!((pictures(&bot), board.new, bot.game.next_wake()), (3, None, None));
    bot.give(0, Input::Pause);
    assert_eq!(pictures(&bot), 0);
}

#[test]
fn whats_new_ends_at_the_third_slip_or_with_24_pictures() {
    for (answers, score, last) in
        [("---", 0, 5), ("++-+-+++-", 6, 11), ("-+++++++++-+++++++++++", 20, 24)]
    {
        let bot = play(Setup::new(&WHATS_NEW), answers);
        assert_eq!((bot.game.score(), pictures(&bot)), (score, last));
    }
}
