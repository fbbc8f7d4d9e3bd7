//! `afterglow deck`, and the flags that name a deck or a list.

use super::Home;

const RELEASED: &str = include_str!("../../crates/history/tests/fixtures/decks-v2.jsonl");

#[test]
fn lists_are_added_to_the_deck_of_their_title_and_what_is_left_out_is_named() {
    let home = Home::new();
    home.write("Pets.txt", "dog = chien\ncat = chat\nhorse - cheval\n");
    home.write("more.csv", "Term;Definition\r\ncat;chat\r\n9 - 2;7\r\n");
    let (added, notes) = home.run_both("deck add Pets.txt", 0);
    assert_eq!(added, "Pets.txt: 2 added to “Pets”, 0 there already\n");
    assert_eq!(notes, "afterglow: Pets.txt: Line 3, left out, not split in two: horse - cheval\n");
    assert!(home.run("deck add more.csv --title pets", 0).contains("1 added to “Pets”, 1 there"));
    assert_eq!(home.run("deck show Pets", 0), "dog\tchien\ncat\tchat\n9 - 2\t7\n");
    assert!(home.run("deck list", 0).starts_with("Pets\t3\t"));
    assert!(home.run("deck show Cats", 1).contains("no deck is called “Cats”"));
}

#[test]
fn a_list_with_two_readings_stores_nothing_and_names_the_flag() {
    let home = Home::new();
    home.write("sound.txt", "a = b\n");
    home.write("three.csv", "山,やま,mountain\n川,かわ,river\n");
    home.write("tie.txt", "0,5;a half\n");
    assert!(
        home.run("deck add sound.txt three.csv", 1)
            .contains("3 (“river”). Choose two with --columns")
    );
    assert!(home.run("deck add tie.txt", 1).contains("--split ';' or --split ','"));
    assert!(home.run("deck add three.csv --columns 1,4", 1).contains("--columns"));
    assert!(home.run("deck add three.csv --columns 2,2", 2).contains("two different columns"));
    assert!(home.run("pairs --cards three.csv", 2).contains("--columns"));
    assert!(home.run("pairs --columns 1,2", 2).contains("--cards"));
    assert_eq!(home.run("deck list", 0), "");

    home.run("deck add three.csv --columns C,a", 0);
    home.run("deck add tie.txt --split ; --title three", 0);
    assert_eq!(home.run("deck show three", 0), "mountain\t山\nriver\t川\n0,5\ta half\n");
}

#[test]
fn a_title_that_two_decks_have_is_refused_with_their_ids() {
    let home = Home::new();
    home.write("two.jsonl", &RELEASED.replace("Mixed", "Pets"));
    assert!(home.run("import two.jsonl", 0).contains("2 new decks: “Pets”, “Pets”."));
    let (list, refusal) = (home.run("deck list", 0), home.run("deck show Pets", 1));
    for id in list.lines().map(|line| line.rsplit('\t').next().unwrap()) {
        assert!(refusal.contains(id) && home.run("pairs --deck Pets", 2).contains(id));
        assert_eq!(home.run(&format!("deck show {id}"), 0).lines().count(), 3);
    }
}

#[test]
fn an_import_keeps_a_deck_that_was_deleted_elsewhere_and_says_so() {
    let home = Home::new();
    home.write("decks.jsonl", RELEASED);
    home.run("import decks.jsonl", 0);
    let list = home.run("deck list", 0);
    let id = list.lines().next().unwrap().rsplit('\t').next().unwrap();
    let about = r#""about":"00000000-0000-0000-0000-000000000000""#;
    let fact = format!(r#"{{{about},"key":"deck {id}","value":"","set_ms":1900000000000}}"#);
    home.write("later.jsonl", &format!(r#"{{"format":2,"fact":{fact}}}"#));
    assert!(
        home.run("import later.jsonl", 0)
            .contains("“Mixed” was deleted on the other device, and is kept")
    );
    assert_eq!(home.run("deck list", 0), list);
}

#[test]
fn photos_are_added_once_a_faulty_file_is_named_and_a_backup_holds_them() {
    let home = Home::new();
    std::fs::write(home.0.path().join("a.jpg"), include_bytes!("../fixtures/sideways.jpg"))
        .unwrap();
    home.write("b.heic", "no picture");
    let (added, refused) = home.run_both("deck add b.heic a.jpg a.jpg", 1);
    assert_eq!(
        added,
        "a.jpg: 1 added to “My photos”, 0 there already\na.jpg: 0 added to “My photos”, 1 there already\n"
    );
    assert!(refused.starts_with("afterglow: b.heic: A HEIC photo can’t be read here."));
    home.run("deck add a.jpg --title Family", 0);
    assert_eq!(home.run("deck show Family", 0), "📷\t📷\n");

    let (backup, other) = (home.run("export --format backup", 0), Home::new());
    assert_eq!(backup.matches(r#""photo":"#).count(), 1);
    other.write("spoilt.jsonl", &backup.replace(r#""photo":"/9j/"#, r#""photo":"AAAA"#));
    assert!(other.run("import spoilt.jsonl", 1).contains("photo"));
    other.write("backup.jsonl", &backup);
    assert!(other.run("import backup.jsonl", 0).contains("Photos in the file: 1."));
    assert_eq!(other.run("export --format backup", 0), backup);
}

#[test]
fn rounds_of_learn_a_quiz_and_a_gentle_game_are_imported_counted_and_exported_unchanged() {
    let (home, backup) = (Home::new(), include_str!("../fixtures/learn-v1.jsonl"));
    home.write("learn.jsonl", backup);
    home.run("import learn.jsonl", 0);
    assert_eq!(home.run("export --format backup", 0), backup);
    let stats = "Unnamed\n  Learn · La maison: 2 of 3 known · 3 due today\n  Quiz · Typing · La maison: 2 of 3\n";
    assert_eq!(home.run("stats", 0), stats);
    let json: serde_json::Value = serde_json::from_str(&home.run("stats --json", 0)).unwrap();
    let (learn, quiz) = (&json["players"][0]["learn"][0], &json["players"][0]["quizzes"][0]);
    assert_eq!(
        [&learn["known"], &learn["learning"], &learn["due"], &quiz["score"], &quiz["of"]],
        [2, 1, 3, 2, 3]
    );
    assert!(home.run("export --format presses", 0).contains(",recall,1,right,almost,false,1366,"));
    assert!(home.run("learn Kitchen", 2).contains("no deck is called “Kitchen”"));
}
