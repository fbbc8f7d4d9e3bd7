//! The page of one question: a card, and under it the way to answer.

use super::asked::{Asked, MOST_OFFERS, Side, deck_of};
use super::questions::Message;
use super::speech;
use crate::art::cards::{self, Content};
use crate::art::{objects, signs, steps};
use crate::screen::{Room, Scene};
use crate::{Words, occasions, parts};
use afterglow_app::Play;
use afterglow_history::learning::Offer;
use afterglow_history::photos::PhotoId;
use afterglow_page::theme::{self, ANSWER_GROWTH, Colour, GAP};
use afterglow_page::{
    Area, Arrangement, Body, Button, Device, Entry, Field, FieldKind, GroupKind, Header, Id,
    Outline, Page, Part, Picture, Row, Size, Text, TextLanguage, TextStyle, Tone,
};
use afterglow_rules::games::asking::{Action, Judgement, Phase, Step};

pub const FIELD: &str = "your-answer";
const CARD: &str = "question";
const NEXT: &str = "next";
const STEPS_HEIGHT: f32 = 8.0;
/// The least and the greatest height of the card.
const CARD_HEIGHTS: (f32, f32) = (72.0, 240.0);
/// The height that the right answer takes with its caption, at the usual size of text.
const VERDICT_HEIGHT: f32 = 112.0;
/// An answer with more characters than this is set smaller.
const LONGEST_LARGE_ANSWER: usize = 24;

/// What stands under the card, and in the page's foot.
struct Answering {
    parts: Vec<Part<Message>>,
    actions: Vec<Button<Message>>,
    focus: Id,
    unseen: Vec<Text>,
}

pub fn page(scene: Scene, play: &Play, asked: &Asked) -> Page<Message> {
    let (Scene { app, words, room, .. }, board, deck) = (scene, asked.board, deck_of(play));
    let wants_typing = |deck| asked.can_be_typed && !app.learning().options(deck).is_typing_off;
    let is_typed = board.step == Step::Recall
        && !board.is_gentle
        && board.phase != Phase::Shown
        && (asked.judgement().is_some() || deck.is_none_or(wants_typing));
    let Answering { parts, actions, focus, mut unseen } = match board.step {
        Step::Meet => meeting(scene, asked),
        Step::Choose => choosing(scene, asked),
        Step::Recall if asked.offers.len() > 1 => choosing(scene, asked),
        Step::Recall if is_typed => typing(scene, asked, deck.is_some()),
        Step::Recall => showing(scene, asked),
    };
    let question = Text::new("question-text", question_in_words(words, asked))
        .in_language(language(&asked.question));
    unseen.insert(0, question.announced_for(board.number as u32));

    let size = Size::new(theme::column_width(room.size), STEPS_HEIGHT);
    let bars = steps::picture(
        size,
        board.setup.pairs,
        &[vec![true; board.done], vec![false; board.begun]].concat(),
    );
    let how_far = t!(words, "pairs-done", n = board.done, of = board.setup.pairs);
    let mut column = vec![Part::Picture("steps".into(), bars.described(how_far))];
    let card = card(scene, asked, is_typed);
    if room.is_low() {
        let halves = vec![card, Part::group("answering", GroupKind::Columns(1), parts)];
        column.push(Part::group("halves", GroupKind::Columns(2), halves));
    } else {
        column.extend([card].into_iter().chain(parts));
    }

    let header = Header {
        back: match occasions::of(play.occasion()).leaves_by_back() {
            true => parts::back_button(words, Message::Menu),
            false => parts::menu_button(words, Message::Menu),
        },
        // Between two buttons, a phone with large text has no room for a title.
        heading: parts::quiet_heading(match room.size.width < 300.0 * room.text_scale {
            true => t!(words, "n-of", n = board.done, of = board.setup.pairs),
            false => parts::game_title(scene, play),
        }),
        action: deck.map(|_| words.button("options", Message::Options)),
    };
    let page = Page::new(words.game(play.setup().kind()), Body::Column(column)).focused_on(focus);
    Page { header: Some(header), actions, unseen, ..page }
}

