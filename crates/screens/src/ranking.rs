//! One challenge's page: its code, and everyone who played it.

use crate::Words;
use crate::parts::{self, Pager};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::{Ranking, Separator, Standing};
use afterglow_page::{Button, GroupKind, Page, Part, Row, Table, TableLine, Text, TextStyle, Tone};
use afterglow_rules::{Better, Challenge, Setup};

/// So many ranks from the top stand out.
const LEADING_RANKS: usize = 3;

pub struct RankingScreen {
    ranking: Ranking,
    /// The revision of the history that the ranking is from.
    revision: Option<u64>,
    pager: Pager,
    /// How often the challenge was copied.
    copies: u32,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Go(Place),
    Copy,
    Import,
    Separator(Separator),
    SaveTable,
    Turn(Pager),
}

impl RankingScreen {
    pub fn new(challenge: Challenge) -> Self {
        let ranking = Ranking { challenge, standings: Vec::new() };
        Self { ranking, revision: None, pager: Pager::default(), copies: 0 }
    }

    fn code_card(&self, Scene { words, room, .. }: Scene) -> Part<Message> {
        let challenge = self.ranking.challenge;
        let style = if room.is_narrow() { TextStyle::Heading } else { TextStyle::Large };
        let lead = vec![
            Text::new("code", challenge.code()).style(style).tone(Tone::Accent),
            Text::new("setup", words.setup(challenge.setup)).quiet(),
        ];
        let buttons = vec![
            Button::new("copy", t!(words, "copy-challenge"), Message::Copy),
            Button::new("play", t!(words, "play"), Message::Go(Place::Challenge(challenge)))
                .bright(),
        ];
        let mut card = vec![Row::new("code-row", buttons).led_by(lead).into()];
        if self.copies > 0 {
            card.push(
                Text::new("copied", t!(words, "copied")).quiet().announced_for(self.copies).into(),
            );
        }
        Part::group("challenge", GroupKind::GlowingCard, card)
    }

    fn table(&self, words: &Words, can_open: bool) -> Table<Message> {
        let (standings, set) = (&self.ranking.standings, self.ranking.challenge.setup);
        let best = standings.first().map_or(0, |first| first.game.score);
        let mut lines = Vec::new();
        for standing in &standings[self.pager.lines(standings.len())] {
            let Standing { rank, player, game, .. } = standing;
            let (player, notes) = (words.player(player), notes(words, standing, set));
            let ranked_player = rank.map_or(player.clone(), |rank| format!("{rank}. {player}"));
            let details = [vec![words.score(game)], notes.clone()].concat().join(" · ");
            lines.push(TableLine {
                id: game.id.to_string(),
                name: format!("{ranked_player}, {details}"),
                rank: rank.map(|rank| rank.to_string()).unwrap_or_default(),
                player,
                score: words.bare_score(game),
                share: if rank.is_some() { share_of_best(set, game.score, best) } else { 0.0 },
                notes: [words.qualifiers(game), notes].concat().join(" · "),
                is_leading: rank.is_some_and(|rank| rank <= LEADING_RANKS),
                message: can_open.then_some(Message::Go(Place::Past(game.id))),
            });
        }
        let headings =
            ["column-rank", "player", "column-score", "column-notes"].map(|key| t!(words, key));
        Table { id: "table".into(), headings, lines }
    }
}

impl Screen for RankingScreen {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return Some(Effect::Back),
            Message::Go(place) => return Some(Effect::Go(place)),
            Message::Copy => {
                self.copies += 1;
                return Some(Effect::Copy(app.platform().shareable(self.ranking.challenge.code())));
            }
            Message::Import => app.import(),
            Message::Separator(separator) => app.choose_separator(separator),
            Message::SaveTable => app.save_ranking(&self.ranking),
            Message::Turn(pager) => {
                self.pager = pager;
                return Some(Effect::Focus("save-table".into()));
            }
        }
        None
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        if self.revision != Some(app.library().revision()) {
            self.revision = Some(app.library().revision());
            self.ranking = Ranking::of(app.ledger(), self.ranking.challenge);
        }
        None
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let (words, count) = (scene.words, self.ranking.standings.len());
        let mut files = vec![Button::new("import", t!(words, "import-results"), Message::Import)];
        if count > 0 {
            files.push(Button::new("save-table", t!(words, "save-table"), Message::SaveTable));
        }
        let mut column = vec![self.code_card(scene), Row::new("files", files).into()];
        column.extend(parts::transfer(scene));
        if count == 0 {
            column.push(Text::new("empty", t!(words, "ranking-empty")).quiet().centred().into());
        } else {
            let can_open = scene.app.has_seen(self.ranking.challenge);
            column.push(Part::Table(self.table(words, can_open)));
            column.extend(self.pager.buttons(
                count,
                [t!(words, "previous"), t!(words, "next")],
                Message::Turn,
            ));
            column.push(Text::new("about", t!(words, "ranking-about")).small().centred().into());
            if !can_open {
                column.push(
                    Text::new("locked", t!(words, "ranking-locked")).small().centred().into(),
                );
            }
            column.extend(parts::separator_choice(scene, Message::Separator));
        }
        parts::titled_page(scene, t!(words, "challenge"), Message::Back, column).focused_on("play")
    }
}

/// How a game differed from the challenge as it was `set`.
fn notes(words: &Words, Standing { game, eased, .. }: &Standing, set: Setup) -> Vec<String> {
    let mut notes = Vec::new();
    if *eased {
        notes.push(t!(words, "eased", pace = words.pace(game.played.setup)));
    } else if game.played.setup != set {
        notes.push(words.pace(game.played.setup));
    }
    if game.pauses > 0 {
        notes.push(t!(words, "pauses", n = game.pauses));
    }
    notes
}

/// The best has a full bar, whichever way a score is better.
fn share_of_best(setup: Setup, score: u32, best: u32) -> f32 {
    match setup.kind().scoring.better {
        Better::Higher => score as f32 / best.max(1) as f32,
        Better::Lower => best as f32 / score.max(1) as f32,
    }
}
