//! Scripted games of Shapes on a simulated clock.

use afterglow_rules::bot::Bot;
use afterglow_rules::shapes::{Cell, Difference, Grid, Object, Shapes, Viewing};
use afterglow_rules::{Board, Challenge, Event, Input, Outcome, Seed, Setup, Status};

fn challenge(viewing: Viewing) -> Challenge {
    Challenge { setup: Setup::Shapes(viewing), seed: Seed::from_text("scripted") }
}

fn shapes(bot: &Bot) -> &Shapes {
    let Board::Shapes(shapes) = bot.game.board() else { panic!("not Shapes") };
    shapes
}

fn cell(index: u8) -> Cell {
    Cell::from_index(index).unwrap()
}

/// Ten characters: an object's key, or `.` for an empty cell.
fn grid(text: &str) -> Grid {
    let mut grid = Grid::default();
    for (cell, key) in Cell::all().zip(text.chars()) {
        grid.set(cell, key.to_digit(10).and_then(|digit| Object::from_digit(digit as u8)));
    }
    grid
}

#[test]
fn four_levels_show_for_ten_seconds_each_and_win() {
    let mut bot = Bot::start(challenge(Viewing::default()));
    for objects in [4, 6, 8, 10] {
        assert_eq!((bot.game.status(), bot.game.time_left()), (Status::Watch, Some(10_000)));
        assert_eq!(
            (shapes(&bot).level().pattern.count(), shapes(&bot).level().answer.count()),
            (objects, 0)
        );
        bot.await_turn();
        bot.answer(true);
        bot.now += 1400;
        bot.game.advance(bot.now);
    }
    assert_eq!((bot.game.outcome(), bot.game.score()), (Some(Outcome::Won), 4));
}

#[test]
fn a_pause_keeps_the_time_left_and_untimed_waits_for_hide() {
    let mut bot = Bot::start(challenge(Viewing::default()));
    bot.give(3000, Input::Pause);
    bot.give(99_000, Input::Resume);
    assert_eq!(bot.game.time_left(), Some(7000));

    let mut bot = Bot::start(challenge(Viewing::UNTIMED));
    bot.give(3_600_000, Input::Select(Object::RedOctagon));
    bot.give(0, Input::Place(cell(0)));
    assert_eq!((bot.game.status(), shapes(&bot).level().answer.count()), (Status::Watch, 0));
    bot.give(0, Input::Hide);
    assert_eq!(bot.game.apply(bot.now, Input::Place(cell(0))), [Event::NothingSelected]);
}

#[test]
fn every_edit_does_what_the_rules_say_and_can_be_undone() {
    let mut bot = Bot::start(challenge(Viewing::default()));
    bot.give(0, Input::Hide);
    let script = [
        (Object::RedOctagon, Input::Place(cell(0)), "6........."),
        (Object::RedOctagon, Input::Drop(cell(1)), "66........"),
        (Object::TanDiamond, Input::Place(cell(1)), "68........"),
        (Object::TanDiamond, Input::Place(cell(9)), "68.......8"),
        (Object::TanDiamond, Input::Place(cell(1)), "6........8"),
        (Object::TanDiamond, Input::Move(cell(0), cell(9)), ".........6"),
        (Object::TanDiamond, Input::Remove(cell(9)), ".........."),
    ];
    for (object, input, expected) in script {
        bot.give(1, Input::Select(object));
        bot.give(1, input);
        assert_eq!(shapes(&bot).level().answer, grid(expected), "{input:?}");
    }
    for (_, _, expected) in script.iter().rev() {
        assert_eq!(shapes(&bot).level().answer, grid(expected));
        bot.give(1, Input::Undo);
    }
    assert!(!shapes(&bot).can_undo());
}

#[test]
fn differences_are_named() {
    assert_eq!(
        grid("12.3...7..").differences(&grid("..14...7.0")),
        [
            Difference::WrongCell(Object::BlackRectangle, cell(0), cell(2)),
            Difference::LeftOut(Object::BlueParallelogram, cell(1)),
            Difference::WrongObject(cell(3), Object::PurpleDiamond, Object::GreyTriangle),
            Difference::Extra(Object::PinkParallelogram, cell(9)),
        ]
    );
}

#[test]
fn all_ten_objects_differ_without_colour() {
    for a in Object::ALL {
        let alike = |b: &&Object| (a.shape(), a.has_hole()) == (b.shape(), b.has_hole());
        assert_eq!(Object::ALL.iter().filter(alike).count(), 1);
    }
}
