//! The app on a fake platform: saving, sound, stalls, and replays.

mod choosing;
mod copies;
mod importing;
mod random_decks;
mod random_people;
mod random_runs;
mod results;
mod settings;
mod stores;

use afterglow_app::fake::Fake;
use afterglow_app::occasion::ChosenGame;
use afterglow_app::{App, Cue, Launch, NameAnswer, Notice, Occasion, Settings, Sound, Stage};
use afterglow_history::{Cause, Ending, Record};
use afterglow_rules::Value::Name;
use afterglow_rules::games::simon::{Board, SIMON};
use afterglow_rules::{Challenge, Input, Kind, Millis, Outcome, Setup, Status, TestPlayer};

struct Rig {
    app: App,
    fake: Fake,
    player: Box<dyn TestPlayer>,
}

/// Seeded chance.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }
}

/// Opens games as the screens do.
trait Opening {
    fn open_game(&mut self, setup: Setup);
    fn open_challenge(&mut self, challenge: Challenge);
    fn new_challenge(&self, setup: Setup) -> Challenge;
}

impl Opening for App {
    fn open_game(&mut self, setup: Setup) {
        self.open(Occasion::Chosen(ChosenGame::new(self.setups(), setup))).unwrap();
    }

    fn open_challenge(&mut self, challenge: Challenge) {
        self.open(Occasion::of_invitation(self.setups(), self.players.turns(), challenge.into()))
            .unwrap();
    }

    fn new_challenge(&self, setup: Setup) -> Challenge {
        Challenge { setup, seed: self.setups().fresh_seed() }
    }
}

impl Rig {
    fn on(fake: Fake, launch: Launch) -> Self {
        let mut app = App::new(fake.clone(), launch);
        app.refresh();
        app.tick();
        Self { app, fake, player: (SIMON.new_test_player)() }
    }

    fn simon(launch: Launch) -> Self {
        let mut rig = Self::on(Fake::default(), launch);
        rig.start_simon();
        rig
    }

    fn start_simon(&mut self) {
        self.start(&SIMON);
    }

    fn start(&mut self, kind: &'static Kind) {
        self.player = (kind.new_test_player)();
        self.app.open_game(self.app.setups().of(kind));
        self.app.input(Input::Start);
    }

    /// Answers so many rounds rightly and one wrongly, and waits for the result.
    fn play_to_result(&mut self, right_rounds: usize) {
        for _ in 0..right_rounds {
            self.answer(true);
        }
        self.answer(false);
        self.wait(7000);
    }

    /// Lets time pass, waking the app whenever it asks.
    fn wait(&mut self, length: Millis) {
        self.app.tick();
        let end = self.app.now() + length;
        while self.app.now() < end {
            self.stall(
                self.app.next_wake().map_or(end, |wake| wake.clamp(self.app.now() + 1, end))
                    - self.app.now(),
            );
        }
    }

    fn stall(&mut self, length: Millis) {
        self.fake.world().now += length;
        self.app.tick();
        if let Some(play) = self.app.play() {
            self.player.watch(play.view());
        }
    }

    fn answer(&mut self, rightly: bool) {
        while self.status() != Status::YourTurn {
            self.wait(100);
        }
        for (_, input) in self.player.act(self.app.play().unwrap().view(), rightly) {
            self.app.input(input);
        }
        self.app.tick();
    }

    /// Someone new types their name, and has played nothing before.
    fn add_player(&mut self, name: &str) {
        self.app
            .players
            .take_name(
                &mut self.app.history,
                &mut self.app.settings,
                name,
                NameAnswer::EarlierGames(false),
                None,
            )
            .unwrap();
    }

    fn status(&self) -> Status {
        self.app.play().unwrap().status()
    }

    fn stored(&self) -> Vec<(Ending, u32, bool)> {
        let mut games: Vec<_> =
            self.fake.world().games.values().map(|entry| entry.summary).collect();
        games.sort_by_key(|game| game.order());
        games.iter().map(|game| (game.ending, game.score, game.practice)).collect()
    }
}

#[test]
fn a_game_is_stored_as_it_goes_and_before_it_is_called_over() {
    let mut rig = Rig::simon(Launch::default());
    rig.answer(true);
    assert_eq!(rig.stored(), [(Ending::Abandoned, 2, false)]);
    rig.fake.world().store_is_slow = true;
    rig.answer(false);
    rig.wait(1500);
    assert_eq!(rig.status(), Status::YourTurn);
    rig.fake.world().store_is_slow = false;
    rig.wait(1);
    assert_eq!(
        (rig.status(), rig.stored()),
        (Status::Over(Outcome::Lost), vec![(Ending::Lost, 2, false)])
    );
}

#[test]
fn a_slow_store_holds_the_end_back_for_two_seconds_at_most() {
    let mut rig = Rig::simon(Launch::default());
    rig.fake.world().store_is_slow = true;
    rig.answer(false);
    rig.wait(1999);
    assert_eq!(rig.status(), Status::YourTurn);
    rig.wait(1);
    assert_eq!(rig.status(), Status::Over(Outcome::Lost));
}

