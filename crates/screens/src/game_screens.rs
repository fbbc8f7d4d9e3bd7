//! What a game's folder gives to the screens that all games share.
//!
//! A game's words are found by its name and its settings' keys, as `words/en/simon.ftl` shows.

use crate::open_screen::OpenScreen;
use crate::parts::BoardLayout;
use crate::screen::{Effect, Room, Scene};
use afterglow_app::{App, Play};
use afterglow_page::theme::USUAL_ROOM;
use afterglow_page::{Event, Id, Millis, Part, Picture, Piece, Size, Text};
use afterglow_rules::{Action, Game, Input, Kind, Setup, Status, Value};
use std::convert::Infallible;

/// One game's look.
pub trait GameScreens {
    /// The game, as the rules describe it.
    fn kind(&self) -> &'static Kind;

    /// Whether the menu gives the game a large card.
    fn is_featured(&self) -> bool {
        false
    }

    /// Whether Ready shows what to do, until the player has finished a game.
    fn is_demonstrated(&self) -> bool {
        false
    }

    /// The game's picture for menus, no larger than `most`.
    fn menu_picture(&self, most: Size) -> Picture;

    /// The screen that asks for a setting before Ready, if the game has one.
    fn question(&self) -> Option<Box<dyn OpenScreen>> {
        None
    }

    /// The width of window that suits these settings.
    fn window_width(&self, _setup: Setup) -> f32 {
        USUAL_ROOM.width
    }

    /// A new board, on which one game is played.
    fn board(&self) -> Box<dyn GameBoard>;

    /// The screen that takes over from the board after Start, if the game has one of its own. Such a game
    /// has no replay.
    fn screen_in_play(&self) -> Option<Box<dyn OpenScreen>> {
        None
    }

    /// The game's own part of the result screen.
    fn result(&self, scene: Scene, game: &Game) -> GameResult;

    /// What the result of a gentle game shows in place of a score, if anything was found.
    fn found(&self, _scene: Scene, _game: &Game) -> Option<Part<Infallible>> {
        None
    }

    /// The settings that the result offers to play next, after a `game` that had this `setup`.
    fn next_setup(&self, _setup: Setup, _game: &Game) -> Option<Setup> {
        None
    }
}

/// A game's board, with what it remembers of pointers and keys.
pub trait GameBoard {
    /// Turns a press, a key or an activated tile into inputs for the app.
    fn handle(&mut self, app: &mut App, event: &Event, room: Room) -> Option<Effect>;

    /// Gives the app the input of a button.
    fn give(&mut self, app: &mut App, input: Input) {
        app.input(input);
    }

    /// Catches up with the game, before each event and each view.
    fn follow(&mut self, _play: &Play, _now: Millis) {}

    /// The key of the tile that gives this action, for a hand to point at.
    fn tile_of(&self, _action: Action) -> Option<Id> {
        None
    }

    /// Whether the arrow keys move over the board while it is played, and not among the controls.
    fn uses_arrows(&self) -> bool {
        false
    }

    /// Whether the board's [progress](BoardView::progress) says which game this is, as "2-back"
    /// does.
    fn progress_names_game(&self) -> bool {
        false
    }

    /// The key of the board's own words for this status, if it has any. Programs still find the status.
    fn words_for(&self, _status: Status, _play: &Play) -> Option<&'static str> {
        None
    }

    /// What the board shows now. `None` if another kind of game is being played.
    fn view(&self, scene: Scene, play: &Play) -> Option<BoardView>;
}

/// A board at one moment. The play screen adds the status, Start, Pause and what else all share.
#[derive(Default)]
pub struct BoardView {
    /// Where the board and the panels around it go.
    pub layout: BoardLayout,
    /// The tiles and pictures.
    pub pieces: Vec<Piece<Input>>,
    /// What replaces the pieces where they find no room: a part for a page that scrolls.
    pub in_column: Option<Part<Input>>,
    /// How far the game is, for the header, such as "length 5".
    pub progress: String,
    /// What to do, or how it went.
    pub message: String,
    /// Whether a screen reader is to say the message.
    pub announces_message: bool,
    /// While the game is played, the key of the board's own button, such as Undo, and that button's
    /// input.
    pub action: Option<(&'static str, Input)>,
    /// On Ready, buttons that lead to a game which suits better. Each is the key of its words, the
    /// key of the setting that it changes, and the new value.
    pub offers: Vec<(&'static str, &'static str, Value)>,
    /// A small remark, which shows where there is room.
    pub hint: Option<String>,
    /// Where the focus rests while the game is played.
    pub focus: Id,
    /// When the board next changes by itself, apart from what the rules do.
    pub next_change: Option<Millis>,
    /// Texts for a screen reader alone.
    pub unseen: Vec<Text>,
}

/// A game's own part of a result.
#[derive(Default)]
pub struct GameResult {
    /// The large figure, such as `9` or `Span 5.8`. Empty where there is none to be glad of.
    pub figure: String,
    /// What was achieved, in a sentence.
    pub sentence: String,
    /// A card's parts that compare what was shown with what was answered. They have no controls.
    pub comparison: Vec<Part<Infallible>>,
    /// What only a few want to study, which waits under More.
    pub more: Vec<Part<Infallible>>,
}

impl GameResult {
    /// A result that has only a sentence and a score, which is its large figure unless it is 0.
    pub fn new(score: u32, sentence: String) -> Self {
        let figure = if score > 0 { score.to_string() } else { String::new() };
        Self { figure, sentence, ..Self::default() }
    }
}
