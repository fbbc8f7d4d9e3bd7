//! Every step of a game, with each miss and false press marked.

use super::{art, tiles};
use crate::Words;
use crate::art::strip::{BORDER, Strip};
use crate::art::{INK, WHITE, marks, objects};
use crate::game_screens::GameResult;
use crate::screen::Scene;
use afterglow_history::BlockFigures;
use afterglow_page::theme::{Colour, DARK, SMALLEST_FONT};
use afterglow_page::{
    Anchor, Area, Label, Meter, Outline, Part, Picture, Point, Size, Text, TextStyle,
};
use afterglow_rules::Game;
use afterglow_rules::games::nback::{
    Answer, AnswerCounts, Board, Letter, Mode, Step, Stream, finished_steps,
};
use std::convert::Infallible;

/// The side of a small board or an object in the picture of the steps.
const SIDE: f32 = 35.0;
const PITCH: f32 = 48.0;
const NUMBER_HEIGHT: f32 = 24.0;
const BADGE_RADIUS: f32 = 8.0;
const KEY_LINE: f32 = 24.0;
/// The answers that are marked, each with the key of its words.
const MARKED: [(Answer, &str); 3] =
    [(Answer::Hit, "mark-hit"), (Answer::Miss, "mark-miss"), (Answer::FalsePress, "mark-false")];

pub fn view(scene: Scene, game: &Game) -> GameResult {
    let (words, steps) = (scene.words, finished_steps(game.view()));
    let tally = AnswerCounts::of(steps);
    let mut sentences = Vec::new();
    if tally.hits + tally.misses > 0 {
        sentences.push(t!(words, "result-nback", n = tally.hits, of = tally.hits + tally.misses));
    }
    sentences.push(t!(words, "false-presses", n = tally.false_presses));
    let mut score = 0;
    if game.outcome().is_some() {
        score = game.score();
        sentences.push(t!(words, "points-of-100", n = game.score()));
    }

    let (mut comparison, mut more) = (Vec::new(), Vec::new());
    if let Some(board) = Board::of(game.view()).filter(|_| !steps.is_empty()) {
        let streams = board.setup.mode.streams();
        comparison.extend(streams.iter().map(|&stream| share_right(words, steps, stream)));
        comparison.extend(blocks_of_day(scene, board.setup.mode));
        more.push(Part::Picture("steps".into(), picture(scene, steps, streams)));
        let lines = slip_lines(words, steps);
        if !lines.is_empty() {
            more.push(Text::new("slips", lines.join("\n")).centred().announced().into());
        }
    }
    GameResult { comparison, more, ..GameResult::new(score, sentences.join(" ")) }
}

/// A meter for one stream's share of right answers, counted as the score is.
fn share_right(words: &Words, steps: &[Step], stream: Stream) -> Part<Infallible> {
    let (id, percent) =
        (format!("stream-{}", stream.name()), AnswerCounts::of_stream(steps, stream).score());
    let (label, figure) = (t!(words, &id), t!(words, "percent", n = percent));
    Meter { id, label, share: percent as f32 / 100.0, figure }.into()
}

/// The day's number of blocks and their average n, up to the game on the screen. `None` for
/// practice.
fn blocks_of_day(Scene { app, words, .. }: Scene, mode: Mode) -> Option<Part<Infallible>> {
    let game = app.history.game(app.play()?.record().id).filter(|game| !game.practice)?;
    let games = app.history.games_of(game.player);
    let so_far =
        games.filter(|it| it.started.day() == game.started.day() && it.order() <= game.order());
    let day =
        BlockFigures::of(so_far, app.platform.stamp()).into_iter().find(|it| it.mode == mode)?;
    let line =
        t!(words, "blocks-of-day", n = day.latest_count, average = words.level(day.latest_n));
    Some(Text::new("blocks", line).style(TextStyle::Strong).centred().announced().into())
}

fn slip_lines(words: &Words, steps: &[Step]) -> Vec<String> {
    let mut lines = Vec::new();
    for stream in Stream::ALL {
        for (answer, kind) in [(Answer::Miss, "missed"), (Answer::FalsePress, "false")] {
            let slips = (1..).zip(steps).filter(|(_, step)| step.answer(stream) == Some(answer));
            let numbers = Vec::from_iter(slips.map(|(number, _)| u32::to_string(&number)));
            if !numbers.is_empty() {
                let kind = words.slip_kind(&format!("{kind}-{}", stream.name()));
                let (n, numbers) = (numbers.len(), numbers.join(", "));
                lines.push(t!(words, "slip-at-steps", kind = kind, n = n, steps = numbers));
            }
        }
    }
    lines
}

