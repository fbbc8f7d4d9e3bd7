//! One challenge's page: its code, and everyone who played it.

mod hard_pairs;
mod table;

use crate::parts::intake::{self, Intake};
use crate::parts::{self, Memo, Pager};
use crate::place::{Address, Asking, Place, Section};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Turns};
use afterglow_history::{Ranking, Separator};
use afterglow_page::{
    Button, Event, GroupKind, Page, Part, Row, Text, TextStyle, Tone, isolation, theme,
};
use afterglow_rules::Challenge;

/// The height of all else under the header while nobody has played, at normal text size.
const AROUND_QR_CODE: f32 = 130.0;
/// The further height that a code to type takes, at normal text size.
const CODE_HEIGHT: f32 = 110.0;
const SMALLEST_QR_CODE: f32 = 200.0;
/// The least width in which the hard pairs stand beside the table, at normal text size.
const LEAST_FOR_HALVES: f32 = 720.0;
/// How many buttons stand at the bottom beside More.
const BESIDE_MORE: usize = 2;

pub struct RankingScreen {
    ranking: Memo<Ranking>,
    /// Whether the table was saved, so that its separator matters.
    has_saved: bool,
    shows_more: bool,
    pager: Pager,
    intake: Intake,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Go(Place),
    More,
    Copy,
    /// Takes the current player's row out of the table, or puts it back.
    LeaveOut(bool),
    SaveTable,
    Separator(Separator),
    Turn(Pager),
    Intake(intake::Message),
}

impl RankingScreen {
    pub fn new(challenge: Challenge) -> Self {
        Self {
            ranking: Memo::new(Ranking { challenge, standings: Vec::new() }),
            has_saved: false,
            shows_more: false,
            pager: Pager::default(),
            intake: Intake::for_one(challenge),
        }
    }

    /// The challenge's link. `None` on the desktop, which shares only a code, or if its cards are
    /// unknown.
    fn link(&self, app: &App) -> Option<String> {
        let invitation = app.challenges().invitation(self.ranking.challenge);
        Some(app.challenges().link(invitation.challenge))
            .filter(|link| *link != invitation.text() && invitation.is_whole())
    }

    /// The challenge's title and game, and how many have handed in.
    fn heading(&self, Scene { app, words, .. }: Scene) -> String {
        let Ranking { challenge, standings } = &*self.ranking;
        let title = parts::challenge_title(app, *challenge);
        let mut phrases = Vec::from_iter(title.map(|title| isolation::isolated(&title)));
        phrases.push(words.game(challenge.setup.kind()));
        phrases
            .extend((!standings.is_empty()).then(|| t!(words, "n-handed-in", n = standings.len())));
        phrases.join(" · ")
    }

    /// The settings, the code and the middle score. Until someone has played, the code is large.
    fn facts(&self, Scene { words, room, .. }: Scene) -> Vec<Part<Message>> {
        let Ranking { challenge, standings } = &*self.ranking;
        let (mut texts, mut facts) = (Vec::new(), vec![words.setup_beside_title(challenge.setup)]);
        match parts::code_to_type(*challenge) {
            Some(code) if standings.is_empty() => {
                let style = if room.is_narrow() { TextStyle::Heading } else { TextStyle::Large };
                texts.push(Text::new("code", code).style(style).tone(Tone::Accent));
            }
            code => facts.extend(code),
        }
        // With an even count this is the worse of the two in the middle, so that someone really had
        // it.
        let ranked = standings.iter().filter(|standing| standing.rank.is_some()).count();
        if ranked > 2 {
            let score = words.counted_score(&standings[ranked / 2].tries.first).unwrap_or_default();
            facts.push(t!(words, "middle-score", score = score));
        }
        texts.push(Text::new("setup", facts.join(" · ")).quiet());
        texts.into_iter().map(|text| text.centred().into()).collect()
    }

