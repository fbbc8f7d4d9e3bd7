//! Decks in the store: released ones, and those that come in backups.

use super::versions::{fixture, folder_with};
use super::*;
use afterglow_history::cards::{MAX_PAIRS, Pair};
use afterglow_history::{Cards, Deck, Ledger, export};
use afterglow_rules::bot::Bot;
use afterglow_rules::games::pairs::PAIRS;
use afterglow_rules::{Challenge, Seed, Setup};

const NOW: i64 = 1_800_000_000_000;

fn titled(ledger: &Ledger, title: &str) -> Deck {
    ledger.decks().named(title)[0].clone()
}

fn keep(store: &mut Store, deck: Deck) {
    let ledger = store.load().unwrap();
    let assumed = Assumed { home: ledger.people().history_id(), player: None };
    store.change(&ledger.decks().keep(deck, NOW), assumed).unwrap();
}

fn backup(store: &mut Store) -> Vec<u8> {
    let mut bytes = Vec::new();
    store.export(&Order::everything(Format::Backup), &mut bytes, "memory").unwrap();
    bytes
}

/// The best with three pairs of the deck with this title, of the player who played first.
fn best(store: &mut Store, title: &str) -> Option<u32> {
    let ledger = store.load().unwrap();
    let setup = Setup::new(&PAIRS).with_own_cards(titled(&ledger, title).key, 3).unwrap();
    ledger.best(ledger.games()[0].player, setup)
}

fn pair(front: &str, back: &str) -> Pair {
    [front.to_owned(), back.to_owned()]
}

#[test]
fn a_released_deck_keeps_its_best_when_corrected_and_is_one_deck_on_two_devices() {
    let folder = folder_with("decks-v3.sqlite");
    let mut first = Store::open(folder.path()).unwrap();
    let (_folder, mut second) = store_with([]);
    let news = import(&mut second, &fixture("decks-v2.jsonl")).unwrap().decks;
    assert_eq!(news.added.len(), 2);
    assert_eq!([best(&mut first, "Mixed"), best(&mut second, "Mixed")], [Some(5); 2]);

    let mut deck = titled(&first.load().unwrap(), "Mixed");
    let cat = deck.pairs().nth(1).unwrap().0;
    deck.correct(cat, Some(pair("the cat", "la chatte")), NOW);
    keep(&mut first, deck.clone());
    assert_eq!(import(&mut first, &fixture("decks-v2.jsonl")).unwrap().decks, Default::default());
    assert_eq!(import(&mut second, &backup(&mut first)).unwrap().decks.changed, ["Mixed"]);
    for store in [&mut first, &mut second] {
        let ledger = store.load().unwrap();
        assert_eq!(ledger.decks().iter().count(), 2);
        assert!(titled(&ledger, "Mixed").difference_from(&deck).is_none());
        assert_eq!(best(store, "Mixed"), Some(5));
    }
}

#[test]
fn two_decks_that_had_one_key_stay_two_and_each_has_its_own_bests() {
    let (_folder, mut there) = store_with([]);
    import(&mut there, &fixture("same-key-v2.jsonl")).unwrap();
    let sums = titled(&there.load().unwrap(), "Sums");
    let setup = Setup::new(&PAIRS).with_own_cards(sums.key, 3).unwrap();
    let played = Challenge { setup, seed: Seed::from_bits(1) };
    let game = sample::record(played, Bot::play(played, |_| true));
    let game = Record { cards: Some(sums.cards_of(sums.pairs())), ..game }.entry();
    there.save(&game).unwrap();

    let folder = folder_with("decks-v3.sqlite");
    let mut here = Store::open(folder.path()).unwrap();
    assert_eq!(titled(&here.load().unwrap(), "Pets").key, sums.key);
    assert_eq!(import(&mut here, &backup(&mut there)).unwrap().decks.added, ["Sums"]);
    assert_eq!(titled(&here.load().unwrap(), "Pets").count(), 3);
    assert_eq!(
        [best(&mut here, "Pets"), best(&mut here, "Sums")],
        [None, Some(game.summary.score)]
    );
}

#[test]
fn two_windows_that_change_one_deck_lose_nothing_of_each_other() {
    let folder = folder_with("decks-v3.sqlite");
    let mut store = Store::open(folder.path()).unwrap();
    let [mut one, mut other] = [0; 2].map(|_| titled(&store.load().unwrap(), "Pets"));
    one.add(&[pair("cow", "vache")], NOW);
    other.retitle("Farm".into(), NOW);
    keep(&mut store, one);
    keep(&mut store, other);
    assert_eq!(titled(&store.load().unwrap(), "Farm").count(), 4);
}

#[test]
fn the_largest_deck_that_two_devices_can_make_is_exported_and_imported() {
    let cards = Cards { title: "Large".into(), pairs: vec![pair("a", "b")], origin: None };
    let [mut one, mut other] = [0; 2].map(|_| Deck::of_cards(&cards, 0));
    let long = "👨‍👩‍👧\"".repeat(58);
    for (deck, side) in [(&mut one, "a"), (&mut other, "b")] {
        deck.add(
            &Vec::from_iter((1..MAX_PAIRS).map(|it| pair(&format!("{side}{it}"), &long))),
            NOW,
        );
    }
    let (_folder, mut store) = store_with([]);
    import(&mut store, &export::of_deck(&one.merged(other))).unwrap();
    assert_eq!(titled(&store.load().unwrap(), "Large").count(), 2 * MAX_PAIRS - 1);
}

#[test]
fn a_damaged_deck_in_a_file_takes_no_sound_ones_place() {
    let folder = folder_with("decks-v3.sqlite");
    let mut store = Store::open(folder.path()).unwrap();
    let mut deck = titled(&store.load().unwrap(), "Pets");
    deck.add(&[pair("cow", "vache")], NOW);
    keep(&mut store, deck.clone());
    deck.retitle("Later".into(), 2 * NOW);
    let damaged = String::from_utf8(export::of_deck(&deck)).unwrap().replace("pairs", "pears");
    import(&mut store, damaged.as_bytes()).unwrap();
    assert_eq!(titled(&store.load().unwrap(), "Pets").count(), 4);
}
