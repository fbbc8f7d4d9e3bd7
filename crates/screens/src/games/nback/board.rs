//! The lesson on Ready, and then the places and the buttons.

use super::layout::{self, Layout};
use super::{lesson, tiles};
use crate::Words;
use crate::game_screens::{BoardView, GameBoard};
use crate::parts;
use crate::screen::{Effect, Room, Scene};
use afterglow_app::{App, Mode, Play, Unheard};
use afterglow_page::{self as page, Event, Key, KeyPress, Piece, PointerButton, Target, Text};
use afterglow_rules::games::nback::{self, Board, NBackSetup, Stream};
use afterglow_rules::games::simon::Speed;
use afterglow_rules::{Status, Value};

const MODE: &str = "mode";

pub struct StepBoard;

impl GameBoard for StepBoard {
    fn handle(&mut self, app: &mut App, event: &Event, _: Room) -> Option<Effect> {
        let streams = NBackSetup::of(app.play()?.record().played.setup)?.mode.streams();
        let &stream = streams.iter().find(|&&stream| presses(event, stream))?;
        if app.play()?.status() == Status::YourTurn {
            app.input(stream);
        }
        None
    }

    fn progress_names_game(&self) -> bool {
        true
    }

    fn view(&self, scene: Scene, play: &Play) -> Option<BoardView> {
        let (words, status, board) = (scene.words, play.status(), Board::of(play.view())?);
        if status == Status::Ready {
            return Some(ready(scene, board.setup));
        }
        let layout = Layout::new(scene.room, play, board.setup.mode.streams());
        let mut pieces = Vec::from_iter(parts::board_ground(scene, layout.around.board));
        for &(place, area) in &layout.places {
            pieces.push(Piece::Tile(tiles::place(words, place, area, board.sight)));
        }
        if status != Status::Paused || play.mode() != Mode::Live {
            for &(stream, area) in &layout.buttons {
                let is_live = status == Status::YourTurn;
                let press =
                    board.press(stream).filter(|&is_right| is_right || !scene.app.is_gentle());
                let button = tiles::button(scene, stream, area, press, is_live);
                pieces.push(Piece::Tile(button));
                if scene.has_keys() {
                    pieces.push(tiles::key_hint(stream, area, board.press(stream).is_some()));
                }
            }
        }
        let step = t!(words, "n-of", n = board.step, of = board.setup.steps());
        Some(BoardView {
            layout: layout.around,
            pieces,
            progress: format!("{} · {step}", t!(words, "n-number", n = board.setup.n())),
            message: message(words, status, &board),
            announces_message: status == Status::Paused,
            focus: tiles::button_id(Stream::Place),
            unseen: spoken(words, &board),
            ..BoardView::default()
        })
    }
}

/// Whether this event presses the button of this stream.
fn presses(event: &Event, stream: Stream) -> bool {
    match event {
        Event::Press { button: PointerButton::Primary, target: Target::Tile(id), .. }
        | Event::Activate(id, _) => *id == tiles::button_id(stream),
        Event::KeyDown(KeyPress { key: Key::Letter(letter), is_repeat: false, .. }) => {
            tiles::keys(stream).contains(letter)
        }
        _ => false,
    }
}

fn ready(scene: Scene, setup: NBackSetup) -> BoardView {
    let (words, layout) = (scene.words, layout::on_ready(scene.room));
    let mut unseen = Vec::new();
    if setup.speed != Speed::Spoken && !scene.app.choices().is_empty() {
        unseen.push(Text::new("for-readers", t!(words, "reader-nback")).announced());
    }
    let lesson = lesson::picture(words, layout.board.size(), setup);
    // As a rule the letters have come before Start is pressed.
    let obstacle = scene.app.why_unheard().filter(|&why| why != Unheard::Coming);
    let (is_unheard, mut offers) = (obstacle.is_some(), Vec::new());
    let how = match setup.mode {
        nback::Mode::Place => "how-nback",
        nback::Mode::Dual => "how-nback-dual",
        nback::Mode::Sound => obstacle.map_or("how-nback-sound", Words::unheard_key),
    };
    if is_unheard && scene.app.choices().iter().any(|choice| choice.setting.key == MODE) {
        let offer = |key, mode| (key, MODE, Value::Name(mode));
        offers = vec![offer("mode-place", "place"), offer("mode-dual", "dual")];
    }
    BoardView {
        layout,
        pieces: vec![Piece::Picture("lesson".into(), layout.board, lesson)],
        message: t!(words, how, ago = steps_ago(words, setup)),
        announces_message: is_unheard,
        offers,
        focus: page::Board::ID.into(),
        unseen,
        ..BoardView::default()
    }
}

fn steps_ago(words: &Words, setup: NBackSetup) -> String {
    t!(words, "steps-ago", n = setup.n())
}

fn message(words: &Words, status: Status, board: &Board) -> String {
    match status {
        Status::Watch if board.is_reminder => t!(words, "nback-reminder"),
        Status::Watch => t!(words, "nback-watch", n = board.setup.n() + 1),
        Status::Paused => t!(words, "paused-nback"),
        Status::Over(_) => t!(words, "nback-over", n = board.setup.steps()),
        _ => t!(words, "same-as", ago = steps_ago(words, board.setup)),
    }
}

/// Texts for a screen reader: the step, if the speed is Spoken, and how each press went.
fn spoken(words: &Words, board: &Board) -> Vec<Text> {
    let mut texts = Vec::new();
    if let Some(sight) = board.sight.filter(|_| board.setup.speed == Speed::Spoken) {
        let mut seen = tiles::place_name(words, sight.place);
        if board.setup.mode == nback::Mode::Dual {
            seen = format!("{seen}, {}", words.object(sight.object));
        }
        let step = t!(words, "nback-spoken-step", n = board.step, seen = seen);
        texts.push(Text::new("spoken-step", step).announced());
    }
    for stream in Stream::ALL {
        if let Some(is_right) = board.press(stream) {
            let verdict = tiles::verdict(words, stream, is_right);
            let text = Text::new(format!("verdict-{}", stream.name()), verdict);
            texts.push(text.announced_for(board.step as u32));
        }
    }
    texts
}
