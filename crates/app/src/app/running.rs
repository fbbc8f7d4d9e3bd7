//! Playing, replaying and leaving the game on the screen.

use super::App;
use crate::{Mode, Notice, Play, Sound, Stage, Unheard, Vibration};
use afterglow_rules::{Event, Input, Status};

impl App {
    /// Gives the live game an input, and returns what came of it. A game that [would be
    /// unheard](Self::why_unheard) neither starts nor resumes, but tries again to get its sound.
    pub fn input(&mut self, input: impl Into<Input>) -> Vec<Event> {
        // A name may have been taken since the last tick.
        self.follow_history();
        let (input, now, is_unheard) = (input.into(), self.now, self.why_unheard().is_some());
        let Some(play) = self.play.as_mut().filter(|play| play.mode() == Mode::Live) else {
            return Vec::new();
        };
        if matches!(input, Input::Start | Input::Resume) {
            self.speaker.prepare(play);
        }
        let mut events = Vec::new();
        match (input, play.game().status()) {
            (Input::Start | Input::Resume, _) if is_unheard => {}
            (Input::Start, Status::Ready) => self.start(),
            (Input::Resume, Status::Paused) => _ = play.give(now, play.game().input_to_resume()),
            (_, Status::Paused) => {}
            (Input::Pause, _) if play.is_under_way() => {
                if play.game().can_pause() {
                    play.give(now, input);
                }
                self.save();
                self.platform.sound(Sound::Silence);
            }
            (Input::Action(_), _) => events = play.give(now, input),
            _ => {}
        }
        self.follow_up(&events);
        events
    }

    /// What keeps the game on the screen from being heard, if it speaks letters.
    pub fn why_unheard(&self) -> Option<Unheard> {
        self.speaker.why_unheard(self.play()?, &self.settings)
    }

    /// Goes from an ending that fades straight to what follows it.
    pub fn skip_ending(&mut self) {
        if let Some(play) = &mut self.play {
            play.skip_ending(self.now);
        }
        self.follow_up(&[]);
    }

    /// Plays the finished game again from its record.
    pub fn watch_replay(&mut self) {
        self.launch.once = false;
        if let Some(play) = self.play.as_mut().filter(|play| play.stage() == Stage::Result) {
            play.replay(self.now);
            self.speaker.prepare(play);
            self.advance_play();
        }
    }

    /// Goes from a replay back to its result.
    pub fn stop_replay(&mut self) {
        if let Some(play) = self.play.as_mut().filter(|play| play.mode() != Mode::Live) {
            play.show_result();
            self.speaker.stop();
        }
    }

    /// Leaves the game, and with it every pending flash and tone. One under way is kept as abandoned.
    pub fn leave(&mut self) {
        if self.play().is_some_and(Play::is_under_way) {
            self.save();
        }
        self.quit_if_once();
        self.awaited = None;
        self.notices.retain(|notice| !matches!(notice, Notice::Game(_)));
        if self.play.take().is_some() {
            self.speaker.stop();
        }
    }

    /// Takes a game that has ended off the screen, so that another can be opened and this one's
    /// result be shown again later. `None`, with nothing changed, if no such game is there.
    pub fn take_finished(&mut self) -> Option<Play> {
        let stays = self.quits_after_this_game();
        let is_over = |play: &Play| matches!(play.stage(), Stage::Ending | Stage::Result);
        let mut play =
            self.play.take_if(|play| !stays && (play.mode() != Mode::Live || is_over(play)))?;
        self.speaker.stop();
        play.show_result();
        Some(play)
    }

    /// Leaves the game on the screen, and puts this one there.
    pub fn put_on_screen(&mut self, mut play: Play) {
        self.leave();
        play.followed = None;
        self.play = Some(play);
        self.follow_history();
    }

    /// Whether `--once` ends the program with the game on the screen.
    pub fn quits_after_this_game(&self) -> bool {
        let is_played =
            |play: &Play| play.mode() == Mode::Live && play.has_started() && play.is_stored();
        self.launch.once && self.play().is_some_and(is_played)
    }

    /// Lets the game catch up with the clock.
    pub(super) fn advance_play(&mut self) {
        let events = self.play.as_mut().map(|play| play.advance(self.now)).unwrap_or_default();
        self.follow_up(&events);
        // Every letter from here on would count as missed.
        if self.why_unheard().is_some() {
            self.input(Input::Pause);
        }
    }

    /// Makes the notice about the history say how things stand now.
    pub(super) fn report_history_problem(&mut self) {
        self.notices.retain(|notice| !matches!(notice, Notice::History(_)));
        self.notices.extend(self.history.problem().cloned().map(Notice::History));
    }

    fn start(&mut self) {
        let is_gentle = self.is_gentle();
        let Some(play) = &mut self.play else { return };
        play.start(self.now, self.platform.stamp());
        if is_gentle {
            play.give(self.now, Input::Gentle);
        }
        if !play.occasion().terms().passes_seed_on() {
            self.launch.seed.take_if(|seed| *seed == play.record().played.seed);
        }
        if play.is_stored() {
            // The game begins at once. If the read shows another owner or an earlier try, its
            // record is corrected.
            self.refresh();
            self.follow_history();
        }
    }

    /// Plays the sounds of these events, stores the game where that is due, and begins its ending.
    fn follow_up(&mut self, events: &[Event]) {
        let Some(play) = &self.play else { return };
        self.speaker.follow(play, events);
        if play.mode() == Mode::Live {
            if events.contains(&Event::Judged { right: true }) {
                self.settings.vibrate(Vibration::Success);
            }
            let ends_round =
                events.iter().any(|it| matches!(it, Event::Judged { .. } | Event::Ended(_)));
            // A game that has shown something counts as a try, even if the program ends before its
            // round.
            let is_try = play.is_under_way() && play.is_stored() && play.game().has_shown();
            if ends_round
                || is_try && self.history.game(play.record().id).is_some_and(|it| !it.has_shown)
            {
                self.save();
            }
        }
        self.end_if_stored();
        if self.play().and_then(Play::quits_at).is_some_and(|at| self.now >= at) {
            self.quit_if_once();
        }
    }

    /// Begins a finished game's ending once the store has the game, has failed, or takes too long.
    fn end_if_stored(&mut self) {
        let Some(play) = self.play.as_mut().filter(|play| play.stage() == Stage::Saving) else {
            return;
        };
        let is_stored = self.history.unstored_game(play.record().id).is_none();
        if is_stored || !self.history.saving.is_working() || self.now >= play.saving_ends() {
            play.begin_ending(self.now);
            self.report_history_problem();
        }
    }

    fn quit_if_once(&mut self) {
        if let Some(play) = self.play().filter(|_| self.quits_after_this_game()) {
            let score = play.score().map(|score| play.setup().kind().scoring.text(score));
            self.exit_message =
                Some(score.map_or("no score".to_owned(), |score| format!("score {score}")));
        }
    }
}
