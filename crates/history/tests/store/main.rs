//! The SQLite store: what it keeps, and what it survives.

mod decks;
mod people;
mod versions;

use afterglow_history::export::{Format, Order};
use afterglow_history::import::{Games, ImportAs, Imported};
use afterglow_history::sqlite::Store;
use afterglow_history::{
    Assumed, Cause, Change, Ending, LineFault, Record, Separator, import_file, sample,
};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs};
use tempfile::{TempDir, tempdir};

fn store_with(games: impl IntoIterator<Item = Record>) -> (TempDir, Store) {
    let folder = tempdir().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    games.into_iter().for_each(|game| store.save(&game.entry()).unwrap());
    (folder, store)
}

fn export(store: &mut Store) -> Vec<u8> {
    let mut bytes = Vec::new();
    store.export(&Order::everything(Format::JsonLines), &mut bytes, "memory").unwrap();
    bytes
}

fn import(store: &mut Store, bytes: &[u8]) -> Result<Imported, Cause> {
    store
        .import(Games::of("in", bytes.to_vec()), ImportAs::History, |_| {})
        .map_err(|problem| problem.cause)
}

#[test]
fn generated_histories_round_trip_in_any_order_and_twice() {
    for seed in 0..3 {
        let (_folder, mut first) = store_with(sample::games(seed, 40));
        let bytes = export(&mut first);
        let backwards: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').rev().collect();
        let (_folder, mut second) = store_with([]);
        assert_eq!(
            import(&mut second, &backwards.concat()),
            Ok(Imported { new: 40, known: 0, ..Imported::default() })
        );
        assert_eq!(
            import(&mut second, &bytes),
            Ok(Imported { new: 0, known: 40, ..Imported::default() })
        );
        assert_eq!(export(&mut second), bytes);
        for game in sample::games(seed, 40) {
            assert_eq!(
                Record { player: game.player.clone(), ..second.read(game.id).unwrap() },
                game
            );
        }
    }
}

#[test]
fn a_faulty_file_is_not_imported_in_part() {
    let bytes = export(&mut store_with(sample::games(1, 5)).1);
    let (folder, mut store) = store_with([]);
    assert_eq!(
        import(&mut store, &bytes[..bytes.len() - 20]),
        Err(Cause::Line(5, LineFault::CutOff))
    );
    let ledger = store.load().unwrap();
    assert_eq!((ledger.games().len(), ledger.people().all().len()), (0, 0));

    let huge = folder.path().join("huge");
    fs::File::create(&huge).unwrap().set_len(1_000_000_001).unwrap();
    let cause = |path: &Path| import_file(path, "in", |_| panic!()).problems.remove(0).cause;
    assert_eq!(cause(&huge), Cause::TooLarge(1000));
    assert_eq!(cause(folder.path()), Cause::Folder);
    assert_eq!(cause(&folder.path().join("none")), Cause::Missing);
}

#[test]
fn renaming_and_importing_neither_split_nor_merge_players() {
    let (_folder, mut store) = store_with(sample::games(1, 20));
    let before = export(&mut store);
    let ledger = store.load().unwrap();
    let mut player = ledger.people().get(ledger.find_player("Zoë").unwrap());
    player.rename("李明".to_owned(), 0);
    let assumed = Assumed { home: ledger.people().home(), player: Some(player.id) };
    store.change(&Change::Player(player.clone()), assumed).unwrap();
    import(&mut store, &before).unwrap();
    let after = store.load().unwrap();
    assert_eq!((after.people().all().len(), after.people().get(player.id)), (4, player.clone()));

    store.change(&Change::RemovePlayer(player.id), assumed).unwrap();
    assert_eq!(store.load().unwrap().games().len(), 20 - ledger.games_of(player.id).count());
}

#[test]
fn a_game_replaces_its_earlier_state_but_never_the_reverse() {
    let whole = sample::games(1, 1).next().unwrap();
    let begun = Record { inputs: whole.inputs[..1].to_vec(), duration: 0, ..whole.clone() };
    let (_folder, mut store) = store_with([begun.clone()]);
    assert_eq!(store.load().unwrap().games()[0].ending, Ending::Abandoned);
    store.save(&whole.entry()).unwrap();
    store.save(&begun.entry()).unwrap();
    assert_eq!(store.load().unwrap().games(), [whole.entry().summary]);
}

