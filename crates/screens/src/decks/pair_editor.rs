//! Correcting or removing one pair of a deck.

use super::add_photos::is_too_long_for_name;
use crate::art::cards::{Content, alone};
use crate::parts::pair_table;
use crate::parts::{self, Refusal};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Draft};
use afterglow_history::cards::{self, MAX_CARD_CHARS, MAX_CHARS_IN_PAIRS, Pair, PairId};
use afterglow_history::photos::{name_of_photo, photo_of};
use afterglow_history::{Id, name};
use afterglow_page::{Field, Page, Part};

/// The keys of the two fields, and of their labels.
const SIDES: [&str; 2] = ["front", "back-side"];
const PHOTO_SIDE: f32 = 240.0;

pub struct PairEditor {
    deck: Id,
    pair: PairId,
    typed: Pair,
    /// The key of the message that says why the pair was not taken.
    refusal: Refusal<&'static str>,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Type(usize, String),
    Save,
    Remove,
}

impl PairEditor {
    /// Opens with what was last typed for this pair, or else with the pair. `None` if it has gone.
    pub fn new(app: &App, deck: Id, pair: PairId) -> Option<Self> {
        let mut typed = app.history.decks().get(deck)?.pair(pair)?.clone();
        if photo_of(&typed).is_some() {
            typed[1] = name_of_photo(&typed).unwrap_or_default().to_owned();
        }
        let editor = Self { deck, pair, typed, refusal: Refusal::default() };
        let draft = app.drafts.get(&app.settings, &editor.draft_key());
        Some(Self { typed: draft.map_or(editor.typed, |draft| draft.fields), ..editor })
    }

    fn draft_key(&self) -> String {
        format!("pair {} {}", self.deck, self.pair.0)
    }

    /// The pair as typed, or else the key of the message that says what is wrong with it.
    fn checked(&self, app: &App) -> Result<Pair, &'static str> {
        if let Some(photo) = photo_of(&self.typed) {
            let name = &self.typed[1];
            return if is_too_long_for_name(name) {
                Err("photo-name-too-long")
            } else {
                Ok(photo.pair(name))
            };
        }
        let pair = self.typed.each_ref().map(|side| cards::tidy(side));
        let mut others =
            app.history.decks().get(self.deck).into_iter().flat_map(|deck| deck.pairs());
        if !pair.iter().all(|side| name::is_visible(side)) {
            Err("side-is-empty")
        } else if !pair.iter().all(|side| cards::has_at_most(side, MAX_CARD_CHARS)) {
            Err("side-too-long")
        } else if others.any(|(id, other)| id != self.pair && *other == pair) {
            Err("pair-is-there")
        } else {
            Ok(pair)
        }
    }

    fn store(&self, app: &mut App, pair: Option<Pair>) -> Option<Effect> {
        app.history.edit_deck(self.deck, |deck, now| deck.correct(self.pair, pair, now));
        app.drafts.mark_used(&self.draft_key());
        Some(Effect::Back)
    }
}

impl Screen for PairEditor {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return self.back(app),
            Message::Type(side, text) => {
                self.typed[side] = text;
                self.refusal.clear();
                let draft = Draft { fields: self.typed.clone(), ..Draft::default() };
                app.drafts.put(&mut app.settings, &self.draft_key(), Some(draft));
            }
            Message::Save => match self.checked(app) {
                Ok(pair) => return self.store(app, Some(pair)),
                Err(key) => self.refusal.refuse(key),
            },
            Message::Remove => return self.store(app, None),
        }
        None
    }

    /// Going back leaves the pair as it was.
    fn back(&mut self, app: &mut App) -> Option<Effect> {
        app.drafts.put(&mut app.settings, &self.draft_key(), None);
        Some(Effect::Back)
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, .. } = scene;
        let languages = app.history.decks().get(self.deck).map(|deck| deck.languages().clone());
        let languages = languages.unwrap_or_default();
        let photo = photo_of(&self.typed);
        let field = |side: usize| {
            let key = if photo.is_some() { "photo-name" } else { SIDES[side] };
            let (label, on_edit) = (t!(words, key), move |text| Message::Type(side, text));
            let field = Field::new(SIDES[side], label, &self.typed[side], on_edit, None);
            Part::from(
                field
                    .in_language(pair_table::languages(&languages)[side].clone())
                    .submitted_by("save"),
            )
        };
        let (front, most, title) = match photo {
            Some(id) => {
                let picture = alone(
                    PHOTO_SIDE.min(scene.room.size.height / 3.0),
                    &Content::Photo(app.photo(id), None),
                );
                (Part::Picture("photo".into(), picture), MAX_CHARS_IN_PAIRS, "photo")
            }
            None => (field(0), MAX_CARD_CHARS, "correct-pair"),
        };
        let mut card = vec![front, field(1)];
        let refusal = self.refusal.text(SIDES[1], |key| t!(words, key, n = most));
        card.extend(refusal.map(Part::from));
        let column = vec![Part::card("sides", card)];
        let mut page = parts::titled_page(scene, t!(words, title), Message::Back, column);
        page.actions = vec![
            words.button("save", Message::Save).bright(),
            words.button("remove-pair", Message::Remove),
        ];
        page.focused_on(SIDES[usize::from(photo.is_some())])
    }
}
