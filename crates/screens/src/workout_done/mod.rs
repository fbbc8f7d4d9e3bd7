//! The summary of a workout: the days in a row, and how each part went.

use crate::games::screens_of;
use crate::parts::{self, FollowedDay, Memo, reminder};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::Summary;
use afterglow_history::hand_in::SHARE_HEADING;
use afterglow_history::workout::Workouts;
use afterglow_page::{
    Arrangement, Button, Entry, GroupKind, Millis, Page, Part, Row, Size, Text, TextStyle, Tone,
};
use afterglow_rules::Value;
use afterglow_rules::games::workout::PARTS;

const PICTURE: Size = Size::new(84.0, 44.0);

#[derive(Default)]
pub struct WorkoutDone {
    opened_at: Millis,
    today: FollowedDay,
    workouts: Memo<Workouts>,
    offers_reminder: bool,
}

#[derive(Clone)]
pub enum Message {
    Done,
    Open(Place),
    Share(String),
    Remind(String),
}

impl WorkoutDone {
    pub fn new(app: &App) -> Self {
        let offers_reminder = !app.settings.has_offered_reminder;
        Self { opened_at: app.now(), offers_reminder, ..Self::default() }
    }

    fn lead(&self, Scene { words, room, .. }: Scene) -> Part<Message> {
        let days = self.today.counted.streak(self.today.today);
        let score = parts::large_figure(room, days.to_string(), 0.14, Some(self.opened_at));
        let unit =
            Text::new("days", t!(words, "days-in-a-row-unit", n = days)).style(TextStyle::Title);
        let is_todays = self.workouts.is_done(self.today.today);
        let done = t!(words, if is_todays { "workout-done" } else { "workout-done-late" });
        let parts = vec![
            Part::Score(score),
            unit.tone(Tone::Accent).centred().into(),
            Text::new("done", done).quiet().centred().announced().into(),
        ];
        Part::group("lead", GroupKind::Close, parts)
    }

    /// A part's row, which leads to its replay.
    fn row(&self, Scene { app, words, .. }: Scene, part: usize, game: &Summary) -> Part<Message> {
        let mut phrases = Vec::new();
        if game.score_for_best().is_some()
            && app.history.best_besides(game).is_some_and(|best| game.score > best)
        {
            phrases.push(t!(words, "a-new-best"));
        }
        if PARTS[part].is_one_board()
            && !game.is_gentle
            && let Some((_, Value::Number(size))) =
                self.workouts.setup(part, self.today.today).values().next()
            && u32::from(size) != game.score
        {
            phrases.push(t!(words, "next-time", n = size));
        }
        let (title, open) = (words.game(PARTS[part].game), Message::Open(Place::Past(game.id)));
        let mut picture = screens_of(game.kind()).menu_picture(PICTURE);
        // So that the titles stand under each other.
        picture.size.width = PICTURE.width;
        let note = match game.score {
            0 => t!(words, "good-try"),
            _ if game.is_gentle => t!(words, "well-played"),
            score => words.count(game.kind(), score),
        };
        let name =
            format!("{title}, {}", [vec![note.clone()], phrases.clone()].concat().join(" · "));
        let entry = Entry::line(game.kind().name, title, phrases.join(" · "), open);
        Entry { note, name, ..entry }.pictured(picture, Arrangement::Before).into()
    }

    fn games(&self) -> impl Iterator<Item = (usize, &Summary)> {
        (0..PARTS.len()).filter_map(|part| Some((part, self.workouts.latest(part)?)))
    }

    fn shared_text(&self, Scene { app, words, .. }: Scene) -> String {
        let mut lines = vec![format!("{SHARE_HEADING}{}", t!(words, "workout"))];
        for (part, game) in self.games() {
            let score = words.count(game.kind(), game.score);
            lines.push(format!("{}: {score}", words.game(PARTS[part].game)));
        }
        lines.extend(self.today.streak(words));
        lines.extend(reminder::link(app));
        lines.join("\n")
    }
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
            Message::Share(text) => return Some(Effect::Share(text)),
            Message::Remind(title) => reminder::save(app, title),
        }
        None
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        self.today.follow_day(app, None);
        self.workouts.follow(app, (), || app.setups().workouts());
        None
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let words = scene.words;
        let mut rest = Vec::from_iter(self.games().map(|(part, game)| self.row(scene, part, game)));
        if self.offers_reminder {
            rest.push(Row::single(reminder::button(scene, Message::Remind)).centred().into());
        }
        let columns = if scene.room.is_narrow() && !scene.room.is_low() { 1 } else { 2 };
        let halves = vec![self.lead(scene), Part::group("parts", GroupKind::Columns(1), rest)];
        let column = vec![Part::group("halves", GroupKind::Columns(columns), halves)];

        let (title, back) = (t!(words, "workout"), parts::menu_button(words, Message::Done));
        let mut page = parts::centred_page(title.clone(), back, title, column);
        page.actions = vec![
            Button::new("finish", t!(words, "done"), Message::Done).bright(),
            words.button("share", Message::Share(self.shared_text(scene))),
        ];
        page.unseen
            .extend(self.today.streak(words).map(|streak| Text::new("streak", streak).announced()));
        page.focused_on("finish")
    }
}
