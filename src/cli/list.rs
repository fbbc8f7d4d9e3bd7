//! Reading a list of pairs from a file, as far as the flags decide how.

use afterglow_history::cards::{self, List, ListChoices, Split};
use afterglow_history::{export, read_list};
use afterglow_screens::Words;
use clap::Args;
use std::io::{self, Write};
use std::path::Path;

/// What decides how a list is read, where the list itself does not.
#[derive(Args, Clone, Default)]
pub struct ListFlags {
    /// The columns of a list's fronts and backs, such as 1,3 or A,C
    #[arg(long, value_name = "A,B", value_parser = columns)]
    columns: Option<[usize; 2]>,
    /// The text at which a list's lines are split; tab for a tab
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    split: Option<String>,
}

impl ListFlags {
    /// The list in this file. What it leaves out is named on standard
    /// error. A list that can be read in several ways is refused with the flag that decides.
    pub fn read(&self, path: &Path) -> Result<List, String> {
        let (words, name) = (Words::new(&[]), path.display().to_string());
        let content = read_list(path).map_err(|problem| words.problem(&problem))?;
        let (text, mut choices) = ListChoices::for_content(&name, content);
        if export::is_backup(&text) {
            return Err(format!("{name}: this is no list. Use `afterglow import`."));
        }
        choices.split = self.split.as_deref().map(Split::at).or(choices.split);
        choices.columns = self.columns;
        let list = List::read(&text, &choices, None)
            .map_err(|fault| format!("{name}: {}", words.list_fault(fault)))?;
        if let Some(question) = self.open_question(&list) {
            return Err(format!("{name}: {question}"));
        }
        for note in words.list_notes(&list, usize::MAX) {
            // The other lines can still be used, so a note that can't be shown is no failure.
            _ = writeln!(io::stderr(), "afterglow: {name}: {note}");
        }
        if list.count() == 0 {
            Err(format!("{name}: {}", words.say("list-is-empty", &[])))
        } else {
            Ok(list)
        }
    }

    fn open_question(&self, list: &List) -> Option<String> {
        if !list.rival_splits.is_empty() {
            let flags =
                list.rival_splits.iter().map(|(split, _)| format!("--split '{}'", split.sign()));
            return Some(format!(
                "this list can be read in more than one way. Give {}.",
                Vec::from_iter(flags).join(" or ")
            ));
        }
        let is_filled = |column: &usize| list.rows.iter().any(|row| !row.cell(*column).is_empty());
        if self.columns.map_or(list.columns.len() <= 2, |columns| columns.iter().all(is_filled)) {
            return None;
        }
        let sample = |&column: &usize| {
            let cell =
                list.rows.iter().rev().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
            format!("{} (“{}”)", column + 1, cards::shortened(cell.unwrap_or_default(), 20))
        };
        let columns = Vec::from_iter(list.columns.iter().map(sample)).join(", ");
        Some(match list.has_one_column() {
            true => {
                "this list has only one column, so --columns has nothing to choose. Try --split."
                    .to_owned()
            }
            false => format!("this list has the columns {columns}. Choose two with --columns A,B."),
        })
    }
}

/// The title that a list has, or else the one of its file.
pub fn title_of(list: &List, path: &Path) -> String {
    list.title().unwrap_or_else(|| cards::title_of_file(&path.to_string_lossy()))
}

/// Reads two different columns, by their numbers from 1 or by a spreadsheet's letters.
fn columns(text: &str) -> Result<[usize; 2], &'static str> {
    let column = |text: &str| match text.trim().to_ascii_uppercase().as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        _ => text.trim().parse::<usize>().ok()?.checked_sub(1),
    };
    let both = text.split_once(',').and_then(|(front, back)| Some([column(front)?, column(back)?]));
    both.filter(|[front, back]| front != back)
        .ok_or("give two different columns, such as 1,3 or A,C")
}
