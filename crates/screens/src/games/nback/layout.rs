//! Where the places and the buttons are. Nothing that it depends on changes after Start.

use super::art;
use crate::parts::BoardLayout;
use crate::screen::Room;
use afterglow_app::{Mode, Play};
use afterglow_page::theme::{GAP, SMALL_GAP};
use afterglow_page::{Area, Size};
use afterglow_rules::games::nback::{Place, Stream};

const LEAST_BOARD: Size = Size::square(150.0);
const BUTTON_HEIGHT: f32 = 68.0;
const WIDEST_BUTTON: f32 = 340.0;
const LESSON: Size = Size::new(296.0, 124.0);
/// What Start and the three settings would like, at normal text size.
const READY_CONTROLS_IF_NARROW: f32 = 290.0;
const READY_CONTROLS_IF_WIDE: f32 = 215.0;

pub struct Layout {
    /// In a live game its controls lie where the buttons do, since only a pause has any.
    pub around: BoardLayout,
    pub places: Vec<(Place, Area)>,
    pub buttons: Vec<(Stream, Area)>,
}

/// On Ready the lesson stands in the board's place.
pub fn on_ready(room: Room) -> BoardLayout {
    let controls = if room.is_narrow() { READY_CONTROLS_IF_NARROW } else { READY_CONTROLS_IF_WIDE };
    BoardLayout::new(room, room.under_header(), LESSON, controls * room.text_scale)
}

impl Layout {
    pub fn new(room: Room, play: &Play, streams: &[Stream]) -> Self {
        let is_replay = play.mode() != Mode::Live;
        let for_stopping = if is_replay { GAP + room.button_height() } else { 0.0 };
        let wanted = BUTTON_HEIGHT + for_stopping + SMALL_GAP;
        let mut around = BoardLayout::new(room, room.under_header(), LEAST_BOARD, wanted);

        let count = streams.len() as f32;
        // Beside the board there is height to spare, which thumbs are glad of.
        let spare = if room.is_low() { (around.controls.height - wanted).max(0.0) } else { 0.0 };
        let row = around.controls.band(around.controls.top, BUTTON_HEIGHT + spare.floor());
        let row = row.narrowed_to(count * WIDEST_BUTTON);
        let width = ((row.width + SMALL_GAP) / count - SMALL_GAP).floor();
        let mut buttons = Vec::new();
        for (index, &stream) in streams.iter().enumerate() {
            let left = row.left + index as f32 * (width + SMALL_GAP);
            buttons.push((stream, Area::new(left.ceil(), row.top, width, row.height)));
        }
        if is_replay {
            around.controls = around.controls.below(row.bottom() + GAP);
        }
        Self { places: art::place_areas(around.board), buttons, around }
    }

    /// What the buttons leave of the controls' place.
    pub fn under_buttons(&self) -> Area {
        let controls = self.around.controls;
        controls.below(controls.top.max(self.buttons[0].1.bottom()))
    }
}
