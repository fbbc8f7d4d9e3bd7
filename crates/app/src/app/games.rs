//! Opening, playing, saving and leaving a game.

use super::App;
use crate::{Change, Cue, Mode, Play, Sound, Stage};
use afterglow_history::{new_id, score_text};
use afterglow_rules::simon::{SimonSetup, Squares};
use afterglow_rules::{Challenge, Event, Input, Outcome, Seed, Setup, Status};

impl App {
    /// The game on the screen.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// Simon on this row, with the rules and speed of the flags or else the settings.
    pub fn simon_setup(&self, squares: Squares) -> Setup {
        let variant = self.launch.variant.unwrap_or(self.settings.variant);
        let speed = self.launch.speed.unwrap_or(self.settings.speed);
        Setup::Simon(SimonSetup { squares, variant, speed }.canonical())
    }

    /// Shapes with the viewing time of the flags or else the settings.
    pub fn shapes_setup(&self) -> Setup {
        Setup::Shapes(self.launch.viewing.unwrap_or(self.settings.viewing))
    }

    /// These settings with a seed that nobody has seen.
    pub fn new_challenge(&self, setup: Setup) -> Challenge {
        Challenge { setup, seed: Seed::from_bits(self.platform.random() as u64) }
    }

    /// Opens a new game on Ready. Only the first uses the command line's seed.
    pub fn open(&mut self, setup: Setup) {
        let seed = self.launch.seed.take().unwrap_or(self.new_challenge(setup).seed);
        self.open_on_ready(Challenge { setup, seed }, None);
    }

    /// Opens a shared challenge on Ready.
    pub fn open_challenge(&mut self, challenge: Challenge) {
        self.open_on_ready(challenge, Some(challenge));
    }

    /// Changes the settings of the game on Ready, keeping its seed. Unless it is a challenge, what
    /// was changed is remembered.
    pub fn choose_setup(&mut self, setup: Setup) {
        let Some(record) = self.play.as_ref().filter(|play| !play.has_started()).map(Play::record)
        else {
            return;
        };
        let (before, challenge) = (record.played, record.challenge);
        let played = match setup {
            Setup::Simon(simon) => Challenge { setup: Setup::Simon(simon.canonical()), ..before },
            setup => Challenge { setup, ..before },
        };
        match (before.setup, setup, challenge) {
            (_, _, Some(set)) if !set.includes(played) => return,
            (Setup::Simon(old), Setup::Simon(new), None) => {
                if new.variant != old.variant {
                    self.launch.variant = None;
                    self.change_settings(|settings| settings.variant = new.variant);
                }
                if new.speed != old.speed {
                    self.launch.speed = None;
                    self.change_settings(|settings| settings.speed = new.speed);
                }
            }
            (_, Setup::Shapes(viewing), None) => {
                self.launch.viewing = None;
                self.change_settings(|settings| settings.viewing = viewing);
            }
            _ => {}
        }
        self.open_on_ready(played, challenge);
    }

    /// Gives the live game an input, and returns what came of it.
    pub fn input(&mut self, input: Input) -> Vec<Event> {
        let (now, stamp) = (self.now, self.platform.stamp());
        let Some(play) = self.play.as_mut().filter(|play| play.mode() == Mode::Live) else {
            return Vec::new();
        };
        let was_paused = play.game().status() == Status::Paused;
        let mut events = Vec::new();
        match input {
            Input::Start if !play.has_started() => {
                play.start(now, stamp);
                self.save_due = true;
                self.sound(Sound::Prepare);
            }
            Input::Pause if play.is_under_way() && !was_paused => {
                play.give(now, input);
                self.save_due = true;
                self.sound(Sound::Silence);
            }
            Input::Resume if was_paused => {
                play.give(now, input);
                self.sound(Sound::Prepare);
            }
            Input::Start | Input::Pause | Input::Resume | Input::Stall(_) => {}
            _ if was_paused => {}
            _ => events = play.give(now, input),
        }
        self.follow_up(&events);
        events
    }

