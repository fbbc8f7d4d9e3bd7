//! Writes games as JSON Lines, which lose nothing, or as CSV for a spreadsheet.

mod run;

pub use run::{Export, Order};

use crate::line::Line;
use crate::spreadsheet::{BOM, without_formulas, write_rows};
use crate::{Cause, Id, Player, RELEASED_SETTINGS, Record, SettingFields, Summary};
use afterglow_rules::{Challenge, RoundReport, Setup, games};
use std::collections::{BTreeMap, BTreeSet};

/// A row of CSV has these columns, with the released settings after the first group.
const WHO_AND_WHAT: [&str; 6] =
    ["game_id", "player", "player_id", "started", "utc_offset_minutes", "game"];
const WHOLE_GAME: [&str; 5] = ["challenge", "practice", "pauses", "ending", "score"];
const ONE_ROUND: [&str; 6] = ["round", "size", "shown", "answer", "right", "slips"];

/// The kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One whole game to a line.
    JsonLines,
    /// One round to a row.
    Csv,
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
    players: BTreeMap<Id, Player>,
    /// The settings that get a column at the end of a row of CSV.
    later_settings: BTreeSet<&'static str>,
}

impl Format {
    /// The ending of the file's name.
    pub fn extension(self) -> &'static str {
        match self {
            Self::JsonLines => "jsonl",
            Self::Csv => "csv",
        }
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
    /// Games are written under the names that `players` have now.
    pub fn new(format: Format, players: Vec<Player>) -> Self {
        let players = players.into_iter().map(|player| (player.id, player)).collect();
        Self { format, players, later_settings: BTreeSet::new() }
    }

    /// Whether [`Self::add_columns_for`] can make any difference.
    pub fn may_add_columns(&self) -> bool {
        let mut settings = games::ALL.iter().flat_map(|kind| kind.settings);
        self.format == Format::Csv
            && settings.any(|setting| !RELEASED_SETTINGS.contains(&setting.key))
    }

    /// Must be told of every setup to be written, before the header. A setting that the first
    /// release lacked gets a column only where a game needs it, so other exports keep their bytes.
    pub fn add_columns_for(&mut self, setup: Setup) {
        for key in SettingFields::of(setup).keys() {
            if !RELEASED_SETTINGS.contains(&key) {
                self.later_settings.insert(key);
            }
        }
    }

    /// What stands before the first game.
    pub fn header(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        if self.format == Format::Csv {
            let mut columns =
                [&WHO_AND_WHAT[..], &RELEASED_SETTINGS, &WHOLE_GAME, &ONE_ROUND].concat();
            columns.extend(&self.later_settings);
            bytes.extend(BOM);
            write_rows(&mut bytes, [columns]);
        }
        bytes
    }

    /// One game, from its stored body. `is_practice` is the whole history's verdict, which CSV
    /// gives; JSON Lines keep what was recorded.
    pub fn game(&self, body: &str, is_practice: bool) -> Result<Vec<u8>, Cause> {
        let line = Line::parse(body).map_err(|_| Cause::DamagedGame)?;
        let record = line.record().map_err(|_| Cause::DamagedGame)?;
        Ok(self.bytes_of(line, record, is_practice))
    }

    fn player(&self, id: Id) -> Player {
        self.players.get(&id).cloned().unwrap_or(Player::unnamed(id))
    }

    /// `line` and `record` are one game.
    fn bytes_of(&self, line: Line, record: Record, is_practice: bool) -> Vec<u8> {
        let player = self.player(line.player.id);
        match self.format {
            Format::JsonLines => (Line { player, ..line }.to_json() + "\n").into_bytes(),
            Format::Csv => self.csv_rows(&Record {
                player,
                practice: record.practice || is_practice,
                ..record
            }),
        }
    }

    fn csv_rows(&self, record: &Record) -> Vec<u8> {
        let game = record.replay();
        let rounds = game.rounds();
        let summary = Summary::new(record, &game, &rounds);
        let setting_cell = |key: &str| match record.played.setup.value(key) {
            Some(value) => value.to_string(),
            None => String::new(),
        };
        let mut before_round = vec![
            record.id.to_string(),
            without_formulas(&record.player.name),
            record.player.id.to_string(),
            record.started.date_and_time(),
            (record.started.utc_offset / 60).to_string(),
            summary.kind().name.to_owned(),
        ];
        before_round.extend(RELEASED_SETTINGS.map(setting_cell));
        before_round.extend([
            record.challenge.unwrap_or(record.played).code(),
            record.practice.to_string(),
            summary.pauses.to_string(),
            summary.ending.name().to_owned(),
            summary.score_cell(),
        ]);
        let after_round: Vec<String> =
            self.later_settings.iter().map(|key| setting_cell(key)).collect();

        let mut rows: Vec<_> = rounds.iter().enumerate().map(round_cells).collect();
        if rows.is_empty() {
            // A game left before its first answer still has its row.
            rows.push(Default::default());
        }
        let whole_rows = rows.iter().map(|round| {
            before_round.iter().chain(round).chain(&after_round).map(String::as_str).collect()
        });
        let mut bytes = Vec::new();
        write_rows(&mut bytes, whole_rows);
        bytes
    }
}

fn round_cells((place, round): (usize, &RoundReport)) -> [String; ONE_ROUND.len()] {
    [
        (place + 1).to_string(),
        round.size.to_string(),
        // Bare digits would become a number, and digits with spaces or dashes a date.
        format!("[{}]", round.shown),
        format!("[{}]", round.answer),
        round.right.to_string(),
        round.slips.join(" "),
    ]
}
