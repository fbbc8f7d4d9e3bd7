//! The last sequence above the answer, with the wrong steps marked.

use super::art;
use crate::Words;
use crate::art::{grid, marks};
use crate::game_screens::GameResult;
use crate::screen::Scene;
use afterglow_page::theme::{self, Colour};
use afterglow_page::{
    Anchor, Area, GroupKind, Label, Outline, Part, Picture, Point, Size, Text, TextStyle,
};
use afterglow_rules::Game;
use afterglow_rules::games::simon::{Round, Slip, Step, judged_rounds};
use std::convert::Infallible;
use std::ops::Range;

const NARROWEST_PITCH: f32 = 34.0;
const WIDEST_PITCH: f32 = 54.0;
/// The width for a label of one word, as a multiple of the font's size.
const LABEL_PLACE: f32 = 5.0;

pub fn view(scene: Scene, game: &Game) -> GameResult {
    let (words, score, last) = (scene.words, game.score(), judged_rounds(game.view()).last());
    let mut sentence = t!(words, "result-simon", n = score);
    if let Some(round) = last.filter(|_| score == 0) {
        let expected = round.expected();
        let right = expected.iter().zip(&round.answer).filter(|(due, given)| due == given).count();
        if right > 0 {
            sentence = t!(words, "steps-right", n = right, of = expected.len());
        }
    }
    let comparison = last.map(|round| comparison(scene, round)).unwrap_or_default();
    GameResult { comparison, ..GameResult::new(score, sentence) }
}

/// The longest run of right presses from the start of a round, if there was any.
pub fn longest_right(scene: Scene, game: &Game) -> Option<Part<Infallible>> {
    let beginning = |round: &Round| {
        let steps = round.expected().into_iter().zip(&round.answer);
        Vec::from_iter(steps.map_while(|(due, &given)| match due {
            Step::Square(square) if due == given => Some(square),
            _ => None,
        }))
    };
    let longest = judged_rounds(game.view()).iter().map(beginning).max_by_key(Vec::len);
    let squares = longest.filter(|squares| !squares.is_empty())?;
    let (length, pitch) = (squares.len(), WIDEST_PITCH);
    let columns = ((scene.room.card_width() / pitch) as usize).clamp(1, length);
    let mut picture =
        Picture::new(Size::new(columns as f32 * pitch, length.div_ceil(columns) as f32 * pitch));
    for (&square, area) in
        squares.iter().zip(grid(picture.area().centre(), length, columns, Size::square(pitch), 0.0))
    {
        art::numbered_square(&mut picture, area.shrunk(3.0), square.into(), false);
    }
    let numbers = Vec::from_iter(squares.iter().map(|square| (square + 1).to_string()));
    Some(Part::Picture("sequence".into(), picture.described(numbers.join(", "))))
}

/// What went wrong in a round, in a sentence.
pub fn slip_words(words: &Words, slip: Slip) -> String {
    match slip {
        Slip::Swapped(a, b) => t!(words, "slip-swapped", a = a + 1, b = b + 1),
        Slip::Skipped(step) => t!(words, "slip-skipped", n = step + 1),
        Slip::Miss(step) => t!(words, "slip-miss", n = step + 1),
        Slip::WrongSquare(step) => t!(words, "slip-wrong-square", n = step + 1),
        Slip::TooSlow(step) => t!(words, "slip-too-slow", n = step + 1),
        Slip::Several(count) => t!(words, "slip-several", n = count),
    }
}

/// One line of the comparison: the sequence, or the answer.
struct Line {
    key: &'static str,
    label: String,
    steps: Vec<Step>,
    wrong: Vec<usize>,
}

/// The measures that all lines share.
struct Measures {
    font: f32,
    /// The x at which the steps begin. It is 0 where the labels stand above the steps for lack of
    /// room.
    indent: f32,
    top: f32,
    pitch: f32,
    steps_to_a_line: usize,
}

