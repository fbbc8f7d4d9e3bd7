//! The row of squares, from Ready to the end of a game.

use super::layout::Layout;
use super::presses::{HeldPresses, square_id};
use super::{art, dots, result};
use crate::Words;
use crate::art::{WHITE, marks};
use crate::double_click::TREMBLE;
use crate::game_screens::{BoardView, GameBoard};
use crate::parts;
use crate::screen::{Effect, Room, Scene};
use afterglow_app::{App, Mode, Play};
use afterglow_page::{
    self as page, Area, Event, FocusMark, Millis, Outline, Picture, Piece, Text, Tile,
};
use afterglow_rules::games::simon::{Board, Speed, Variant};
use afterglow_rules::{Action, Input, Outcome, Status};

#[derive(Default)]
pub struct RowBoard {
    held: HeldPresses,
    /// For a gentle player, the squares that were last let go of, and until when they stay lit.
    lingering: Option<(Vec<bool>, Millis)>,
    /// What the current pause interrupted; outside a pause, what one would interrupt.
    pub interrupted: Interrupted,
}

/// What a pause came in the middle of, which decides what Resume does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Interrupted {
    /// The wait before a sequence.
    #[default]
    Wait,
    /// The pause came during playback, after some of the sequence was seen.
    Playback,
    /// The player's turn.
    Answer,
}

impl GameBoard for RowBoard {
    fn handle(&mut self, app: &mut App, event: &Event, room: Room) -> Option<Effect> {
        let board = Board::of(app.play()?.view())?;
        let was_lit = self.lit(&board, app.now());
        if app.is_gentle()
            && matches!(event, Event::Release(..))
            && app.play()?.status() != Status::Watch
        {
            self.lingering = Some((was_lit, app.now() + TREMBLE));
        } else if matches!(event, Event::Press { .. }) {
            self.lingering = None;
        }
        self.held.handle(app, event, &Layout::new(room, &board).squares, room.size.width);
        None
    }

    fn follow(&mut self, play: &Play, _: Millis) {
        let has_flashed = Board::of(play.view()).is_some_and(|board| board.progress > 0);
        self.interrupted = match play.status() {
            Status::Paused => self.interrupted,
            Status::Watch if has_flashed => Interrupted::Playback,
            Status::YourTurn => Interrupted::Answer,
            _ => Interrupted::Wait,
        };
    }

    fn tile_of(&self, action: Action) -> Option<page::Id> {
        Some(square_id(usize::from(action.first?).checked_sub(1)?))
    }

    fn view(&self, scene: Scene, play: &Play) -> Option<BoardView> {
        let (words, status, mut board) = (scene.words, play.status(), Board::of(play.view())?);
        board.lit = self.lit(&board, scene.app.now());
        let layout = Layout::new(scene.room, &board);
        let mut pieces =
            Vec::from_iter(parts::board_ground(scene, Area::enclosing(&layout.squares)));
        pieces.extend(squares(words, &layout, &board));

        let (mut around, mut hint) = (layout.around, None);
        if !matches!(status, Status::Ready | Status::Paused) {
            let dots = dots::picture(words, layout.dots.size(), &board, scene.app.is_gentle());
            pieces.push(Piece::Picture("dots".into(), layout.dots, dots));
            around.notes = around.notes.below(layout.dots.bottom() + 4.0);
            hint = key_hint(scene, play, &board);
        }
        Some(BoardView {
            layout: around,
            pieces,
            progress: t!(words, "at-length", n = board.length),
            message: self.message(words, play, &board),
            announces_message: match status {
                Status::Watch => board.setup.speed == Speed::Spoken,
                _ => matches!(status, Status::Paused | Status::Wrong),
            },
            hint,
            focus: page::Board::ID.into(),
            next_change: self
                .lingering
                .as_ref()
                .map(|&(_, until)| until)
                .filter(|&until| until > scene.app.now()),
            unseen: Vec::from_iter(advice_for_readers(scene, &board)),
            ..BoardView::default()
        })
    }
}

