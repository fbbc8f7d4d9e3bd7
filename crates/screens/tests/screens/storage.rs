//! What the screens say about games that can't be read, may not last, or were much paused.

use crate::rig::{Rig, with_games};
use afterglow_app::Change;
use afterglow_app::fake::Fake;
use afterglow_history::{Cause, Player, Record, sample};
use afterglow_rules::bot::Bot;
use afterglow_rules::games::check::CHECK;
use afterglow_rules::{Challenge, Input, Seed, Setup};
use afterglow_screens::Start;

fn says(rig: &Rig, words: &str) -> bool {
    rig.names().iter().any(|name| name.contains(words))
}

#[test]
fn progress_goes_on_without_a_game_that_it_cannot_read_and_says_so() {
    let fake = with_games(12);
    let id = *fake.world().games.keys().next().unwrap();
    let later = fake.world().games[&id].summary.encode().replace("\"rules\":1", "\"rules\":9");
    fake.world().odd_summaries.insert(id, later);
    let mut rig = Rig::on(fake, Start::Menu);
    rig.click("Progress");
    rig.expect("1 game can’t be read and is left out. It stays in the history.");
    assert!(says(&rig, &id.to_string()) && says(&rig, "comes from a newer Afterglow"));
    rig.click_all(&["Files", "Export history"]);
    assert_eq!(String::from_utf8_lossy(&rig.fake.world().files[0].1).lines().count(), 11);
}

#[test]
fn a_history_that_the_browser_may_delete_gets_advice_and_a_backup() {
    for (games, may_be_deleted, is_advised) in
        [(3, true, true), (2, true, false), (3, false, false)]
    {
        let fake = with_games(games);
        fake.world().may_be_deleted = may_be_deleted;
        let mut rig = Rig::on(fake, Start::Menu);
        rig.click("Progress");
        assert_eq!(says(&rig, "install Afterglow"), is_advised);
        if is_advised {
            rig.click_all(&["Export a backup", "Dismiss"]);
            assert_eq!(String::from_utf8_lossy(&rig.fake.world().files[0].1).lines().count(), 3);
            assert!(!says(&rig, "install Afterglow"));
        }
    }
}

#[test]
fn the_notice_goes_by_itself_once_the_game_is_stored() {
    let mut rig = Rig::after(&["Simon", "4 squares"]);
    rig.fake.world().store_fails = Some(Cause::Busy);
    rig.play_simon(1);
    rig.expect("The history is not being kept");
    rig.fake.world().store_fails = None;
    rig.wait(30_000);
    assert!(!says(&rig, "not being kept") && rig.fake.world().games.len() == 1);
}

#[test]
fn a_check_with_more_than_two_pauses_is_marked_in_the_list_and_on_its_result() {
    for (pauses, is_marked) in [(2, false), (3, true)] {
        let played = Challenge { setup: Setup::new(&CHECK), seed: Seed::from_bits(1) };
        let bot = Bot::play(played, |size| size < 6);
        let mut inputs = bot.inputs.clone();
        inputs.splice(1..1, [(0, Input::Pause), (0, Input::Resume)].repeat(pauses));
        let fake = Fake::default();
        let player = Player::unnamed(fake.world().home());
        let any = sample::games(1, 1).next().unwrap();
        let record = Record { player, played, inputs, duration: bot.now, ..any };
        fake.world().store(Change::Game(Box::new(record.entry())));

        let mut rig = Rig::on(fake, Start::Menu);
        rig.click_all(&["Progress", "Games"]);
        assert_eq!(says(&rig, "paused too often to compare"), is_marked);
        rig.click("Memory check");
        assert!(says(&rig, &format!("{pauses} pauses")), "{:?}", rig.names());
        assert_eq!(says(&rig, "not compared with others"), is_marked);
    }
}
