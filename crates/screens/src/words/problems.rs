//! The words for what went wrong with a file, the store or a code.

use super::Words;
use afterglow_app::Notice;
use afterglow_history::import::{Imported, MAX_LINE_BYTES};
use afterglow_history::{Cause, LineFault, Problem};
use afterglow_rules::CodeError;

impl Words {
    /// A problem, with its place, its cause and its cure.
    pub fn problem(&self, problem: &Problem) -> String {
        let cause = match &problem.cause {
            Cause::DiskFull => t!(self, "cause-disk-full"),
            Cause::Denied => t!(self, "cause-denied"),
            Cause::Damaged => t!(self, "cause-damaged"),
            Cause::Newer => t!(self, "cause-newer"),
            Cause::Busy => t!(self, "cause-busy"),
            Cause::Refused => t!(self, "cause-refused"),
            Cause::Missing => t!(self, "cause-missing"),
            Cause::Folder => t!(self, "cause-folder"),
            Cause::TooLarge(megabytes) => t!(self, "cause-too-large", n = *megabytes),
            Cause::Line(line, fault) => {
                t!(self, "cause-line", line = *line, fault = self.line_fault(fault))
            }
            Cause::Other(text) => text.clone(),
        };
        format!("{}: {cause}", problem.place)
    }

    /// Why a code was refused.
    pub fn code_error(&self, error: CodeError) -> String {
        match error {
            CodeError::Length(length) => t!(self, "code-length", n = length),
            CodeError::Character(character) => {
                t!(self, "code-character", character = character.to_string())
            }
            CodeError::Mistyped => t!(self, "code-mistyped"),
            CodeError::Newer => t!(self, "code-newer"),
        }
    }

    /// How the import of one file went.
    pub fn imported(&self, file: &str, imported: Imported) -> String {
        t!(self, "imported", file = file, new = imported.new, known = imported.known)
    }

    /// Why a file was not imported.
    pub fn not_imported(&self, problem: &Problem) -> String {
        t!(self, "not-imported", problem = self.problem(problem))
    }

    pub(crate) fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::History(problem) => t!(self, "notice-history", problem = self.problem(problem)),
            Notice::Settings(problem) => {
                t!(self, "notice-settings", problem = self.problem(problem))
            }
        }
    }

    fn line_fault(&self, fault: &LineFault) -> String {
        match fault {
            LineFault::Csv => t!(self, "line-csv"),
            LineFault::CutOff => t!(self, "line-cut-off"),
            LineFault::TooLong => t!(self, "line-too-long", n = MAX_LINE_BYTES / 1_000_000),
            LineFault::Encoding => t!(self, "line-encoding"),
            LineFault::Newer => t!(self, "cause-newer"),
            LineFault::NotAGame(reason) => t!(self, "line-not-a-game", reason = reason.as_str()),
            LineFault::Field(field) => t!(self, "line-field", field = *field),
            LineFault::Unsupported(field) => t!(self, "line-unsupported", field = *field),
        }
    }
}
