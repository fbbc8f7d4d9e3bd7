//! What follows the `#` in the browser's address, such as `/progress/games`.
//!
//! A path names the place, with its section last, and a query has settings and names. Anything that
//! doesn't begin with `/` is a code or a result, as links have always held them.

use crate::our_decks::OurDeck;
use crate::place::{Address, Asking, MatchPlan, Place, Section};
use afterglow_app::occasion::{MatchSetup, Practice};
use afterglow_history::cards::PairId;
use afterglow_history::{DECK_PATH, Invitation, Query};
use afterglow_rules::games::asking::QUIZ;
use afterglow_rules::together::Tally;
use afterglow_rules::{Challenge, Kind, Setup, games};

/// Browsers refuse very long addresses, so a larger paste of results gets none of its own.
const LONGEST_TEXT: usize = 8000;

/// An address as text. It holds nothing that is being typed, since the browser's history would keep
/// it.
pub fn print(Address { place, section }: &Address) -> String {
    let mut query = Query::default();
    let mut path = match place {
        Place::Challenge(invitation) if section.is_none() => return invitation.text(),
        Place::Received(text) if is_plain(text) => return text.clone(),
        Place::Menu | Place::Board | Place::Result | Place::MatchResult(_) => return String::new(),
        Place::Question(kind) => format!("/play/{}", kind.name),
        Place::Game(setup) | Place::Practice(Practice { setup, .. }) => {
            format!("/ready/{}", add_settings(&mut query, *setup))
        }
        Place::Challenge(invitation) => {
            query.add_rival(invitation.rival.as_ref());
            format!("/challenge/{}", invitation.challenge.code())
        }
        Place::Together(MatchPlan { names, games }) => {
            query.add_all("name", names);
            // No two games that are played together share a setting's key.
            for (setup, starts) in games {
                let game = add_settings(&mut query, *setup);
                query.add_all("game", &[game]);
                query.add_all(game, starts);
            }
            "/together".to_owned()
        }
        Place::Match(MatchSetup { setup, names, tally }) => {
            let game = add_settings(&mut query, *setup);
            query.add_all("name", names);
            query.add_all("wins", &tally.wins);
            query.add_all("score", &tally.scores);
            query.add_all("start", &tally.starts);
            query.add_all("first", &[tally.first]);
            format!("/match/{game}")
        }
        Place::Played(id, challenge, rival) => {
            query.add_all("code", challenge.map(Challenge::code).as_slice());
            query.add_rival(rival.as_ref());
            format!("/result/{id}")
        }
        Place::Past(id) => format!("/past/{id}"),
        Place::Workout => "/workout".to_owned(),
        Place::WorkoutDone => "/workout/done".to_owned(),
        Place::MoreGames => "/more-games".to_owned(),
        Place::WithOthers => "/with-others".to_owned(),
        Place::Settings => "/settings".to_owned(),
        Place::Players => "/players".to_owned(),
        Place::Who(Asking::Someone | Asking::About(..)) => "/who".to_owned(),
        Place::Who(Asking::NextTurn(challenge)) => format!("/turns/{}", challenge.code()),
        Place::GamesOf(player) => format!("/player/{player}"),
        Place::SamePerson(player, None) => format!("/same/{player}"),
        Place::SamePerson(player, Some(other)) => format!("/same/{player}/{other}"),
        Place::Progress => "/progress".to_owned(),
        Place::Daily(None) => "/daily".to_owned(),
        Place::Daily(Some(day)) => format!("/daily/{day}"),
        Place::Ranking(challenge) => format!("/ranking/{}", challenge.code()),
        Place::Podium(challenge) => format!("/projector/{}", challenge.code()),
        Place::Term => "/results".to_owned(),
        Place::Projector(challenge) => format!("/qr/{}", challenge.code()),
        Place::OfferedDeck(deck) if let Some(link) = deck.link() => return link,
        Place::YourCards | Place::OfferedDeck(_) => "/decks".to_owned(),
        Place::AddWords(None, _) => "/decks/add".to_owned(),
        Place::Deck(deck) => format!("/deck/{deck}"),
        Place::AddWords(Some(deck), _) => format!("/deck/{deck}/add"),
        Place::AddPhotos(None) => "/decks/photos".to_owned(),
        Place::AddPhotos(Some(deck)) => format!("/deck/{deck}/photos"),
        Place::Pair(deck, pair) => format!("/deck/{deck}/pair/{}", pair.0),
        Place::DeckDetails(deck) => format!("/deck/{deck}/title"),
        Place::NewChallenge(deck) => format!("/deck/{deck}/challenge"),
        Place::Learn(deck) => format!("/deck/{deck}/learn"),
        Place::LearnOptions(deck) => format!("/deck/{deck}/learning"),
        Place::Learnt(round) => format!("/learnt/{round}"),
        Place::OurDeck(deck) => format!("/learn/{}", deck.name),
        Place::Received(text) if text.len() <= LONGEST_TEXT => {
            query.add_all("text", &[text]);
            "/received".to_owned()
        }
        Place::Challenges(_) | Place::Received(_) => "/challenges".to_owned(),
    };
    match section {
        None => {}
        Some(Section::Options) => path += "/options",
        Some(Section::More) => path += "/more",
        Some(Section::Games) => path += "/games",
        Some(Section::Files) => path += "/files",
        Some(Section::Details(setup)) => {
            path += &format!("/of/{}", add_settings(&mut query, *setup))
        }
    }
    path + &query.print()
}

