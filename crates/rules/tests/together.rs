//! The rules of a match, for every game that is played together.

use afterglow_rules::games::shapes::SHAPES;
use afterglow_rules::games::simon::{self, SIMON};
use afterglow_rules::together::{Match, PLAYERS, Standings, Together};
use afterglow_rules::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// A match on a simulated clock. Its players know only what was shown.
struct Players {
    game: Game,
    now: Millis,
    player: Box<dyn TestPlayer>,
}

/// One judged answer.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Turn {
    player: usize,
    /// How much there was to remember.
    size: usize,
    right: bool,
}

impl Players {
    fn of(together: Match) -> Self {
        let player = (together.challenge().setup.kind().new_test_player)();
        Self { game: Game::of_match(together), now: 0, player }
    }

    fn standings(&self) -> &Standings {
        self.game.together().unwrap().standings()
    }

    fn give(&mut self, wait: Millis, input: Input) -> Vec<Event> {
        self.now += wait;
        let events = self.game.apply(self.now, input);
        self.player.watch(self.game.view());
        events
    }

    /// Goes on to the next moment at which the game moves by itself.
    fn wait(&mut self) {
        self.now += self.game.view().time_left().expect("the game waits for nobody");
        self.game.advance(self.now);
        self.player.watch(self.game.view());
    }

    /// Plays to the end. Each answer is meant to be right or wrong as `intents` says, and after
    /// those, as `afterwards` does.
    fn play(&mut self, intents: &[bool], afterwards: bool) -> Vec<Turn> {
        let mut turns = Vec::new();
        while self.game.outcome().is_none() {
            let is_timed = self.game.view().time_left().is_some();
            match self.game.status() {
                Status::Ready => _ = self.give(5000, Input::Start),
                Status::Watch | Status::Correct | Status::Wrong if is_timed => self.wait(),
                _ => turns.extend(self.answer(*intents.get(turns.len()).unwrap_or(&afterwards))),
            }
        }
        turns
    }

    fn answer(&mut self, rightly: bool) -> Option<Turn> {
        let (player, size) = (self.standings().current, self.player.size());
        let mut turn = None;
        for (wait, input) in self.player.act(self.game.view(), rightly) {
            for event in self.give(wait, input) {
                if let Event::Judged { right } = event {
                    turn = Some(Turn { player, size, right });
                }
            }
        }
        turn
    }
}

fn new_match(setup: Setup, seed: u64, players: usize) -> Match {
    Match::new(Challenge { setup, seed: Seed::from_bits(seed) }, players).unwrap()
}

/// A match of a game that `suits`, with any settings, after any number of rematches.
fn any_match(suits: fn(Together) -> bool) -> impl Strategy<Value = (Setup, u64, usize, usize)> {
    let kinds = Vec::from_iter(games::offered().filter(|kind| kind.together.is_some_and(suits)));
    let setup = (select(kinds), any::<[Index; 5]>()).prop_map(|(kind, picks)| {
        let mut setup = Setup::new(kind);
        for (setting, pick) in kind.settings.iter().zip(picks) {
            setup = setup.with(setting.key, *pick.get(setting.values)).unwrap();
        }
        setup.in_effect()
    });
    (setup, any::<u64>(), PLAYERS, 0..5_usize)
}

fn after_rematches(mut together: Match, rematches: usize) -> Players {
    for _ in 0..rematches {
        together = together.rematch(together.challenge().seed);
    }
    Players::of(together)
}

fn intents() -> impl Strategy<Value = Vec<bool>> {
    prop::collection::vec(prop::bool::weighted(0.8), 0..24)
}

