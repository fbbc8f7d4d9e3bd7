//! Choosing the length at which Simon starts.

use crate::rig::Rig;
use afterglow_screens::Start;

#[test]
fn the_start_is_chosen_on_ready_and_remembered() {
    let mut rig = Rig::after(&["Simon", "4 squares", "First length: 2", "From 5"]);
    rig.play_simon(1);
    rig.expect("You repeated 5 flashes.");

    let mut next = Rig::on(rig.fake, Start::Menu);
    next.click_all(&["Simon", "4 squares"]);
    next.expect("First length: 5");
    next.expect("Simon · 4 squares · From 5 · practice");
    next.click("Toy");
    assert!(!next.shows("First length: 5") && !next.shows("First length: 1"));
}

#[test]
fn a_code_fixes_the_start() {
    let mut rig = Rig::after(&["Challenges", "From 8", "Make a code", "Play"]);
    rig.expect("Simon · 4 squares · From 8");
    assert!(!rig.shows("First length: 8"));
    rig.click("Start");
    assert_eq!(rig.watch_flashes().len(), 8);
}
