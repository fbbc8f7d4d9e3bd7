//! Keeps the second half of a double click or tap off whatever the first half brought up, and makes a
//! gentle player's trembling touches count as one.

use afterglow_page::{Id, Millis, Point, Target};

/// A press this soon after the one before was released may be the second half of a double click.
pub const DOUBLE_CLICK: Millis = 400;
/// A gentle player's hand is slower, and so is the second half of their double click.
const GENTLE_DOUBLE_CLICK: Millis = 900;
/// For a gentle player, a touch this soon after letting go of the same thing is part of the one before.
pub const TREMBLE: Millis = 300;
/// A finger drifts between two taps, but not further than this.
const DRIFT: f32 = 30.0;

#[derive(Default)]
pub struct DoubleClickGuard {
    /// The latest press that was no second half.
    first: Option<FirstHalf>,
    is_second_half_down: bool,
    /// Whether the latest press was a gentle player's trembling.
    is_trembling: bool,
}

struct FirstHalf {
    at: Point,
    target: Target,
    /// When it was released, or until then, when it went down.
    time: Millis,
    /// The screen on which it went down.
    visit: u64,
    /// The control that it clicked.
    clicked: Option<Id>,
}

impl DoubleClickGuard {
    /// Notes a press, and says whether a board may have it. A press that changed neither a control
    /// nor the screen has no second half, so fast presses on a board all count, unless
    /// the player `is_gentle`.
    pub fn admits_press(
        &mut self,
        at: Point,
        target: &Target,
        now: Millis,
        visit: u64,
        is_gentle: bool,
    ) -> bool {
        let is_near = |first: &FirstHalf| first.at.distance(at) <= DRIFT;
        self.is_trembling = self.first.as_ref().is_some_and(|first| {
            let is_same =
                if let Target::Tile(_) = target { first.target == *target } else { is_near(first) };
            is_gentle && is_same && now < first.time + TREMBLE
        });
        let longest = if is_gentle { GENTLE_DOUBLE_CLICK } else { DOUBLE_CLICK };
        self.is_second_half_down = self.is_trembling
            || self.first.as_ref().is_some_and(|first| {
                let brought_something_up = first.clicked.is_some() || first.visit != visit;
                brought_something_up && now < first.time + longest && is_near(first)
            });
        if !self.is_second_half_down {
            self.first =
                Some(FirstHalf { at, target: target.clone(), time: now, visit, clicked: None });
        }
        !self.is_second_half_down
    }

    /// Notes a release. Trembling may go on, so each of its touches starts the time anew.
    pub fn release(&mut self, now: Millis) {
        if let Some(first) = &mut self.first
            && (!self.is_second_half_down || self.is_trembling)
        {
            first.time = now;
        }
    }

    /// Notes a click, and says whether it counts. It must have begun on the screen where it ends,
    /// and a second half may only click the same control again, as on Undo.
    pub fn admits_click(&mut self, control: &Id, visit: u64) -> bool {
        let Some(first) = &mut self.first else { return true };
        if first.visit != visit || self.is_trembling {
            return false;
        }
        if self.is_second_half_down {
            return first.clicked.as_ref() == Some(control);
        }
        first.clicked = Some(control.clone());
        true
    }

    /// Forgets the last press, because something else was done since, such as typing.
    pub fn forget(&mut self) {
        *self = Self::default();
    }
}
