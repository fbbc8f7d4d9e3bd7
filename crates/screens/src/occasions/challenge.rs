//! A challenge from a code or a link: a teacher's, a study's or a friend's.

use super::{Action, OccasionScreens, WhoIsNamed, practise_button};
use crate::parts::rivalry;
use crate::place::{Asking, Place};
use crate::screen::{BesideBoard, Scene};
use afterglow_app::{App, Play, Turns};
use afterglow_page::{Button, Text, TextStyle, Tone};

pub struct ChallengeScreens;

impl OccasionScreens for ChallengeScreens {
    fn who_is_named(&self) -> WhoIsNamed {
        WhoIsNamed::ForHandingIn
    }

    fn beside_board(&self, _: &App) -> BesideBoard {
        BesideBoard::Name
    }

    fn line_on_ready(&self, scene: Scene, play: &Play) -> Option<Text> {
        line_on_ready(scene, play, None)
    }

    fn line_on_result(&self, scene: Scene) -> Option<String> {
        about_another_try(scene)
    }

    fn further_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        further_steps(scene, play, self.share_button(scene, play))
    }

    fn next_steps(&self, scene: Scene, play: &Play) -> Vec<Button<Action>> {
        let answer = match play.rival() {
            Some(_) => self.share_button(scene, play),
            None => scene.words.button("copy-result", Action::CopyResult),
        };
        vec![answer, self.again_button(scene, play)]
    }
}

/// What Ready says of any challenge: the friend's score to beat or that this try is practice, and
/// which day's challenge it is if `day_line` says so.
pub fn line_on_ready(
    Scene { app, words, .. }: Scene,
    play: &Play,
    day_line: Option<String>,
) -> Option<Text> {
    let is_practice = play.record().practice;
    let friend = play.rival().filter(|_| !is_practice && !app.is_gentle());
    let mut sentences = Vec::from_iter(friend.map(|it| rivalry::to_beat(words, play.setup(), it)));
    if is_practice || day_line.is_some() {
        sentences.extend(day_line);
        sentences.push(t!(words, if is_practice { "try-is-practice" } else { "first-try-counts" }));
    }
    let line = Text::new("occasion", sentences.join(" ")).centred().announced();
    let line = if friend.is_some() {
        line.style(TextStyle::Strong).tone(Tone::Accent)
    } else {
        line.small()
    };
    (!sentences.is_empty()).then_some(line)
}

/// What the result of a first try at any challenge says of a second one.
pub fn about_another_try(Scene { app, words, .. }: Scene) -> Option<String> {
    (!app.hand_in.has_earlier_try() && !app.quits_after_this_game())
        .then(|| t!(words, "again-is-practice"))
}

/// The buttons under More for any challenge. While turns are taken, none leads to another game.
pub fn further_steps(
    Scene { app, words, .. }: Scene,
    play: &Play,
    share: Button<Action>,
) -> Vec<Button<Action>> {
    let may_go_on = app.players.turns() == Turns::NotTaken;
    let mut buttons = Vec::from_iter(practise_button(words, play).filter(|_| may_go_on));
    buttons.extend([
        words.button("watch-replay", Action::WatchReplay),
        share,
        words.button("copy-result", Action::CopyResult),
        words.button("save-result", Action::SaveResult),
        words.button("copy-challenge", Action::CopyChallenge),
    ]);
    let take_turns = Action::GoOn(Place::Who(Asking::NextTurn(play.challenge())));
    buttons.extend(may_go_on.then(|| words.button("take-turns", take_turns)));
    buttons
}
