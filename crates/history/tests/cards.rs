//! Own cards: the boards that a deck deals, links, and the games that carry them.

use afterglow_history::cards::{List, ListChoices, line_of};
use afterglow_history::export::{Exporter, Format};
use afterglow_history::import::Reader;
use afterglow_history::{
    Cards, Cause, Deck, Invitation, LineFault, LinkFault, MAX_LINK_BYTES, Record, Separator,
    hand_in, sample,
};
use afterglow_rules::bot::Bot;
use afterglow_rules::games::pairs::PAIRS;
use afterglow_rules::{Challenge, DeckKey, Seed, Setup};
use std::collections::{HashMap, HashSet};

fn cards(list: &str) -> Cards {
    let pairs = List::read(list, &ListChoices::default(), None).unwrap().pairs();
    Cards { title: "Tiere & so".into(), pairs, origin: None }
}

fn deck(list: &str) -> Deck {
    Deck::of_cards(&cards(list), 0)
}

fn board(deck: &Deck, count: usize, seed: u64) -> Option<Vec<String>> {
    let cards = deck.deal(count, Seed::from_bits(seed), &HashMap::new())?;
    Some(cards.pairs.iter().map(line_of).collect())
}

fn challenge(count: usize) -> Challenge {
    let setup = Setup::new(&PAIRS).with_own_cards(DeckKey(0x1a2b), count).unwrap();
    Challenge { setup, seed: Seed::from_bits(7) }
}

fn played(challenge: Challenge) -> Record {
    sample::record(challenge, Bot::play(challenge, |_| true))
}

/// Seeded draws below a bound, by xorshift.
fn random(mut state: u64) -> impl FnMut(usize) -> usize {
    move |below| {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state as usize % below
    }
}

#[test]
fn pairs_with_a_card_in_common_never_meet_and_each_seed_has_its_choice() {
    let sums = deck("3 × 4 = 12\n2 × 6 = 12\n2 × 2 = 4\n3 × 3 = 9\n1 × 5 = 5");
    assert_eq!((sums.most_on_a_board(), board(&sums, 5, 1)), (4, None));
    let boards: HashSet<_> = (0..20).map(|seed| board(&sums, 4, seed).unwrap()).collect();
    assert_eq!(boards.len(), 2);
    assert!(
        boards.iter().all(|lines| lines.iter().filter(|line| line.ends_with("12")).count() == 1)
    );
    let chain = deck("a = b\nb = c\nc = d");
    assert!((0..20).all(|seed| board(&chain, 2, seed).is_some()));
    assert_eq!(deck("l'eau = a\nL’Eau = b\nl'e\u{ad}au = c\nlion = d").most_on_a_board(), 2);
}

#[test]
fn a_board_has_only_pairs_that_fit_its_cards_from_anywhere_in_a_long_deck() {
    let line = |number| {
        format!(
            "{number} = {}{number}\n",
            if number % 2 == 0 { "x".repeat(40) } else { "y".into() }
        )
    };
    let long = deck(&String::from_iter((0..2000).map(line)));
    let dealt = Vec::from_iter((0..5).flat_map(|seed| board(&long, 18, seed).unwrap()));
    assert!(dealt.iter().all(|line| line.contains('y')));
    assert!(dealt.iter().any(|line| line.len() == "1999 = y1999".len()));
}

