//! The cards, from Ready to the end of a game.

use super::cards::{self, Fronts};
use super::layout::{self, Layout};
use crate::Words;
use crate::art::{self, objects};
use crate::game_screens::{BoardView, GameBoard};
use crate::parts;
use crate::parts::taps::{PendingTaps, may_be_swipe};
use crate::screen::{Effect, Room, Scene};
use afterglow_app::{App, Mode, Play};
use afterglow_page::{
    Area, Arrangement, Entry, Event, GroupKind, Id, Key, KeyPress, Millis, Movement, Part, Picture,
    Piece, Pointer, PointerButton, Target, Text, Tile,
};
use afterglow_rules::games::pairs::{Board, Card, Face, MOST_TURNS, Verdict};
use afterglow_rules::{Action, Input, Outcome, Status};
use std::cell::OnceCell;

/// The limit on turns is mentioned once no more than this many are left.
const FEW_TURNS: usize = 20;

#[derive(Default)]
pub struct CardBoard {
    /// The card that the arrow keys have reached.
    cursor: Card,
    /// What each card showed at the latest `follow`, and the movement by which it came to show
    /// that.
    seen: Vec<(Face, Option<Movement>)>,
    taps: PendingTaps<Card>,
    /// The number of columns in which the cards first lay after Start. The player remembers each by
    /// its row and column, so a turned phone must not change it. Only a view knows the room.
    columns: OnceCell<usize>,
}

impl GameBoard for CardBoard {
    fn handle(&mut self, app: &mut App, event: &Event, room: Room) -> Option<Effect> {
        let board = Board::of(app.play()?.view())?;
        if let Event::Focused(id) = event {
            self.cursor = card_with_id(&board, id)?;
        }
        if app.play()?.status() != Status::YourTurn {
            return None;
        }
        if let Some(step) = parts::arrow(event) {
            self.cursor = self.laid_out(app, app.play()?, room, &board).1.moved(self.cursor, step);
            return Some(Effect::Focus(cards::id(self.cursor)));
        }
        let tapped = self.taps.follow(event, app.now());
        let layout = || Some(self.laid_out(app, app.play()?, room, &board).1);
        let card = tapped.or_else(|| self.pressed_card(event, &board, layout))?;
        if let Event::Press { pointer, at, .. } = *event
            && may_be_swipe(pointer, at, room.size.width)
        {
            self.taps.begin(pointer, at, app.now(), card);
            return None;
        }
        self.cursor = card;
        app.input(self.cursor);
        None
    }

    fn follow(&mut self, play: &Play, now: Millis) {
        let Some(board) = Board::of(play.view()) else { return };
        if matches!(play.status(), Status::Ready | Status::Paused) {
            // Nothing turns when the cards are hidden for a pause, or shown again.
            self.seen.clear();
        } else if self.seen.is_empty() {
            self.seen.extend(board.cards().map(|card| (board.face(card), None)));
        }
        for (card, seen) in board.cards().zip(&mut self.seen) {
            *seen = match board.face(card) {
                face if face == seen.0 => continue,
                face @ Face::Found(_) => (face, Some(Movement::bounce(now))),
                face if board.setup.is_face_up => (face, Some(Movement::landing(now))),
                face => (face, Some(Movement::flip(now))),
            };
        }
        if play.status() == Status::Ready {
            // The board may be about to get smaller.
            self.cursor = Card::default();
            self.columns.take();
        }
    }

    fn tile_of(&self, action: Action) -> Option<Id> {
        Card::first(action.first?.into()).last().map(cards::id)
    }

    fn uses_arrows(&self) -> bool {
        true
    }

    fn view(&self, scene: Scene, play: &Play) -> Option<BoardView> {
        let (words, status, board) = (scene.words, play.status(), Board::of(play.view())?);
        let (fronts, layout) = self.laid_out(scene.app, play, scene.room, &board);
        let tiles = board.cards().map(|card| {
            let mut tile = tile(scene, &board, &fronts, &layout, card);
            if board.glowing == Some(card) {
                objects::glow(&mut tile.picture, Area::of(tile.area.size()));
                tile.description = t!(words, "is-glowing");
            }
            (card, tile)
        });
        let hint = board.glowing.map(|card| {
            let (row, column) = layout.row_and_column(card);
            Text::new("glowing", words.cell_showing(row, column, t!(words, "is-glowing")))
                .announced()
        });
        let (mut pieces, mut in_column) = (Vec::new(), None);
        if layout.scrolls {
            // An entry acts on a click, which a swipe never is.
            let entry = |(card, tile): (Card, Tile)| {
                Entry::new(tile.id, tile.name, Input::from(card))
                    .pictured(tile.picture, Arrangement::Alone)
                    .into()
            };
            let entries = tiles.map(entry).collect();
            in_column = Some(Part::group("cards", GroupKind::Columns(layout.columns), entries));
        } else {
            pieces.extend(parts::board_ground(scene, Area::enclosing(&layout.cards)));
            for (card, tile) in tiles {
                let movement = self.seen.get(card.index()).and_then(|&(_, movement)| movement);
                pieces.push(Piece::Tile(Tile { movement, ..tile }));
            }
        }
        Some(BoardView {
            layout: layout.around,
            pieces,
            in_column,
            progress: t!(words, "n-of", n = board.found, of = board.pairs()),
            message: message(scene, status, &board),
            announces_message: status != Status::YourTurn && status != Status::Ready,
            hint: key_hint(scene, play),
            focus: cards::id(self.cursor),
            unseen: spoken_card(words, &board, &fronts).into_iter().chain(hint).collect(),
            ..BoardView::default()
        })
    }
}

