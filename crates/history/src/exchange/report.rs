//! What a file holds for the history, and how its import went. Every platform and the command line
//! decide by [`Report::of`] what a file is.

use super::hand_in::{self, Refused, ResultCounts, SHARE_HEADING, Search, TextFault};
use super::import::{Imported, Reader};
use crate::{Cause, Problem};
use afterglow_files::{MAX_TEXT_BYTES, Member, Opened, Refusal, is_json};
use std::io::{BufRead, BufReader, Cursor};

/// What became of one file, with all that was packed in it, or of one pasted text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The file's name. It is empty for a pasted text.
    pub file: String,
    /// The games and results that were taken; `None` if there were none to take.
    pub imported: Option<Imported>,
    /// Why the file, or a file in it, could not be read or stored.
    pub problems: Vec<Problem>,
    /// Why its results were refused all together, or that it has neither games nor results.
    pub fault: Option<TextFault>,
    /// The results that were refused, each with the file on whose line it begins.
    pub refused: Vec<(String, Refused)>,
    /// The files in it that are sound and hold no result, such as a chat's pictures.
    pub without_result: Vec<String>,
    /// The results that have yet to be taken. [`Self::count_results`] says what came of them.
    pub search: Option<Search>,
    /// The files whose texts were joined for the search, each with the count of lines before it.
    joined: Vec<(usize, String)>,
}

/// The JSON Lines of a file, which a store merges wholly or not at all.
pub struct Games<'a> {
    /// The file's name, for messages.
    pub file: String,
    /// The lines, in UTF-8.
    pub stream: Box<dyn BufRead + 'a>,
    /// About how many bytes the stream gives.
    pub bytes: u64,
}

impl Report {
    /// Sorts a file's texts into games, results and neither. The caller has a store merge the games,
    /// and tells [`Self::count_games`] how that went.
    pub fn of<'a>(file: &str, opened: Opened<'a>) -> (Self, Option<Games<'a>>) {
        let mut report = Self { file: file.to_owned(), ..Self::default() };
        let games = match opened {
            Opened::LongJson { stream, bytes } => Some(Games {
                file: file.to_owned(),
                stream: Box::new(BufReader::new(stream)),
                bytes,
            }),
            Opened::Members(members) => {
                report.sort(members).map(|text| Games::of(file, text.into()))
            }
        };
        (report, games)
    }

    /// The report on a file that could not be opened.
    pub fn of_failure(file: &str, cause: Cause) -> Self {
        Self { file: file.to_owned(), problems: vec![cause.at(file)], ..Self::default() }
    }

    /// The report on a pasted text, whose results have yet to be taken.
    pub fn of_paste(search: Search) -> Self {
        Self { search: Some(search), ..Self::default() }
    }

    /// Notes how the store merged the file's games.
    pub fn count_games(&mut self, merged: Result<Imported, Problem>) {
        match merged {
            Ok(imported) => self.imported = Some(imported),
            Err(problem) => self.problems.push(problem),
        }
    }

    /// Notes which of the file's results were taken.
    pub fn count_results(&mut self, counts: ResultCounts) {
        let imported = self.imported.get_or_insert_default();
        imported.new += counts.imported.new;
        imported.known += counts.imported.known;
        for refused in counts.refused {
            let holder = self.joined.iter().rfind(|(before, _)| *before < refused.line);
            let (before, file) = holder.cloned().unwrap_or_default();
            self.refused.push((file, Refused { line: refused.line - before, ..refused }));
        }
    }

    /// Begins the search for results, and gives the texts that are games, joined.
    fn sort(&mut self, members: Vec<Member>) -> Option<String> {
        let (mut games, mut results, mut lines) = (Vec::new(), String::new(), 0);
        for Member { name, text } in members {
            let is_packed = name != self.file;
            match text {
                Ok(text) if is_export(&text) || !is_packed && is_empty_export(&text) => {
                    // A faulty file in a zip must not keep the sound ones out.
                    let checked =
                        is_packed.then(|| Reader::new(text.as_bytes()).find_map(Result::err));
                    match checked.flatten() {
                        Some(cause) => self.problems.push(cause.at(name)),
                        None => games.push(text),
                    }
                }
                Ok(text) if text.len() > MAX_TEXT_BYTES => {
                    self.problems.push(Cause::File(Refusal::TextTooLarge).at(name));
                }
                // The results are searched together, since one file may mend what another cut off.
                Ok(text) if has_results(&text) => {
                    let text = text.replace("\r\n", "\n").replace('\r', "\n");
                    self.joined.push((lines, name));
                    lines += text.matches('\n').count() + 1;
                    results += if results.is_empty() { "" } else { "\n" };
                    results += &text;
                }
                Ok(_) | Err(Refusal::OtherKind) if is_packed => self.without_result.push(name),
                Ok(_) => {}
                Err(refusal) => self.problems.push(Cause::File(refusal).at(name)),
            }
        }
        if !results.is_empty() || games.is_empty() && self.problems.is_empty() {
            match Search::begin(&results) {
                Ok(search) => self.search = Some(search),
                Err(fault) => self.fault = Some(fault),
            }
        }
        (!games.is_empty()).then(|| games.join("\n"))
    }
}

impl Games<'_> {
    /// The games in these bytes of a file with this name.
    pub fn of(file: &str, bytes: Vec<u8>) -> Self {
        Self {
            file: file.to_owned(),
            bytes: bytes.len() as u64,
            stream: Box::new(Cursor::new(bytes)),
        }
    }
}

/// Whether a text begins with a sound line of an export, or else is what is left of one, so that the
/// import should name its fault. A chat that was saved as JSON is neither.
fn is_export(text: &str) -> bool {
    let looks_like_one = || text.contains("\"format\":") || text.starts_with("game_id");
    is_json(text) && Reader::new(text.as_bytes()).next().is_some_and(|first| first.is_ok())
        || looks_like_one() && !has_results(text)
}

fn is_empty_export(text: &str) -> bool {
    Reader::new(text.as_bytes()).next().is_none()
}

fn has_results(text: &str) -> bool {
    hand_in::has_result(text) || text.contains(SHARE_HEADING)
}
