//! A command for each game, made from its description.

use afterglow_app::Launch;
use afterglow_history::cards::{MIN_PAIRS, ReadList};
use afterglow_history::{Cards, OwnDeck, read_list};
use afterglow_rules::{Kind, Seed, Setting, Value, games};
use afterglow_screens::Words;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, Subcommand};
use std::io::Write;
use std::path::Path;

const CARDS: &str = "cards";

/// The game to open, and what its flags ask for.
pub struct GameCommand {
    pub kind: &'static Kind,
    pub launch: Launch,
}

impl Subcommand for GameCommand {
    fn augment_subcommands(program: Command) -> Command {
        program.subcommands(games::offered().map(command))
    }

    fn augment_subcommands_for_update(program: Command) -> Command {
        Self::augment_subcommands(program)
    }

    fn has_subcommand(name: &str) -> bool {
        games::offered().any(|kind| kind.name == name)
    }
}

impl FromArgMatches for GameCommand {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, given) =
            matches.subcommand().ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        let kind =
            games::newest(name).ok_or_else(|| clap::Error::new(ErrorKind::InvalidSubcommand))?;
        let mut launch = Launch {
            seed: given.get_one::<String>("seed").map(|text| Seed::from_text(text)),
            once: given.get_flag("once"),
            ..Launch::default()
        };
        for setting in kind.settings {
            if let Some(&value) = given.get_one::<Value>(setting.flag.name) {
                launch.flags.set(kind, setting.key, value);
            }
        }
        if let Some(keys) = kind.own_cards
            && let Some(cards) = given.get_one::<Cards>(CARDS)
        {
            launch.flags.set(kind, keys.deck, Value::Own(cards.key()));
            launch.deck = Some(OwnDeck { key: cards.key(), cards: cards.clone() });
        }
        if let Some(Setting { flag, .. }) = launch.setup(kind).pointless_setting() {
            let message =
                format!("--{} has no effect with the other flags: {}", flag.name, flag.advice);
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
        }
        Ok(Self { kind, launch })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn command(kind: &'static Kind) -> Command {
    let seed = Arg::new("seed")
        .long("seed")
        .value_name("TEXT")
        .allow_hyphen_values(true)
        .help(kind.command.seed_help);
    let once = Arg::new("once")
        .long("once")
        .action(ArgAction::SetTrue)
        .help("Play one game, print its score and quit");
    let cards = Arg::new(CARDS)
        .long(CARDS)
        .value_name("FILE")
        .help("Your own cards: a list with one pair to a line")
        .value_parser(cards_in);
    Command::new(kind.name)
        .about(kind.command.help)
        .args(kind.settings.iter().map(flag))
        .args(kind.own_cards.map(|keys| cards.conflicts_with(keys.deck)))
        .arg(seed)
        .arg(once)
}

fn flag(setting: &'static Setting) -> Arg {
    // A negative number should get the setting's advice, and not be taken for a flag.
    let takes_numbers = setting.values.iter().any(|value| matches!(value, Value::Number(_)));
    let parse = |text: &str| setting.parse(&text.to_lowercase()).map_err(|_| setting.flag.advice);
    Arg::new(setting.flag.name)
        .long(setting.flag.name)
        .value_name(setting.flag.placeholder)
        .help(setting.flag.help)
        .allow_negative_numbers(takes_numbers)
        .value_parser(parse)
}

/// Reads own cards from a file, whose name becomes their title.
fn cards_in(path: &str) -> Result<Cards, String> {
    let words = Words::new(&[]);
    let text =
        read_list(Path::new(path)).map_err(|it| words.problem(&it.cause.at("")))?.into_text();
    let list = ReadList::of(&text).map_err(|fault| words.list_fault(fault))?;
    for line in &list.overlong {
        // A line that is left out is only a warning, since the other cards can be played.
        _ = writeln!(std::io::stderr(), "afterglow: {path}: {}", words.overlong_line(line));
    }
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    let cards = Cards { title: afterglow_history::cards::title_of_file(&name), pairs: list.pairs };
    if cards.most_on_a_board() < MIN_PAIRS {
        Err(words.say("list-too-short", &[]))
    } else {
        Ok(cards)
    }
}
