//! Where imported players are listed, and how joins travel.

use super::*;
use afterglow_history::{Id, Ledger, Listing, Player, Ranking, new_id};
use afterglow_rules::bot::Bot;
use afterglow_rules::games::simon::SIMON;
use afterglow_rules::{Challenge, Seed, Setup};

fn challenge(seed: u64) -> Challenge {
    Challenge { setup: Setup::new(&SIMON), seed: Seed::from_bits(seed) }
}

/// A try at the challenge with this seed, by the player with this number. They are all called Ann.
fn result(player: u128, seed: u64) -> Record {
    let played = challenge(seed);
    let mut record = sample::record(played, Bot::play(played, |size| size < 3 + player as usize));
    record.id = new_id(player * 100 + u128::from(seed));
    record.player = Player { id: new_id(player), name: "Ann".into(), named_ms: player as i64 };
    record.started.unix_ms = 1_700_000_000_000 + player as i64;
    Record { challenge: Some(played), ..record }
}

fn file_of(games: &[Record]) -> Vec<u8> {
    export(&mut store_with(games.to_vec()).1)
}

fn written(store: &mut Store, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    store.export(&Order::everything(format), &mut bytes, "memory").unwrap();
    bytes
}

fn through(import_as: ImportAs, store: &mut Store, bytes: &[u8]) -> Ledger {
    store.import(Games::of("in", bytes.to_vec()), import_as, |_| {}).unwrap();
    store.load().unwrap()
}

fn make(store: &mut Store, changes: impl FnOnce(&Ledger) -> Vec<Change>) -> Ledger {
    let ledger = store.load().unwrap();
    for change in changes(&ledger) {
        store.change(&change, Assumed { home: ledger.people().home(), player: None }).unwrap();
    }
    store.load().unwrap()
}

fn join(store: &mut Store, other: u128, stays: u128, now_ms: i64) -> Ledger {
    make(store, |ledger| ledger.people().join(new_id(other), new_id(stays), now_ms))
}

fn ids(ledger: &Ledger) -> Vec<Id> {
    ledger.people().all().iter().map(|player| player.id).collect()
}

#[test]
fn the_door_says_where_a_files_players_are_listed() {
    use {ImportAs::*, Listing::*};
    let (one, several) = (file_of(&[result(1, 1)]), file_of(&[result(1, 1), result(1, 2)]));
    for (imports, listing) in [
        (&[(History, &one)][..], Unclaimed),
        (&[(History, &several), (History, &several)], Unclaimed),
        (&[(Results, &several)], Apart),
        (&[(Either, &one)], Apart),
        (&[(Either, &several)], Unclaimed),
        (&[(History, &one), (Results, &several)], Unclaimed),
        (&[(Results, &one), (History, &several)], Unclaimed),
        (&[(Results, &one), (Either, &several)], Apart),
    ] {
        let (_folder, mut store) = store_with([]);
        let ledger =
            imports.iter().map(|&(import_as, file)| through(import_as, &mut store, file)).last();
        assert_eq!(ledger.unwrap().people().listing(new_id(1)), listing, "{:?}", imports.len());
    }
}

#[test]
fn a_backup_keeps_pupils_apart_but_never_moves_a_devices_own_player() {
    let (_folder, mut teacher) = store_with([]);
    through(ImportAs::Results, &mut teacher, &file_of(&[result(1, 1), result(2, 1)]));
    let backup = written(&mut teacher, Format::Backup);
    let (_folder, mut pupil) = store_with([result(1, 1)]);
    for (store, first) in [(&mut teacher, Listing::Apart), (&mut pupil, Listing::Own)] {
        let ledger = through(ImportAs::History, store, &backup);
        assert_eq!([1, 2].map(|id| ledger.people().listing(new_id(id))), [first, Listing::Apart]);
    }
}

#[test]
fn joined_players_have_one_first_try_until_they_are_separated() {
    let (_folder, mut store) = store_with([1, 2, 3].map(|player| result(player, 1)));
    let (before, lines) = (store.load().unwrap(), export(&mut store));
    let table = |ledger: &Ledger| {
        String::from_utf8(Ranking::of(ledger, challenge(1)).to_csv(Separator::Comma)).unwrap()
    };
    assert!(table(&before).contains(",listed_as\r\n") && table(&before).contains(",Ann (3)\r\n"));

    join(&mut store, 1, 2, 5);
    let ledger = join(&mut store, 2, 3, 6);
    let tries = ledger.games_of(new_id(1)).map(|game| game.practice);
    assert_eq!((ids(&ledger), Vec::from_iter(tries)), (vec![new_id(3)], vec![false, true, true]));
    assert!(table(&ledger).lines().count() == 2 && !table(&ledger).contains("listed_as"));
    let csv = String::from_utf8(written(&mut store, Format::Csv(Separator::Comma))).unwrap();
    assert!(csv.lines().skip(1).all(|row| row.contains(&new_id(3).to_string())));
    assert_eq!(export(&mut store), lines, "a game keeps its bytes");

    let ledger = make(&mut store, |ledger| ledger.people().separate(new_id(2), 7));
    assert_eq!(ledger.people().members(new_id(1)), [3, 1].map(new_id));
    let ledger = make(&mut store, |ledger| ledger.people().separate(new_id(1), 8));
    assert_eq!(ledger.games(), before.games());
}

#[test]
fn devices_that_joined_either_way_round_agree_and_an_undo_travels_too() {
    let [mut phone, mut laptop] = [(); 2].map(|()| store_with([result(1, 1), result(2, 2)]));
    join(&mut phone.1, 1, 2, 5);
    join(&mut laptop.1, 2, 1, 6);
    let exchange = |one: &mut Store, other: &mut Store| {
        let backups = [written(other, Format::Backup), written(one, Format::Backup)];
        [
            ids(&through(ImportAs::History, one, &backups[0])),
            ids(&through(ImportAs::History, other, &backups[1])),
        ]
    };
    assert_eq!(exchange(&mut phone.1, &mut laptop.1), [[new_id(2)], [new_id(2)]]);
    // Its clock is behind.
    let separate = make(&mut laptop.1, |ledger| ledger.people().separate(new_id(1), 0));
    assert_eq!(exchange(&mut phone.1, &mut laptop.1), [ids(&separate), ids(&separate)]);
    assert_eq!(ids(&separate).len(), 2);
}

#[test]
fn a_backup_keeps_facts_that_this_release_does_not_know_and_names_other_lines_as_newer() {
    let (_folder, mut store) = store_with([]);
    let fact = format!(
        "{{\"format\":2,\"fact\":{{\"about\":\"{}\",\"key\":\"deck 7\",\"value\":\"a = b\",\"set_ms\":3}}}}\n",
        Id::nil()
    );
    import(&mut store, fact.as_bytes()).unwrap();
    assert_eq!(
        (written(&mut store, Format::Backup), export(&mut store)),
        (fact.clone().into(), vec![])
    );
    let later = fact.replace(":2,", ":3,");
    for later in [later.replace("\"fact\"", "\"photo\""), later] {
        assert_eq!(import(&mut store, later.as_bytes()), Err(Cause::Line(1, LineFault::Newer)));
    }
}
