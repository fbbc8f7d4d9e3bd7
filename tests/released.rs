//! What the first release printed, byte for byte. The fixtures are that program's own output.

use std::fs;
use std::path::Path;
use std::process::Command;

const USAGE: &str = include_str!("fixtures/usage-v1.txt");

/// Runs each line that begins with `$ `, and gives the transcript anew.
fn transcript_now(released: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/games-v1.jsonl");
    fs::copy(games, home.path().join("games.jsonl")).unwrap();
    let mut transcript = String::new();
    for arguments in released.lines().filter_map(|line| line.strip_prefix("$ ")) {
        let output = Command::new(env!("CARGO_BIN_EXE_afterglow"))
            .args(arguments.split(' '))
            .current_dir(home.path())
            .env("AFTERGLOW_DATA_DIR", home.path())
            .output()
            .unwrap();
        let [printed, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let status = output.status.code().unwrap();
        transcript += &format!("$ {arguments}\n{printed}{errors}(status {status})\n");
    }
    // Windows names the program with its ending.
    transcript.replace("afterglow.exe", "afterglow")
}

#[track_caller]
fn check(released: &str) {
    // What later releases have added.
    let now = transcript_now(released).replace("          \"overall\": null,\n", "");
    for (now, released) in now.split('\n').zip(released.split('\n')) {
        assert_eq!(now, released);
    }
    assert_eq!(now.len(), released.len());
}

#[test]
fn help_and_usage_errors_are_as_released() {
    check(&USAGE[USAGE.find("$ simon --help").unwrap()..]);
}

/// The first line names the games, and later ones have joined the list.
#[test]
fn the_help_still_lists_all_that_was_released() {
    let now = transcript_now("$ --help");
    for line in USAGE.lines().skip(2).take_while(|line| !line.starts_with('$')) {
        assert!(now.lines().any(|own| own == line), "{line}");
    }
}

#[test]
fn csv_and_stats_are_as_released() {
    // That release compared checks that were paused more than twice, which was wrong.
    let corrected = include_str!("fixtures/figures-v1.txt")
        .replace(r#""change": "higher""#, r#""change": null"#)
        .replace(
            "Your latest span is higher than those before it, by more than the noise.",
            "Two measured spans are needed to look for a change.",
        );
    check(&corrected);
}

#[test]
fn json_lines_are_as_released() {
    let games = include_str!("fixtures/games-v1.jsonl");
    let transcript = transcript_now("$ import games.jsonl\n$ export --format jsonl");
    assert!(transcript.ends_with(&format!("jsonl\n{games}(status 0)\n")));
}
