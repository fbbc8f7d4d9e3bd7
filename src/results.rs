//! `afterglow import` for a text with results, such as a saved chat.

use afterglow_history::hand_in::{self, Admission, ResultCounts, TextFault};
use afterglow_history::sqlite::Store;
use afterglow_history::{Assumed, Problem};
use afterglow_screens::Words;

/// Takes every sound result. Gives the line to print, if any, and a sentence for each refusal.
pub fn import(store: &mut Store, file: &str, text: &str) -> (Option<String>, Vec<String>) {
    let words = Words::new(&[]);
    let found = match hand_in::find(text) {
        Ok(found) => found,
        Err(TextFault::NoResult) => return (None, vec![words.file_without_result(file)]),
        Err(fault) => return (None, vec![format!("{file}: {}", words.text_fault(fault))]),
    };
    match admit(store, found) {
        Ok(ResultCounts { imported, refused }) => {
            let named = refused.iter().map(|it| format!("{file}: {}", words.refused_result(it)));
            (Some(words.imported(file, &imported)), named.collect())
        }
        Err(problem) => (None, vec![words.problem(&problem)]),
    }
}

fn admit(store: &mut Store, found: hand_in::Found) -> Result<ResultCounts, Problem> {
    let ledger = store.load()?;
    let home = ledger.people().home();
    let admission = Admission::of(found, &ledger, home);
    for change in &admission.changes {
        store.change(change, Assumed { home: ledger.people().history_id(), player: None })?;
    }
    Ok(admission.tally)
}
