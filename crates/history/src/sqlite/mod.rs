//! The desktop's store: one SQLite file.
//!
//! It keeps SQLite's default rollback journal. Unlike a write-ahead log, that works on a school's
//! network drive, can be read in a read-only folder, and leaves one file to back up.

mod rows;
mod schema;
mod transfer;

use crate::photos::{Photo, PhotoId};
use crate::{Assumed, Cause, Change, Entry, Id, Ledger, Problem, Record, Written};
use rusqlite::{Connection, Transaction, TransactionBehavior};
use std::fs;
use std::path::{Path, PathBuf};

/// The history's name in its folder.
pub const FILE_NAME: &str = "history.sqlite";

/// An open history.
pub struct Store {
    connection: Connection,
    path: PathBuf,
}

impl Store {
    /// Opens the history in `folder`, creating both if need be. A file that this release can't
    /// use is left as it is.
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        let path = folder.join(FILE_NAME);
        create_folder(folder)?;
        match schema::connect(&path) {
            Ok(connection) => Ok(Self { connection, path }),
            Err(cause) => Err(cause.at(path.display())),
        }
    }

    /// Every player, and every game in brief.
    pub fn load(&mut self) -> Result<Ledger, Problem> {
        self.transact(TransactionBehavior::Deferred, rows::ledger)
    }

    /// Makes a change, if what it assumes still holds. It is on the disk when this returns.
    pub fn change(&mut self, change: &Change, assumed: Assumed) -> Result<Written, Problem> {
        self.change_all(&[(change.clone(), assumed)])
    }

    /// Makes all these changes in one transaction, or none if what any assumes did not hold before.
    pub fn change_all(&mut self, changes: &[(Change, Assumed)]) -> Result<Written, Problem> {
        self.transact(TransactionBehavior::Immediate, |db| {
            for (_, assumed) in changes {
                if !rows::holds(db, *assumed)? {
                    return Ok(Written::Outdated);
                }
            }
            changes.iter().try_for_each(|(change, _)| rows::apply(db, change))?;
            if changes.iter().any(|(change, _)| change.concerns_decks()) {
                rows::delete_unused_photos(db)?;
            }
            Ok(Written::Done)
        })
    }

    /// Keeps a game with its player, assuming nothing.
    pub fn save(&mut self, entry: &Entry) -> Result<(), Problem> {
        self.transact(TransactionBehavior::Immediate, |db| rows::put_game(db, entry).map(|_| ()))
    }

    /// Reads the whole game with this id, and checks it by replay.
    pub fn read(&mut self, id: Id) -> Result<Record, Problem> {
        self.transact(TransactionBehavior::Deferred, |db| {
            Record::from_store(id, &rows::body(db, id)?.ok_or(Cause::Missing)?)
        })
    }

    /// Reads the photo with this id; `None` if it is gone or damaged.
    pub fn photo(&mut self, id: PhotoId) -> Result<Option<Photo>, Problem> {
        self.transact(TransactionBehavior::Deferred, |db| {
            Ok(Photo::from_store(id, rows::photo(db, id)?))
        })
    }

    /// Whether `path` is this store's own file, which an export must never replace.
    pub fn is_at(&self, path: &Path) -> bool {
        fs::canonicalize(path)
            .is_ok_and(|path| fs::canonicalize(&self.path).is_ok_and(|own| own == path))
    }

    /// Does some work in one transaction, which must be `Immediate` exactly when it may write.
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
                rows::upgrade(&transaction)?;
            }
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|cause: Cause| cause.at(self.path.display()))
    }
}

/// Creates a folder if it is missing. If a file stands in its way, the problem names that file.
pub fn create_folder(folder: &Path) -> Result<(), Problem> {
    fs::create_dir_all(folder).map_err(|error| match folder.ancestors().find(|at| at.is_file()) {
        Some(file) => Cause::NotAFolder.at(file.display()),
        None => Cause::from(error).at(folder.display()),
    })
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