    /// Every button that is of use, in the order of a teacher's need. The first ones stand at the
    /// bottom, and the rest under More.
    fn buttons(&self, Scene { app, words, .. }: Scene) -> Vec<Button<Message>> {
        let challenge = self.ranking.challenge;
        let go = |key: &str, place| words.button(key, Message::Go(place));
        let copy = words.button("copy-challenge", Message::Copy);
        let [paste, import] = Intake::buttons(words).map(|button| button.map(Message::Intake));
        let mut buttons = if self.ranking.standings.is_empty() {
            vec![copy, paste, import]
        } else {
            let save = words.button("save-table", Message::SaveTable);
            vec![paste, go("show-large", Place::Podium(challenge)), import, save, copy]
        };
        // Photos stay on this device, so nobody plays their challenge elsewhere.
        if app.challenges().invitation(challenge).cards.has_photos() {
            buttons.retain(|it| !matches!(it.message, Message::Copy | Message::Intake(_)));
        }
        buttons.extend(self.link(app).map(|_| go("show-qr-code", Place::Projector(challenge))));
        // While turns are taken, Back leads to the next one.
        if app.players.turns() == Turns::NotTaken {
            buttons.push(go("take-turns", Place::Who(Asking::NextTurn(challenge))));
            buttons.push(go("play", Place::challenge(challenge)));
        }
        buttons
    }

    fn nobody_yet(&self, scene: Scene) -> Vec<Part<Message>> {
        let Scene { app, words, room, .. } = scene;
        let for_code = parts::code_to_type(self.ranking.challenge).map_or(0.0, |_| CODE_HEIGHT);
        let side = room.under_header().height - (AROUND_QR_CODE + for_code) * room.text_scale;
        let side = side.max(SMALLEST_QR_CODE).min(theme::column_width(room.size));
        let mut parts =
            Vec::from_iter(self.link(app).map(|link| parts::qr_code(words, &link, side)));
        let has_photos = app.challenges().invitation(self.ranking.challenge).cards.has_photos();
        let key = if has_photos { "ranking-empty-here" } else { "ranking-empty" };
        parts.push(Text::new("empty", t!(words, key)).quiet().centred().into());
        parts
    }

    /// The table, with any hard pairs beside it in a wide room, and else under it.
    fn table_and_hard_pairs(&self, scene: Scene) -> Vec<Part<Message>> {
        let shown = self.pager.lines_of_table(scene, self.ranking.standings.len());
        let table = |scene| Part::Table(table::view(scene, &self.ranking, shown)).map(Message::Go);
        let (mut room, width) = (scene.room, theme::column_width(scene.room.size));
        match hard_pairs::view(scene, &self.ranking) {
            Some(pairs) if width >= LEAST_FOR_HALVES * room.text_scale && !scene.is_printing => {
                room.size.width = width / 2.0 + theme::margin(room.size);
                let halves = vec![table(Scene { room, ..scene }), pairs];
                vec![Part::group("halves", GroupKind::Columns(2), halves)]
            }
            pairs => [table(scene)].into_iter().chain(pairs).collect(),
        }
    }

    fn ranks(&self, scene: Scene) -> Vec<Part<Message>> {
        let (words, count) = (scene.words, self.ranking.standings.len());
        let remark = |key: &str| Part::from(words.text(key).small().centred());
        let turns = [t!(words, "previous"), t!(words, "next")];
        let mut parts = Vec::from_iter(self.pager.buttons(count, turns, Message::Turn));
        parts.extend(self.table_and_hard_pairs(scene));
        let players = self.ranking.standings.iter().map(|standing| &standing.player);
        parts.extend(parts::namesakes::offers(words, players, Message::Go));
        parts.push(remark("ranking-about"));
        if scene.app.players.turns() == Turns::Asking {
            parts.push(remark("ranking-in-turns"));
        } else if !scene.app.challenges().may_open(self.ranking.challenge) {
            parts.push(remark("ranking-locked"));
        } else if !scene.app.challenges().has_seen(self.ranking.challenge) {
            parts.push(remark("ranking-open-to-maker"));
        }
        parts
    }

