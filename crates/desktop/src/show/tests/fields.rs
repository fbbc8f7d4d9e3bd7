//! Typing.

use super::*;
use afterglow_page::{Body, FieldKind, Key as PageKey, Part};
use egui::{ImeEvent, Modifiers};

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
