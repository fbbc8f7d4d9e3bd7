//! A game from Ready to its end: what all boards share.

mod choosers;
mod first_time;
mod options;
mod panels;
mod state;
mod view;
mod who;

pub use state::PlayScreen;

use crate::Words;
use crate::games::screens_of;
use crate::occasions;
use crate::parts;
use crate::place::{Address, Place, Section};
use crate::screen::{Effect, Room, Scene, Screen};
use afterglow_app::{App, Mode, Play, Stage, Unheard, Vibration};
use afterglow_page::{Event, Key, KeyPress, Page, Pointer, Target};
use afterglow_rules::{Input, Status};
use first_time::FirstTime;
use options::Options;
use state::{Leaving, Message};
use std::ops::ControlFlow;
use who::WhoPlays;

impl PlayScreen {
    /// The screen for the game that the app has open, if it has one.
    pub fn new(app: &App) -> Option<Self> {
        let play = app.play()?;
        let occasion = occasions::of(play.occasion());
        Some(Self {
            board: screens_of(play.setup().kind()).board(),
            who: WhoPlays::new(occasion.who_is_named()),
            beside_board: occasion.beside_board(app),
            occasion,
            first_time: FirstTime::default(),
            options: None,
            leaving: None,
            is_starting: false,
            saving_since: None,
        })
    }

    /// The scene in which the board is laid out.
    fn board_scene<'a>(&self, scene: Scene<'a>) -> Scene<'a> {
        Scene { room: Room { beside_board: self.beside_board, ..scene.room }, ..scene }
    }

    /// Where the header's button leads.
    fn way_out(&self) -> Effect {
        if self.occasion.leaves_by_back() { Effect::Back } else { Effect::Menu }
    }

    /// Gives Start or Resume, and says why if the game can't run.
    fn set_running(&mut self, app: &mut App, input: Input) -> Option<Effect> {
        app.input(input);
        let why = app.why_unheard()?;
        self.is_starting = why == Unheard::Coming && input == Input::Start;
        (!self.is_starting).then_some(Effect::Refuse(Words::unheard_key(why)))
    }

    /// Leaves by `way_out`. A game under way is paused instead, and the player is asked first.
    fn leave_by(&mut self, app: &mut App, way_out: Effect) -> Option<Effect> {
        let play = app.play()?;
        if play.mode() != Mode::Live {
            app.stop_replay();
        } else if !play.is_under_way() {
            return Some(way_out);
        } else if self.leaving.is_none() {
            self.leaving = Some(Leaving { was_paused: play.status() == Status::Paused });
            app.input(Input::Pause);
        }
        None
    }

    fn key_message(
        &self,
        event: &Event,
        press: &KeyPress,
        play: &Play,
        room: Room,
    ) -> Option<Message> {
        let is_played = play.is_running();
        let is_for_board = match press.key {
            Key::Escape if !press.is_repeat && self.leaving.is_some() => {
                return Some(Message::StayPaused);
            }
            Key::Escape | Key::Letter('m') => false,
            Key::Letter('p') if !press.is_repeat && self.leaving.is_none() => {
                return Some(if is_played { Message::Pause } else { Message::Resume });
            }
            _ if parts::arrow(event).is_some() => is_played && self.board.uses_arrows(),
            // The board takes every key that types, so that no browser starts to search the page
            // for it.
            Key::Other => press.text.chars().any(|typed| !typed.is_control()),
            _ => true,
        };
        is_for_board.then(|| Message::Event(event.clone(), room))
    }
}