impl RowBoard {
    /// Whether each square is lit, by the rules or because it lingers.
    fn lit(&self, board: &Board, now: Millis) -> Vec<bool> {
        let lingering = self.lingering.as_ref().filter(|(_, until)| now < *until);
        let lingers = |square| lingering.is_some_and(|(lit, _)| lit.get(square) == Some(&true));
        board.lit.iter().enumerate().map(|(square, &is_lit)| is_lit || lingers(square)).collect()
    }
    fn message(&self, words: &Words, play: &Play, board: &Board) -> String {
        let setup = board.setup;
        match play.status() {
            Status::Ready => match setup.variant {
                Variant::Standard => t!(words, "how-standard"),
                Variant::Reverse => t!(words, "how-reverse"),
                Variant::Toy if setup.has_toy_tempo() => t!(words, "how-toy"),
                Variant::Toy => t!(words, "how-toy-slow"),
            },
            Status::Watch if setup.speed == Speed::Spoken => match board.flashing {
                // The step's number makes a repeated square a new text, which is then spoken too.
                Some(square) => {
                    t!(words, "spoken-step", step = board.progress, square = square + 1)
                }
                None => String::new(),
            },
            // Elsewhere the header has the length.
            Status::Watch if board.is_workout => t!(words, "count-simon", n = board.length),
            Status::Watch => String::new(),
            Status::YourTurn if setup.variant == Variant::Reverse => {
                t!(words, "repeat-backwards", n = board.length)
            }
            Status::YourTurn => t!(words, "repeat", n = board.length),
            Status::Correct => t!(words, "round-right", n = board.length),
            Status::Paused if play.mode() != Mode::Live => String::new(),
            Status::Paused => match self.interrupted {
                Interrupted::Wait => t!(words, "paused-before-sequence"),
                _ if board.is_workout => t!(words, "paused-simon"),
                Interrupted::Playback if setup.variant == Variant::Toy => t!(words, "paused-toy"),
                Interrupted::Playback => t!(words, "paused-simon"),
                Interrupted::Answer => t!(words, "paused-answer"),
            },
            Status::Wrong | Status::Over(_) if let Some(square) = due_square(board) => {
                t!(words, "it-was-square", n = square + 1)
            }
            Status::Over(_) if board.is_workout => t!(words, "round-right", n = board.length),
            Status::Wrong | Status::Over(Outcome::Lost) => {
                let slip = board.verdict.as_ref().and_then(|round| round.slip());
                slip.map(|slip| result::slip_words(words, slip)).unwrap_or_default()
            }
            Status::Over(_) => String::new(),
        }
    }
}

fn squares(words: &Words, layout: &Layout, board: &Board) -> Vec<Piece<Input>> {
    let mut tiles = Vec::new();
    for (square, &area) in layout.squares.iter().enumerate() {
        let mut picture = Picture::new(area.size());
        let whole = picture.area();
        art::numbered_square(&mut picture, whole, square, board.lit[square]);
        if due_square(board) == Some(square) {
            // A light would pass for a flash.
            picture.frame(whole, art::radius(whole), Outline::new(area.width * 0.06, WHITE));
            let under_number = whole.centre().moved(0.0, area.height * 0.28);
            marks::tick(&mut picture, under_number, area.width * 0.1, WHITE);
        }
        let colour = t!(words, &format!("colour-{}", square + 1));
        let name = t!(words, "square", n = square + 1, colour = colour);
        let tile = Tile::new(square_id(square), name, area, picture);
        tiles.push(Piece::Tile(Tile { focus_mark: FocusMark::Bar, ..tile }));
    }
    tiles
}

/// After a slip in a workout, the square that was right.
fn due_square(board: &Board) -> Option<usize> {
    let round = board.verdict.as_ref().filter(|_| board.is_workout)?;
    Some(round.shown[*round.wrong_steps().first()?].into())
}

fn advice_for_readers(scene: Scene, board: &Board) -> Option<Text> {
    let is_due =
        scene.has_reader && board.setup.speed >= Speed::Normal && !scene.app.choices().is_empty();
    is_due.then(|| Text::new("for-readers", t!(scene.words, "reader-simon")).announced())
}

fn key_hint(scene: Scene, play: &Play, board: &Board) -> Option<String> {
    // A screen reader would say it over the first tones.
    if !scene.has_keys() || scene.has_reader || play.mode() != Mode::Live {
        return None;
    }
    let keys = t!(scene.words, "keys-simon", n = board.lit.len());
    Some(format!("{keys} · {}", parts::mute_hint(scene)))
}
