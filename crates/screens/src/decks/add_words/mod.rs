//! Adding a list of words to a deck, or making a deck of one.

mod preview;
mod state;
mod view;

pub use state::AddWords;

use crate::parts::{Memo, Pager, Refusal};
use crate::place::{Address, Place};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Draft, Transfer};
use afterglow_history::cards::{self, List, ListChoices, ListFault, MAX_LIST_BYTES};
use afterglow_history::{Content, Id, export, is_anki_export, new_id};
use afterglow_page::{Event, Page};
use state::{LIST, Message, Refused, TITLE};

impl AddWords {
    /// Opens with what was last typed for this deck or for a new one, and after it any pasted text.
    pub fn new(app: &mut App, deck: Option<Id>, pasted: &str) -> Self {
        let mut screen = Self {
            deck,
            draft: app.drafts.get(&app.settings, &draft_key(deck)).unwrap_or_default(),
            list: Memo::default(),
            changes: 0,
            replaced: None,
            shows_splits: false,
            pager: Pager::default(),
            refusal: Refusal::default(),
        };
        if !pasted.is_empty() {
            screen.update(app, Message::Pasted(pasted.to_owned()));
        }
        screen
    }

    /// Puts this text into the list's field, unless it is no list. The field then keeps what it had.
    fn set_list(&mut self, text: String) -> Option<()> {
        if text.len() > MAX_LIST_BYTES {
            self.refusal.refuse(Refused::List(ListFault::TooLarge));
            return None;
        } else if export::is_backup(&text) {
            self.refusal.refuse(Refused::Backup);
            return None;
        } else if text.trim().is_empty() {
            self.draft.choices = ListChoices::default();
        }
        self.draft.fields[LIST] = text;
        Some(())
    }

    /// Puts a file's list in place of the one in the field. The file's name is its title, unless it has
    /// another.
    fn take_file(&mut self, name: &str, content: Content) {
        let before = self.draft.clone();
        let (text, choices) = ListChoices::for_content(name, content);
        if self.set_list(text).is_none() {
            return;
        }
        let has_title = List::read(&self.draft.fields[LIST], &choices, None)
            .is_ok_and(|it| it.title().is_some());
        self.draft.choices = choices;
        self.replaced =
            (!name.is_empty() && !before.fields[LIST].trim().is_empty()).then_some(before);
        if !has_title && (self.draft.fields[TITLE].trim().is_empty() || self.replaced.is_some()) {
            self.draft.fields[TITLE] = cards::title_of_file(name);
        }
    }

    /// Makes a column that is left out the answer, and lets the two chosen ones change places.
    fn choose_column(&mut self, column: usize) -> Option<()> {
        let [front, back] = self.list()?.chosen;
        let is_chosen = column == front || column == back;
        self.draft.choices.columns = Some(if is_chosen { [back, front] } else { [front, column] });
        Some(())
    }

    fn add(&mut self, app: &mut App) -> Result<Effect, Refused> {
        let list = self
            .list
            .as_ref()
            .ok_or(Refused::NoPairs)?
            .as_ref()
            .map_err(|it| Refused::List(*it))?;
        let (pairs, title) = (list.pairs(), &self.draft.fields[TITLE]);
        if !list.rival_splits.is_empty() {
            return Err(Refused::SplitNotChosen);
        } else if pairs.is_empty() {
            return Err(Refused::NoPairs);
        }
        // The deck may have been deleted in another window, and the words then become a new one.
        let effect = match self.deck.filter(|&id| app.history.decks().get(id).is_some()) {
            Some(id) => {
                app.history.edit_deck(id, |deck, now| deck.add(&pairs, now));
                Effect::Back
            }
            None if self.deck.is_none() && cards::is_too_long_for_title(title) => {
                return Err(Refused::LongTitle);
            }
            None => {
                let id = new_id(app.platform.random());
                app.history.keep_deck(list.new_deck(Some(id), title, app.platform.stamp().unix_ms));
                Effect::Replace(Place::Deck(id))
            }
        };
        app.drafts.mark_used(&draft_key(self.deck));
        Ok(effect)
    }

    /// Stores the draft, and has its list read anew.
    fn note_change(&mut self, app: &mut App) {
        self.changes += 1;
        let is_blank = self.draft.fields.iter().all(|field| field.trim().is_empty());
        app.drafts.put(
            &mut app.settings,
            &draft_key(self.deck),
            (!is_blank).then(|| self.draft.clone()),
        );
    }
}

impl Screen for AddWords {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        if !matches!(message, Message::Add) {
            self.refusal.clear();
        }
        match message {
            Message::Back => return Some(Effect::Back),
            Message::Title(title) => self.draft.fields[TITLE] = title,
            Message::Pasted(text) => {
                let lines = [self.draft.fields[LIST].trim_end(), &text].join("\n");
                return self.update(app, Message::List(lines.trim_start_matches('\n').to_owned()));
            }
            Message::List(text) => {
                if let Some(place) =
                    Place::of_link(&text).filter(|_| self.draft.fields[LIST].is_empty())
                {
                    return Some(Effect::Replace(place));
                } else if is_anki_export(&text) {
                    app.transfers.read_list(String::new(), text.clone());
                }
                self.set_list(text)?;
            }
            Message::OpenFile => app.transfers.open_list(),
            Message::Undo => self.draft = self.replaced.take()?,
            Message::OfferSplits => self.shows_splits = !self.shows_splits,
            Message::Split(split) => {
                self.draft.choices =
                    ListChoices { split: Some(split), columns: None, ..self.draft.choices.clone() }
            }
            Message::Column(column) => self.choose_column(column)?,
            Message::Switch(key) => {
                if !self.draft.choices.switched.remove(&key) {
                    self.draft.choices.switched.insert(key);
                }
            }
            Message::Turn(pager) => self.pager = pager,
            Message::Add => {
                return self.add(app).map_err(|refused| self.refusal.refuse(refused)).ok();
            }
        }
        self.note_change(app);
        None
    }

    fn message_for(&self, event: &Event, _: Scene) -> Option<Message> {
        if let Event::Paste(text) = event { Some(Message::Pasted(text.clone())) } else { None }
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let opened = app.transfers.latest.take_if(|it| matches!(it, Transfer::Opened(..)));
        if let Some(Transfer::Opened(name, content)) = opened {
            self.take_file(&name, content);
            self.note_change(app);
        }
        let (Draft { fields, choices }, deck) =
            (&self.draft, self.deck.and_then(|id| app.history.decks().get(id)));
        self.list.follow(app, self.changes, || {
            (!fields[LIST].trim().is_empty()).then(|| List::read(&fields[LIST], choices, deck))
        });
        None
    }

    fn tell_address(&self, address: &mut Address) {
        address.place = Place::AddWords(self.deck, String::new());
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        view::page(self, scene)
    }
}

fn draft_key(deck: Option<Id>) -> String {
    deck.map_or("list".to_owned(), |id| format!("list {id}"))
}
