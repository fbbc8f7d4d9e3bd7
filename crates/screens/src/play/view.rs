//! The page around a board: the header, the status, the message and the buttons.

use super::panels::Around;
use super::state::{Message, PlayScreen};
use super::{choosers, options};
use crate::Words;
use crate::art::signs;
use crate::game_screens::BoardView;
use crate::occasions::Trimmings;
use crate::parts;
use crate::screen::{BesideBoard, Room, Scene};
use afterglow_app::{Mode, Play, Turns};
use afterglow_page::{
    Board, Body, Button, Fade, GroupKind, Header, Millis, Page, Part, Picture, Piece, Row, Text,
    TextStyle, Tone,
};
use afterglow_rules::games::asking::QUIZ;
use afterglow_rules::{Outcome, Status};

/// A save that takes longer than this is mentioned.
const SLOW_SAVE: Millis = 400;
const STATUS: &str = "status";

pub fn page(screen: &PlayScreen, scene: Scene) -> Page<Message> {
    let Scene { app, words, .. } = scene;
    let board = app.play().and_then(|play| Some((play, screen.board.view(scene, play)?)));
    let Some((play, mut board)) = board else {
        return parts::titled_page(scene, t!(words, "board"), Message::Leave, Vec::new());
    };
    if let Some(options) = &screen.options {
        return options_page(options, scene, play, board.message);
    }
    let mut trimmings = screen.occasion.trim_board(scene, play, &mut board);
    trimmings.status_instead =
        trimmings.status_instead.or(screen.board.words_for(trimmings.status, play));
    let demonstrated = screen.first_time.show(scene, &*screen.board, &mut board);
    if trimmings.status_instead.is_some() {
        board.unseen.push(Text::new(STATUS, words.status(trimmings.status)));
    }
    let sign = sign(demonstrated.unwrap_or(trimmings.status));
    let status = Text { sign, ..status(words, &trimmings) };
    let heading = trimmings.heading.unwrap_or_else(|| heading(screen, scene, play, &board));
    let mut header = header(screen, words, play, heading);
    let is_ready =
        play.status() == Status::Ready && play.mode() == Mode::Live && screen.leaving.is_none();
    let mut notes = if is_ready { notes_on_ready(screen, scene, play, &board) } else { Vec::new() };
    let (mut room, mut choosers_alone) = (scene.room, None);
    if let Some((choosers, height)) = is_ready.then(|| choosers::view(scene)).flatten() {
        let height = height + notes.len() as f32 * 1.3 * room.button_height();
        let beside = Room { beside_board: BesideBoard::Choosers(height), ..room };
        match smaller_board(screen, Scene { room: beside, ..scene }, play) {
            Some(smaller) => {
                (board, room) = (smaller, beside);
                notes.insert(0, choosers);
            }
            None => choosers_alone = Some(choosers),
        }
    }
    let around = Around {
        status,
        message: message(screen, scene, play, &board, trimmings.message).centred(),
        notes,
        hint: board.hint.take(),
        actions: actions(screen, scene, play, &board),
    };
    let focus = match around.actions.first() {
        Some(first) if !play.is_running() => first.id.clone(),
        _ => board.focus,
    };
    let title = words.setup(play.setup());
    let pieces = Vec::from_iter(board.pieces.into_iter().map(|piece| piece.map(Message::Give)));
    if let Some(main) = choosers_alone.or(board.in_column.map(|cards| cards.map(Message::Give))) {
        let page = column_page(title, around, pieces, main).focused_on(focus);
        return Page { header: Some(header), unseen: board.unseen, ..page };
    }
    let panels = if is_ready {
        around.on_ready(room, board.layout)
    } else {
        around.in_play(scene.room, board.layout)
    };
    if let Some(status) = panels.status_left_out.as_ref().filter(|_| !is_ready) {
        let words = match board.progress.is_empty() {
            true => status.words.clone(),
            false => format!("{} · {}", status.words, board.progress),
        };
        let heading = Text::new("heading", words).heading().tone(status.tone).centred();
        header.heading = Text { sign: status.sign.clone(), ..heading };
    }

    let pieces = [panels.before, pieces, panels.after].into_iter().flatten().collect();
    let body = Body::Board(Board { name: t!(words, "board"), pieces });
    let mut page = Page::new(title, body).focused_on(focus);
    page.header = Some(header);
    page.unseen.extend(panels.status_left_out.map(|status| Text { sign: None, ..status }));
    page.unseen.extend(panels.others_left_out);
    page.unseen.extend(board.unseen);
    page.fade = match app.exit_message.as_deref() {
        Some(_) => Some(Fade { begins: 0, length: 0 }),
        None => play.fade().map(|fade| Fade { begins: fade.begins, length: fade.length }),
    };
    let slow_save = screen.saving_since.map(|since| since + SLOW_SAVE).filter(|&at| at > app.now());
    let demonstrated = screen.first_time.next_change(app.now());
    page.next_change =
        [slow_save, board.next_change, demonstrated, screen.occasion.next_change(app)]
            .into_iter()
            .flatten()
            .min();
    page
}

