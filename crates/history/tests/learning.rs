//! Judging answers, offering others, and the dates of Learn.

use afterglow_history::cards::Pair;
use afterglow_history::learning::{Counts, Gain, LearnOptions, Question, Schedule, judge};
use afterglow_history::{Cards, Deck, Record, Stamp, Summary, new_id, sample};
use afterglow_rules::bot::Bot;
use afterglow_rules::games::asking::Judgement;
use afterglow_rules::{Challenge, Seed};

const DAY: i64 = 24 * 3_600_000;

#[test]
fn a_typed_answer_is_judged_by_what_matters() {
    for (typed, card, expected) in [
        ("  LE Chien. ", "le chien", "right"),
        ("l'escalier", "l’escalier", "right"),
        ("e\u{301}te\u{301}", "été", "right"),
        ("qué tal", "¿Qué tal?", "right"),
        ("go", "(to) go", "right"),
        ("to go", "(to) go", "right"),
        ("Auto", "Wagen; Auto", "right"),
        ("car", "automobile / car", "right"),
        ("?", "?", "right"),
        ("3+4", "3 + 4", "right"),
        ("-5", "−5", "right"),
        ("l'an 2000", "l’an 2000", "right"),
        ("５６", "56", "right"),
        ("la fenetre", "la fenêtre", "la fen[ê]tre"),
        ("ou", "où", "o[ù]"),
        ("jardon", "jardin", "jard[i]n"),
        ("jadin", "jardin", "ja[r]din"),
        ("jarrdin", "jardin", "ja[r][d]in"),
        ("chot", "chat", "wrong"),
        ("h", "km/h", "wrong"),
        ("1", "1 / 2", "wrong"),
        ("12346", "12345", "wrong"),
        ("5.", "5", "wrong"),
        ("co2", "CO2", "wrong"),
        ("", "(…)", "wrong"),
        (" \u{200b}", "a", "wrong"),
    ] {
        let verdict = judge(typed, [card]);
        let said = match (verdict.judgement, verdict.difference) {
            (Judgement::Almost, Some(mut near)) => {
                for range in near.marked.into_iter().rev() {
                    near.text.insert(range.end, ']');
                    near.text.insert(range.start, '[');
                }
                near.text
            }
            (judgement, _) => format!("{judgement:?}").to_lowercase(),
        };
        assert_eq!(said, expected, "{typed} for {card}");
    }
}

fn pairs(list: &str) -> Vec<Pair> {
    let pair = |line: &str| line.split_once('=').map(|(front, back)| [front.into(), back.into()]);
    list.split(',').filter_map(pair).collect()
}

#[test]
fn the_other_offers_differ_and_are_wrong() {
    let pairs =
        &pairs("bank=Ufer,bank=Bank,shore=ufer,bench=Bank; Sitz,dog=Hund,hound=hund!,cat=Katze");
    let question = Question { pairs, pair: 0, asked_side: 0, deck: &[] };
    assert_eq!(question.judge("bank").judgement, Judgement::Right);
    for seed in 0..50 {
        let offers = question.offers(4, Seed::from_bits(seed));
        let mut texts =
            Vec::from_iter(offers.iter().map(|it| it.text.to_lowercase().replace('!', "")));
        texts.sort();
        assert_eq!(texts, ["hund", "katze", "ufer"]);
    }
}

/// One player with one deck, whose clock can be moved.
struct Learner {
    deck: Deck,
    rounds: Vec<Summary>,
    now: Stamp,
}

impl Learner {
    fn new(pairs: usize) -> Self {
        let now = Stamp { unix_ms: 20_000 * DAY + DAY / 2, utc_offset: 0 };
        Self { deck: Deck::of_cards(&sample::cards(pairs), 0), rounds: Vec::new(), now }
    }

    fn schedule(&self) -> Schedule {
        let rounds = Schedule::rounds_among(self.rounds.iter(), self.now);
        Schedule::of(rounds.get(&(self.deck.id, 0)).map_or(&[], |it| it), 0, self.now)
    }

    fn counts(&self) -> Counts {
        self.schedule().counts(&self.deck, LearnOptions::default())
    }

    /// Plays the next round with every answer right, or every answer wrong. Gives its cards.
    fn play(&mut self, rightly: bool) -> Cards {
        let (setup, cards) = self.schedule().next_round(&self.deck, &[]).unwrap();
        let played = Challenge { setup, seed: Seed::from_bits(1) };
        let record = Record {
            id: new_id(self.rounds.len() as u128),
            started: self.now,
            cards: Some(cards.clone()),
            ..sample::record(played, Bot::play(played, |_| rightly))
        };
        self.rounds.push(record.entry().summary);
        self.rounds.sort_by_key(Summary::order);
        self.now.unix_ms += 60_000;
        cards
    }

    /// Moves the clock to the day on which a pair is next due, and says by how many days.
    fn wait(&mut self) -> i64 {
        let days = self.counts().next_due_in.unwrap();
        self.now.unix_ms += days * DAY;
        days
    }
}

#[test]
fn a_pair_that_is_always_right_comes_back_at_growing_intervals() {
    let mut learner = Learner::new(1);
    let intervals = [(); 5].map(|()| {
        learner.play(true);
        learner.wait()
    });
    assert_eq!(intervals, [1, 2, 6, 17, 44]);
    learner.play(false);
    assert_eq!((learner.counts().known, learner.counts().learning), (0, 1));
    assert!(learner.wait() < 6);
}

#[test]
fn only_the_first_recall_of_a_later_day_makes_a_pair_known() {
    let mut learner = Learner::new(2);
    learner.play(true);
    learner.play(true);
    assert_eq!((learner.counts().known, learner.wait()), (0, 1));
    learner.play(false);
    learner.play(true);
    assert_eq!((learner.counts().known, learner.wait()), (0, 1));
    learner.play(true);
    let gains = Vec::from_iter(learner.rounds.iter().map(|it| learner.schedule().gain_of(it)));
    assert_eq!(
        gains,
        [Gain::Met(2), Gain::Recalled(2), Gain::Practised(2), Gain::Recalled(2), Gain::Known(2)]
    );
}

#[test]
fn after_a_month_away_a_round_is_the_twelve_pairs_that_are_longest_overdue() {
    let mut learner = Learner::new(40);
    let mut met = Vec::from_iter([(); 3].into_iter().flat_map(|()| learner.play(true).pairs));
    learner.wait();
    assert_eq!(learner.play(true).pairs, met[..12]);
    learner.now.unix_ms += 30 * DAY;
    assert_eq!(learner.counts().due, 18);
    met.rotate_left(12);
    assert_eq!(learner.play(true).pairs, met[..12]);
    assert_eq!(learner.play(true).pairs.len(), 6 + 6);
}

#[test]
fn a_round_under_a_wrong_clock_and_a_journey_west_spoil_no_date() {
    let mut learner = Learner::new(3);
    learner.play(true);
    learner.wait();
    let (right, before) = (learner.now, learner.counts());
    learner.now.unix_ms += 3650 * DAY;
    learner.play(true);
    learner.now = right;
    assert_eq!(learner.counts(), before);

    learner.now.utc_offset = 13 * 3600;
    learner.play(true);
    learner.now.utc_offset = -10 * 3600;
    assert_eq!((learner.counts().known, learner.counts().due), (3, 0));
    learner.wait();
    assert_eq!(learner.counts().due, 3);
}
