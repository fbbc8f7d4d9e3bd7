//! The words for the game's things, shared by the screens and the command line.

use crate::Words;
use afterglow_app::Notice;
use afterglow_history::import::{Imported, MAX_LINE_BYTES};
use afterglow_history::{Cause, Ending, Figures, LineFault, Player, Problem, Success, Summary};
use afterglow_rules::games::shapes::{Cell, Difference, Object, SHAPES, Viewing};
use afterglow_rules::games::simon::Slip;
use afterglow_rules::{Change, CodeError, Kind, Outcome, Setup, Span, Status, Value};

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

    /// A player's name, or what stands for none.
    pub fn player(&self, player: &Player) -> String {
        if player.name.is_empty() { t!(self, "unnamed") } else { player.name.clone() }
    }

    /// A game with those of its settings that are not the default.
    pub fn setup(&self, setup: Setup) -> String {
        let mut parts = vec![self.game(setup.kind())];
        for (setting, value) in setup.values() {
            if value != setting.default || matches!(setting.key, "squares" | "viewing") {
                parts.push(self.value(setting.key, value));
            }
        }
        parts.join(" · ")
    }

    /// How many games there were, and the best.
    pub fn totals(&self, figures: &Figures) -> String {
        let mut parts = vec![t!(self, "games", n = figures.games)];
        parts.extend(
            (figures.practice > 0).then(|| t!(self, "practice-count", n = figures.practice)),
        );
        parts.extend(figures.best.and_then(|best| self.best(figures.setup.kind(), best)));
        parts.join(" · ")
    }

    /// The recent scores, as the chart's text.
    pub fn recent(&self, figures: &Figures) -> String {
        let scores: Vec<String> = if figures.spans.is_empty() {
            figures.recent.iter().map(|game| game.score.to_string()).collect()
        } else {
            figures.spans.iter().map(|&span| self.span_with_interval(span)).collect()
        };
        t!(self, "recent", scores = scores.join(if figures.spans.is_empty() { ", " } else { "; " }))
    }

    /// Where the scores are heading.
    pub fn trend(&self, figures: &Figures) -> String {
        match (figures.setup.kind().scoring.span.is_some(), figures.trend, figures.change) {
            (true, _, Some(Change::Higher)) => t!(self, "change-higher"),
            (true, _, Some(Change::Lower)) => t!(self, "change-lower"),
            (true, _, Some(Change::WithinNoise)) => t!(self, "change-none"),
            (true, _, None) => t!(self, "change-unknown"),
            (_, Some(trend), _) => {
                t!(
                    self,
                    "trend",
                    from = self.decimal(trend.from),
                    to = self.decimal(trend.to),
                    n = figures.recent.len()
                )
            }
            (_, None, _) => t!(self, "trend-unknown"),
        }
    }

    /// A length or level, and how it went.
    pub fn success(&self, kind: &Kind, success: Success) -> (String, String) {
        let step = t!(self, kind.scoring.step_name, n = success.step);
        (step, t!(self, "n-of", n = success.right, of = success.tried))
    }

    /// One of the history's kinds of slip.
    pub fn slip_kind(&self, name: &str) -> String {
        t!(self, &format!("kind-{name}"))
    }

    pub(crate) fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::History(problem) => t!(self, "notice-history", problem = self.problem(problem)),
            Notice::Settings(problem) => {
                t!(self, "notice-settings", problem = self.problem(problem))
            }
        }
    }

    pub(crate) fn game(&self, kind: &Kind) -> String {
        t!(self, &format!("game-{}", kind.name))
    }

    pub(crate) fn value(&self, key: &str, value: Value) -> String {
        match (key, value) {
            ("squares", Value::Number(count)) => t!(self, "squares", n = count),
            (_, Value::Number(seconds)) => t!(self, "seconds", n = seconds),
            ("viewing", Value::Name(_)) => t!(self, "untimed"),
            (_, Value::Name(name)) => t!(self, &format!("{key}-{name}")),
        }
    }

    pub(crate) fn viewing(&self, viewing: Viewing) -> String {
        viewing
            .seconds()
            .map_or_else(|| t!(self, "untimed"), |seconds| t!(self, "seconds", n = seconds))
    }

    pub(crate) fn status(&self, status: Status) -> String {
        let key = match status {
            Status::Ready => "status-ready",
            Status::Watch => "status-watch",
            Status::YourTurn => "status-your-turn",
            Status::Correct => "status-correct",
            Status::Wrong => "status-wrong",
            Status::Paused => "status-paused",
            Status::Over(Outcome::Won) => "status-won",
            Status::Over(Outcome::Lost | Outcome::Finished) => "status-over",
        };
        t!(self, key)
    }

    pub(crate) fn best(&self, kind: &Kind, best: u32) -> Option<String> {
        match kind {
            _ if best == 0 => None,
            _ if kind == &SHAPES => Some(t!(self, "best-level", n = best)),
            _ => Some(t!(self, "best", n = best)),
        }
    }

    /// A past game's score, with what qualifies it.
    pub(crate) fn score(&self, game: &Summary) -> String {
        let mut parts = match (game.span(), game.final_score()) {
            (Some(span), _) => vec![self.span(span)],
            (None, None) => Vec::new(),
            _ => vec![t!(self, "score", n = game.score)],
        };
        parts.extend((game.ending == Ending::Abandoned).then(|| t!(self, "abandoned")));
        parts.extend(game.practice.then(|| t!(self, "practice")));
        parts.join(" · ")
    }

    pub(crate) fn span(&self, span: Span) -> String {
        match span {
            Span::Below(length) => t!(self, "span-below", n = length),
            Span::AtLeast(length) => t!(self, "span-at-least", n = length),
            Span::Measured(estimate) => t!(self, "span", span = self.decimal(estimate.span)),
        }
    }

    pub(crate) fn decimal(&self, value: f64) -> String {
        let tenths = (value.max(0.0) * 10.0).round() as u32;
        t!(self, "decimal", whole = tenths / 10, tenth = tenths % 10)
    }

    pub(crate) fn square(&self, square: u8) -> String {
        t!(self, "square", n = square + 1, colour = t!(self, &format!("colour-{}", square + 1)))
    }

    pub(crate) fn object(&self, object: Object) -> String {
        t!(self, &format!("object-{}", object.digit()))
    }

    pub(crate) fn cell(&self, cell: Cell, object: Option<Object>) -> String {
        let content = object.map_or_else(|| t!(self, "empty"), |object| self.object(object));
        t!(self, "cell", row = cell.row() + 1, column = cell.column() + 1, content = content)
    }

    pub(crate) fn slip(&self, slip: Slip) -> String {
        match slip {
            Slip::Swapped(a, b) => t!(self, "slip-swapped", a = a + 1, b = b + 1),
            Slip::Skipped(step) => t!(self, "slip-skipped", n = step + 1),
            Slip::Miss(step) => t!(self, "slip-miss", n = step + 1),
            Slip::WrongSquare(step) => t!(self, "slip-wrong-square", n = step + 1),
            Slip::TooSlow(step) => t!(self, "slip-too-slow", n = step + 1),
            Slip::Several(count) => t!(self, "slip-several", n = count),
        }
    }

    pub(crate) fn difference(&self, difference: Difference) -> String {
        let place =
            |cell: Cell| t!(self, "place", row = cell.row() + 1, column = cell.column() + 1);
        match difference {
            Difference::LeftOut(object, cell) => {
                t!(self, "left-out", object = self.object(object), place = place(cell))
            }
            Difference::Extra(object, cell) => {
                t!(self, "extra", object = self.object(object), place = place(cell))
            }
            Difference::WrongCell(object, due, put) => {
                t!(
                    self,
                    "wrong-cell",
                    object = self.object(object),
                    due = place(due),
                    put = place(put)
                )
            }
            Difference::WrongObject(cell, due, put) => {
                t!(
                    self,
                    "wrong-object",
                    place = place(cell),
                    due = self.object(due),
                    put = self.object(put)
                )
            }
        }
    }

    fn span_with_interval(&self, span: Span) -> String {
        let Some(estimate) = span.measured() else { return self.span(span) };
        let [span, low, high] =
            [estimate.span, estimate.low, estimate.high].map(|value| self.decimal(value));
        t!(self, "span-between", span = span, low = low, high = high)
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
