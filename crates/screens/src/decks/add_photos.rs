//! Adding photos to a deck. Before they are stored, each can be given a name and another square.

use super::{photo_grid, square};
use crate::parts::{self, Refusal};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, NewPhoto};
use afterglow_history::cards::{self, MAX_CHARS_IN_PAIRS};
use afterglow_history::photos::{PhotoFault, Square};
use afterglow_history::{Cause, Deck, Id, new_id};
use afterglow_page::{Button, Field, GroupKind, Meter, Page, Part, Text, Tone};

const TITLE: &str = "title";
const NAME: &str = "photo-name";

pub struct AddPhotos {
    deck: Option<Id>,
    /// The title, once it has been typed in.
    title: Option<String>,
    /// The place of the photo that fills the page, with its square so far.
    opened: Option<(usize, Square)>,
    refusal: Refusal<Fault>,
}

enum Fault {
    LongTitle,
    LongName,
    FullDeck,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Pick,
    Stop,
    TypeTitle(String),
    /// Adds the photos to their deck. Unless that is known, it is the one with this title.
    Add(String),
    Open(usize),
    Frame(Square),
    TypeName(String),
    LeaveOut,
}

/// Asks for the files, and leads to the screen on which they arrive. Photos that were left there without
/// being added are still there.
pub fn begin(app: &mut App, deck: Option<Id>) -> Effect {
    app.new_photos.refused.clear();
    app.transfers.pick_photos();
    Effect::Go(Place::AddPhotos(deck))
}

/// Whether a typed name is too long for a card.
pub fn is_too_long_for_name(typed: &str) -> bool {
    !cards::has_at_most(&cards::tidy(typed), MAX_CHARS_IN_PAIRS)
}

impl AddPhotos {
    pub fn new(deck: Option<Id>) -> Self {
        Self { deck, title: None, opened: None, refusal: Refusal::default() }
    }

    /// The deck with the new photos in it.
    fn longer_deck(&self, app: &App, title: &str) -> Result<Deck, Fault> {
        let (decks, now) = (app.history.decks(), app.platform.stamp().unix_ms);
        let known =
            self.deck.and_then(|id| decks.get(id)).or(decks.named(&cards::tidy(title)).pop());
        let mut deck = match known {
            Some(deck) => deck.clone(),
            None if cards::is_too_long_for_title(title) => return Err(Fault::LongTitle),
            None => Deck::new(new_id(app.platform.random()), cards::tidy_title(title), now),
        };
        for NewPhoto { cut, name, .. } in &app.new_photos.ready {
            if deck.is_too_full_for(cut.photo.id()) {
                return Err(Fault::FullDeck);
            }
            deck.add_photo(cut.photo.id(), name, now);
        }
        Ok(deck)
    }

    fn add(&mut self, app: &mut App, title: &str) -> Option<Effect> {
        let deck = self.longer_deck(app, title).map_err(|fault| self.refusal.refuse(fault)).ok()?;
        let (id, key) = (deck.id, deck.key);
        app.history
            .keep_deck_with(deck, app.new_photos.ready.iter().map(|it| it.cut.photo.clone()));
        app.new_photos.clear();
        // Whoever adds photos may do so for someone else, who will only press Pairs.
        app.prefer_deck(key);
        Some(if self.deck == Some(id) { Effect::Back } else { Effect::Replace(Place::Deck(id)) })
    }

    fn refusal(&self, Scene { words, .. }: Scene, field: &str) -> Option<Part<Message>> {
        let text = self.refusal.text(field, |fault| match fault {
            Fault::LongTitle => words.long_title(),
            Fault::LongName => t!(words, "photo-name-too-long", n = MAX_CHARS_IN_PAIRS),
            Fault::FullDeck => words.problem(&Cause::Photo(PhotoFault::TooMany).at("")),
        });
        text.map(Part::from)
    }

