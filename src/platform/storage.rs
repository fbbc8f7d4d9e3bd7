//! The thread that reads and writes the history and the settings, one request after another.

use super::Replier;
use crate::files;
use afterglow_app::{Change, Reply, Request};
use afterglow_history::{Cause, Problem};
use std::sync::mpsc::Receiver;

/// The store is opened anew each time, so that one which was mended or moved away is picked up.
pub(super) fn serve(requests: Receiver<Request>, replier: &Replier) {
    // A file that opens but fails to load is damaged further in, and is not written to either.
    let mut damage: Option<Problem> = None;
    for request in requests {
        match request {
            Request::Load => {
                let loaded = files::open_store().and_then(|mut store| store.load());
                damage = loaded
                    .as_ref()
                    .err()
                    .filter(|problem| problem.cause == Cause::Damaged)
                    .cloned();
                replier.send(Reply::Loaded(loaded));
            }
            Request::Store(change) => {
                replier.send(Reply::Stored(damage.clone().map_or_else(|| store(&change), Err)))
            }
            Request::Read(id) => {
                replier.send(Reply::Read(files::open_store().and_then(|mut store| store.read(id))))
            }
            Request::WriteSettings(text) => write_settings(&text)
                .unwrap_or_else(|problem| replier.send(Reply::SettingsUnwritten(problem))),
            Request::Import | Request::Export(..) | Request::SaveFile(..) => {
                unreachable!("dialogs have their own threads")
            }
        }
    }
}

fn store(change: &Change) -> Result<(), Problem> {
    let mut store = files::open_store()?;
    match change {
        Change::Game(entry) => store.save(entry),
        Change::Player(player) => store.put_player(player),
        Change::RemovePlayer(id) => store.remove_player(*id),
    }
}

fn write_settings(text: &str) -> Result<(), Problem> {
    let path = files::settings_path()?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| Cause::from(error).at(folder.display()))?;
    }
    files::write(&path, text.as_bytes())
}
