//! Codes that are faulty, long, or from a later release.

use afterglow_rules::games::shapes::SHAPES;
use afterglow_rules::games::simon::SIMON;
use afterglow_rules::{Challenge, CodeError, Kind, Seed, Setup, ShortCode, Value};

/// Games that a later release might have.
static SIMON_2: Kind = Kind { version: 2, ..SIMON };
static SIMON_4: Kind = Kind { version: 4, ..SIMON };
static IN_A_FREE_SLOT: Kind =
    Kind { number: 200, to_short_code: |_| Some(ShortCode { slot: 7, settings: 0 }), ..SHAPES };
static WITH_FREE_BITS_SET: Kind =
    Kind { to_short_code: |_| Some(ShortCode { slot: 0, settings: 96 + 20 }), ..SIMON };
static TOO_LARGE: Kind =
    Kind { number: 201, to_short_code: |_| Some(ShortCode { slot: 8, settings: 0 }), ..SIMON };
static NEVER_SHORT: Kind = Kind { number: 202, to_short_code: |_| None, ..SIMON };

fn challenge(kind: &'static Kind) -> Challenge {
    Challenge { setup: Setup::new(kind), seed: Seed::from_text("class 4b") }
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    assert_eq!(Challenge::from_code(""), Err(CodeError::Length(0)));
    assert_eq!(Challenge::from_code("12345-6789"), Err(CodeError::Length(9)));
    assert_eq!(Challenge::from_code(&"12345".repeat(5)), Err(CodeError::Length(25)));
    assert_eq!(Challenge::from_code("1234u"), Err(CodeError::Character('u')));
    assert_eq!(Challenge::from_code("00000-00000-00000"), Err(CodeError::Mistyped));
}

#[test]
fn a_code_from_a_newer_release_is_called_that() {
    for kind in [&SIMON_2, &SIMON_4, &IN_A_FREE_SLOT, &WITH_FREE_BITS_SET, &NEVER_SHORT] {
        assert_eq!(
            Challenge::from_code(&challenge(kind).code()),
            Err(CodeError::Newer),
            "{kind:?}"
        );
    }
}

#[test]
fn a_second_version_of_a_game_stands_beside_the_first() {
    let (first, second) = (challenge(&SIMON), challenge(&SIMON_2));
    assert_eq!(second.code().len(), first.code().len());
    for challenge in [first, second] {
        assert_eq!(
            Challenge::from_code_among(&challenge.code(), &[&SIMON, &SIMON_2]),
            Ok(challenge)
        );
    }
    assert!(first.setup != second.setup && !first.includes(second));
}

#[test]
fn what_does_not_fit_gets_a_long_code() {
    for kind in [&SIMON_4, &TOO_LARGE, &NEVER_SHORT] {
        let setup = Setup::new(kind).with("squares", Value::Number(2)).unwrap();
        let challenge = Challenge { setup, ..challenge(kind) };
        let code = challenge.code();
        assert_eq!(code.split('-').map(str::len).collect::<Vec<_>>(), [5; 5]);
        assert_eq!(
            Challenge::from_code_among(&code.to_lowercase(), &[&SIMON, kind]),
            Ok(challenge)
        );
        for place in (1..code.len()).filter(|&place| &code[place..=place] != "-") {
            let other = if &code[place..=place] == "7" { "8" } else { "7" };
            let mistyped = [&code[..place], other, &code[place + 1..]].concat();
            assert_eq!(Challenge::from_code_among(&mistyped, &[kind]), Err(CodeError::Mistyped));
        }
    }
}

/// Worked out apart from this crate, by the layout in `docs/formats.md`.
#[test]
fn the_long_form_keeps_its_layout() {
    let setup = Setup::new(&NEVER_SHORT).with("speed", Value::Name("slow")).unwrap();
    assert_eq!(
        Challenge { setup, ..challenge(&NEVER_SHORT) }.code(),
        "0CM08-00010-005AH-7VMQ7-DRQNT"
    );
}
