//! Where things are kept, and how a file is replaced without ever being half written.

use afterglow_history::export::{Format, Selection};
use afterglow_history::sqlite::Store;
use afterglow_history::{Cause, Problem};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

/// Opens the history.
pub fn open_store() -> Result<Store, Problem> {
    Store::open(&folder(|dirs| dirs.data_dir())?)
}

/// The settings file.
pub fn settings_path() -> Result<PathBuf, Problem> {
    Ok(folder(|dirs| dirs.config_dir())?.join("settings.json"))
}

/// Replaces a file with these bytes.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, |output| {
        output.write_all(bytes).map_err(|error| Cause::from(error).at(path.display()))
    })
}

/// Replaces a file with an export.
pub fn export(
    store: &mut Store,
    format: Format,
    selection: &Selection,
    path: &Path,
) -> Result<(), Problem> {
    if store.is_at(path) {
        return Err(Cause::Denied.at(path.display()));
    }
    replace(path, |output| store.export(format, selection, output, &path.display().to_string()))
}

fn folder(usual: impl FnOnce(&directories::ProjectDirs) -> &Path) -> Result<PathBuf, Problem> {
    let chosen = std::env::var_os("AFTERGLOW_DATA_DIR")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from);
    let found = chosen
        .or_else(|| Some(usual(&directories::ProjectDirs::from("", "", "Afterglow")?).to_owned()));
    found.ok_or_else(|| Cause::Missing.at("AFTERGLOW_DATA_DIR"))
}

/// Writes beside the file and then renames, so that a failure leaves what was there.
fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let failed = |error: std::io::Error| Cause::from(error).at(path.display());
    let existing = fs::metadata(path).ok();
    match &existing {
        Some(metadata) if metadata.is_dir() => return Err(Cause::Folder.at(path.display())),
        Some(metadata) if metadata.permissions().readonly() => {
            return Err(Cause::Denied.at(path.display()));
        }
        // A pipe or a device can only be written to.
        Some(metadata) if !metadata.is_file() => {
            return fill(&mut File::create(path).map_err(failed)?);
        }
        _ => {}
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(failed)?;
    // Created as any new file is, since a temporary file would otherwise be private to its owner.
    let mut file = tempfile::Builder::new()
        .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))
        .map_err(failed)?;
    if let Some(metadata) = existing {
        // Some file systems have no permissions to keep.
        _ = file.as_file().set_permissions(metadata.permissions());
    }
    let mut output = BufWriter::new(file.as_file_mut());
    fill(&mut output)?;
    output.into_inner().map_err(|error| failed(error.into_error()))?.sync_all().map_err(failed)?;
    file.persist(target).map_err(|error| failed(error.error))?;
    Ok(())
}
