//! One suite for SQLite and the fake, so that what the other tests show holds on a disk too.

use afterglow_app::fake::World;
use afterglow_app::{Reply, Request, Transfer};
use afterglow_history::export::{Format, Order};
use afterglow_history::import::{Games, ImportAs, Imported};
use afterglow_history::sqlite::{self, FILE_NAME};
use afterglow_history::{
    Assumed, Cause, Change, Id, Ledger, LineFault, Player, Record, Unreadable, Written, sample,
};
use tempfile::TempDir;

enum Store {
    Fake(Box<World>),
    Sqlite(sqlite::Store, TempDir),
}

/// Runs a test on each store, with these games in it.
fn on_each(games: &[Record], test: impl Fn(&mut Store)) {
    let folder = tempfile::tempdir().unwrap();
    let sqlite = sqlite::Store::open(folder.path()).unwrap();
    for mut store in [Store::Fake(Box::default()), Store::Sqlite(sqlite, folder)] {
        store.import(&lines(games)).unwrap();
        test(&mut store);
    }
}

fn games(count: u64) -> Vec<Record> {
    sample::games(1, count).collect()
}

fn lines(games: &[Record]) -> Vec<u8> {
    let mut world = World::default();
    let mut bytes = Vec::new();
    for game in games {
        world.move_history_away();
        world.store(Change::Game(Box::new(game.entry())));
        world.answer(Request::Export(Order::everything(Format::JsonLines), String::new()));
        bytes.extend(world.files.remove(0).1);
    }
    bytes
}

impl Store {
    fn load(&mut self) -> Ledger {
        match self {
            Self::Sqlite(store, _) => store.load().unwrap(),
            Self::Fake(world) => match world.answer(Request::Load) {
                Reply::Loaded(ledger) => *ledger.unwrap(),
                other => panic!("{other:?}"),
            },
        }
    }

    fn change_if(&mut self, change: Change, assumed: Assumed) -> Written {
        match self {
            Self::Sqlite(store, _) => store.change(&change, assumed).unwrap(),
            Self::Fake(world) => match world.answer(Request::Store(vec![(change, assumed)])) {
                Reply::Stored(written) => written.unwrap(),
                other => panic!("{other:?}"),
            },
        }
    }

    fn change(&mut self, change: Change) {
        let assumed = Assumed { home: self.load().people().home(), player: None };
        assert_eq!(self.change_if(change, assumed), Written::Done);
    }

    fn read(&mut self, id: Id) -> Result<Record, Cause> {
        let read = match self {
            Self::Sqlite(store, _) => store.read(id),
            Self::Fake(world) => match world.answer(Request::Read(id)) {
                Reply::Read(read) => read,
                other => panic!("{other:?}"),
            },
        };
        read.map_err(|problem| problem.cause)
    }

    fn import(&mut self, bytes: &[u8]) -> Result<Imported, Cause> {
        let imported = match self {
            Self::Sqlite(store, _) => {
                store.import(Games::of("in", bytes.to_vec()), ImportAs::History, |_| {})
            }
            Self::Fake(world) => {
                world.files_to_import.push(("in".into(), bytes.to_vec()));
                match world.answer(Request::Import(ImportAs::History)) {
                    Reply::Transfer(Transfer::Imported(mut reports)) => {
                        let mut report = reports.remove(0);
                        report.imported.ok_or_else(|| report.problems.remove(0))
                    }
                    other => panic!("{other:?}"),
                }
            }
        };
        imported.map_err(|problem| problem.cause)
    }

    fn export(&mut self) -> (Vec<u8>, Vec<Unreadable>) {
        let (order, mut bytes) = (Order::everything(Format::JsonLines), Vec::new());
        let left_out = match self {
            Self::Sqlite(store, _) => store.export(&order, &mut bytes, "memory").unwrap(),
            Self::Fake(world) => {
                let reply = world.answer(Request::Export(order, String::new()));
                bytes = world.files.remove(0).1;
                match reply {
                    Reply::Transfer(Transfer::SavedWithout(_, games)) => games,
                    _ => Vec::new(),
                }
            }
        };
        (bytes, left_out)
    }

    /// Puts these texts in place of a game's own.
    fn spoil(&mut self, id: Id, summary: &str, body: &str) {
        match self {
            Self::Sqlite(_, folder) => {
                let db = rusqlite::Connection::open(folder.path().join(FILE_NAME)).unwrap();
                let update = "UPDATE games SET summary = ?, body = ? WHERE id = ?";
                db.execute(update, (summary, body, id.as_bytes())).unwrap();
            }
            Self::Fake(world) => {
                world.odd_summaries.insert(id, summary.to_owned());
                world.games.get_mut(&id).unwrap().body = body.to_owned();
            }
        }
    }
}

#[test]
fn games_come_back_whole_and_a_faulty_file_adds_none() {
    let all = games(8);
    on_each(&all[..4], |store| {
        let bytes = lines(&all);
        assert_eq!(store.import(&bytes[..bytes.len() - 9]), Err(Cause::Line(8, LineFault::CutOff)));
        assert_eq!(store.import(&bytes), Ok(Imported { new: 4, known: 4, ..Imported::default() }));
        assert_eq!(store.export(), (bytes, Vec::new()));
        assert_eq!(store.read(all[0].id).unwrap().inputs, all[0].inputs);
        assert_eq!(store.read(Id::max()), Err(Cause::Missing));
    });
}