fn winners(standings: &Standings) -> Vec<usize> {
    (0..standings.seats.len()).filter(|&player| standings.seats[player].wins > 0).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_round_is_completed_and_the_last_one_left_wins(
        (setup, seed, count, rematches) in any_match(|way| matches!(way, Together::OwnRounds(_))),
        intents in intents(),
    ) {
        let mut players = after_rematches(new_match(setup, seed, count), rematches);
        let turns = players.play(&intents, false);

        let mut left = Vec::from_iter((0..count).map(|place| (rematches + place) % count));
        let (mut rest, mut size_before) = (&turns[..], 0);
        let mut expected_winners = loop {
            let (round, later) = rest.split_at(left.len());
            prop_assert_eq!(Vec::from_iter(round.iter().map(|turn| turn.player)), left.clone());
            prop_assert!(round.iter().all(|turn| turn.size == round[0].size && turn.size > size_before));
            let passed = Vec::from_iter(round.iter().filter(|turn| turn.right).map(|turn| turn.player));
            let was_last_level = setup.kind() == &SHAPES && round[0].size == 10;
            prop_assert_eq!(later.is_empty(), passed.len() <= 1 || was_last_level);
            if later.is_empty() {
                break if passed.is_empty() { left } else { passed };
            }
            (left, rest, size_before) = (passed, later, round[0].size);
        };
        expected_winners.sort();
        prop_assert_eq!(winners(players.standings()), expected_winners);
        for (turn, &meant) in turns.iter().zip(&intents) {
            prop_assert_eq!(turn.right, meant);
        }
    }

    #[test]
    fn on_a_shared_board_a_right_answer_keeps_the_turn_and_most_points_win(
        (setup, seed, count, rematches) in any_match(|way| matches!(way, Together::SharedBoard)),
        intents in intents(),
        ever_succeeds in prop::bool::weighted(0.9),
    ) {
        let mut players = after_rematches(new_match(setup, seed, count), rematches);
        let (mut due, mut points) = (rematches % count, vec![0; count]);
        for turn in players.play(&intents, ever_succeeds) {
            prop_assert_eq!(turn.player, due);
            if turn.right {
                points[due] += 1;
            } else {
                due = (due + 1) % count;
            }
        }
        let standings = players.standings();
        prop_assert_eq!(Vec::from_iter(standings.seats.iter().map(|seat| seat.score)), points.clone());
        let most = *points.iter().max().unwrap();
        prop_assert_eq!(winners(standings), Vec::from_iter((0..count).filter(|&player| points[player] == most)));
    }

    #[test]
    fn any_inputs_are_safe_and_give_one_match_however_often_it_is_woken(
        (setup, seed, count, _) in any_match(|_| true),
        inputs in prop::collection::vec((0..3000_u64, any::<Index>(), 0..8_u8, 0..12_u8), 0..200),
    ) {
        let mut seldom = Game::of_match(new_match(setup, seed, count));
        let mut often = Game::of_match(new_match(setup, seed, count));
        let mut now = 0;
        for (wait, verb, choice, number) in inputs {
            let verb = verb.get(setup.kind().verbs);
            let [first, second] = [0, 1].map(|place| verb.numbers.get(place).map(|_| number));
            let input = match choice {
                0 => Input::Start,
                1 => Input::Pause,
                2 | 3 => Input::Resume,
                _ => Input::Action(Action { verb: verb.name, first, second }),
            };
            now += wait;
            while let Some(wake) = often.next_wake().filter(|&wake| wake < now) {
                often.advance(wake);
            }
            seldom.apply(now, input);
            often.apply(now, input);
            let standings = seldom.together().unwrap().standings();
            prop_assert_eq!(standings, often.together().unwrap().standings());
            prop_assert_eq!(seldom.status(), often.status());
            let is_playing = matches!(seldom.status(), Status::Ready | Status::Watch | Status::YourTurn);
            prop_assert!(!(is_playing && standings.seats[standings.current].is_out));
            prop_assert_eq!(seldom.outcome().is_some(), !winners(standings).is_empty());
        }
    }
}

#[test]
fn only_two_to_four_play_and_only_a_game_that_says_how() {
    for kind in games::offered() {
        let challenge = Challenge { setup: Setup::new(kind), seed: Seed::from_bits(1) };
        let counts = Vec::from_iter((0..7).filter(|&count| Match::new(challenge, count).is_some()));
        let is_offered = ["simon", "shapes", "pairs"].contains(&kind.name);
        assert_eq!(counts, if is_offered { vec![2, 3, 4] } else { vec![] }, "{kind:?}");
    }
}

#[test]
fn all_who_pass_the_last_round_share_the_win() {
    let toy = Setup::new(&SIMON).with("variant", Value::Name("toy")).unwrap();
    for (setup, rounds) in [(Setup::new(&SHAPES), 4), (toy, 31)] {
        let mut players = Players::of(new_match(setup, 1, 3));
        assert_eq!(players.play(&[], true).len(), 3 * rounds);
        assert_eq!(winners(players.standings()), [0, 1, 2]);
        assert_eq!(players.game.score() as usize, rounds);
    }
}

#[test]
fn a_rematch_keeps_the_tally_and_the_next_player_begins() {
    let mut players = Players::of(new_match(Setup::new(&SIMON), 1, 2));
    let mut tallies = Vec::new();
    // Whoever begins slips, but in the last match both do.
    for second_is_right in [true, true, true, false] {
        let turns = players.play(&[false, second_is_right], false);
        let wins = Vec::from_iter(players.standings().seats.iter().map(|seat| seat.wins));
        tallies.push((turns[0].player, wins));
        players = Players::of(players.game.together().unwrap().rematch(Seed::from_bits(2)));
    }
    assert_eq!(tallies, [(0, vec![0, 1]), (1, vec![1, 1]), (0, vec![1, 2]), (1, vec![2, 3])]);
}

/// The sequence of each turn in a match of two that goes right for ten rounds.
fn sequences(variant: &'static str) -> Vec<Vec<u8>> {
    let setup = Setup::new(&SIMON).with("variant", Value::Name(variant)).unwrap();
    let mut players = Players::of(new_match(setup, 1, 2));
    let mut sequences = Vec::new();
    while sequences.len() < 20 {
        players.give(0, Input::Start);
        while players.game.status() == Status::Watch {
            players.wait();
        }
        players.answer(true);
        sequences.push(simon::Board::of(players.game.view()).unwrap().verdict.unwrap().shown);
        players.wait();
    }
    sequences
}

#[test]
fn each_player_has_sequences_of_their_own() {
    let (fresh, growing) = (sequences("standard"), sequences("toy"));
    assert_ne!(fresh[18], fresh[19]);
    assert!(!fresh[18].starts_with(&fresh[16]));
    assert_ne!(growing[18], growing[19]);
    assert!(growing[18].starts_with(&growing[16]) && growing[19].starts_with(&growing[17]));
}