impl CardBoard {
    fn pressed_card(
        &self,
        event: &Event,
        board: &Board,
        layout: impl Fn() -> Option<Layout>,
    ) -> Option<Card> {
        match event {
            Event::Activate(id, _) => card_with_id(board, id),
            Event::Press { button: PointerButton::Primary, pointer, at, target } => match target {
                Target::Tile(id) => card_with_id(board, id),
                // A finger is forgiven the gap between two cards.
                Target::Nothing if *pointer != Pointer::Mouse => {
                    let layout = layout().filter(|layout| !layout.scrolls)?;
                    board.cards().nth(art::nearest(&layout.cards, *at)?)
                }
                Target::Nothing | Target::Control => None,
            },
            Event::KeyDown(KeyPress { key: Key::Enter | Key::Space, is_repeat: false, .. }) => {
                Some(self.cursor)
            }
            _ => None,
        }
    }

    /// The game's deck and the places of its cards. The first call after Start fixes the number of
    /// columns.
    fn laid_out<'a>(
        &self,
        app: &'a App,
        play: &'a Play,
        room: Room,
        board: &Board,
    ) -> (Fronts<'a>, Layout) {
        let kept = self.columns.get().copied();
        let with_room_for_words = |columns| {
            let widest = layout::scrolling_card_width(room, columns);
            let fronts = Fronts::of(app, play, board.setup.pictures, widest);
            let layout = Layout::new(room, board.setup, fronts.own_contents(), kept);
            (fronts, layout)
        };
        let (fronts, layout) = with_room_for_words(1);
        if play.status() != Status::Ready {
            self.columns.get_or_init(|| layout.columns);
        }
        match kept {
            Some(columns) if layout.scrolls => with_room_for_words(columns),
            _ => (fronts, layout),
        }
    }
}

fn tile(
    Scene { app, words, .. }: Scene,
    board: &Board,
    fronts: &Fronts,
    layout: &Layout,
    card: Card,
) -> Tile {
    let (area, face) = (layout.cards[card.index()], board.face(card));
    let (mut picture, (row, column)) = (Picture::new(area.size()), layout.row_and_column(card));
    let whole = picture.area();
    let (Face::Open(front) | Face::Up(front) | Face::Found(front)) = face else {
        art::cards::back(&mut picture, whole);
        let name = words.cell_showing(row, column, t!(words, "card-face-down"));
        return Tile::new(cards::id(card), name, area, picture);
    };
    let mut name = words.cell_showing(row, column, fronts.name(words, front));
    let was_no_pair = board.last_turn.is_some_and(|turn| turn.verdict == Verdict::NoPair);
    let content = fronts.content(front);
    match face {
        Face::Found(_) => {
            art::cards::found(&mut picture, whole, &content);
            name = t!(words, "card-found", cell = name);
        }
        // With a frame, they would look as if they were still chosen.
        Face::Up(_) if was_no_pair => {
            art::cards::open(&mut picture, whole, &content);
            if !app.is_gentle() {
                objects::mark_wrong(&mut picture, whole);
            }
        }
        Face::Up(_) => art::cards::turned(&mut picture, whole, &content),
        Face::Open(_) | Face::Down => art::cards::open(&mut picture, whole, &content),
    }
    Tile::new(cards::id(card), name, area, picture)
}

fn card_with_id(board: &Board, id: &str) -> Option<Card> {
    board.cards().find(|&card| cards::id(card) == id)
}

fn message(Scene { app, words, .. }: Scene, status: Status, board: &Board) -> String {
    let turns = t!(words, "turns", n = board.turns);
    let turns_left = MOST_TURNS.saturating_sub(board.turns);
    match status {
        Status::Ready if board.setup.is_face_up => t!(words, "how-pairs-face-up"),
        Status::Ready if app.is_gentle() => t!(words, "how-pairs-gently"),
        Status::Ready => t!(words, "how-pairs"),
        Status::Paused => t!(words, "paused-pairs"),
        Status::YourTurn if app.is_gentle() => {
            t!(words, if board.first.is_some() { "find-the-twin" } else { "pick-a-card" })
        }
        _ if app.is_gentle() => String::new(),
        Status::Over(Outcome::Lost) => t!(words, "out-of-turns", n = MOST_TURNS),
        Status::YourTurn if board.setup.is_classic() && turns_left <= FEW_TURNS => {
            format!("{turns} · {}", t!(words, "turns-left", n = turns_left))
        }
        _ => turns,
    }
}

/// What the last press showed, for a screen reader.
fn spoken_card(words: &Words, board: &Board, fronts: &Fronts) -> Option<Text> {
    let said = if let Some(turn) = board.last_turn {
        let object = fronts.name(words, turn.second_front);
        if turn.is_pair() {
            t!(words, "said-pair", object = object, n = board.found, of = board.pairs())
        } else {
            t!(words, "said-no-pair", object = object)
        }
    } else if let Face::Up(front) = board.face(board.first?) {
        t!(words, "said-first-card", object = fronts.name(words, front))
    } else {
        return None;
    };
    Some(Text::new("last-card", said).announced())
}

fn key_hint(scene: Scene, play: &Play) -> Option<String> {
    let is_played = play.status() == Status::YourTurn && play.mode() == Mode::Live;
    (is_played && scene.has_keys()).then(|| t!(scene.words, "keys-pairs"))
}
