//! Lists as people have them.

use afterglow_history::cards::{
    LeftOut, List, ListChoices, ListFault, MAX_LIST_BYTES, MAX_PAIRS, Pair, Split, tidy,
};
use afterglow_history::{Cards, Deck, Separator, read_list};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

fn typed(text: &str) -> List {
    List::read(text, &ListChoices::default(), None).unwrap()
}

fn in_file(path: &Path) -> List {
    let (text, choices) =
        ListChoices::for_content(path.to_str().unwrap(), read_list(path).unwrap());
    List::read(&text, &choices, None).unwrap()
}

fn saved_as(name: &str, bytes: impl AsRef<[u8]>) -> List {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    in_file(&folder.path().join(name))
}

/// The pairs, then each line that is left out, then what must be asked.
fn outcome(list: &List) -> String {
    let mut parts = Vec::from_iter(list.pairs().iter().map(|pair| pair.join("|")));
    parts.extend(
        list.rows.iter().filter_map(|row| Some(format!("{} {:?}", row.line, row.left_out?))),
    );
    parts.extend((list.columns.len() > 2).then(|| "which columns?".to_owned()));
    if list.rival_splits.is_empty() { parts.join(" / ") } else { "which split?".to_owned() }
}

#[test]
fn every_case_gives_what_is_expected_however_it_is_saved() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/lists");
    let expected: BTreeMap<String, Value> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.len() + 1, fs::read_dir(&folder).unwrap().count());
    for (name, expected) in expected {
        let mut lists = vec![in_file(&folder.join(&name))];
        if let Ok(text) = fs::read_to_string(folder.join(&name)) {
            let utf16 =
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            let texts = [
                text.replace('\n', "\r\n"),
                text.replace('\n', "\r"),
                format!("\u{feff}{text}\n\n"),
            ];
            let mut variants = Vec::from(texts.map(String::into_bytes));
            variants.push(utf16);
            if !text.starts_with('#') {
                variants.extend(
                    [text.replace('\n', "  \n\n"), format!("Week 7\n{text}")]
                        .map(String::into_bytes),
                );
            }
            lists.extend(variants.iter().map(|bytes| saved_as(&name, bytes)));
        }
        for list in lists {
            let is_asking = !list.rival_splits.is_empty() || list.columns.len() > 2;
            let is_named = |row: &_| matches!(row, &Some(LeftOut::NotSplit));
            let names =
                list.has_one_column() || list.rows.iter().any(|row| is_named(&row.left_out));
            match expected.as_str() {
                Some("asks") => assert!(is_asking, "{name}: {}", outcome(&list)),
                Some(_) => assert!(names, "{name}: {}", outcome(&list)),
                None => {
                    let pairs: Vec<Pair> = serde_json::from_value(expected.clone()).unwrap();
                    let pairs =
                        Vec::from_iter(pairs.iter().map(|it| it.each_ref().map(|it| tidy(it))));
                    assert_eq!((list.pairs(), is_asking), (pairs, false), "{name}");
                }
            }
        }
    }
}

#[test]
fn a_typed_or_pasted_list_is_read_by_the_rules() {
    for (text, expected) in [
        ("dog = chien\n\n  cat=chat  \n🐟", "dog|chien / cat|chat / 4 NotSplit"),
        ("🐟\n🐶\n🐟", "🐟|🐟 / 🐶|🐶 / 3 Repeat"),
        ("a = b = c\nd = e", "a|b = c / d|e"),
        ("a = 1\tb\nc\td", "a = 1|b / c|d"),
        ("\"ja; doch\";yes\n0,5;one half\n;\n", "ja; doch|yes / 0,5|one half"),
        ("sep=,\n\"a; b\",\"say \"\"c\"\"\"\nd;e,f", "a; b|say \"c\" / d;e|f"),
        ("dog,\"a;b\"\ncat,\"c;d\"", "dog|a;b / cat|c;d"),
        ("0,5;a half\n0,25;a quarter", "which split?"),
        ("yes, oui, si\nno, non", "yes|oui, si / no|non"),
        ("go - went - gone\nsee - saw - seen", "go|went / see|saw / which columns?"),
        ("dog\tchien\tnoun\ncat\tchat", "dog|chien / cat|chat / which columns?"),
        (
            "\"the dog\"\t\"le\nchien\"\n\ncat\nhen\tpoule",
            "the dog|le chien / hen|poule / 4 NotSplit",
        ),
        ("\"Hello\" he said\tx\n\"Bye\ty", "\"Hello\" he said|x / \"Bye|y"),
        ("1. 9 - 2 = 7\n2) 1,5 + 1 = 2,5", "9 - 2|7 / 1,5 + 1|2,5"),
        ("1.\tdog = chien\n2.\tcat = chat", "dog|chien / cat|chat"),
        ("1. = first\n2. = second", "1.|first / 2.|second"),
        ("1.5 = a\n2.5 = b", "1.5|a / 2.5|b"),
        ("1 × 2 = 2\n2 × 2 = 4", "1 × 2|2 / 2 × 2|4"),
        ("1. Mai = May 1\nWinter = winter", "1. Mai|May 1 / Winter|winter"),
        ("Words\n• well-known – bekannt\n• up - auf", "well-known|bekannt / up|auf / 1 Title"),
        ("-ing = a\n-ed = b", "-ing|a / -ed|b"),
        ("Term\tDefinition\ndog\tchien", "dog|chien / 1 Heading"),
        ("Unit 3\nNo\tMot\tWort\n1\ta\tb\n2\tc\td", "a|b / c|d / 1 Title / 2 Heading"),
        ("word = mot\nEnglish = anglais", "word|mot / English|anglais"),
        ("cafe\u{301}\u{a0}noir = <b>\u{202e}x</b>\n = y", "café noir|<b>x</b> / 2 NotSplit"),
    ] {
        assert_eq!(outcome(&typed(text)), expected, "{text:?}");
    }
}

