//! Reading the files that a player names on the desktop.

use super::import::{Games, Imported, MAX_FILE_MB, Report};
use crate::{Cause, Content, Problem};
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

/// Reads a file or a pipe, and has `merge` store its games. `name` is for messages. The file's results
/// are left in the report.
pub fn import_file(
    path: &Path,
    name: &str,
    merge: impl FnOnce(Games) -> Result<Imported, Problem>,
) -> Report {
    let (mut report, games) = match open(path) {
        Ok(file) => Report::of(name, afterglow_files::open(name, file)),
        Err(cause) => return Report::of_failure(name, cause),
    };
    if let Some(games) = games {
        report.count_games(merge(games));
    }
    report
}

/// Reads a list from a file or a pipe.
pub fn read_list(path: &Path) -> Result<Content, Problem> {
    let read = open(path).and_then(|file| Ok(afterglow_files::read_list(file)?));
    read.map_err(|cause| cause.at(path.display()))
}

/// Opens a file that is within the limit. A pipe is copied first, since a zip is read from its end.
fn open(path: &Path) -> Result<File, Cause> {
    const MOST_BYTES: u64 = MAX_FILE_MB * 1_000_000;
    if path.is_dir() {
        return Err(Cause::Folder);
    }
    let mut file = File::open(path)?;
    if !file.metadata()?.is_file() {
        let pipe = std::mem::replace(&mut file, tempfile::tempfile()?);
        io::copy(&mut pipe.take(MOST_BYTES + 1), &mut file)?;
        file.rewind()?;
    }
    if file.metadata()?.len() > MOST_BYTES { Err(Cause::TooLarge(MAX_FILE_MB)) } else { Ok(file) }
}
