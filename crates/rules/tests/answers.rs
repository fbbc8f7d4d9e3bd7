//! Each game's single answers, with their times.

use afterglow_rules::bot::Bot;
use afterglow_rules::games::simon::{Action, SIMON, Step};
use afterglow_rules::games::{self, check::CHECK, pairs::PAIRS, shapes::SHAPES};
use afterglow_rules::{Answer, Challenge, Input, Kind, Millis, Seed, Setup, Value};

fn challenge(kind: &'static Kind) -> Challenge {
    Challenge { setup: Setup::new(kind), seed: Seed::from_bits(7) }
}

fn in_first_turn(kind: &'static Kind) -> Bot {
    let mut bot = Bot::start(challenge(kind));
    bot.await_turn();
    bot
}

fn pause(bot: &mut Bot, after: Millis) {
    bot.give(after, Input::Pause);
    bot.give(60_000, Input::Resume);
}

fn times(answers: &[Answer]) -> Vec<(Option<Millis>, Option<Millis>)> {
    answers.iter().map(|answer| (answer.since_turn, answer.since_previous)).collect()
}

#[test]
fn in_every_game_a_round_is_right_unless_one_of_its_answers_is_wrong() {
    for kind in games::ALL {
        let mut asked = 0;
        let bot = Bot::play(challenge(kind), |_| {
            asked += 1;
            asked % 3 != 0
        });
        let answers = bot.game.answers();
        assert!(answers.is_sorted_by_key(|answer| (answer.round, answer.step)), "{kind:?}");
        for (number, round) in (1..).zip(bot.game.rounds()) {
            let own = Vec::from_iter(answers.iter().filter(|answer| answer.round == number));
            assert!(!own.is_empty(), "{kind:?}");
            assert!(own.iter().all(|one| (one.size, one.warm_up) == (round.size, round.warm_up)));
            assert_eq!(own.iter().all(|one| one.right != Some(false)), round.right, "{kind:?}");
        }
        for answer in answers {
            assert!(answer.right.is_none_or(|right| right == (answer.due == answer.given)));
        }
    }
}

#[test]
fn a_press_is_timed_from_the_last_flash_without_the_pauses() {
    let mut bot = in_first_turn(&SIMON);
    let first = bot.right_answer()[0];
    bot.give(400, first);
    assert_eq!(bot.game.answers().len(), 1, "a game left now has this press");
    pause(&mut bot, 100);
    bot.give(150, Action::Press(Step::Miss));
    let answers = bot.game.answers();
    assert_eq!(times(&answers), [(Some(400), None), (Some(650), Some(250))]);
    assert_eq!((answers[1].given.as_str(), answers[1].right), ("0", Some(false)));
}

#[test]
fn a_try_that_is_dealt_again_leaves_no_press() {
    let mut bot = in_first_turn(&CHECK);
    bot.give(400, Action::Press(Step::Miss));
    pause(&mut bot, 100);
    bot.await_turn();
    bot.give(300, Action::Press(Step::Miss));
    assert_eq!(times(&bot.game.answers()), [(Some(300), None)]);
}

#[test]
fn all_ten_cells_have_the_time_of_check() {
    let mut bot = in_first_turn(&SHAPES);
    pause(&mut bot, 2000);
    bot.give(500, games::shapes::Action::Check);
    let answers = bot.game.answers();
    assert_eq!(times(&answers), [(Some(2500), None); 10]);
    assert_eq!(answers.iter().filter(|cell| cell.due != "empty").count(), 4);
    assert!(answers.iter().all(|cell| cell.given == "empty"));
}

#[test]
fn a_turn_of_pairs_is_timed_from_the_end_of_the_one_before() {
    let mut bot = in_first_turn(&PAIRS);
    for (card, wait) in games::pairs::Card::first(3).zip([1000, 700, 900]) {
        bot.give(wait, card);
    }
    let answers = bot.game.answers();
    assert_eq!(times(&answers), [(Some(1000), None), (Some(1700), Some(700)), (Some(900), None)]);
    let last = &answers[2];
    assert_eq!((last.round, last.step, last.given.as_str(), last.right), (2, 1, "3", None));
}

#[test]
fn each_stream_of_a_step_is_timed_from_when_it_appeared() {
    let setup = Setup::new(&games::nback::NBACK).choose("mode", Value::Name("dual")).unwrap();
    let mut bot = Bot::start(Challenge { setup, seed: Seed::from_bits(7) });
    bot.await_turn();
    bot.give(620, games::nback::Stream::Object);
    bot.wait(3000);
    let answers = bot.game.answers();
    assert_eq!(answers.iter().filter(|answer| answer.warm_up).count(), 4);
    let judged = answers[4..].iter().map(|one| (one.step, one.stream, &*one.given, one.since_turn));
    let expected = [(3, "place", "different", None), (3, "object", "same", Some(620))];
    assert_eq!(Vec::from_iter(judged), expected);
}