#[test]
fn the_player_decides_the_split_the_columns_and_each_row() {
    let text = "English;Français;Deutsch\ndog;chien;Hund\ncat, tom;chat;Katze";
    let read = |choices| List::read(text, &choices, None).unwrap();
    let list = read(ListChoices { columns: Some([2, 1]), ..ListChoices::default() });
    assert_eq!(outcome(&list), "Hund|chien / Katze|chat / 1 Heading / which columns?");
    assert_eq!(list.languages, ["de", "fr"]);
    let switched = list.rows[..2].iter().map(|row| row.key()).collect();
    let list = read(ListChoices { switched, ..ListChoices::default() });
    assert_eq!(outcome(&list), "English|Français / cat, tom|chat / 2 TakenOut / which columns?");
    let list = read(ListChoices { split: Some(Split::at(";chat;")), ..ListChoices::default() });
    assert_eq!(outcome(&list), "cat, tom|Katze / 1 Title / 2 NotSplit");
}

#[test]
fn limits_are_named() {
    let family = "👨‍👩‍👧";
    let list = typed(&format!("a = b\n\n{} = c\n{} = d", "é".repeat(121), family.repeat(120)));
    assert_eq!(
        Vec::from_iter(list.rows.iter().map(|it| it.left_out)),
        [None, Some(LeftOut::TooLong), None]
    );

    let lines = |count| String::from_iter((0..count).map(|number| format!("q{number} = a\n")));
    let deck = typed(&lines(MAX_PAIRS)).new_deck(None, "", 0);
    let fault = |text: &str, deck| List::read(text, &ListChoices::default(), deck).err();
    assert_eq!((deck.count(), deck.title()), (MAX_PAIRS, "q0…"));
    assert_eq!(fault("q7 = a", Some(&deck)), None);
    assert_eq!(fault("new = a", Some(&deck)), Some(ListFault::TooMany(2001)));
    assert_eq!(fault(&lines(50_000), None), Some(ListFault::TooMany(50_000)));
    assert_eq!(fault(&"a\t".repeat(51), None), Some(ListFault::TooWide));
    assert_eq!(fault(&" ".repeat(MAX_LIST_BYTES + 1), None), Some(ListFault::TooLarge));
}

const BITS: [&str; 22] = [
    "\n", "\n", "\r", "\t", "=", " - ", ";", ",", "\"", "1. ", "2. ", "• ", "-", "é", "字", "🐶",
    "x", "y", " ", ":", "\u{301}", "\u{202e}",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_a_sound_deck_that_survives_a_link_and_a_spreadsheet(
        bits in prop::collection::vec(prop::sample::select(&BITS[..]), 1..60),
    ) {
        let deck = typed(&bits.concat()).new_deck(None, "Title", 5);
        let cards = |deck: &Deck| -> Cards { deck.cards_of(deck.pairs()) };
        prop_assert!(cards(&deck).is_sound());
        prop_assume!(deck.count() > 0);
        let sent = Deck::in_link(&format!("See https://example.org/#{}.", deck.link().unwrap()));
        prop_assert_eq!(cards(&sent.unwrap().unwrap()), cards(&deck));
        for separator in Separator::ALL {
            prop_assert_eq!(saved_as("deck.csv", deck.to_csv(separator)).pairs(), cards(&deck).pairs);
        }
    }
}
