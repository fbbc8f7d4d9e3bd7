//! Deals and codes that no release may change. The deals were worked out apart from this crate,
//! by the method in `docs/formats.md`.

use afterglow_rules::bot::Bot;
use afterglow_rules::games::simon::{SimonSetup, Variant};
use afterglow_rules::games::{self, check::CHECK, shapes::SHAPES, simon::SIMON};
use afterglow_rules::{Challenge, Seed, Setup};

/// The first four rounds, as the keys that answer them.
fn deal(challenge: Challenge) -> String {
    let mut bot = Bot::start(challenge);
    for _ in 0..4 {
        bot.await_turn();
        bot.answer(true);
    }
    let rounds: Vec<String> = bot.game.rounds().into_iter().map(|round| round.answer).collect();
    rounds.join(" ")
}

#[test]
fn seeds_deal_the_games_they_always_did() {
    let setups = [
        Setup::new(&SIMON),
        Setup::from(SimonSetup { variant: Variant::Toy, ..SimonSetup::default() }),
        Setup::new(&SHAPES),
        Setup::new(&CHECK),
    ];
    for (text, bits, deals) in [
        (
            "",
            0x9ce48422e8d7,
            [
                "24 233 1443 32142",
                "2 21 213 2134",
                "3..1.3...4 ..0132.7.6 .6691059.2 8699896719",
                "56 63 562 4563",
            ],
        ),
        (
            "class 4b",
            0xaa89f74b9db8,
            [
                "43 122 1243 44342",
                "2 24 241 2414",
                "..30....74 04.0.602.. 526158.6.2 8124909918",
                "52 24 515 1215",
            ],
        ),
        (
            "café",
            0x823acfa44561,
            [
                "33 133 3211 44324",
                "4 42 421 4214",
                "7.3...10.. 23.4.926.. 55766..185 9367192932",
                "46 62 435 1413",
            ],
        ),
    ] {
        let seed = Seed::from_text(text);
        assert_eq!(seed.bits(), bits);
        assert_eq!(setups.map(|setup| deal(Challenge { setup, seed })), deals);
    }
    assert_eq!(Seed::from_text("cafe\u{301}"), Seed::from_text("caf\u{e9}"));
}

#[test]
fn daily_challenges_keep_their_codes() {
    let codes: Vec<String> = games::daily(2027, 1, 1).into_iter().map(Challenge::code).collect();
    assert_eq!(codes[..2], ["856ZQ-1T876-DBWH3", "B2GZE-D71DD-YV6KJ"]);
}

/// Each line has a code that the first release wrote, then its seed, game and settings.
#[test]
fn every_released_setup_keeps_its_code() {
    let lines = include_str!("fixtures/codes-v1.txt").lines();
    assert_eq!(lines.clone().count(), 5 * 3 * 4 + 101 + 1);
    for line in lines {
        let words: Vec<&str> = line.split(' ').collect();
        let kind = games::find(words[2], 1).unwrap();
        let mut setup = Setup::new(kind);
        for (setting, text) in kind.settings.iter().zip(&words[3..]) {
            setup = setup.with(setting.key, setting.parse(text).unwrap()).unwrap();
        }
        let seed = Seed::from_bits(u64::from_str_radix(words[1], 16).unwrap());
        assert_eq!(Challenge { setup, seed }.code(), words[0]);
        assert_eq!(Challenge::from_code(words[0]), Ok(Challenge { setup, seed }));
    }
}

#[test]
fn a_quiz_asks_in_the_order_that_it_always_did() {
    let played =
        Challenge { setup: Setup::new(&games::asking::QUIZ), seed: Seed::from_text("class 4b") };
    let asked =
        Vec::from_iter(Bot::play(played, |_| true).game.rounds().into_iter().map(|it| it.shown));
    assert_eq!(asked.join(" "), "4 3 2 5 1 8 10 9 6 7");
}
