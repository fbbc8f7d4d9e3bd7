//! What a shell reports, and what it is asked to do. What an event means is decided in the screens.

use crate::{Id, Point};

/// Something that the player or the system did.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A button or an entry was clicked, or one of those or a tile was activated by other means.
    /// A held key activates once.
    Activate(Id, Means),
    /// The field with this key now holds this text.
    Edit(Id, String),
    /// The focus has come to the part with this key.
    Focused(Id),
    /// A pointer went down, anywhere on any page. It comes before the click that it leads to.
    Press {
        /// The pointer that went down.
        pointer: Pointer,
        /// The button that went down. A finger has only the primary one.
        button: PointerButton,
        /// Where the pointer is, from the window's top left corner.
        at: Point,
        /// What is under the pointer.
        target: Target,
    },
    /// A pointer moved while its primary button was down.
    Move(Pointer, Point),
    /// A pointer's primary button came up, perhaps outside the window. It comes before its click.
    Release(Pointer, Point),
    /// The system took a pointer that was down, for instance to scroll.
    Cancel(Pointer),
    /// A key went down or is repeating. In a field only Escape and Tab are reported. Enter and
    /// Space are reported only where they activate nothing. With Control, Command or Alt held,
    /// only [`Key::Undo`] is.
    KeyDown(KeyPress),
    /// A key came up, wherever the focus is.
    KeyUp(Key),
    /// Text was pasted outside a field.
    Paste(String),
    /// The window had the focus, and lost it. Whatever was down counts as released.
    FocusLost,
    /// The window or tab has the focus again.
    FocusGained,
    /// The window or tab can't be seen.
    Hidden,
    /// The browser's history went one step back.
    Back,
    /// The browser went forward to, or reloaded, an entry with these [addresses](crate::View::addresses).
    Forward(Vec<String>),
    /// A link was followed. This is what came after its `#`, as the address has it.
    Link(String),
    /// The text of an [`Effect::Copy`] or an [`Effect::Share`] is on the clipboard.
    Copied,
    /// The player wants to close the window, or was about to leave the site. The screens use this
    /// only if they have a question first.
    Leaving,
}

/// How something was activated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// By a click or a tap, after its [`Event::Press`].
    Pointer,
    /// By Enter or Space.
    Key,
    /// By a screen reader or a program, with no press.
    Reader,
}

/// The mouse, or one finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse.
    Mouse,
    /// A finger or a pen, with a number that tells it from the others that are down.
    Finger(u64),
}

/// The mouse buttons that mean something. Others are not reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    /// The main button, as a rule the left one.
    Primary,
    /// The button for menus, as a rule the right one.
    Secondary,
}

/// What a pointer went down on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// The tile with this key.
    Tile(Id),
    /// A button, an entry, a field or a scroll bar.
    Control,
    /// Text, a picture, or the background.
    Nothing,
}

/// A key going down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyPress {
    /// The key that went down.
    pub key: Key,
    /// What the key types; empty if nothing.
    pub text: String,
    /// Whether Shift is held.
    pub with_shift: bool,
    /// Whether the key was down already.
    pub is_repeat: bool,
}

/// The keys that the screens tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The digit that the key types, or else the one at its place. That covers AZERTY, and the
    /// keypad with Num Lock off.
    Digit(u8),
    /// The lower-case Latin letter that the key types, or else the one at its place if it types a
    /// letter of another script.
    Letter(char),
    /// Enter.
    Enter,
    /// The space bar.
    Space,
    /// Escape.
    Escape,
    /// Delete.
    Delete,
    /// Backspace.
    Backspace,
    /// The arrow up.
    Up,
    /// The arrow down.
    Down,
    /// The arrow left.
    Left,
    /// The arrow right.
    Right,
    /// Control or Command with Z.
    Undo,
    /// A key that has no variant of its own, such as Tab, but not a modifier alone.
    Other,
}

/// How the player last worked the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With a mouse.
    #[default]
    Mouse,
    /// With a finger.
    Touch,
    /// With keys.
    Keyboard,
}

/// What only a shell can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Once the new page shows, moves the focus to the part with this key. If the player uses keys,
    /// or the screen has not changed, the part is scrolled into view too.
    Focus(Id),
    /// Gives the field with this key the focus, and types this text at its cursor.
    Type(Id, String),
    /// Has a screen reader say this, after any move of the focus so that it is not cut off.
    Announce(String),
    /// Puts this on the clipboard. In the browser that must happen within the press. The shell
    /// answers with [`Event::Copied`], or else shows the text, selected, to be copied by hand.
    Copy(String),
    /// Offers this to the system's share sheet, within the press. It is asked only of a shell that
    /// [`can_share`](crate::Surroundings::can_share). The sheet speaks for itself, so the shell answers
    /// only if it had to copy the text instead.
    Share(String),
    /// Takes up the browser's [offer to install](crate::Surroundings::can_install), within the press.
    Install,
    /// Opens the browser's dialog for printing.
    Print,
    /// Closes the desktop's window.
    Close,
}
