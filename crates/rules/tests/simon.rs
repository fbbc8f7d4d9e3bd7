//! Scripted games of Simon on a simulated clock.

use afterglow_rules::bot::Bot;
use afterglow_rules::games::simon::{
    Action, Board, Round, SimonSetup, Slip, Speed, Step, Variant, judged_rounds,
};
use afterglow_rules::{Challenge, Input, Millis, Outcome, Seed, Setup, Status};

fn start(variant: Variant, speed: Speed) -> Bot {
    let setup = Setup::from(SimonSetup { variant, speed, ..SimonSetup::default() });
    Bot::start(Challenge { setup, seed: Seed::from_text("scripted") })
}

fn standard() -> Bot {
    start(Variant::Standard, Speed::Normal)
}

fn board(bot: &Bot) -> Board {
    Board::of(bot.game.view()).unwrap()
}

/// The squares that are lit, from 0.
fn lit(bot: &Bot) -> Vec<usize> {
    let lit = board(bot).lit;
    (0..lit.len()).filter(|&square| lit[square]).collect()
}

/// Wakes the game when it asks, until the player's turn; gives the moments at which lights change.
fn edges(bot: &mut Bot) -> Vec<Millis> {
    let mut edges = Vec::new();
    while bot.game.status() != Status::YourTurn {
        let before = lit(bot);
        bot.await_wake();
        if lit(bot) != before {
            edges.push(bot.now);
        }
    }
    edges
}

#[test]
fn each_speed_keeps_its_tempo() {
    for (speed, expected) in [
        (Speed::Normal, [900, 1400, 1600, 2100]),
        (Speed::Slow, [900, 1800, 2200, 3100]),
        (Speed::Fast, [900, 1160, 1260, 1520]),
        (Speed::Spoken, [900, 2900, 3300, 5300]),
    ] {
        assert_eq!(edges(&mut start(Variant::Standard, speed)), expected);
    }
}

#[test]
fn a_press_lights_while_held_and_for_at_least_120_ms() {
    let mut bot = standard();
    bot.await_turn();
    bot.give(0, Action::Press(Step::Square(1)));
    bot.give(5, Action::Release(Step::Square(1)));
    assert_eq!(lit(&bot), [1]);
    assert_eq!(bot.game.next_wake(), Some(2220));
    bot.give(115, Action::Press(Step::Square(2)));
    bot.game.advance(60_000);
    assert_eq!(lit(&bot), [2]);
}

#[test]
fn the_next_round_waits_for_the_last_release() {
    let mut bot = standard();
    bot.await_turn();
    let answer = bot.right_answer();
    bot.give(0, answer[0]);
    bot.give(0, answer[1]);
    bot.give(0, answer[2]);
    assert_eq!(bot.game.status(), Status::Correct);
    bot.give(5000, answer[3]);
    assert_eq!(edges(&mut bot)[0], 2100 + 5000 + 900);
    assert_eq!(board(&bot).length, 3);
}

#[test]
fn presses_during_playback_neither_count_nor_light() {
    let mut bot = standard();
    bot.give(1450, Action::Press(Step::Square(0)));
    assert_eq!(lit(&bot), []);
    bot.await_turn();
    assert_eq!(board(&bot).progress, 0);
}

#[test]
fn a_miss_fills_its_step_and_the_answer_is_judged_whole() {
    let mut bot = standard();
    bot.await_turn();
    let answer = bot.right_answer();
    bot.give(0, Action::Press(Step::Miss));
    assert_eq!(bot.game.status(), Status::YourTurn);
    bot.give(0, answer[2]);
    assert_eq!((bot.game.outcome(), bot.game.score()), (Some(Outcome::Lost), 0));
}

#[test]
fn an_interrupted_playback_is_dealt_afresh_except_by_toy_rules() {
    for (variant, same) in [(Variant::Standard, false), (Variant::Toy, true)] {
        let [mut bot, mut unpaused] = [(); 2].map(|()| start(variant, Speed::Normal));
        for bot in [&mut bot, &mut unpaused] {
            for _ in 0..5 {
                bot.await_turn();
                bot.answer(true);
            }
        }
        bot.give(1000, Input::Pause);
        assert_eq!((lit(&bot), board(&bot).flashing, bot.game.next_wake()), (vec![], None, None));
        bot.give(60_000, Input::Resume);
        let resumed = bot.now;
        assert_eq!(edges(&mut bot)[0], resumed + 900);
        unpaused.await_turn();
        let (before, after) = (unpaused.right_answer(), bot.right_answer());
        assert_eq!((after.len(), after == before), (before.len(), same));
    }
}

