//! Writes games as JSON Lines, which lose nothing, or as CSV for a spreadsheet.

use crate::inputs::{grid_text, steps_text};
use crate::line::Line;
use crate::summary::{difference_kind, slip_kind};
use crate::{Cause, Id, Player, Record, SLIP_KINDS, Summary};
use afterglow_rules::simon::Step;
use afterglow_rules::{Board, Challenge, Game};
use std::collections::BTreeMap;

/// Without it, Excel reads UTF-8 as a legacy code page and spoils accents.
pub(crate) const BOM: &[u8] = "\u{feff}".as_bytes();
const CSV_HEADER: &str = "game_id,player,player_id,started,utc_offset_minutes,game,squares,variant,speed,\
viewing,challenge,practice,pauses,ending,score,round,size,shown,answer,right,slips";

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
        self.players.as_ref().is_none_or(|players| players.contains(&game.player))
            && self.challenge.is_none_or(|challenge| challenge.includes(game.played))
    }
}

impl Exporter {
    /// Games are written under the names that `players` have now.
    pub fn new(format: Format, players: Vec<Player>) -> Self {
        Self { format, players: players.into_iter().map(|player| (player.id, player)).collect() }
    }

    /// What stands before the first game.
    pub fn header(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        if self.format == Format::Csv {
            bytes.extend(BOM);
            csv_line(&mut bytes, CSV_HEADER.split(','));
        }
        bytes
    }

    /// One game, from its stored body. `is_practice` is the whole history's verdict, which CSV
    /// gives; JSON Lines keep what was recorded.
    pub fn game(&self, body: &str, is_practice: bool) -> Result<Vec<u8>, Cause> {
        let mut line = Line::parse(body).map_err(|_| Cause::Damaged)?;
        if let Some(player) = self.players.get(&line.player.id) {
            line.player = player.clone();
        }
        Ok(match self.format {
            Format::JsonLines => (line.to_json() + "\n").into_bytes(),
            Format::Csv => {
                line.practice |= is_practice;
                csv_rows(&line.record().map_err(|_| Cause::Damaged)?, line)
            }
        })
    }
}

fn csv_rows(record: &Record, line: Line) -> Vec<u8> {
    let game = record.replay();
    let summary = Summary::new(record, &game);
    let about_game = [
        record.id.to_string(),
        inert(&record.player.name),
        record.player.id.to_string(),
        record.started.date_and_time(),
        (record.started.utc_offset / 60).to_string(),
        line.game,
        line.squares.map(|squares| squares.to_string()).unwrap_or_default(),
        line.variant.unwrap_or_default(),
        line.speed.unwrap_or_default(),
        line.viewing.unwrap_or_default(),
        record.challenge.unwrap_or(record.played).code(),
        record.practice.to_string(),
        summary.pauses.to_string(),
        line.ending,
        summary.score_cell(),
    ];
    let mut rounds = round_cells(&game);
    if rounds.is_empty() {
        // A game left before its first answer still has its row.
        rounds.push(Default::default());
    }
    let mut writer = csv_writer(Vec::new());
    for round in rounds {
        writer.write_record(about_game.iter().chain(&round)).expect(IN_MEMORY);
    }
    writer.into_inner().expect(IN_MEMORY)
}

fn round_cells(game: &Game) -> Vec<[String; 6]> {
    // Bare digits would become a number, and digits with spaces or dashes a date.
    let cells = |place: usize, size: usize, shown: String, answer: String, slips: Vec<usize>| {
        let names: Vec<&str> = slips.iter().map(|&kind| SLIP_KINDS[kind]).collect();
        let (number, right) = ((place + 1).to_string(), slips.is_empty().to_string());
        [
            number,
            size.to_string(),
            format!("[{shown}]"),
            format!("[{answer}]"),
            right,
            names.join(" "),
        ]
    };
    match game.board() {
        Board::Simon(simon) => {
            Vec::from_iter(simon.played().iter().enumerate().map(|(place, round)| {
                let shown = steps_text(round.shown.iter().copied().map(Step::Square));
                let slips = round.slip().map(slip_kind).into_iter().collect();
                cells(
                    place,
                    round.shown.len(),
                    shown,
                    steps_text(round.answer.iter().copied()),
                    slips,
                )
            }))
        }
        Board::Shapes(shapes) => {
            Vec::from_iter(shapes.played().iter().enumerate().map(|(place, level)| {
                let slips = level
                    .pattern
                    .differences(&level.answer)
                    .into_iter()
                    .map(difference_kind)
                    .collect();
                cells(
                    place,
                    level.pattern.count(),
                    grid_text(&level.pattern),
                    grid_text(&level.answer),
                    slips,
                )
            }))
        }
    }
}

const IN_MEMORY: &str = "writing to memory can't fail";

fn csv_writer<W: std::io::Write>(output: W) -> csv::Writer<W> {
    csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(output)
}

pub(crate) fn csv_line(bytes: &mut Vec<u8>, fields: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    csv_writer(bytes).write_record(fields).expect(IN_MEMORY);
}

/// Puts an apostrophe wherever a spreadsheet could start a formula: at the start of the name, and
/// after a semicolon, at which spreadsheets in much of Europe split a row.
pub(crate) fn inert(name: &str) -> String {
    let starts_formula = |part: &str| {
        let part = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        part.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts = name
        .split(';')
        .map(|part| if starts_formula(part) { format!("'{part}") } else { part.to_owned() });
    parts.collect::<Vec<_>>().join(";")
}