#[test]
fn a_decks_link_keeps_the_ids_of_corrected_pairs_and_tells_of_removed_ones() {
    let first = deck("dog = chein\ncat = chat\ncow = vache");
    let (mut later, ids) = (first.clone(), Vec::from_iter(first.pairs().map(|(id, _)| id)));
    later.correct(ids[0], Some(["dog".into(), "chien".into()]), 10);
    later.correct(ids[1], None, 11);
    later.name_language(1, "fr", 12);
    let link = later.link().unwrap();
    let sent = Deck::in_link(&link).unwrap().unwrap();
    assert!(first.clone().merged(sent).difference_from(&later).is_none());
    let older = Deck::in_link(&first.link().unwrap()).unwrap().unwrap();
    assert!(later.clone().merged(older).difference_from(&later).is_none());

    assert_eq!(Deck::in_link(&link[..link.len() - 9]), Some(Err(LinkFault::CutOff)));
    assert_eq!(Invitation::read(&"A".repeat(MAX_LINK_BYTES + 1)), Err(LinkFault::TooLong));
    let long =
        String::from_iter((0..2000).map(|number| format!("{number} = {}\n", "x".repeat(60))));
    assert_eq!(deck(&long).link(), None);
}

#[test]
fn a_released_link_is_the_deck_that_a_released_store_has() {
    let link = "/cards?title=Tiere%20%26%20so&cards=CMFGI33HBFRWQ2LFNYFGGYLUBFRWQYLUNVNDRDAA";
    assert_eq!(Deck::in_link(link), Some(Ok(deck("dog = chien\ncat = chat"))));
}

#[test]
fn a_link_gives_its_own_cards_or_none() {
    let invitation = Invitation { cards: cards("dog = chien\ncat = chat"), ..challenge(2).into() };
    let text = invitation.text();
    assert_eq!(
        text,
        "00808-30M01-MAR00-00000-07DRV?title=Tiere%20%26%20so&cards=CMFGI33HBFRWQ2LFNYFGGYLUBFRWQYLUNVNDRDAA"
    );
    for sent in [
        format!("Can you? https://example.org/?from=mail#{text}, have fun"),
        text.replace('&', "&amp;"),
        format!("{}\r\n{}", &text[..70], &text[70..]),
    ] {
        assert_eq!(Invitation::read(&sent).as_ref(), Ok(&invitation), "{sent}");
    }
    assert!(!Invitation::read(&challenge(2).code()).unwrap().is_whole());
    assert_eq!(Invitation::read(&text[..text.len() - 9]), Err(LinkFault::CutOff));

    let (mut below, mut refused) = (random(2), 0);
    for _ in 0..1500 {
        let mut changed = text.clone();
        let place = below(text.len());
        changed.replace_range(
            place..text.len().min(place + below(4)),
            ["", "A", "?", "&", "%", "é", "="][below(7)],
        );
        match Invitation::read(&changed) {
            Ok(read) if read.is_whole() => assert_eq!(read.cards.pairs, invitation.cards.pairs),
            _ => refused += 1,
        }
    }
    assert!(refused > 750, "{refused}");
}

#[test]
fn a_game_carries_its_cards_in_a_line_that_says_format_2_and_in_a_result() {
    let record = Record { cards: Some(cards("=1+1\t2\n;@x\tx")), ..played(challenge(2)) };
    let body = record.entry().body;
    assert!(
        body.starts_with(r#"{"format":2,"#)
            && body.contains(r#""deck":"own-1a2b","cards":{"title""#)
    );
    assert_eq!(Record::from_body(&body).as_ref(), Ok(&record));
    assert_eq!(hand_in::find(&hand_in::text_of(&record).unwrap()).unwrap().results[0].1.body, body);

    let mut exporter = Exporter::new(Format::Csv(Separator::Comma), Vec::new());
    exporter.add_columns_for(record.played.setup);
    assert!(exporter.header().ends_with(b",slips,pairs,cards,deck\r\n"));
    let rows = String::from_utf8(exporter.game(&body, false).unwrap()).unwrap();
    assert!(rows.ends_with(",2,[=1+1 = 2 | ;'@x = x],own-1a2b\r\n"), "{rows}");

    for wrong in [body.replace(r#"";@x""#, r#""2""#), body.replace("Tiere", r"\n")] {
        assert_eq!(
            Reader::new(wrong.as_bytes()).next(),
            Some(Err(Cause::Line(1, LineFault::Field("cards"))))
        );
    }
}
