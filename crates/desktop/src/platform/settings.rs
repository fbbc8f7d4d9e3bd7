//! The settings file. It has a thread of its own, so that a busy history doesn't hold it up.

use super::Replier;
use crate::files;
use afterglow_app::{Reply, SettingsChanges};
use afterglow_history::sqlite::create_folder;
use afterglow_history::{Cause, Problem};
use std::fs::File;
use std::io::Read;
use std::sync::mpsc::Receiver;

/// Far more than any settings; a larger file is not read to its end.
const LARGEST_SETTINGS: u64 = 64 * 1024;

/// `None` if there are none yet.
pub(super) fn read() -> Result<Option<String>, Problem> {
    let (path, mut bytes) = (files::settings_path()?, Vec::new());
    let read =
        File::open(&path).and_then(|file| file.take(LARGEST_SETTINGS).read_to_end(&mut bytes));
    match read.map_err(Cause::from) {
        Ok(_) => String::from_utf8(bytes).map(Some).map_err(|_| Cause::Damaged.at(path.display())),
        // A file in the folder's place is named when something is to be written.
        Err(Cause::Missing | Cause::NotAFolder) => Ok(None),
        Err(cause) => Err(cause.at(path.display())),
    }
}

pub(super) fn serve(requests: Receiver<SettingsChanges>, replier: &Replier) {
    for changes in requests {
        replier.send(Reply::SettingsChanged(change(&changes)));
    }
}

fn change(changes: &SettingsChanges) -> Result<(), Problem> {
    let path = files::settings_path()?;
    if let Some(folder) = path.parent() {
        create_folder(folder)?;
    }
    let text = changes.applied_to_text(read()?.as_deref());
    files::write(&path, text.map_err(|cause| cause.at(path.display()))?.as_bytes())
}
