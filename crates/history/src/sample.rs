//! Generated histories, played through the real rules, for tests and benchmarks.

use crate::{Player, Record, Stamp, new_id};
use afterglow_rules::bot::Bot;
use afterglow_rules::shapes::Viewing;
use afterglow_rules::simon::{SimonSetup, Squares, Variant};
use afterglow_rules::{Challenge, Seed, Setup};

const NAMES: [&str; 4] = ["Zoë", "=1+1", "李明", ""];

/// `count` games by four players, an hour apart. Equal arguments give equal games.
pub fn games(seed: u64, count: u64) -> impl Iterator<Item = Record> {
    let mut state = seed;
    let mut random = move || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize
    };
    (0..count).map(move |number| {
        let setup = match random() % 10 {
            0 => Setup::Check,
            1..=3 => Setup::Shapes(Viewing::default()),
            4 => Setup::Simon(SimonSetup {
                squares: Squares::ALL[random() % 5],
                variant: Variant::ALL[random() % 3],
                ..SimonSetup::default()
            }),
            _ => Setup::Simon(SimonSetup::default()),
        };
        let played = Challenge { setup, seed: Seed::from_bits((random() as u64) << 17 ^ number) };
        let bot = Bot::play(played, |size| size < 5 + random() % 7);
        let who = random() % NAMES.len();
        let id = (0..5).fold(0, |bits: u128, _| bits << 31 | random() as u128);
        Record {
            id: new_id(id),
            player: Player { id: new_id(who as u128), name: NAMES[who].to_owned(), named_ms: 1 },
            started: Stamp {
                unix_ms: 1_400_000_000_000 + number as i64 * 3_600_000,
                utc_offset: 3600,
            },
            played,
            challenge: None,
            practice: false,
            inputs: bot.inputs,
            duration: bot.now,
        }
    })
}
