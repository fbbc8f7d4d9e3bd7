//! What is said of a copy or a file, and the question before unsaved games are lost.

use crate::rig::{Rig, with_games};
use afterglow_history::Cause;
use afterglow_page::{Confirmation, Event, GameState};
use afterglow_screens::Start;

const COPIED: &str = "Copied. Paste it into a chat, a form or an email.";

fn said(rig: &Rig) -> Option<(&str, &str, bool)> {
    let Confirmation { control, words, is_failure } = rig.view.confirmation.as_ref()?;
    Some((control, words, *is_failure))
}

fn on_a_result() -> Rig {
    let mut rig = Rig::after(&["Simon", "4 squares"]);
    rig.play_simon(1);
    rig
}

#[test]
fn a_copy_is_confirmed_at_its_button_each_time_and_for_a_while() {
    let mut rig = on_a_result();
    rig.heard.clear();
    rig.click_all(&["Share", "Share"]);
    assert_eq!(said(&rig), Some(("share", COPIED, false)));
    assert_eq!(rig.heard.iter().filter(|words| *words == COPIED).count(), 2);
    rig.wait(10_000);
    assert!(said(&rig).is_none() && rig.is_idle());
}

#[test]
fn a_refused_copy_takes_the_good_news_away() {
    let mut rig = on_a_result();
    rig.click("Share");
    rig.refuses_copies = true;
    rig.click("Share");
    assert_eq!(said(&rig), None);
}

#[test]
fn a_file_is_confirmed_without_moving_the_page_and_a_browser_does_not_claim_it() {
    let mut rig = Rig::on(with_games(3), Start::Menu);
    rig.click_all(&["Progress", "Files"]);
    let parts = rig.view.page.parts().len();
    for (is_browser, beginning) in [(false, "Saved "), (false, "Saved "), (true, "Look for ")] {
        rig.session.surroundings_mut().is_browser = is_browser;
        rig.click("Export a backup");
        let (control, words, _) = said(&rig).unwrap();
        assert!(control == "back-up" && words.starts_with(beginning), "{words}");
        assert_eq!(rig.view.page.parts().len(), parts);
    }
}

fn with_an_unsaved_game() -> Rig {
    let mut rig = Rig::after(&["Simon", "4 squares"]);
    rig.fake.world().store_fails = Some(Cause::Busy);
    rig.play_simon(1);
    rig
}

#[test]
fn leaving_with_unsaved_games_asks_first_and_offers_their_export() {
    assert!(!on_a_result().send(Event::Leaving));
    let mut rig = with_an_unsaved_game();
    assert!(rig.view.has_unsaved_work && rig.send(Event::Leaving));
    rig.expect("Some of your work is not saved");
    rig.click("Stay");
    rig.expect("Play again");

    rig.send(Event::Leaving);
    rig.click("Export games and cards");
    assert!(String::from_utf8_lossy(&rig.fake.world().files[0].1).contains("\"simon\""));
    assert!(!rig.is_closed);
    rig.expect("They are now in afterglow-backup-");
    assert_eq!(rig.bright(), ["Leave"]);
    rig.click("Stay");
    rig.send(Event::Leaving);
    rig.click("Leave anyway");
    assert!(rig.is_closed);
}

#[test]
fn the_question_pauses_a_game_yields_to_a_second_try_and_goes_once_all_is_stored() {
    let mut rig = with_an_unsaved_game();
    rig.click_all(&["Play again", "Start"]);
    assert!(rig.send(Event::Leaving) && !rig.send(Event::Leaving));
    assert_eq!(rig.view.game, GameState::Paused);
    rig.fake.world().store_fails = None;
    rig.wait(60_000);
    rig.expect("Resume");
    assert!(!rig.view.has_unsaved_work);
}
