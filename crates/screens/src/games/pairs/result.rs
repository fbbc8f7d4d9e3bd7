//! The finished board with its stars, and under More every turn, with memory told from luck.

use super::cards::Fronts;
use super::finished;
use crate::Words;
use crate::art::strip::Strip;
use crate::art::{cards, objects};
use crate::game_screens::GameResult;
use crate::screen::Scene;
use afterglow_history::cards::Pair;
use afterglow_page::{Area, Part, Picture, Size, Text};
use afterglow_rules::games::pairs::{Board, MOST_TURNS, Turn, Verdict, judged_turns};
use afterglow_rules::{Game, Outcome};

/// Slips beyond this number are marked in the picture, but not named.
const MOST_SLIPS_NAMED: usize = 5;
/// The side of a card in the picture of the turns.
const SIDE: f32 = 30.0;
/// The place of one turn in the picture, with its number and both cards.
const TURN: Size = Size::new(SIDE + 8.0, 2.0 * SIDE + 32.0);

pub fn view(scene: Scene, game: &Game) -> GameResult {
    let (words, turns) = (scene.words, judged_turns(game.view()));
    let (Some(board), Some(play)) = (Board::of(game.view()), scene.app.play()) else {
        return GameResult::default();
    };
    let pairs = board.pairs();
    let found = turns.iter().filter(|turn| turn.is_pair()).count();
    let in_turns = t!(words, "turns", n = turns.len());
    let (figure, sentence) = if game.outcome() == Some(Outcome::Won) {
        (turns.len().to_string(), t!(words, "result-pairs", n = pairs, turns = in_turns))
    } else {
        // A count of turns that didn't finish would pass for a score.
        (String::new(), t!(words, "result-some-pairs", n = found, of = pairs, turns = in_turns))
    };
    if turns.is_empty() {
        return GameResult { figure, sentence, ..GameResult::default() };
    }

    let slips = turns.iter().filter(|turn| turn.is_slip()).count();
    let mut comparison = Vec::new();
    if found == pairs {
        let stars = finished::stars(scene, finished::stars_for(slips, pairs));
        comparison.push(Part::Picture("stars".into(), stars));
    }
    let count = Text::new("slips", t!(words, "slip-count", n = slips));
    comparison.push(count.quiet().centred().announced().into());
    let luck = || Text::new("luck", memory_and_luck(words, turns)).centred().announced().into();
    let mut more = Vec::from_iter((!board.setup.is_face_up).then(luck));
    if let (Some(own), Some(slipped)) = (&play.record().cards, game.round_flags()) {
        let hard = own.pairs.iter().enumerate().filter(|&(place, _)| slipped.has(place));
        let lines =
            Vec::from_iter(hard.map(|(place, pair): (usize, &Pair)| words.pair(pair, place)));
        if !lines.is_empty() {
            let heading = Text::new("hard", t!(words, "worth-another-look")).heading();
            comparison.push(heading.centred().announced().into());
            comparison.push(Text::new("hard-pairs", lines.join("\n")).centred().announced().into());
        }
    } else {
        let fronts = Fronts::of(scene.app, play, board.setup.pictures, 0.0);
        let drawn = &turns[..turns.len().min(MOST_TURNS)];
        more.push(Part::Picture("turns".into(), picture(scene, &fronts, drawn)));
        let lines = slip_lines(words, &fronts, turns);
        if !lines.is_empty() {
            more.push(Text::new("slip-list", lines.join("\n")).centred().into());
        }
    }
    comparison.push(Part::Picture("board".into(), finished::board(scene, play, &board)));
    GameResult { figure, sentence, comparison, more }
}

fn memory_and_luck(words: &Words, turns: &[Turn]) -> String {
    let count = |verdict: Verdict| turns.iter().filter(|turn| turn.verdict == verdict).count();
    let found =
        t!(words, "found-by", memory = count(Verdict::Remembered), luck = count(Verdict::Lucky));
    format!("{found} {}", t!(words, "unlucky-turns", n = count(Verdict::Unlucky)))
}

fn slip_lines(words: &Words, fronts: &Fronts, turns: &[Turn]) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, turn) in (1_usize..).zip(turns) {
        let (key, front) = match turn.verdict {
            Verdict::ForgotTwin(_) => ("slip-forgot-twin", turn.first_front),
            Verdict::SeenCard => ("slip-seen-card", turn.second_front),
            Verdict::Remembered | Verdict::Lucky | Verdict::Unlucky | Verdict::NoPair => continue,
        };
        lines.push(t!(words, key, n = number, object = fronts.name(words, front)));
    }
    // "And 1 more" would take the line that could name it.
    if lines.len() > MOST_SLIPS_NAMED + 1 {
        let more = lines.split_off(MOST_SLIPS_NAMED).len();
        lines.push(t!(words, "more-slips", n = more));
    }
    lines
}

/// Each turn's two cards above each other, under its number, in lines of equal length.
fn picture(Scene { words, room, .. }: Scene, fronts: &Fronts, turns: &[Turn]) -> Picture {
    let strip = Strip::new(turns.len(), TURN, room.card_width());
    let (mut picture, mut descriptions) = (Strip::ground(strip.size), Vec::new());
    for (index, turn) in turns.iter().enumerate() {
        let top = strip.draw_number(&mut picture, index, 14.0);
        let upper = Area::new(top.x - SIDE / 2.0, top.y + 26.0, SIDE, SIDE);
        let lower = upper.band(upper.bottom() + 3.0, SIDE);
        let draw = if turn.is_pair() { cards::found } else { cards::open };
        draw(&mut picture, upper, &fronts.content(turn.first_front));
        draw(&mut picture, lower, &fronts.content(turn.second_front));
        if turn.is_slip() {
            objects::mark_wrong(&mut picture, lower);
        }
        let key = if turn.is_slip() { "described-slip" } else { "described-turn" };
        let [first, second] =
            [turn.first_front, turn.second_front].map(|it| fronts.name(words, it));
        descriptions.push(t!(words, key, n = index + 1, first = first, second = second));
    }
    picture.described(descriptions.join(" "))
}
