//! The thread that reads and writes the history and the settings, one request after another.

use super::Replier;
use crate::{files, screens};
use afterglow_app::{Change, Reply, Request};
use afterglow_history::{Cause, Problem};
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::mpsc::Receiver;

/// The store is opened anew each time, so that one which was mended or moved away is picked up.
pub(super) fn serve(requests: Receiver<Request>, replier: &Replier) {
    // A file that opens but fails to load is damaged further in, and is not written to either.
    let mut damage: Option<Problem> = None;
    let mut unstored = BTreeMap::new();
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
                let result = damage.clone().map_or_else(|| store(&change), Err);
                if let Change::Game(entry) = change {
                    unstored.insert(entry.summary.id, result.clone().err());
                }
                replier.send(Reply::Stored(result));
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
    // The window has closed, and may not have had the time to say it.
    if let Some(problem) = unstored.values().flatten().next() {
        _ = writeln!(
            std::io::stderr(),
            "afterglow: a game could not be stored. {}",
            screens::explain(problem)
        );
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