#[test]
fn a_pause_keeps_a_half_given_answer() {
    let mut bot = standard();
    bot.await_turn();
    let answer = bot.right_answer();
    for input in [answer[0], Input::Pause, Action::Press(Step::Miss).into(), Input::Resume] {
        bot.give(10, input);
    }
    bot.give(10, answer[2]);
    assert_eq!(bot.game.status(), Status::Correct);
}

#[test]
fn lateness_is_absorbed_then_shifts_then_pauses() {
    let mut bot = standard();
    bot.wait(899);
    assert_eq!(bot.game.make_up_for_stall(950), None);
    assert_eq!(bot.game.make_up_for_stall(1901), Some((899, Input::Pause)));
    assert_eq!(bot.game.make_up_for_stall(1700), Some((899, Input::Stall(800))));
    bot.game.apply(899, Input::Stall(800));
    assert_eq!(edges(&mut bot), [1700, 2200, 2400, 2900]);
}

#[test]
fn toy_grows_one_sequence_speeds_up_and_is_won_at_31() {
    let mut bot = start(Variant::Toy, Speed::Normal);
    for length in 1..=31 {
        let edges = edges(&mut bot);
        let lit =
            [(14, 220), (6, 320), (1, 420)].iter().find(|(from, _)| length >= *from).unwrap().1;
        assert_eq!(edges[edges.len() - 1] - edges[edges.len() - 2], lit);
        bot.answer(true);
    }
    let rounds = judged_rounds(bot.game.view());
    assert!(rounds.windows(2).all(|pair| pair[1].shown.starts_with(&pair[0].shown)));
    assert_eq!((bot.game.outcome(), bot.game.score()), (Some(Outcome::Won), 31));
}

#[test]
fn toy_ends_at_the_first_wrong_press_or_after_3_s_unless_slow() {
    let [mut bot, mut idle] = [(); 2].map(|()| start(Variant::Toy, Speed::Normal));
    for bot in [&mut bot, &mut idle] {
        bot.await_turn();
        bot.answer(true);
        bot.await_turn();
    }
    idle.wait(2999);
    assert_eq!(idle.game.outcome(), None);
    idle.wait(1);
    assert_eq!(board(&idle).verdict.unwrap().slip(), Some(Slip::TooSlow(0)));
    assert_eq!(idle.game.outcome(), Some(Outcome::Lost));
    bot.give(0, Action::Press(Step::Miss));
    assert_eq!((bot.game.outcome(), bot.game.score()), (Some(Outcome::Lost), 1));

    let mut slow = start(Variant::Toy, Speed::Slow);
    assert_eq!(edges(&mut slow), [900, 1800]);
    assert_eq!(slow.game.next_wake(), None);
}

#[test]
fn slips_are_named() {
    let check = |answer: [u8; 5], reversed, slip| {
        let step = |square| if square == 9 { Step::Miss } else { Step::Square(square) };
        let round =
            Round { shown: vec![0, 1, 2, 3, 1], answer: answer.map(step).to_vec(), reversed };
        assert_eq!(round.slip(), slip, "{answer:?}");
    };
    check([0, 1, 2, 3, 1], false, None);
    check([1, 3, 2, 1, 0], true, None);
    check([0, 2, 1, 3, 1], false, Some(Slip::Swapped(1, 2)));
    check([0, 2, 3, 1, 0], false, Some(Slip::Skipped(1)));
    check([0, 1, 9, 3, 1], false, Some(Slip::Miss(2)));
    check([0, 1, 2, 3, 3], false, Some(Slip::WrongSquare(4)));
    check([3, 3, 3, 3, 3], false, Some(Slip::Several(4)));
}

#[test]
fn outside_a_flash_nothing_on_the_board_depends_on_the_sequence() {
    let [mut one, mut other] = ["class 4b", "café"].map(|text| {
        Bot::start(Challenge { setup: SimonSetup::default().into(), seed: Seed::from_text(text) })
    });
    let mut flashes_differed = false;
    while one.game.status() == Status::Watch {
        one.await_wake();
        other.await_wake();
        if board(&one).flashing.is_some() {
            flashes_differed |= board(&one) != board(&other);
        } else {
            assert_eq!(board(&one), board(&other));
        }
    }
    assert!(flashes_differed && one.game.rounds().is_empty());
}