    /// A fresh press or key during Shapes' ending goes straight to what follows it.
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
            self.sound(Sound::Prepare);
            self.advance_play();
        }
    }

    /// Goes from a replay back to its result.
    pub fn stop_replay(&mut self) {
        if let Some(play) = self.play.as_mut().filter(|play| play.mode() != Mode::Live) {
            play.show_result();
            self.sound(Sound::Silence);
            self.follow_up(&[]);
        }
    }

    /// Leaves the game, and with it every pending flash and tone. One under way is kept as
    /// abandoned.
    pub fn leave(&mut self) {
        if self.save_due || self.play.as_ref().is_some_and(Play::is_under_way) {
            self.save();
        }
        if self.quits_after_this_game() {
            self.say_parting_words();
        }
        self.awaited = None;
        if self.play.take().is_some() {
            self.sounding = [false; 6];
            self.sound(Sound::Silence);
        }
    }

    /// Whether `--once` ends the program with the game on the screen.
    pub fn quits_after_this_game(&self) -> bool {
        self.launch.once
            && self
                .play
                .as_ref()
                .is_some_and(|play| play.mode() == Mode::Live && play.has_started())
    }

    pub(super) fn advance_play(&mut self) {
        let events = self.play.as_mut().map(|play| play.advance(self.now)).unwrap_or_default();
        self.follow_up(&events);
    }

    fn open_on_ready(&mut self, played: Challenge, challenge: Option<Challenge>) {
        self.leave();
        self.play = Some(Play::new(new_id(self.platform.random()), played, challenge));
        self.sound(Sound::Prepare);
    }

    /// Sounds, saves and endings: all that follows from a game having moved.
    fn follow_up(&mut self, events: &[Event]) {
        let Some(play) = &self.play else { return };
        let lit = if play.stage() == Stage::Result { [false; 6] } else { play.game().lit() };
        if lit != std::mem::replace(&mut self.sounding, lit) {
            self.sound(Sound::Tones(lit));
        }
        if let Some(cue) = events.iter().rev().find_map(cue) {
            self.sound(Sound::Cue(cue));
        }
        let (id, is_over) = (play.record().id, play.stage() == Stage::Saving);
        self.save_due |= play.mode() == Mode::Live
            && events.iter().any(|event| matches!(event, Event::Judged { .. }));
        // Who is playing is known only once the history is loaded. A slow store gets no queue of
        // states that the next would replace.
        if self.save_due && self.library.is_loaded() && (is_over || !self.library.is_storing(id)) {
            self.save();
        }
        let is_kept = !self.save_due && !self.library.is_storing(id);
        let Some(play) = &mut self.play else { return };
        if is_over && is_kept {
            play.begin_ending(self.now);
            self.library.retry(&*self.platform);
        }
        if play.quits_at().is_some_and(|at| self.now >= at) && self.quits_after_this_game() {
            self.say_parting_words();
        }
    }

    fn save(&mut self) {
        let player = self.player();
        let Some(play) = &mut self.play else { return };
        if play.record().player.id.is_nil() {
            let (ledger, played) = (self.library.ledger(), play.record().played);
            play.best_before = ledger.best(player.id, played.setup);
            play.record_mut().practice = ledger.first_try(player.id, played).is_some();
            play.record_mut().player = player;
        }
        self.library.change(Change::Game(Box::new(play.record().entry())), &*self.platform);
        self.save_due = false;
    }

    fn say_parting_words(&mut self) {
        let score =
            |play: &Play| score_text(play.record().played.setup.kind(), play.game().score());
        self.parting_words = self.play.as_ref().map(|play| format!("score {}", score(play)));
    }
}

fn cue(event: &Event) -> Option<Cue> {
    match event {
        Event::Placed => Some(Cue::Place),
        Event::Judged { right: true } => Some(Cue::Right),
        Event::Judged { right: false } => Some(Cue::Wrong),
        Event::Ended(Outcome::Won | Outcome::Finished) => Some(Cue::Win),
        Event::Ended(Outcome::Lost) | Event::Flash(_) | Event::NothingSelected => None,
    }
}
