//! The days that count, and the streak.

use afterglow_history::{
    CountedDays, Day, Ledger, Player, Record, Stamp, Summary, daily, new_id, sample,
};
use afterglow_rules::bot::Bot;

const HOUR: i64 = 3_600_000;

fn march(day: i8) -> Day {
    Day::constant(2027, 3, day)
}

/// The first game of `of`, begun at this hour of the day `on`, so many hours east of UTC.
fn game(of: i8, on: i8, hour: i64, zone: i64, to_its_end: bool) -> Summary {
    let challenge = daily::challenges(march(of))[0];
    let mut bot =
        if to_its_end { Bot::play(challenge, |size| size < 4) } else { Bot::start(challenge) };
    bot.await_turn();
    let days = i64::from((march(on) - Day::constant(1970, 1, 1)).get_days());
    let unix_ms = (days * 24 + hour - zone) * HOUR;
    let record = Record {
        id: new_id(unix_ms as u128),
        player: Player::default(),
        started: Stamp { unix_ms, utc_offset: (zone * 3600) as i32 },
        challenge: Some(challenge),
        ..sample::record(challenge, bot)
    };
    record.entry().summary
}

fn on_its_day(day: i8) -> Summary {
    game(day, day, 12, 0, true)
}

fn ledger(games: &[Summary]) -> Ledger {
    Ledger::new(Default::default(), Vec::new(), Vec::new(), games.to_vec())
}

fn streak(games: &[Summary], today: i8) -> usize {
    CountedDays::of(&ledger(games), Player::default().id).streak(march(today)).days
}

#[test]
fn one_missed_day_in_seven_is_a_rest() {
    // A day is played or missed, and the last of them is today.
    for (days, expected) in [
        ("xxx", 3),
        ("xxx.", 3),
        ("xxx..", 3),
        ("xxx...", 0),
        ("xxx..x", 1),
        ("xx.xx", 4),
        ("x.xxxxx.x", 1),
        ("x.xxxxxx.x", 8),
        ("x.xxxxx..", 0),
        ("x.xxxxxx..", 7),
        // The day that ended one streak is not held against the next.
        ("x.x.x.x", 2),
        ("x..x.x", 2),
    ] {
        let played = (1..).zip(days.chars()).filter(|&(_, mark)| mark == 'x');
        let games = Vec::from_iter(played.map(|(day, _)| on_its_day(day)));
        assert_eq!(streak(&games, days.len() as i8), expected, "{days}");
    }
}

#[test]
fn no_streak_is_shorter_than_its_days_in_a_row() {
    let all = Vec::from_iter((1..=11).map(on_its_day));
    for bits in 0..1 << all.len() {
        let is_played = |day: &usize| bits >> (day - 1) & 1 == 1;
        let games = Vec::from_iter((1..=11).filter(is_played).map(|day| all[day - 1]));
        let in_a_row = [9, 10, 11].map(|end| (1..=end).rev().take_while(is_played).count());
        assert!(in_a_row.iter().all(|&days| days <= streak(&games, 10)), "{bits:b}");
    }
}

#[test]
fn any_game_counts_for_the_day_on_which_it_was_begun() {
    assert_eq!(streak(&[on_its_day(1), game(1, 2, 23, 0, true), game(9, 3, 9, 0, true)], 3), 3);
}

#[test]
fn a_day_played_late_or_left_early_mends_nothing() {
    let games = [on_its_day(1), game(2, 2, 9, 0, false), game(2, 3, 9, 0, true), on_its_day(3)];
    assert_eq!(streak(&games, 3), 2);
    let played = daily::played_among(&ledger(&games), Player::default().id, &[2, 3, 4].map(march));
    assert_eq!(played, [2, 3].map(march).into());
}

#[test]
fn a_second_try_that_is_finished_counts_but_the_first_is_the_score() {
    let games = [game(2, 2, 9, 0, false), on_its_day(2)];
    assert_eq!(streak(&games, 2), 1);
    let day = daily::games_of(&ledger(&games), Player::default().id, march(2));
    assert_eq!((day[0].is_done, day[0].first_try, day[1].is_done), (true, Some(games[0]), false));
}

#[test]
fn a_streak_holds_across_time_zones_and_changes_of_the_clocks() {
    let games = [
        game(26, 26, 0, 13, true),
        game(27, 27, 23, 1, true),
        game(28, 28, 0, 2, true),
        game(29, 29, 23, -11, true),
    ];
    assert_eq!(streak(&games, 30), 4);
    // Played in Auckland in the morning, and looked at in Honolulu, where it is the day before.
    assert_eq!(streak(&[game(9, 9, 8, 13, true), game(10, 10, 8, 13, true)], 9), 2);
}

#[test]
fn a_daily_challenge_is_known_by_its_seed() {
    let challenge = daily::challenges(march(5))[1];
    assert_eq!(
        [3, 4, 30].map(|today| daily::day_of(challenge, march(today))),
        [None, Some(march(5)), Some(march(5))]
    );
}