#[test]
fn a_damaged_foreign_or_newer_file_is_named_and_left_alone() {
    let (folder, store) = store_with(sample::games(1, 20));
    drop(store);
    let path = folder.path().join("history.sqlite");
    let sound = fs::read(&path).unwrap();
    let patched = |at: usize, byte: u8| [&sound[..at], &[byte], &sound[at + 1..]].concat();
    for (bytes, cause) in [
        (b"not a database at all".repeat(50), Cause::Damaged),
        (sound[..sound.len() / 2].to_vec(), Cause::Damaged),
        (patched(71, 0), Cause::Damaged),
        (patched(63, 5), Cause::Newer),
    ] {
        fs::write(&path, &bytes).unwrap();
        assert_eq!(
            Store::open(folder.path()).and_then(|mut store| store.load()).unwrap_err().cause,
            cause
        );
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn an_export_lets_others_save_while_it_writes_and_knows_practice_from_other_devices() {
    /// Saves a game whenever it is written to.
    struct Saving(Store, Record, Vec<u8>);
    impl std::io::Write for Saving {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.save(&self.1.entry()).unwrap();
            self.2.write(bytes)
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let first = sample::games(1, 1).next().unwrap();
    let again = Record { id: afterglow_history::Id::max(), ..first.clone() };
    let (folder, mut store) = store_with([first, again]);
    let later = sample::games(2, 9).last().unwrap();
    let mut output = Saving(Store::open(folder.path()).unwrap(), later, Vec::new());
    store.export(&Order::everything(Format::Csv(Separator::Comma)), &mut output, "memory").unwrap();
    let mut practice: Vec<String> = csv::Reader::from_reader(&output.2[..])
        .records()
        .map(|row| row.unwrap()[11].to_owned())
        .collect();
    practice.dedup();
    assert_eq!(practice, ["false", "true"]);
}

/// Runs one of the ignored tests in a process of its own.
fn spawn(test: &str, job: &str) -> Child {
    Command::new(env::current_exe().unwrap())
        .args([test, "--exact", "--ignored", "--nocapture"])
        .env("WRITER", job)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn spawn_writer(folder: &Path, seed: u64, count: u64) -> Child {
    spawn("writer", &format!("{seed} {count} {}", folder.display()))
}

#[test]
#[ignore = "the child process of the tests below"]
fn writer() {
    let Ok(job) = env::var("WRITER") else { return };
    let [seed, count, folder] = job.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{job}") };
    let mut store = Store::open(Path::new(folder)).unwrap();
    for game in sample::games(seed.parse().unwrap(), count.parse().unwrap()) {
        store.save(&game.entry()).unwrap();
        eprintln!("{}", game.id);
    }
}

#[test]
fn a_killed_writer_loses_no_game_that_it_called_saved() {
    let folder = tempdir().unwrap();
    let mut saved = Vec::new();
    for round in 1..=10 {
        let mut child = spawn_writer(folder.path(), round, 100_000);
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        saved.extend(lines.by_ref().take(round as usize));
        // The journal exists only in the middle of a write.
        while !folder.path().join("history.sqlite-journal").exists()
            && child.try_wait().unwrap().is_none()
        {}
        child.kill().unwrap();
        child.wait().unwrap();
        let bytes = export(&mut Store::open(folder.path()).unwrap());
        let text = String::from_utf8_lossy(&bytes);
        assert!(saved.iter().all(|id| text.contains(id)));
        assert!(import(&mut store_with([]).1, &bytes).unwrap().new >= saved.len() as u64);
    }
    assert_eq!(saved.len(), 55);
}

#[test]
fn two_writers_share_a_new_store() {
    let folder = tempdir().unwrap();
    for child in [1, 2].map(|seed| spawn_writer(folder.path(), seed, 60)) {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(Store::open(folder.path()).unwrap().load().unwrap().games().len(), 120);
}
