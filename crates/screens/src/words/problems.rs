//! The words for what went wrong with a file, the store or a code.

use super::Words;
use afterglow_app::{Notice, Unheard};
use afterglow_history::files::{self, Refusal};
use afterglow_history::import::{Imported, MAX_LINE_BYTES};
use afterglow_history::photos::{MAX_PHOTO_FILE_MB, MAX_PHOTO_MEGAPIXELS, MAX_PHOTOS, PhotoFault};
use afterglow_history::{Cause, LineFault, LinkFault, MAX_LINK_BYTES, Problem, Unreadable, name};
use afterglow_rules::CodeError;

impl Words {
    /// A problem, with its place, its cause and its cure.
    pub fn problem(&self, problem: &Problem) -> String {
        let cause = match &problem.cause {
            Cause::DiskFull => t!(self, "cause-disk-full"),
            Cause::Denied => t!(self, "cause-denied"),
            Cause::Damaged if problem.place.is_empty() => t!(self, "cause-damaged-in-browser"),
            Cause::Damaged => t!(self, "cause-damaged"),
            Cause::DamagedGame => t!(self, "cause-damaged-game"),
            Cause::Newer => t!(self, "cause-newer"),
            Cause::Busy => t!(self, "cause-busy"),
            Cause::Refused => t!(self, "cause-refused"),
            Cause::Missing => t!(self, "cause-missing"),
            Cause::Folder => t!(self, "cause-folder"),
            Cause::NotAFolder => t!(self, "cause-not-a-folder"),
            Cause::TooLarge(megabytes) => t!(self, "cause-too-large", n = *megabytes),
            Cause::File(refusal) => self.file_refusal(*refusal),
            Cause::Photo(PhotoFault::Unreadable) => t!(self, "photo-unreadable"),
            Cause::Photo(PhotoFault::Heic) => t!(self, "photo-heic"),
            Cause::Photo(PhotoFault::Scrambled) => t!(self, "photo-scrambled"),
            Cause::Photo(PhotoFault::TooLarge) => {
                t!(self, "photo-too-large", mb = MAX_PHOTO_FILE_MB, pixels = MAX_PHOTO_MEGAPIXELS)
            }
            Cause::Photo(PhotoFault::TooMany) => t!(self, "photos-too-many", n = MAX_PHOTOS),
            Cause::Line(line, fault) => {
                t!(self, "cause-line", line = *line, fault = self.line_fault(fault))
            }
            Cause::Other(text) => text.clone(),
        };
        let text =
            if problem.place.is_empty() { cause } else { format!("{}: {cause}", problem.place) };
        // A file's name and what the parser quotes from it are anyone's text.
        text.replace(name::is_direction_override, "")
    }

    /// A sentence for each of the first few games that could not be read, and one for the rest.
    pub fn unreadable(&self, games: &[Unreadable], most_named: usize) -> Vec<String> {
        let mut sentences = Vec::new();
        for game in games.iter().take(most_named) {
            let mut details = vec![self.player(&game.player)];
            details.extend(game.started.map(|started| started.date_and_time()));
            let key = if game.is_newer { "game-is-newer" } else { "game-is-damaged" };
            sentences.push(t!(self, key, id = game.id.to_string(), details = details.join(", ")));
        }
        if games.len() > most_named {
            sentences.push(t!(self, "more-unreadable", n = games.len() - most_named));
        }
        sentences
    }

    /// Says that so many games were left out, and are still stored.
    pub fn left_out(&self, count: usize) -> String {
        t!(self, "games-left-out", n = count)
    }

    /// Why a code or a link was refused.
    pub fn link_fault(&self, fault: LinkFault) -> String {
        match fault {
            LinkFault::Code(error) => self.code_error(error),
            LinkFault::TooLong => t!(self, "link-too-long", n = MAX_LINK_BYTES),
            LinkFault::CutOff => t!(self, "link-cut-off"),
            LinkFault::LacksCards => t!(self, "link-lacks-cards"),
        }
    }

    fn code_error(&self, error: CodeError) -> String {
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
    pub(super) fn imported(&self, file: &str, imported: &Imported) -> String {
        let file = file.replace(name::is_direction_override, "");
        let mut sentences =
            vec![t!(self, "imported", file = file, new = imported.new, known = imported.known)];
        let about_decks = self.deck_news(&imported.decks);
        if imported.new + imported.known == 0 && !about_decks.is_empty() {
            sentences[0] = format!("{}:", self.isolated(&file));
        }
        sentences.extend(about_decks);
        if imported.mended > 0 {
            sentences.push(t!(self, "imported-mended", n = imported.mended));
        }
        if let Some(id) = imported.first_different {
            let (n, id) = (imported.different, id.to_string());
            sentences.push(t!(self, "imported-different", n = n, id = id));
        }
        sentences.join(" ")
    }

    /// Why a file was not imported.
    pub(super) fn not_imported(&self, problem: &Problem) -> String {
        t!(self, "not-imported", problem = self.problem(problem))
    }

    /// The key of the message that says why a game's letters would not be heard.
    pub(crate) fn unheard_key(why: Unheard) -> &'static str {
        match why {
            Unheard::NoDevice => "letters-need-device",
            Unheard::SoundOff => "letters-need-sound",
            Unheard::Coming => "letters-coming",
            Unheard::Missing => "letters-missing",
        }
    }

    pub(crate) fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::History(problem) => t!(self, "notice-history", problem = self.problem(problem)),
            Notice::Game(problem) => t!(self, "notice-game", problem = self.problem(problem)),
            Notice::PlayerDeleted(player) => {
                t!(self, "notice-player-deleted", name = self.player(player))
            }
            Notice::SettingsSetAside => t!(self, "notice-settings-set-aside"),
            Notice::Settings(problem) => {
                t!(self, "notice-settings", problem = self.problem(problem))
            }
        }
    }

    fn file_refusal(&self, refusal: Refusal) -> String {
        const MB: usize = 1_000_000;
        match refusal {
            Refusal::OtherKind => t!(self, "file-other-kind"),
            Refusal::Utf32 => t!(self, "file-utf-32"),
            Refusal::Damaged => t!(self, "file-damaged"),
            Refusal::Locked => t!(self, "file-locked"),
            Refusal::TextTooLarge => t!(self, "text-too-large", n = files::MAX_TEXT_BYTES / MB),
            Refusal::TooMuchInside => {
                t!(self, "file-too-much-inside", n = files::MAX_UNPACKED_BYTES / MB)
            }
            Refusal::TooManyMembers => t!(self, "file-too-many-members", n = files::MAX_MEMBERS),
            Refusal::TooDeep => t!(self, "file-too-deep", n = files::MAX_NESTING),
            Refusal::TooManyCells => t!(self, "file-too-many-cells", n = files::MAX_CELLS),
            Refusal::ReadersMissing => t!(self, "file-readers-missing"),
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