    /// For a teacher who has tried the challenge: the way out of the class's table, and back in.
    fn own_row(&self, scene @ Scene { app, words, .. }: Scene) -> Option<Part<Message>> {
        let (Ranking { challenge, standings }, player) = (&*self.ranking, app.player());
        let is_out = app.history.people().is_left_out(player.id, *challenge);
        let is_of_class = app.challenges().has_made(*challenge)
            || standings.iter().any(|it| app.players.is_apart(&app.history, it.player.id));
        let has_row = standings.iter().any(|it| it.player.id == player.id);
        if app.players.turns() != Turns::NotTaken || !(is_out || has_row && is_of_class) {
            return None;
        }
        let (line, key) = match is_out {
            true => ("own-row-is-out", "put-row-back"),
            false => ("own-row-is-in", "leave-row-out"),
        };
        let line = Text::new("own-row-line", t!(words, line, name = scene.name_of(&player)));
        let button = Button::new("own-row", t!(words, key), Message::LeaveOut(!is_out));
        Some(Row::single(button).led_by(vec![line.small().announced()]).into())
    }
}

impl Screen for RankingScreen {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        let challenge = self.ranking.challenge;
        match message {
            Message::Back => self.back(app),
            Message::Go(place) => {
                self.shows_more = false;
                Some(Effect::Go(place))
            }
            Message::More => {
                self.shows_more = !self.shows_more;
                None
            }
            Message::Copy => Some(Effect::Copy(app.challenges().link(challenge))),
            Message::LeaveOut(is_out) => {
                let (player, now) = (app.player().id, app.platform.stamp().unix_ms);
                app.history.change(app.history.people().leave_out(player, challenge, is_out, now));
                None
            }
            Message::SaveTable => {
                self.has_saved = true;
                let name = format!("afterglow-{}.csv", challenge.code());
                app.transfers.save_file(name, self.ranking.to_csv(app.settings.separator()));
                None
            }
            Message::Separator(separator) => {
                app.settings.choose_separator(separator);
                self.update(app, Message::SaveTable)
            }
            Message::Turn(pager) => {
                self.pager = pager;
                None
            }
            Message::Intake(message) => {
                self.shows_more = false;
                self.intake.update(app, message)
            }
        }
    }

    fn message_for(&self, event: &Event, _: Scene) -> Option<Message> {
        let Event::Paste(text) = event else { return None };
        Some(Message::Intake(intake::Message::Pasted(text.clone())))
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        self.intake.follow_app(app);
        let challenge = self.ranking.challenge;
        self.ranking.follow(app, (), || Ranking::of(&app.history, challenge));
        None
    }

    fn back(&mut self, _: &mut App) -> Option<Effect> {
        (!std::mem::take(&mut self.shows_more)).then_some(Effect::Back)
    }

    fn tell_address(&self, address: &mut Address) {
        address.section = self.shows_more.then_some(Section::More);
    }

    fn show(&mut self, _: &App, section: Section) {
        self.shows_more = section == Section::More;
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, room, .. } = scene;
        let mut actions = self.buttons(scene);
        let further = actions.split_off(BESIDE_MORE.min(actions.len()));
        actions.iter_mut().take(1).for_each(|first| first.is_bright = true);
        actions.extend((!further.is_empty()).then(|| words.button("more", Message::More)));
        let focus = further.first().filter(|_| self.shows_more).or(actions.first());
        let focus = focus.map_or(parts::BACK.into(), |button| button.id.clone());

        let mut column = self.facts(scene);
        if self.shows_more && !scene.is_printing {
            column.push(parts::further_buttons(room, further));
            if self.has_saved {
                column.extend(parts::separator_choice(scene, Message::Separator));
            }
            column.extend(self.own_row(scene));
        }
        column.extend(Part::map_all(self.intake.view(scene), Message::Intake));
        if !app.history.is_loaded() {
            column.push(parts::loading(words).into());
        } else {
            let challenge = self.ranking.challenge;
            if Ranking::full_score(challenge).is_some()
                && !app.challenges().invitation(challenge).is_whole()
            {
                column.push(words.text("result-lacks-cards").centred().into());
            }
            let is_empty = self.ranking.standings.is_empty();
            column.extend(if is_empty { self.nobody_yet(scene) } else { self.ranks(scene) });
        }
        let mut page = parts::titled_page(scene, t!(words, "challenge"), Message::Back, column);
        if let Some(header) = &mut page.header {
            header.heading = parts::quiet_heading(self.heading(scene));
        }
        Page { actions, unseen: self.intake.unseen(scene), ..page }.focused_on(focus)
    }
}
