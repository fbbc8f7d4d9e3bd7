//! Files of earlier versions, and what their first change does.

use super::*;
use afterglow_history::{Listing, Merge, StoredGame, Summary};

/// Who handed in results to `class-v2.sqlite`.
const APART: [&str; 1] = ["李明"];

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

/// A fixture's lines as an export writes them, which is always as format 2.
fn as_exported(name: &str) -> Vec<u8> {
    String::from_utf8(fixture(name)).unwrap().replace(r#"{"format":1,"#, r#"{"format":2,"#).into()
}

pub fn folder_with(fixture_name: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("history.sqlite"), fixture(fixture_name)).unwrap();
    folder
}

fn file_version(folder: &Path) -> i32 {
    let connection = rusqlite::Connection::open(folder.join("history.sqlite")).unwrap();
    connection.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

#[test]
fn every_version_opens_whole_and_reading_changes_nothing() {
    let lines = as_exported("history-v1.jsonl");
    let (_folder, mut imported) = store_with([]);
    import(&mut imported, &fixture("history-v1.jsonl")).unwrap();
    assert_eq!(export(&mut imported), lines);
    for name in ["history-v1.sqlite", "history-v2.sqlite"] {
        let folder = folder_with(name);
        let mut stored = Store::open(folder.path()).unwrap();
        assert_eq!(export(&mut stored), lines);
        // These summaries don't say which code was opened.
        let mut games = imported.load().unwrap().games().to_vec();
        for game in &mut games {
            game.challenge = None;
        }
        let loaded = stored.load().unwrap().games().to_vec();
        for (game, loaded) in games.iter_mut().zip(&loaded) {
            // Old summaries don't say which pauses count either, and that is only worked out where
            // it matters.
            assert_eq!(game.is_comparable(), loaded.is_comparable());
            game.counted_pauses = loaded.counted_pauses;
        }
        assert_eq!(loaded, games);
        assert_eq!(fs::read(folder.path().join("history.sqlite")).unwrap(), fixture(name));
    }
}

#[test]
fn games_that_were_stored_as_format_1_are_known_in_either_format() {
    for (store, lines) in [
        ("history-v1.sqlite", "history-v1.jsonl"),
        ("history-v2.sqlite", "history-v1.jsonl"),
        ("class-v3.sqlite", "backup-v2.jsonl"),
    ] {
        let folder = folder_with(store);
        let mut store = Store::open(folder.path()).unwrap();
        let known = store.load().unwrap().games().len() as u64;
        for lines in [fixture(lines), as_exported(lines)] {
            assert_eq!(import(&mut store, &lines), Ok(Imported { known, ..Imported::default() }));
        }
    }
}

#[test]
fn a_damaged_summary_beside_a_body_of_format_1_is_mended() {
    let entry = sample::games(1, 1).next().unwrap().entry();
    let body = entry.body.replace(r#"{"format":2,"#, r#"{"format":1,"#);
    let merge =
        |summary| Merge::of(&entry.summary, &entry.body, Some(StoredGame { summary, body: &body }));
    assert_ne!(body, entry.body);
    assert_eq!([&entry.summary.encode(), ""].map(merge), [Merge::Known, Merge::Mends]);
}

#[test]
fn the_first_change_to_version_1_makes_it_version_4_with_all_its_games() {
    let folder = folder_with("history-v1.sqlite");
    let mut store = Store::open(folder.path()).unwrap();
    let mut games = store.load().unwrap().games().to_vec();
    assert!(import(&mut store, b"no game").is_err());
    assert_eq!(file_version(folder.path()), 1);

    let entry = sample::games(9, 1).next().unwrap().entry();
    store.save(&entry).unwrap();
    games.push(entry.summary);
    games.sort_by_key(Summary::order);
    assert_eq!((file_version(folder.path()), store.load().unwrap().games()), (4, &games[..]));
}

/// Each person's name, listing and number of games.
fn people_in(store: &mut Store) -> Vec<(String, Listing, usize)> {
    let ledger = store.load().unwrap();
    let row = |player: &afterglow_history::Player| {
        (player.name.clone(), ledger.people().listing(player.id), ledger.games_of(player.id).len())
    };
    ledger.people().all().iter().map(row).collect()
}

#[test]
fn those_who_were_listed_apart_in_version_2_stay_so_until_they_are_made_the_devices_own() {
    let folder = folder_with("class-v2.sqlite");
    let mut store = Store::open(folder.path()).unwrap();
    let before = people_in(&mut store);
    let apart = before.iter().filter(|(_, listing, _)| *listing == Listing::Apart);
    assert_eq!(Vec::from_iter(apart.map(|(name, ..)| name.as_str())), APART);
    assert_eq!(fs::read(folder.path().join("history.sqlite")).unwrap(), fixture("class-v2.sqlite"));

    import(&mut store, b"").unwrap();
    assert_eq!((file_version(folder.path()), people_in(&mut store)), (4, before));
    let ledger = store.load().unwrap();
    let (people, pupil) = (ledger.people(), ledger.find_player(APART[0]).unwrap());
    let assumed = Assumed { home: people.home(), player: Some(pupil) };
    store.change(&people.list(pupil, Listing::Own), assumed).unwrap();
    assert_eq!(store.load().unwrap().people().listing(pupil), Listing::Own);
}

#[test]
fn version_3_and_a_backup_each_hold_the_joins_and_who_is_apart() {
    let folder = folder_with("class-v3.sqlite");
    let (_other_folder, mut imported) = store_with([]);
    import(&mut imported, &fixture("backup-v2.jsonl")).unwrap();
    for mut store in [Store::open(folder.path()).unwrap(), imported] {
        let mut backup = Vec::new();
        store.export(&Order::everything(Format::Backup), &mut backup, "memory").unwrap();
        assert_eq!(backup, as_exported("backup-v2.jsonl"));
        let people = people_in(&mut store);
        assert_eq!((people.len(), people[0].2, people[1].1), (2, 6, Listing::Apart));
    }
}

#[test]
fn a_kill_in_the_middle_of_that_change_leaves_version_1_whole() {
    let folder = folder_with("history-v1.sqlite");
    let path = folder.path().join("history.sqlite");
    let mut child = spawn("versions::stuck_importer", &folder.path().display().to_string());
    let mut said = String::new();
    BufReader::new(child.stderr.take().unwrap()).read_line(&mut said).unwrap();
    assert_eq!(said, "stuck\n");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_ne!(fs::read(&path).unwrap(), fixture("history-v1.sqlite"), "writing had begun");

    assert_eq!(export(&mut Store::open(folder.path()).unwrap()), as_exported("history-v1.jsonl"));
    assert_eq!(file_version(folder.path()), 1);
}

#[test]
fn a_summary_names_its_fields_and_knows_a_later_releases() {
    for game in sample::games(1, 100) {
        let summary = game.entry().summary;
        assert_eq!(Summary::decode(&summary.encode()), Ok(summary));
    }
    let text = Record::from_body(
        str::from_utf8(&fixture("history-v1.jsonl")).unwrap().lines().next().unwrap(),
    )
    .unwrap()
    .entry()
    .summary
    .encode();
    for (old, new) in [
        (r#""game":"simon""#, r#""game":"chess""#),
        (r#""rules":1"#, r#""rules":2"#),
        (r#""squares":"5""#, r#""squares":"12""#),
        (r#""squares":"5""#, r#""corners":"5""#),
    ] {
        assert_eq!(Summary::decode(&text.replace(old, new)), Err(Cause::Newer), "{new}");
    }
    assert_eq!(Summary::decode(&text[..text.len() - 1]), Err(Cause::Damaged));
}

/// Stops near the end of an import so large that SQLite has begun to write it to the file.
#[test]
#[ignore = "the child process of a test above"]
fn stuck_importer() {
    let Ok(folder) = env::var("WRITER") else { return };
    let folder = Path::new(&folder);
    let lines: Vec<String> = sample::games(9, 2000).map(|game| game.entry().body).collect();
    let wait_to_be_killed = |percent| {
        if percent >= 95 {
            eprintln!("stuck");
            std::io::stdin().read_line(&mut String::new()).unwrap();
        }
    };
    Store::open(folder)
        .unwrap()
        .import(Games::of("in", lines.join("\n").into()), ImportAs::History, wait_to_be_killed)
        .unwrap();
}

#[test]
fn version_4_keeps_its_photos_and_a_deleted_one_leaves_no_trace_in_the_file() {
    use afterglow_history::export::{Format, Order};
    let folder = folder_with("photos-v4.sqlite");
    let (mut store, mut backup) = (Store::open(folder.path()).unwrap(), Vec::new());
    store.export(&Order::everything(Format::Backup), &mut backup, "").unwrap();
    assert_eq!(backup, fixture("photos-v2.jsonl"));

    let ledger = store.load().unwrap();
    let deck = ledger.decks().iter().next().unwrap();
    let photo = store.photo(deck.photos().next().unwrap()).unwrap().unwrap();
    let is_in_file = || {
        let file = fs::read(folder.path().join("history.sqlite")).unwrap();
        file.windows(64).any(|bytes| photo.jpeg().ends_with(bytes))
    };
    assert!(is_in_file());
    let assumed = afterglow_history::Assumed { home: ledger.people().history_id(), player: None };
    store.change(&ledger.decks().delete(deck.id, 0), assumed).unwrap();
    assert_eq!((store.photo(photo.id()), is_in_file()), (Ok(None), false));
}

#[test]
fn version_3_takes_photos_unless_one_claims_too_many_pixels() {
    let folder = folder_with("decks-v3.sqlite");
    let mut store = Store::open(folder.path()).unwrap();
    let decks = store.load().unwrap().decks().iter().count();
    assert_eq!(store.photo(sample::photo(0).id()), Ok(None));
    import(&mut store, &fixture("photos-v2.jsonl")).unwrap();
    let ledger = store.load().unwrap();
    assert_eq!(ledger.decks().iter().count(), decks + 1);
    assert!(store.photo(*ledger.decks().photos().first().unwrap()).unwrap().is_some());

    // The line of a JPEG's outline, which is 64 pixels wide and so many high.
    let line = |height: u16| {
        let mut jpeg = sample::photo(0).jpeg().to_vec();
        jpeg[7..9].copy_from_slice(&height.to_be_bytes());
        format!(r#"{{"format":2,"photo":"{}"}}"#, data_encoding::BASE64.encode(&jpeg))
    };
    assert_eq!([640, 641].map(|it| import(&mut store, line(it).as_bytes()).is_ok()), [true, false]);
}
