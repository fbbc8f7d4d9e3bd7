//! What a screen is: some state, its messages, an `update` and a `view`.

use crate::Words;
use crate::place::{Address, Place, Section};
use afterglow_app::App;
use afterglow_history::{Id as PlayerId, Player};
use afterglow_page::theme::{self, Palette};
use afterglow_page::{Area, Device, Event, Id, Page, Size};

/// One screen, with what it remembers while it is open.
pub trait Screen {
    /// What the player can ask of this screen.
    type Message: Clone + 'static;

    /// Does what was asked.
    fn update(&mut self, app: &mut App, message: Self::Message) -> Option<Effect>;

    /// What the screen shows now.
    fn view(&self, scene: Scene) -> Page<Self::Message>;

    /// The message for an event that belongs to no control: a key, a paste, or a press on a board.
    fn message_for(&self, _event: &Event, _scene: Scene) -> Option<Self::Message> {
        None
    }

    /// Catches up with the app, before each event and each view. Figures that are costly to work
    /// out are renewed here, so that `view` only reads.
    fn follow_app(&mut self, _app: &mut App) -> Option<Effect> {
        None
    }

    /// Adds to the screen's address what the player has chosen here, so that a reload keeps that.
    fn tell_address(&self, _address: &mut Address) {}

    /// Turns to the section that an address names, if this screen has it.
    fn show(&mut self, _app: &App, _section: Section) {}

    /// Whether the focus returns to the control by which this screen was left.
    fn returns_focus(&self) -> bool {
        true
    }

    /// Answers Escape and the browser's Back.
    fn back(&mut self, _app: &mut App) -> Option<Effect> {
        Some(Effect::Back)
    }
}

/// What only the route or a shell can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Opens a place. Back returns here.
    Go(Place),
    /// Opens a place instead of this screen.
    Replace(Place),
    /// Opens a game instead of this screen, and starts it without its Ready.
    Start(Place),
    /// Closes every screen but the menu, and then opens this place.
    FromMenu(Place),
    /// Returns to the screen before.
    Back,
    /// Returns to the menu.
    Menu,
    /// Moves the focus to the part with this key.
    Focus(Id),
    /// Types this text at the cursor of the field with this key.
    Type(Id, String),
    /// Puts this on the clipboard. The session says whether that happened.
    Copy(String),
    /// Copies the result of the game on the screen. The session does that, since it has the words.
    CopyResult,
    /// Offers this to the share sheet, or where there is none, copies it.
    Share(String),
    /// Shows the message with this key beside the control that was pressed, as a failure.
    Refuse(&'static str),
    /// Shows the message with this key beside the control that was pressed, as a success.
    Confirm(&'static str),
    /// Asks the browser to install the site as an app.
    Install,
    /// Asks the browser to print the page.
    Print,
}

/// All that a view may read.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub app: &'a App,
    pub words: &'a Words,
    pub room: Room,
    pub palette: &'static Palette,
    /// What to give hints for: as a rule, how the player last worked the screen.
    pub device: Device,
    /// Whether a screen reader seems to be listening.
    pub has_reader: bool,
    /// Whether the browser offers to install the site as an app.
    pub can_install: bool,
    /// Whether the page can be put on paper, which it can in a browser.
    pub can_print: bool,
    /// Whether the page is being put on paper, where nothing can be pressed to see more.
    pub is_printing: bool,
}

/// The room there is. A board's layout depends on nothing else, so nothing moves during a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub size: Size,
    /// The factor on the size of text.
    pub text_scale: f32,
    /// What a board must leave room for.
    pub beside_board: BesideBoard,
}

/// What stands on a board's page for some games only.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BesideBoard {
    Nothing,
    /// A match's players.
    Players,
    /// A workout's rounds.
    Rounds,
    /// A challenge's field for a name.
    Name,
    /// On a shared device, the line that says who is playing.
    WhoPlays,
    /// The sizes and decks on Ready, which with the notes under them need this height.
    Choosers(f32),
}

impl Scene<'_> {
    /// A player's name, with a number if someone else here has the same one.
    pub fn name_of(self, player: &Player) -> String {
        self.words.player_among(self.app.history.people(), player)
    }

    /// The name of the person whom this player belongs to, as [`Self::name_of`] gives it.
    pub fn name_by_id(self, player: PlayerId) -> String {
        self.name_of(&self.app.history.people().get(player))
    }
    /// Whether hints for keys are of use: a key has been pressed, or there is a mouse.
    pub fn has_keys(self) -> bool {
        self.device != Device::Touch
    }
}

impl Room {
    /// Whether things must stand under each other that would otherwise stand side by side.
    pub fn is_narrow(self) -> bool {
        self.size.width < 480.0 + 160.0 * self.text_scale
    }

    /// Whether this is a phone on its side.
    pub fn is_low(self) -> bool {
        self.size.height < theme::LEAST_UPRIGHT_ROOM.height && self.size.width > self.size.height
    }

    /// What is left under the header, between the margins.
    pub fn under_header(self) -> Area {
        let header = theme::header_area(self.size, self.text_scale);
        let margin = theme::margin(self.size);
        Area::of(self.size).shrunk(margin).below(header.bottom())
    }

    /// The width inside a card.
    pub fn card_width(self) -> f32 {
        theme::card_width(self.size)
    }

    /// The height of a button.
    pub fn button_height(self) -> f32 {
        theme::button_height(self.text_scale)
    }
}