/// Reads an address; `None` if no screen has it.
pub fn parse(text: &str) -> Option<Address> {
    if !text.starts_with('/') || text.starts_with(DECK_PATH) {
        return Some(Place::of_code(text).into());
    }
    let (path, query) = text.split_once('?').unwrap_or((text, ""));
    let query = Query::parse(query);
    let path = Vec::from_iter(path.split('/').filter(|step| !step.is_empty()));
    let (path, section) = match path[..] {
        [ref rest @ .., "options"] => (rest, Some(Section::Options)),
        [ref rest @ .., "more"] => (rest, Some(Section::More)),
        [ref rest @ .., "games"] => (rest, Some(Section::Games)),
        [ref rest @ .., "files"] => (rest, Some(Section::Files)),
        [ref rest @ .., "of", game] => {
            let kind = if game == QUIZ.name { &QUIZ } else { game_named(game)? };
            (rest, Some(Section::Details(settings_in(&query, kind)?)))
        }
        ref whole => (whole, None),
    };
    Some(Address { place: place_at(path, &query)?, section })
}

fn place_at(path: &[&str], query: &Query) -> Option<Place> {
    let challenge = |code| Challenge::from_code(code).ok();
    let names = || query.all("name").map(str::to_owned).collect();
    Some(match *path {
        [] => Place::Menu,
        ["play", game] => Place::Question(game_named(game)?),
        ["ready", game] => Place::Game(setup_in(query, game)?.in_effect()),
        ["challenge", code] => {
            Place::Challenge(Invitation { rival: query.rival(), ..challenge(code)?.into() })
        }
        ["together"] => {
            let game = |name| {
                let setup = setup_in(query, name)?.in_effect();
                Some((setup, numbers(query, setup.kind().name)?))
            };
            let games = query.all("game").map(game).collect::<Option<_>>()?;
            Place::Together(MatchPlan { names: names(), games })
        }
        ["match", game] => {
            let first = numbers(query, "first")?.first().map_or(0, |&first| first as usize);
            let tally = Tally {
                wins: numbers(query, "wins")?,
                scores: numbers(query, "score")?,
                starts: numbers(query, "start")?,
                first,
            };
            let setup = setup_in(query, game)?.in_effect();
            Place::Match(MatchSetup { setup, names: names(), tally })
        }
        ["result", id] => {
            Place::Played(id.parse().ok()?, query.all("code").find_map(challenge), query.rival())
        }
        ["past", id] => Place::Past(id.parse().ok()?),
        ["workout"] => Place::Workout,
        ["workout", "done"] => Place::WorkoutDone,
        ["more-games"] => Place::MoreGames,
        ["with-others"] => Place::WithOthers,
        ["settings"] => Place::Settings,
        ["players"] => Place::Players,
        ["who"] => Place::Who(Asking::Someone),
        ["turns", code] => Place::Who(Asking::NextTurn(challenge(code)?)),
        ["player", id] => Place::GamesOf(id.parse().ok()?),
        ["same", id] => Place::SamePerson(id.parse().ok()?, None),
        ["same", id, other] => Place::SamePerson(id.parse().ok()?, Some(other.parse().ok()?)),
        ["progress"] => Place::Progress,
        ["daily"] => Place::Daily(None),
        ["daily", day] => Place::Daily(Some(day.parse().ok()?)),
        ["challenges"] => Place::Challenges(String::new()),
        ["ranking", code] => Place::Ranking(challenge(code)?),
        ["projector", code] => Place::Podium(challenge(code)?),
        ["results"] => Place::Term,
        ["qr", code] => Place::Projector(challenge(code)?),
        ["decks"] => Place::YourCards,
        ["decks", "add"] => Place::AddWords(None, String::new()),
        ["deck", id] => Place::Deck(id.parse().ok()?),
        ["decks", "photos"] => Place::AddPhotos(None),
        ["deck", id, "photos"] => Place::AddPhotos(Some(id.parse().ok()?)),
        ["deck", id, "add"] => Place::AddWords(Some(id.parse().ok()?), String::new()),
        ["deck", id, "pair", pair] => Place::Pair(id.parse().ok()?, PairId(pair.parse().ok()?)),
        ["deck", id, "title"] => Place::DeckDetails(id.parse().ok()?),
        ["deck", id, "challenge"] => Place::NewChallenge(id.parse().ok()?),
        ["deck", id, "learn"] => Place::Learn(id.parse().ok()?),
        ["deck", id, "learning"] => Place::LearnOptions(id.parse().ok()?),
        ["learnt", id] => Place::Learnt(id.parse().ok()?),
        ["learn", name] => Place::OurDeck(OurDeck::named(name)?),
        ["received"] => Place::Received(query.all("text").next()?.to_owned()),
        _ => return None,
    })
}

