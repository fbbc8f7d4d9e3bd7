//! A game that is given to another player, through files and stores.

use crate::game;
use afterglow_history::export::{Exporter, Format};
use afterglow_history::import::{Games, ImportAs};
use afterglow_history::sqlite::Store;
use afterglow_history::{Ledger, Record};

/// The history of a new store that has imported each of these from a file of its own.
fn imported(records: &[&Record]) -> Ledger {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    for record in records {
        let exporter = Exporter::new(Format::JsonLines, vec![record.player.clone()]);
        let games = Games::of("file", exporter.game(&record.entry().body, false).unwrap());
        store.import(games, ImportAs::History, |_| {}).unwrap();
    }
    store.load().unwrap()
}

#[test]
fn the_latest_owner_wins_in_any_order_and_the_giver_keeps_their_first_try() {
    let played = game(1, "Ann", 4);
    let (ann, ben) = (played.player.clone(), game(2, "Ben", 0).player);
    let given = played.clone().given_to(ben.clone(), false);
    let second_try = Record { player: ann.clone(), ..game(3, "", 6) };
    for order in [[&played, &given, &second_try], [&second_try, &given, &played]] {
        let ledger = imported(&order);
        assert_eq!(ledger.people().get(ledger.games()[0].player), ben);
        assert_eq!(ledger.best(ben.id, played.played.setup), Some(4));
        assert_eq!(ledger.best(ann.id, played.played.setup), Some(6));
    }
    assert!(imported(&[&given]).first_sighting(ann.id, played.played).is_none());

    let back = given.clone().given_to(ann.clone(), false);
    assert_eq!(imported(&[&back, &given]).games()[0].player, ann.id);
    let elsewhere = played.clone().given_to(game(4, "Cy", 0).player, false);
    assert_eq!(imported(&[&given, &elsewhere]).games(), imported(&[&elsewhere, &given]).games());
}
