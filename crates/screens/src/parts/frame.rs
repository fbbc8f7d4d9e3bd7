//! What surrounds a screen's own parts.

use crate::Words;
use crate::art::{self, DARK_GROUND};
use crate::screen::{Room, Scene};
use afterglow_page::theme::{self, DARK};
use afterglow_page::{
    Area, Body, Button, Device, Event, GroupKind, Header, Key, Millis, Page, Part, Piece, Row,
    Score, Text, Tone,
};

/// The key of the header's button.
pub const BACK: &str = "back";

/// A column under a title and a Back button, which has the focus.
pub fn titled_page<M: 'static>(
    scene: Scene,
    title: String,
    back: M,
    mut column: Vec<Part<M>>,
) -> Page<M> {
    let words = scene.words;
    if scene.device == Device::Keyboard {
        let hint = format!("{} · {}", t!(words, "keys-page"), mute_hint(scene));
        column.push(Text::new("keys", hint).small().centred().into());
    }
    let heading = Text::new("heading", title.clone()).heading().centred();
    let header = Header { back: back_button(words, back), heading, action: None };
    Page { header: Some(header), ..Page::new(title, Body::Column(column)) }.focused_on(BACK)
}

/// The page with its focus on this field, except under a finger. A phone's keyboard would cover half of
/// the page before anyone asked for it.
pub fn focused_on_field<M: 'static>(scene: Scene, page: Page<M>, field: &str) -> Page<M> {
    if scene.device == Device::Touch { page } else { page.focused_on(field) }
}

/// The buttons under More, in as many equal columns as fit.
pub fn further_buttons<M: 'static>(room: Room, buttons: Vec<Button<M>>) -> Part<M> {
    /// The width that each button gets at least, at the usual size of text.
    const NARROWEST: f32 = 160.0;
    let cells = buttons.into_iter().map(|button| Row::single(button).filling().into());
    let columns = (room.size.width / (NARROWEST * room.text_scale)).clamp(1.0, 3.0);
    Part::group("further", GroupKind::Columns(columns as usize), cells.collect())
}

/// The header's button, where it leads one screen back.
pub fn back_button<M: 'static>(words: &Words, message: M) -> Button<M> {
    leaving_button(t!(words, "back"), message)
}

/// The header's button, where it leads to the menu.
pub fn menu_button<M: 'static>(words: &Words, message: M) -> Button<M> {
    leaving_button(t!(words, "menu"), message)
}

/// A centred column under a quiet heading, with this button as the way out.
pub fn centred_page<M: 'static>(
    title: String,
    back: Button<M>,
    heading: String,
    column: Vec<Part<M>>,
) -> Page<M> {
    let header = Header { back, heading: quiet_heading(heading), action: None };
    Page { header: Some(header), ..Page::new(title, Body::CentredColumn(column)) }
}

/// The large figure that a page leads with, at this share of the room's height.
pub fn large_figure(room: Room, words: String, share: f32, sparks_from: Option<Millis>) -> Score {
    let size = (room.size.height * share).clamp(48.0, 120.0).floor();
    Score { id: "score".into(), words, tone: Tone::Accent, size, sparks_from }
}

/// The header's heading, where the screen has something larger to show.
pub fn quiet_heading(words: String) -> Text {
    Text::new("heading", words).quiet().centred()
}

/// The text that stands in for anything that needs the history, until that has been read.
pub fn loading(words: &Words) -> Text {
    words.text("loading").quiet().centred()
}

/// The hint that says whether the M key would mute or unmute.
pub fn mute_hint(scene: Scene) -> String {
    t!(scene.words, if scene.app.settings.muted { "keys-unmute" } else { "keys-mute" })
}

/// In the light palette, a dark panel behind these tiles, so that a flash is as strong in both.
pub fn board_ground<M: 'static>(scene: Scene, tiles: Area) -> Option<Piece<M>> {
    if *scene.palette == DARK {
        return None;
    }
    let border = match theme::is_small(scene.room.size) {
        true if scene.room.is_low() => 3.0,
        true => 6.0,
        false => 9.0,
    };
    let area = tiles.shrunk(-border);
    Some(Piece::Picture("ground".into(), area, art::ground(area.size(), border + 9.0, DARK_GROUND)))
}

/// The rows down and the columns right that this event's arrow key moves by.
pub fn arrow(event: &Event) -> Option<(i8, i8)> {
    let Event::KeyDown(press) = event else { return None };
    match press.key {
        Key::Up => Some((-1, 0)),
        Key::Down => Some((1, 0)),
        Key::Left => Some((0, -1)),
        Key::Right => Some((0, 1)),
        _ => None,
    }
}

/// Where an [`arrow`] leads from this place, among `count` places in rows of `columns`. It stops at the edges.
pub fn moved_in_grid(place: usize, (down, right): (i8, i8), columns: usize, count: usize) -> usize {
    let row = (place / columns).saturating_add_signed(down.into());
    let column = (place % columns).saturating_add_signed(right.into()).min(columns - 1);
    Some(row * columns + column).filter(|&moved| moved < count).unwrap_or(place)
}

fn leaving_button<M: 'static>(name: String, message: M) -> Button<M> {
    Button::new(BACK, format!("‹ {name}"), message).named(name)
}
