//! Importing a file: the changes that a store is to make, all of them or none.

mod objects;
mod reader;
mod text;

pub use super::report::{Games, Report};
pub use objects::MAX_LINE_BYTES;
pub use reader::Reader;

use crate::photos::Photo;
use crate::store::deck::DeckState;
use crate::{Cause, Change, DeckNews, Id, Ledger, Listing, Merge, StoredDecks, daily};
use afterglow_rules::Challenge;
use std::collections::HashSet;
use std::io::BufRead;

/// The largest file that is imported, in megabytes: some 600,000 games, or 7,000 photos.
pub const MAX_FILE_MB: u64 = 1000;

/// What a file is taken for, which says where its players are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportAs {
    /// The file is a history, and everyone in it is this device's own.
    History,
    /// The file holds results, and whoever is new is listed apart.
    Results,
    /// The file is taken as results if it holds one challenge's games alone, unless that is a daily
    /// one, and else as a history. This is the command line's way. Nobody who is here already
    /// moves, since scripts count on a second import changing nothing.
    Either,
}

/// Yields a file's changes, and after them those that list its players. The first fault ends it.
pub struct Import<R> {
    reader: Reader<R>,
    import_as: ImportAs,
    before: Ledger,
    /// The players who were read and have yet to be listed.
    players: HashSet<Id>,
    /// The players of whom a backup says that they were listed apart.
    were_apart: HashSet<Id>,
    /// The challenge of the first game that has one.
    challenge: Option<Challenge>,
    holds_more: bool,
    /// The file's decks, until its lines have ended. One deck may be spread over many lines.
    decks: Option<StoredDecks>,
    /// What the file did to the history's decks, once all its changes have been yielded.
    pub deck_news: DeckNews,
    /// The changes that follow from the file's lines, which are yielded once those have ended.
    learnt: Vec<Change>,
}

/// How an import went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// Games that the history lacked.
    pub new: u64,
    /// Games that the history had already.
    pub known: u64,
    /// Games that the history had in a damaged state, and that were replaced.
    pub mended: u64,
    /// Games that were left out, since the history has another under the same id.
    pub different: u64,
    /// The id of the first game that was left out as different.
    pub first_different: Option<Id>,
    /// What became of the file's decks.
    pub decks: DeckNews,
}

impl<R: BufRead> Import<R> {
    /// Reads from the start of `input`, for a history that was as `before` has it. Its games are not
    /// needed.
    pub fn new(input: R, import_as: ImportAs, before: Ledger) -> Self {
        Self {
            reader: Reader::new(input),
            import_as,
            before,
            players: HashSet::new(),
            were_apart: HashSet::new(),
            challenge: None,
            holds_more: false,
            decks: None,
            deck_news: DeckNews::default(),
            learnt: Vec::new(),
        }
    }

    /// How many of the file's bytes have been read, for showing progress.
    pub fn bytes_read(&self) -> u64 {
        self.reader.bytes_read()
    }

    fn note(&mut self, change: &Change) {
        self.players.insert(change.player());
        let invitations = self.before.invitations();
        self.learnt
            .extend(change.game().into_iter().flat_map(|entry| invitations.learn_from(entry)));
        let game = change.game().map(|entry| entry.summary);
        let challenge = game.and_then(|game| game.challenge);
        if let (None, Some(game), Some(first)) = (self.challenge, game, challenge) {
            self.challenge = challenge;
            self.holds_more |= daily::day_of(first, game.started.day()).is_some();
        }
        self.holds_more |= challenge.is_none() || challenge != self.challenge;
    }

    /// A backup has its decks before their photos.
    fn note_photo(&mut self, photo: &Photo) {
        let here = self.before.decks();
        let mut deleted = (self.decks.iter().flat_map(StoredDecks::iter))
            .filter(|deck| matches!(here.state(deck.id), Some(DeckState::Deleted(..))));
        if deleted.any(|deck| deck.photos().any(|id| id == photo.id())) {
            self.deck_news.photos_deleted_here.push(photo.clone());
        }
        self.deck_news.photos += 1;
    }

    /// Where a player of the file is to be listed; `None` if they stay where they are.
    fn listing_of(&self, player: Id) -> Option<Listing> {
        let are_results = self.import_as == ImportAs::Results
            || self.import_as == ImportAs::Either && !self.holds_more;
        let is_apart = are_results || self.were_apart.contains(&player);
        if !self.before.people().has(player) && player != self.before.people().home() {
            return Some(if is_apart { Listing::Apart } else { Listing::Unclaimed });
        }
        let was_apart = self.before.people().recorded_listing(player) == Listing::Apart;
        (was_apart && !is_apart && self.import_as == ImportAs::History)
            .then_some(Listing::Unclaimed)
    }
}

impl<R: BufRead> Iterator for Import<R> {
    type Item = Result<Change, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(read) = self.reader.next() {
            match read {
                Ok(Change::Fact(fact)) if let Some(listing) = Listing::stated_by(&fact) => {
                    self.were_apart.extend((listing == Listing::Apart).then_some(fact.about));
                }
                Ok(Change::Fact(fact)) => {
                    self.holds_more = true;
                    match DeckState::of(&fact) {
                        Some(state) => self.decks.get_or_insert_default().put(state),
                        None => return Some(Ok(Change::Fact(fact))),
                    }
                }
                Ok(Change::Photo(photo)) => {
                    self.note_photo(&photo);
                    return Some(Ok(Change::Photo(photo)));
                }
                Ok(change) => {
                    self.note(&change);
                    return Some(Ok(change));
                }
                Err(cause) => {
                    self.players.clear();
                    self.learnt.clear();
                    self.decks = None;
                    return Some(Err(cause));
                }
            }
        }
        if let Some(decks) = self.decks.take() {
            let (news, changes) = DeckNews::of(decks, self.before.decks().clone());
            let DeckNews { photos, photos_deleted_here, .. } = std::mem::take(&mut self.deck_news);
            self.deck_news = DeckNews { photos, photos_deleted_here, ..news };
            self.learnt.extend(changes);
        }
        for player in std::mem::take(&mut self.players) {
            let change =
                self.listing_of(player).map(|listing| self.before.people().list(player, listing));
            self.learnt.extend(change);
        }
        self.learnt.pop().map(Ok)
    }
}

impl Imported {
    /// Counts one game by how it merged with the store.
    pub fn count(&mut self, game: Id, merge: Merge) {
        match merge {
            Merge::New => self.new += 1,
            Merge::Continues | Merge::Known => self.known += 1,
            Merge::Mends => self.mended += 1,
            Merge::Differs => {
                self.different += 1;
                self.first_different.get_or_insert(game);
            }
        }
    }
}
