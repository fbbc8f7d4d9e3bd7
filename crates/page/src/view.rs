//! What passes between the screens and a shell, apart from events and effects.

use crate::theme::Palette;
use crate::{Device, Id, Millis, Page, Size};

/// A page, and how to show it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The page to show.
    pub page: Page,
    /// The name of the screen's type, such as `Menu`. By this the tours know what they have reached.
    pub screen: &'static str,
    /// The bubble that says what came of the latest press.
    pub confirmation: Option<Confirmation>,
    /// Tells this opening of a screen from every other. When it changes, no scroll position, focus
    /// or half-made click carries over; when an earlier one returns, so does its scroll position.
    pub visit: u64,
    /// For each step from the menu, what follows the `#` in the browser's address.
    pub addresses: Vec<String>,
    /// The words' language, as a tag such as `de`.
    pub language: &'static str,
    /// The colours in which to show the page.
    pub palette: &'static Palette,
    /// The factor on the size of text: 1, 1.25 or 1.5.
    pub text_scale: f32,
    /// Whether to leave out movement that is only decoration.
    pub reduced_motion: bool,
    /// Whether the focus is drawn, which it is from the first key on and until the next press.
    pub shows_focus: bool,
    /// Whether a game is under way.
    pub game: GameState,
    /// Whether closing the page would lose games, decks or typing that could not be stored.
    pub has_unsaved_work: bool,
    /// The width of window that suits the page.
    pub wanted_width: f32,
    /// The time for which the page was made.
    pub now: Millis,
    /// When to ask for the next view if no event comes first. `None` means never.
    pub next_change: Option<Millis>,
}

/// A few words in a bubble. It lies over the page and lets presses through, so no control moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Confirmation {
    /// The control that was pressed. The bubble stands above it, or under it if there is no room.
    /// Where the control has gone, the bubble stands at the foot of the window.
    pub control: Id,
    /// What the bubble says.
    pub words: String,
    /// Whether the bubble says that something did not happen.
    pub is_failure: bool,
}

/// Whether a game is under way. Closing the page would then lose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameState {
    /// No game is under way.
    None,
    /// A game is under way, but paused.
    Paused,
    /// A game is being played: the display must stay awake, and Tab goes round within the page.
    Running,
}

/// What the screens know of the device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surroundings {
    /// The [room in the window](crate::theme::room_in).
    pub room: Size,
    /// How the player works the screen. A shell makes the first guess, and the screens then follow
    /// the events.
    pub device: Device,
    /// Whether a screen reader seems to be listening.
    pub has_reader: bool,
    /// Whether the system asks for light colours.
    pub prefers_light: bool,
    /// Whether there is a share sheet, as on a phone.
    pub can_share: bool,
    /// Whether a browser offers to install the site as an app.
    pub can_install: bool,
    /// Whether this is a browser, which never tells if a download arrived, and can't be closed.
    pub is_browser: bool,
    /// Whether the page is being put on paper, where nothing can be pressed to see more.
    pub is_printing: bool,
}