/// The steps in lines of equal length, each as its number above a picture for each stream.
fn picture(Scene { words, room, .. }: Scene, steps: &[Step], streams: &[Stream]) -> Picture {
    let step_size = Size::new(PITCH, NUMBER_HEIGHT + streams.len() as f32 * PITCH - BORDER);
    let strip = Strip::new(steps.len(), step_size, room.card_width());
    let width = strip.size.width.max(room.card_width().min(260.0));
    let key_lines = if width < 480.0 { MARKED.len() } else { 1 };
    let (key_top, key_height) = (strip.size.height, key_lines as f32 * KEY_LINE);
    let mut picture = Strip::ground(Size::new(width, key_top + key_height + BORDER));

    let mut descriptions = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let top_middle = strip.draw_number(&mut picture, index, NUMBER_HEIGHT / 2.0);
        draw_step(&mut picture, top_middle, step, streams);
        descriptions.push(describe(words, index + 1, step, streams));
    }
    let key = picture.area().shrunk(2.0 * BORDER).band(key_top, key_height);
    draw_key(words, &mut picture, key, MARKED.len() / key_lines);
    picture.described(descriptions.join("; "))
}

fn draw_step(picture: &mut Picture, top_middle: Point, step: &Step, streams: &[Stream]) {
    for (row, &stream) in streams.iter().enumerate() {
        let top = top_middle.y + NUMBER_HEIGHT + row as f32 * (PITCH - BORDER);
        let area = Area::new(top_middle.x - SIDE / 2.0, top, SIDE, SIDE);
        match (stream, step.sight.letter) {
            (Stream::Place, _) => art::small_board(picture, area, step.sight.place, None),
            (Stream::Object, _) => objects::tile(picture, area, Some(step.sight.object)),
            (Stream::Sound, Some(letter)) => art::spoken(picture, area.shrunk(3.0), letter),
            (Stream::Sound, None) => {}
        }
        if let Some(answer) = step.answer(stream) {
            let corner = Point::new(area.right() - 2.0, area.bottom() - 3.0);
            badge(picture, if stream == Stream::Place { area.centre() } else { corner }, answer);
        }
    }
}

/// Draws the legend: each badge with what it means, so many to a line.
fn draw_key(words: &Words, picture: &mut Picture, area: Area, in_line: usize) {
    for (index, (answer, key)) in MARKED.into_iter().enumerate() {
        let left = area.left + (index % in_line) as f32 * area.width / in_line as f32;
        let middle = area.top + ((index / in_line) as f32 + 0.5) * KEY_LINE;
        let centre = Point::new(left + BADGE_RADIUS, middle);
        badge(picture, centre, answer);
        let at = centre.moved(BADGE_RADIUS + BORDER, 0.0);
        let label = Label::new(t!(words, key), at, SMALLEST_FONT, Colour::Own(DARK.quiet));
        picture.label(label.anchored(Anchor::Start));
    }
}

/// Draws an answer's badge: a tick, an exclamation mark or a cross, so that the three differ
/// without colour.
fn badge(picture: &mut Picture, centre: Point, answer: Answer) {
    let colour = match answer {
        Answer::Hit => Colour::Own(DARK.right),
        Answer::Miss => Colour::Own(DARK.accent),
        Answer::FalsePress => WHITE,
        Answer::Pass => return,
    };
    picture.dot(centre, BADGE_RADIUS + 1.0, INK);
    picture.dot(centre, BADGE_RADIUS - 0.5, colour);
    match answer {
        Answer::Hit => marks::tick(picture, centre, 4.0, INK),
        Answer::Miss => {
            let stroke = vec![centre.moved(0.0, -4.5), centre.moved(0.0, 0.8)];
            picture.line(stroke, Outline::new(2.2, INK));
            picture.dot(centre.moved(0.0, 4.0), 1.3, INK);
        }
        Answer::FalsePress | Answer::Pass => marks::cross(picture, centre, 3.3, INK),
    }
}

fn describe(words: &Words, number: usize, step: &Step, streams: &[Stream]) -> String {
    let mut phrases = Vec::new();
    for &stream in streams {
        let mut phrase = match stream {
            Stream::Place => tiles::place_name(words, step.sight.place),
            Stream::Object => words.object(step.sight.object),
            Stream::Sound => step.sight.letter.map(Letter::capital).into_iter().collect(),
        };
        if let Some((_, key)) = MARKED.iter().find(|(own, _)| step.answer(stream) == Some(*own)) {
            phrase = format!("{phrase} ({})", t!(words, key));
        }
        phrases.push(phrase);
    }
    t!(words, "nback-spoken-step", n = number, seen = phrases.join(", "))
}
