//! `afterglow deck`: adding lists and photos to the decks, and printing those.

use crate::cli::{DeckCommand, ListFlags, title_of};
use crate::commands::{explain, print};
use afterglow_desktop::{files, now, photos, random};
use afterglow_history::cards;
use afterglow_history::photos::{PhotoFault, Square, as_text};
use afterglow_history::{Assumed, Cause, Change, Deck, Ledger, Written, new_id};
use afterglow_screens::Words;
use std::path::PathBuf;

/// The deck that gets photos for which no title is given.
const PHOTOS_TITLE: &str = "My photos";

/// Runs one of the commands about decks.
pub fn run(command: DeckCommand) -> Result<(), String> {
    let mut store = files::open_store().map_err(explain)?;
    let mut ledger = store.load().map_err(explain)?;
    let mut refusals = Vec::new();
    let lines: Vec<String> = match command {
        DeckCommand::List => {
            let line = |deck: &Deck| format!("{}\t{}\t{}", deck.title(), deck.count(), deck.id);
            ledger.decks().by_title().into_iter().map(line).collect()
        }
        DeckCommand::Show { title } => named(&ledger, &title)?
            .pairs()
            .map(|(_, pair)| pair.each_ref().map(|side| as_text(side)).join("\t"))
            .collect(),
        DeckCommand::Add { files, title, list } => {
            let (pictures, lists): (Vec<_>, Vec<_>) =
                files.into_iter().partition(|path| photos::is_picture(path));
            let (decks, mut lines) = with_lists(&mut ledger, &lists, title.as_deref(), &list)?;
            let mut changes = Vec::from_iter(
                decks.into_iter().map(|deck| ledger.decks().keep(deck, now().unix_ms)),
            );
            if !pictures.is_empty() {
                changes.extend(with_photos(
                    &ledger,
                    &pictures,
                    title.as_deref(),
                    &mut lines,
                    &mut refusals,
                )?);
            }
            let assumed = Assumed { home: ledger.people().history_id(), player: None };
            let changes = Vec::from_iter(changes.into_iter().map(|change| (change, assumed)));
            if store.change_all(&changes).map_err(explain)? != Written::Done {
                return Err("the history was replaced meanwhile. Try again.".to_owned());
            }
            lines
        }
    };
    if !lines.is_empty() {
        print(&lines.join("\n"))?;
    }
    if refusals.is_empty() { Ok(()) } else { Err(refusals.join("\nafterglow: ")) }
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

/// The changes that add these pictures to their deck. Each file gets a line or a refusal.
fn with_photos(
    ledger: &Ledger,
    files: &[PathBuf],
    title: Option<&str>,
    lines: &mut Vec<String>,
    refusals: &mut Vec<String>,
) -> Result<Vec<Change>, String> {
    let (title, now_ms) = (title.unwrap_or(PHOTOS_TITLE), now().unix_ms);
    let mut deck = match find(ledger, title)? {
        Some(deck) => deck.clone(),
        None if cards::is_too_long_for_title(title) => return Err(Words::new(&[]).long_title()),
        None => Deck::new(new_id(random()), cards::tidy_title(title), now_ms),
    };
    let mut changes = Vec::new();
    for path in files {
        match photos::cut(path, Square::USUAL) {
            Ok(cut) if deck.is_too_full_for(cut.photo.id()) => {
                refusals.push(explain(Cause::Photo(PhotoFault::TooMany).at(path.display())))
            }
            Ok(cut) => {
                let before = deck.count();
                deck.add_photo(cut.photo.id(), "", now_ms);
                let added = deck.count() - before;
                lines.push(format!(
                    "{}: {added} added to “{}”, {} there already",
                    path.display(),
                    deck.title(),
                    1 - added
                ));
                changes.push(Change::Photo(cut.photo));
            }
            Err(cause) => refusals.push(explain(cause.at(path.display()))),
        }
    }
    if !changes.is_empty() {
        changes.push(ledger.decks().keep(deck, now_ms));
    }
    Ok(changes)
}
