//! One export from beginning to end. Every store runs it alike, and only fetches the bodies.

use super::{Exporter, Format, Selection};
use crate::exchange::backup;
use crate::photos::{Photo, PhotoId};
use crate::store::line::Line;
use crate::{Cause, Change, Id, Ledger, Summary, Unreadable};
use std::collections::{HashMap, HashSet};

/// What to export.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    /// The kind of file.
    pub format: Format,
    /// Which games are written.
    pub selection: Selection,
    /// Changes that the store has not taken yet. They count as if it had.
    pub unstored: Vec<Change>,
}

/// An export under way: write [`Self::header`], [`Self::write_photo`] each of
/// [`Self::photos`], [`Self::write`] each game, and finish.
pub struct Export {
    exporter: Exporter,
    /// A backup's lines that are no games.
    besides_games: Vec<u8>,
    unstored_bodies: HashMap<Id, String>,
    left_out: Vec<Unreadable>,
    photos: Vec<PhotoId>,
    unstored_photos: Vec<Photo>,
}

impl Order {
    /// All the stored games.
    pub fn everything(format: Format) -> Self {
        Self { format, selection: Selection::default(), unstored: Vec::new() }
    }
}

impl Export {
    /// Begins an export, and gives the games to write in their stable order.
    pub fn begin(order: &Order, mut ledger: Ledger) -> (Self, Vec<Summary>) {
        let mut unstored_bodies = HashMap::new();
        for change in &order.unstored {
            ledger.apply(change);
            if let Some(entry) = change.game() {
                unstored_bodies.insert(entry.summary.id, entry.body.clone());
            }
        }
        let unstored_photos = order.unstored.iter().filter_map(Change::photo).cloned().collect();
        if let Format::Deck(id) = order.format {
            let deck = ledger.decks().get(id);
            let export = Self {
                exporter: Exporter::new(order.format, Vec::new()),
                besides_games: deck.map(backup::of_deck).unwrap_or_default(),
                unstored_bodies,
                left_out: Vec::new(),
                photos: deck.iter().flat_map(|deck| deck.photos()).collect(),
                unstored_photos,
            };
            return (export, Vec::new());
        }
        let mut left_out = ledger.unreadable().to_vec();
        left_out.retain(|game| order.selection.includes_player(game.player.id));
        let without_games = ledger.without_games();
        let people = without_games.people();
        let mut exporter = Exporter::for_people(order.format, people);
        let mut games = ledger.into_games();
        games.retain(|game| order.selection.includes(game));
        if order.format.is_csv() {
            for game in &games {
                exporter.add_columns_for(game.played.setup);
            }
            let challenges: HashSet<_> = games.iter().filter_map(|game| game.challenge).collect();
            let with_cards =
                |challenge| (challenge, without_games.invitations().get(challenge).cards);
            exporter.cards = challenges.into_iter().map(with_cards).collect();
            exporter.cards.retain(|_, cards| !cards.pairs.is_empty());
        }
        let (mut besides_games, mut photos) = (Vec::new(), Vec::new());
        if order.format == Format::Backup {
            let with_games: HashSet<Id> = games.iter().map(|game| game.recorded.player).collect();
            let included = |player| order.selection.includes_player(people.id_of(player));
            if included(Id::nil()) {
                photos.extend(without_games.decks().photos());
            }
            besides_games =
                backup::lines(&without_games, included, |player| with_games.contains(&player));
        }
        (
            Self { exporter, besides_games, unstored_bodies, left_out, photos, unstored_photos },
            games,
        )
    }

    /// What stands before the first game: the headings of CSV, or a backup's players and facts.
    pub fn header(&self) -> Vec<u8> {
        [&self.exporter.header()[..], &self.besides_games].concat()
    }

    /// The photos that follow the header.
    pub fn photos(&self) -> &[PhotoId] {
        &self.photos
    }

    /// One photo's bytes, from those that the store has for it. A photo that is gone gives none.
    pub fn write_photo(&self, id: PhotoId, stored: Vec<u8>) -> Vec<u8> {
        let unstored = self.unstored_photos.iter().find(|photo| photo.id() == id).cloned();
        let photo = unstored.or_else(|| Photo::from_store(id, stored));
        photo.as_ref().map(backup::of_photo).unwrap_or_default()
    }

    /// One game's bytes, from the body that the store has for it. A game that can't be read
    /// gives none, since one such line would make an import refuse the whole file.
    pub fn write(&mut self, game: &Summary, stored_body: &str) -> Vec<u8> {
        let body = self.unstored_bodies.get(&game.id).map_or(stored_body, String::as_str);
        match Line::read_stored(game.id, body) {
            Ok((line, replayed)) => self.exporter.bytes_of(line, replayed, game.practice),
            Err(cause) => {
                self.left_out.push(Unreadable {
                    id: game.id,
                    player: self.exporter.player(game.player),
                    started: Some(game.started),
                    is_newer: cause == Cause::Newer,
                });
                Vec::new()
            }
        }
    }

    /// Ends the export, and gives the games that were left out since they could not be read.
    pub fn finish(self) -> Vec<Unreadable> {
        self.left_out
    }
}
