//! The command line. Every flag here is a promise to scripts: add, but never change.

use afterglow_app::Launch;
use afterglow_history::export::Format;
use afterglow_history::{MAX_NAME_CHARS, Player};
use afterglow_rules::shapes::Viewing;
use afterglow_rules::simon::{Speed, Squares, Variant};
use afterglow_rules::{Challenge, Seed};
use afterglow_ui::{Start, Words};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use std::path::PathBuf;
use unicode_normalization::UnicodeNormalization;

/// What to do.
pub enum Task {
    Window(Start, Launch),
    Stats { player: Option<String>, json: bool },
    Export { player: Option<String>, options: Export },
    Import(Vec<PathBuf>),
}

/// Two memory games, Simon and Shapes. With no command, the menu opens.
#[derive(Parser)]
#[command(
    name = "afterglow",
    version,
    after_help = "AFTERGLOW_DATA_DIR names the folder for history and settings."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Play as this player, created if need be; for stats and export, only this player's games
    #[arg(long, global = true, value_name = "NAME", value_parser = name)]
    player: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Repeat a sequence of flashes
    Simon {
        /// How many squares, from 2 to 6 [default: ask]
        #[arg(long, value_name = "N", value_parser = squares, allow_negative_numbers = true)]
        squares: Option<Squares>,
        /// standard, reverse or toy
        #[arg(long, value_parser = variant)]
        rules: Option<Variant>,
        /// spoken, slow, normal or fast
        #[arg(long, value_parser = speed)]
        speed: Option<Speed>,
        #[command(flatten)]
        game: Game,
    },
    /// Rebuild a grid from memory
    Shapes {
        /// How long a pattern shows: 1 to 100, or untimed
        #[arg(long, value_name = "SECONDS", value_parser = viewing, allow_negative_numbers = true)]
        viewing: Option<Viewing>,
        #[command(flatten)]
        game: Game,
    },
    /// Measure your memory span in 14 tries
    Check {
        /// Any text; the same text deals the same check
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        seed: Option<String>,
    },
    /// Open today's challenges
    Daily,
    /// Play a shared challenge
    Play {
        /// Its code or link, however it is spaced
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// Print bests, trends and slips
    Stats {
        /// Print JSON instead of text
        #[arg(long)]
        json: bool,
    },
    /// Write games to a file or to standard output
    Export(Export),
    /// Merge JSON Lines exports into the history
    Import {
        /// Each is taken wholly or not at all
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
}

#[derive(Args)]
struct Game {
    /// Any text; the same text deals the same game
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Play one game, print its score and quit
    #[arg(long)]
    once: bool,
}

/// The flags of `afterglow export`.
#[derive(Args)]
pub struct Export {
    /// jsonl (whole games, for import) or csv (a row per round, for a spreadsheet)
    #[arg(long, value_parser = format)]
    pub format: Format,
    /// Only the games of this challenge
    #[arg(long, value_name = "CODE", value_parser = challenge)]
    pub challenge: Option<Challenge>,
    /// Where to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// Reads the arguments. A usage error is printed, and exits with 2.
pub fn parse() -> Task {
    let Arguments { command, player } = Arguments::parse();
    let refuse = |message: String| -> ! {
        Arguments::command().error(ErrorKind::InvalidValue, message).exit()
    };
    let launch = |Game { seed, once }| Launch {
        seed: seed.as_deref().map(Seed::from_text),
        once,
        player: player.clone(),
        ..Launch::default()
    };
    let plain = || launch(Game { seed: None, once: false });
    match command {
        None => Task::Window(Start::Menu, plain()),
        Some(Command::Simon { squares, rules, speed, game }) => {
            Task::Window(Start::Simon(squares), Launch { variant: rules, speed, ..launch(game) })
        }
        Some(Command::Shapes { viewing, game }) => {
            Task::Window(Start::Shapes, Launch { viewing, ..launch(game) })
        }
        Some(Command::Check { seed }) => {
            Task::Window(Start::Check, launch(Game { seed, once: false }))
        }
        Some(Command::Daily) => Task::Window(Start::Daily, plain()),
        Some(Command::Play { code }) => Task::Window(
            Start::Code(
                challenge(&code.join(" ")).unwrap_or_else(|message| refuse(message)).code(),
            ),
            plain(),
        ),
        Some(Command::Stats { json }) => Task::Stats { player, json },
        Some(Command::Export(options)) => Task::Export { player, options },
        Some(Command::Import { .. }) if player.is_some() => {
            refuse("import takes no --player: each game names its own".to_owned())
        }
        Some(Command::Import { files }) => Task::Import(files),
    }
}

fn name(text: &str) -> Result<String, String> {
    // Terminals and file names differ in how they compose accents.
    Player::tidy_name(&text.nfc().collect::<String>())
        .ok_or(format!("a name has 1 to {MAX_NAME_CHARS} characters"))
}

fn squares(text: &str) -> Result<Squares, &'static str> {
    text.parse().ok().and_then(Squares::new).ok_or("give a whole number from 2 to 6")
}

fn variant(text: &str) -> Result<Variant, &'static str> {
    Variant::from_name(&text.to_lowercase()).ok_or("give standard, reverse or toy")
}

fn speed(text: &str) -> Result<Speed, &'static str> {
    Speed::from_name(&text.to_lowercase()).ok_or("give spoken, slow, normal or fast")
}

fn viewing(text: &str) -> Result<Viewing, &'static str> {
    Viewing::from_name(&text.to_lowercase()).ok_or("give whole seconds from 1 to 100, or untimed")
}

fn format(text: &str) -> Result<Format, &'static str> {
    [Format::JsonLines, Format::Csv]
        .into_iter()
        .find(|format| format.extension().eq_ignore_ascii_case(text))
        .ok_or("give jsonl or csv")
}

fn challenge(text: &str) -> Result<Challenge, String> {
    Challenge::from_code(text).map_err(|error| Words::new(&[]).code_error(error))
}
