//! Importing a file into the store, and exporting from it.

use super::{Store, rows};
use crate::export::{Export, Order};
use crate::import::{Games, Import, ImportAs, Imported};
use crate::{Cause, Change, Problem, Unreadable};
use rusqlite::TransactionBehavior;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

/// An export's copy of the games goes to a temporary file once it has more bytes than this.
const COPY_IN_MEMORY: usize = 8_000_000;

impl Store {
    /// Merges an export, wholly or not at all. `progress` hears of each further percent.
    pub fn import(
        &mut self,
        Games { file, stream, bytes }: Games,
        import_as: ImportAs,
        mut progress: impl FnMut(u8),
    ) -> Result<Imported, Problem> {
        let mut fault = None;
        let result = self.transact(TransactionBehavior::Immediate, |db| {
            let (mut imported, mut reported) = (Imported::default(), 0);
            let mut import = Import::new(stream, import_as, rows::ledger_of(db, Vec::new())?);
            while let Some(change) = import.next() {
                match change.inspect_err(|cause| fault = Some(cause.clone()))? {
                    Change::Game(entry) => {
                        imported.count(entry.summary.id, rows::put_game(db, &entry)?)
                    }
                    other => rows::apply(db, &other)?,
                }
                let percent =
                    (import.bytes_read() * 100).checked_div(bytes).unwrap_or(0).min(100) as u8;
                if percent > reported {
                    reported = percent;
                    progress(percent);
                }
            }
            rows::delete_unused_photos(db)?;
            Ok(Imported { decks: import.deck_news, ..imported })
        });
        result.map_err(|problem| fault.map_or(problem, |cause| cause.at(file)))
    }

    /// Writes the games as they were at one moment, and gives those that could not be read.
    /// `output_name` is for messages.
    pub fn export(
        &mut self,
        order: &Order,
        output: &mut dyn Write,
        output_name: &str,
    ) -> Result<Vec<Unreadable>, Problem> {
        let uncopied = |error: io::Error| Cause::from(error).at(std::env::temp_dir().display());
        let unwritten = |error: io::Error| Cause::from(error).at(output_name);

        // The games are copied first and the store let go, so that a slow reader blocks no save.
        let mut copy = BufWriter::new(tempfile::spooled_tempfile(COPY_IN_MEMORY));
        let (mut photos_length, mut lengths, mut copied) = (0, Vec::new(), Ok(()));
        let (mut export, games) = self.transact(TransactionBehavior::Deferred, |db| {
            let (export, games) = Export::begin(order, rows::ledger(db)?);
            for &id in export.photos() {
                let line = export.write_photo(id, rows::photo(db, id)?);
                photos_length += line.len() as u64;
                copied = copy.write_all(&line);
                if copied.is_err() {
                    return Ok((export, games));
                }
            }
            for game in &games {
                let body = rows::body(db, game.id)?.unwrap_or_default();
                lengths.push(body.len() as u64);
                copied = copy.write_all(body.as_bytes());
                if copied.is_err() {
                    break;
                }
            }
            Ok((export, games))
        })?;
        copied.map_err(uncopied)?;
        let mut copy = copy.into_inner().map_err(|error| uncopied(error.into_error()))?;
        copy.rewind().map_err(uncopied)?;

        let mut copy = BufReader::new(copy);
        output.write_all(&export.header()).map_err(unwritten)?;
        io::copy(&mut copy.by_ref().take(photos_length), output).map_err(unwritten)?;
        for (game, length) in games.iter().zip(lengths) {
            let body = io::read_to_string(copy.by_ref().take(length)).map_err(uncopied)?;
            output.write_all(&export.write(game, &body)).map_err(unwritten)?;
        }
        output.flush().map_err(unwritten)?;
        Ok(export.finish())
    }
}
