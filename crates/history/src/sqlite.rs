//! The desktop's store: one SQLite file.
//!
//! It keeps SQLite's default rollback journal. Unlike a write-ahead log, that works on a school's
//! network drive, can be read in a read-only folder, and leaves one file to back up.

use crate::export::{Exporter, Format, Selection};
use crate::import::{Imported, MAX_FILE_MB, Reader};
use crate::ledger::SeenDeals;
use crate::{Cause, Entry, Id, Ledger, Player, Problem, Record, Summary};
use rusqlite::{
    Connection, ErrorCode, OptionalExtension, Transaction, TransactionBehavior, params,
};
use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// `AfGl`: tells our file from another program's.
const APPLICATION_ID: i32 = 0x4166_476c;
const SCHEMA_VERSION: i32 = 1;
const SCHEMA: &str = "
    CREATE TABLE home (player BLOB NOT NULL);
    INSERT INTO home VALUES (randomblob(16));
    CREATE TABLE players (id BLOB PRIMARY KEY, name TEXT NOT NULL, named_ms INTEGER NOT NULL);
    CREATE TABLE games (
        id BLOB NOT NULL UNIQUE, player BLOB NOT NULL, started_ms INTEGER NOT NULL,
        summary TEXT NOT NULL, body TEXT NOT NULL
    );
    CREATE INDEX games_in_order ON games (started_ms, id, summary);";
/// Long enough for another copy to finish a large import.
const PATIENCE: Duration = Duration::from_secs(10);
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
        match connect(&path) {
            Ok(connection) => Ok(Self { connection, path }),
            Err(cause) => Err(cause.at(path.display())),
        }
    }

    /// Every player, and every game in brief.
    pub fn load(&mut self) -> Result<Ledger, Problem> {
        self.transact(TransactionBehavior::Deferred, |db| {
            let home = db.query_row("SELECT player FROM home", [], |row| row.get(0))?;
            let mut statement = db.prepare("SELECT summary FROM games ORDER BY started_ms, id")?;
            let games = statement.query_and_then([], |row| Summary::decode(text(row, 0)?))?;
            let games = games.collect::<Result<_, _>>()?;
            Ok(Ledger::new(Id::from_bytes(home), players(db)?, games))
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
                *if put_game(db, &entry)? { &mut imported.new } else { &mut imported.known } += 1;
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
        let exporter =
            Exporter::new(format, self.transact(TransactionBehavior::Deferred, players)?);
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

    fn transact<T>(
        &mut self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Transaction) -> Result<T, Cause>,
    ) -> Result<T, Problem> {
        let attempt = || {
            let transaction = self.connection.transaction_with_behavior(behaviour)?;
            // A newer copy may have changed the schema since the file was opened.
            is_ours(&transaction)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|cause: Cause| cause.at(self.path.display()))
    }
}

fn connect(path: &Path) -> Result<Connection, Cause> {
    if path.is_dir() {
        return Err(Cause::Folder);
    }
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    // Also syncs the folder once the journal is gone, which is the moment of the commit.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    if !is_ours(&connection.transaction()?)? {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if !is_ours(&transaction)? {
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        }
        transaction.commit()?;
    }
    Ok(connection)
}

/// True for our schema, false for an empty file, and an error for anything else.
fn is_ours(db: &Transaction) -> Result<bool, Cause> {
    let number = |query| db.query_row(query, [], |row| row.get::<_, i32>(0));
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (APPLICATION_ID, SCHEMA_VERSION) => Ok(true),
        (APPLICATION_ID, version) if version > SCHEMA_VERSION => Err(Cause::Newer),
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(false),
        _ => Err(Cause::Damaged),
    }
}

fn text<'a>(row: &'a rusqlite::Row, column: usize) -> Result<&'a str, Cause> {
    row.get_ref(column)?.as_str().map_err(|_| Cause::Damaged)
}

fn players(db: &Transaction) -> Result<Vec<Player>, Cause> {
    let mut statement = db.prepare("SELECT id, name, named_ms FROM players")?;
    let players = statement.query_map([], |row| {
        Ok(Player { id: Id::from_bytes(row.get(0)?), name: row.get(1)?, named_ms: row.get(2)? })
    })?;
    Ok(players.collect::<Result<_, _>>()?)
}

/// The condition is [`Player::outranks`].
fn put_player(db: &Transaction, player: &Player) -> Result<(), Cause> {
    let upsert = "INSERT INTO players VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE
        SET name = ?2, named_ms = ?3 WHERE (?3, ?2) > (named_ms, name)";
    db.prepare_cached(upsert)?.execute(params![
        player.id.as_bytes(),
        player.name,
        player.named_ms
    ])?;
    Ok(())
}

/// Returns whether the game is new.
fn put_game(db: &Transaction, Entry { summary, player, body }: &Entry) -> Result<bool, Cause> {
    let id = summary.id.as_bytes();
    let mut lookup = db.prepare_cached("SELECT summary FROM games WHERE id = ?")?;
    let stored: Option<String> = lookup.query_row([id], |row| row.get(0)).optional()?;
    let stored = stored.as_deref().map(Summary::decode).transpose()?;
    if stored.is_none_or(|stored| stored.player == player.id) {
        put_player(db, player)?;
    }
    if stored.is_none_or(|stored| summary.continues(&stored)) {
        let row =
            params![id, player.id.as_bytes(), summary.started.unix_ms, summary.encode(), body];
        db.prepare_cached("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)")?.execute(row)?;
    }
    Ok(stored.is_none())
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::Denied
            }
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            // Our statements are fixed, so one that fails or gives a wrong type meets a wrong file.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => Self::Damaged,
            Some(_) => Self::Other(error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