#[test]
fn a_later_state_replaces_an_earlier_but_another_game_of_that_id_is_named() {
    let [whole, other] = games(2).try_into().unwrap();
    let begun = Record { inputs: whole.inputs[..1].to_vec(), duration: 0, ..whole.clone() };
    let renamed = Player { name: "Thief".into(), named_ms: 9, ..whole.player.clone() };
    let other = Record { id: whole.id, player: renamed, ..other };
    on_each(&[], |store| {
        let file = lines(&[begun.clone(), whole.clone(), begun.clone(), other.clone()]);
        let counts = Imported {
            new: 1,
            known: 2,
            different: 1,
            first_different: Some(whole.id),
            ..Imported::default()
        };
        assert_eq!(store.import(&file), Ok(counts));
        assert_eq!(store.export().0, lines(std::slice::from_ref(&whole)));
    });
}

#[test]
fn the_later_name_wins_even_over_one_dated_in_the_future() {
    for named_ms in [1, 4_000_000_000_000, i64::MAX - 1, i64::MAX] {
        let mut all = games(1);
        all[0].player = Player { name: "Zoë".into(), named_ms, ..all[0].player.clone() };
        on_each(&all, |store| {
            let mut player = store.load().people().all()[0].clone();
            for name in ["Ben", "Ann"] {
                player.rename(name.into(), 1000);
                store.change(Change::Player(player.clone()));
                store.change(Change::Player(Player::unnamed(player.id)));
                store.import(&lines(&all)).unwrap();
                assert_eq!(store.load().people().all(), [player.clone()]);
            }
        });
    }
}

#[test]
fn a_change_for_a_deleted_player_or_another_history_is_not_made() {
    let all = games(1);
    on_each(&all, |store| {
        let (home, player) = (store.load().people().home(), all[0].player.id);
        store.change(Change::RemovePlayer(player));
        for assumed in
            [Assumed { home, player: Some(player) }, Assumed { home: player, player: None }]
        {
            let change = Change::Game(Box::new(all[0].entry()));
            assert_eq!(store.change_if(change, assumed), Written::Outdated);
        }
        assert_eq!(store.load(), Ledger::new(home, Vec::new(), Vec::new(), Vec::new()));
    });
}

#[test]
fn a_damaged_game_is_left_out_and_named_and_a_backup_mends_it() {
    let all = games(3);
    let (id, entry) = (all[0].id, all[0].entry());
    let (summary, wrong_score) =
        (entry.summary.encode(), entry.body.replace("\"score\":", "\"score\":1"));
    for (summary, body, loaded, exported) in [
        (&*summary, "\0", 3, 1..3),
        (&*summary, &*wrong_score, 3, 1..3),
        ("\0", "\0", 2, 1..3),
        ("\0", &*entry.body, 3, 0..3),
    ] {
        on_each(&all, |store| {
            store.spoil(id, summary, body);
            let ledger = store.load();
            assert_eq!((ledger.games().len(), ledger.unreadable().len()), (loaded, 3 - loaded));
            let (bytes, left_out) = store.export();
            assert_eq!((bytes, left_out.len()), (lines(&all[exported.clone()]), exported.start));
            assert!(left_out.iter().all(|game| game.id == id && game.player == all[0].player));
            let counts = Imported { known: 2, mended: 1, ..Imported::default() };
            assert_eq!(store.import(&lines(&all)), Ok(counts));
            assert_eq!(store.export(), (lines(&all), Vec::new()));
        });
    }
}

#[test]
fn a_later_releases_game_is_left_out_and_stays() {
    let all = games(3);
    let entry = all[0].entry();
    let later = |text: &str| text.replace("\"rules\":1", "\"rules\":9");
    on_each(&all, |store| {
        store.spoil(all[0].id, &later(&entry.summary.encode()), &later(&entry.body));
        assert_eq!(store.import(&lines(&all)).unwrap().different, 1);
        let (bytes, left_out) = store.export();
        assert_eq!((bytes, left_out.len(), left_out[0].is_newer), (lines(&all[1..]), 1, true));
        assert_eq!((store.load().games().len(), store.read(all[0].id)), (2, Err(Cause::Newer)));
    });
}

#[test]
fn the_later_fact_wins_and_a_deleted_player_takes_theirs_along() {
    let all = games(8);
    on_each(&all, |store| {
        let before = store.load();
        let [one, other] = [0, 1].map(|place| before.people().all()[place].id);
        let join = before.people().join(one, other, 5);
        join.iter().for_each(|change| store.change(change.clone()));
        let undo = store.load().people().separate(one, 0);
        undo.iter().chain(&join).for_each(|change| store.change(change.clone()));
        assert_eq!(store.load().games(), before.games());

        store.change(Change::RemovePlayer(one));
        store.import(&lines(&all)).unwrap();
        join.iter().for_each(|change| store.change(change.clone()));
        assert_eq!(store.load().people().id_of(one), other, "the undo went with its player");
    });
}
