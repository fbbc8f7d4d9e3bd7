//! What holds for every seed, setting and stream of inputs.

use afterglow_rules::bot::Bot;
use afterglow_rules::games::shapes::{self, Cell, SHAPES};
use afterglow_rules::games::simon::{self, SimonSetup, Speed, Squares, Start, Step, Variant};
use afterglow_rules::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn simon_setup() -> impl Strategy<Value = Setup> {
    (select(&Squares::ALL), select(&Variant::ALL), select(&Speed::ALL), select(&Start::ALL))
        .prop_map(|(squares, variant, speed, start)| {
            let start = if variant == Variant::Toy { Start::Two } else { start };
            Setup::from(SimonSetup { squares, variant, speed, start })
        })
}

fn seeded(setup: impl Strategy<Value = Setup>) -> impl Strategy<Value = Challenge> {
    (setup, any::<u64>()).prop_map(|(setup, bits)| Challenge { setup, seed: Seed::from_bits(bits) })
}

/// Any game in the list, with any settings.
fn challenge() -> impl Strategy<Value = Challenge> {
    seeded((select(games::ALL), any::<[Index; 5]>()).prop_map(|(kind, picks)| {
        let mut setup = Setup::new(kind);
        for (setting, pick) in kind.settings.iter().zip(picks) {
            setup = setup.with(setting.key, *pick.get(setting.values)).unwrap();
        }
        if setup.pointless_setting().is_some() { setup.in_effect() } else { setup }
    }))
}

/// Any input of any game, with numbers that it may not have too.
fn input() -> impl Strategy<Value = Input> {
    let verbs: Vec<&Verb> = games::ALL.iter().flat_map(|kind| kind.verbs).collect();
    let action = (select(verbs), 0..12_u8, 0..12_u8).prop_map(|(verb, first, second)| {
        let [first, second] = [(0, first), (1, second)]
            .map(|(place, number)| verb.numbers.get(place).map(|_| number));
        Input::Action(Action { verb: verb.name, first, second })
    });
    prop_oneof![
        2 => select(&[Input::Start, Input::Pause, Input::Resume, Input::Resume, Input::Continue]),
        1 => (0..2000_u64).prop_map(Input::Stall),
        9 => action,
    ]
}

/// All that can be learnt of a game from outside.
fn appearance(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let view = game.view();
    let boards = (
        simon::Board::of(view),
        shapes::Board::of(view),
        games::pairs::Board::of(view),
        games::nback::Board::of(view),
        games::whats_new::Board::of(view),
        games::lights::Board::of(view),
    );
    (game.status(), game.score(), game.rounds(), game.tones(), game.next_wake(), boards)
}

fn flashing(game: &Game) -> Option<u8> {
    simon::Board::of(game.view()).unwrap().flashing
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
            prop_assert_eq!(appearance(&live), appearance(&replay));
        }
    }

    #[test]
    fn a_record_keeps_every_input_and_a_game_lists_every_slip(challenge in challenge(), longest in 0..9_usize) {
        let kind = challenge.setup.kind();
        let bot = Bot::play(challenge, |size| size <= longest);
        for (_, input) in bot.inputs {
            prop_assert_eq!(games::parse_input(kind, &input.to_string()), Some(input));
        }
        for round in bot.game.rounds() {
            prop_assert!(round.slips.iter().all(|slip| kind.slips.contains(slip)));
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
    fn one_wrong_step_always_loses(challenge in seeded(simon_setup()), rounds in 0..8_usize, place: Index, shift in 0..6_u8) {
        let mut bot = Bot::start(challenge);
        for _ in 0..rounds {
            bot.await_turn();
            bot.answer(true);
        }
        bot.await_turn();
        let mut presses: Vec<Input> = bot.right_answer().into_iter().step_by(2).collect();
        let squares = SimonSetup::of(challenge.setup).unwrap().squares.get();
        let other = simon::Action::Press(Step::Square(shift % squares)).into();
        let press = place.get_mut(&mut presses);
        *press = if *press == other { simon::Action::Press(Step::Miss).into() } else { other };
        let score = if rounds == 0 { 0 } else { presses.len() as u32 - 1 };
        presses.into_iter().for_each(|press| bot.give(1, press));
        prop_assert_eq!((bot.game.outcome(), bot.game.score()), (Some(Outcome::Lost), score));
    }

    #[test]
    fn flashes_start_334_ms_apart_with_100_ms_of_dark(challenge in seeded(prop_oneof![9 => simon_setup(), 1 => Just(Setup::new(&games::check::CHECK))])) {
        let mut bot = Bot::start(challenge);
        let (mut began, mut darkened) = (0, 0);
        for _ in 0..15 {
            while bot.game.status() != Status::YourTurn {
                let (was_lit, flashed) = (bot.game.tones() != Tones::NONE, flashing(&bot.game));
                bot.await_wake();
                if flashing(&bot.game).is_some() && flashing(&bot.game) != flashed {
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
            let was_dark = flashing(&game).is_none();
            game.advance(now);
            seen.extend(flashing(&game).filter(|_| was_dark));
            if game.status() != Status::Watch {
                break;
            }
        }
        let mut unstalled = Bot::start(challenge);
        unstalled.await_turn();
        unstalled.answer(true);
        prop_assert_eq!(&seen, &simon::judged_rounds(unstalled.game.view())[0].shown);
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
            // Only its leading 0 makes 25 characters a long code.
            let error = if typed.len() == 25 && typed[0] != b'0' { CodeError::Length(25) } else { CodeError::Mistyped };
            prop_assert_eq!(Challenge::from_code(&String::from_utf8_lossy(&typed)), Err(error));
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
    let six = Setup::from(SimonSetup { squares: Squares::MAX, ..SimonSetup::default() });
    for seed in (0..5000).map(Seed::from_bits) {
        let simon = Bot::play(Challenge { setup: six, seed }, |_| false);
        let shown = &simon::judged_rounds(simon.game.view())[0].shown;
        pairs[usize::from(shown[0] * 6 + shown[1])] += 1;
        let shapes = Bot::start(Challenge { setup: Setup::new(&SHAPES), seed });
        let pattern = shapes::Board::of(shapes.game.view()).unwrap().grid;
        for cell in Cell::all() {
            if let Some(object) = pattern.get(cell) {
                cells[usize::from(cell.index())] += 1;
                objects[object as usize] += 1;
            }
        }
    }
    // The 99.9th percentiles of chi-squared with 35 and 9 degrees of freedom.
    assert!(unevenness(&pairs) < 66.6, "{pairs:?}");
    assert!(unevenness(&cells) < 27.9, "{cells:?}");
    assert!(unevenness(&objects) < 27.9, "{objects:?}");
}
