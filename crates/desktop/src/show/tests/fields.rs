//! Typing.

use super::*;
use afterglow_page::{Body, FieldKind, Key as PageKey, Part};
use egui::{ImeEvent, Modifiers};
use egui_kittest::kittest::NodeT;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn with_field(kind: FieldKind) -> Rig<Sample> {
    Rig::showing(column(vec![field(kind)]).focused_on("field"), USUAL_ROOM)
}

fn typed(rig: &mut Rig<Sample>) -> String {
    let Body::Column(parts) = &rig.shown().view.page.body else { unreachable!() };
    let Part::Field(field) = &parts[0] else { unreachable!() };
    field.text.clone()
}

#[test]
fn what_is_typed_is_reported_before_the_enter_that_follows_it() {
    let mut rig = with_field(FieldKind::Line);
    rig.send([
        key(Key::M, true),
        text("M"),
        text("é"),
        key(Key::Space, true),
        text(" "),
        key(Key::Enter, true),
    ]);
    let expected =
        [Event::Edit("field".into(), "Mé ".into()), Event::Activate("Save".into(), Means::Key)];
    assert_eq!(rig.events(), expected);
    assert_eq!(rig.focused(), "Name");
    rig.expect_idle();
}

#[test]
fn only_escape_and_tab_leave_a_field_as_keys() {
    let mut rig = with_field(FieldKind::Line);
    rig.send([text("ac"), key(Key::ArrowLeft, true), text(""), text("b"), key(Key::Escape, true)]);
    rig.send([text("!"), key(Key::Tab, true), text(""), text("?")]);
    assert_eq!((typed(&mut rig).as_str(), rig.focused().as_str()), ("ab!c", "Save"));
    let keys = rig.events().into_iter().filter_map(|event| match event {
        Event::KeyDown(press) => Some((press.key, press.text)),
        _ => None,
    });
    let expected = [(PageKey::Escape, ""), (PageKey::Other, ""), (PageKey::Other, "?")];
    assert_eq!(Vec::from_iter(keys), expected.map(|(key, text)| (key, text.to_owned())));
}

#[test]
fn a_click_beside_a_field_leaves_it_and_a_click_on_it_returns() {
    let mut rig = with_field(FieldKind::Line);
    let beside = pos2(400.0, 400.0);
    rig.send([mouse(beside, true), mouse(beside, false), egui::Event::Paste("code".into())]);
    assert_eq!(rig.events().last(), Some(&Event::Paste("code".into())));
    rig.click("Name");
    rig.send([egui::Event::Paste("one\ntwo".into())]);
    assert_eq!(typed(&mut rig), "one two");
}

#[test]
fn enter_does_not_submit_while_an_input_method_composes() {
    let mut rig = with_field(FieldKind::Line);
    let preedit = |text: &str| {
        egui::Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None })
    };
    rig.send([preedit("li")]);
    rig.keys(&[Key::Enter]);
    rig.send([preedit(""), egui::Event::Ime(ImeEvent::Commit("李".into()))]);
    assert_eq!((typed(&mut rig).as_str(), rig.activated().len()), ("李", 0));
    rig.keys(&[Key::Enter]);
    assert_eq!(rig.activated(), ["Save"]);
}

#[test]
fn enter_begins_a_new_line_where_there_are_several() {
    let mut rig = with_field(FieldKind::Lines);
    let rect = rig.rect("Name");
    for _ in 0..9 {
        rig.send([text("a"), key(Key::Enter, true), key(Key::Enter, false)]);
    }
    assert_eq!((typed(&mut rig), rig.activated().len()), ("a\n".repeat(9), 0));
    assert_eq!(rig.rect("Name"), rect);
    let texts = rig.painted_texts();
    assert!(
        rect.contains_rect(texts.iter().find(|text| text.words.starts_with("a\n")).unwrap().clip)
    );
    rig.expect_idle();
}

#[test]
fn a_very_long_text_is_kept_whole_but_only_its_end_is_laid_out() {
    let long = "Zoë played 7. ".repeat(200_000);
    for kind in [FieldKind::Line, FieldKind::Lines] {
        let mut rig = with_field(kind);
        rig.send([egui::Event::Paste(long.clone()), text("!?")]);
        rig.keys(&[Key::Backspace]);
        assert!(typed(&mut rig) == format!("{long}!"));
        assert!(rig.painted_texts().iter().all(|text| text.words.len() < 4010));
        rig.send(key_with(Modifiers::COMMAND, Key::A));
        rig.send([text("x")]);
        assert!(typed(&mut rig) == "x");
    }
}

#[test]
fn a_reader_can_fill_a_field_that_does_not_have_the_focus() {
    let mut rig = Rig::showing(column(vec![field(FieldKind::Line)]), USUAL_ROOM);
    rig.node("Name").set_text_value_accesskit("Zoë");
    rig.activate("Save");
    let expected =
        [Event::Edit("field".into(), "Zoë".into()), Event::Activate("Save".into(), Means::Reader)];
    assert_eq!(rig.events(), expected);
}

