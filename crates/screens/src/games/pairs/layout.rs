//! Where the cards are. Nothing that it depends on changes during a game.

use crate::art::Squares;
use crate::parts::BoardLayout;
use crate::screen::Room;
use afterglow_page::Area;
use afterglow_page::theme::{SMALL_GAP, TARGET};
use afterglow_rules::games::pairs::Card;

const FULL_BOARD: Squares = Squares { columns: Card::COLUMNS as usize, rows: 4, gap_share: 0.12 };

pub struct Layout {
    pub around: BoardLayout,
    /// In reading order.
    pub cards: Vec<Area>,
}

impl Layout {
    /// Fewer cards leave everything else where it is, so the choice doesn't move when it is used.
    pub fn new(room: Room, cards: usize) -> Self {
        let two_rows_of_buttons = 2.0 * room.button_height() + 2.0 * SMALL_GAP;
        let least = FULL_BOARD.size(TARGET + 1.0);
        let around = BoardLayout::new(room, room.under_header(), least, two_rows_of_buttons);
        let squares = Squares { rows: cards / FULL_BOARD.columns, ..FULL_BOARD };
        let mut within = around.board;
        if !room.is_low() {
            // Two rows have height to spare, so their cards may be larger.
            let whole_width = room.under_header().band(within.top, within.height);
            within = whole_width.narrowed_to(within.width * 1.6);
        }
        Self { cards: squares.within(within), around }
    }

    /// All the cards.
    pub fn all_cards(&self) -> Area {
        self.cards[0].joined(self.cards[self.cards.len() - 1])
    }
}
