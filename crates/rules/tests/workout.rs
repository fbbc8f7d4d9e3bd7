//! The workout's parts.

use afterglow_rules::bot::Bot;
use afterglow_rules::games::simon::{Action, Step};
use afterglow_rules::games::workout::{self, PARTS, Played};
use afterglow_rules::games::{shapes, simon};
use afterglow_rules::{Achievement, Challenge, Input, Outcome, Seed, Setup, Status, Value};

fn part(place: usize, level: u8) -> Challenge {
    let kind = PARTS[place].kind;
    let setup = Setup::new(kind).with(kind.settings[0].key, Value::Number(level)).unwrap();
    Challenge { setup, seed: Seed::from_text("class 4b") }
}

/// Plays `+` as a right answer and `-` as a slip. Gives the levels, the score and the next start.
fn check(played: Challenge, answers: &str, expected: &str) {
    let mut intents = answers.chars();
    let game = Bot::play(played, |_| intents.next().expect("it ends here") == '+').game;
    assert_eq!((intents.next(), game.outcome()), (None, Some(Outcome::Finished)));
    let attempts = played.setup.attempts(Achievement {
        score: 0,
        outcome: None,
        round_flags: game.round_flags(),
    });
    let levels = Vec::from_iter(attempts.iter().map(|attempt| attempt.step.to_string())).join(" ");
    let part = workout::part_of(played.setup.kind()).unwrap();
    let next = workout::setup_after(part, Some(Played { setup: played.setup, attempts, slips: 0 }));
    assert_eq!(
        format!("{levels}; best {}; next {}", game.score(), next.value("level").unwrap()),
        expected
    );
}

#[test]
fn levels_go_up_by_one_until_the_first_slip_and_then_by_two_running() {
    check(part(0, 2), "+++-++-+++", "2 3 4 5 4 4 5 4 4 5; best 5; next 3");
    check(part(0, 2), "++++++++++", "2 3 4 5 6 7 8 9 10 11; best 11; next 11");
    check(part(0, 2), "------------", "2 1 1 1 1 1 1 1 1 1 1 1; best 0; next 1");
    check(part(1, 3), "++-+-+", "3 4 5 4 4 3; best 4; next 3");
    check(part(1, 2), "+-++-+", "2 3 2 2 3 2; best 2; next 1");
    check(part(1, 4), "-+++-+", "4 3 3 4 4 3; best 4; next 3");
    check(part(1, 13), "+++++", "13 14 15 15 15; best 15; next 15");
    let untimed = part(1, 9).setup.with_pace(Value::Name("untimed"));
    check(Challenge { setup: untimed, ..part(1, 9) }, "+++++", "9 10 10 10 10; best 10; next 10");
}

#[test]
fn the_board_of_pairs_follows_its_slips() {
    for (pairs, slips, next) in
        [(4, 0, 6), (6, 2, 8), (6, 3, 6), (6, 6, 6), (6, 7, 5), (10, 0, 12), (18, 9, 12), (2, 3, 2)]
    {
        let last = Played { setup: part(2, pairs).setup, attempts: Vec::new(), slips };
        assert_eq!(
            workout::setup_after(PARTS[2], Some(last)).value("pairs"),
            Some(Value::Number(next))
        );
    }
    let mut last = None;
    for deck in ["animals", "food", "things", "animals"] {
        let setup = workout::setup_after(PARTS[2], last);
        assert_eq!(setup.value("deck"), Some(Value::Name(deck)));
        last = Some(Played { setup, attempts: Vec::new(), slips: 0 });
    }
}

/// Worked out apart from this crate, by the method in `docs/formats.md`.
#[test]
fn the_parts_keep_their_deals() {
    let shown = |played, count| {
        let rounds = Bot::play(played, |_| true).game.rounds();
        Vec::from_iter(rounds.into_iter().take(count).map(|round| round.shown)).join(" ")
    };
    assert_eq!(shown(part(0, 2), 3), "43 333 4321");
    assert_eq!(shown(part(1, 2), 2), "7......0.. ..7....0.5");
    assert_eq!(shown(part(2, 4), 1), "18 1");
    assert_eq!(
        shown(Challenge { setup: Setup::new(PARTS[3].kind), ..part(0, 2) }, 1),
        "43 52 . . . 24"
    );
    assert_eq!(shown(part(4, 3), 2), "1 6 8 2 6 8 11");
}

#[test]
fn a_slip_ends_its_round_at_once_and_no_press_is_a_miss() {
    let mut bot = Bot::start(part(0, 5));
    bot.await_turn();
    bot.give(100, Action::Press(Step::Miss));
    assert_eq!(simon::Board::of(bot.game.view()).unwrap().progress, 0);
    let Input::Action(right) = bot.right_answer()[0] else { panic!("it is a press") };
    bot.give(100, Action::Press(Step::Square(right.first.unwrap() % 4)));
    assert_eq!(
        (bot.game.status(), bot.game.rounds()[0].slips.clone()),
        (Status::Wrong, vec!["wrong-square"])
    );
}

#[test]
fn a_longer_viewing_time_stretches_the_last_levels_and_a_pause_deals_again() {
    let mut bot = Bot::start(Challenge {
        setup: part(1, 12).setup.with_pace(Value::Number(30)),
        ..part(1, 12)
    });
    let before = shapes::Board::of(bot.game.view()).unwrap();
    assert_eq!((before.objects, bot.game.view().time_left()), (10, Some(15_000)));
    bot.give(20_000, Input::Pause);
    bot.give(1000, Input::Resume);
    assert_eq!((bot.game.status(), bot.game.view().time_left()), (Status::Watch, Some(15_000)));
    assert_ne!(shapes::Board::of(bot.game.view()).unwrap().grid, before.grid);
}