    fn all_photos(&self, scene @ Scene { app, words, .. }: Scene) -> Page<Message> {
        let (new, mut column) = (&app.new_photos, Vec::new());
        let (ready, done) = (new.ready.len(), new.ready.len() + new.refused.len());
        let title = self.title.clone().unwrap_or_else(|| t!(words, "my-photos"));
        let mut actions = vec![words.button("choose-photos", Message::Pick)];
        if new.waiting() > 0 {
            let all = done + new.waiting();
            let (label, figure) =
                (t!(words, "photos-progress"), t!(words, "n-of", n = done, of = all));
            column.push(
                Meter { id: "cutting".into(), label, share: done as f32 / all as f32, figure }
                    .into(),
            );
            actions = vec![words.button("stop-photos", Message::Stop)];
        } else if ready > 0 {
            let typed = Some(title.clone()).filter(|it| !cards::tidy(it).is_empty());
            let add = Message::Add(typed.unwrap_or_else(|| t!(words, "my-photos")));
            actions.insert(0, Button::new("add", t!(words, "add-n-photos", n = ready), add));
            column.extend(self.refusal(scene, TITLE));
            column.push(words.text("press-a-photo").quiet().centred().announced().into());
        } else {
            column.push(words.text("photos-about").centred().into());
        }
        actions[0].is_bright = true;
        if !new.refused.is_empty() {
            let line = |(number, problem)| {
                Text::new(format!("refused-{number}"), words.problem(problem))
                    .tone(Tone::Wrong)
                    .announced()
                    .into()
            };
            column.push(Part::group(
                "refused",
                GroupKind::Notice,
                new.refused.iter().enumerate().map(line).collect(),
            ));
        }
        let entry = |(place, photo): (usize, &NewPhoto)| {
            let name = Some(cards::tidy(&photo.name)).filter(|name| !name.is_empty());
            let (id, title) = (format!("photo-{place}"), words.photo(name.as_deref(), place));
            photo_grid::entry(scene, id, Some(photo.cut.photo.clone()), title, Message::Open(place))
        };
        column.extend(photo_grid::view(scene, new.ready.iter().enumerate().map(entry)));
        if self.deck.is_none() && ready > 0 && new.waiting() == 0 {
            let field =
                Field::new(TITLE, t!(words, "deck-title"), &title, Message::TypeTitle, None);
            column.push(field.submitted_by("add").into());
        }
        let page = parts::titled_page(scene, t!(words, "add-photos"), Message::Back, column);
        Page { focus: Some(actions[0].id.clone()), actions, ..page }
    }

    fn one_photo(
        &self,
        scene @ Scene { words, .. }: Scene,
        place: usize,
        photo: &NewPhoto,
        square: Square,
    ) -> Page<Message> {
        let [picture, steps] =
            square::view(scene, &photo.cut, square).map(|it| it.map(Message::Frame));
        let mut column = vec![steps];
        let field = Field::new(NAME, t!(words, NAME), &photo.name, Message::TypeName, None);
        column.push(field.submitted_by("done").into());
        column.extend(self.refusal(scene, NAME));
        if scene.room.is_low() {
            let halves = vec![picture, Part::group("rest", GroupKind::Columns(1), column)];
            column = vec![Part::group("halves", GroupKind::Columns(2), halves)];
        } else {
            column.insert(0, picture);
        }
        let mut page = parts::titled_page(scene, words.photo(None, place), Message::Back, column);
        page.actions = vec![
            words.button("done", Message::Back).bright(),
            words.button("remove-pair", Message::LeaveOut),
        ];
        parts::focused_on_field(scene, page, NAME)
    }
}

impl Screen for AddPhotos {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return self.back(app),
            Message::Add(title) => return self.add(app, &title),
            Message::Pick => app.transfers.pick_photos(),
            Message::Stop => app.new_photos.stop(),
            Message::TypeTitle(title) => self.title = Some(title),
            Message::Open(place) => {
                self.opened = Some((place, app.new_photos.ready.get(place)?.square))
            }
            Message::Frame(square) => self.opened.as_mut()?.1 = square,
            Message::TypeName(name) => app.new_photos.ready.get_mut(self.opened?.0)?.name = name,
            Message::LeaveOut => app.new_photos.remove(self.opened.take()?.0),
        }
        self.refusal.clear();
        None
    }

    /// Any way out of one photo keeps its name and its square.
    fn back(&mut self, app: &mut App) -> Option<Effect> {
        let Some((place, square)) = self.opened else {
            app.new_photos.stop();
            return Some(Effect::Back);
        };
        if app.new_photos.ready.get(place).is_some_and(|photo| is_too_long_for_name(&photo.name)) {
            self.refusal.refuse(Fault::LongName);
            return Some(Effect::Focus(NAME.into()));
        }
        self.opened = None;
        app.new_photos.choose_square(place, square);
        Some(Effect::Focus(format!("photo-{place}")))
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        match self.opened {
            Some((place, square)) if let Some(photo) = scene.app.new_photos.ready.get(place) => {
                self.one_photo(scene, place, photo, square)
            }
            _ => self.all_photos(scene),
        }
    }
}
