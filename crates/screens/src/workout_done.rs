//! The summary of a workout: the streak, how each part went, and the cards that are due.

use crate::games::screens_of;
use crate::parts::{self, Memo, gentle, reminder};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::hand_in::SHARE_HEADING;
use afterglow_history::workout::{self, Workouts};
use afterglow_history::{CountedDays, Id, Streak, Summary};
use afterglow_page::{
    Arrangement, Button, Entry, GroupKind, Millis, Page, Part, Row, Size, Text, TextStyle, Tone,
};
use afterglow_rules::games::workout::{LAST_PLACE, game_of};

const PICTURE: Size = Size::square(44.0);

#[derive(Default)]
pub struct WorkoutDone {
    opened_at: Millis,
    streak: Memo<Streak>,
    workouts: Memo<Workouts>,
    /// The deck that is longest overdue, and how many cards its next round has.
    due: Memo<Option<(Id, usize)>>,
    offers_reminder: bool,
    offers_gentle: bool,
}

#[derive(Clone)]
pub enum Message {
    Done,
    Open(Place),
    Learn(Id),
    Share(String),
    Remind(String),
    Gentle(bool),
}

impl WorkoutDone {
    pub fn new(app: &App) -> Self {
        let offers_reminder = !app.settings.has_offered_reminder;
        Self { opened_at: app.now(), offers_reminder, ..Self::default() }
    }

    fn lead(&self, Scene { app, words, room, .. }: Scene) -> Part<Message> {
        let (days, cheer) = (self.streak.days, words.cheer(*self.streak));
        let sparks_from = cheer.is_some().then_some(self.opened_at);
        let score = parts::large_figure(room, days.to_string(), 0.14, sparks_from);
        let unit = cheer.unwrap_or_else(|| t!(words, "streak-unit", n = days));
        let today = app.platform.stamp().day();
        let outlook = match today.tomorrow() {
            Ok(tomorrow) if self.workouts.is_done(today) => {
                let game = words.game(workout::part_on(tomorrow, LAST_PLACE).game);
                t!(words, "third-game-tomorrow", game = game)
            }
            _ => t!(words, "workout-done-late"),
        };
        let parts = vec![
            Part::Score(score),
            Text::new("days", unit).style(TextStyle::Title).tone(Tone::Accent).centred().into(),
            Text::new("done", outlook).quiet().centred().announced().into(),
        ];
        Part::group("lead", GroupKind::Close, parts)
    }

    /// A part's row, which leads to its replay. A gentle part has no figures.
    fn row(&self, scene: Scene, game: &Summary) -> Part<Message> {
        let Scene { app, words, .. } = scene;
        let (kind, title) = (game.kind(), title_of(scene, game));
        let mut entry = Entry::new(kind.name, title.clone(), Message::Open(Place::Past(game.id)));
        if game.is_gentle || game.score == 0 {
            entry.detail = t!(words, if game.score > 0 { "well-played" } else { "good-try" });
            entry.name = format!("{title}, {}", entry.detail);
        } else {
            let usual = self.workouts.usual_score(kind).filter(|&usual| usual > 0);
            let mut phrases = Vec::from_iter(usual.map(|usual| t!(words, "usually", n = usual)));
            if game.score_for_best().is_some()
                && app.history.best_besides(game).is_some_and(|best| game.score > best)
            {
                phrases.push(t!(words, "a-new-best"));
            }
            let after = |first| [vec![first], phrases.clone()].concat().join(" · ");
            entry.detail = after(t!(words, &format!("counted-{}", kind.name), n = game.score));
            entry.name = format!("{title}, {}", after(words.count(kind, game.score)));
            entry.score = game.score.to_string();
        }
        entry.pictured(screens_of(kind).menu_picture(PICTURE), Arrangement::Before).into()
    }

    fn shared_text(&self, scene: Scene) -> String {
        let Scene { app, words, .. } = scene;
        let mut lines = vec![format!("{SHARE_HEADING}{}", t!(words, "workout"))];
        for game in self.workouts.latest_at_each_place() {
            let (title, score) = (title_of(scene, game), words.count(game.kind(), game.score));
            lines.push(if game.is_gentle { title } else { format!("{title}: {score}") });
        }
        lines.extend(words.streak(*self.streak));
        lines.extend(reminder::link(app));
        lines.join("\n")
    }
}

/// The name of the game that this part is played on, without "Workout".
fn title_of(scene: Scene, game: &Summary) -> String {
    scene.words.game(game_of(game.kind()))
}

impl Screen for WorkoutDone {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        if self.offers_reminder {
            app.settings.change(|settings| settings.has_offered_reminder = true);
        }
        match message {
            Message::Done => return Some(Effect::Menu),
            Message::Open(place) => return Some(Effect::Go(place)),
            Message::Learn(deck) => return Some(Effect::Replace(Place::Learn(deck))),
            Message::Share(text) => return Some(Effect::Share(text)),
            Message::Remind(title) => reminder::save(app, title),
            Message::Gentle(is_on) => app.switch_gentle(is_on),
        }
        None
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let today = app.platform.stamp().day();
        self.streak
            .follow(app, (), || CountedDays::of(&app.history, app.player().id).streak(today));
        self.due.follow(app, (), || {
            let deck = app.learning().standings().most_due()?;
            Some((deck, app.learning().next_round(deck)?.1.pairs.len()))
        });
        self.workouts.follow(app, (), || app.setups().workouts());
        // The last part has no result of its own on which to offer it.
        let last_part = self.workouts.latest_at_each_place().last();
        if last_part.is_some_and(|part| gentle::is_hard(part.score)) {
            self.offers_gentle |= app.note_offer_of_gentle();
        }
        None
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let words = scene.words;
        let games = self.workouts.latest_at_each_place();
        let mut rest =
            Vec::from_iter(self.offers_gentle.then(|| gentle::offer(scene, Message::Gentle)));
        rest.extend(games.map(|game| self.row(scene, game)));
        if self.offers_reminder {
            rest.push(Row::single(reminder::button(scene, Message::Remind)).centred().into());
        }
        let columns = if scene.room.is_narrow() && !scene.room.is_low() { 1 } else { 2 };
        let halves = vec![self.lead(scene), Part::group("parts", GroupKind::Columns(1), rest)];
        let column = vec![Part::group("halves", GroupKind::Columns(columns), halves)];

        let (title, back) = (t!(words, "workout"), parts::menu_button(words, Message::Done));
        let mut page = parts::centred_page(title.clone(), back, title, column);
        if let Some(header) = &mut page.header {
            header.action = Some(words.button("share", Message::Share(self.shared_text(scene))));
        }
        page.actions.extend(self.due.map(|(deck, cards)| {
            Button::new("learn", t!(words, "learn-cards", n = cards), Message::Learn(deck))
        }));
        page.actions.push(Button::new("finish", t!(words, "done"), Message::Done));
        page.actions[0].is_bright = true;
        page.unseen.extend(
            words.streak(*self.streak).map(|streak| Text::new("streak", streak).announced()),
        );
        let focus = page.actions[0].id.clone();
        page.focused_on(focus)
    }
}
