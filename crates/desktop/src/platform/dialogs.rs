//! Import and export through the system's file dialogs.

use super::replier::Replier;
use crate::files;
use afterglow_app::{Reply, Request, Transfer};
use afterglow_history::import::ImportAs;
use afterglow_history::{Problem, Unreadable, hand_in, read_list};
use rfd::FileDialog;
use std::path::Path;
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
    let import = |path: &Path| {
        let name = name_of(path);
        let progress =
            |percent| replier.send(Reply::Transfer(Transfer::Importing(name.clone(), percent)));
        let imported = files::open_store()?.import(path, import_as, progress)?;
        Ok((name, imported))
    };
    let (mut files, mut texts) = (Vec::new(), Vec::new());
    for path in &paths {
        match (import_as == ImportAs::Results).then(|| hand_in::text_in(path)).flatten() {
            Some(text) => texts.push((name_of(path), text)),
            None => files.push(import(path)),
        }
    }
    Some(Transfer::Imported(files, texts))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