/// The question's card. Where it can be spoken, a press speaks it.
fn card(
    scene @ Scene { app, words, room, .. }: Scene,
    asked: &Asked,
    is_typed: bool,
) -> Part<Message> {
    let Side { text, language } = &asked.question;
    let may_have_keyboard = is_typed && (scene.device == Device::Touch || room.is_narrow());
    let place = card_place(room, may_have_keyboard);
    let size = match PhotoId::of_side(text) {
        Some(_) => Size::square(place.width.min(place.height)),
        None => Size::new(place.width, place.height.min(CARD_HEIGHTS.1)),
    };
    let card = Area::around(Area::of(place).centre(), size);
    let mut picture = Picture::new(place);
    cards::open(&mut picture, card, &Content::of_side(app, text, language.as_deref(), card.width));
    if *scene.palette != theme::DARK {
        picture.frame(card, objects::tile_radius(card), Outline::new(1.5, Colour::Edge));
    }
    let name = t!(words, "question-is", text = question_in_words(words, asked));
    if !speech::sides_in_view(asked).any(|side| speech::is_spoken(app, side)) {
        return Part::Picture(CARD.into(), picture.described(name));
    }
    signs::loudspeaker(&mut picture, card);
    let entry = Entry::new(CARD, name, Message::Speak).pictured(picture, Arrangement::Alone);
    Entry { description: t!(words, "press-to-hear"), ..entry }.into()
}

/// The question for a screen reader. A photo's name is the answer, so it has only its number.
fn question_in_words(words: &Words, asked: &Asked) -> String {
    match PhotoId::of_side(&asked.question.text) {
        Some(_) => words.photo(None, asked.board.pair),
        None => asked.question.text.clone(),
    }
}

/// The size of the card's place. It leaves room for four offers and the page's foot, so that nothing
/// moves when a miss brings a button there; or else for a phone's keyboard.
fn card_place(room: Room, may_have_keyboard: bool) -> Size {
    let (width, gap) = (theme::column_width(room.size), theme::gap(room.size));
    let free =
        room.under_header().height - STEPS_HEIGHT - room.button_height() - gap - 2.0 * GAP - 2.0;
    let offers =
        (MOST_OFFERS / offer_columns(room)) as f32 * (room.button_height() + ANSWER_GROWTH + gap);
    let height = match may_have_keyboard {
        true => room.size.height * 0.15,
        false if room.is_low() => free,
        false => free - offers.max(room.button_height() + gap + VERDICT_HEIGHT * room.text_scale),
    };
    Size::new(
        if room.is_low() { (width - gap) / 2.0 } else { width },
        height.max(CARD_HEIGHTS.0).floor(),
    )
}

fn offer_columns(room: Room) -> usize {
    if room.is_narrow() && !room.is_low() { 1 } else { 2 }
}

fn meeting(Scene { words, room, .. }: Scene, asked: &Asked) -> Answering {
    let parts = vec![answer(room, asked, words.text("new-pair").quiet())];
    Answering {
        parts,
        actions: vec![next(words)],
        focus: NEXT.into(),
        unseen: vec![announced_answer(asked)],
    }
}

fn choosing(scene @ Scene { app, words, room, .. }: Scene, asked: &Asked) -> Answering {
    let glows = asked.judgement().is_none() && asked.glows_at.is_some_and(|at| at <= app.now());
    let (board, judgement) = (asked.board, asked.judgement());
    let button = |(place, offer): (usize, &Offer)| {
        // With keys of their own, one question's offers pass no focus on to the next one's.
        let button = Button::new(
            format!("offer-{}-{place}", board.number),
            offer.text.clone(),
            Message::Choose(place),
        );
        let is_right = judgement.is_some() && offer.pair == Some(board.pair);
        let sign = if is_right {
            Some(signs::tick_on_right())
        } else {
            (asked.chosen == Some(place) && !app.is_gentle()).then(signs::cross)
        };
        let is_unavailable = judgement.is_some();
        let button = Button {
            is_bright: glows && offer.pair == Some(board.pair),
            is_answer: true,
            is_right,
            is_unavailable,
            sign,
            ..button.in_language(language(&asked.answer))
        };
        Row::single(button).filling().into()
    };
    let offers = asked.offers.iter().enumerate().map(button).collect();
    let mut parts = vec![Part::group("offers", GroupKind::Columns(offer_columns(room)), offers)];
    if judgement.is_none() && scene.has_keys() {
        parts.push(
            Text::new("keys", t!(words, "keys-choosing", n = asked.offers.len()))
                .small()
                .centred()
                .into(),
        );
    }
    parts.extend(tomorrow(words, asked));
    let (actions, focus) =
        if asked.is_miss() { (vec![next(words)], NEXT) } else { (Vec::new(), CARD) };
    let unseen =
        if glows { vec![announced_answer(asked)] } else { announced_verdict(words, asked) };
    Answering { parts, actions, focus: focus.into(), unseen }
}

