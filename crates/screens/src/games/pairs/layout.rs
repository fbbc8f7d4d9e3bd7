//! Where the cards are. The room may change during a game, and then only their size follows it.

use crate::art::cards::Content;
use crate::art::{self, Squares};
use crate::parts::{BoardLayout, BoardNeeds};
use crate::screen::Room;
use afterglow_page::theme::{self, SMALLEST_FONT, TARGET};
use afterglow_page::{Area, Size, TextStyle};
use afterglow_rules::games::pairs::{Card, PairsSetup};

const CLASSIC_COLUMNS: usize = 5;
/// A board whose last row is not full must be this much better to be taken.
const WORTH_OF_FULL_ROWS: f32 = 1.2;
/// How many times as long as its other side one side of a card may be.
const LONGEST: f32 = 1.25;
/// How many times as wide as high a card with words may be.
const WIDEST_FOR_WORDS: f32 = 4.0;
/// The height that the words and the buttons around a board keep of a low room.
const AROUND_BOARD: f32 = 130.0;

pub struct Layout {
    pub around: BoardLayout,
    pub columns: usize,
    /// Each card's place, in reading order. On a board that scrolls, only their sizes count.
    pub cards: Vec<Area>,
    /// Whether words found no room, so that the cards stand on a page that scrolls.
    pub scrolls: bool,
}

impl Layout {
    /// Lays the cards out. `own` is all that is on own cards. Without `kept_columns`, the best
    /// number of columns is chosen.
    pub fn new(
        room: Room,
        setup: PairsSetup,
        own: &[Content],
        kept_columns: Option<usize>,
    ) -> Self {
        let count = 2 * usize::from(setup.pairs);
        if setup.is_classic() {
            let columns = CLASSIC_COLUMNS;
            let squares = Squares { columns, rows: count / columns, gap_share: 0.09 };
            let needs = BoardNeeds::board(squares.room_for(TARGET + 0.5));
            let around = BoardLayout::new(room, room.under_header(), needs);
            return Self { cards: squares.within(around.board), columns, around, scrolls: false };
        }
        let around = BoardLayout::new(room, room.under_header(), needs(room, count));
        // A name must not make the cards low and wide, since the faces on them would be tiny.
        let suits_words = has_words(own) && !own.iter().any(|it| matches!(it, Content::Photo(..)));
        let grids = kept_columns
            .map_or(1..=count, |kept| kept..=kept)
            .map(|columns| Grid::within(around.board, count, columns, suits_words));
        let rated = grids.filter_map(|grid| Some((grid.worth(room, own, suits_words)?, grid)));
        let Some((_, Grid { columns, card, gap, .. })) = rated.max_by(|a, b| a.0.total_cmp(&b.0))
        else {
            return Self::scrolling(room, count, own, around, kept_columns);
        };
        let cards = art::grid(around.board.centre(), count, columns, card, gap);
        Self { around, columns, cards, scrolls: false }
    }

    /// A card's row and column, which count from 0.
    pub fn row_and_column(&self, card: Card) -> (u8, u8) {
        ((card.index() / self.columns) as u8, (card.index() % self.columns) as u8)
    }

    /// The card that an arrow's step leads to.
    pub fn moved(&self, card: Card, step: (i8, i8)) -> Card {
        let place = crate::parts::moved_in_grid(card.index(), step, self.columns, self.cards.len());
        Card::first(self.cards.len()).nth(place).unwrap_or(card)
    }

    /// The layout for a page that scrolls: as many columns as keep every word whole, and cards as
    /// high as their words need.
    fn scrolling(
        room: Room,
        count: usize,
        own: &[Content],
        around: BoardLayout,
        kept_columns: Option<usize>,
    ) -> Self {
        let usual = theme::font_size(TextStyle::Strong, room.text_scale);
        let (fewest, most) = match kept_columns {
            Some(kept) => (kept, kept),
            None => (1, (theme::column_width(room.size) / (2.0 * TARGET)) as usize),
        };
        let card = |(columns, font): (usize, f32)| {
            let width = scrolling_card_width(room, columns);
            let mut heights = own.iter().map(|content| content.height_on(width, font));
            let height = heights.try_fold(TARGET, |most, height| Some(most.max(height?)))?;
            let fits = height <= 1.5 * width || columns == fewest;
            fits.then_some((columns, Size::new(width, height)))
        };
        let with_font = |font| (fewest + 1..=most).rev().map(move |columns| (columns, font));
        let tries = with_font(usual).chain(with_font(SMALLEST_FONT));
        let mut tries = tries.chain([(fewest, usual), (fewest, SMALLEST_FONT)]);
        let (columns, size) = tries
            .find_map(card)
            .unwrap_or((fewest, Size::square(scrolling_card_width(room, fewest))));
        Self { around, columns, cards: vec![Area::of(size); count], scrolls: true }
    }
}

pub fn has_words(own: &[Content]) -> bool {
    own.iter().any(|content| matches!(content, Content::Words(_)))
}

/// The width of a card on a page that scrolls. A word that is wider than that has to be broken.
pub fn scrolling_card_width(room: Room, columns: usize) -> f32 {
    let gap = theme::gap(room.size);
    ((theme::column_width(room.size) + gap) / columns as f32 - gap).floor()
}

/// What a board of `count` cards asks for: all the room there is, and the height that gives each
/// card a finger's width if that can be had.
fn needs(room: Room, count: usize) -> BoardNeeds {
    let (free, pitch) = (room.under_header(), TARGET + 4.0);
    let rows = count.div_ceil((free.width / pitch) as usize) as f32;
    let columns = count.div_ceil(((free.height / pitch) as usize).max(1)) as f32;
    let least = Size::new(columns * pitch, (rows * pitch).min(free.height - AROUND_BOARD));
    BoardNeeds { takes_any_shape: true, ..BoardNeeds::board(least) }
}

/// Equal cards in rows.
struct Grid {
    count: usize,
    columns: usize,
    card: Size,
    gap: f32,
}

impl Grid {
    fn within(area: Area, count: usize, columns: usize, suits_words: bool) -> Self {
        let (across, down) = (columns as f32, count.div_ceil(columns) as f32);
        let gap = (0.08 * (area.width / across).min(area.height / down)).clamp(4.0, 12.0).floor();
        let (width, height) = ((area.width + gap) / across - gap, (area.height + gap) / down - gap);
        let widest = height * if suits_words { WIDEST_FOR_WORDS } else { LONGEST };
        let card = Size::new(width.min(widest).floor(), height.min(LONGEST * width).floor());
        Self { count, columns, card, gap }
    }

    /// How well this grid suits the cards; greater is better. `None` if words don't fit, or their
    /// cards are too small to press.
    fn worth(&self, room: Room, own: &[Content], suits_words: bool) -> Option<f32> {
        let mut worth = self.card.width.min(self.card.height);
        if has_words(own) {
            if worth < TARGET {
                return None;
            }
            // Beyond a size that is easy to read, larger cards matter more than larger words.
            let enough = theme::font_size(TextStyle::Heading, room.text_scale);
            let font = own.iter().try_fold(enough, |least, it| it.font_on(self.card, least))?;
            if suits_words {
                worth = font * worth.sqrt();
            }
        }
        let has_full_rows = self.count.is_multiple_of(self.columns);
        Some(if has_full_rows { WORTH_OF_FULL_ROWS * worth } else { worth })
    }
}
