//! The desktop's store: one SQLite file.
//!
//! It keeps SQLite's default rollback journal. Unlike a write-ahead log, that works on a school's
//! network drive, can be read in a read-only folder, and leaves one file to back up.

mod rows;
mod schema;

use crate::export::{Exporter, Format, Selection};
use crate::import::{Imported, MAX_FILE_MB, Reader};
use crate::ledger::SeenDeals;
use crate::{Cause, Entry, Id, Ledger, Player, Problem, Record, Summary};
use rows::{players, put_game, put_player, summaries, text};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};
use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};

/// How many games an export reads at a time.
const EXPORT_BATCH: u32 = 500;

/// An open history.
pub struct Store {
    connection: Connection,
    path: PathBuf,
}

impl Store {
    /// Opens the history in `folder`, creating both if need be. A file that this release can't
    /// use is left as it is.
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        let path = folder.join("history.sqlite");
        fs::create_dir_all(folder).map_err(|error| Cause::from(error).at(folder.display()))?;
        match schema::connect(&path) {
            Ok(connection) => Ok(Self { connection, path }),
            Err(cause) => Err(cause.at(path.display())),
        }
    }

    /// Every player, and every game in brief.
    pub fn load(&mut self) -> Result<Ledger, Problem> {
        self.transact(TransactionBehavior::Deferred, |db| {
            let home = db.query_row("SELECT player FROM home", [], |row| row.get(0))?;
            Ok(Ledger::new(Id::from_bytes(home), players(db)?, summaries(db)?))
        })
    }

    /// Keeps a game. It is on the disk when this returns.
    pub fn save(&mut self, entry: &Entry) -> Result<(), Problem> {
        self.transact(TransactionBehavior::Immediate, |db| put_game(db, entry).map(|_| ()))
    }

    /// Adds a player, or takes their newer name.
    pub fn put_player(&mut self, player: &Player) -> Result<(), Problem> {
        self.transact(TransactionBehavior::Immediate, |db| put_player(db, player))
    }

    /// Removes a player with their games.
    pub fn remove_player(&mut self, id: Id) -> Result<(), Problem> {
        self.transact(TransactionBehavior::Immediate, |db| {
            db.execute("DELETE FROM games WHERE player = ?", [id.as_bytes()])?;
            db.execute("DELETE FROM players WHERE id = ?", [id.as_bytes()])?;
            Ok(())
        })
    }

    /// One whole game.
    pub fn read(&mut self, id: Id) -> Result<Record, Problem> {
        self.transact(TransactionBehavior::Deferred, |db| {
            let query = "SELECT body FROM games WHERE id = ?";
            let body: Option<String> =
                db.query_row(query, [id.as_bytes()], |row| row.get(0)).optional()?;
            Record::from_body(&body.ok_or(Cause::Missing)?)
        })
    }

    /// Merges an export, wholly or not at all. `progress` hears of each further percent.
    pub fn import(
        &mut self,
        path: &Path,
        mut progress: impl FnMut(u8),
    ) -> Result<Imported, Problem> {
        let in_file = |cause: Cause| cause.at(path.display());
        let size = match fs::metadata(path).map_err(|error| in_file(error.into()))? {
            metadata if metadata.is_dir() => return Err(in_file(Cause::Folder)),
            metadata if metadata.len() > MAX_FILE_MB * 1_000_000 => {
                return Err(in_file(Cause::TooLarge(MAX_FILE_MB)));
            }
            metadata => metadata.len(),
        };
        let file = File::open(path).map_err(|error| in_file(error.into()))?;
        let mut reader = Reader::new(BufReader::with_capacity(1 << 16, file));
        let mut fault = None;
        let result = self.transact(TransactionBehavior::Immediate, |db| {
            let (mut imported, mut reported) = (Imported::default(), 0);
            while let Some(entry) = reader.next() {
                let entry = entry.inspect_err(|cause| fault = Some(cause.clone()))?;
                if put_game(db, &entry)? {
                    imported.new += 1;
                } else {
                    imported.known += 1;
                }
                let percent =
                    (reader.bytes_read() * 100).checked_div(size).unwrap_or(0).min(100) as u8;
                if percent > std::mem::replace(&mut reported, percent) {
                    progress(percent);
                }
            }
            Ok(imported)
        });
        result.map_err(|problem| fault.map_or(problem, in_file))
    }

    /// Writes the selected games in their stable order. `output_name` is for messages.
    pub fn export(
        &mut self,
        format: Format,
        selection: &Selection,
        output: &mut dyn Write,
        output_name: &str,
    ) -> Result<(), Problem> {
        let unwritten = |error| Cause::from(error).at(output_name);
        let mut exporter =
            Exporter::new(format, self.transact(TransactionBehavior::Deferred, players)?);
        if exporter.may_add_columns() {
            for game in self.transact(TransactionBehavior::Deferred, summaries)? {
                if selection.includes(&game) {
                    exporter.add_columns_for(game.played.setup);
                }
            }
        }
        let (mut bytes, mut seen, mut after) =
            (exporter.header(), SeenDeals::default(), (i64::MIN, Id::nil()));
        // The store is let go between batches, or a slow reader of the output would block every save.
        loop {
            let before = after;
            self.transact(TransactionBehavior::Deferred, |db| {
                let query = "SELECT summary, body FROM games WHERE (started_ms, id) > (?, ?)
                    ORDER BY started_ms, id LIMIT ?";
                let mut statement = db.prepare_cached(query)?;
                let mut rows =
                    statement.query(params![before.0, before.1.as_bytes(), EXPORT_BATCH])?;
                while let Some(row) = rows.next()? {
                    let mut game = Summary::decode(text(row, 0)?)?;
                    seen.mark_practice(&mut game);
                    if selection.includes(&game) {
                        bytes.extend(exporter.game(text(row, 1)?, game.practice)?);
                    }
                    after = after.max(game.order());
                }
                Ok(())
            })?;
            output.write_all(&std::mem::take(&mut bytes)).map_err(unwritten)?;
            if after == before {
                return output.flush().map_err(unwritten);
            }
        }
    }

    /// Whether `path` is this store's own file, which an export must never replace.
    pub fn is_at(&self, path: &Path) -> bool {
        fs::canonicalize(path)
            .is_ok_and(|path| fs::canonicalize(&self.path).is_ok_and(|own| own == path))
    }

    /// A transaction is `Immediate` exactly when it may write.
    fn transact<T>(
        &mut self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Transaction) -> Result<T, Cause>,
    ) -> Result<T, Problem> {
        let attempt = || {
            let transaction = self.connection.transaction_with_behavior(behaviour)?;
            // A newer copy may have changed the schema since the file was opened.
            schema::version(&transaction)?;
            if matches!(behaviour, TransactionBehavior::Immediate) {
                schema::upgrade(&transaction)?;
            }
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|cause: Cause| cause.at(self.path.display()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_is_asked_to_reach_the_disk_itself() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let read = |name| store.connection.pragma_query_value(None, name, |row| row.get(0));
        assert_eq!((read("synchronous"), read("fullfsync")), (Ok(3), Ok(1)));
    }

    #[test]
    fn a_full_or_read_only_store_names_the_cause_and_keeps_what_it_had() {
        for (pragma, value, cause) in
            [("max_page_count", 1, Cause::DiskFull), ("query_only", 1, Cause::Denied)]
        {
            let folder = tempfile::tempdir().unwrap();
            let mut store = Store::open(folder.path()).unwrap();
            let games: Vec<Entry> =
                crate::sample::games(1, 50).map(|record| record.entry()).collect();
            store.save(&games[0]).unwrap();
            store.connection.pragma_update(None, pragma, value).unwrap();
            let failure = games[1..].iter().find_map(|entry| store.save(entry).err());
            assert_eq!(failure.map(|problem| problem.cause), Some(cause));
            assert_eq!(store.load().unwrap().games()[0], games[0].summary);
        }
    }
}
