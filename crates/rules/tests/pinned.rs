//! Deals and codes that no release may change. The deals were worked out apart from this crate,
//! by the method in `docs/formats.md`.

use afterglow_rules::bot::Bot;
use afterglow_rules::shapes::{Cell, Viewing};
use afterglow_rules::simon::{SimonSetup, Variant};
use afterglow_rules::{Board, Challenge, CodeError, Seed, Setup};

/// The first four rounds, as the keys that answer them.
fn deal(challenge: Challenge) -> String {
    let mut bot = Bot::start(challenge);
    let rounds = [(); 4].map(|()| {
        bot.await_turn();
        let keys: String = match bot.game.board() {
            Board::Simon(simon) => {
                simon.round().shown.iter().map(|square| char::from(b'1' + square)).collect()
            }
            Board::Shapes(shapes) => Cell::all()
                .map(|cell| {
                    shapes
                        .level()
                        .pattern
                        .get(cell)
                        .map_or('.', |object| char::from(b'0' + object.digit()))
                })
                .collect(),
        };
        bot.answer(true);
        keys
    });
    rounds.join(" ")
}

#[test]
fn seeds_deal_the_games_they_always_did() {
    let setups = [
        Setup::Simon(SimonSetup::default()),
        Setup::Simon(SimonSetup { variant: Variant::Toy, ..SimonSetup::default() }),
        Setup::Shapes(Viewing::default()),
        Setup::Check,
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
    assert_eq!(
        Challenge::daily(2027, 1, 1).map(Challenge::code),
        ["856ZQ-1T876-DBWH3", "B2GZE-D71DD-YV6KJ"]
    );
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    assert_eq!(Challenge::from_code(""), Err(CodeError::Length(0)));
    assert_eq!(Challenge::from_code("12345-6789"), Err(CodeError::Length(9)));
    assert_eq!(Challenge::from_code("1234u"), Err(CodeError::Character('u')));
    assert_eq!(Challenge::from_code("00000-00000-00000"), Err(CodeError::Mistyped));
}
