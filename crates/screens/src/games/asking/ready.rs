//! What a Quiz shows on Ready: its title on a card, and nothing of its questions.

use crate::art::cards::{self, Content};
use crate::game_screens::{BoardView, GameBoard};
use crate::parts::{self, BoardLayout, BoardNeeds};
use crate::screen::{Effect, Room, Scene};
use afterglow_app::{App, Play};
use afterglow_page::{Area, Event, Picture, Piece, Size, isolation};
use afterglow_rules::games::asking::AskingSetup;

pub struct Cover;

impl GameBoard for Cover {
    fn handle(&mut self, _: &mut App, _: &Event, _: Room) -> Option<Effect> {
        None
    }

    fn view(&self, scene: Scene, play: &Play) -> Option<BoardView> {
        let (Scene { app, words, room, .. }, setup) = (scene, AskingSetup::of(play.setup())?);
        let needs = BoardNeeds { highest: 240.0, ..BoardNeeds::board(Size::new(180.0, 90.0)) };
        let layout = BoardLayout::new(room, room.under_header(), needs);
        let (title, size) =
            (isolation::plain(&parts::game_title(scene, play)), layout.board.size());
        let mut picture = Picture::new(size);
        cards::open(
            &mut picture,
            Area::of(size),
            &Content::of_text(&*app.platform, &title, None, size.width),
        );
        let how = if setup.is_by_choosing { "how-quiz-choosing" } else { "how-quiz-typing" };
        Some(BoardView {
            layout,
            pieces: vec![Piece::Picture("cover".into(), layout.board, picture)],
            message: t!(words, how, n = setup.pairs),
            ..BoardView::default()
        })
    }
}