impl Screen for PlayScreen {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        // No game may start behind the back of a player who has turned to something else.
        self.is_starting &= match &message {
            Message::Event(event, _) => !matches!(event, Event::FocusLost | Event::Hidden),
            _ => false,
        };
        match message {
            Message::Menu => return self.leave_by(app, self.way_out()),
            Message::Start => {
                if self.options.as_mut().is_some_and(|options| !options.settle(app)) {
                    return None;
                }
                self.options = None;
                if let ControlFlow::Break(effect) = self.who.take_typed_name(app) {
                    return effect;
                }
                return self.set_running(app, Input::Start);
            }
            Message::Pause => _ = app.input(Input::Pause),
            Message::Resume => return self.set_running(app, Input::Resume),
            Message::Stay => {
                if !self.leaving.take()?.was_paused {
                    return self.set_running(app, Input::Resume);
                }
            }
            Message::StayPaused => self.leaving = None,
            Message::Leave => return Some(self.way_out()),
            Message::StopReplay => app.stop_replay(),
            Message::SkipEnding => app.skip_ending(),
            Message::Who(message) => return self.who.update(app, message),
            Message::OpenOptions => self.options = Some(Options::default()),
            Message::YourCards => return Some(Effect::FromMenu(Place::YourCards)),
            Message::LearnFirst => {
                if let ControlFlow::Break(effect) = self.who.take_typed_name(app) {
                    return effect;
                }
                return Some(Effect::Go(Place::Learn(app.keep_quiz()?)));
            }
            Message::CloseOptions => self.options = None,
            Message::Options(message) => match &mut self.options {
                Some(options) => options.update(app, message),
                None => Options::default().update(app, message),
            },
            Message::Give(input) => self.board.give(app, input),
            Message::Event(event, room) => {
                if let Event::Press { pointer: Pointer::Finger(_), target: Target::Tile(_), .. } =
                    event
                    && app.play()?.status() == Status::YourTurn
                {
                    app.settings.vibrate(Vibration::Tick);
                }
                return self.board.handle(app, &event, room);
            }
        }
        None
    }

    fn message_for(&self, event: &Event, scene: Scene) -> Option<Message> {
        let scene = self.board_scene(scene);
        let play = scene.app.play()?;
        let is_fresh_press = matches!(
            event,
            Event::Press { .. }
                | Event::Activate(..)
                | Event::KeyDown(KeyPress { is_repeat: false, .. })
        );
        if play.fade().is_some() && is_fresh_press {
            return Some(Message::SkipEnding);
        }
        if play.mode() != Mode::Live || self.options.is_some() {
            return None;
        }
        match event {
            Event::KeyDown(press) => self.key_message(event, press, play, scene.room),
            Event::Edit(..)
            | Event::Paste(_)
            | Event::Back
            | Event::Forward(_)
            | Event::Link(_) => None,
            _ => Some(Message::Event(event.clone(), scene.room)),
        }
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        if self.is_starting && app.why_unheard() != Some(Unheard::Coming) {
            self.is_starting = false;
            match app.why_unheard() {
                Some(why) => return Some(Effect::Refuse(Words::unheard_key(why))),
                None => _ = app.input(Input::Start),
            }
        }
        let Some(play) = app.play() else { return Some(Effect::Back) };
        if play.status() != Status::Ready
            && screens_of(play.setup().kind()).screen_in_play().is_some()
        {
            return Some(Effect::Replace(Place::Board));
        }
        self.board.follow(play, app.now());
        self.first_time.follow(app, play);
        if play.status() == Status::Ready {
            self.beside_board = self.occasion.beside_board(app);
        }
        self.saving_since = match play.stage() {
            Stage::Saving => self.saving_since.or(Some(app.now())),
            _ => None,
        };
        match play.stage() {
            // With `--once`, the window closes while it is black, and shows no result.
            Stage::Result => app.exit_message.is_none().then_some(Effect::Replace(Place::Result)),
            _ => self.occasion.follow_app(app, play),
        }
    }

    fn back(&mut self, app: &mut App) -> Option<Effect> {
        if self.options.is_some() {
            return self.update(app, Message::CloseOptions);
        }
        // Whoever goes back a second time means it. Escape never gets here while the question shows.
        if self.leaving.is_some() {
            return Some(Effect::Back);
        }
        self.leave_by(app, Effect::Back)
    }

    fn tell_address(&self, address: &mut Address) {
        address.section = self.options.as_ref().map(|_| Section::Options);
    }

    fn show(&mut self, app: &App, section: Section) {
        let has_options = section == Section::Options && app.has_options();
        self.options = has_options.then(Options::default);
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let words = parts::who::words_for_game(scene);
        view::page(self, Scene { words: &words, ..self.board_scene(scene) })
    }
}
