//! The places on the page of any game, around a board that is as large as the room allows.

use crate::screen::{BesideBoard, Room};
use afterglow_page::theme::{self, GAP, LINE_HEIGHT, SMALL_GAP, TARGET};
use afterglow_page::{Area, Size, TextStyle};

const WIDEST_ACTIONS: f32 = 440.0;
const WIDEST_NOTES: f32 = 680.0;
/// The width of what stands beside a board in a low room: the least, the usual and the most.
const SIDE_WIDTHS: [f32; 3] = [190.0, 250.0, 360.0];
/// The gap under a board, with room for a focus bar.
const UNDER_BOARD: f32 = 14.0;
/// The height of a field with its label, at the usual size of text.
const FIELD_HEIGHT: f32 = 76.0;
/// The width that a message would need on one line, at the usual size of text.
const MESSAGE_LENGTH: f32 = 900.0;
/// The greatest width of Ready's choosers beside a board.
const WIDEST_CHOOSERS: f32 = 400.0;
/// Above choosers, the words get a place only if that leaves the board this height.
const BOARD_BEFORE_WORDS: f32 = 280.0;

/// What a game asks of its page.
#[derive(Clone, Copy)]
pub struct BoardNeeds {
    /// The board's proportions, and the size below which it is hard to hit.
    pub least: Size,
    /// Whether the board fills whatever it gets, in any proportions.
    pub takes_any_shape: bool,
    /// The board's greatest height.
    pub highest: f32,
    /// The height of what the game shows between its board and the buttons.
    pub notes: f32,
    /// The height of the game's own buttons, if they are higher than usual.
    pub actions: f32,
}

/// Where a board and the panels around it are. That depends only on the room and on what the game
/// needs, so nothing moves unless the room changes.
#[derive(Clone, Copy, Default)]
pub struct BoardLayout {
    /// The place for a match's players, or a workout's rounds.
    pub players: Area,
    /// The place for the status and the message.
    pub words: Area,
    pub board: Area,
    /// The place between the board and the buttons; it may have no height.
    pub notes: Area,
    /// The place for the buttons, at the bottom.
    pub actions: Area,
}

impl BoardNeeds {
    /// The needs of a game that has nothing but a board, with the proportions of this size.
    pub fn board(least: Size) -> Self {
        Self { least, takes_any_shape: false, highest: f32::INFINITY, notes: 0.0, actions: 0.0 }
    }

    /// The largest size that the board can have within this width and height.
    fn fitted(self, width: f32, height: f32) -> Size {
        if self.takes_any_shape {
            return Size::new(width, height);
        }
        let factor = (width / self.least.width).min(height.min(self.highest) / self.least.height);
        Size::new(self.least.width * factor, self.least.height * factor)
    }
}

impl BoardLayout {
    /// Lays a board out within `free`, which is under the header.
    pub fn new(room: Room, free: Area, needs: BoardNeeds) -> Self {
        let free = free.below(free.top + 4.0);
        if let BesideBoard::Choosers(height) = room.beside_board {
            return Self::with_choosers(room, free, needs, height);
        }
        let players =
            free.band(free.top, players_height(room)).narrowed_to(theme::column_width(room.size));
        let rest = free.below(players.bottom() + players.height.min(4.0));
        if !room.is_low() {
            return Self { players, ..Self::stacked(room, rest, needs) };
        }
        let (beside, over) = (Self::beside(rest, needs), Self::over_the_rest(rest, needs));
        let larger = if over.board.height > beside.board.height { over } else { beside };
        if players.height == 0.0 || rest.height >= needs.least.height {
            return Self { players, ..larger };
        }
        // The board needs all the height, so the players stand beside it too.
        let beside = Self::beside(free, needs);
        let players = beside.words.band(free.top, TARGET);
        Self { players, words: beside.words.below(players.bottom() + 4.0), ..beside }
    }

    /// Lays a board out with its notes at the foot of `free`, for a game whose buttons are elsewhere.
    pub fn above_bar(room: Room, free: Area, needs: BoardNeeds, actions: Area) -> Self {
        let notes = free.below(free.bottom() - needs.notes);
        let players = Self::new(room, free, needs).players;
        let above =
            free.band(players.bottom() + 4.0, notes.top - UNDER_BOARD - players.bottom() - 4.0);
        let size = needs.fitted(above.width, (0.6 * above.height).max(needs.least.height));
        let board = above.below(above.bottom() - size.height).narrowed_to(size.width);
        Self {
            players,
            words: above.band(above.top, board.top - GAP - above.top),
            board,
            notes,
            actions,
        }
    }

    /// The height that a status would like.
    pub fn status_height(room: Room) -> f32 {
        line_height(TextStyle::Large, room) + 4.0
    }

    /// The height that a message of this width would like.
    pub fn message_height(room: Room, width: f32) -> f32 {
        let lines = (MESSAGE_LENGTH * room.text_scale / width).ceil().max(2.0);
        lines * line_height(TextStyle::Body, room)
    }

    /// The width of Ready's choosers, which stand beside the board in a wide room, and else under it.
    pub fn choosers_width(room: Room) -> f32 {
        let whole = room.under_header().width;
        if is_wide(room) { (0.55 * whole).min(WIDEST_CHOOSERS) } else { whole.min(WIDEST_NOTES) }
            .floor()
    }

