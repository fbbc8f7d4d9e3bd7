//! Seeded runs of two devices that edit, delete and exchange their decks.

use super::*;
use afterglow_app::Transfer;
use afterglow_history::cards::{Pair, PairId};
use afterglow_history::export::{Format, Selection};
use afterglow_history::import::ImportAs;
use afterglow_history::{Cards, Deck, Id, new_id};
use std::collections::{BTreeMap, HashSet};

const RUNS: u64 = 120;
const STEPS: usize = 50;

struct Run {
    devices: [Rig; 2],
    dice: Dice,
    /// The pairs that were added or corrected, and that nobody has touched or deleted since.
    must_stay: BTreeMap<(Id, PairId), Pair>,
    /// The decks that either device has deleted at some time.
    deleted: HashSet<Id>,
}

impl Run {
    fn new(seed: u64) -> Self {
        let devices = [1, 2].map(|number| {
            let fake = Fake::default();
            fake.world().become_another_device(number);
            Rig::on(fake, Launch::default())
        });
        Self { devices, dice: Dice(seed), must_stay: BTreeMap::new(), deleted: HashSet::new() }
    }

    fn step(&mut self, number: usize) {
        let (device, action) = (self.dice.below(2), self.dice.below(12));
        self.devices.iter_mut().for_each(|rig| rig.wait(1000));
        let Rig { app, fake, .. } = &mut self.devices[device];
        let decks = Vec::from_iter(app.history.decks().iter().cloned());
        let deck = decks.get(self.dice.below(decks.len().max(1)));
        let id =
            deck.and_then(|deck| Some(deck.pairs().nth(self.dice.below(deck.count().max(1)))?.0));
        let pair = [format!("front {number}"), format!("back {number}")];
        match (action, deck, id) {
            (0, ..) => {
                // The same first pair gives the same key, so that the devices' keys often clash.
                let cards = Cards {
                    title: format!("{number}"),
                    pairs: vec![["a".into(), "b".into()]],
                    origin: None,
                };
                let mut deck = Deck::of_cards(&cards, 0);
                deck.id = new_id(app.platform.random());
                app.history.keep_deck(deck);
            }
            (1..=3, Some(deck), _) => {
                app.history
                    .edit_deck(deck.id, |deck, now| deck.add(std::slice::from_ref(&pair), now));
                let (id, _) = app.history.decks().get(deck.id).unwrap().pairs().last().unwrap();
                self.must_stay.insert((deck.id, id), pair);
            }
            (4 | 5, Some(deck), Some(id)) => {
                let corrected = (action == 4).then_some(pair);
                app.history
                    .edit_deck(deck.id, |deck, now| deck.correct(id, corrected.clone(), now));
                self.must_stay.remove(&(deck.id, id));
                self.must_stay.extend(corrected.map(|pair| ((deck.id, id), pair)));
            }
            (6, Some(deck), _) => {
                app.history.edit_deck(deck.id, |deck, now| deck.retitle(format!("{number}"), now))
            }
            (7, Some(deck), _) if self.dice.below(2) == 0 => {
                app.history.delete_deck(deck.id);
                self.deleted.insert(deck.id);
            }
            (8, ..) => {
                fake.world().changes_fail = (self.dice.below(2) == 0).then_some(Cause::DiskFull)
            }
            (9, ..) => self.restart(device),
            _ => self.send_backup(device),
        }
    }

    fn restart(&mut self, device: usize) {
        let rig = &mut self.devices[device];
        rig.fake.world().changes_fail = None;
        assert_eq!(rig.app.close(), None);
        *rig = Rig::on(rig.fake.clone(), Launch::default());
    }

    /// The other device imports this one's backup, and answers each question by chance.
    fn send_backup(&mut self, from: usize) {
        let Rig { app, fake, .. } = &mut self.devices[from];
        app.transfers.export(&app.history, Format::Backup, Selection::default());
        app.tick();
        let file = fake.world().files.pop().unwrap();

        self.restart(1 - from);
        let Rig { app, fake, .. } = &mut self.devices[1 - from];
        let before = app.history.decks().iter().map(|deck| deck.id).collect::<Vec<_>>();
        fake.world().files_to_import.push(file);
        app.transfers.import(&app.history, ImportAs::History);
        (0..2).for_each(|_| app.tick());
        assert!(
            before.iter().all(|&id| app.history.decks().get(id).is_some()),
            "a deck went unasked"
        );
        let Some(Transfer::Imported(reports)) = app.transfers.latest.clone() else { panic!() };
        let news = reports[0].imported.clone().unwrap().decks;
        for deletion in news.deleted_there {
            match self.dice.below(2) {
                0 => app.history.delete_deck(deletion.id),
                _ => {
                    app.history.edit_deck(deletion.id, |deck, _| deck.outlive(deletion.deleted_ms))
                }
            }
        }
        for deck in news.deleted_here {
            assert!(app.history.decks().get(deck.id).is_none(), "a deleted deck came back unasked");
            if self.dice.below(2) == 0 {
                app.history.keep_deck(deck);
            }
        }
    }

    /// Each deck as a player sees it, by its id.
    fn decks(&self, device: usize) -> Vec<Cards> {
        self.devices[device]
            .app
            .history
            .decks()
            .iter()
            .map(|deck| deck.cards_of(deck.pairs()))
            .collect()
    }
}

#[test]
fn two_devices_agree_after_an_exchange_and_no_change_is_lost() {
    let (mut pairs_checked, mut deletions) = (0, 0);
    for seed in 0..RUNS {
        let mut run = Run::new(seed);
        (0..STEPS).for_each(|number| run.step(number));
        // The answers to the second device's questions travel with a third backup.
        [0, 1, 0].into_iter().for_each(|from| run.send_backup(from));
        (0..2).for_each(|device| run.restart(device));
        assert_eq!(run.decks(0), run.decks(1), "seed {seed}");

        let decks = run.devices[0].app.history.decks();
        let keys: HashSet<_> = decks.iter().map(|deck| deck.key).collect();
        assert_eq!(keys.len(), decks.iter().count(), "seed {seed}");
        for ((deck, id), pair) in
            run.must_stay.iter().filter(|((deck, _), _)| !run.deleted.contains(deck))
        {
            assert_eq!(decks.get(*deck).unwrap().pair(*id), Some(pair), "seed {seed}");
            pairs_checked += 1;
        }
        deletions += run.deleted.len();
    }
    assert!(pairs_checked > 300 && deletions > 50, "{pairs_checked} {deletions}");
}
