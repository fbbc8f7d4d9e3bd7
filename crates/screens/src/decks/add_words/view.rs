//! The page that takes a list: its fields, and beside them the preview.

use super::preview;
use super::state::{AddWords, LIST, Message, Refused, TITLE};
use crate::parts;
use crate::screen::Scene;
use afterglow_history::cards::{List, Split};
use afterglow_page::{Button, Choice, Field, FieldKind, GroupKind, Page, Part, Row, Text, Tone};

const LIST_FIELD: &str = "list";

pub fn page(screen: &AddWords, scene: Scene) -> Page<Message> {
    let words = scene.words;
    let mut halves = vec![fields(screen, scene)];
    halves.extend(screen.list().map(|list| preview::view(scene, list, screen.pager)));
    let columns = if scene.room.is_narrow() { 1 } else { halves.len() };
    let column = vec![Part::group("halves", GroupKind::Columns(columns), halves)];

    let mut page = parts::titled_page(scene, t!(words, "add-words"), Message::Back, column);
    let text = match screen.list().filter(|list| list.rival_splits.is_empty()).map(List::count) {
        None | Some(0) => t!(words, "add-pairs"),
        Some(count) => t!(words, "add-n-pairs", n = count),
    };
    page.actions = vec![Button::new("add", text, Message::Add).bright()];
    parts::focused_on_field(scene, page, LIST_FIELD)
}

fn fields(screen: &AddWords, scene: Scene) -> Part<Message> {
    let (words, typed, mut parts) = (scene.words, &screen.draft.fields, Vec::new());
    if screen.deck.is_none() {
        parts.push(
            Field::new("title", t!(words, "deck-title"), &typed[TITLE], Message::Title, None)
                .into(),
        );
    }
    let list = Field::new(LIST_FIELD, t!(words, "deck-list"), &typed[LIST], Message::List, None);
    parts.push(list.of_kind(FieldKind::List).into());
    parts.extend(refusal(screen, scene).map(Part::from));

    let mut buttons = vec![words.button("open-file", Message::OpenFile)];
    buttons.extend(screen.replaced.is_some().then(|| words.button("undo", Message::Undo)));
    let settled = screen.list().filter(|list| list.rival_splits.is_empty());
    let split = settled.map(|list| &list.split).or(screen.draft.choices.split.as_ref());
    buttons.extend(screen.list.is_some().then(|| {
        let text = split.map_or(t!(words, "split-elsewhere"), |split| words.split(split));
        Button::new("split", text, Message::OfferSplits)
    }));
    parts.push(Row::new("list-buttons", buttons).into());
    if screen.shows_splits && screen.list.is_some() {
        parts.push(splits(scene, split));
    }
    Part::group("fields", GroupKind::Columns(1), parts)
}

/// Why the list was not added, or else why it can't be read.
fn refusal(screen: &AddWords, Scene { words, .. }: Scene) -> Option<Text> {
    let refused = screen.refusal.text(LIST_FIELD, |refused| match *refused {
        Refused::List(fault) => words.list_fault(fault),
        Refused::Backup => t!(words, "list-is-backup"),
        Refused::NoPairs => t!(words, "list-is-empty"),
        Refused::SplitNotChosen => t!(words, "split-first"),
        Refused::LongTitle => words.long_title(),
    });
    let fault = screen.list.as_ref().and_then(|list| list.as_ref().err());
    refused
        .or(fault.map(|&it| Text::new("fault", words.list_fault(it)).tone(Tone::Wrong).announced()))
}

/// The usual signs to split at, and a field for any other.
fn splits(Scene { words, .. }: Scene, chosen: Option<&Split>) -> Part<Message> {
    let mut choice = Choice::new("splits", t!(words, "split-label"));
    for (place, split) in Split::USUAL.into_iter().chain([Split::Nowhere]).enumerate() {
        choice.add(
            &place.to_string(),
            words.split_sign(&split),
            Some(&split) == chosen,
            Message::Split(split),
        );
    }
    let typed = if let Some(Split::Other(text)) = chosen { text } else { "" };
    let on_edit = |text: String| {
        Message::Split(if text.is_empty() { Split::Nowhere } else { Split::Other(text) })
    };
    let other = Field::new("other-split", t!(words, "split-other-label"), typed, on_edit, None);
    Part::card("split-card", vec![choice.into(), other.into()])
}
