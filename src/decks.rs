//! `afterglow deck`: adding lists to the decks, and printing those.

use crate::cli::{DeckCommand, ListFlags, title_of};
use crate::commands::{explain, print};
use afterglow_desktop::{files, now, random};
use afterglow_history::cards;
use afterglow_history::{Assumed, Deck, Ledger, Written, new_id};
use afterglow_screens::Words;
use std::path::PathBuf;

/// Runs one of the commands about decks.
pub fn run(command: DeckCommand) -> Result<(), String> {
    let mut store = files::open_store().map_err(explain)?;
    let mut ledger = store.load().map_err(explain)?;
    let lines: Vec<String> = match command {
        DeckCommand::List => {
            let line = |deck: &Deck| format!("{}\t{}\t{}", deck.title(), deck.count(), deck.id);
            ledger.decks().by_title().into_iter().map(line).collect()
        }
        DeckCommand::Show { title } => {
            named(&ledger, &title)?.pairs().map(|(_, pair)| pair.join("\t")).collect()
        }
        DeckCommand::Add { files, title, list } => {
            let (decks, lines) = with_lists(&mut ledger, &files, title.as_deref(), &list)?;
            let assumed = Assumed { home: ledger.people().history_id(), player: None };
            for deck in decks {
                if store
                    .change(&ledger.decks().keep(deck, now().unix_ms), assumed)
                    .map_err(explain)?
                    != Written::Done
                {
                    return Err("the history was replaced meanwhile. Try again.".to_owned());
                }
            }
            lines
        }
    };
    if lines.is_empty() { Ok(()) } else { print(&lines.join("\n")) }
}

/// The one deck with this title or id.
pub fn named<'a>(ledger: &'a Ledger, title: &str) -> Result<&'a Deck, String> {
    let missing = || {
        format!("no deck is called “{}”. `afterglow deck list` lists them all.", cards::tidy(title))
    };
    find(ledger, title)?.ok_or_else(missing)
}

/// The deck with this title or id, if there is one. A title that several have is refused.
fn find<'a>(ledger: &'a Ledger, title: &str) -> Result<Option<&'a Deck>, String> {
    match &ledger.decks().named(&cards::tidy(title))[..] {
        [] => Ok(None),
        [deck] => Ok(Some(deck)),
        decks => {
            let ids = Vec::from_iter(decks.iter().map(|deck| deck.id.to_string())).join(", ");
            Err(format!(
                "{} decks are called “{}”. Give one of their ids: {ids}",
                decks.len(),
                decks[0].title()
            ))
        }
    }
}

/// The decks that these files make or add to, and a line on each file. The ledger gets them at once,
/// so that a later file can add to an earlier one's deck.
fn with_lists(
    ledger: &mut Ledger,
    files: &[PathBuf],
    title: Option<&str>,
    flags: &ListFlags,
) -> Result<(Vec<Deck>, Vec<String>), String> {
    let (words, now_ms) = (Words::new(&[]), now().unix_ms);
    let (mut decks, mut lines) = (Vec::new(), Vec::new());
    for path in files {
        let list = flags.read(path)?;
        let title = title.map_or_else(|| title_of(&list, path), str::to_owned);
        let (deck, before) = match find(ledger, &title)? {
            Some(deck) => {
                let mut longer = deck.clone();
                longer.add(&list.pairs(), now_ms);
                (longer, deck.count())
            }
            None if cards::is_too_long_for_title(&title) => return Err(words.long_title()),
            None => (list.new_deck(Some(new_id(random())), &title, now_ms), 0),
        };
        if deck.count() > cards::MAX_PAIRS.max(before) {
            return Err(format!(
                "{}: {}",
                path.display(),
                words.list_fault(cards::ListFault::TooMany(deck.count()))
            ));
        }
        let (added, title) = (deck.count() - before, deck.title());
        lines.push(format!(
            "{}: {added} added to “{title}”, {} there already",
            path.display(),
            list.count() - added
        ));
        ledger.apply(&ledger.decks().keep(deck.clone(), now_ms));
        decks.push(deck);
    }
    Ok((decks, lines))
}