/// The board, if it finds room beside the choosers, as does any notice. It grows at Start.
fn smaller_board(screen: &PlayScreen, scene: Scene, play: &Play) -> Option<BoardView> {
    let board = screen.board.view(scene, play)?;
    let hides_notice = board.layout.words.height == 0.0 && !scene.app.notices.is_empty();
    (board.in_column.is_none() && board.layout.notes.height > 0.0 && !hides_notice).then_some(board)
}

/// A page that scrolls, with `main` in the board's place. Of the board's pieces, only a match's
/// players stay.
fn column_page(
    title: String,
    around: Around<Message>,
    pieces: Vec<Piece<Message>>,
    main: Part<Message>,
) -> Page<Message> {
    let players = Vec::from_iter(pieces.into_iter().filter_map(|piece| match piece {
        Piece::Picture(id, _, picture) if !picture.description.is_empty() => {
            Some(Part::Picture(id, picture))
        }
        _ => None,
    }));
    let words = vec![around.status.into(), around.message.into()];
    let mut column = vec![Part::group("words", GroupKind::Close, words)];
    if !players.is_empty() {
        column.insert(0, Part::group("players", GroupKind::Columns(players.len()), players));
    }
    column.extend(around.notes);
    column.push(main);
    Page { actions: around.actions, ..Page::new(title, Body::CentredColumn(column)) }
}

/// The page of options. `how_to_play` explains the game with the settings that are chosen now.
fn options_page(
    options: &options::Options,
    scene: Scene,
    play: &Play,
    how_to_play: String,
) -> Page<Message> {
    let (cards, focus) = options.view(scene);
    let mut column = Part::map_all(cards, Message::Options);
    column.push(Text::new("how", how_to_play).quiet().centred().into());
    let title = t!(scene.words, "options");
    let mut page = parts::titled_page(scene, title.clone(), Message::CloseOptions, column);
    if let Some(header) = &mut page.header {
        let game = scene.words.game(play.setup().kind());
        header.heading = parts::quiet_heading(format!("{game} · {title}"));
    }
    Page { actions: vec![go_button(scene.words, "start", Message::Start)], focus, ..page }
}

fn header(screen: &PlayScreen, words: &Words, play: &Play, heading: String) -> Header<Message> {
    Header {
        back: match play.mode() {
            Mode::Replay => parts::back_button(words, Message::StopReplay),
            Mode::Live if screen.occasion.leaves_by_back() => {
                parts::back_button(words, Message::Menu)
            }
            Mode::Live => parts::menu_button(words, Message::Menu),
        },
        heading: parts::quiet_heading(heading),
        action: play.is_running().then(|| words.button("pause", Message::Pause)),
    }
}

/// The game, how far it is, and whether it is a replay or practice.
fn heading(screen: &PlayScreen, scene: Scene, play: &Play, board: &BoardView) -> String {
    let (Scene { app, words, room, .. }, setup) = (scene, play.setup());
    // Two lines between the buttons are all there is on a phone.
    let omits_game = room.size.width < 360.0 * room.text_scale
        || room.is_narrow() && screen.board.progress_names_game();
    let mut phrases = match play.status() {
        Status::Ready => vec![parts::titled_setup(scene, play.challenge(), setup)],
        _ if omits_game => vec![board.progress.clone()],
        _ => vec![parts::game_title(scene, play), board.progress.clone()],
    };
    if play.mode() != Mode::Live {
        phrases.push(t!(words, "replay"));
    } else if play.record().practice {
        phrases.push(t!(words, "practice"));
    } else if !room.is_narrow() && !app.is_gentle() {
        let best = app.history.best(app.player().id, setup);
        phrases.extend(best.and_then(|best| words.best(setup.kind(), best)));
    }
    if app.settings.muted && !room.is_narrow() {
        phrases.push(t!(words, "muted"));
    }
    phrases.join(" · ")
}

fn status(words: &Words, trimmings: &Trimmings) -> Text {
    let tone = match trimmings.status {
        Status::Correct | Status::Over(Outcome::Won) => Tone::Right,
        _ => Tone::Plain,
    };
    let text = match trimmings.status_instead {
        Some(key) => words.text(key),
        None => Text::new(STATUS, words.status(trimmings.status)),
    };
    text.style(TextStyle::Large).tone(tone).centred().announced()
}

