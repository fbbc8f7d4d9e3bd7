//! The daily habit. The simulated clock begins on Friday 15 January 2027, at 08:00.

use crate::rig::Rig;
use afterglow_page::{Event, Key};
use afterglow_rules::games::DAILY;

const HOUR: u64 = 3_600_000;

fn lose_shapes(rig: &mut Rig) {
    rig.click_all(&["Start", "Hide now", "Check"]);
    rig.wait_for("Play again");
}

/// Plays every game that the bright button leads to, from Simon's Ready to the last result.
fn play_the_day(rig: &mut Rig) {
    rig.play_simon(2);
    assert_eq!(rig.bright(), ["Next: Shapes"]);
    rig.keys(&[Key::Enter]);
    lose_shapes(rig);
    assert_eq!(rig.bright(), ["Next: Pairs"]);
    rig.click_all(&["Next: Pairs", "Start"]);
    crate::pairs::find_all(rig);
    rig.wait_for("Play again");
}

#[test]
fn the_bright_button_leads_through_the_days_games_to_its_summary() {
    let mut rig = Rig::after(&["Daily challenge", "Next: Simon"]);
    play_the_day(&mut rig);
    assert_eq!(rig.bright(), ["See the day"]);
    assert!(rig.shows("Play again"));
    rig.keys(&[Key::Enter]);
    for line in
        ["1-day streak", "Friday 15 January\nAll done for today.", "15 January 2027, played"]
    {
        rig.expect(line);
    }
    assert_eq!((rig.bright(), rig.depth()), (vec!["Share".to_owned()], 2));
    rig.click_all(&["Back", "Back"]);
    assert!(rig.shows("1-day streak") && rig.shows("Played on 1 of the last 7 days."));
    assert_eq!(rig.bright(), ["Workout"]);
}

#[test]
fn the_date_turns_with_no_input_and_one_missed_day_is_a_rest() {
    let mut rig = Rig::after(&[]);
    for streak in ["1-day streak", "2-day streak"] {
        rig.click_all(&["Daily challenge", "Next: Simon"]);
        rig.play_simon(0);
        rig.click_all(&["Menu", "Daily challenge"]);
        assert!(rig.shows(streak) && rig.shows("Next: Shapes"));
        while rig.shows("Next: Shapes") {
            rig.next_change(u64::MAX);
        }
        assert_eq!(rig.view.now % (24 * HOUR), 16 * HOUR, "it turned at midnight");
        assert!(rig.shows(streak) && rig.shows("Next: Simon"));
        rig.click_all(&["Back", "Back"]);
    }
    rig.wait(24 * HOUR);
    assert!(
        rig.shows("2-day streak")
            && rig.shows("Played on 2 of the last 7 days. One day was a rest.")
    );
    rig.click_all(&["Daily challenge", "Next: Simon"]);
    rig.play_simon(0);
    rig.click("Menu");
    assert!(rig.shows("3-day streak\nThree days!"));
    rig.wait(2 * 24 * HOUR);
    assert!(rig.shows("5 minutes a day") && rig.shows("Played on 3 of the last 7 days."));
}

#[test]
fn an_earlier_day_can_be_played_and_counts_for_today() {
    let mut rig = Rig::after(&["Daily challenge"]);
    assert!(!rig.shows("16 January 2027") && !rig.offers("Next month"));
    rig.click_all(&["Previous month", "31 December 2026"]);
    rig.expect("Thursday 31 December");
    rig.click("Next: Simon");
    assert!(!rig.shows("Your name, to go with your result"));
    play_the_day(&mut rig);
    rig.click("See the day");
    rig.expect("31 December 2026, played later");
    rig.click_all(&["Next month", "15 January 2027"]);
    assert!(rig.shows("1-day streak") && rig.shows("Next: Simon"));
}

#[test]
fn a_shared_day_has_scores_and_a_code_that_opens_it() {
    let mut rig = Rig::after(&["Daily challenge", "Next: Simon"]);
    play_the_day(&mut rig);
    rig.more("Share");
    rig.expect("Copied.");
    let lines = Vec::from_iter(rig.clipboard.lines());
    assert_eq!(
        lines[..3],
        ["Afterglow · 15 January 2027", "Simon: 3 flashes 🟩🟩❌", "Shapes: 0 levels ❌"]
    );
    assert_eq!((lines.len(), lines[DAILY.len() + 1]), (DAILY.len() + 3, "1-day streak"));

    let mut friend = Rig::after(&[]);
    friend.send(Event::Paste(rig.clipboard.clone()));
    friend.play_simon(0);
    assert_eq!(friend.bright(), ["Next: Shapes"]);
}

#[test]
fn a_shared_day_tells_of_more_time_and_of_a_game_left_early() {
    let mut rig = Rig::after(&["Daily challenge", "Next: Simon", "Start"]);
    rig.wait_for("Your turn");
    rig.click_all(&["Menu", "Leave", "Daily challenge"]);
    rig.click_all(&["Play Shapes", "Options", "Untimed"]);
    lose_shapes(&mut rig);
    rig.more("Share");
    let lines = Vec::from_iter(rig.clipboard.lines());
    assert_eq!(lines[1..3], ["Simon: 0 flashes · left early", "Shapes: 0 levels · Untimed ❌"]);
}
