//! A command for each game, made from its description.

use super::{ListFlags, history, title_of};
use afterglow_app::Launch;
use afterglow_history::Deck;
use afterglow_history::cards::MIN_PAIRS;
use afterglow_rules::{Kind, Role, Seed, Setting, Value, games};
use afterglow_screens::Words;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};
use std::path::{Path, PathBuf};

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
        for setting in with_flags(kind) {
            if let Some(&value) = given.get_one::<Value>(setting.flag.name) {
                launch.flags.set(kind, setting.key, value);
            }
        }
        if let Some(keys) = kind.own_cards
            && let Some(path) = given.get_one::<PathBuf>(CARDS)
        {
            let deck = deck_in(path, &ListFlags::from_arg_matches(given)?);
            let deck =
                deck.map_err(|message| clap::Error::raw(ErrorKind::InvalidValue, message))?;
            launch.flags.set(kind, keys.deck, Value::Own(deck.key));
            launch.deck = Some(deck);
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
        .value_parser(value_parser!(PathBuf));
    let mut command = Command::new(kind.name).args(with_flags(kind).map(flag));
    if let Some(keys) = kind.own_cards {
        command = ListFlags::augment_args(command.arg(cards.conflicts_with(keys.deck)));
        command = command.mut_group("ListFlags", |group| group.requires(CARDS));
    }
    command.about(kind.command.help).arg(seed).arg(once)
}

/// The settings of this game that a flag can give.
fn with_flags(kind: &Kind) -> impl Iterator<Item = &'static Setting> {
    kind.settings.iter().filter(|setting| setting.role != Role::Planned)
}

fn flag(setting: &'static Setting) -> Arg {
    // A negative number should get the setting's advice, and not be taken for a flag.
    let takes_numbers = setting.values.iter().any(|value| matches!(value, Value::Number(_)));
    let parse = |text: &str| match setting.parse(&text.to_lowercase()) {
        Ok(value) => Ok(value),
        Err(_) if setting.values.contains(&Value::ANY_OWN) => {
            stored_deck(text).map_err(|cause| format!("{}; {cause}", setting.flag.advice))
        }
        Err(_) => Err(setting.flag.advice.to_owned()),
    };
    Arg::new(setting.flag.name)
        .long(setting.flag.name)
        .value_name(setting.flag.placeholder)
        .help(setting.flag.help)
        .allow_negative_numbers(takes_numbers)
        .value_parser(parse)
}

/// The stored deck with this title or id, as a setting's value.
fn stored_deck(title: &str) -> Result<Value, String> {
    crate::decks::named(&history(), title).and_then(playable).map(|deck| Value::Own(deck.key))
}

/// A file's list as a deck that is played without being stored. The same pairs give the same deck, and
/// so the same bests, on every run.
fn deck_in(path: &Path, flags: &ListFlags) -> Result<Deck, String> {
    let list = flags.read(path)?;
    let deck = history().decks().keyed(list.new_deck(None, &title_of(&list, path), 0));
    playable(&deck).cloned()
}

fn playable(deck: &Deck) -> Result<&Deck, String> {
    let too_short = || Words::new(&[]).say("list-too-short", &[]);
    Some(deck).filter(|deck| deck.most_on_a_board() >= MIN_PAIRS).ok_or_else(too_short)
}
