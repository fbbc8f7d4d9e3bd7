//! What's new's screens.

mod board;
mod pictures;

use crate::art::{DARK_GROUND, cards, decks, found, gallery, objects};
use crate::game_screens::{GameBoard, GameResult, GameScreens};
use crate::screen::Scene;
use afterglow_page::{Area, Part, Picture, Size};
use afterglow_rules::games::pairs::Pictures;
use afterglow_rules::games::whats_new::{Round, WHATS_NEW, judged_rounds};
use afterglow_rules::{Game, Kind};
use std::convert::Infallible;

/// The least side of a round's card on the result.
const SMALLEST_CARD: f32 = 40.0;

pub struct WhatsNew;

impl GameScreens for WhatsNew {
    fn kind(&self) -> &'static Kind {
        &WHATS_NEW
    }

    fn is_demonstrated(&self) -> bool {
        true
    }

    fn menu_picture(&self, most: Size) -> Picture {
        let mut picture = Picture::new(Size::square(most.width.min(most.height)));
        picture.fill(picture.area().shrunk(-2.0), 5.0, DARK_GROUND);
        let (side, card) = (picture.size.width, picture.size.width * 0.6);
        let (old, new) =
            (Area::of(Size::square(card)), Area::new(side - card, side - card, card, card));
        cards::open(&mut picture, old, &decks::content(Pictures::Animals, 0));
        cards::open(&mut picture, new, &decks::content(Pictures::Food, 0));
        objects::glow(&mut picture, new);
        picture
    }

    fn board(&self) -> Box<dyn GameBoard> {
        Box::new(board::PictureBoard::default())
    }

    fn found(&self, Scene { words, room, .. }: Scene, game: &Game) -> Option<Part<Infallible>> {
        let rounds = judged_rounds(game.view()).iter().filter(|round| round.picks.is_right());
        let found = rounds.map(Round::new_picture);
        let contents = Vec::from_iter(found.clone().map(pictures::content));
        let picture = found::picture(room.card_width(), &contents)?;
        Some(Part::Picture("pictures".into(), picture.described(pictures::names(words, found))))
    }

    fn result(&self, scene: Scene, game: &Game) -> GameResult {
        GameResult {
            comparison: Vec::from_iter(new_pictures(scene, judged_rounds(game.view()))),
            ..GameResult::new(game.score(), t!(scene.words, "result-whats-new", n = game.score()))
        }
    }
}

/// Each round's new picture, marked as found or not; `None` if there was no round.
fn new_pictures(Scene { words, room, .. }: Scene, rounds: &[Round]) -> Option<Part<Infallible>> {
    let draw = |picture: &mut Picture, area: Area, index: usize| {
        let content = pictures::content(rounds[index].new_picture());
        if rounds[index].picks.is_right() {
            cards::found(picture, area, &content);
        } else {
            cards::open(picture, area, &content);
            objects::mark_wrong(picture, area);
        }
    };
    let describe = |round: &Round| {
        let key = if round.picks.is_right() { "picture-found" } else { "picture-not-found" };
        t!(words, key, picture = pictures::name(words, round.new_picture()))
    };
    let picture = gallery::picture(room.card_width(), rounds.len(), SMALLEST_CARD, &draw)?;
    let description = Vec::from_iter(rounds.iter().map(describe)).join("; ");
    Some(Part::Picture("pictures".into(), picture.described(description)))
}
