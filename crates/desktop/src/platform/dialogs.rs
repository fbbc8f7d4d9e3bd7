//! Import and export through the system's file dialogs.

use super::replier::Replier;
use crate::files;
use afterglow_app::{PickedFile, Reply, Request, Transfer};
use afterglow_history::import::ImportAs;
use afterglow_history::{Problem, Unreadable, import_file, read_list};
use rfd::FileDialog;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// rfd answers alike when a dialog is cancelled and when there is none, but nobody cancels this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

pub(super) fn serve(request: Request, dialog: FileDialog, replier: &Replier) {
    let asked = Instant::now();
    let outcome = match request {
        Request::SaveFile(name, bytes) => {
            save(dialog, &name, |path| files::write(path, &bytes).map(|()| Vec::new()))
        }
        Request::Export(order, name) => {
            save(dialog, &name, |path| files::export(&mut files::open_store()?, &order, path))
        }
        Request::Import(import_as) => import(dialog, import_as, replier),
        Request::OpenList => dialog.pick_file().map(|path| match read_list(&path) {
            Ok(content) => Transfer::Opened(name_of(&path), content),
            Err(problem) => Transfer::Failed(problem),
        }),
        Request::PickPhotos => match dialog.pick_files().filter(|paths| !paths.is_empty()) {
            Some(paths) => {
                let file = |path: PathBuf| PickedFile { name: name_of(&path), handle: path.into() };
                return replier.send(Reply::PhotosPicked(paths.into_iter().map(file).collect()));
            }
            None => None,
        },
        _ => unreachable!("the history and the settings have their own threads"),
    };
    let nothing_chosen =
        if asked.elapsed() < QUICKEST_CANCEL { Transfer::NoDialog } else { Transfer::Cancelled };
    replier.send(Reply::Transfer(outcome.unwrap_or(nothing_chosen)));
}

/// Asks where to save, and has `write` write the file and return the games that it left out. `None`
/// if no file was chosen.
fn save(
    dialog: FileDialog,
    name: &str,
    write: impl FnOnce(&Path) -> Result<Vec<Unreadable>, Problem>,
) -> Option<Transfer> {
    let path = for_saving(dialog, name).save_file()?;
    Some(match write(&path) {
        Ok(left_out) => Transfer::exported(path.display().to_string(), left_out),
        Err(problem) => Transfer::Failed(problem),
    })
}

/// Windows adds an extension to a name typed without one only if the dialog has a filter.
fn for_saving(dialog: FileDialog, name: &str) -> FileDialog {
    let dialog = dialog.set_file_name(name);
    match name.rsplit_once('.') {
        Some((_, extension)) => dialog.add_filter(extension.to_uppercase(), &[extension]),
        None => dialog,
    }
}

fn import(dialog: FileDialog, import_as: ImportAs, replier: &Replier) -> Option<Transfer> {
    let paths = dialog.pick_files().filter(|paths| !paths.is_empty())?;
    let import = |(done, path): (usize, &PathBuf)| {
        let name = name_of(path);
        let progress = |percent: u8| {
            let of_all = (done * 100 + usize::from(percent)) / paths.len();
            replier.send(Reply::Transfer(Transfer::Importing(name.clone(), of_all as u8)));
        };
        progress(0);
        import_file(path, &name, |games| files::open_store()?.import(games, import_as, progress))
    };
    Some(Transfer::Imported(paths.iter().enumerate().map(import).collect()))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
