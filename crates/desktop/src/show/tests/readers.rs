//! What a screen reader hears and can do.

use super::*;
use egui::accesskit::{Live, NodeId};
use egui_kittest::kittest::NodeT;

/// The live nodes, each of which is announced as it appears.
fn live(rig: &Rig<Sample>) -> Vec<(NodeId, String)> {
    let nodes = rig.nodes().filter(|node| node.accesskit_node().live() != Live::Off);
    nodes.map(|node| (node.accesskit_node().locate().0, name(&node).unwrap())).collect()
}

fn say(words: &str) -> Effect {
    Effect::Announce(words.to_owned())
}

#[test]
fn a_repeated_announcement_is_heard_again_and_none_stays_in_the_tree() {
    let mut rig = Rig::showing(long_page(), USUAL_ROOM);
    rig.wait(1000);
    rig.effects([say("Too long")]);
    let first = live(&rig);
    rig.effects([say("Too long")]);
    let new = live(&rig).into_iter().filter(|node| !first.contains(node));
    assert_eq!(Vec::from_iter(new.map(|(_, words)| words)), ["Too long"]);
    rig.expect_idle();
    assert_eq!(live(&rig), []);
}

#[test]
fn announcements_come_after_a_move_of_the_focus_and_in_order() {
    let mut rig = Rig::showing(long_page(), USUAL_ROOM);
    rig.wait(1000);
    rig.effects([say("Game over"), say("Score 3"), Effect::Focus("Done".into())]);
    assert_eq!((rig.focused().as_str(), live(&rig).len()), ("Done", 0));
    rig.wait(100);
    assert_eq!(
        Vec::from_iter(live(&rig).into_iter().map(|(_, words)| words)),
        ["Game over", "Score 3"]
    );
}

#[test]
fn a_reader_that_comes_late_hears_the_latest_announcements() {
    let ctx = egui::Context::default();
    let mut announcer = crate::show::announcer::Announcer::default();
    announcer.say(vec!["Menu".to_owned()]);
    announcer.say(vec!["Ready".to_owned()]);
    announcer.say(Vec::new());
    assert_eq!(announcer.next_change(0), None);
    ctx.enable_accesskit();
    let mut heard = Vec::new();
    for now in [5000, 5100] {
        let mut output = ctx.run_ui(Default::default(), |ui| announcer.show(ui.ctx(), now));
        output.textures_delta.clear();
        let nodes = output.platform_output.accesskit_update.unwrap().nodes;
        heard.push(Vec::from_iter(nodes.iter().filter_map(|(_, node)| node.label())).join(", "));
    }
    assert_eq!(heard, ["", "Ready"]);
}

#[test]
fn for_an_old_orca_the_focus_repeats_each_announcement_as_its_description() {
    let mut rig = Rig::showing(long_page(), USUAL_ROOM);
    rig.wait(1000);
    let description = |rig: &Rig<Sample>| rig.node("Back").accesskit_node().description();
    rig.effects([say("Watch")]);
    assert_eq!(description(&rig), None);
    rig.shown().shell.echo_announcements(true);
    for expected in ["Too long", "Too long ", "Too long"] {
        rig.effects([say("Too long")]);
        rig.wait(1000);
        assert_eq!(description(&rig).as_deref(), Some(expected));
    }
    rig.effects([say("Game over"), say("Score 3")]);
    assert_eq!(description(&rig).as_deref(), Some("Game over\nScore 3"));
    rig.keys(&[Key::Tab]);
    assert!(description(&rig).is_some());
    rig.expect_idle();
    assert_eq!(description(&rig), None);
}

#[test]
fn a_reader_moves_the_focus_and_the_page_follows() {
    let mut rig = Rig::showing(long_page(), USUAL_ROOM);
    rig.node("30").focus();
    rig.send([]);
    assert_eq!(rig.events(), [Event::Focused("30".into())]);
    assert!(rig.focused() == "30" && rig.window().contains_rect(rig.rect("30")));
}

#[test]
fn copied_text_reaches_the_clipboard() {
    let mut rig = Rig::showing(long_page(), USUAL_ROOM);
    rig.shown().effects.push(Effect::Copy("code".into()));
    rig.one_frame([]);
    let commands = &rig.harness.output().platform_output.commands;
    assert_eq!(commands, &[egui::OutputCommand::CopyText("code".into())]);
}

#[test]
fn a_reader_is_told_a_named_language_and_gets_no_isolation_marks() {
    use afterglow_page::{Row, Text, TextLanguage, isolation};
    use egui_kittest::kittest::NodeT;
    let sentence = format!("{} has 3", isolation::isolated("שרה"));
    let answer = button("chien").in_language(TextLanguage::own(Some("fr")));
    let parts = vec![Text::new("text", sentence).into(), Row::single(answer).into()];
    let rig = Rig::showing(column(parts), USUAL_ROOM);
    let language = |name| rig.node(name).accesskit_node().data().language().map(str::to_owned);
    assert_eq!((language("שרה has 3"), language("chien")), (None, Some("fr".to_owned())));
}
