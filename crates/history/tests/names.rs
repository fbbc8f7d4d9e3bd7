//! Names as people type them, and as files hold them.

use afterglow_history::{Ledger, Player, name, new_id};

#[test]
fn a_name_is_found_whatever_its_form() {
    for (stored, typed) in
        [(" Ann ", "Ann"), ("Zoe\u{308}", "Zoë"), ("Zoë", "Zoe\u{308} "), ("\u{202e}evil", "evil")]
    {
        let player = Player { id: new_id(1), name: stored.to_owned(), named_ms: 1 };
        let ledger = Ledger::new(new_id(2), vec![player], Vec::new());
        assert_eq!((ledger.find_player(typed), ledger.find_player("Zoe")), (Some(new_id(1)), None));
    }
}

#[test]
fn a_typed_name_must_show_something() {
    for typed in ["", " ", "\u{200b}", "\u{3164}\u{2800}", "\u{202e} \u{feff}", "\u{301}"] {
        assert_eq!(name::tidy(typed), None, "{typed:?}");
    }
    assert_eq!(name::tidy(" 👩\u{200d}🚀 ").as_deref(), Some("👩\u{200d}🚀"));
}

#[test]
fn a_shown_name_stays_in_its_row_and_real_ones_are_unchanged() {
    assert_eq!(name::shown("\u{202e}evil"), "evil");
    assert_eq!(name::shown(&format!("e{}", "\u{301}".repeat(63))), "e\u{301}");
    assert_eq!(name::shown(&format!("e{}", "\u{301}\u{302}".repeat(9))), "e\u{301}\u{302}");
    for real in ["Nguye\u{302}\u{303}n", "محمد علي", "မြှော", "น้ำฝน", "श्रीकृष्ण", "❤\u{fe0f}"]
    {
        assert_eq!(name::shown(real), real);
    }
}
