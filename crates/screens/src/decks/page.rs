//! A deck's page: its pairs, and under More all that can be done with it.

use super::{add_photos, cut_outs, photo_grid, standing};
use crate::art::{learning, signs};
use crate::parts::finder::{self, Finder};
use crate::parts::{self, Memo, pair_table, who};
use crate::place::{Address, Asking, Place, Section};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Standing};
use afterglow_history::cards::{MIN_PAIRS, Pair, PairId};
use afterglow_history::export::{Format, Selection};
use afterglow_history::learning::can_be_asked;
use afterglow_history::photos::{Photo, name_of_photo, photo_of};
use afterglow_history::{Deck, Id, Separator};
use afterglow_page::{Body, Button, Page, Part, Row, Text};

pub struct DeckPage {
    deck: Id,
    standing: Memo<Standing>,
    showing: Showing,
    finder: Finder,
    /// The pair that was opened last, with its place among the photos. If it has gone since, it can be put back.
    opened: Option<(PairId, Pair, usize)>,
    /// The photo of the pair that was opened last, which the store deletes with the pair.
    opened_photo: Option<Photo>,
    /// Whether the deck was saved as CSV, so that its separator matters.
    has_saved: bool,
    /// Whether the page goes on paper as cards to cut out, while More shows.
    prints_cards: bool,
    offers_gentle: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Pairs,
    More,
    DeleteQuestion,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Show(Showing),
    Go(Place),
    OpenPair(PairId),
    PutBack,
    PlayPairs,
    AddPhotos,
    Gentle(bool),
    Send,
    SaveCsv,
    Print { as_cards: bool },
    Separator(Separator),
    Delete,
    Find(finder::Message),
}

impl DeckPage {
    pub fn new(deck: Id) -> Self {
        Self {
            deck,
            standing: Memo::default(),
            showing: Showing::Pairs,
            finder: Finder::default(),
            opened: None,
            opened_photo: None,
            has_saved: false,
            prints_cards: false,
            offers_gentle: false,
        }
    }

    fn pairs(&self, scene: Scene, deck: &Deck) -> Vec<Part<Message>> {
        let Scene { app, words, .. } = scene;
        let mut column = vec![standing::view(scene, deck, self.standing.counts)];
        column.extend(
            (self.offers_gentle && !scene.is_printing)
                .then(|| parts::gentle::offer(scene, Message::Gentle)),
        );
        if app.players.is_device_shared(&app.history) {
            let someone_else =
                words.button("someone-else", Message::Go(Place::Who(Asking::Someone)));
            column.insert(0, Row::single(someone_else).led_by(vec![who::playing_as(scene)]).into());
        }
        if let Some((_, pair, place)) =
            self.opened.as_ref().filter(|(id, ..)| deck.pair(*id).is_none())
        {
            let removed =
                Text::new("removed", t!(words, "pair-removed", pair = words.pair(pair, *place)));
            let row = Row::single(words.button("bring-back", Message::PutBack));
            column.push(row.led_by(vec![removed.announced()]).into());
        }
        let is_found =
            |(_, pair): &(PairId, &Pair)| pair.iter().any(|side| self.finder.finds(side));
        let (photos, texts): (Vec<_>, Vec<_>) =
            deck.pairs().partition(|(_, pair)| photo_of(pair).is_some());
        let entry = |(place, (id, pair)): (usize, (PairId, &Pair))| {
            let (photo, title) = (
                photo_of(pair).and_then(|id| app.photo(id)),
                words.photo(name_of_photo(pair), place),
            );
            let mut entry = photo_grid::entry(
                scene,
                format!("pair-{}", id.0),
                photo,
                title,
                Message::OpenPair(id),
            );
            if self.standing.counts.new < self.standing.counts.all() && can_be_asked(pair) {
                entry.detail = words.knowledge(self.standing.schedule.knowledge(id));
                entry.description.clone_from(&entry.detail);
            }
            entry
        };
        if !scene.is_printing && photos.iter().any(|(_, pair)| name_of_photo(pair).is_none()) {
            column.push(words.text("photos-unnamed").small().centred().into());
        }
        column.extend(photo_grid::view(scene, photos.into_iter().enumerate().map(entry)));
        let found = Vec::from_iter(texts.iter().copied().filter(is_found));
        if !scene.is_printing {
            column.extend(Part::map_all(
                self.finder.view(words, texts.len(), found.len()),
                Message::Find,
            ));
        }
        let (counts, languages) = (self.standing.counts, pair_table::languages(deck.languages()));
        let line = |&(id, pair): &(PairId, &Pair)| {
            let line = pair_table::line(
                app,
                format!("pair-{}", id.0),
                pair,
                &languages,
                Some(Message::OpenPair(id)),
            );
            if counts.new == counts.all() {
                return line;
            }
            let knowledge = can_be_asked(pair).then(|| self.standing.schedule.knowledge(id));
            pair_table::signed(
                line,
                learning::sign(knowledge),
                knowledge.map(|it| words.knowledge(it)),
            )
        };
        let lines = Vec::from_iter(
            found[self.finder.pager.lines_of_table(scene, found.len())].iter().map(line),
        );
        column.extend((!lines.is_empty()).then(|| Part::Table(pair_table::table("pairs", lines))));
        column
    }