/// The game of this name, if it is one that can be opened by itself.
fn game_named(name: &str) -> Option<&'static Kind> {
    games::offered().find(|kind| kind.name == name)
}

/// Whether this text can stand in an address as it is.
fn is_plain(text: &str) -> bool {
    text.len() <= LONGEST_TEXT && text.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
}

/// Adds to `query` each setting that is not the default, and returns the game's name.
fn add_settings(query: &mut Query, setup: Setup) -> &'static str {
    for (setting, value) in setup.values().filter(|(setting, value)| *value != setting.default) {
        query.add_all(setting.key, &[value]);
    }
    setup.kind().name
}

/// The numbers under this key. `None` if one is over 65,535, so that adding to them can't overflow.
fn numbers(query: &Query, key: &'static str) -> Option<Vec<u32>> {
    query.all(key).map(|value| value.parse::<u16>().ok().map(u32::from)).collect()
}

fn setup_in(query: &Query, game: &str) -> Option<Setup> {
    settings_in(query, game_named(game)?)
}

fn settings_in(query: &Query, kind: &'static Kind) -> Option<Setup> {
    let mut setup = Setup::new(kind);
    for setting in setup.kind().settings {
        if let Some(value) = query.all(setting.key).next() {
            setup = setup.with(setting.key, setting.parse(value).ok()?).ok()?;
        }
    }
    Some(setup)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_is_printed_as_it_is_read() {
        for text in [
            "CODE",
            "/challenge/CODE/options",
            "/play/simon",
            "/ready/shapes",
            "/ready/simon/options?squares=6&speed=slow",
            "/together?name=Zo%C3%AB%20%26%20%2F%3F%23&name=",
            "/together?squares=6&game=simon&simon=1&simon=3&game=shapes",
            "/match/pairs?name=Ana&name=Ben&wins=2&wins=1&score=6&score=4&first=1",
            "/result/ID/more?code=CODE",
            "/past/ID",
            "/settings",
            "/workout",
            "/workout/done",
            "/more-games",
            "/with-others",
            "/players",
            "/who",
            "/turns/CODE",
            "/player/ID",
            "/same/ID",
            "/same/ID/ID",
            "/progress",
            "/progress/games",
            "/progress/files",
            "/progress/of/simon?squares=2",
            "/daily",
            "/daily/2026-02-28",
            "/challenges",
            "/ranking/CODE",
            "/qr/CODE",
            "/projector/CODE",
            "/results",
            "CODE?score=7&eased=1&by=Zo%C3%AB&id=P-17&title=Week%201",
            "/result/ID?code=CODE&score=7&by=Ann",
            "/decks",
            "/decks/add",
            "/deck/ID/more",
            "/deck/ID/add",
            "/deck/ID/pair/7",
            "/deck/ID/title",
            "/deck/ID/learn",
            "/deck/ID/learning",
            "/deck/ID/challenge/of/quiz?by=typing&pairs=1&deck=own-1a2b",
            "/learnt/ID",
            "/learn/food",
            "/deck/ID/challenge/of/pairs?pairs=4&deck=own-1a2b",
            "/ready/pairs?pairs=3&deck=own-1a2b&face=up",
            "/received?text=two%0Alines",
        ] {
            let text = text.replace("CODE", "85772-WV7DQ-NV5JD");
            let text = text.replace("ID", "0b0e7f3c-52d1-4c6a-9d55-0d2f6a7c1e90");
            assert_eq!(parse(&text).map(|address| print(&address)), Some(text));
        }
    }

    #[test]
    fn every_choice_of_every_game_survives() {
        for kind in games::offered() {
            for choice in Setup::new(kind).choices() {
                for &value in choice.setting.values {
                    let Ok(setup) = Setup::new(kind).choose(choice.setting.key, value) else {
                        continue;
                    };
                    let address = Address::from(Place::Game(setup));
                    assert_eq!(parse(&print(&address)), Some(address));
                }
            }
        }
    }

    #[test]
    fn what_a_chat_adds_is_ignored_and_nonsense_is_refused() {
        assert_eq!(parse("/progress/?from=chat"), Some(Place::Progress.into()));
        for text in
            ["/nowhere", "/ready/simon?squares=9", "/daily/2026-02-30", "/ranking/1", "/past/1"]
        {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
