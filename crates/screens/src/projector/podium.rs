//! A ranking that can be read from the back of a room.

use crate::parts::{self, Memo};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::{Ranking, Standing};
use afterglow_page::theme::Colour;
use afterglow_page::{
    Anchor, Area, Board, Body, Label, Outline, Page, Picture, Piece, Point, Size, Text, theme,
};
use afterglow_rules::Challenge;

/// The least and the greatest font, as shares of the room's height. The least is over 40 pixels at
/// 1080p.
const FONTS: (f32, f32) = (0.038, 0.07);
/// The height of a line. This and the widths below are in units of the font's size.
const LINE: f32 = 1.4;
const NARROWEST_NAME: f32 = 5.5;
const RANK_WIDTH: f32 = 1.7;
/// The width that a line needs for its rank and the gaps.
const RANK_AND_GAPS: f32 = 3.7;
const NARROWEST_SCORE: f32 = 1.8;

/// The sign after a score that was played at an eased pace.
const EASED: &str = "*";

pub struct Podium(Memo<Ranking>);

impl Podium {
    pub fn new(challenge: Challenge) -> Self {
        Self(Memo::new(Ranking { challenge, standings: Vec::new() }))
    }
}

impl Screen for Podium {
    type Message = Effect;

    fn update(&mut self, _: &mut App, effect: Effect) -> Option<Effect> {
        Some(effect)
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let challenge = self.0.challenge;
        self.0.follow(app, (), || Ranking::of(&app.history, challenge));
        None
    }

    fn view(&self, scene: Scene) -> Page<Effect> {
        let Scene { app, words, room, .. } = scene;
        let Ranking { challenge, standings } = &*self.0;
        let mut area = room.under_header();
        let has_eased = standings.iter().any(|it| it.tries.first.is_eased_from(*challenge));
        let least = (FONTS.0 * room.size.height).max(theme::SMALLEST_FONT);
        let legend_height = if has_eased { LINE * least } else { 0.0 };
        let mut picture = Picture::new(area.size());
        area.height -= legend_height;
        let score_width =
            |it: &Standing| app.platform.text_width(&words.score_in_table(&it.tries.first));
        let beside_name =
            RANK_AND_GAPS + standings.iter().map(score_width).fold(NARROWEST_SCORE, f32::max);
        let narrowest_column = NARROWEST_NAME + beside_name;
        let most_rows = ((area.height / (LINE * least)) as usize).max(1);
        let most_columns = ((area.width / (narrowest_column * least)) as usize).max(1);
        let shown = &standings[..standings.len().min(most_rows * most_columns)];
        let columns = shown.len().div_ceil(most_rows).max(1);
        let rows = shown.len().div_ceil(columns).max(1);
        let by_width = area.width / columns as f32 / (1.5 * narrowest_column);
        let font = (area.height / rows as f32 / LINE)
            .min(by_width)
            .min(FONTS.1 * room.size.height)
            .max(least);
        let pitch = (area.width / columns as f32).min(2.0 * narrowest_column * font);
        // A score stands near its own name, and far from the next column.
        let width_of = |it: &Standing| app.platform.text_width(&scene.name_of(&it.player));
        let needed = (shown.iter().map(width_of).fold(0.0, f32::max) + beside_name) * font;
        let cell = Size::new(needed.min(pitch), LINE * font);

        if has_eased {
            let at = Point::new(area.width / 2.0, area.height + legend_height / 2.0);
            let legend = format!("{EASED} {}", t!(words, "at-eased-pace"));
            picture.label(Label::new(legend, at, least, Colour::QUIET));
        }
        let left = (area.width - columns as f32 * pitch + pitch - cell.width) / 2.0;
        let top = (area.height - rows as f32 * cell.height).max(0.0) / 3.0;
        for column in 1..columns {
            // Without a line between columns, a score would seem to belong to the next one's rank.
            let x = left + column as f32 * pitch - (pitch - cell.width) / 2.0 - 0.2 * font;
            let ends = [top, top + rows as f32 * cell.height].map(|y| Point::new(x, y));
            picture.line(ends.into(), Outline::new(2.0, Colour::Edge));
        }
        let mut lines = Vec::new();
        for (place, standing) in shown.iter().enumerate() {
            let (column, row) = ((place / rows) as f32, (place % rows) as f32);
            let at =
                Area::new(left + column * pitch, top + row * cell.height, cell.width, cell.height);
            let line = draw(scene, &mut picture, at, standing, *challenge);
            lines.push(Text::new(standing.tries.first.id.to_string(), line));
        }
        let kind = challenge.setup.kind();
        // A score such as "21 of 25" needs no unit.
        let counted = if Ranking::full_score(*challenge).is_some() {
            words.game(kind)
        } else {
            words.unit(kind)
        };
        let mut title = vec![parts::challenge_name(app, *challenge), counted];
        if shown.len() < standings.len() {
            title.push(t!(words, "n-of", n = shown.len(), of = standings.len()));
        }
        let pieces = vec![Piece::Picture("ranks".into(), room.under_header(), picture)];
        Page {
            body: Body::Board(Board { name: t!(words, "ranking"), pieces }),
            unseen: lines,
            ..parts::titled_page(scene, title.join(" · "), Effect::Back, Vec::new())
        }
    }
}

/// Draws one player's line in `at`, and returns it in words for a screen reader.
fn draw(
    scene: Scene,
    picture: &mut Picture,
    at: Area,
    standing: &Standing,
    set: Challenge,
) -> String {
    let (Scene { app, words, .. }, game) = (scene, &standing.tries.first);
    let (font, width_of) = (at.height / LINE, |text: &str| app.platform.text_width(text));
    let rank = standing.rank.map(|rank| rank.to_string()).unwrap_or_default();
    let (name, score) = (scene.name_of(&standing.player), words.score_in_table(game));
    let details = [vec![words.score(game)], words.notes_on_tries(&standing.tries, set)].concat();
    let line = format!("{rank} {name}, {}", details.join(" · "));
    let room_for_name = at.width / font - RANK_WIDTH - width_of(&score) - 1.5;
    let (mut kept, mut shown) = (name.clone(), name);
    while width_of(&shown) > room_for_name && kept.pop().is_some() {
        shown = format!("{}…", kept.trim_end());
    }
    let marked = if standing.is_leading() { Colour::ACCENT } else { Colour::QUIET };
    let eased = game
        .is_eased_from(set)
        .then(|| (EASED.to_owned(), at.width - font, Anchor::Start, Colour::TEXT));
    let texts = [
        (rank, (RANK_WIDTH - 0.5) * font, Anchor::End, marked),
        (shown, RANK_WIDTH * font, Anchor::Start, Colour::TEXT),
        (score, at.width - font, Anchor::End, marked),
    ];
    for (text, across, anchor, colour) in texts.into_iter().chain(eased) {
        let point = Point::new(at.left + across, at.centre().y);
        picture.label(Label::new(text, point, font, colour).bold().anchored(anchor));
    }
    line.trim_start().to_owned()
}