    fn more(&self, scene: Scene, deck: &Deck) -> Vec<Part<Message>> {
        let (words, has_pairs) = (scene.words, deck.count() > 0);
        let can_learn = self.standing.counts.all() > 0;
        let offered = [
            ("add-words", Message::Go(Place::AddWords(Some(deck.id), String::new())), true),
            ("add-photos", Message::AddPhotos, true),
            ("send-deck", Message::Send, has_pairs),
            (
                "make-challenge",
                Message::Go(Place::NewChallenge(deck.id)),
                can_learn || fills_a_board(deck),
            ),
            ("learn-options", Message::Go(Place::LearnOptions(deck.id)), can_learn),
            ("deck-details", Message::Go(Place::DeckDetails(deck.id)), true),
            ("print-list", Message::Print { as_cards: false }, has_pairs && scene.can_print),
            ("print-cards", Message::Print { as_cards: true }, has_pairs && scene.can_print),
            ("save-as-csv", Message::SaveCsv, deck.count() > deck.photos().count()),
            ("delete-deck", Message::Show(Showing::DeleteQuestion), true),
        ];
        let offered = offered.into_iter().filter(|(.., is_of_use)| *is_of_use);
        let buttons = offered.map(|(key, message, _)| words.button(key, message)).collect();
        let mut column = vec![
            standing::view(scene, deck, self.standing.counts),
            parts::further_buttons(scene.room, buttons),
        ];
        if self.has_saved {
            column.extend(parts::separator_choice(scene, Message::Separator));
        }
        column
    }

    fn actions(&self, Scene { words, .. }: Scene, deck: &Deck) -> Vec<Button<Message>> {
        let learn = || words.button("game-learn", Message::Go(Place::Learn(deck.id)));
        let mut actions = Vec::from_iter((self.standing.counts.all() > 0).then(learn));
        actions.extend(fills_a_board(deck).then(|| words.button("game-pairs", Message::PlayPairs)));
        if deck.has_photos() {
            actions.reverse();
        }
        if let Some(first) = actions.first_mut() {
            (first.is_bright, first.sign) = (true, Some(signs::arrow()));
        } else {
            let add = Message::Go(Place::AddWords(Some(deck.id), String::new()));
            actions.push(Button::new("add-first-words", t!(words, "add-words"), add).bright());
        }
        let other = if self.showing == Showing::More { Showing::Pairs } else { Showing::More };
        actions.push(words.button("more", Message::Show(other)));
        actions
    }
}

