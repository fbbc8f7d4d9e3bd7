//! Writes games as JSON Lines, as a backup, which loses nothing, or as CSV for a spreadsheet.

mod rows;
mod run;

pub use super::backup::{is_backup, of_deck};
pub use run::{Export, Order};

use crate::store::line::{FORMAT_VERSION, Line, Replayed};
use crate::{Cards, Cause, Id, People, Player, Separator, Summary};
use afterglow_rules::{Challenge, Setup};
use std::collections::HashMap;

/// The kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One whole game to a line.
    JsonLines,
    /// JSON Lines that hold the players, the facts and the photos too, before the games.
    Backup,
    /// A backup of the deck with this id and its photos, and of nothing else.
    Deck(Id),
    /// CSV with one round to a row.
    Csv(Separator),
    /// CSV with one answer to a row.
    Presses(Separator),
}

/// Which games to write. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// Only the games of these players.
    pub players: Option<Vec<Id>>,
    /// Only the games of this challenge, at any pace.
    pub challenge: Option<Challenge>,
}

/// Turns stored games into the bytes of an export, one game at a time.
pub struct Exporter {
    format: Format,
    players: HashMap<Id, Player>,
    /// The columns at the end of a row of CSV.
    later_columns: Vec<&'static str>,
    /// The own cards of challenges, for the CSV of a game that was handed in without them.
    cards: HashMap<Challenge, Cards>,
}

impl Format {
    fn is_csv(self) -> bool {
        matches!(self, Self::Csv(_) | Self::Presses(_))
    }

    /// The ending of the file's name.
    pub fn extension(self) -> &'static str {
        if self.is_csv() { "csv" } else { "jsonl" }
    }
}

impl Selection {
    /// Whether this game is written.
    pub fn includes(&self, game: &Summary) -> bool {
        self.includes_player(game.player)
            && self.challenge.is_none_or(|challenge| challenge.includes(game.played))
    }

    fn includes_player(&self, player: Id) -> bool {
        self.players.as_ref().is_none_or(|players| players.contains(&player))
    }
}

impl Exporter {
    /// An exporter that writes each game under the name that its player has among `players`.
    pub fn new(format: Format, players: Vec<Player>) -> Self {
        let players = players.into_iter().map(|player| (player.id, player)).collect();
        Self { format, players, later_columns: Vec::new(), cards: HashMap::new() }
    }

    /// An exporter for a whole history. A line of JSON keeps the player that it was recorded with,
    /// and CSV gives the whole person.
    fn for_people(format: Format, people: &People) -> Self {
        let mut exporter = Self::new(format, people.all_recorded().cloned().collect());
        if format.is_csv() {
            exporter.players.iter_mut().for_each(|(&id, player)| *player = people.get(id));
        }
        exporter
    }

    /// Adds the columns of CSV that a game with this setup needs beyond those that every export
    /// has. Call it for every setup before [`Self::header`].
    pub fn add_columns_for(&mut self, setup: Setup) {
        self.later_columns.extend(rows::later_columns(setup));
        self.later_columns.sort_by_key(|key| (!rows::FIRST_LATER_COLUMNS.contains(key), *key));
        self.later_columns.dedup();
    }

    /// What stands before the first game: the headings of CSV, and nothing in JSON Lines.
    pub fn header(&self) -> Vec<u8> {
        let (separator, own_columns) = match self.format {
            Format::JsonLines | Format::Backup | Format::Deck(_) => return Vec::new(),
            Format::Csv(separator) => (separator, &rows::ROUND_COLUMNS[..]),
            Format::Presses(separator) => (separator, &rows::ANSWER_COLUMNS[..]),
        };
        separator.header([&rows::game_columns(), own_columns, &self.later_columns].concat())
    }

    /// The bytes of one game, from its stored body. `is_practice` is the whole history's verdict,
    /// which CSV gives; JSON Lines keep what was recorded.
    pub fn game(&self, body: &str, is_practice: bool) -> Result<Vec<u8>, Cause> {
        let line = Line::parse(body).map_err(|_| Cause::DamagedGame)?;
        let replayed = line.replay().map_err(|_| Cause::DamagedGame)?;
        Ok(self.bytes_of(line, replayed, is_practice))
    }

    fn player(&self, id: Id) -> Player {
        self.players.get(&id).cloned().unwrap_or(Player::unnamed(id))
    }

    /// The bytes of one game, given both as its `line` and as that line `replayed`.
    fn bytes_of(&self, line: Line, mut replayed: Replayed, is_practice: bool) -> Vec<u8> {
        let player = self.player(line.player.id);
        match self.format {
            Format::JsonLines | Format::Backup | Format::Deck(_) => {
                (Line { format: FORMAT_VERSION, player, ..line }.to_json() + "\n").into_bytes()
            }
            Format::Csv(separator) | Format::Presses(separator) => {
                replayed.record.player = player;
                replayed.record.practice |= is_practice;
                let known = || self.cards.get(&replayed.record.played).cloned();
                replayed.record.cards = replayed.record.cards.take().or_else(known);
                self.csv_rows(&replayed, separator)
            }
        }
    }

    fn csv_rows(&self, replayed: &Replayed, separator: Separator) -> Vec<u8> {
        let Replayed { record, game, rounds } = replayed;
        let summary = Summary::new(record, game, rounds);
        let before = rows::game_cells(record, &summary, separator);
        let own_cells = match self.format {
            Format::Presses(_) => rows::of_answers(game.answers()),
            _ => rows::of_rounds(rounds),
        };
        let after: Vec<String> = self
            .later_columns
            .iter()
            .map(|key| rows::later_cell(record, &summary, key, separator))
            .collect();
        separator.rows(own_cells.iter().map(|own| before.iter().chain(own).chain(&after)))
    }
}