/// The field stays in view and keeps the focus after an answer, so that a phone's keyboard stays up.
fn typing(Scene { words, room, .. }: Scene, asked: &Asked, may_overrule: bool) -> Answering {
    let (judgement, is_miss) = (asked.judgement(), asked.is_miss());
    let submit = match judgement {
        None => Some(words.button("check-answer", Message::Check).bright()),
        Some(Judgement::Right) => Some(next(words)),
        Some(_) => None,
    };
    let field = Field::new(FIELD, t!(words, FIELD), &asked.typed, Message::Type, submit);
    let field = if is_miss { field.submitted_by(NEXT) } else { field };
    let mut parts =
        vec![field.of_kind(FieldKind::Answer).in_language(language(&asked.answer)).into()];
    if let Some(verdict) = verdict(words, asked) {
        parts.push(answer(room, asked, verdict));
    } else if !asked.letters.is_empty() {
        let key = |&letter: &char| {
            Button::new(format!("letter-{letter}"), letter.into(), Message::Letter(letter))
        };
        parts.push(Row::new("letters", asked.letters.iter().map(key).collect()).centred().into());
    }
    parts.extend(tomorrow(words, asked));
    let mut actions = Vec::from_iter(is_miss.then(|| next(words)));
    if is_miss && may_overrule && asked.was_tried {
        actions.push(words.button("i-was-right", Message::Give(Action::Overrule)));
    }
    Answering { parts, actions, focus: FIELD.into(), unseen: announced_verdict(words, asked) }
}

fn showing(Scene { words, room, .. }: Scene, asked: &Asked) -> Answering {
    let button = |key, action| words.button(key, Message::Give(action));
    let (parts, actions, unseen) = if asked.shows_answer() {
        let actions = vec![
            button("i-knew-it", Action::Knew).bright(),
            button("did-not-know", Action::NotYet),
        ];
        (
            vec![answer(room, asked, words.text("the-answer-is").quiet())],
            actions,
            vec![announced_answer(asked)],
        )
    } else {
        let hint = words.text("think-of-it").quiet().centred();
        (vec![hint.into()], vec![button("show-answer", Action::Show).bright()], Vec::new())
    };
    Answering { parts, focus: actions[0].id.clone(), actions, unseen }
}

fn next(words: &Words) -> Button<Message> {
    Button::new(NEXT, t!(words, "go-on"), Message::Give(Action::Next)).bright()
}

/// The right answer under a caption, with the letters marked in which a typed one differed.
fn answer(room: Room, asked: &Asked, caption: Text) -> Part<Message> {
    let (answer, marked) = match asked.difference.clone() {
        Some(difference) => (difference.text, difference.marked),
        None => (asked.answer.text.clone(), Vec::new()),
    };
    let is_cramped = room.size.height <= theme::LEAST_UPRIGHT_ROOM.height;
    let style = if is_cramped || answer.chars().count() > LONGEST_LARGE_ANSWER {
        TextStyle::Heading
    } else {
        TextStyle::Large
    };
    let text = Text {
        marked,
        ..Text::new("answer", answer).style(style).in_language(language(&asked.answer))
    };
    Part::group("verdict", GroupKind::Close, vec![caption.centred().into(), text.centred().into()])
}

/// A few words on the answer that was given, if one was.
fn verdict(words: &Words, asked: &Asked) -> Option<Text> {
    Some(match asked.judgement()? {
        Judgement::Right => Text {
            sign: Some(signs::tick()),
            ..words.text("status-correct").heading().tone(Tone::Right)
        },
        Judgement::Almost => words.text("almost").heading().tone(Tone::Accent),
        Judgement::Wrong => words.text("the-answer-is").quiet(),
    })
}

/// What a screen reader hears of an answer: the verdict, and after a miss the right answer.
fn announced_verdict(words: &Words, asked: &Asked) -> Vec<Text> {
    let verdict = verdict(words, asked).map(|it| Text::new("verdict-text", it.words).announced());
    verdict.into_iter().chain(asked.is_miss().then(|| announced_answer(asked))).collect()
}

fn announced_answer(asked: &Asked) -> Text {
    let text = Text::new("answer-text", &asked.answer.text).in_language(language(&asked.answer));
    text.announced_for(asked.board.number as u32)
}

fn tomorrow(words: &Words, asked: &Asked) -> Option<Part<Message>> {
    asked
        .board
        .waits_for_tomorrow
        .then(|| words.text("waits-for-tomorrow").small().centred().announced().into())
}

fn language(side: &Side) -> TextLanguage {
    TextLanguage::own(side.language.as_deref())
}