impl Screen for DeckPage {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        let deck = app.history.decks().get(self.deck)?;
        match message {
            Message::Back => return self.back(app),
            Message::Show(showing) => self.showing = showing,
            Message::Go(place) => {
                self.showing = Showing::Pairs;
                return Some(Effect::Go(place));
            }
            Message::OpenPair(id) => {
                let pair = deck.pair(id)?;
                let place = deck.photos().position(|photo| Some(photo) == photo_of(pair));
                self.opened = Some((id, pair.clone(), place.unwrap_or_default()));
                self.opened_photo = photo_of(pair).and_then(|id| app.photo(id));
                return Some(Effect::Go(Place::Pair(self.deck, id)));
            }
            Message::PutBack => {
                let (id, pair, _) = self.opened.take()?;
                let mut deck = deck.clone();
                deck.correct(id, Some(pair), app.platform.stamp().unix_ms);
                app.history.keep_deck_with(deck, self.opened_photo.take());
                return Some(Effect::Focus(format!("pair-{}", id.0)));
            }
            Message::PlayPairs => return Some(Effect::Go(Place::Game(app.prefer_deck(deck.key)))),
            Message::Gentle(is_on) => app.switch_gentle(is_on),
            Message::AddPhotos => {
                self.showing = Showing::Pairs;
                return Some(add_photos::begin(app, Some(self.deck)));
            }
            Message::Send => match deck.link() {
                Some(link) => return Some(Effect::Share(app.platform.shareable(link))),
                None => app.transfers.export_as(
                    file_name(deck, "jsonl"),
                    &app.history,
                    Format::Deck(deck.id),
                    Selection::default(),
                ),
            },
            Message::SaveCsv => {
                self.has_saved = true;
                app.transfers
                    .save_file(file_name(deck, "csv"), deck.to_csv(app.settings.separator()));
            }
            Message::Separator(separator) => {
                app.settings.choose_separator(separator);
                return self.update(app, Message::SaveCsv);
            }
            Message::Print { as_cards } => {
                self.prints_cards = as_cards;
                return Some(Effect::Print);
            }
            Message::Delete => app.history.delete_deck(self.deck),
            Message::Find(message) => self.finder.update(message),
        }
        None
    }

    fn back(&mut self, _: &mut App) -> Option<Effect> {
        self.showing = match self.showing {
            Showing::Pairs => return Some(Effect::Back),
            Showing::More => Showing::Pairs,
            Showing::DeleteQuestion => Showing::More,
        };
        None
    }

    /// Leaves the page of a deck that has been deleted, here or in another window.
    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let Some(deck) = app.history.decks().get(self.deck) else { return Some(Effect::Back) };
        self.standing.follow(app, (), || app.learning().standing(deck));
        // A page that is printed can't wait for its photos.
        deck.photos().for_each(|id| _ = app.photo(id));
        if deck.has_photos() {
            self.offers_gentle |= app.note_offer_of_gentle();
        }
        None
    }

    fn tell_address(&self, address: &mut Address) {
        address.section = (self.showing != Showing::Pairs).then_some(Section::More);
    }

    fn show(&mut self, _: &App, section: Section) {
        self.showing = if section == Section::More { Showing::More } else { Showing::Pairs };
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, .. } = scene;
        let Some(deck) = app.history.decks().get(self.deck) else {
            return parts::titled_page(scene, t!(words, "your-cards"), Message::Back, Vec::new());
        };
        let page = |column| parts::titled_page(scene, words.title_of(deck), Message::Back, column);
        match self.showing {
            Showing::More if scene.is_printing && self.prints_cards => {
                page(vec![cut_outs::view(scene, deck)])
            }
            _ if scene.is_printing => page(self.pairs(scene, deck)),
            Showing::Pairs => {
                let actions = self.actions(scene, deck);
                Page {
                    focus: Some(actions[0].id.clone()),
                    actions,
                    ..page(self.pairs(scene, deck))
                }
            }
            Showing::More => {
                Page { actions: self.actions(scene, deck), ..page(self.more(scene, deck)) }
                    .focused_on("add-words")
            }
            Showing::DeleteQuestion => {
                let question = t!(words, "delete-deck-question", title = words.title_of(deck));
                let keep = words.button("keep", Message::Show(Showing::More)).bright();
                let delete =
                    Button::new("really-delete", t!(words, "delete-deck"), Message::Delete);
                let column = vec![
                    Text::new("question", question).heading().centred().into(),
                    Row::new("answers", vec![keep, delete]).centred().into(),
                ];
                Page { body: Body::CentredColumn(column), ..page(Vec::new()) }
                    .focused_on("question")
            }
        }
    }
}

fn fills_a_board(deck: &Deck) -> bool {
    deck.most_on_a_board() >= MIN_PAIRS
}

/// A name for a file of this deck, with only such characters of its title as every system allows.
fn file_name(deck: &Deck, ending: &str) -> String {
    let stem =
        deck.title().replace(|c: char| c.is_ascii_punctuation() && c != '-' || c == '…', " ");
    format!("{}.{ending}", Some(stem.trim()).filter(|stem| !stem.is_empty()).unwrap_or("afterglow"))
}
