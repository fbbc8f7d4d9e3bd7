//! Shows a long list one page at a time, so that it is as quick as a short one.

use afterglow_page::{Button, Part, Row};
use std::any::Any;
use std::ops::Range;

const LINES_TO_A_PAGE: usize = 20;

/// Which page of a list is in view.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pager {
    page: usize,
}

impl Pager {
    /// The page that has the line at this place.
    pub fn showing(line: usize) -> Self {
        Self { page: line / LINES_TO_A_PAGE }
    }

    /// The lines in view, of a list that has so many.
    pub fn lines(self, count: usize) -> Range<usize> {
        // The list may have shrunk since the page was chosen.
        let first = self.page.min(count.saturating_sub(1) / LINES_TO_A_PAGE) * LINES_TO_A_PAGE;
        first..count.min(first + LINES_TO_A_PAGE)
    }

    /// The buttons to the page before and the page after, where there are such.
    pub fn buttons<M: Any>(
        self,
        count: usize,
        [before, after]: [String; 2],
        turn: fn(Self) -> M,
    ) -> Option<Part> {
        let lines = self.lines(count);
        let mut buttons = Vec::new();
        if lines.start > 0 {
            buttons.push(Button::new("page-before", before, turn(Self::showing(lines.start - 1))));
        }
        if lines.end < count {
            buttons.push(Button::new("page-after", after, turn(Self::showing(lines.end))));
        }
        if buttons.is_empty() { None } else { Some(Row::new("pages", buttons).centred().into()) }
    }
}
