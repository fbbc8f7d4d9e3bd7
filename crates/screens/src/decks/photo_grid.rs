//! Photos in rows, each a button with its name beneath.

use crate::art::cards::{self, Content};
use crate::screen::Scene;
use afterglow_history::photos::Photo;
use afterglow_page::{Arrangement, Entry, GroupKind, Part, TextLanguage, theme};

/// The least width of a photo with its panel, at the usual size of text.
const NARROWEST: f32 = 100.0;
/// The width that the panel and the gap take beside a photo.
const AROUND: f32 = 24.0;
const MOST_COLUMNS: f32 = 5.0;

/// The button of one photo, which is called `title`.
pub fn entry<M>(
    scene: Scene,
    id: String,
    photo: Option<Photo>,
    title: String,
    message: M,
) -> Entry<M> {
    let side = (theme::column_width(scene.room.size) / columns(scene) as f32 - AROUND)
        .min(scene.room.size.height / 4.0)
        .floor();
    let picture = cards::alone(side, &Content::Photo(photo, None));
    Entry::new(id, title, message)
        .in_language(TextLanguage::Unknown)
        .pictured(picture, Arrangement::Above)
}

/// The rows of these buttons, unless there are none.
pub fn view<M: 'static>(scene: Scene, entries: impl Iterator<Item = Entry<M>>) -> Option<Part<M>> {
    let parts = Vec::from_iter(entries.map(Part::from));
    (!parts.is_empty()).then(|| Part::group("photos", GroupKind::Columns(columns(scene)), parts))
}

fn columns(Scene { room, .. }: Scene) -> usize {
    (theme::column_width(room.size) / (NARROWEST * room.text_scale)).clamp(1.0, MOST_COLUMNS)
        as usize
}