/// The left edge of the cursor, as an input method is told it.
fn cursor(rig: &Rig<Sample>) -> f32 {
    rig.harness.output().platform_output.ime.unwrap().cursor_rect.left().round()
}

#[test]
fn the_cursor_follows_text_that_runs_from_the_right() {
    let mut rig = with_field(FieldKind::Line);
    rig.send([text("א")]);
    let after_one = cursor(&rig);
    rig.send([text("בג")]);
    let (after_three, field) = (cursor(&rig), rig.rect("Name"));
    assert!(field.center().x < after_three && after_three < after_one);
    rig.keys(&[Key::ArrowRight, Key::ArrowRight]);
    assert_eq!(cursor(&rig), after_one);
    rig.send(key_with(Modifiers::SHIFT, Key::ArrowLeft));
    rig.send([text("ד")]);
    assert_eq!(typed(&mut rig), "אדג");
    let first_letter = pos2(after_one + 1.0, field.center().y);
    rig.send([egui::Event::PointerMoved(first_letter), mouse(first_letter, true)]);
    rig.send([mouse(first_letter, false)]);
    rig.keys(&[Key::Backspace]);
    assert_eq!(typed(&mut rig), "דג");
}

#[test]
fn the_cursor_stays_in_view_at_either_end_of_a_long_line() {
    for letters in ["ab ", "אב "] {
        let mut rig = with_field(FieldKind::Line);
        rig.send([text(&letters.repeat(100))]);
        for key in [Key::End, Key::Home, Key::End] {
            rig.keys(&[key]);
            assert!(rig.rect("Name").x_range().contains(cursor(&rig)), "{letters} {key:?}");
        }
    }
}

#[test]
fn an_emoji_is_deleted_whole_and_typing_can_be_undone() {
    let mut rig = with_field(FieldKind::Line);
    rig.send([text("a👩🏽‍🚒")]);
    rig.keys(&[Key::Backspace]);
    assert_eq!(typed(&mut rig), "a");
    rig.send(key_with(Modifiers::COMMAND, Key::Z));
    assert_eq!(typed(&mut rig), "");
    rig.send(key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z));
    assert_eq!(typed(&mut rig), "a");
}

#[test]
fn a_reader_gets_the_text_as_it_was_typed_and_what_is_selected() {
    let mut rig = with_field(FieldKind::Lines);
    let written = format!("כן, תודה\n\n{} ที่ end", "long ".repeat(70));
    rig.send([egui::Event::Paste(written.clone())]);
    rig.send(key_with(Modifiers::SHIFT | Modifiers::CTRL, Key::Backspace));
    rig.send([text("end")]);
    rig.send(key_with(Modifiers::SHIFT, Key::Home));
    let node = rig.node("Name");
    let node = node.accesskit_node();
    assert_eq!(node.document_range().text(), written);
    assert!(node.text_selection().unwrap().text().ends_with("ที่ end"));
}

/// Typing, composing, a click or a key, with pieces of text that are hard to lay out.
fn any_edit() -> impl Strategy<Value = Vec<egui::Event>> {
    use Key::{A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, End, Home, Y, Z};
    let pieces =
        "a| |fi|\n|\r\n|\t|שָׁ|لا|1|(|ที่|क्षि|直|👩🏽‍🚒|🇫🇷|\u{301}|\u{200d}|\u{202e}|\u{2068}|\u{2028}";
    let piece = prop::collection::vec(select(Vec::from_iter(pieces.split('|'))), 0..5);
    let piece = piece.prop_map(|pieces| pieces.concat());
    let keys =
        vec![A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, End, Home, Y, Z];
    let modifiers = vec![Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND, Modifiers::ALT];
    let preedit = |text: String| ImeEvent::Preedit {
        text: text.replace(char::is_whitespace, " "),
        active_range_chars: Some(1..2),
    };
    let click = |at| vec![egui::Event::PointerMoved(at), mouse(at, true), mouse(at, false)];
    prop_oneof![
        4 => piece.clone().prop_map(|piece| vec![egui::Event::Paste(piece)]),
        1 => piece.clone().prop_map(move |piece| vec![egui::Event::Ime(preedit(piece))]),
        2 => piece.prop_map(|piece| vec![egui::Event::Ime(ImeEvent::Commit(piece))]),
        1 => (0.0..880.0_f32, 40.0..120.0_f32).prop_map(move |(x, y)| click(pos2(x, y))),
        8 => (select(modifiers), select(keys)).prop_map(|(with, key)| key_with(with, key).into()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_reader_and_the_screen_get_the_same_text_after_any_edits(
        kind in select(vec![FieldKind::Line, FieldKind::Lines]),
        edits in prop::collection::vec(any_edit(), 0..30),
    ) {
        let mut rig = with_field(kind);
        for edit in edits {
            rig.send(edit);
        }
        rig.send([egui::Event::Ime(ImeEvent::Commit(String::new()))]);
        let read = rig.node("Name").accesskit_node().document_range().text();
        prop_assert_eq!(read, typed(&mut rig));
    }
}