fn sign(status: Status) -> Option<Box<Picture>> {
    match status {
        Status::Watch => Some(signs::eye()),
        Status::YourTurn => Some(signs::hand()),
        Status::Correct => Some(signs::tick()),
        _ => None,
    }
}

/// The board's message, unless there is something more pressing to say.
fn message(
    screen: &PlayScreen,
    Scene { app, words, .. }: Scene,
    play: &Play,
    board: &BoardView,
    of_occasion: Option<Text>,
) -> Text {
    let text = |words: String| Text::new("message", words);
    let notice = app.notices.first();
    let is_paused = play.status() == Status::Paused && play.mode() == Mode::Live;
    if screen.leaving.is_some() {
        text(t!(words, "leave-question")).announced()
    } else if let Some(why) = app.why_unheard().filter(|_| screen.is_starting || is_paused) {
        text(t!(words, Words::unheard_key(why))).announced()
    } else if let Some(message) = of_occasion {
        message
    } else if let Some(warning) = pause_warning(words, play) {
        text(warning).announced()
    } else if screen.saving_since.is_some_and(|since| app.now() >= since + SLOW_SAVE) {
        text(t!(words, "saving")).quiet().announced()
    } else if app.history.problem().is_some() && matches!(play.status(), Status::Over(_)) {
        text(t!(words, "notice-brief")).tone(Tone::Wrong).announced()
    } else if let Some(notice) = notice.filter(|_| play.status() == Status::Ready) {
        text(words.notice(notice)).tone(Tone::Wrong).announced()
    } else if board.announces_message {
        text(board.message.clone()).quiet().announced()
    } else {
        text(board.message.clone()).quiet()
    }
}

/// The warning in a pause that is the last one allowed, or one too many.
fn pause_warning(words: &Words, play: &Play) -> Option<String> {
    let (game, scoring) = (play.game(), &play.setup().kind().scoring);
    let pauses = game.counted_pauses() + 1;
    if !game.is_in_counted_pause() || play.mode() != Mode::Live || scoring.allows_pauses(pauses + 1)
    {
        return None;
    }
    Some(t!(words, if scoring.allows_pauses(pauses) { "last-pause" } else { "too-many-pauses" }))
}

fn notes_on_ready(
    screen: &PlayScreen,
    scene: Scene,
    play: &Play,
    board: &BoardView,
) -> Vec<Part<Message>> {
    let mut notes = Vec::from_iter(screen.occasion.line_on_ready(scene, play).map(Part::from));
    notes.extend(Part::map_all(screen.who.view(scene), Message::Who));
    let offer = |&(key, setting, value)| {
        scene.words.button(key, Message::Options(options::Message::Choose(setting, value)))
    };
    if !board.offers.is_empty() && !scene.app.choices().is_empty() {
        notes.push(Row::new("offers", board.offers.iter().map(offer).collect()).centred().into());
    }
    notes
}

/// The buttons at the bottom.
fn actions(
    screen: &PlayScreen,
    scene: Scene,
    play: &Play,
    board: &BoardView,
) -> Vec<Button<Message>> {
    let words = scene.words;
    if play.mode() != Mode::Live {
        vec![words.button("stop-replay", Message::StopReplay)]
    } else if screen.leaving.is_some() {
        let stay = words.button("keep-playing", Message::Stay).bright();
        vec![stay, words.button("leave", Message::Leave)]
    } else if play.status() == Status::Paused {
        vec![go_button(words, "resume", Message::Resume)]
    } else if play.status() == Status::Ready {
        let mut buttons = vec![go_button(words, "start", Message::Start)];
        if scene.app.has_options() {
            buttons.push(words.button("options", Message::OpenOptions));
        }
        if *play.setup().kind() == QUIZ && scene.app.players.turns() == Turns::NotTaken {
            buttons.push(words.button("learn-first", Message::LearnFirst));
        }
        buttons.extend(screen.who.copy_button(scene).map(|button| button.map(Message::Who)));
        buttons
    } else {
        // Where looking has no time limit, the board's button is the only way on.
        let is_only_way = play.status() == Status::Watch && play.view().time_left().is_none();
        let button = |(key, input)| match is_only_way {
            true => go_button(words, key, Message::Give(input)),
            false => words.button(key, Message::Give(input)),
        };
        Vec::from_iter(board.action.map(button))
    }
}

/// The bright button with an arrow that sets the game running.
fn go_button(words: &Words, key: &str, message: Message) -> Button<Message> {
    Button { sign: Some(signs::arrow()), ..words.button(key, message).bright() }
}