/// The sequence above the answer, and the slip in words. A long sequence wraps in pairs of lines.
fn comparison(scene: Scene, round: &Round) -> Vec<Part<Infallible>> {
    let words = scene.words;
    let shown = t!(words, if round.reversed { "shown-backwards" } else { "shown" });
    let (answer, wrong) = (round.answer.clone(), round.wrong_steps());
    let lines = [
        Line { key: "shown", label: shown, steps: round.expected(), wrong: Vec::new() },
        Line { key: "answer", label: t!(words, "you"), steps: answer, wrong },
    ];
    let measures = Measures::new(scene, round);
    let length = round.shown.len();
    let mut parts = Vec::new();
    for first in (0..length).step_by(measures.steps_to_a_line) {
        let mut pair = Vec::new();
        for line in &lines {
            let mut picture =
                line.picture(first..length.min(first + measures.steps_to_a_line), &measures);
            if first == 0 {
                picture.description = line.description(words);
            }
            pair.push(Part::Picture(format!("{}-{first}", line.key), picture));
        }
        parts.push(Part::group(format!("steps-{first}"), GroupKind::Close, pair));
    }
    if let Some(slip) = round.slip() {
        parts.push(Text::new("slip", slip_words(words, slip)).centred().announced().into());
    }
    parts
}

impl Measures {
    fn new(scene: Scene, round: &Round) -> Self {
        let (width, length) = (scene.room.card_width(), round.shown.len());
        let font = theme::font_size(TextStyle::Small, scene.room.text_scale);
        let before = LABEL_PLACE * font;
        let is_before = !round.reversed && before < width * 0.27;
        let (indent, top) = if is_before { (before, 0.0) } else { (0.0, font * 1.4) };
        let pitch = ((width - indent) / length as f32).clamp(NARROWEST_PITCH, WIDEST_PITCH).floor();
        let steps_to_a_line = (((width - indent) / pitch) as usize).clamp(1, length);
        Self { font, indent, top, pitch, steps_to_a_line }
    }
}

impl Line {
    fn picture(&self, steps: Range<usize>, measures: &Measures) -> Picture {
        let &Measures { font, indent, top, pitch, steps_to_a_line } = measures;
        let width = indent + steps_to_a_line as f32 * pitch;
        let (width, label_width, label_y) = if indent == 0.0 {
            let width = width.max(NARROWEST_PITCH * 7.0);
            (width, width, top / 2.0)
        } else {
            (width, indent, pitch / 2.0)
        };
        let mut picture = Picture::new(Size::new(width, top + pitch));
        let label = Label::new(self.label.clone(), Point::new(0.0, label_y), font, Colour::QUIET);
        picture.label(label.anchored(Anchor::Start).within(label_width, None));
        let area_of = |step: usize| {
            Area::new(indent + (step - steps.start) as f32 * pitch, top, pitch, pitch).shrunk(3.0)
        };
        for step in steps.clone() {
            let area = area_of(step);
            match self.steps.get(step) {
                Some(&Step::Square(square)) => {
                    art::numbered_square(&mut picture, area, square.into(), false)
                }
                Some(Step::Miss) => {
                    picture.frame(area, art::radius(area), Outline::new(1.5, Colour::Edge));
                    picture.label(Label::new("–".into(), area.centre(), font, Colour::QUIET));
                }
                None => picture.frame(area, art::radius(area), Outline::new(1.5, Colour::Edge)),
            }
        }
        // After all the squares, since a badge reaches over the next one.
        for &step in &self.wrong {
            if steps.contains(&step) && step < self.steps.len() {
                marks::wrong_badge(&mut picture, area_of(step));
            }
        }
        picture
    }

    fn description(&self, words: &Words) -> String {
        let mut steps = Vec::new();
        for (place, step) in self.steps.iter().enumerate() {
            let mut name = match step {
                Step::Square(square) => (square + 1).to_string(),
                Step::Miss => t!(words, "kind-miss"),
            };
            if self.wrong.contains(&place) {
                name = t!(words, "wrong-step", step = name);
            }
            steps.push(name);
        }
        format!("{}: {}", self.label, steps.join(", "))
    }
}
