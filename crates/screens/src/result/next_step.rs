//! Which of a result's buttons is the bright one.

use super::hand_in::Way;
use super::{Message, hand_in_button};
use crate::games::screens_of;
use crate::parts::DayStanding;
use crate::place::Place;
use crate::screen::Scene;
use afterglow_app::{Mode, Play};
use afterglow_page::Button;

/// The first of these that applies: the day's next game, a challenge's next step, a harder or an
/// easier game. `None` leaves it to Play again. `day` is set if the game is a daily one.
pub fn button(scene: Scene, play: &Play, day: Option<&DayStanding>) -> Option<Button> {
    let (words, setup) = (scene.words, play.record().played.setup);
    if play.mode() == Mode::Past {
        let is_own = play.record().player.id == scene.app.player().id;
        return match play.record().challenge {
            _ if !is_own => Some(
                Button::new("watch-replay", t!(words, "watch-replay"), Message::Replay).bright(),
            ),
            Some(_) => Some(hand_in_button(scene, Way::Text).bright()),
            None => None,
        };
    }
    if let Some(standing) = day {
        let earlier_day = Some(standing.day).filter(|&day| day != standing.today);
        let summary = Button::new(
            "summary",
            t!(words, "days-summary"),
            Message::Open(Place::Daily(earlier_day)),
        );
        return Some(standing.next_button(words, Message::Open).unwrap_or(summary.bright()));
    }
    if play.record().challenge.is_some() {
        return Some(hand_in_button(scene, Way::Text).bright());
    }
    let next = screens_of(setup.kind()).next_setup(setup, play.game())?;
    let (setting, value) =
        next.values().find(|&(setting, value)| setup.value(setting.key) != Some(value))?;
    let text = t!(words, "try-setting", value = words.value(setting.key, value));
    Some(Button::new("next-setup", text, Message::NextSetup(next)).bright())
}
