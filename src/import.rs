//! `afterglow import`.

use crate::commands::print;
use crate::files;
use afterglow_history::hand_in::{Admission, Found, ResultCounts};
use afterglow_history::import::{ImportAs, Report};
use afterglow_history::sqlite::Store;
use afterglow_history::{Assumed, DeckNews, Problem, import_file};
use afterglow_screens::Words;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// An import that has run this long shows its progress.
const LONG_IMPORT: Duration = Duration::from_millis(700);

/// Imports each file. A faulty one doesn't stop the others.
pub fn run(paths: &[PathBuf]) -> Result<(), String> {
    let words = Words::new(&[]);
    let mut store = files::open_store().map_err(|problem| words.problem(&problem))?;
    let mut refusals = Vec::new();
    for path in paths {
        let report = import(&mut store, path);
        if let (Some(taken), Some(imported)) = (words.taken(&report), &report.imported) {
            print(&with_decks_kept(taken, &imported.decks))?;
        }
        if let Some(names) = words.without_result(&report) {
            // A chat's pictures are no failure, and neither is a remark that can't be shown.
            _ = writeln!(io::stderr(), "afterglow: {names}");
        }
        refusals.extend(words.refusals(&report));
    }
    if refusals.is_empty() { Ok(()) } else { Err(refusals.join("\nafterglow: ")) }
}

fn import(store: &mut Store, path: &Path) -> Report {
    let name = path.display().to_string();
    let mut report =
        import_file(path, &name, |games| store.import(games, ImportAs::Either, progress(&name)));
    if let Some(mut search) = report.search.take() {
        std::iter::from_fn(|| search.check_next()).for_each(progress(&name));
        match admit(store, search.finish()) {
            Ok(counts) => report.count_results(counts),
            Err(problem) => report.problems.push(problem),
        }
    }
    report
}

/// An import's report, with a line for each deck that one device has deleted. Only the screens ask
/// about those.
fn with_decks_kept(report: String, news: &DeckNews) -> String {
    let there = news.deleted_there.iter().map(|deletion| match deletion.photos.len() {
        0 => format!("“{}” was deleted on the other device, and is kept here.", deletion.title),
        n => format!(
            "Of the photos in “{}”, the other device has deleted {n}. All are kept here.",
            deletion.title
        ),
    });
    let here = news.deleted_here.iter().map(|deck| {
        format!(
            "“{}” was deleted here, and stays so. Import in the window to bring it back.",
            deck.title()
        )
    });
    Vec::from_iter([report].into_iter().chain(there).chain(here)).join("\n")
}

/// Shows each further percent on a terminal, and each fifth of the way elsewhere.
fn progress(name: &str) -> impl FnMut(u8) {
    let (began, mut shown) = (Instant::now(), 0);
    let (step, end) = if io::stderr().is_terminal() { (1, '\r') } else { (20, '\n') };
    move |percent| {
        if began.elapsed() > LONG_IMPORT && percent / step > shown / step {
            shown = percent;
            // Progress that can't be shown is no reason to stop.
            _ = write!(io::stderr(), "{name}: {percent}%{end}");
        }
    }
}

fn admit(store: &mut Store, found: Found) -> Result<ResultCounts, Problem> {
    let ledger = store.load()?;
    let admission = Admission::of(found, &ledger, ledger.people().home());
    let assumed = Assumed { home: ledger.people().history_id(), player: None };
    store.change_all(&Vec::from_iter(admission.changes.into_iter().map(|it| (it, assumed))))?;
    Ok(admission.tally)
}
