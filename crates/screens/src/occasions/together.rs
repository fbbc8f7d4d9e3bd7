//! A match: the strip of players, and the words about whose turn it is.

use super::{Action, OccasionScreens, Trimmings, WhoIsNamed};
use crate::Words;
use crate::game_screens::BoardView;
use crate::parts;
use crate::place::Place;
use crate::screen::{BesideBoard, Effect, Scene};
use crate::together::{names, strip};
use afterglow_app::occasion::MatchSetup;
use afterglow_app::{App, Play, Stage};
use afterglow_page::{Button, Text, Tone};
use afterglow_rules::Status;
use afterglow_rules::together::Match;

pub struct TogetherScreens(pub MatchSetup);

impl OccasionScreens for TogetherScreens {
    fn place(&self, play: &Play) -> Place {
        let tally = play.game().together().map(Match::tally).unwrap_or_default();
        Place::Match(MatchSetup { setup: play.setup(), tally, ..self.0.clone() })
    }

    /// Leads from a finished match to its own result screen.
    fn follow_app(&mut self, _: &App, play: &Play) -> Option<Effect> {
        (play.stage() == Stage::Result)
            .then(|| Effect::Replace(Place::MatchResult(self.0.names.clone())))
    }

    fn who_is_named(&self) -> WhoIsNamed {
        WhoIsNamed::Never
    }

    fn beside_board(&self, _: &App) -> BesideBoard {
        BesideBoard::Players
    }

    fn trim_board(&self, scene: Scene, play: &Play, view: &mut BoardView) -> Trimmings {
        let Some(together) = play.game().together() else { return Trimmings::of(play) };
        let (words, standings, status) = (scene.words, together.standings(), play.status());
        let names = names::all(words, &self.0.names);
        let name = &names[standings.current];
        view.pieces
            .splice(0..0, strip::pieces(scene, view.layout.players, standings, &self.0.names));
        if matches!(status, Status::Correct | Status::Wrong) {
            if let Some(consequence) = consequence(words, together, &names) {
                view.message = format!("{} {consequence}", view.message);
            }
            view.announces_message = true;
        } else {
            // This is announced last, so that a screen reader first says how the turn before ended.
            let turn = Text::new("whose-turn", t!(words, "whose-turn", name = name));
            view.unseen.push(turn.announced_for(together.answers_judged()));
        }
        if status == Status::Ready {
            view.hint = match scene.app.is_gentle() {
                true => Some(view.message.clone()),
                false => hint(words, together, &names, &view.message),
            };
        }
        let may_have_passed =
            status == Status::Ready || status == Status::YourTurn && together.shares_board();
        Trimmings {
            heading: Some(format!("{} · {}", parts::game_title(scene, play), view.progress)),
            message: may_have_passed
                .then(|| Text::new("player-name", name).heading().tone(Tone::Accent)),
            ..Trimmings::of(play)
        }
    }

    fn next_steps(&self, _: Scene, _: &Play) -> Vec<Button<Action>> {
        Vec::new()
    }
}

/// What the verdict on the board means for the match.
fn consequence(words: &Words, together: &Match, names: &[String]) -> Option<String> {
    let standings = together.standings();
    if standings.seats[standings.current].is_out {
        return Some(t!(words, "is-out", name = names[standings.current].clone()));
    }
    Some(t!(words, "is-next", name = names[together.next_player()?].clone()))
}

/// The hint on Ready: what is at stake, the tally, or at first how the game is played.
fn hint(words: &Words, together: &Match, names: &[String], how_to_play: &str) -> Option<String> {
    let standings = together.standings();
    if standings.players_left() == 1 {
        return Some(t!(words, "right-to-win"));
    }
    if standings.round > 0 {
        return None;
    }
    if standings.seats.iter().all(|seat| seat.wins == 0) {
        return Some(if together.shares_board() {
            t!(words, "how-shared-board")
        } else {
            how_to_play.to_owned()
        });
    }
    let mut tally = Vec::new();
    for (name, seat) in names.iter().zip(&standings.seats) {
        tally.push(format!("{name}\u{a0}{}", seat.wins));
    }
    Some(t!(words, "wins-so-far", tally = tally.join(" · ")))
}
