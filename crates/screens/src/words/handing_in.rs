//! The words for players among others, and for results that came as text.

use super::Words;
use afterglow_history::hand_in::{
    Fault, MAX_INPUTS, MAX_RESULTS, MAX_TEXT_BYTES, Refused, TextFault,
};
use afterglow_history::import::Report;
use afterglow_history::{People, Player, Ranking, Summary, name};

impl Words {
    /// All that there is to say about a file, and whether each sentence tells of something wrong.
    pub(crate) fn report(&self, report: &Report) -> Vec<(String, bool)> {
        let has_different = report.imported.as_ref().is_some_and(|it| it.different > 0);
        let mut sentences = Vec::from_iter(self.taken(report).map(|text| (text, has_different)));
        sentences.extend(self.refusals(report).into_iter().map(|text| (text, true)));
        sentences.extend(self.without_result(report).map(|text| (text, false)));
        sentences
    }

    /// How many games a file brought, if it had any.
    pub fn taken(&self, report: &Report) -> Option<String> {
        Some(self.imported(&report.file, report.imported.as_ref()?))
    }

    /// A sentence for each file and each result that was refused.
    pub fn refusals(&self, report: &Report) -> Vec<String> {
        let in_file = |file: &str, sentence: String| {
            if file.is_empty() {
                sentence
            } else {
                format!("{}: {sentence}", self.isolated(&shown(file)))
            }
        };
        let mut sentences = Vec::from_iter(report.problems.iter().map(|it| self.not_imported(it)));
        sentences.extend(report.fault.map(|fault| match fault {
            TextFault::NoResult => t!(self, "file-no-result", file = shown(&report.file)),
            fault => in_file(&report.file, self.text_fault(fault)),
        }));
        for (file, refused) in &report.refused {
            let (line, fault) = (refused.line, self.result_fault(refused));
            sentences.push(in_file(file, t!(self, "result-on-line", line = line, fault = fault)));
        }
        sentences
    }

    /// Names the files in a zip or a mail that hold no result, if there are any.
    pub fn without_result(&self, report: &Report) -> Option<String> {
        let files = shown(&report.without_result.join(", "));
        (!files.is_empty()).then(|| t!(self, "files-without-result", files = files))
    }

    /// Why a whole text was not taken.
    pub fn text_fault(&self, fault: TextFault) -> String {
        match fault {
            TextFault::TooLarge => t!(self, "text-too-large", n = MAX_TEXT_BYTES / 1_000_000),
            TextFault::TooMany => t!(self, "text-too-many", n = MAX_RESULTS),
            TextFault::NoResult => t!(self, "text-no-result"),
        }
    }

    /// Why a result was not taken, and whose it is.
    pub(crate) fn result_fault(&self, refused: &Refused) -> String {
        let fault = match refused.fault {
            Fault::CutOff => t!(self, "result-cut-off"),
            Fault::Newer => t!(self, "cause-newer"),
            Fault::TooLong => t!(self, "result-too-long", n = MAX_INPUTS),
            Fault::Impossible => t!(self, "result-impossible"),
            Fault::OwnPlayer => t!(self, "result-own-player"),
            Fault::OnlyScore => t!(self, "result-only-score"),
            Fault::Differs => t!(self, "result-differs"),
        };
        if refused.name.is_empty() {
            return fault;
        }
        t!(self, "result-of", name = refused.name.as_str(), fault = fault)
    }

    /// A score as a table of a class has it: out of the whole for a Quiz, and else the figure alone.
    pub(crate) fn score_in_table(&self, game: &Summary) -> String {
        let out_of_whole = Ranking::full_score(game.played).and_then(|_| self.counted_score(game));
        out_of_whole.unwrap_or_else(|| self.bare_score(game))
    }

    /// A player's name, with a number if someone here had it before them.
    pub(crate) fn player_among(&self, people: &People, player: &Player) -> String {
        name::numbered(&self.player(player), people.namesake_number(player))
    }
}

/// A file's name is anyone's text, and must not turn the sentence around it.
fn shown(file: &str) -> String {
    file.replace(name::is_direction_override, "")
}
