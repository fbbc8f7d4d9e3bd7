//! Many results at once.

use super::*;
use afterglow_app::Transfer;
use afterglow_history::hand_in::{self, Search};
use afterglow_history::{Record, sample};

#[test]
fn a_slow_device_shows_how_far_the_results_are_and_ends_with_the_stored_history() {
    let by_pupil = |(number, game): (u64, _)| Record { player: sample::pupil(number % 7), ..game };
    let games = (0..).zip(sample::games(1, 40)).map(by_pupil);
    let chat = String::from_iter(games.map(|game| hand_in::text_of(&game).unwrap()));
    let mut rig = Rig::simon(Launch::default());
    rig.play_to_result(1);
    rig.fake.world().clock_step = 10;
    rig.app.take_pasted(Search::begin(&chat).unwrap());
    let mut percents = Vec::new();
    loop {
        assert_eq!(rig.app.next_wake(), Some(rig.app.now()));
        rig.app.tick();
        let Some(Transfer::Importing(_, percent)) = rig.app.transfers.latest else { break };
        percents.push(percent);
    }
    assert_eq!(percents, [25, 50, 75]);
    rig.app.tick();
    assert_eq!(rig.app.history.games().len(), 41);
    assert_eq!(rig.app.history.games(), Rig::on(rig.fake, Launch::default()).app.history.games());
}
