//! The thread that reads and writes the history, and watches for another copy's changes.

use super::replier::Replier;
use super::worker::WATCH_EVERY;
use crate::files;
use afterglow_app::{Reply, Request};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::SystemTime;

/// What the file system says of the history's file. It changes whenever the file is written.
#[derive(PartialEq)]
struct FileState {
    modified: SystemTime,
    length: u64,
}

/// Answers requests for the history. The store is opened anew for each, so that one which was
/// mended or moved away is picked up.
pub(super) fn serve(requests: Receiver<Request>, replier: &Replier) {
    let mut known = file_state();
    loop {
        let request = match requests.recv_timeout(WATCH_EVERY) {
            Ok(request) => Some(request),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let current = file_state();
        if current != known && request != Some(Request::Load) {
            replier.send(Reply::ChangedElsewhere);
        }
        known = current;
        let Some(request) = request else { continue };
        let is_write = matches!(request, Request::Store(..));
        replier.send(answer(request));
        if is_write {
            known = file_state();
        }
    }
}

fn answer(request: Request) -> Reply {
    let store = files::open_store();
    match request {
        Request::Load => Reply::Loaded(store.and_then(|mut store| store.load()).map(Box::new)),
        Request::Store(changes) => {
            Reply::Stored(store.and_then(|mut store| store.change_all(&changes)))
        }
        Request::Read(id) => Reply::Read(store.and_then(|mut store| store.read(id))),
        Request::ReadPhoto(id) => {
            Reply::PhotoRead(store.and_then(|mut store| store.photo(id)).unwrap_or_default())
        }
        _ => unreachable!("settings and dialogs have their own threads"),
    }
}

fn file_state() -> Option<FileState> {
    let metadata = std::fs::metadata(files::history_path().ok()?).ok()?;
    Some(FileState { modified: metadata.modified().ok()?, length: metadata.len() })
}
