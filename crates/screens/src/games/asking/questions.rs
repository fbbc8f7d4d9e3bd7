//! The screen on which a round of Learn or a Quiz is played.

use super::asked::{Asked, deck_of};
use super::{speech, view};
use crate::occasions;
use crate::parts;
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Play, Stage};
use afterglow_page::{Body, Event, Key, KeyPress, Millis, Page};
use afterglow_rules::games::asking::{Action, Board, Judgement, Phase, Step};

/// How long a right answer stays before the next question, and how long if it is spoken.
const RIGHT_STAYS: Millis = 800;
const SPOKEN_RIGHT_STAYS: Millis = 1500;
/// An Enter this soon after a question came by itself was meant to go on from the one before.
const LATE_ENTER: Millis = 600;

#[derive(Default)]
pub struct Questions {
    /// The question that is up. After the last one it stays, until the store has the game.
    asked: Option<Asked>,
    /// When the latest right answer gives way to the next question, or when it gave way.
    moves_on_at: Option<Millis>,
    asks_before_leaving: bool,
}

#[derive(Clone)]
pub enum Message {
    /// The header's button was pressed.
    Menu,
    Stay,
    Leave,
    Options,
    Speak,
    Type(String),
    Letter(char),
    Check,
    /// The offer at this place was pressed.
    Choose(usize),
    Give(Action),
}

impl Questions {
    /// Leaves by `way_out`, unless that would lose a Quiz. The player is then asked first.
    fn leave_by(&mut self, app: &App, way_out: Effect) -> Option<Effect> {
        self.asks_before_leaving = app.play().is_some_and(Play::would_be_lost);
        (!self.asks_before_leaving).then_some(way_out)
    }

    /// Takes up what the rules have now: another question, or the answer to this one.
    fn follow_board(&mut self, app: &App, board: Board) {
        let Some(asked) = self.asked.as_mut().filter(|asked| asked.board.number == board.number)
        else {
            self.asked = Asked::new(app, board);
            self.moves_on_at.take_if(|at| *at > app.now());
            return speech::say(app, self.asked.iter().flat_map(speech::sides_in_view));
        };
        let had_answer = asked.shows_answer();
        asked.board = board;
        if asked.shows_answer() && !had_answer {
            speech::say(app, [&asked.answer]);
            let stays = if speech::is_spoken(app, &asked.answer) {
                SPOKEN_RIGHT_STAYS
            } else {
                RIGHT_STAYS
            };
            self.moves_on_at =
                Some(app.now() + stays).filter(|_| asked.judgement() == Some(Judgement::Right));
        }
    }

    /// The action that is due without a press: going on from a right answer, or passing over a choice
    /// that has nothing to choose from.
    fn due_action(&self, now: Millis) -> Option<Action> {
        let asked = self.asked.as_ref()?;
        match asked.board.phase {
            Phase::Judged(..) if self.moves_on_at.is_some_and(|at| at <= now) => Some(Action::Next),
            Phase::Asking if asked.board.step == Step::Choose && asked.offers.len() < 2 => {
                Some(Action::Skip)
            }
            _ => None,
        }
    }
}

impl Screen for Questions {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        let (play, asked) = (app.play()?, self.asked.as_mut()?);
        let way_out = if occasions::of(play.occasion()).leaves_by_back() {
            Effect::Back
        } else {
            Effect::Menu
        };
        match message {
            Message::Menu => return self.leave_by(app, way_out),
            Message::Stay => self.asks_before_leaving = false,
            Message::Leave => return Some(way_out),
            Message::Options => return Some(Effect::Go(Place::LearnOptions(deck_of(play)?))),
            Message::Speak => speech::say(app, speech::sides_in_view(asked)),
            Message::Type(typed) => asked.typed = typed,
            Message::Letter(letter) => {
                return Some(Effect::Type(view::FIELD.into(), letter.into()));
            }
            Message::Check => {
                let is_late = self.moves_on_at.is_some_and(|at| app.now() < at + LATE_ENTER);
                if !(is_late && asked.typed.is_empty()) {
                    app.input(Action::Typed(asked.check(app)?));
                }
            }
            Message::Choose(place) if asked.board.phase == Phase::Asking => {
                app.input(Action::Choose(asked.offers.get(place)?.pair));
                asked.chosen = Some(place);
            }
            Message::Choose(_) => {}
            Message::Give(action) => _ = app.input(action),
        }
        None
    }

    fn message_for(&self, event: &Event, _: Scene) -> Option<Message> {
        let Event::KeyDown(KeyPress { key, is_repeat: false, .. }) = event else { return None };
        match key {
            Key::Escape if self.asks_before_leaving => Some(Message::Stay),
            _ if self.asks_before_leaving => None,
            Key::Digit(digit) => Some(Message::Choose(usize::from(*digit).checked_sub(1)?)),
            Key::Enter | Key::Space => {
                self.asked.as_ref()?.judgement().map(|_| Message::Give(Action::Next))
            }
            _ => None,
        }
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let mut given = None;
        while let Some(board) =
            app.play().and_then(|play| Board::of(play.view())).filter(|&it| given != Some(it))
        {
            self.follow_board(app, board);
            let Some(action) = self.due_action(app.now()) else { break };
            app.input(action);
            given = Some(board);
        }
        let Some(play) = app.play() else { return Some(Effect::Back) };
        match play.stage() {
            Stage::Result => Some(Effect::Replace(Place::Result)),
            _ => occasions::of(play.occasion()).follow_app(app, play),
        }
    }

    /// Whoever comes back from the options goes on with the question.
    fn returns_focus(&self) -> bool {
        false
    }

    fn back(&mut self, app: &mut App) -> Option<Effect> {
        if self.asks_before_leaving { Some(Effect::Back) } else { self.leave_by(app, Effect::Back) }
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, .. } = scene;
        let Some((play, asked)) = app.play().zip(self.asked.as_ref()) else {
            return parts::titled_page(scene, t!(words, "board"), Message::Leave, Vec::new());
        };
        let page = view::page(scene, play, asked);
        if !self.asks_before_leaving {
            let changes = [self.moves_on_at, asked.glows_at].into_iter().flatten();
            return Page { next_change: changes.filter(|&at| at > app.now()).min(), ..page };
        }
        let question = words.text("leave-question").heading().centred().announced();
        let actions = vec![
            words.button("keep-playing", Message::Stay).bright(),
            words.button("leave", Message::Leave),
        ];
        let body = Body::CentredColumn(vec![question.into()]);
        Page { body, actions, unseen: Vec::new(), ..page }.focused_on("keep-playing")
    }
}
