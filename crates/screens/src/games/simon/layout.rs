//! Where the row is. It depends only on the room and the number of squares, so it never moves
//! during a game.

use crate::art::Squares;
use crate::screen::Room;
use afterglow_page::{Area, Point};

/// Of the words and the controls.
const WIDEST_COLUMN: f32 = 560.0;
/// What the words and Ready's controls would like, at normal text size.
const WANTED_BESIDES_THE_ROW: f32 = 340.0;
const LINE: f32 = 22.0;

pub struct Layout {
    pub status: Area,
    pub message: Area,
    pub squares: Vec<Area>,
    /// The line under the row.
    pub dots: Area,
    /// All that is under the row.
    pub below: Area,
}

impl Layout {
    pub fn new(room: Room, count: usize) -> Self {
        let free = room.under_header();
        let is_slim = free.width < 440.0;
        let row = Squares { columns: count, rows: 1, gap_share: if is_slim { 0.07 } else { 0.1 } };
        let largest = (free.height * 0.28).min((free.height * 0.2).max(144.0)).floor();
        let side = row.side_within(free.size()).min(largest);

        let spare = (free.height - side - WANTED_BESIDES_THE_ROW * room.text_scale).max(0.0);
        let status_height = if room.is_low() { 38.0 } else { 58.0 };
        let status = free.band((free.top + spare * 0.45).round(), status_height);
        let message_height = if room.is_low() {
            40.0
        } else {
            let lines = if is_slim { 3.0 } else { 2.0 };
            (lines * LINE * room.text_scale.sqrt()).ceil() + 2.0
        };
        let message = free.band(status.bottom(), message_height);

        let gap = if room.is_low() { 12.0 } else { 18.0 };
        let centre = Point::new(free.centre().x, message.bottom() + gap + side / 2.0);
        let below = free.below(centre.y + side / 2.0 + gap).narrowed_to(WIDEST_COLUMN);
        Self {
            status,
            message,
            squares: row.around(centre, side),
            dots: below.band(below.top, if room.is_low() { 28.0 } else { 44.0 }),
            below,
        }
    }

    /// The whole row.
    pub fn row(&self) -> Area {
        self.squares[0].joined(self.squares[self.squares.len() - 1])
    }
}
