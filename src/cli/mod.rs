//! The command line. Every flag here is a promise to scripts: add, but never change.

mod export;
mod game;
mod list;

pub use export::{Content, Export};
pub use list::{ListFlags, title_of};

use crate::files;
use afterglow_app::Launch;
use afterglow_history::learning::can_be_asked;
use afterglow_history::{Deck, Invitation, Ledger, LinkFault, MAX_NAME_CHARS, name};
use afterglow_rules::Seed;
use afterglow_screens::{OurDeck, Start, Words};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use export::ExportFlags;
use game::GameCommand;
use std::path::PathBuf;
use unicode_normalization::UnicodeNormalization;

/// What the command line asks for.
pub enum Task {
    Window(Start, Launch),
    Stats { player: Option<String>, json: bool },
    Export { player: Option<String>, options: Export },
    Import(Vec<PathBuf>),
    Deck(DeckCommand),
}

/// Memory games. With no command, the menu opens.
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
    #[command(flatten)]
    Game(GameCommand),
    /// Play about five minutes at your own level
    Workout {
        /// Any text; the same text deals the same rounds at the same levels
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        seed: Option<String>,
    },
    /// Learn a deck: be asked for its pairs when they are due
    Learn {
        /// The deck's title or id; or animals, food or things
        #[arg(value_parser = deck_to_learn)]
        title: Start,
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
    Export(ExportFlags),
    /// Merge JSON Lines exports into the history
    Import {
        /// Each is taken wholly or not at all
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Add to your own cards, or print them
    #[command(subcommand)]
    Deck(DeckCommand),
}

/// What is to be done with the decks of own cards.
#[derive(Subcommand)]
pub enum DeckCommand {
    /// Add lists or photos to the deck of their title, which is created if need be
    Add {
        /// A text, CSV, workbook or Anki export; or a JPEG, PNG or WebP. If a list is refused, nothing is stored
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// The deck's title or id; by default the list's own title, or its file's name, and for photos “My photos”
        #[arg(long, value_name = "T")]
        title: Option<String>,
        #[command(flatten)]
        list: ListFlags,
    },
    /// Print each deck's title, number of pairs and id
    List,
    /// Print a deck's pairs, one to a line, with a tab between the sides
    Show {
        /// The deck's title or id
        title: String,
    },
}

/// Reads the arguments. A usage error is printed, and exits with 2.
pub fn parse() -> Task {
    let Arguments { command, player } = Arguments::parse();
    let refuse = |message: String| -> ! {
        Arguments::command().error(ErrorKind::InvalidValue, message).exit()
    };
    let plain = || Launch { player: player.clone(), ..Launch::default() };
    match command {
        None => Task::Window(Start::Menu, plain()),
        Some(Command::Game(GameCommand { kind, launch })) => {
            Task::Window(Start::Game(kind), Launch { player, ..launch })
        }
        Some(Command::Workout { seed }) => Task::Window(
            Start::Workout,
            Launch { seed: seed.as_deref().map(Seed::from_text), ..plain() },
        ),
        Some(Command::Learn { title }) => Task::Window(title, plain()),
        Some(Command::Daily) => Task::Window(Start::Daily, plain()),
        Some(Command::Play { code }) => {
            let text = link(&code.join(" "))
                .unwrap_or_else(|fault| refuse(Words::new(&[]).link_fault(fault)));
            Task::Window(Start::Code(text), plain())
        }
        Some(Command::Stats { json }) => Task::Stats { player, json },
        Some(Command::Export(flags)) => {
            let options = flags.read().unwrap_or_else(|message| refuse(message.to_owned()));
            Task::Export { player, options }
        }
        Some(Command::Import { .. }) if player.is_some() => {
            refuse("import takes no --player: each game names its own".to_owned())
        }
        Some(Command::Import { files }) => Task::Import(files),
        Some(Command::Deck(_)) if player.is_some() => {
            refuse("deck takes no --player: all players share the decks".to_owned())
        }
        Some(Command::Deck(command)) => Task::Deck(command),
    }
}

fn name(text: &str) -> Result<String, String> {
    // Terminals and file names differ in how they compose accents.
    let text: String = text.nfc().collect();
    match name::tidy(&text) {
        Some(name) => Ok(name),
        // A name that shows nothing can't be given, but one that is stored stays usable.
        None if !text.trim().is_empty() && history().find_player(&text).is_some() => Ok(text),
        None => Err(format!("a name has 1 to {MAX_NAME_CHARS} characters{}", hint(&text))),
    }
}

fn deck_to_learn(title: &str) -> Result<Start, String> {
    if let Some(deck) = OurDeck::named(title) {
        return Ok(Start::OurDeck(deck));
    }
    let history = history();
    let deck = crate::decks::named(&history, title)?;
    match deck.pairs().any(|(_, pair)| can_be_asked(pair)) {
        true => Ok(Start::Learn(deck.id)),
        false => {
            Err("the deck has no named photo and no pair with two different sides, so there is nothing to ask"
                .to_owned())
        }
    }
}

/// The history, for a flag that names something in it. It is not created for the question, and is
/// empty if it can't be read.
fn history() -> Ledger {
    let exists = files::history_path().is_ok_and(|path| path.exists());
    exists.then(|| files::open_store().ok()?.load().ok()).flatten().unwrap_or_default()
}

fn hint(refused: &str) -> &'static str {
    let is_invisible = !refused.trim().is_empty() && !name::is_visible(refused);
    if is_invisible { ", and at least one that can be seen" } else { "" }
}

/// The challenge's or the deck's link in a text, without all that stands around it.
fn link(text: &str) -> Result<String, LinkFault> {
    match Deck::in_link(text) {
        Some(deck) => deck?.link().ok_or(LinkFault::TooLong),
        None => Ok(Invitation::read(text)?.text()),
    }
}
