//! The editor of own cards: a title, the list, and the cards as they are read.

mod preview;
mod state;
mod view;

pub use state::Editor;

use crate::parts::Refusal;
use crate::place::{Address, Draft, Place};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Transfer, TypedDeck};
use afterglow_history::cards::{self, ListFault, MIN_PAIRS, ReadList};
use afterglow_history::{Cards, OwnDeck};
use afterglow_page::{Event, Page};
use afterglow_rules::{DeckKey, games};
use state::{Message, Question, Refused, Then};

impl Editor {
    /// Opens the editor with `draft`. If that has no list, it opens with what was last typed and
    /// not kept, or else with the stored deck.
    pub fn new(app: &mut App, mut draft: Draft) -> Self {
        let stored = draft.stored.and_then(|key| app.history.decks().get(key));
        if draft.list.is_empty() {
            if let Some(typed) = app.settings.drafts.get(&draft_key(stored.as_ref())) {
                (draft.title, draft.list) = (typed.title.clone(), typed.list.clone());
            } else if let Some(deck) = &stored {
                (draft.title, draft.list) = (deck.cards.title.clone(), deck.cards.to_list());
            }
        }
        let read = ReadList::of(&draft.list);
        let editor = Self { read, draft, stored, refusal: Refusal::default(), asking: None };
        editor.keep_typed(app);
        editor
    }

    /// Stores what stands in the fields, so that neither a reload nor closing loses it.
    fn keep_typed(&self, app: &mut App) {
        let Draft { title, list, .. } = self.draft.clone();
        if self.has_changes() || self.stored.is_none() && !title.is_empty() {
            let key = draft_key(self.stored.as_ref());
            app.settings
                .change(|settings| _ = settings.drafts.insert(key, TypedDeck { title, list }));
        } else {
            self.forget_typed(app);
        }
    }

    fn forget_typed(&self, app: &mut App) {
        app.settings
            .change(|settings| _ = settings.drafts.remove(&draft_key(self.stored.as_ref())));
    }

    fn set_list(&mut self, list: String) {
        match ReadList::of(&list) {
            // The field keeps what it had.
            Err(ListFault::TooLarge) => self.refusal.refuse(Refused::List(ListFault::TooLarge)),
            read => {
                (self.draft.list, self.read) = (list, read);
                self.refusal.clear();
            }
        }
    }

    /// The deck in the fields; or `None`, with a refusal shown, if it can't be played.
    fn check(&mut self) -> Option<Cards> {
        let cards = self.cards();
        match self.read {
            Err(fault) => self.refusal.refuse(Refused::List(fault)),
            Ok(_) if cards::is_too_long_for_title(&self.draft.title) => {
                self.refusal.refuse(Refused::LongTitle)
            }
            Ok(_) if cards.most_on_a_board() < MIN_PAIRS => {
                self.refusal.refuse(Refused::TooFewPairs)
            }
            Ok(_) => return Some(cards),
        }
        None
    }

    fn save(&mut self, app: &mut App, replaced: Option<DeckKey>, then: Then) -> Option<Effect> {
        let cards = self.check()?;
        let (key, (kind, _)) = (app.keep_deck(&cards, replaced), games::with_own_cards());
        self.forget_typed(app);
        self.draft.title.clone_from(&cards.title);
        self.stored = Some(OwnDeck { key, cards: cards.clone() });
        Some(match then {
            Then::Stay => Effect::Confirm("deck-saved"),
            Then::Leave => Effect::Back,
            Then::Play => Effect::FromMenu(Place::Game(app.setups().of(kind))),
            Then::MakeChallenge => {
                Effect::Go(Place::Ranking(app.make_challenge(app.setups().of(kind), "")))
            }
            Then::Send => Effect::Share(app.platform.shareable(cards.link())),
        })
    }

    /// Puts a file's list into this editor if that is empty, and otherwise opens another editor
    /// with it.
    fn take_file(&mut self, app: &mut App, name: &str, list: String) -> Option<Effect> {
        if let Err(fault @ (ListFault::TooLarge | ListFault::Encoding)) = ReadList::of(&list) {
            self.refusal.refuse(Refused::List(fault));
            return Some(Effect::Focus(view::LIST.into()));
        }
        let list = list.replace("\r\n", "\n").replace('\r', "\n");
        let title = cards::title_of_file(name);
        if self.stored.is_some() || !self.draft.list.trim().is_empty() {
            return Some(Effect::Go(Place::OwnCards(Draft { stored: None, title, list })));
        }
        if self.draft.title.trim().is_empty() {
            self.draft.title = title;
        }
        self.set_list(list);
        self.keep_typed(app);
        None
    }
}

impl Screen for Editor {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        let (stored, was_asking) =
            (self.stored.as_ref().map(|deck| deck.key), self.asking.take().is_some());
        match message {
            Message::Back if was_asking => {}
            Message::Back if self.has_changes() => self.asking = Some(Question::KeepChanges),
            Message::Back | Message::Discard => {
                self.forget_typed(app);
                return Some(Effect::Back);
            }
            Message::Title(title) => self.draft.title = title,
            Message::List(list) => self.set_list(list),
            Message::Pasted(text) => self.set_list(
                [self.draft.list.trim_end(), &text].join("\n").trim_start_matches('\n').to_owned(),
            ),
            Message::OpenFile => app.transfers.open_list(),
            Message::OpenDeck(key) => {
                let draft = Draft { stored: Some(key), ..Draft::default() };
                return Some(Effect::Go(Place::OwnCards(draft)));
            }
            Message::Save(then) => {
                let Some(cards) = self.check() else {
                    let is_title = matches!(self.refusal.reason(), Some(Refused::LongTitle));
                    let field = if is_title { view::TITLE } else { view::LIST };
                    return Some(Effect::Focus(field.into()));
                };
                let mut stored_pairs = self.stored.iter().flat_map(|deck| &deck.cards.pairs);
                if stored_pairs.all(|pair| cards.pairs.contains(pair)) {
                    return self.save(app, stored, then);
                }
                self.asking = Some(Question::Replace(then));
            }
            Message::SaveAsNew(then) => return self.save(app, None, then),
            Message::Replace(then) => return self.save(app, stored, then),
            Message::AskToDelete => self.asking = Some(Question::Delete),
            Message::Delete => {
                app.delete_deck(stored?);
                return self.update(app, Message::Discard);
            }
        }
        self.keep_typed(app);
        None
    }

    fn back(&mut self, app: &mut App) -> Option<Effect> {
        self.update(app, Message::Back)
    }

    fn message_for(&self, event: &Event, _: Scene) -> Option<Message> {
        if let Event::Paste(text) = event { Some(Message::Pasted(text.clone())) } else { None }
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let Some(Transfer::Opened(name, content)) = app.transfers.latest.as_ref().cloned() else {
            return None;
        };
        app.transfers.clear();
        self.take_file(app, &name, content.into_text())
    }

    fn tell_address(&self, address: &mut Address) {
        let stored = self.stored.as_ref().map(|deck| deck.key);
        address.place = Place::OwnCards(Draft { stored, ..Draft::default() });
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        view::page(self, scene)
    }
}

/// The key under which the settings keep what was typed for this stored deck, or for a new one.
fn draft_key(stored: Option<&OwnDeck>) -> String {
    stored.map_or("new".to_owned(), |deck| deck.key.to_string())
}
