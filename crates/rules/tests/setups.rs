//! Which settings are offered, and which changes are refused.

use afterglow_rules::Value::{Name, Number};
use afterglow_rules::games::{check::CHECK, shapes::SHAPES, simon::SIMON};
use afterglow_rules::{Choice, SettingError, Setup};

/// Each as `key: shown [current] values`.
fn described(choices: Vec<Choice>) -> Vec<String> {
    let describe = |choice: Choice| {
        let mut text = format!("{}:", choice.setting.key);
        for value in choice.shown {
            text +=
                &if value == choice.current { format!(" [{value}]") } else { format!(" {value}") };
        }
        text
    };
    choices.into_iter().map(describe).collect()
}

#[test]
fn a_setup_lists_its_settings_with_their_values() {
    assert_eq!(
        described(Setup::new(&SIMON).choices()),
        [
            "squares: 2 3 [4] 5 6",
            "variant: [standard] reverse toy",
            "speed: spoken slow [normal] fast",
            "from: [2] 5 8"
        ]
    );
    let shapes = Setup::new(&SHAPES).choose("viewing", Number(7)).unwrap();
    assert_eq!(described(shapes.choices()), ["viewing: 3 5 [7] 10 20 30 untimed"]);
    assert_eq!(shapes.choices()[0].values.len(), 101);
    assert_eq!(Setup::new(&CHECK).choices(), []);
}

#[test]
fn a_value_without_effect_is_neither_offered_nor_kept() {
    let fast = Setup::new(&SIMON).choose("speed", Name("fast")).unwrap();
    let toy = fast.choose("variant", Name("toy")).unwrap();
    assert_eq!(described(toy.choices())[2], "speed: spoken slow [normal]");
    assert_eq!(toy.choose("speed", Name("fast")), Err(SettingError::NotOffered));
}

#[test]
fn a_wrong_key_or_value_is_named() {
    let simon = Setup::new(&SIMON);
    assert_eq!(simon.choose("viewing", Number(5)), Err(SettingError::NoSuchSetting));
    assert_eq!(simon.choose("squares", Number(7)), Err(SettingError::NoSuchValue));
    for text in ["0", "101", "2.5", "", "never"] {
        assert_eq!(SHAPES.setting("viewing").unwrap().parse(text), Err(SettingError::NoSuchValue));
    }
}

#[test]
fn a_challenge_may_only_be_slowed() {
    let set = Setup::new(&SIMON);
    assert_eq!(described(set.choices_in_challenge(set)), ["speed: spoken slow [normal]"]);
    for (key, value) in [("speed", Name("fast")), ("variant", Name("toy")), ("squares", Number(2))]
    {
        assert_eq!(set.choose_in_challenge(set, key, value), Err(SettingError::FixedByChallenge));
    }
    let slowed = set.choose_in_challenge(set, "speed", Name("slow")).unwrap();
    assert_eq!(slowed.choose_in_challenge(set, "speed", Name("normal")), Ok(set));

    let set = Setup::new(&SHAPES).choose("viewing", Number(12)).unwrap();
    assert!(set.choose_in_challenge(set, "viewing", Number(11)).is_err());
    let untimed = set.choose_in_challenge(set, "viewing", Name("untimed")).unwrap();
    assert_eq!(described(untimed.choices_in_challenge(set)), ["viewing: 12 20 30 [untimed]"]);
    assert_eq!(untimed.choices_in_challenge(untimed), []);
}
