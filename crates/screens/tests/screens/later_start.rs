//! Choosing the length at which Simon starts.

use crate::rig::Rig;
use afterglow_screens::Start;

#[test]
fn the_start_is_chosen_on_ready_and_remembered() {
    let mut rig = Rig::after(&["Simon", "4 squares", "Options", "From 5"]);
    rig.play_simon(1);
    rig.expect("You repeated 5 flashes.");

    let mut next = Rig::on(rig.fake, Start::Menu);
    next.click_all(&["Simon", "4 squares"]);
    next.expect("Simon · 4 squares · From 5 · practice");
    next.click_all(&["Options", "Toy"]);
    assert!(!next.shows("From 5"));
    next.click("Standard");
    assert_eq!(next.chosen(), ["Standard", "Normal", "From 5", "Off"]);
}

#[test]
fn a_code_fixes_the_start() {
    let mut rig = Rig::after(&["Challenges", "From 8", "Make a code", "More", "Play"]);
    rig.expect("Simon · 4 squares · From 8");
    rig.click("Options");
    assert!(!rig.shows("From 5"));
    rig.click("Start");
    assert_eq!(rig.watch_flashes().len(), 8);
}
