//! The app on a fake platform: saving, sound, stalls, replays and settings.

use afterglow_app::fake::Fake;
use afterglow_app::{App, Cue, Launch, Notice, Settings, Sound, Stage};
use afterglow_history::{Cause, Ending, Record};
use afterglow_rules::simon::{SimonSetup, Speed, Squares, Step, Variant};
use afterglow_rules::{Board, Input, Millis, Outcome, Seed, Setup, Status};

struct Rig {
    app: App,
    fake: Fake,
}

impl Rig {
    fn on(fake: Fake, launch: Launch) -> Self {
        let mut app = App::new(Box::new(fake.clone()), launch);
        app.refresh();
        app.tick();
        Self { app, fake }
    }

    fn simon(launch: Launch) -> Self {
        let mut rig = Self::on(Fake::default(), launch);
        rig.start_simon();
        rig
    }

    fn start_simon(&mut self) {
        self.app.open(self.app.simon_setup(Squares::MAX));
        self.app.input(Input::Start);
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
    }

    fn answer(&mut self, rightly: bool) {
        while self.status() != Status::YourTurn {
            self.wait(100);
        }
        let Board::Simon(simon) = self.app.play().unwrap().game().board() else {
            panic!("not Simon")
        };
        for step in simon.round().expected() {
            let step = if rightly { step } else { Step::Miss };
            self.app.input(Input::Press(step));
            self.app.input(Input::Release(step));
        }
        self.app.tick();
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
    rig.wait(5000);
    assert_eq!(rig.status(), Status::YourTurn);
    rig.fake.world().store_is_slow = false;
    rig.wait(1);
    assert_eq!(
        (rig.status(), rig.stored()),
        (Status::Over(Outcome::Lost), vec![(Ending::Lost, 2, false)])
    );
}

#[test]
fn a_failing_store_is_reported_and_gets_the_game_later() {
    let mut rig = Rig::simon(Launch::default());
    rig.fake.world().store_fails = Some(Cause::DiskFull);
    rig.answer(true);
    rig.answer(false);
    rig.wait(1000);
    assert_eq!(rig.app.notices(), [Notice::History(Cause::DiskFull.at("history"))]);
    rig.app.refresh();
    rig.wait(1);
    assert_eq!((rig.app.ledger().games().len(), rig.stored()), (1, vec![]));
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
    assert_eq!((rig.stored().len(), rig.app.ledger().players()), (2, &[ana.clone()][..]));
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
fn two_copies_keep_each_others_settings() {
    let fake = Fake::default();
    let [mut first, mut second] = [(); 2].map(|()| Rig::on(fake.clone(), Launch::default()));
    first.app.change_settings(|settings| settings.volume = 20);
    first.wait(1);
    second.app.change_settings(|settings| settings.muted = true);
    second.wait(1);
    let both = Settings { volume: 20, muted: true, ..Settings::default() };
    assert_eq!(Rig::on(fake, Launch::default()).app.settings(), &both);
}

#[test]
fn a_second_try_is_practice_even_slower_and_sets_no_best() {
    let mut rig = Rig::simon(Launch::default());
    let challenge = rig.app.play().unwrap().challenge();
    rig.wait(1000);
    rig.app.open_challenge(challenge);
    let slow = Setup::Simon(SimonSetup {
        squares: Squares::MAX,
        speed: Speed::Slow,
        ..SimonSetup::default()
    });
    rig.app.choose_setup(slow);
    rig.app.input(Input::Start);
    rig.answer(true);
    rig.answer(false);
    assert_eq!(rig.stored(), [(Ending::Abandoned, 0, false), (Ending::Lost, 2, true)]);
    assert_eq!((rig.app.best(slow), rig.app.settings().speed), (None, Speed::Normal));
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
    let live = rig.app.play().unwrap().game().board().clone();
    let record = Record::from_body(&rig.fake.world().games.values().next().unwrap().body).unwrap();
    assert!(record.inputs.contains(&(1399, Input::Stall(350))));
    assert_eq!(record.replay().board(), &live);

    rig.app.watch_replay();
    assert_eq!(rig.status(), Status::Watch);
    rig.wait(20_000);
    assert_eq!(
        (rig.app.play().unwrap().stage(), rig.app.play().unwrap().game().board()),
        (Stage::Result, &live)
    );
    assert_eq!(rig.stored().len(), 1);
}

#[test]
fn a_tone_lasts_as_long_as_its_light_and_pausing_or_leaving_silences_it() {
    let mut rig = Rig::simon(Launch::default());
    let last = |rig: &Rig| *rig.fake.world().sounds.last().unwrap();
    rig.wait(900);
    assert_eq!(last(&rig), Sound::Tones(rig.app.play().unwrap().game().lit()));
    assert_ne!(last(&rig), Sound::Tones([false; 6]));
    rig.app.input(Input::Pause);
    assert_eq!(last(&rig), Sound::Tones([false; 6]));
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
    assert_eq!(rig.app.parting_words(), None);
    rig.wait(1);
    assert_eq!(rig.app.parting_words(), Some("score 2"));
}

#[test]
fn flags_hold_for_one_run_and_choices_last() {
    let seed = Seed::from_text("one");
    let launch = Launch {
        seed: Some(seed),
        speed: Some(Speed::Fast),
        player: Some("Ana".into()),
        ..Launch::default()
    };
    let mut rig = Rig::on(Fake::default(), launch);
    rig.app.open(rig.app.simon_setup(Squares::MAX));
    rig.app.choose_setup(Setup::Simon(SimonSetup {
        squares: Squares::MAX,
        variant: Variant::Reverse,
        speed: Speed::Fast,
    }));
    assert_eq!(
        (rig.app.play().unwrap().challenge().seed, rig.app.player().name.as_str()),
        (seed, "Ana")
    );
    rig.start_simon();
    rig.wait(1);
    assert_ne!(rig.app.play().unwrap().challenge().seed, seed);
    let next = Rig::on(rig.fake, Launch::default());
    assert_eq!(next.app.settings(), &Settings { variant: Variant::Reverse, ..Settings::default() });
}

#[test]
fn unusable_settings_are_reported_and_kept() {
    for (text, cause) in [
        ("{\"version\": 1, \"vol", Cause::Damaged),
        ("{\"version\": 1, \"volume\": 200}", Cause::Damaged),
        ("{\"version\": 2, \"volume\": []}", Cause::Newer),
    ] {
        let fake = Fake::default();
        fake.world().settings = Some(text.to_owned());
        let mut rig = Rig::on(fake, Launch::default());
        rig.app.change_settings(|settings| settings.muted = true);
        rig.wait(1);
        assert_eq!(rig.app.notices(), [Notice::Settings(cause.at("settings"))]);
        assert!(rig.app.settings().muted && rig.fake.world().settings.as_deref() == Some(text));
    }
}

#[test]
fn settings_version_1_opens_whole() {
    let text = include_str!("fixtures/settings-v1.json");
    assert_eq!(Settings::from_json(text).unwrap().to_json(), text);
    assert_eq!(Settings::from_json(&format!("\u{feff}{text}")), Settings::from_json(text));
}