#[test]
fn a_failing_store_is_reported_and_gets_the_game_later() {
    let mut rig = Rig::simon(Launch::default());
    rig.fake.world().store_fails = Some(Cause::DiskFull);
    rig.answer(true);
    rig.answer(false);
    rig.wait(1000);
    assert_eq!(rig.app.notices, [Notice::History(Cause::DiskFull.at("history"))]);
    rig.app.refresh();
    rig.wait(1);
    assert_eq!((rig.app.history.games().len(), rig.stored()), (1, vec![]));
    rig.fake.world().store_fails = None;
    rig.start_simon();
    rig.answer(false);
    rig.wait(1);
    assert_eq!(rig.stored(), [(Ending::Lost, 2, false), (Ending::Lost, 0, false)]);
}

#[test]
fn games_played_before_the_store_can_be_read_go_to_the_right_player() {
    let as_ana = || Launch { player: Some("Ana".into()), ..Launch::default() };
    let mut rig = Rig::simon(as_ana());
    rig.answer(false);
    let ana = rig.app.player();
    rig.fake.world().store_fails = Some(Cause::Busy);
    let mut rig = Rig::on(rig.fake, as_ana());
    rig.start_simon();
    rig.fake.world().store_fails = None;
    rig.answer(false);
    rig.wait(1);
    assert_eq!((rig.stored().len(), rig.app.history.people().all()), (2, &[ana.clone()][..]));
    assert_ne!(
        Rig::on(rig.fake, Launch::default()).app.player(),
        ana,
        "the flag holds for one run"
    );
}

#[test]
fn closing_tries_a_refused_game_again() {
    let mut rig = Rig::simon(Launch::default());
    rig.fake.world().store_fails = Some(Cause::DiskFull);
    rig.answer(false);
    rig.wait(1);
    rig.fake.world().store_fails = None;
    rig.app.close();
    rig.wait(1);
    assert_eq!(rig.stored(), [(Ending::Lost, 0, false)]);
}

#[test]
fn a_second_try_is_practice_even_slower_and_sets_no_best() {
    let mut rig = Rig::simon(Launch::default());
    let challenge = rig.app.play().unwrap().challenge();
    rig.wait(1000);
    rig.app.open_challenge(challenge);
    rig.app.choose("speed", Name("slow")).unwrap();
    let slow = rig.app.play().unwrap().record().played.setup;
    rig.app.input(Input::Start);
    rig.answer(true);
    rig.answer(false);
    assert_eq!(rig.stored(), [(Ending::Abandoned, 0, false), (Ending::Lost, 2, true)]);
    assert_eq!(
        (rig.app.history.best(rig.app.player().id, slow), &*rig.app.settings),
        (None, &Settings::default())
    );
}

#[test]
fn a_replay_ends_as_the_live_game_did_through_stalls_and_pauses() {
    let mut rig = Rig::simon(Launch::default());
    rig.wait(1350);
    rig.stall(400);
    rig.answer(true);
    rig.wait(1000);
    rig.stall(1200);
    assert_eq!(rig.status(), Status::Paused);
    rig.wait(600_000);
    rig.app.input(Input::Resume);
    rig.answer(true);
    rig.answer(false);
    rig.wait(1000);
    let live = rig.app.play().unwrap().game().rounds();
    let record = Record::from_body(&rig.fake.world().games.values().next().unwrap().body).unwrap();
    assert!(record.inputs.contains(&(1399, Input::Stall(350))));
    assert_eq!(record.replay().rounds(), live);

    rig.app.watch_replay();
    assert_eq!(rig.status(), Status::Watch);
    rig.wait(20_000);
    assert_eq!(
        (rig.app.play().unwrap().stage(), rig.app.play().unwrap().game().rounds()),
        (Stage::Result, live)
    );
    assert_eq!(rig.stored().len(), 1);
}

#[test]
fn a_tone_lasts_as_long_as_its_light_and_pausing_or_leaving_silences_it() {
    let mut rig = Rig::simon(Launch::default());
    let last = |rig: &Rig| *rig.fake.world().sounds.last().unwrap();
    rig.wait(900);
    let square = Board::of(rig.app.play().unwrap().view()).unwrap().flashing.unwrap();
    assert_eq!(last(&rig), Sound::Tones(std::array::from_fn(|tone| tone == usize::from(square))));
    rig.app.input(Input::Pause);
    assert_eq!(last(&rig), Sound::Tones(Default::default()));
    rig.app.input(Input::Resume);
    rig.answer(true);
    assert_eq!(last(&rig), Sound::Cue(Cue::Right));
    rig.wait(1000);
    rig.app.leave();
    rig.wait(5000);
    assert_eq!((last(&rig), rig.app.next_wake()), (Sound::Silence, None));
}

#[test]
fn once_shows_the_ending_for_four_seconds() {
    let mut rig = Rig::simon(Launch { once: true, ..Launch::default() });
    rig.answer(true);
    rig.answer(false);
    rig.wait(3999);
    assert_eq!(rig.app.exit_message.as_deref(), None);
    rig.wait(1);
    assert_eq!(rig.app.exit_message.as_deref(), Some("score 2"));
}

#[test]
fn an_input_can_have_its_own_time_within_what_has_passed() {
    let mut rig = Rig::simon(Launch::default());
    rig.fake.world().now = 50;
    for (asked, given) in [(30, 30), (10, 30), (900, 50)] {
        rig.app.advance_to(asked);
        assert_eq!(rig.app.now(), given);
    }
}

#[test]
fn the_scale_has_a_tone_for_all_that_a_game_uses() {
    for kind in afterglow_rules::games::ALL {
        assert!(kind.tones <= afterglow_sound::PITCHES.len(), "{kind:?}");
    }
}
