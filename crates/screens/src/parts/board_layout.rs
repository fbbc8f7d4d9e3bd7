//! The places around a board that is as large as the room allows.

use crate::screen::Room;
use afterglow_page::theme::{self, GAP, SMALL_GAP};
use afterglow_page::{Area, Size};

const WIDEST_COLUMN: f32 = 680.0;
/// Of a low room's width, the most that the board takes.
const BOARD_SHARE: f32 = 0.52;

/// The status, the message, the board and the controls under each other. In a low room the board
/// stands beside the rest.
pub struct BoardLayout {
    /// `None` where there is no height for it.
    pub status: Option<Area>,
    pub message: Area,
    pub board: Area,
    pub controls: Area,
}

impl BoardLayout {
    /// The board has the proportions of `least`, and is never smaller. The controls get
    /// `controls_height` where that leaves room for it, and else scroll.
    pub fn new(room: Room, free: Area, least: Size, controls_height: f32) -> Self {
        if room.is_low() {
            return Self::beside_each_other(free, least);
        }
        let is_slim = free.width < 440.0;
        let mut status_height = if free.height < 460.0 { 40.0 } else { 50.0 };
        let lines = if is_slim && free.height >= 460.0 { 3.0 } else { 2.0 };
        // Under a match's players, a small phone has no height to spare for larger text.
        let growth = if free.height < 380.0 { 1.0 } else { room.text_scale.sqrt() };
        let message_height = (lines * 22.0 * growth).ceil() + 2.0;
        let message_and_gaps = message_height + GAP + GAP + SMALL_GAP;
        // Where one button would not fit under the least board, the status moves into the header.
        let has_status =
            free.height >= status_height + message_and_gaps + least.height + theme::TARGET;
        if !has_status {
            status_height = 0.0;
        }
        let rest = status_height + message_and_gaps + controls_height;
        let size = fitted(least, Size::new(free.width, free.height - rest));

        let spare = (free.height - rest - size.height).max(0.0);
        let status = free.band((free.top + spare * 0.4).round(), status_height);
        let message = free.band(status.bottom(), message_height);
        let board = free.band(message.bottom() + GAP, size.height).narrowed_to(size.width);
        let controls = free.below(board.bottom() + GAP + SMALL_GAP).narrowed_to(WIDEST_COLUMN);
        Self { status: has_status.then_some(status), message, board, controls }
    }

    fn beside_each_other(free: Area, least: Size) -> Self {
        let free = free.below(free.top + 4.0);
        let most = Size::new(free.width * BOARD_SHARE, free.height - 2.0 * GAP);
        let size = fitted(least, most);
        let board =
            Area::new(free.left, free.centre().y - size.height / 2.0, size.width, size.height);
        let left = board.right() + 2.0 * GAP;
        let side = Area::new(left, free.top, free.right() - left, free.height);
        let message = side.band(side.top, theme::TARGET + 2.0 * GAP);
        Self { status: None, message, board, controls: side.below(message.bottom() + 4.0) }
    }
}

/// `least`, grown as far as `most` allows.
fn fitted(least: Size, most: Size) -> Size {
    let factor = (most.width / least.width).min(most.height / least.height).max(1.0);
    Size::new((least.width * factor).floor(), (least.height * factor).floor())
}
