//! Opening the file, and the versions of what it holds.
//!
//! Version 2 writes summaries in another form than version 1, and both are read. Version 3 adds the
//! facts, and version 4 the photos. No game is converted. A file is upgraded with its first change, in the same transaction,
//! and an earlier release then says that it is newer instead of damaged.

use crate::Cause;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};
use std::path::Path;
use std::time::Duration;

/// `AfGl`: tells our file from another program's.
const APPLICATION_ID: i32 = 0x4166_476c;
pub const VERSION: i32 = 4;
const SCHEMA: &str = "
    CREATE TABLE home (player BLOB NOT NULL);
    INSERT INTO home VALUES (randomblob(16));
    CREATE TABLE players (id BLOB PRIMARY KEY, name TEXT NOT NULL, named_ms INTEGER NOT NULL);
    CREATE TABLE games (
        id BLOB NOT NULL UNIQUE, player BLOB NOT NULL, started_ms INTEGER NOT NULL,
        summary TEXT NOT NULL, body TEXT NOT NULL
    );
    CREATE INDEX games_in_order ON games (started_ms, id, summary);";
const ADDED_LATER: &str = "
    CREATE TABLE IF NOT EXISTS photos (id TEXT PRIMARY KEY, jpeg BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS facts (
        about BLOB NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, set_ms INTEGER NOT NULL,
        PRIMARY KEY (about, key)
    );";
/// How long to wait for a file that is locked: long enough for another copy to finish a large
/// import.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn connect(path: &Path) -> Result<Connection, Cause> {
    if path.is_dir() {
        return Err(Cause::Folder);
    }
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    // Also syncs the folder once the journal is gone, which is the moment of the commit.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    // On macOS a plain sync leaves the data in the drive's cache. Other systems ignore this.
    connection.pragma_update(None, "fullfsync", true)?;
    // Without it, a deleted photo stays in the file until its pages are used again.
    connection.pragma_update(None, "secure_delete", true)?;
    if version(&connection.transaction()?)?.is_none() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another copy may have got here first.
        if version(&transaction)?.is_none() {
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            raise_version(&transaction)?;
        }
        transaction.commit()?;
    }
    Ok(connection)
}

/// The file's version; `None` for an empty file, and an error for one that this release can't use.
pub fn version(db: &Transaction) -> Result<Option<i32>, Cause> {
    let number = |query| db.query_row(query, [], |row| row.get::<_, i32>(0));
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (APPLICATION_ID, version @ 1..=VERSION) => Ok(Some(version)),
        (APPLICATION_ID, version) if version > VERSION => Err(Cause::Newer),
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(None),
        _ => Err(Cause::Damaged),
    }
}

/// Gives a file of an earlier version this version's tables.
pub fn raise_version(db: &Transaction) -> Result<(), Cause> {
    db.execute_batch(ADDED_LATER)?;
    Ok(db.pragma_update(None, "user_version", VERSION)?)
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
