//! What holds for every seed, setting and stream of inputs.

use afterglow_rules::bot::Bot;
use afterglow_rules::shapes::{Cell, Object, Viewing};
use afterglow_rules::simon::{SimonSetup, Speed, Squares, Step, Variant};
use afterglow_rules::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn simon_setup() -> impl Strategy<Value = Setup> {
    (select(&Squares::ALL), select(&Variant::ALL), select(&Speed::ALL))
        .prop_map(|(squares, variant, speed)| Setup::Simon(SimonSetup { squares, variant, speed }))
}

fn seeded(setup: impl Strategy<Value = Setup>) -> impl Strategy<Value = Challenge> {
    (setup, any::<u64>()).prop_map(|(setup, bits)| Challenge { setup, seed: Seed::from_bits(bits) })
}

fn challenge() -> impl Strategy<Value = Challenge> {
    let viewing =
        (0..=100_u8).prop_map(|seconds| Viewing::timed(seconds).unwrap_or(Viewing::UNTIMED));
    seeded(prop_oneof![simon_setup(), viewing.prop_map(Setup::Shapes), Just(Setup::Check)])
}

fn input() -> impl Strategy<Value = Input> {
    let cell = || select(Cell::all().collect::<Vec<_>>());
    let step = || (0..9_u8).prop_map(|n| if n == 8 { Step::Miss } else { Step::Square(n) });
    prop_oneof![
        select(&[
            Input::Start,
            Input::Pause,
            Input::Resume,
            Input::Resume,
            Input::Hide,
            Input::Undo
        ]),
        Just(Input::Check),
        (0..2000_u64).prop_map(Input::Stall),
        step().prop_map(Input::Press),
        step().prop_map(Input::Release),
        select(&Object::ALL).prop_map(Input::Select),
        cell().prop_map(Input::Place),
        cell().prop_map(Input::Drop),
        cell().prop_map(Input::Remove),
        (cell(), cell()).prop_map(|(from, to)| Input::Move(from, to)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_inputs_are_safe_and_give_one_game_however_often_it_is_woken(
        challenge in challenge(),
        script in prop::collection::vec((0..1500_u64, input()), 0..200),
    ) {
        let (mut live, mut replay, mut now) = (Game::new(challenge), Game::new(challenge), 0);
        for (wait, input) in script {
            let mut events = Vec::new();
            while let Some(wake) = live.next_wake().filter(|&wake| wake <= now + wait) {
                events.extend(live.advance(wake));
                prop_assert!(live.next_wake().is_none_or(|next| next > wake));
            }
            now += wait;
            events.extend(live.apply(now, input));
            prop_assert_eq!(events, replay.apply(now, input));
            prop_assert_eq!(&live, &replay);
        }
    }

    #[test]
    fn a_perfect_player_never_loses(challenge in challenge()) {
        let mut bot = Bot::start(challenge);
        for _ in 0..20 {
            bot.await_turn();
            bot.answer(true);
            prop_assert_ne!(bot.game.outcome(), Some(Outcome::Lost));
        }
    }

    #[test]
    fn one_wrong_step_always_loses(challenge in seeded(simon_setup()), rounds in 0..8_usize, place: prop::sample::Index, shift in 0..6_u8) {
        let mut bot = Bot::start(challenge);
        for _ in 0..rounds {
            bot.await_turn();
            bot.answer(true);
        }
        bot.await_turn();
        let Board::Simon(simon) = bot.game.board() else { unreachable!() };
        let mut steps = simon.round().expected();
        let other = Step::Square(shift % simon.setup().squares.get());
        let step = place.get_mut(&mut steps);
        *step = if *step == other { Step::Miss } else { other };
        let score = if rounds == 0 { 0 } else { steps.len() as u32 - 1 };
        steps.into_iter().for_each(|step| bot.give(1, Input::Press(step)));
        prop_assert_eq!((bot.game.outcome(), bot.game.score()), (Some(Outcome::Lost), score));
    }

    #[test]
    fn flashes_start_334_ms_apart_with_100_ms_of_dark(challenge in seeded(prop_oneof![9 => simon_setup(), 1 => Just(Setup::Check)])) {
        let mut bot = Bot::start(challenge);
        let (mut began, mut darkened) = (0, 0);
        for _ in 0..15 {
            while bot.game.status() != Status::YourTurn {
                let was_lit = bot.game.lit().contains(&true);
                bot.now = bot.game.next_wake().unwrap();
                if matches!(bot.game.advance(bot.now)[..], [Event::Flash(_)]) {
                    prop_assert!(!was_lit && bot.now - began >= 334 && bot.now - darkened >= 100);
                    began = bot.now;
                } else if was_lit {
                    darkened = bot.now;
                }
            }
            bot.answer(true);
        }
    }

    #[test]
    fn stalls_never_skip_a_flash(challenge in seeded(simon_setup()), delays in prop::collection::vec(0..1000_u64, 64)) {
        let mut game = Bot::start(challenge).game;
        let mut seen = Vec::new();
        for delay in delays.into_iter().cycle() {
            let now = game.next_wake().unwrap() + delay;
            if let Some((at, input)) = game.make_up_for_stall(now) {
                game.apply(at, input);
            }
            let was_dark = !game.lit().contains(&true);
            game.advance(now);
            seen.extend(game.lit().iter().position(|&lit| lit && was_dark).map(|square| square as u8));
            if game.status() != Status::Watch {
                break;
            }
        }
        let Board::Simon(simon) = game.board() else { unreachable!() };
        prop_assert_eq!(&seen, &simon.round().shown);
    }

    #[test]
    fn a_code_survives_typing_and_pasting(challenge in challenge()) {
        let code = challenge.code();
        for typed in [
            code.to_lowercase().replace('0', "o").replace('1', "l"),
            code.replace('-', "").replace('0', "O").replace('1', "I"),
            format!(" “{}”.\r\n", code.replace('-', "\u{a0}–\u{200b}")),
            format!("<https://example.org/games/?a=1#{}>", code.replace('-', "%20")),
        ] {
            prop_assert_eq!(Challenge::from_code(&typed), Ok(challenge));
        }
    }

    #[test]
    fn a_wrong_or_swapped_character_is_refused(challenge in challenge(), place in 0..14_usize, other in "[0-9A-HJKMNP-TV-Z]") {
        let code = challenge.code().replace('-', "").into_bytes();
        let (mut wrong, mut swapped) = (code.clone(), code.clone());
        wrong[place] = other.as_bytes()[0];
        swapped.swap(place, place + 1);
        for typed in [wrong, swapped].into_iter().filter(|typed| *typed != code) {
            prop_assert_eq!(Challenge::from_code(&String::from_utf8_lossy(&typed)), Err(CodeError::Mistyped));
        }
    }

    #[test]
    fn arbitrary_bytes_are_no_code(bytes: Vec<u8>) {
        prop_assert!(Challenge::from_code(&String::from_utf8_lossy(&bytes)).is_err());
    }
}

/// Pearson's statistic against an even spread.
fn unevenness(counts: &[u32]) -> f64 {
    let even = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - even).powi(2) / even).sum()
}

#[test]
fn deals_are_even() {
    let (mut pairs, mut cells, mut objects) = ([0; 36], [0; 10], [0; 10]);
    let six = Setup::Simon(SimonSetup { squares: Squares::MAX, ..SimonSetup::default() });
    for seed in (0..5000).map(Seed::from_bits) {
        for setup in [six, Setup::Shapes(Viewing::default())] {
            match Game::new(Challenge { setup, seed }).board() {
                Board::Simon(simon) => {
                    pairs[usize::from(simon.round().shown[0] * 6 + simon.round().shown[1])] += 1
                }
                Board::Shapes(shapes) => {
                    for cell in Cell::all() {
                        let Some(object) = shapes.level().pattern.get(cell) else { continue };
                        cells[usize::from(cell.index())] += 1;
                        objects[object as usize] += 1;
                    }
                }
            }
        }
    }
    // The 99.9th percentiles of chi-squared with 35 and 9 degrees of freedom.
    assert!(unevenness(&pairs) < 66.6, "{pairs:?}");
    assert!(unevenness(&cells) < 27.9, "{cells:?}");
    assert!(unevenness(&objects) < 27.9, "{objects:?}");
}