    /// The layout for a Ready whose notes are choosers of this height. They rest on the buttons, and
    /// come before the words, which may get no height. The notes get none if the board would be too small.
    fn with_choosers(room: Room, free: Area, needs: BoardNeeds, height: f32) -> Self {
        let (width, gap) = (Self::choosers_width(room), GAP + 4.0);
        let free = free.narrowed_to(free.height * 1.25 + gap + width);
        let side =
            if is_wide(room) { Area { left: free.right() - width, width, ..free } } else { free };
        let button = if room.is_low() { TARGET } else { room.button_height() };
        let actions = side.below(side.bottom() - button).narrowed_to(width);
        let mut notes = actions.band((actions.top - height).floor(), height);
        let above = side.band(side.top, notes.top - side.top);
        let wanted = Self::status_height(room) + Self::message_height(room, side.width) + gap;
        let has_words =
            above.height >= wanted + if is_wide(room) { 0.0 } else { BOARD_BEFORE_WORDS };
        let (words, place) = if is_wide(room) {
            (above, Area { width: free.width - gap - width, ..free }.shrunk(4.0))
        } else {
            let top = above.top + if has_words { wanted } else { 4.0 };
            (above.band(above.top, wanted), above.band(top, above.bottom() - gap - top))
        };
        if notes.top < side.top
            || place.height < needs.least.height
            || place.width < needs.least.width
        {
            notes.height = 0.0;
        }
        let words = words.band(words.top, if has_words { words.height - gap } else { 0.0 });
        let board = Area::around(place.centre(), needs.fitted(place.width, place.height));
        Self { players: Area::default(), words, board, notes, actions }
    }

    /// The layout with the words, the board, the notes and the buttons under each other.
    fn stacked(room: Room, free: Area, needs: BoardNeeds) -> Self {
        let actions_height = needs.actions.max(room.button_height());
        let actions = free.below(free.bottom() - actions_height).narrowed_to(WIDEST_ACTIONS);
        let height = actions.top - free.top - GAP - UNDER_BOARD - needs.notes;
        let words = Self::status_height(room) + Self::message_height(room, free.width) + 4.0;
        let mut notes = match room.beside_board {
            BesideBoard::Name => FIELD_HEIGHT * room.text_scale.sqrt() + SMALL_GAP,
            BesideBoard::WhoPlays => room.button_height() + SMALL_GAP,
            _ => 0.0,
        };
        if height - words - notes < needs.least.height {
            notes = 0.0;
        }
        let size = needs.fitted(free.width, (height - words - notes).max(needs.least.height));

        let spare = height - size.height - words - notes;
        // A board looks central when it is a little above the middle.
        let words = free.band(free.top, (words + spare.min(spare * 0.45)).round());
        let board = free.band(words.bottom() + GAP, size.height).narrowed_to(size.width);
        let words =
            Area { height: words.height - (0.1 * spare).clamp(0.0, SMALL_GAP).floor(), ..words };
        let top = (board.bottom() + UNDER_BOARD).floor();
        let notes = free.band(top, actions.top - top).narrowed_to(WIDEST_NOTES);
        Self { players: Area::default(), words, board, notes, actions }
    }

    /// A layout for a low room: the board, and beside it all the rest.
    fn beside(free: Area, needs: BoardNeeds) -> Self {
        let ([least, usual, most], gap) = (SIDE_WIDTHS, GAP + 4.0);
        let side_width = (free.width - gap - needs.least.width).clamp(least, usual);
        let size = needs.fitted(free.width - gap - side_width, free.height);
        let both = free.narrowed_to(size.width + gap + most);
        let top = (free.centre().y - size.height / 2.0).round();
        let board = Area::new(both.left.round(), top, size.width, size.height);
        let width = both.width - size.width - gap - 1.0;
        let side = Area::new(board.right() + gap, free.top, width, free.height);
        let actions = side.below(side.bottom() - needs.actions.max(TARGET));
        let notes = side.band(actions.top - needs.notes, needs.notes);
        let words = side.band(side.top, actions.top - needs.notes.max(SMALL_GAP) - side.top);
        Self { players: Area::default(), words, board, notes, actions }
    }

    /// A layout for a low room: a wide board, and under it the words beside the buttons.
    fn over_the_rest(free: Area, needs: BoardNeeds) -> Self {
        let foot =
            free.below(free.bottom() - FIELD_HEIGHT.max(needs.notes + needs.actions.max(TARGET)));
        let above = free.band(free.top + 4.0, foot.top - UNDER_BOARD - free.top - 4.0);
        let board = Area::around(above.centre(), needs.fitted(above.width, above.height));
        let foot = foot.narrowed_to(board.width.max(WIDEST_NOTES));
        let width = SIDE_WIDTHS[0] + 20.0;
        let side = Area { left: foot.right() - width, width, ..foot };
        let actions = side.below(side.bottom() - needs.actions.max(TARGET));
        let notes = side.band(side.top, actions.top - side.top);
        let words = Area { width: side.left - GAP - foot.left, ..foot };
        Self { players: Area::default(), words, board, notes, actions }
    }
}

fn is_wide(room: Room) -> bool {
    room.size.width > 1.2 * room.size.height
}

fn players_height(room: Room) -> f32 {
    match room.beside_board {
        BesideBoard::Nothing
        | BesideBoard::Name
        | BesideBoard::WhoPlays
        | BesideBoard::Choosers(_) => 0.0,
        BesideBoard::Rounds if room.is_low() => 0.0,
        BesideBoard::Rounds => 10.0,
        BesideBoard::Players if room.is_low() => 30.0,
        BesideBoard::Players if room.size.height < 580.0 => TARGET,
        BesideBoard::Players => room.button_height() + 2.0 * SMALL_GAP,
    }
}

fn line_height(style: TextStyle, room: Room) -> f32 {
    (theme::font_size(style, room.text_scale) * LINE_HEIGHT).ceil()
}
