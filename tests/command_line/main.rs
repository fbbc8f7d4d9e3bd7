//! The real program's commands that need no window.

mod decks;

use serde_json::Value;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

/// A data folder, which is also the working folder.
struct Home(TempDir);

impl Home {
    /// A folder with `games.jsonl` in it, not yet imported.
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("games.jsonl", FIXTURE);
        home
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Checks the exit status; gives standard output, or standard error after a failure.
    #[track_caller]
    fn run(&self, arguments: &str, status: i32) -> String {
        let (output, errors) = self.run_both(arguments, status);
        if status == 0 { output } else { errors }
    }

    /// Checks the exit status; gives standard output and standard error.
    #[track_caller]
    fn run_both(&self, arguments: &str, status: i32) -> (String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_afterglow"));
        command
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("AFTERGLOW_DATA_DIR", self.0.path());
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{output:?}");
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }
}

const FIXTURE: &str = include_str!("../../crates/history/tests/fixtures/history-v1.jsonl");

/// These lines as an export writes them, which is always as format 2.
fn as_exported(lines: &str) -> String {
    lines.replace(r#"{"format":1,"#, r#"{"format":2,"#)
}

#[test]
fn a_start_that_cannot_be_played_is_refused() {
    let home = Home::new();
    assert!(home.run("simon --from 3", 2).contains("give 2, 5 or 8"));
    assert!(home.run("simon --rules toy --from 5", 2).contains("--from has no effect"));
}

#[test]
fn a_usage_error_exits_with_2_and_names_the_cure() {
    let home = Home::new();
    for (arguments, cure) in [
        ("simon --squares 9", "from 2 to 6"),
        ("simon --squares 2.5", "from 2 to 6"),
        ("simon --squares -3", "from 2 to 6"),
        ("pairs --pairs 19", "2 to 18"),
        ("pairs --pairs 12", "more than 10 need --deck"),
        ("pairs --cards none.txt", "no such file"),
        ("nback --n 0", "from 1 to 9"),
        ("nback --mode triple", "place, dual or sound"),
        ("simon --speed warp", "slow, normal or fast"),
        ("simon --rules odd", "standard, reverse or toy"),
        ("shapes --viewing 0", "from 1 to 100"),
        ("play 856ZQ 1T876 DBWH4", "mistyped"),
        ("export", "--format"),
        ("stats --player=", "1 to 64 characters"),
        ("simmon", "'simon'"),
    ] {
        assert!(home.run(arguments, 2).contains(cure), "{arguments}");
    }
}

#[test]
fn results_are_taken_from_any_text_but_a_history_only_whole() {
    let results = include_str!("../../crates/history/tests/fixtures/results-v1.txt");
    let home = Home::new();
    home.write("broken.jsonl", &format!("{FIXTURE}{results}"));
    assert!(home.run("import broken.jsonl", 1).contains("Nothing was imported"));
    home.write("scan.pdf", "%PDF-1.4\n");
    assert!(home.run("import scan.pdf", 1).contains("Save it as text, CSV or .xlsx"));
    home.write("cut.txt", &format!("[9:14] Hello\n{}", &results[..100]));
    assert!(home.run("import cut.txt", 1).contains("Line 2: From Zoë. The result is cut off"));
    home.write("chat.txt", &format!("[9:14] Mine, all, of, them, here, now: {results}> {results}"));
    assert_eq!(home.run("import chat.txt", 0), "chat.txt: 2 new games, 0 already here.\n");
    assert_eq!(home.run("import chat.txt", 0), "chat.txt: 0 new games, 2 already here.\n");
}

#[test]
fn results_are_taken_from_zips_mails_and_workbooks_and_a_damaged_file_is_named() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/history/tests/fixtures/handed-in");
    for (name, results) in [
        ("saved-chat.txt", 3),
        ("saved-chat.zip", 3),
        ("forms-responses.csv", 3),
        ("forms-responses.xlsx", 3),
        ("workbook-and-chat.zip", 4),
        ("saved-results-and-chat.zip", 4),
        ("mails.zip", 2),
        ("one-damaged.zip", 9),
    ] {
        let (home, import) = (Home::new(), format!("import {name}"));
        fs::copy(format!("{folder}/{name}"), home.0.path().join(name)).unwrap();
        if name == "one-damaged.zip" {
            assert!(home.run(&import, 1).contains("one-damaged.zip/0.txt: The file is damaged."));
        } else {
            assert_eq!(
                home.run(&import, 0),
                format!("{name}: {results} new games, 0 already here.\n")
            );
        }
        assert_eq!(home.run("export --format jsonl", 0).lines().count(), results, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn an_import_reads_a_pipe() {
    let home = Home::new();
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "cat games.jsonl | \"$0\" import /dev/stdin",
        env!("CARGO_BIN_EXE_afterglow"),
    ]);
    shell.current_dir(home.0.path()).env("AFTERGLOW_DATA_DIR", home.0.path());
    assert!(shell.output().unwrap().status.success());
    assert_eq!(home.run("export --format jsonl", 0), as_exported(FIXTURE));
}

#[test]
fn an_import_comes_out_as_the_same_bytes() {
    let (home, count) = (Home::new(), FIXTURE.lines().count());
    assert_eq!(
        home.run("import games.jsonl", 0),
        format!("games.jsonl: {count} new games, 0 already here.\n")
    );
    assert_eq!(
        home.run("import games.jsonl", 0),
        format!("games.jsonl: 0 new games, {count} already here.\n")
    );
    assert_eq!(home.run("export --format jsonl", 0), as_exported(FIXTURE));
    home.write("out.csv", "an older export");
    home.run("export --format csv --output out.csv", 0);
    assert!(
        home.read("out.csv").starts_with("\u{feff}game_id,")
            && home.read("out.csv").contains(",Zoë,")
    );
}

#[test]
fn exports_can_be_narrowed() {
    let home = Home::new();
    home.run("import games.jsonl", 0);
    let lines_with = |text: &str| {
        FIXTURE.split_inclusive('\n').filter(|line| line.contains(text)).collect::<String>()
    };
    for (filter, text) in [
        ("--player Zoë", "Zoë"),
        ("--player Zoe\u{308}", "Zoë"),
        ("--challenge 856zq1t876dbwh3", "856ZQ-1T876-DBWH3"),
    ] {
        assert!(!lines_with(text).is_empty());
        assert_eq!(
            home.run(&format!("export --format jsonl {filter}"), 0),
            as_exported(&lines_with(text))
        );
    }
    assert!(
        home.run("export --format jsonl --player Nobody", 1)
            .contains("no player is named “Nobody”")
    );
}

#[test]
fn faulty_files_are_named_and_do_not_stop_sound_ones() {
    let home = Home::new();
    home.write("cut.jsonl", &FIXTURE[..FIXTURE.find('\n').unwrap() + 20]);
    let errors = home.run("import none.jsonl cut.jsonl . games.jsonl", 1);
    for cause in [
        "none.jsonl: There is no such file",
        "cut.jsonl: line 2: The line is cut off",
        ".: This is a folder",
    ] {
        assert!(errors.contains(cause), "{errors}");
    }
    assert!(
        home.run("export --format jsonl --output history.sqlite", 1).contains("history.sqlite")
    );
    assert_eq!(home.run("export --format jsonl", 0), as_exported(FIXTURE));
}

#[test]
fn a_damaged_history_is_named_and_kept() {
    let (home, junk) = (Home::new(), "junk".repeat(500));
    home.write("history.sqlite", &junk);
    for arguments in ["stats", "import games.jsonl", "export --format csv"] {
        assert!(home.run(arguments, 1).contains("history.sqlite: It is damaged"));
    }
    assert_eq!(home.read("history.sqlite"), junk);
}

#[test]
fn stats_give_the_same_figures_as_text_and_as_json() {
    let home = Home::new();
    assert_eq!(home.run("stats", 0), "No games yet\n");
    home.run("import games.jsonl", 0);
    let (text, json) = (
        home.run("stats", 0),
        serde_json::from_str::<Value>(&home.run("stats --json", 0)).unwrap(),
    );
    let setups: Vec<&Value> = json["players"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|player| player["setups"].as_array().unwrap())
        .collect();
    assert_eq!(
        setups.iter().map(|setup| setup["games"].as_u64().unwrap()).sum::<u64>(),
        FIXTURE.lines().count() as u64
    );
    let check = &setups.iter().find(|setup| setup["game"] == "check").unwrap()["recent"][0];
    assert!(
        text.contains(&format!("{} ({} to {})", check["span"], check["low"], check["high"])),
        "{text}"
    );
}

#[test]
fn pairs_and_nback_are_imported_exported_and_counted() {
    let (home, games) = (Home::new(), include_str!("../fixtures/pairs-and-nback-v1.jsonl"));
    home.write("more.jsonl", games);
    home.run("import more.jsonl", 0);
    assert_eq!(home.run("export --format jsonl", 0), as_exported(games));
    let csv = home.run("export --format csv", 0);
    for ending in [
        ",right,slips,mode,n,pairs",
        ",finished,100,8,2,[49],[place],true,,dual,2,",
        ",won,20,3,20,[52],[5 6],false,forgot-twin,,,10",
    ] {
        assert!(csv.lines().any(|row| row.ends_with(ending)), "{ending}");
    }
    let stats = home.run("stats", 0);
    assert!(stats.contains("Best 20 turns") && stats.contains("Twin forgotten: 5"), "{stats}");
    home.write("forged.jsonl", &games.replace(r#""score":20"#, r#""score":10"#));
    home.run("import forged.jsonl", 1);
}

#[test]
fn lights_and_whats_new_are_imported_exported_and_counted() {
    let (home, games) = (Home::new(), include_str!("../fixtures/lights-and-whats-new-v2.jsonl"));
    home.write("more.jsonl", games);
    home.run("import more.jsonl", 0);
    assert_eq!(home.run("export --format jsonl", 0), games);
    let tables = home.run("export --format csv", 0) + &home.run("export --format presses", 0);
    for ending in [
        ",finished,6,3,5,[1 4 7 11 14],[14 4 2],false,wrong-cell,3",
        ",finished,3,2,4,[18 52 43 . . 15],[2],false,seen-card,",
        ",finished,6,3,5,3,false,,,1 7 11,2,false,397,81,3",
        ",finished,3,5,7,1,false,,42,6,12,false,508,,",
    ] {
        assert!(tables.lines().any(|row| row.ends_with(ending)), "{ending}");
    }
    let stats = home.run("stats", 0);
    assert!(stats.contains("Best 6 lights") && stats.contains("4 pictures: 0 of 1"), "{stats}");
    assert!(!home.run("stats --json", 0).contains("\"level\""), "the figures are of every level");
}

/// The boards of 15 and 18 pairs are larger than a workout deals, and were stored by commit d30bbf2.
#[test]
fn every_third_part_of_a_workout_is_imported_and_keeps_its_bytes() {
    let (home, games) = (Home::new(), include_str!("../fixtures/third-parts-v2.jsonl"));
    home.write("parts.jsonl", games);
    home.run("import parts.jsonl", 0);
    assert_eq!(home.run("export --format jsonl", 0), games);
}

#[test]
fn workouts_decks_and_spoken_letters_are_imported_and_keep_their_bytes() {
    let (home, games) = (Home::new(), include_str!("../fixtures/games-v2.jsonl"));
    assert!(games.lines().all(|line| line.starts_with(r#"{"format":2,"#)));
    home.write("more.jsonl", games);
    home.run("import more.jsonl", 0);
    assert_eq!(home.run("export --format jsonl", 0), games);
    let csv = home.run("export --format csv", 0);
    assert!(csv.lines().next().unwrap().ends_with(",slips,mode,n,pairs,cards,deck,face,level"));
    assert!(csv.contains("[🐶 = le chien | the cat = le chat | 3 × 4 = 12]"));
}
