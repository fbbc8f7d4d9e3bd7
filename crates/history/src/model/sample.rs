//! Generated histories, played through the real rules, for tests and benchmarks.

use crate::model::summary::START_OF_2020;
use crate::{Cards, Player, Record, Stamp, new_id};
use afterglow_rules::bot::Bot;
use afterglow_rules::{Challenge, Role, Seed, Setup, games};

const HOUR: i64 = 3_600_000;
const NAMES: [&str; 4] = ["Zoë", "=1+1", "李明", ""];

/// `count` games by four players, from 2020 on and an hour apart, or closer where six years would
/// not hold them. Equal arguments give equal games.
pub fn games(seed: u64, count: u64) -> impl Iterator<Item = Record> {
    let mut state = seed;
    let mut random = move || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize
    };
    let apart = HOUR.min(6 * 365 * 24 * HOUR / count.max(1) as i64);
    (0..count).map(move |number| {
        let setup = pick_setup(&mut random);
        let played = Challenge { setup, seed: Seed::from_bits((random() as u64) << 17 ^ number) };
        let bot = Bot::play(played, |size| size < 5 + random() % 7);
        let who = random() % NAMES.len();
        let id = (0..5).fold(0, |bits: u128, _| bits << 31 | random() as u128);
        Record {
            id: new_id(id),
            player: Player { id: new_id(who as u128), name: NAMES[who].to_owned(), named_ms: 1 },
            started: Stamp { unix_ms: START_OF_2020 + number as i64 * apart, utc_offset: 3600 },
            ..record(played, bot)
        }
    })
}

/// What a bot has played, as an unnamed player's first try. Callers set what else they need.
pub fn record(played: Challenge, bot: Bot) -> Record {
    Record {
        id: new_id(0),
        player: Player::unnamed(new_id(0)),
        started: Stamp::default(),
        played,
        cards: played.setup.own_cards().map(|(_, count)| cards(count)),
        challenge: None,
        practice: false,
        given: None,
        inputs: bot.inputs,
        duration: bot.now,
    }
}

/// Own cards with so many pairs from the two times table.
pub fn cards(count: usize) -> Cards {
    let pair = |number: usize| [format!("{number} × 2"), (2 * number).to_string()];
    Cards { title: "Twice".to_owned(), pairs: (1..=count).map(pair).collect(), origin: None }
}

/// A player named for this number, so that a benchmark can have as many as it needs.
pub fn pupil(number: u64) -> Player {
    Player { id: new_id(u128::from(number) + 100), name: format!("Pupil {number}"), named_ms: 1 }
}

/// Draws a game's settings. Of ten games, one is not in the daily challenge, three are its later
/// games, and six are its first game, once with other settings.
fn pick_setup(random: &mut impl FnMut() -> usize) -> Setup {
    let (first, later) = games::DAILY.split_first().expect("there is a daily game");
    let others: Vec<_> = games::offered().filter(|kind| !games::DAILY.contains(kind)).collect();
    let draw = random();
    match draw % 10 {
        0 => Setup::new(others[draw / 10 % others.len()]),
        1..=3 => Setup::new(later[draw / 10 % later.len()]),
        4 => {
            let mut setup = Setup::new(first);
            for setting in first.settings {
                // Stores of the first release are made from these games too.
                if !matches!(setting.role, Role::Pace(_)) && !setting.added_later {
                    let value = setting.values[random() % setting.values.len()];
                    setup = setup.choose(setting.key, value).unwrap_or(setup);
                }
            }
            setup
        }
        _ => Setup::new(first),
    }
}

/// A photo that differs with its number. It has a JPEG's outline, and no pixels.
pub fn photo(number: u16) -> crate::photos::Photo {
    let outline = [0xff, 0xd8, 0xff, 0xc0, 0, 7, 8, 0, 64, 0, 64, 0xff, 0xda, 0, 2, 0xff, 0xd9];
    crate::photos::Photo::new([&outline[..], &number.to_be_bytes()].concat())
        .expect("it is small and whole")
}
